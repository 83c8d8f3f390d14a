"""Writes the file that a player exports, and merges such a file into storage on import."""
