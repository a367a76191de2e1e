"""A tester of whole pipelines: it compiles random programs, runs them and checks their output."""
