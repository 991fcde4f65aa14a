"""Wiring: one function for each command, from input paths to files on disk."""
