"""Benchmarks against C, stock MLIR 19 and stock MLIR 22. Run them with `utils/series bench`."""
