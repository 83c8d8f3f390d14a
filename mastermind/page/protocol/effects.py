"""What only a browser can do. A control's effect is carried out inside the tap.

An event among an effect's fields is sent if the effect has the outcome that the field names.
"""

from typing import NamedTuple

from mastermind.page.protocol.events import Event


class Share(NamedTuple):
    """With no share sheet the text is `copied`, unless that has `failed` too."""

    text: str
    copied: Event
    failed: Event


class Download(NamedTuple):
    name: str
    text: str
    shareable: Event


class ShareDownload(NamedTuple):
    failed: Event


class ReadFile(NamedTuple):
    """The event for a file that was `read` gets its `size` and `text`."""

    largest: int
    read: Event
    failed: Event


class Sound(NamedTuple):
    """In Hz, one after the other."""

    pitches: tuple[int, ...]


class Setting(NamedTuple):
    """The page keeps the settings, and marks the chosen one."""

    name: str
    word: str
    default: str


class Language(NamedTuple):
    """Goes to the language that the control has as its value."""

    offline: Event
    blocked: Event


class Print(NamedTuple):
    pass


class Retry(NamedTuple):
    """Start Python again."""


class GoOn(NamedTuple):
    """To whatever the server has at the address of a site that has gone."""


class Dismiss(NamedTuple):
    notice: str


Effect = (
    Share
    | Download
    | ShareDownload
    | ReadFile
    | Sound
    | Setting
    | Language
    | Print
    | Retry
    | GoOn
    | Dismiss
)
