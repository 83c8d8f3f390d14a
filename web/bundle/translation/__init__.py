"""Compiles the translations. These are the only modules of the build that need Babel."""
