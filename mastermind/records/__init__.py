"""Everything that the game stores or exchanges, and the progress that is worked out from it.

Begin with `record.py`, which defines a round with its id and dates, and `kinds.py`.
"""
