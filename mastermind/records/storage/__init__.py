"""How rounds are stored in the browser's localStorage, and which of them Continue offers.

`store.py` reads and writes keys, and `saved.py` builds on it to find and save rounds. See
docs/storage.md.
"""
