"""The file that a player exports, and how it is merged into storage on import."""
