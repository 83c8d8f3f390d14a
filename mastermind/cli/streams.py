"""Lets the command cope with standard streams that are closed or cannot be written to."""

import io
import os
import sys
from typing import TextIO


def prepare() -> None:
    """Sets up the standard streams, so that a closed one or a strange character causes no crash.

    Python sets a stream to None if it was closed at the start, and `input` fails on that. So a
    closed stdin or stderr is replaced by a dummy.
    """
    sys.stdin = sys.stdin or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Always read UTF-8. On Windows, the locale's encoding would garble the byte order mark at
        # the start of piped input.
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def tell(text: str) -> None:
    """Writes to standard error. A failure is ignored, so the command can still print its result."""
    try:
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Redirects a failed stream to the null device, so Python's flush at exit does not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
