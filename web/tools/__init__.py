"""The commands of `build.py` other than the build."""
