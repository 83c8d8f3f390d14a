"""The texts of "Crack my code" and the solver."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: A way to play, in which the computer guesses the player's code. About 16 letters.
    "crack": "Crack my code",
    "crack.intro": (
        "Think of a code of four pegs, and keep it to yourself. Colors may repeat. The coach, a "
        "computer player, will guess it, and you answer each guess with black and white pegs."
    ),
    "crack.colors": "How many colors will you choose from?",
    # Note: Beside the player's own code. Two short words at most.
    "crack.yours": "Your code",
    # Note: Fits two lines of 45 letters.
    "crack.compare": (
        "Compare this guess with your code. How many black does it earn, and how many white?"
    ),
    "crack.change": "Compare row {row} with your code again, and give its answer.",
    "crack.conflict": "One of those answers must be wrong. Tap a row to change its answer.",
    # Note: The main button. About 34 letters.
    "crack.seek": "Enter my code to find the mistake",
    "crack.enter": "Put the code that you thought of into the empty row, and press CHECK.",
    # Note: {right} and {given} are pictures of feedback.
    "crack.mistake": "Row {row} earns {right} against your code, but you answered {given}.",
    "crack.correct": "Correct that answer",
    "crack.retype": "That is not my code",
    "crack.cracked": (
        "The coach cracked your code in one guess.",
        "The coach cracked your code in {count} guesses.",
    ),
    "crack.again": "Think of another code",
    # Note: A tool that helps with a board game or a printed puzzle. About 16 letters.
    "solver": "Solver",
    "solver.intro": (
        "Enter each guess from your board game or puzzle, with the feedback that it got. The "
        "solver tells you how many codes still fit, and gives more help only if you ask."
    ),
    "solver.colors": "How many colors does your game have?",
    "solver.first": "Enter your first guess below.",
    "solver.fit": ("Only one code fits these rows.", "{count} codes fit these rows."),
    # Note: These three share a line on a small phone. About 16 letters each.
    "solver.best": "Suggest a guess",
    "solver.codes": "Show the codes",
    "solver.code": "Show the code",
    # Note: A button. About 20 letters.
    "solver.play": "Play it as a riddle",
    # Note: In place of CHECK. At most 10 letters.
    "solver.add": "Add row",
    # Note: In place of CHECK. At most 10 letters.
    "solver.save": "Save row",
    "solver.feedback": (
        "What feedback did this guess get? Choose how many black, and how many white."
    ),
    "solver.change": "Choose the right feedback for row {row}.",
    # Note: A small button, for a row.
    "solver.retype": "Change its pegs",
    "solver.retyping": (
        "Tap a wrong peg in row {row}, and choose its color. The row keeps its feedback."
    ),
    # Note: After solver.best has filled the row. Fits two lines of 45 letters.
    "solver.probe": "This can't be the code, but its feedback will tell you the most.",
    # Note: A small button, for a row.
    "solver.remove": "Remove it",
    # Note: A small button.
    "solver.remove_last": "Remove last row",
    "solver.conflict": "There must be a mistake in them. Tap a row to correct it.",
    # Note: Always 7 or 8.
    "solver.more_colors": (
        "They would fit with one color. Otherwise, tap a row to correct it.",
        "They would fit in a game with {count} colors. Otherwise, tap a row to correct it.",
    ),
    # Note: Always 7 or 8.
    "solver.use_colors": ("Use one color", "Use {count} colors"),
    # Note: The own.* texts serve both.
    "own.begun": ("You have entered one row.", "You have entered {count} rows."),
    "own.closed": (
        "This tool could be used to solve the round that you are playing. Finish that round or "
        "give it up first."
    ),
    "own.continue": "Continue the round",
    "own.rows": "The rows so far",
    # Note: For screen readers.
    "own.asked": "Guess {turn}: {code}. It needs its feedback.",
    # Note: For screen readers. Word it so that it is right for any numbers.
    "own.chosen": "{dark} black, {light} white.",
    "own.dark": "How many black",
    "own.light": "How many white",
    # Note: The main button. About 30 letters.
    "own.answer": "Give this feedback",
    "own.choose": "This guess needs its feedback. Choose how many black and how many white.",
    "own.keys": "Type the number of black, then of white · Enter confirms",
    # Note: A small button, after own.again.
    "own.undo": "Bring my rows back",
    # Note: For screen readers: what a press on a row does.
    "own.change": "Changes this row",
    "own.cancel": "Cancel",
    # Note: A small button.
    "own.again": "Start again",
    "own.restored": "Your rows are back.",
    # Note: {rows} is a list of two or more numbers.
    "own.conflict": "No code fits rows {rows} together.",
    # Note: {rows} is one number.
    "own.conflict.one": "No code could give row {rows} that feedback.",
    # Note: Always 20.
    "own.full": (
        "The board is full, since it holds one row.",
        "The board is full, since it holds {count} rows. Remove a row to add another, or start "
        "again.",
    ),
}
