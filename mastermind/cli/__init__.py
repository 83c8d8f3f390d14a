"""The `mastermind` command: parses the arguments and runs the chosen subcommand."""

import argparse
import secrets
import sys
from collections.abc import Sequence
from typing import NoReturn

from mastermind import __version__
from mastermind.cli.play import play
from mastermind.cli.reports import (
    evaluate,
    print_explanation,
    print_riddle,
    print_solution,
)
from mastermind.cli.review import read_round, review
from mastermind.cli.rows import read_rows
from mastermind.cli.streams import discard, prepare, tell
from mastermind.coach.riddles import GRADES
from mastermind.coach.strategies import NAMES
from mastermind.game.rules import DIFFICULTIES, Level
from mastermind.text import say

_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        tell(f"{self.prog}: {' '.join(message.split())}\n")
        self.exit(2)

    def _print_message(self, message: str, file: object = None) -> None:
        # argparse prints the help and the version through this method. Its own method ignores a
        # failed write, which `main` needs to report.
        print(message, end="")


def main(argv: Sequence[str] | None = None) -> int:
    prepare()
    if sys.stdout is None:
        tell(f"mastermind: {say('cli.closed')}\n")
        return 1
    try:
        try:
            _run(argv)
        finally:  # Flush after --help too, which exits by raising SystemExit.
            sys.stdout.flush()
    except KeyboardInterrupt:
        tell("\n")
        return _INTERRUPTED
    except OSError as error:
        discard(sys.stdout)
        # A broken pipe needs no message: a program such as `head` has simply stopped reading.
        if not isinstance(error, BrokenPipeError):
            tell(f"mastermind: {error.strerror or error}\n")
        return 1
    return 0


def _run(argv: Sequence[str] | None) -> None:
    parser = _parser()
    arguments = parser.parse_args(argv)
    level = Level(arguments.level)
    match arguments.command:
        case "play":
            play(level)
        case "review":
            try:
                round = read_round(level, arguments.secret, arguments.guesses)
            except ValueError as error:
                parser.error(str(error))
            review(round, arguments.json)
        case "solve":
            try:
                print_solution(level, read_rows(level, arguments.rows), arguments.json)
            except ValueError as error:
                parser.error(str(error))
        case "explain":
            try:
                print_explanation(level, read_rows(level, arguments.rows), arguments.json)
            except ValueError as error:
                parser.error(str(error))
        case "riddle":
            seed = secrets.randbelow(10**6) if arguments.seed is None else arguments.seed
            print_riddle(level, seed, arguments.grade, arguments.difficulty, arguments.json)
        case "evaluate":
            evaluate(level, arguments.strategy, arguments.json)


def _parser() -> _Parser:
    parser = _Parser(prog="mastermind", description=say("cli.about"))
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    levels = [level.value for level in Level]
    for name in ("play", "review", "solve", "explain", "riddle", "evaluate"):
        about = say(f"cli.about.{name}")
        command = commands.add_parser(name, help=about, description=about)
        command.add_argument(
            "--level", type=str.lower, choices=levels, default="easy", help=say("cli.about.level")
        )
        if name != "play":
            command.add_argument("--json", action="store_true", help=say("cli.about.json"))
        if name == "review":
            code = say("cli.about.code")
            command.add_argument("--secret", required=True, metavar="CODE", help=code)
            command.add_argument("guesses", nargs="+", metavar="GUESS", help=code)
        if name in ("solve", "explain"):
            command.add_argument("rows", nargs="*", metavar="ROW", help=say("cli.about.row"))
        if name == "riddle":
            command.add_argument("--seed", type=int, help=say("cli.about.seed"))
            grade = say("cli.about.grade")
            command.add_argument("--grade", type=int, choices=GRADES, default=3, help=grade)
            about = say("cli.about.difficulty")
            command.add_argument("--difficulty", type=int, choices=DIFFICULTIES, help=about)
        if name == "evaluate":
            command.add_argument("--strategy", type=str.lower, choices=NAMES, default="coach")
    return parser
