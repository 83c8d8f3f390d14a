"""Regenerates the opening book, the coach's precomputed best guesses, with the exact solver.

`mastermind/coach/book.py` describes the format.
"""

import json
from pathlib import Path

from mastermind.coach import book
from mastermind.coach.codes import FEEDBACKS, Rows, colors_in, space_of
from mastermind.coach.search import Search, finish
from mastermind.coach.symmetry import standard_frame
from mastermind.game.notation import format_code, parse_code
from mastermind.game.rules import Code, Level, rank_of
from web.tools.coach.solver import Row, Solver

# A position gets an entry if more codes than this are possible. The page proves smaller ones
# quickly, and there are so many of them that they would make the download much larger.
_ENTRIES_ABOVE = 24


def write_book() -> None:
    chapters = {level.value: Chapter(level).write() for level in Level}
    text = json.dumps(chapters, indent=1, sort_keys=True) + "\n"
    path = Path(book.__file__).with_name(book.FILE)
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {path}")


class Chapter:
    def __init__(self, level: Level) -> None:
        self._level, self._space, self._solver = level, space_of(level), Solver(level.colors)
        self._entries: dict[Rows, book.Entry] = {}
        self._others: dict[str, str] = {}

    def write(self) -> dict[str, object]:
        seconds = {opening: self._distinct_after(opening) for opening in self._distinct_after()}
        tables = {
            book.position_name(rows): self._table(rows, guesses)
            for opening, guesses in seconds.items()
            for feedback in FEEDBACKS[:-1]
            if self._space.possible(rows := ((opening, feedback),))
        }
        openings = {opening: self._total((), opening) for opening in seconds}
        self._choose((), openings)
        self._follow(())
        print(f"{self._level.title}: {min(openings.values())}", flush=True)
        return {
            "openings": {format_code(opening): total for opening, total in openings.items()},
            "seconds": {
                format_code(opening): " ".join(map(format_code, guesses))
                for opening, guesses in seconds.items()
            },
            "tables": tables,
            "others": self._others,
        }

    def _distinct_after(self, *earlier: Code) -> list[Code]:
        return sorted({standard_frame([*earlier, code]).apply(code) for code in self._space.codes})

    def _table(self, rows: Rows, guesses: list[Code]) -> str:
        totals, lines = {}, []
        for guess in guesses:
            totals[guess] = self._total(rows, guess)
            sizes = book.by_falling_size(self._level, rows, guess)
            large = [
                (*rows, (guess, feedback)) for size, feedback in sizes if size > _ENTRIES_ABOVE
            ]
            for size, feedback in sizes:
                if 2 < size <= _ENTRIES_ABOVE:
                    self._note_if_unprovable((*rows, (guess, feedback)))
            lines.append(" ".join([str(totals[guess]), *map(_text, map(self._solve, large))]))
        self._choose(rows, totals)
        return ",".join(lines)

    def _choose(self, rows: Rows, totals: dict[Code, int]) -> None:
        """Records the guess that needs the fewest guesses in total over all possible secrets.

        In a tie, it prefers a guess that could be the secret.
        """
        codes = self._space.possible(rows)
        ruled_out = {code: not codes >> rank_of(self._level, code) & 1 for code in totals}
        best = min(totals, key=lambda code: (totals[code], ruled_out[code]))
        self._entries[rows] = book.Entry(best, totals[best])
        self._others[book.position_name(rows)] = _text(self._entries[rows])

    def _follow(self, rows: Rows) -> None:
        """Follows the coach's own play, and records each position too hard to solve in the browser.

        With those in the book, the coach plays perfectly from its first guess to its last.
        """
        rows = standard_frame([guess for guess, _ in rows]).apply_to_rows(rows)
        if rows not in self._entries:
            self._note_if_unprovable(rows)
        if entry := self._entries.get(rows):
            for feedback in FEEDBACKS[:-1]:
                self._follow((*rows, (entry.guess, feedback)))

    def _note_if_unprovable(self, rows: Rows) -> None:
        codes = self._space.possible(rows)
        if codes and not finish(Search(self._space).try_to_solve(codes, colors_in(rows))):
            self._others[book.position_name(rows)] = _text(self._solve(rows))

    def _solve(self, rows: Rows) -> book.Entry:
        guess, total = self._solver.best(_plain(rows))
        self._entries[rows] = book.Entry(parse_code(guess), total)
        return self._entries[rows]

    def _total(self, rows: Rows, guess: Code) -> int:
        return self._solver.total(_plain(rows), format_code(guess))


def _text(entry: book.Entry) -> str:
    return f"{format_code(entry.guess)}{entry.total}"


def _plain(rows: Rows) -> list[Row]:
    return [(format_code(guess), feedback.dark, feedback.light) for guess, feedback in rows]
