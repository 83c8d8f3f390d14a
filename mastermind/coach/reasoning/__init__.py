"""Works out the secret from some rows, in small steps that a person can check.

docs/reasoning.md describes the method. Read `claims.py` and `deductions.py` first, because the
other files use their terms.
"""
