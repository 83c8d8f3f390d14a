"""The *effects*: things that only a browser can do, such as sharing a link or playing a sound.

Python attaches an effect to a control or to its answer. The page carries out a control's effect
during the tap itself, without asking Python.

Some effects have fields that hold events. The page sends such an event if the effect ends as the
field's name says. For example, it sends `Share.failed` if sharing failed.
"""

from typing import NamedTuple

from mastermind.page.protocol.events import Event


class Share(NamedTuple):
    """Opens the device's share sheet, or copies the text if there is no share sheet.

    The page sends `copied` if it copied the text, and `failed` if it could not do that either.
    """

    text: str
    copied: Event
    failed: Event


class Download(NamedTuple):
    """Saves the text as a file. The page sends `shareable` if it could also share that file."""

    name: str
    text: str
    shareable: Event


class ShareDownload(NamedTuple):
    failed: Event


class ReadFile(NamedTuple):
    """Reads the file that the player has chosen.

    The page adds the file's `size` and `text` to the event `read`, and sends it. The text is empty
    if the file has more than `largest` bytes.
    """

    largest: int
    read: Event
    failed: Event


class Sound(NamedTuple):
    """Plays these pitches, given in Hz, one after the other."""

    pitches: tuple[int, ...]


class Setting(NamedTuple):
    """Sets the setting `name` to the value `word`.

    The page stores the settings, not Python. So the page also marks the chosen option, which is
    `default` if nothing is stored.
    """

    name: str
    word: str
    default: str


class Language(NamedTuple):
    """Switches the page to the language that is selected in the control.

    The page sends `offline` if it cannot load that language, and `blocked` if leaving the page
    would lose moves that could not be saved.
    """

    offline: Event
    blocked: Event


class Print(NamedTuple):
    pass


class Retry(NamedTuple):
    """Tries again to start Python, after it has failed."""


class GoOn(NamedTuple):
    """Loads whatever the server now has at the game's address, after the site has gone.

    Until then the offline copy keeps running, so that the player can export their rounds.
    """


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
