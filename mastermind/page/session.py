"""One step of the game: a tab's stack and its events in; a new stack, words and writes out."""

import datetime
from dataclasses import replace
from itertools import dropwhile
from typing import assert_never

from mastermind.game.rules import Level
from mastermind.page import events, sentences, tasks
from mastermind.page.messages import Moment, Play
from mastermind.page.moves import catch_up, make_move, play_premove
from mastermind.page.openings import open_round
from mastermind.page.outcome import Outcome
from mastermind.page.places import (
    Board,
    Daily,
    EraseQuestion,
    GiveUpQuestion,
    Overlay,
    Page,
    Place,
    Review,
    Riddles,
    Stack,
    Statistics,
    Walk,
    top_board,
    with_top_board,
    without_overlay,
)
from mastermind.page.released import left_by_release
from mastermind.page.tab import read_tab
from mastermind.records.daily import daily_id
from mastermind.records.kinds import COUNTED, DATED, Kind
from mastermind.records.ladder import Ladder, save_ladder
from mastermind.records.record import Record
from mastermind.records.saved_rounds import SavedRounds
from mastermind.text import say

# What follows `#` in a link to one of the game's own pages.
PAGES: dict[str, Page | None] = {
    "menu": None,
    "daily": Daily(),
    "calendar": Daily(),
    "riddles": Riddles(),
}
# One round leads to the next without end, so Back forgets where the player was before these.
_DEEPEST = 6
_WRITING_JOBS = "import", "erase"


def step(request: Play, saved: SavedRounds) -> Outcome:
    """The writes collect in the store of `saved`."""
    moment, premove = request.moment, request.premove
    saved.adopt_older_listings()
    outcome = _arrival(request, saved)
    outcome = outcome.then(_caught_up(outcome.stack, moment, saved))
    played = None
    if premove:
        after, played = _premove(outcome.stack, premove, moment, saved)
        outcome = outcome.then(after)
    for event in request.events:
        before = outcome.stack
        if played and premove and type(event) is type(premove.opens) and event == premove.opens:
            # Opening it afresh would pass over a round that the premove has ended.
            outcome = outcome._replace(stack=_with_board(before, premove.opens, played))
        else:
            outcome = outcome.then(_handle(before, event, moment, saved))
        _drop_if_left_untouched(before, outcome.stack, saved)
    saved.close_finished()
    return outcome


def landing(saved: SavedRounds) -> Stack:
    """A new visit opens in the latest touched round that counts, else at the menu."""
    for record in saved.in_progress(COUNTED):
        if not saved.is_untouched(record) and not saved.is_locked_out(record):
            return (Board(record),)
    return ()


def _arrival(request: Play, saved: SavedRounds) -> Outcome:
    stack, moment = read_tab(request.tab), request.moment
    arrival = next((event for event in request.events if isinstance(event, events.Arrive)), None)
    if arrival is None:
        return Outcome(landing(saved) if stack is None else stack)
    if saved.needs_repair() or saved.unfinished_job():
        _begin_job(None, moment, saved)
    if arrival.is_new_visit:
        stack = None
    left = left_by_release(request.tab, arrival.is_new_visit, moment, saved)
    return left or Outcome(landing(saved) if stack is None else without_overlay(stack))


def _caught_up(stack: Stack, moment: Moment, saved: SavedRounds) -> Outcome:
    board = top_board(stack)
    # Or the player would win yesterday's puzzle, taking it for today's.
    for id in saved.listed(Kind.DAILY)[-len(Level) :]:
        record = saved.find(id) if id < daily_id(Level.EASY, moment.date) else None
        if record and not record.is_late and saved.is_untouched(record):
            saved.discard(record)
            if board and board.record == record:
                return Outcome(())
    if board is None:
        return Outcome(stack)
    if outcome := catch_up(stack, board, moment, saved):
        return outcome
    return Outcome(landing(saved), hint=say("board.gone") if board.record.turn else "")


def _premove(
    stack: Stack, premove: events.Premove, moment: Moment, saved: SavedRounds
) -> tuple[Outcome, Board | None]:
    """With its board, which need not be the one in view."""
    board = top_board(stack)
    if board and premove.opens == events.Open(board.record.id):
        outcome = play_premove(without_overlay(stack), board, premove, moment, saved)
        return outcome, top_board(outcome.stack)
    then = moment._replace(date=premove.date, entropy=premove.entropy)
    record, hint, _ = open_round(premove.opens, then, stack, saved)
    if record is None or hint:
        return Outcome(stack, hint=hint), None
    board = _board_of(record, then.date, saved)
    outcome = play_premove((board,), board, premove, moment, saved)
    played, shown = top_board(outcome.stack), top_board(stack)
    if played and shown and shown.record.id == record.id:
        stack = with_top_board(stack, played)
    return outcome._replace(stack=stack), played


