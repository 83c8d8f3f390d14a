"""Long work, in slices."""
