"""The game itself: the rules, a round and the row being edited. Begin with `rules.py`."""
