"""Handles one request from the page, by passing each of its events to the module for that event.

A tab's state is a stack of open screens (see `protocol/places.py`). `step` takes that stack and the
events, and gives the new stack, the messages for the player and the writes to storage.
"""

from typing import assert_never

from mastermind.page.flow import jobs, navigation, own_moves
from mastermind.page.flow.arrival import arrive, catch_up
from mastermind.page.flow.migration import migrate
from mastermind.page.flow.moves import make_move
from mastermind.page.flow.openings import open_board
from mastermind.page.flow.outcome import Outcome
from mastermind.page.flow.premove import play_premove
from mastermind.page.protocol import events
from mastermind.page.protocol.messages import Moment, Play
from mastermind.page.protocol.places import Stack, Statistics, Walk, top_board
from mastermind.page.tasks import runs
from mastermind.records.progress.streak import remember_streak
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.waiting import dismiss, waits


def step(request: Play, saved: Saved) -> Outcome:
    """Plays the row that the player has typed, then handles each event, and returns the outcome.

    Nothing is written to storage yet. The writes are only collected in `saved.store`.
    """
    if any(isinstance(event, events.Arrive) for event in request.events):
        request = migrate(request, saved)
    moment, premove = request.moment, request.premove
    outcome = catch_up(arrive(request, saved), moment, saved, premove)
    premoved = None
    opens = premove.opens if premove else None
    if premove and isinstance(opens, events.OpenOwn):
        own_moves.play_premove(opens, premove, saved)
    elif premove:
        played, premoved = play_premove(outcome.stack, premove, moment, saved)
        outcome = outcome.then(played)
    for event in request.events:
        before = outcome.stack
        if premoved and isinstance(opens, events.Opening) and _is_same(event, opens):
            # This event opens the round in which the typed row was just played, so that board is
            # shown. Handling the event as usual would begin a second round if the guess had won.
            stack = navigation.with_board(before, opens, premoved)
            outcome = outcome._replace(stack=stack)
        else:
            outcome = outcome.then(_handle(before, event, moment, saved))
        _remove_round_if_left_for_good(before, outcome.stack, saved)
    board = top_board(outcome.stack)
    # The streak is not shown during a round, so it needs no update then.
    if board is None or board.record.is_over:
        remember_streak(saved, moment.date)
    return outcome


def _is_same(one: events.Event, other: events.Event) -> bool:
    """Compares two events by type too, since named tuples of different types can be equal."""
    return type(one) is type(other) and one == other


def _handle(stack: Stack, event: events.Event, moment: Moment, saved: Saved) -> Outcome:
    if isinstance(event, events.Follow) and event.link.lower() in navigation.PAGES:
        return Outcome(navigation.PAGES[event.link.lower()])
    if isinstance(event, events.Opening):
        return open_board(stack, event, moment, saved)
    if isinstance(event, events.FollowHint) and stack and isinstance(stack[-1], Walk):
        stack = catch_up(stack[:-1], moment, saved).stack
    if isinstance(event, events.Move):
        return make_move(stack, event, moment, saved)
    if isinstance(event, events.OpenOwn):
        return own_moves.open_board(stack, event, saved)
    if isinstance(event, events.OwnMove):
        return own_moves.make_move(stack, event, saved)
    if isinstance(event, events.Job | events.BeginAgain | events.Abandon):
        return jobs.handle(stack, event, moment, saved)
    match event:
        case events.Arrive() | events.Sync():
            return Outcome(stack)
        case events.StorageChanged(message):
            runs.read_storage_again()
            return Outcome(stack, toast=message)
        case events.Tell(message):
            return Outcome(stack, toast=message)
        case events.Show(place):
            return Outcome(navigation.with_shown(stack, place))
        case events.Change(place, spoken):
            is_in_view = bool(stack) and type(stack[-1]) is type(place)
            return Outcome((*stack[:-1], place), spoken) if is_in_view else Outcome(stack)
        case events.Back(depth):
            return Outcome(stack[:-1] if depth is None else stack[:depth])
        case events.ExportCanBeShared():
            if stack and isinstance(stack[-1], Statistics):
                return Outcome((*stack[:-1], stack[-1]._replace(can_share_export=True)))
            return Outcome(stack)
        case events.Discard(id):
            if (record := saved.find(id)) and record.can_be_dismissed:
                dismiss(saved, record)
            return Outcome(stack)
        case _:
            assert_never(event)


def _remove_round_if_left_for_good(before: Stack, after: Stack, saved: Saved) -> None:
    """Removes the unfinished round that the player has just left, unless it belongs under Continue.

    For example, a round with no peg in it is removed. Going straight from one board to another
    removes nothing: a new tab that opens a link starts on the latest round, which another tab may
    be playing.
    """
    left = top_board(before)
    if left is None or left.record.is_over or top_board(after):
        return
    if not waits(saved, left.record):
        saved.remove(left.record)
