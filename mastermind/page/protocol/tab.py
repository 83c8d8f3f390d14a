"""Converts a tab's state, which is its stack of open screens, to text and back.

The page holds that text without reading it, and sends it back with its next `Play` request.
"""

from mastermind.page.protocol.codec import read, write
from mastermind.page.protocol.places import Stack
from mastermind.records.fields import DataError, dump_versioned, parse_versioned


def write_tab(stack: Stack) -> str:
    return dump_versioned({"stack": write(stack)})


def read_tab(text: str | None) -> Stack | None:
    """Returns the tab's stack of screens, or None if the text is missing or unreadable.

    With None, the tab starts from what is in storage, as a new tab does.
    """
    try:
        stack: Stack = read(Stack, "stack", parse_versioned(text or "").present("stack"))
    except DataError:
        return None
    return stack
