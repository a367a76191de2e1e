"""Benchmarks against C and stock MLIR. Run them with `utils/series bench`."""
