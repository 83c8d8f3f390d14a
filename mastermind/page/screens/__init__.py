"""The functions that describe each screen as a tree of nodes, which the shell then draws.

They read storage, but never write to it. Start at `view.py`, which picks the screen to show.
"""
