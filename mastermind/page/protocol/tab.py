"""A tab's state is its stack of places. The page holds it as text, and hands it back."""

from mastermind.page.protocol.codec import read, write
from mastermind.page.protocol.places import Stack
from mastermind.records.fields import DataError, dump_versioned, parse_versioned


def write_tab(stack: Stack) -> str:
    return dump_versioned({"stack": write(stack)})


def read_tab(text: str | None) -> Stack | None:
    """None if it is absent or unreadable: the tab then starts from storage, like a new one."""
    try:
        stack: Stack = read(Stack, "stack", parse_versioned(text or "").present("stack"))
    except DataError:
        return None
    return stack
