"""Finds out which of the interpreter the game runs."""
