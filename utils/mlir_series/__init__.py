"""The implementation of `utils/series`.

Each of these uses only those before it: `system`, `line`, `patches`, `building`, `checking`, `cli`.
"""
