"""Rewrites what releases of formats 1 and 2 stored or exported into the current format.

There is one small function for each old shape. `page/flow/migration.py` runs them on storage when
a page loads, and an import runs them on the rounds of its file. Two rules hold for all of them:

- Old data is recognized by its key and its shape. Its version field `v` is no help, because
  releases set it to 1 on most values, whatever their format.
- The tab can close between any two writes. So a function writes the new value before it removes
  the old one, and running it a second time does no harm.
"""

from collections.abc import Mapping
from dataclasses import replace

from mastermind.game.rules import DIFFICULTIES, Level
from mastermind.records.kinds import Kind
from mastermind.records.links.riddle_link import riddle_id
from mastermind.records.progress.ladder import Ladder, save_ladder, stored_ladder
from mastermind.records.progress.riddle_counts import COUNTED_ONLY, solved
from mastermind.records.record import Record
from mastermind.records.storage.listing import read_listing
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.store import SPARE
from mastermind.records.storage.waiting import relist

# The keys under which formats 2 and 1 listed the rounds in progress.
_LISTINGS = "in-progress", "table"
# Format 2 had one riddle for each level, and named it after that level.
_RIDDLE_IDS = [f"{Kind.RIDDLE.value}-{level.value}" for level in Level]
_SOLVED_FOR_A_GRADE = 2


def has_damaged_listing(saved: Saved) -> bool:
    """Returns whether an old list of the rounds in progress cannot be read.

    The rounds on such a list can then only be found by going through all of storage.
    """
    return any(SPARE in saved.store.slot(name, read_listing)[0] for name in _LISTINGS)


def move_listings(saved: Saved) -> None:
    """Moves the rounds from the old lists of rounds in progress to the current list."""
    for name in _LISTINGS:
        if old := saved.store.value(name, read_listing):
            saved.save_listing(saved.listing().with_end(old.last_end))
            records = list(filter(None, map(saved.find, old.rounds)))
            # Finished rounds go last, which is where `credit_what_is_owed` looks for them.
            for record in sorted(records, key=lambda record: record.is_over):
                if record.is_over:
                    saved.save_listing(saved.listing().with_latest(record.id))
                else:
                    relist(saved, record)
            saved.store.put(name, read_listing, None)


def turn_rows_into_wrong_answers(saved: Saved) -> None:
    """Turns the rows that a player added to an unfinished riddle into its wrong answers.

    Format 2 stored a wrong answer to a riddle as one more row on its board.
    """
    for record in filter(None, map(saved.find, _RIDDLE_IDS)):
        given, answers = record.round.guesses[: record.given], record.round.guesses[record.given :]
        if answers and not record.is_over:
            round = replace(record.round, guesses=given)
            saved.rewrite(replace(record, round=round, wrong=answers + record.wrong))


def turn_grades_into_a_ladder(saved: Saved) -> None:
    if not stored_ladder(saved.store) and (ladder := ladder_of_grades(_counts(saved))):
        save_ladder(saved.store, ladder)


def ladder_of_grades(solved_riddles: Mapping[Level, int]) -> Ladder | None:
    """Returns the riddle difficulty to start from, given the riddles solved on each level.

    Format 2 had a grade for each level, which rose with every second riddle solved. The ladder
    begins at the highest of those grades. Returns None if that is still the lowest grade.
    """
    raised = max(solved_riddles.values(), default=0) // _SOLVED_FOR_A_GRADE
    return Ladder(min(DIFFICULTIES[0] + raised, DIFFICULTIES[-1])) if raised else None


def rename_riddles(saved: Saved) -> dict[str, str]:
    """Gives each riddle that is named after its level an id that is made from its rows.

    Returns the new id for each old one.
    """
    new_ids = {}
    for old_id in _RIDDLE_IDS:
        if current := saved.find(old_id):
            new_ids[old_id] = with_todays_id(current).id
            for play in saved.versions(old_id):
                _copy_riddle(play, saved)
            saved.save_listing(saved.listing().with_renamed(old_id, new_ids[old_id]))
            saved.remove_all_versions(current)
    return new_ids


def with_todays_id(record: Record) -> Record:
    if record.id not in _RIDDLE_IDS:
        return record
    return replace(record, id=riddle_id(record.round.level, record.round.rows[: record.given]))


def _copy_riddle(old: Record, saved: Saved) -> None:
    new = with_todays_id(old)
    if not old.is_over:
        # Give the unfinished riddle a difficulty, so that choosing its level among the riddles
        # resumes it, as a player coming from format 2 expects.
        grade = ladder_of_grades(_counts(saved)) or Ladder(DIFFICULTIES[0])
        new = replace(new, difficulty=grade.difficulty)
    if new not in saved.versions(new.id) and (old.is_over or not saved.find(new.id)):
        saved.add_version(new)
    if not old.is_over:
        saved.save_draft(new, saved.draft(old))


def _counts(saved: Saved) -> dict[Level, int]:
    return {level: solved(saved.store, level, COUNTED_ONLY) for level in Level}
