"""The machine: programs, files, git and the package managers."""
