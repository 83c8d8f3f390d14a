"""Runs the `mastermind` command for `python -m mastermind`."""

import sys

from mastermind.cli import main

sys.exit(main())
