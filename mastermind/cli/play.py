"""The `play` command, which plays one round in the terminal."""

import secrets

from mastermind.game.notation import format_code, parse_code, plain, spell_code
from mastermind.game.round import Round
from mastermind.game.rules import HOLES, Code, Feedback, Level, code_at
from mastermind.page.sentences import headline
from mastermind.text import color_name, say


def play(level: Level) -> None:
    round = Round(level, code_at(level, secrets.randbelow(level.code_count)))
    colors = ", ".join(f"{color} {color_name(color)}" for color in range(1, level.colors + 1))
    facts = {"level": level.title, "holes": HOLES, "guesses": level.guesses}
    print(say("cli.welcome", colors=colors, give_up=say("cli.give_up"), **facts))
    while round.status == "playing":
        try:
            typed = input(say("cli.prompt", turn=len(round.guesses) + 1, turns=level.guesses))
        except EOFError:
            print()
            return
        round = _move(round, typed)
    secret = say("cli.secret", code=format_code(round.secret), names=spell_code(round.secret))
    print(headline(round), secret, say("result.score", score=round.score))


def row_text(guess: Code, feedback: Feedback) -> str:
    return say("cli.row", code=format_code(guess), dark=feedback.dark, light=feedback.light)


def _move(round: Round, typed: str) -> Round:
    if plain(typed).lower().split() == say("cli.give_up").split():
        return round.give_up()
    try:
        round = round.play(parse_code(typed))
    except ValueError as error:
        print(error)
    else:
        print(row_text(*round.rows[-1]))
    return round
