"""Compiles the translations. Of the build, only these modules need Babel."""
