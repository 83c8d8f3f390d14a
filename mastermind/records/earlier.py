"""What releases of formats 1 and 2 left in storage, where this one would not look."""

from mastermind.game.rules import Level
from mastermind.records.kinds import Kind
from mastermind.records.progress.earnings import credit
from mastermind.records.storage.listing import read_listing
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.store import PREFIX
from mastermind.records.storage.waiting import relist

# Each format has a key of its own, since an older tab would drop the ids that it cannot read.
OLDER_LISTINGS = "in-progress", "table"
# The moves that a page of format 2 made before Python was up.
WAITING_MOVES = f"{PREFIX}waiting"


def adopt_older_listings(saved: Saved) -> None:
    """Moves their rounds to today's listing."""
    for name in OLDER_LISTINGS:
        if older := saved.store.value(name, read_listing):
            saved.save_listing(saved.listing().with_end(older.last_end))
            for record in filter(None, map(saved.find, older.rounds)):
                if record.is_over:
                    credit(saved, record)
                else:
                    relist(saved, record)
            saved.store.put(name, read_listing, None)


def has_left_moves(saved: Saved, tab: str | None) -> bool:
    """In storage, or in the tab's state, which those pages wrapped in a checksum."""
    return saved.store.read(WAITING_MOVES) is not None or '"checksum"' in (tab or "")


def older_riddle_id(level: Level) -> str:
    """Format 2 had one riddle for each level."""
    return f"{Kind.RIDDLE.value}-{level.value}"
