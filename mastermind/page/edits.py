"""What each edit does to the draft, and the sentence that announces it."""

from mastermind.game.draft import Draft
from mastermind.game.round import Round
from mastermind.page.events import Edit
from mastermind.text import color_name, say


def apply_edit(round: Round, draft: Draft, edit: Edit) -> tuple[Draft, str]:
    """An edit that names a color or a row which the round lacks does nothing, silently."""
    match edit.action, *edit.values:
        case "place", int(color) if color <= round.level.colors:
            return _place(draft, color)
        case "drop", int(color), int(hole) if color <= round.level.colors:
            return _place(draft.select(hole), color)
        case "select", int(hole):
            return _select(draft, hole)
        case ("left",):
            return _select(draft, draft.selected - 1)
        case ("right",):
            return _select(draft, draft.selected + 1)
        case ("backspace",):
            return _cleared(draft.backspace())
        case ("delete",):
            return _cleared(draft.delete())
        case "swap", int(source), int(target) if source != target:
            sentence = say("ui.edit.swapped", source=source + 1, target=target + 1)
            return draft.swap(source, target), sentence
        case "copy", int(row) if row < len(round.guesses):
            return draft.copy(round.guesses[row]), say("ui.edit.copied", turn=row + 1)
        case "mark", int(color) if color <= round.level.colors:
            marked = draft.cycle_mark(color)
            return marked, say(f"ui.edit.{marked.marks[color - 1]}", color=color_name(color))
    return draft, ""


def _place(draft: Draft, color: int) -> tuple[Draft, str]:
    sentence = say("ui.edit.placed", color=color_name(color), hole=draft.selected + 1)
    return draft.place(color), sentence


def _select(draft: Draft, hole: int) -> tuple[Draft, str]:
    moved = draft.select(hole)
    color = color_name(moved.pegs[moved.selected])
    return moved, say("ui.edit.selected", hole=moved.selected + 1, color=color)


def _cleared(draft: Draft) -> tuple[Draft, str]:
    return draft, say("ui.edit.cleared", hole=draft.selected + 1)
