"""Solving the game, and judging a finished round."""
