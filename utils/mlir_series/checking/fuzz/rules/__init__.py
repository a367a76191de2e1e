"""The productions of the grammar. Each module lists its own in `RULES`."""
