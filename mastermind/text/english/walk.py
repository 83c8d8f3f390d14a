"""The texts of the step-by-step view, the hints and the printed sheet."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: A title. About 18 letters.
    "walk.title": "How to get there",
    "walk.partial": "What you could have known",
    "walk.offer": "The reasoning, step by step",
    "walk.settled": "After row {row}, only one code fit.",
    "walk.step": "Step {number} of {total}",
    "walk.next": "Next step",
    "walk.previous": "Previous step",
    "walk.done": "Done",
    "walk.left": ("That is all: {count} code still fits.", "That is all: {count} codes still fit."),
    "walk.named": ("{count} code still fits: {codes}.", "{count} codes still fit: {codes}."),
    "walk.one": "That settles the secret.",
    "walk.nothing": "These rows settle no color and no hole yet.",
    # Note: A noun: a small button, and a title.
    "hint": "Hint",
    "hint.show": ("Show the step", "Show the steps"),
    # Note: A button: put the step's conclusion into the player's notes.
    "hint.mark": "Mark it in my notes",
    "hint.marked": "Marked in your notes.",
    # Note: A button: undo the wrong note.
    "hint.take_back": "Take it back",
    "hint.taken_back": "That note is gone.",
    "hint.wrong_cross": "A note is wrong: no row rules out {pegs} for hole {hole}.",
    "hint.wrong_ring": "A mark is wrong: no row shows that {pegs} is in the secret.",
    # Note: CHECK is the button check.
    "hint.settled": "Your notes leave one color for each hole. Enter those four, and press CHECK.",
    "hint.no_pegs": "Row {row} earned nothing. What does that say about its colors?",
    "hint.all_four": "Count the feedback of row {row}. Which colors does the secret have?",
    "hint.only_whites": "Row {row} got no black. What does that say about each hole?",
    "hint.only_earners": "Which pegs of row {row} can still earn its feedback?",
    "hint.accounted_for": "You know which pegs earned row {row} its feedback. What of the others?",
    "hint.accounted_for.black": "You know which pegs earned row {row} its black. And the others?",
    "hint.last_color": "Look for a hole with one color left.",
    "hint.last_hole": "The secret has {pegs}. Which holes are left for it?",
    "hint.used_up": "How often can {pegs} be in the secret, and where is it already?",
    "hint.four_known": "Count the pegs that you know the secret has.",
    "hint.repeated_color": "Row {row} repeats a color. How often can the secret have it?",
    "hint.ways.colors": "Which pegs of row {row} can be in the secret?",
    "hint.ways": "Which pegs of row {row} can have earned black?",
    "hint.ways.rows": (
        "Try each choice: does it still fit row {rows}?",
        "Try each choice: does it still fit rows {rows}?",
    ),
    "hint.ways.few": "Try what your notes still allow against each row.",
    "sheet.open": "Print a sheet",
    "sheet.print": "Print",
    "sheet.no_dialog": "If nothing opens, print from a tab of your browser.",
    "sheet.others": "Other riddles",
    "sheet.repeats": "Colors may repeat.",
    "sheet.answers": "Answers",
    # Note: {mark} is a few letters, the same on the riddles and on their answers.
    "sheet.mark": "Sheet {mark}",
}
