"""Texts about a round, such as its rows, its result and the message for sharing it.

The screens show these texts, and `flow/` uses them to tell a screen reader what has happened.
"""

from mastermind.game.clash import Clash, first_clash
from mastermind.game.draft import MarkName
from mastermind.game.notation import spell_code
from mastermind.game.round import Round
from mastermind.game.rules import HOLES, Code, Feedback, credit
from mastermind.page.protocol.messages import Moment
from mastermind.records.kinds import COUNTED, DATED, LOCKS, Kind
from mastermind.records.links.riddle_link import write_riddle_link
from mastermind.records.record import Record
from mastermind.text import color_name, date_name, day_name, listing, pictures, say

_DARK_PIN = "⚫"
_LIGHT_PIN = "⚪"
_NO_PIN = "➖"  # noqa: RUF001


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def row(turn: int, guess: Code, feedback: Feedback) -> str:
    return say("board.row", turn=turn, code=spell_code(guess), **feedback._asdict())


def rows_after(round: Round, since: int) -> str:
    return joined(*(row(turn, *sent) for turn, sent in enumerate(round.rows, 1) if turn > since))


def headline(round: Round) -> str:
    if round.status == "won":
        return say("result.won", count=len(round.guesses))
    return say("result.gave_up" if round.gave_up else "result.lost")


def ending(round: Round, won: str) -> str:
    """Returns a short label for how the round ended, with no full stop.

    The caller passes the label for a win as `won`, because rounds and riddles word it differently.
    """
    if round.status == "won":
        return won
    return say("outcome.gave_up" if round.gave_up else "outcome.lost")


def wrong_answer(record: Record) -> Clash | None:
    """Returns how the latest wrong answer to a riddle contradicts one of its rows, or None."""
    return first_clash(record.wrong[-1], record.round.rows) if record.wrong else None


def wrong(record: Record) -> str:
    clash = wrong_answer(record)
    return f"{say('riddle.wrong')} {clash.sentence}" if clash else ""


def instruction(record: Record) -> str:
    """Returns the text that tells the player what to do in a lesson, a riddle or practice.

    Returns "" for an ordinary round. Outside lessons, it also does so once a row has been added.
    """
    if record.kind is Kind.LESSON:
        return say(f"lesson.{record.number}")
    is_due = not record.kind.has(COUNTED) and record.turn == record.given
    return record.kind.text("instruction") if is_due else ""


def how_solved(record: Record) -> str:
    if record.round.status != "won":
        return ""
    if record.is_unaided:
        return say("riddle.unaided")
    tries = say("riddle.tries", count=record.misses + 1)
    return joined(tries, say("riddle.hints", count=record.hints) if record.hints else "")


def secret(round: Round) -> str:
    return say("result.secret", code=spell_code(round.secret))


def locked(record: Record) -> str:
    return say("menu.locked", level=record.round.level.title) if record.kind.has(LOCKS) else ""


def paused(record: Record) -> str:
    """Returns the label of an unfinished round or riddle in the menu's Continue list."""
    if record.kind is Kind.LESSON:
        return say("lesson.numbered", number=record.number)
    if record.is_days_riddle:
        return dated_title(record)
    if record.is_riddle:  # Riddles can share a title, so the first row's pegs are added.
        return f"{record.title} · {pictures.code(record.round.guesses[0])}"
    turn, turns = record.turn + 1, record.round.level.guesses
    return say("menu.paused", title=dated_title(record), turn=turn, turns=turns)


def dated_title(record: Record) -> str:
    """Returns the title, with the date added for a daily puzzle or a riddle of the day.

    Without the date, the puzzles of different days would have the same title.
    """
    if record.kind.has(DATED) or record.is_days_riddle:
        return say("title.dated", title=record.title, date=date_name(record.date))
    return record.title


def outcome(round: Round) -> str:
    return ending(round, won=say("outcome.won", count=len(round.guesses)))


def daily_state(daily: Record | None) -> str:
    if daily and daily.is_over:
        return outcome(daily.round)
    return say("menu.daily.begun" if daily and daily.turn else "menu.daily.new")


def shared_riddle(record: Record, moment: Moment) -> str:
    """Returns the message for sharing a riddle. It has a link, but does not show the answer."""
    title = f"{moment.host.name} · {dated_title(record)}"
    link = write_riddle_link(record.round.level, record.round.rows[: record.given])
    lines = title, how_solved(record), say("riddle.invitation"), f"{moment.home}#{link}"
    return "\n".join(filter(None, lines))


def shared_round(record: Record, streak: int, moment: Moment) -> str:
    """Returns the message for sharing a round's result, which is small enough for a chat bubble.

    The message has a link and each row's feedback, but shows neither the guesses nor the secret.
    """
    round, link = record.round, f"{moment.home}#{record.shared_link}"
    guesses = f"{record.turn if round.status == 'won' else 'X'}/{round.level.guesses}"
    date = day_name(record.date) if record.kind.has(DATED) else ""
    head = moment.host.name, round.level.title, date, guesses, f"🔥{streak}" if streak else ""
    grid = (
        _DARK_PIN * dark + _LIGHT_PIN * light + _NO_PIN * (HOLES - dark - light)
        for _, (dark, light) in round.rows
    )
    return "\n".join([" · ".join(filter(None, head)), *grid, link])


def sent_peg(round: Round, row: int, hole: int, mark: MarkName) -> str:
    color = color_name(round.guesses[row - 1][hole - 1])
    return say(f"peg.{mark}", turn=row, hole=hole, color=color)


def explanation(secret: Code, guess: Code) -> str:
    """Returns sentences that say which pegs of the guess earned black, and which earned white.

    They also explain any color that is in both the guess and the secret, but not equally often.
    """
    earned = credit(secret, guess)
    parts = []
    for shade in ("dark", "light"):
        if holes := [hole for hole, peg in enumerate(earned, 1) if peg == shade]:
            parts.append(say(f"credit.{shade}", count=len(holes), holes=listing(holes)))
    for color in dict.fromkeys(guess):
        played, hidden, name = guess.count(color), secret.count(color), pictures.pegs(color)
        if played > hidden > 0:
            parts.append(say("credit.surplus", count=hidden, color=name))
        elif hidden > played:
            parts.append(say("credit.shortfall", count=played, color=name))
    return " ".join(parts) or say("credit.nothing")
