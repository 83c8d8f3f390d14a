"""Finds out which functions of the Python interpreter the game uses. See docs/starting.md."""
