"""Tests, linters and the other checks of a line."""
