"""The implementation of `utils/series`."""
