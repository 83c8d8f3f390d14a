"""What is stored or exchanged, and what is derived from it."""
