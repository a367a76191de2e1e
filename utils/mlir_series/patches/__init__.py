"""Carrying patches between patches/, the work tree and other checkouts."""
