"""Stores the boards of "Crack my code" and the solver (see `game/own_board.py`).

Each of the two tools has one board for each level. All the boards are stored under one key.
"""

from mastermind.game.draft import EMPTY, Draft
from mastermind.game.notation import format_code
from mastermind.game.own_board import MOST_ROWS, OwnBoard, Row, Tool
from mastermind.game.rules import HOLES, Code, Feedback, Level, is_possible_feedback
from mastermind.records.fields import Fields, Json, invalid
from mastermind.records.storage.store import Store

_KEY = "own-boards"
_COUNTS = range(HOLES + 1)

Boards = dict[tuple[Tool, Level], OwnBoard]


def own_board(store: Store, tool: Tool, level: Level) -> OwnBoard:
    return (store.value(_KEY, _read) or {}).get((tool, level), OwnBoard())


def save_own_board(store: Store, tool: Tool, level: Level, board: OwnBoard) -> None:
    boards = (store.value(_KEY, _read) or {}) | {(tool, level): board}
    values = {_name(*which): _write(each) for which, each in boards.items() if each != OwnBoard()}
    store.put(_KEY, _read, values or None)


def _name(tool: Tool, level: Level) -> str:
    return f"{tool.value}-{level.value}"


def _write(board: OwnBoard) -> Json:
    def rows(rows: tuple[Row, ...]) -> list[Json]:
        return [{"guess": format_code(guess), **feedback._asdict()} for guess, feedback in rows]

    return {
        "rows": rows(board.rows),
        "pegs": list(board.draft.pegs),
        "selected": board.draft.selected,
        "entered": board.entered and format_code(board.entered),
        "retyping": board.retyping,
        "removed_from": rows(board.removed_from),
    }


def _read(fields: Fields) -> Boards:
    return {
        (tool, level): _read_board(Fields(fields.take(_name(tool, level), dict)), level)
        for tool in Tool
        for level in Level
        if fields.has(_name(tool, level))
    }


def _read_board(fields: Fields, level: Level) -> OwnBoard:
    rows, pegs = (
        _rows(fields, "rows", level),
        fields.items("pegs", int, range(EMPTY, level.colors + 1)),
    )
    if len(pegs) != HOLES:
        raise invalid("pegs", pegs)
    return OwnBoard(
        rows=rows,
        draft=Draft(tuple(pegs), fields.take("selected", int, range(HOLES))),
        entered=_code(fields, "entered", level) if fields.has("entered") else None,
        retyping=fields.take("retyping", int, range(len(rows) + 1)),
        removed_from=_rows(fields, "removed_from", level),
    )


def _rows(fields: Fields, name: str, level: Level) -> tuple[Row, ...]:
    rows = tuple(
        (
            _code(row, "guess", level),
            Feedback(*(row.take(shade, int, _COUNTS) for shade in Feedback._fields)),
        )
        for row in map(Fields, fields.take(name, list))
    )
    if len(rows) > MOST_ROWS or not all(is_possible_feedback(*feedback) for _, feedback in rows):
        raise invalid(name, rows)
    return rows


def _code(fields: Fields, name: str, level: Level) -> Code:
    code = fields.code(name)
    if max(code) > level.colors:
        raise invalid(name, format_code(code))
    return code
