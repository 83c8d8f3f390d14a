"""Builds the site. Start at `site.py`, which runs the other stages."""
