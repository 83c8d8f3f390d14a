"""One file for each screen, and the pieces that they share."""
