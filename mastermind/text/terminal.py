"""The texts of the `mastermind` command and the Python API, which are never translated."""

CATALOG: dict[str, str | tuple[str, str]] = {
    "code.not_pegs": "A code is a tuple of color numbers, not {kind}.",
    "code.not_text": "A written code is text, not {kind}.",
    "code.length": (
        "A code has {holes} pegs, but this has only one.",
        "A code has {holes} pegs, but this has {count}.",
    ),
    "code.too_long": "This is longer than the limit of {limit} characters.",
    "solve.too_many": "There are more rows than the limit of {limit}.",
    "code.not_a_color": "{peg} is not a color. Use a color's digit or its name.",
    "level.unknown": "{value} is not a level. Use Level.EASY, Level.MEDIUM, Level.HARD or a name.",
    "riddle.no_difficulty": "A riddle's difficulty is a number from 1 to {last}.",
    "cli.about.difficulty": "by the reasoning that it takes, from 1; it replaces --grade",
    "riddle.no_grade": "A riddle's grade is a number from 1 to {last}.",
    "solve.bad_row": "row {turn}: {cause}",
    "solve.not_rows": "Rows are a list such as [((1, 1, 2, 2), (1, 0))], not {value}.",
    "solve.not_a_row": "A row is (guess, feedback), such as ((1, 1, 2, 2), (1, 0)), not {value}.",
    "solve.not_feedback": "Feedback is a pair of numbers, such as (1, 0), not {value}.",
    "solve.not_a_count": "A count in feedback is a whole number from 0 to {holes}, not {value}.",
    "solve.impossible": (
        "No code could give the feedback of row {rows}.",
        "No code fits rows {rows} together. Check their feedback.",
    ),
    "cli.about": "Play Mastermind, review or solve a round, set a riddle, or measure a strategy.",
    "cli.about.play": "play a round",
    "cli.about.review": "judge each guess of a round",
    "cli.about.evaluate": "count a strategy's guesses over all secrets",
    "cli.about.solve": "find the codes that fit some rows, and a good next guess",
    "cli.about.explain": "show step by step what follows from some rows",
    "cli.fit": ("One code fits.", "{count} codes fit."),
    "cli.about.riddle": "print rows that exactly one code fits",
    "cli.about.row": "a guess with its black and white counts, such as 1122=1,0 or 1122=1B2W",
    "cli.about.seed": "the same seed gives the same riddle; default: a random one",
    "cli.about.grade": "from 1, the easiest; default: 3",
    "cli.not_a_row": "Write a guess with its black and white counts, such as 1122=1,0.",
    "cli.zero": "Colors begin at 1, so 0 is none. If yours begin at 0, add 1 to each.",
    "cli.other_level": "{cause} Add --level {name}.",
    "cli.no_initial": "No color begins with the letter {letter}. The colors are {colors}.",
    "cli.two_initials": "The letter {letter} begins both {colors}. Use digits or names.",
    "cli.feedback.negative": "The feedback {text} has a negative count.",
    "cli.feedback.signs": "The feedback {text} has symbols for pegs. Use letters, such as 1B2W.",
    "cli.feedback.unknown": (
        "The feedback {text} is not one black and one white count. "
        "Write 1,2 or 1B2W or BWW or none, and quote a row that has spaces."
    ),
    "cli.left": ("One code fits: {codes}", "{count} codes fit: {codes}"),
    "cli.assumed": "This assumes {colors} colors (--level {level}).",
    "cli.next": "Guess {code} next.",
    "cli.riddle": "Exactly one code fits these rows. To see it, add: --seed {seed} --json",
    "cli.about.level": "default: easy",
    "cli.about.code": "such as 1122, '1 1 2 2', 1,1,2,2 or 'red red blue blue'",
    "cli.about.json": "print JSON",
    "cli.welcome": (
        "{level}: find {holes} pegs in {guesses} guesses. Colors may repeat.\n{colors}\n"
        "Type a guess as digits or names, or '{give_up}'."
    ),
    "cli.give_up": "give up",
    "cli.prompt": "Guess {turn}/{turns}: ",
    "cli.row": "{code}  {dark} black, {light} white",
    "cli.secret": "The secret was {code} ({names}).",
    "cli.bad_guess": "guess {turn}: {cause}",
    "cli.bad_secret": "the secret: {cause}",
    "cli.turn": "{turn}. {row}  left {left}  skill {skill}  luck {luck}",
    "cli.round": "Skill {skill} of 100 (the coach has 100), luck {luck} (the average is 50).",
    "cli.closed": "Standard output is closed.",
    "cli.progress": "{percent}% of {count} secrets",
    "cli.totals": (
        "{strategy} on {level}: {total} guesses over {count} secrets, "
        "{mean:.3f} on average, {worst} at worst."
    ),
}
