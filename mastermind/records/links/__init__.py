"""Writes a round or a riddle as a link that can be shared, and reads such links."""