def _handle(stack: Stack, event: events.Event, moment: Moment, saved: SavedRounds) -> Outcome:
    match event:
        case events.Arrive() | events.Sync():
            return Outcome(stack)
        case events.StorageChanged(message):
            tasks.read_storage_again()
            return Outcome(stack, hint=message)
        case events.Tell(message):
            return Outcome(stack, hint=message)
        case events.Show(place):
            return Outcome(_shown(stack, place))
        case events.Change(place, spoken):
            is_in_view = bool(stack) and type(stack[-1]) is type(place)
            return Outcome((*stack[:-1], place), spoken) if is_in_view else Outcome(stack)
        case events.Back(depth):
            return Outcome(stack[: -1 if depth is None else depth])
        case events.ChooseDifficulty(difficulty):
            save_ladder(saved.store, Ladder(difficulty))
            return Outcome(stack, say(f"difficulty.{difficulty}"))
        case events.Discard(id):
            if (record := saved.find(id)) and record.can_be_dismissed:
                saved.discard(record)
            return Outcome(stack)
        case events.Follow(link) if link in PAGES:
            return Outcome(() if (page := PAGES[link]) is None else (page,))
        case events.BeginAgain():
            _begin_job(event, moment, saved)
            return Outcome(stack)
        case events.Abandon(job, cause) if job in _WRITING_JOBS:
            _begin_job(event, moment, saved)
            return Outcome(stack, hint=f"{say(f'{job}.cut_off')} {cause}")
        case events.Abandon(_, cause):
            return Outcome(stack, hint=say("error", cause=cause))
        case events.Erase() if not (stack and isinstance(stack[-1], EraseQuestion)):
            return Outcome(stack)
    if isinstance(event, events.Opening):
        return _open(stack, event, moment, saved)
    if isinstance(event, events.Move):
        return make_move(stack, event, moment, saved)
    if isinstance(event, events.Job):
        _begin_job(event, moment, saved)
        # With no board in its stack, this tab holds no round that it could write back.
        return Outcome((Statistics(),) if isinstance(event, events.Erase) else stack)
    assert_never(event)


def _shown(stack: Stack, place: Page | Overlay) -> Stack:
    """A press may come twice, or from a screen that another tab has since changed."""
    under, board = without_overlay(stack), top_board(stack)
    if isinstance(place, Review) and not (board and board.record.is_over):
        return stack
    if isinstance(place, Walk):
        boards = [each for each in under[-2:] if isinstance(each, Board)]
        if not (boards and boards[-1].record.is_over and isinstance(under[-1], Board | Review)):
            return stack
    if isinstance(place, GiveUpQuestion) and not (board and not board.record.is_over):
        return stack
    return under if under and type(under[-1]) is type(place) else _pushed(under, place)


def _pushed(stack: Stack, place: Place) -> Stack:
    stack = (*stack, place)
    if len(stack) <= _DEEPEST or isinstance(place, Overlay):
        return stack
    return tuple(dropwhile(lambda each: isinstance(each, Review | Walk), stack[1:]))


def _open(stack: Stack, event: events.Opening, moment: Moment, saved: SavedRounds) -> Outcome:
    record, hint, is_own_link = open_round(event, moment, stack, saved)
    if record is None:
        return Outcome(stack, hint=hint)
    board = _board_of(record, moment.date, saved)._replace(is_own_link=is_own_link)
    match event, top_board(stack):
        case events.Practice(drill=drill), _:
            board = board._replace(drill=drill)
        case events.Start(Kind.PRACTICE), Board(tries=tries, drill=drill):
            board = board._replace(tries=tries + 1, drill=drill)
    return Outcome(_with_board(stack, event, board), sentences.opened(board.record), hint)


def _board_of(record: Record, today: datetime.date, saved: SavedRounds) -> Board:
    """As it stands in storage if it is there, so that no round is played twice."""
    record = saved.find(record.id) or record
    if record.kind.has(DATED) and record.date < today and saved.is_untouched(record):
        record = replace(record, is_late=True)
    saved.replace_with(record)
    saved.save(record)
    return Board(record)


def _with_board(stack: Stack, opening: events.Opening, board: Board) -> Stack:
    match without_overlay(stack), opening:
        case _, events.Follow():
            return (board,)
        case (*under, Board()), _:
            return (*under, board)
        case (*under, Statistics(page=None) as place), events.Open():
            # So that Back from a past round returns to the list.
            return _pushed((*under, place._replace(page=0)), board)
    return _pushed(without_overlay(stack), board)


def _drop_if_left_untouched(before: Stack, after: Stack, saved: SavedRounds) -> None:
    """Not on the way to another board: a link in a new tab passes over the first tab's round."""
    left = top_board(before)
    if left and not (
        left.record.is_over or top_board(after) or saved.is_worth_keeping(left.record)
    ):
        saved.discard(left.record)


def _begin_job(
    event: events.Job | events.BeginAgain | events.Abandon | None,
    moment: Moment,
    saved: SavedRounds,
) -> None:
    """None is the repair. The jobs are imported when first wanted, to add nothing to the start."""
    if not saved.store.is_complete:
        return
    from mastermind.page.tasks import importing, jobs

    match event:
        case events.Import():
            slices = importing.import_(event, moment.date)
        case events.BeginAgain(events.Import() as file):
            slices = importing.import_(file, moment.date, is_second_try=True)
        case events.BeginAgain(job):
            _begin_job(job, moment, saved)
            return
        case events.Abandon(job, cause):
            slices = jobs.repair(job, cause)
        case events.Export():
            slices = jobs.export(moment.date)
        case events.Erase():
            slices = jobs.erase()
        case None:
            slices = jobs.repair()
    tasks.begin_job(f"{type(event)} {moment.entropy}", slices)
