"""The requests that the page sends to Python, and the responses that it gets.

A `Play` gets a `PlayResponse`, a `Slice` gets a `SliceResponse`, and a malformed request gets a
`Refusal`. The JavaScript's types are generated from these classes.
"""

import datetime
from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict

from mastermind.game.rules import Code
from mastermind.page.protocol.effects import Effect
from mastermind.page.protocol.events import Entropy, Event, Opening, OpenOwn, Premove
from mastermind.page.protocol.host import Host
from mastermind.page.protocol.nodes import Node
from mastermind.records.fields import TIMES
from mastermind.records.storage.store import Write


class Moment(NamedTuple):
    """The time, random bytes and facts about the browser, which Python never reads by itself.

    `entropy` has the random bytes, in hex. `home` is the game's address, for links that are shared.
    `locale` is the browser's language, such as "en-GB".
    """

    now: Annotated[int, TIMES]
    date: datetime.date
    minutes_to_midnight: int
    entropy: Entropy
    home: str
    locale: str = ""
    is_wide: bool = False  # This is true if the window has room for two columns.
    host: Host = Host()


class Play(NamedTuple):
    """A request to handle the player's input: first the typed row in `premove`, then the `events`.

    `tab` is the tab's state, as Python wrote it in its last answer. `stored` has the values of the
    storage keys that Python is expected to read.
    """

    premove: Premove | None
    events: tuple[Event, ...]
    moment: Moment
    tab: str | None
    stored: dict[str, str | None]


class Slice(NamedTuple):
    """A request to do the next small part of some long work, such as a review or an import.

    If the work had asked to read or write storage, `resumes` has its number. After a read, `stored`
    has all of storage, and `has_job_elsewhere` says whether another tab is importing or erasing.
    After a write, `refusal` says why it failed, or is "" if it succeeded.
    """

    resumes: int | None = None
    stored: dict[str, str | None] | None = None
    has_job_elsewhere: bool = False
    refusal: str = ""


Request = Play | Slice


class CurrentRow(TypedDict):
    """The row that the player is filling in, which the page edits without asking Python.

    `opens` tells Python which board the typed pegs belong to: it is the event that opens that
    board. It is None on the ready-made empty boards that are shown while Python is loading.
    """

    opens: Opening | OpenOwn | None
    turn: int
    turns: int
    pegs: Code
    selected: int
    colors: int
    is_pencil_on: bool


class View(TypedDict):
    """A screen with any dialog over it, and what the page needs to know about that screen.

    `name` is different for each screen. `depth` is the number of screens and dialogs that are open
    over the menu, and `best` is the best score. `untrue` names the screens that the build drew in
    advance, but which the page must not show because they may not match what is stored.
    """

    name: str
    screen: list[Node]
    dialog: Node | None
    row: CurrentRow | None
    depth: int
    date: str
    best: int
    untrue: list[str]


class Landing(TypedDict):
    """The screens that a new visit shows while Python starts: `today`, and on any `later` day.

    To save space, `today` is "same" if it equals the answer's own view, and `later` is "same" if it
    equals `today`.
    """

    today: View | Literal["same"]
    later: NotRequired[View | Literal["same"]]


class Answer(TypedDict):
    """The result of a `Play` request: what the page should save, show and do.

    `landing` has the first screens of the next visit, or is None if they cannot have changed. `job`
    is the index of the request's event that began an export, an import or an erase. `is_busy` is
    true if there is long work for which the page should send `Slice` requests.
    """

    tab: str
    view: View
    landing: Landing | None
    spoken: str
    toast: str
    effects: list[Effect]
    writes: list[Write]
    has_rounds: bool
    job: int | None
    is_busy: bool


class PlayResponse(TypedDict):
    """The response to a `Play` request. `keys` lists the storage keys that Python read.

    If the request lacked any of those keys, there is no `answer`, and the page must ask again.
    """

    keys: list[str]
    answer: NotRequired[Answer]


class SliceResponse(TypedDict, total=False):
    """The response to a `Slice` request, which tells the page what the long work needs next.

    The work may want to read all of storage, or to make `writes`. The page refuses the writes if a
    key that they set does not hold the expected value. `sends` is an event for the page to send
    back to Python, for example to have the screen drawn again.
    """

    is_busy: bool
    has_job: bool
    resumes: int
    wants_storage: bool
    writes: list[Write]
    effect: Effect
    sends: Event


class Refusal(TypedDict):
    error: str


class Words(TypedDict):
    """The texts that the page shows or speaks without asking Python. Placeholders are in braces."""

    placed: str
    selected: str
    cleared: str
    swapped: str
    incomplete: str
    hole: str
    current: str
    check: str
    loading: str
    move_kept: str
    second_check: str
    too_much: str
    needs_more: str
    error: str


class KnownLink(TypedDict):
    """A kind of link that the page can recognize before Python has started.

    `pattern` is a regular expression for the part after the `#`. `screen` names the screen from the
    build to show meanwhile, or is "". `coming` is the title for the loading screen. `is_puzzle` is
    true if the link opens a round or a riddle, which must appear under Continue even if the player
    leaves before Python has started.
    """

    pattern: str
    screen: str
    coming: str
    is_puzzle: bool


class Prebuilt(TypedDict):
    """The screens and texts that the build puts into the page, for use without Python.

    The keys of `screens` are the names in `built_names.py`, and also "loading" and "arriving".
    `destructive` has the types of the events that destroy something, such as "erase".
    """

    host: Host
    screens: dict[str, View]
    overlays: dict[str, Node]
    links: list[KnownLink]
    destructive: list[str]
    notices: dict[str, Node]
    words: Words
    colors: list[str]
