"""Building a patched MLIR against a prebuilt LLVM."""
