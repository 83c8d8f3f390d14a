"""Work that takes longer than a frame, such as a review or an import.

The work is done in short parts, called *slices*, so that the player's input can be handled between
them. Read `runs.py` first: it explains how the work is started and run.
"""
