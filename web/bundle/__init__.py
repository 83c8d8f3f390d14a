"""The stages behind `build.py`."""
