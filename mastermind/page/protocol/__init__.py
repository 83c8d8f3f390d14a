"""What crosses between the page and Python, and its JSON."""
