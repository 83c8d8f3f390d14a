"""What events do: to the stack of places, and to storage."""
