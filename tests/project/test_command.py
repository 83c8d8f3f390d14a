"""The `mastermind` command, as a user runs it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from mastermind import __version__
from tests.support import oracle

COMMAND = [sys.executable, "-m", "mastermind"]
# Windows cannot send Ctrl+C to one child alone, so the game raises the signal as it reads a guess.
INTERRUPTED = """
import io, runpy, signal, sys

class Keyboard(io.BytesIO):
    def read1(self, size):
        signal.raise_signal(signal.SIGINT)

# A test run in the background would hand down that Ctrl+C is ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.stdin = io.TextIOWrapper(Keyboard())
runpy.run_module("mastermind", run_name="__main__")
"""


def run(*arguments, typed=b""):
    done = subprocess.run([*COMMAND, *arguments], input=typed, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def playing():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*COMMAND, "play", "--level", "Hard"], text=True, **pipes)


def test_help_and_version():
    assert run("--version")[1] == f"mastermind {__version__}\n"
    assert all(name in run("--help")[1] for name in ("play", "review", "evaluate"))


def test_a_round_is_won_from_the_printed_feedback():
    rows = []
    with playing() as game:
        while not rows or rows[-1][1] < 4:
            print(" ".join(oracle.next_guess("hard", rows)), file=game.stdin, flush=True)
            found = next(
                filter(None, map(re.compile(r"(\d{4})  (.) black, (.)").search, game.stdout))
            )
            rows.append((found[1], int(found[2]), int(found[3])))
        assert f"You score {720 - 20 * len(rows)}." in game.stdout.read()
    assert game.returncode == 0


def test_a_bad_guess_names_its_fault_and_costs_nothing():
    status, output, errors = run("play", typed=b"112\n1177\nred rde red red\n\xff\n\n")
    assert (status, errors, "Guess 2" in output) == (0, "", False)
    assert all(cause in output for cause in ("this has 3", "no color 7", "'rde' is not a color"))


def test_giving_up_shows_the_secret():
    assert "You gave up. The secret was" in run("play", typed=b"Give Up\n")[1]


def test_ctrl_c_exits_without_a_traceback():
    done = subprocess.run([sys.executable, "-c", INTERRUPTED, "play"], capture_output=True)
    assert (done.returncode, done.stderr.strip()) == (130, b"")


def test_review_takes_codes_in_any_notation():
    codes = ["--secret", "Green ORANGE green blue", "1122", "1 3 4 4", "3,5,2,6"]
    turns = json.loads(run("review", "--json", *codes)[1])["turns"]
    assert [turn["left"] for turn in turns] == [256, 44, 7]
    assert turns[0].items() >= {"guess": "1122", "dark": 1, "light": 0, "best": "1123"}.items()
    assert "close to the best guess" in run("review", *codes)[1]


def test_solve_lists_the_codes_that_fit():
    solution = json.loads(run("solve", "--json", "1122=1,0", "1 3 4 4 = 0 1")[1])
    assert solution["codes"] == oracle.possible("easy", [("1122", 1, 0), ("1344", 0, 1)])
    assert solution["left"] == 44


def test_a_seed_gives_one_riddle_and_only_json_tells_its_secret():
    arguments = "riddle", "--level", "hard", "--seed", "7"
    riddle, printed = json.loads(run(*arguments, "--json")[1]), run(*arguments)[1]
    assert oracle.possible("hard", [row.values() for row in riddle["rows"]]) == [riddle["secret"]]
    assert riddle["rows"][0]["guess"] in printed
    assert riddle["secret"] not in printed


def test_solve_reads_the_rows_that_the_command_prints():
    rows = run("riddle", "--seed", "7")[1].splitlines()[:-1]
    secret = json.loads(run("riddle", "--seed", "7", "--json")[1])["secret"]
    assert json.loads(run("solve", "--json", *rows)[1])["codes"] == [secret]
    turns = re.findall(r"(?m)^\d\. .*", run("review", "--secret", "3632", "1122", "1344")[1])
    assert json.loads(run("solve", "--json", *turns)[1])["left"] == 44


@pytest.mark.parametrize(
    ("printed", "row"),
    [
        ("1133 => 0,0", ("1133", 0, 0)),
        ("1: 1234 -> 1,2", ("1234", 1, 2)),
        ("1:1234=1,0", ("1234", 1, 0)),
        ("2) 1 2 3 4 - 1,0", ("1234", 1, 0)),
        ("RGGY=1,0", ("1334", 1, 0)),
        ("RGGY 1,0", ("1334", 1, 0)),
        ("1. R G G Y -> 1,0", ("1334", 1, 0)),
    ],
)
def test_solve_reads_rows_as_puzzles_print_them(printed, row):
    assert json.loads(run("solve", "--json", printed)[1])["codes"] == oracle.possible("easy", [row])


def test_evaluate_prints_only_its_result_on_standard_output():
    status, output, _ = run("evaluate", "--level", "easy", "--strategy", "knuth", "--json")
    assert (status, json.loads(output)) == (0, {"total": 5801, "worst": 5})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("solve 1122=0,0 3456=1,1 1234=3,0", "No code fits rows 1 and 3 together"),
        ("solve 1122=1,0 1234=3,1", "feedback of row 2"),
        ("solve 1122", "row 1: Write a guess with"),
        ("solve 1122=1B 1234=1,-1", "row 2: The feedback '1,-1' has a negative count"),
        ("solve 1127=1,0", "row 1: Easy has no color 7"),
        ("solve 1278=1,0", "--level hard"),
        ("solve 0123=1,0", "Colors begin at 1"),
        ("solve ADEF=1,0", "letter A"),
        ("play --level expert", "expert"),
        ("evaluate --strategy luck", "luck"),
        ("review --secret 1238 1122", "the secret: Easy has no color 8"),
        ("review --secret 1234 1122 12", "guess 2: A code has 4 pegs"),
        ("review --secret 1234 1234 1122", "guess 2: No move can follow"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(arguments, cause):
    status, output, errors = run(*arguments.split())
    assert (status, output, len(errors.splitlines())) == (2, "", 1)
    assert cause in errors


def test_a_piped_byte_order_mark_is_ignored_in_any_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "1122  " in run("play", typed="\ufeff11\uff12\u0662\r\n".encode())[1]
    assert "You gave up" in run("play", typed="\ufeffgive\u00a0up\r\n".encode())[1]


@pytest.mark.parametrize(
    ("clean", "foreign"),
    [
        ("solve 1122=1,0", "solve \ufeff\u0967\u0967\uff12\uff12\uff1d\u200f\u0661\u060c\u0660"),
        ("review --secret 1122 1122", "review --secret \ufeff1122 \uff11\u30011\uff0c22"),
    ],
)
def test_arguments_can_be_typed_on_any_keyboard(clean, foreign):
    assert run(*foreign.split()) == (0, run(*clean.split())[1], "")


needs_a_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def redirected(line, stdout=subprocess.PIPE):
    done = subprocess.run(
        ["sh", "-c", f'exec "$@" {line}', "sh", *COMMAND],
        input="1122\n",
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        # As for a user, so that a write can fail as late as the exit.
        env=os.environ | {"PYTHONUNBUFFERED": ""},
    )
    return done.returncode, done.stdout, done.stderr


@needs_a_full_device
@pytest.mark.parametrize("command", ["--help", "play", "solve 1122=4,0"])
def test_output_that_is_closed_or_full_gets_no_traceback(command):
    assert redirected(f"{command} >&-") == (1, "", "mastermind: Standard output is closed.\n")
    assert redirected(f"{command} >/dev/full") == (1, "", "mastermind: No space left on device\n")
    assert redirected(f"{command} >/dev/full 2>&1")[0] == 1
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert redirected(command, pipe) == (1, None, "")


@needs_a_full_device
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_broken_standard_error_changes_nothing(redirection):
    assert redirected(f"solve nonsense {redirection}") == (2, "", "")
    status, output, _ = redirected(f"play {redirection}")
    assert (status, "1122  " in output) == (0, True)
