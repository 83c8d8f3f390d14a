"""Functions from a place to nodes. They only read."""
