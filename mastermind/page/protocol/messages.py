"""The requests of the page, and the responses. The shell's types are generated from these."""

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
    """What only the page knows. `home` is the top of the site; `locale` the browser's."""

    now: Annotated[int, TIMES]
    date: datetime.date
    minutes_to_midnight: int
    entropy: Entropy
    home: str
    locale: str = ""
    is_wide: bool = False  # There is room for two columns.
    host: Host = Host()


class Play(NamedTuple):
    """The premove is played before the events. `tab` is the tab's state, as the engine wrote it."""

    premove: Premove | None
    events: tuple[Event, ...]
    moment: Moment
    tab: str | None
    stored: dict[str, str | None]


class Slice(NamedTuple):
    """Go on with the long work. It `resumes` a run that asked for storage, or that asked to write.

    With storage comes `has_job_elsewhere`: whether another tab is importing or erasing right now.
    """

    resumes: int | None = None
    stored: dict[str, str | None] | None = None
    has_job_elsewhere: bool = False
    refusal: str = ""


Request = Play | Slice


class CurrentRow(TypedDict):
    """The row that the page edits. On a board that the build drew, nothing `opens` it yet."""

    opens: Opening | OpenOwn | None
    turn: int
    turns: int
    pegs: Code
    selected: int
    colors: int
    has_pencil: bool


class View(TypedDict):
    """`name` changes with the screen. `untrue` names the built screens that are untrue now."""

    name: str
    screen: list[Node]
    dialog: Node | None
    row: CurrentRow | None
    depth: int
    date: str
    best: int
    untrue: list[str]


class Landing(TypedDict):
    """The views with which a new visit begins, `today` and on any `later` day.

    For `today`, "same" stands for the view of this answer. For `later`, it stands for today's.
    """

    today: View | Literal["same"]
    later: NotRequired[View | Literal["same"]]


class Answer(TypedDict):
    """There is a `landing` only if it may have changed. `job` indexes the event that began one."""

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
    """The keys that the engine read. It gives no `answer` until it has been handed them all."""

    keys: list[str]
    answer: NotRequired[Answer]


class SliceResponse(TypedDict, total=False):
    """`writes` are made only if each key still holds what it expects."""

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
    """The sentences that the page says itself, each with its blanks in braces."""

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
    """A `pattern` for what follows `#`, the name of any built `screen` for it, and its title.

    It `is_puzzle` if it opens a round or a riddle, which must wait under Continue once it is left.
    """

    pattern: str
    screen: str
    coming: str
    is_puzzle: bool


class Prebuilt(TypedDict):
    """What the build puts into the page.

    The screens have the names in `built_names.py`, and there are "loading" and "arriving" too.
    `destructive` has the types of the events that destroy something.
    """

    host: Host
    screens: dict[str, View]
    overlays: dict[str, Node]
    links: list[KnownLink]
    destructive: list[str]
    notices: dict[str, Node]
    words: Words
    colors: list[str]
