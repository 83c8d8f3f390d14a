"""The texts of the step-by-step view, the hints and the printed sheet."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: A title, and the buttons that lead to it. About 18 letters.
    "walk.title": "Step by step",
    "walk.settled": "After row {row}, the feedback left only one possible code.",
    "walk.step": "Step {number} of {total}",
    "walk.next": "Next step",
    # Note: A button, under a question with several ways to choose from.
    "walk.try": "Test them one by one",
    # Note: A button, to the next screen of the same step.
    "walk.on": "Next",
    # Note: A small button, to the last screen of the same step. About 18 letters.
    "walk.skip": "Skip to the result",
    "walk.previous": "Previous",
    "walk.done": "Done",
    # Note: Under the rows of a long round, of which only those that matter are shown.
    "walk.folded": ("One other row is hidden.", "{count} other rows are hidden."),
    "walk.left": (
        "The rows tell no more than this. One code is still possible.",
        "The rows tell no more than this about each hole. There are {count} possible codes left.",
    ),
    "walk.named": (
        "One code is still possible: {codes}.",
        "These {count} codes are still possible: {codes}.",
    ),
    "walk.one": "Now we know the whole secret.",
    "walk.nothing": "These rows do not yet prove anything about any one color or hole.",
    # Note: A noun: a small button, and a title.
    "hint": "Hint",
    # Note: A small button, which opens the hint's reasoning.
    "hint.show": "Show me how",
    # Note: A button: put the step's conclusion into the player's notes.
    "hint.mark": "Mark it in my notes",
    "hint.marked": "Marked in your notes.",
    # Note: A button: undo the wrong note.
    "hint.take_back": "Remove that note",
    "hint.taken_back": "That note is gone.",
    "hint.wrong_cross": "You crossed out {pegs} for hole {hole}, but the rows do not rule it out.",
    "hint.wrong_ring": "You marked {pegs} as in the secret, but the rows do not show that.",
    # Note: CHECK is the button check.
    "hint.settled": "Your notes leave one color for each hole. Enter those four, and press CHECK.",
    "hint.no_pegs": "Row {row} earned nothing. What does that say about its colors?",
    "hint.all_four": "Row {row} got four feedback pegs. What does that say about its colors?",
    "hint.only_whites": "Row {row} got no black. What does that say about each hole?",
    "hint.only_earners": "Which pegs of row {row} can still have earned its feedback?",
    "hint.accounted_for": (
        "You know which pegs of row {row} earned its feedback. What does that say about the rest?"
    ),
    "hint.accounted_for.black": (
        "You know which pegs of row {row} earned black. What does that say about the rest?"
    ),
    "hint.last_color": "Look in your notes for a hole with only one color left.",
    "hint.last_hole": "The secret has {pegs}. Which holes are left for it?",
    "hint.used_up": "How often can {pegs} be in the secret, and where have you found it already?",
    "hint.four_known": "How many of the secret's four pegs do you know already?",
    "hint.repeated_color": "Row {row} repeats a color. How often can the secret have that color?",
    "hint.ways.colors": "Which pegs of row {row} can be in the secret?",
    "hint.ways": "Which pegs of row {row} can have earned black?",
    "hint.ways.rows": "Try each choice, and see whether it fits row {rows}.",
    "hint.ways.rows.several": "Try each choice, and see whether it fits rows {rows}.",
    "hint.ways.few": "Try the codes that your notes still allow. Which of them fit every row?",
    "sheet.open": "Print a sheet",
    "sheet.print": "Print",
    "sheet.no_dialog": "If no print window opens, open this page in your browser and try there.",
    "sheet.others": "Other riddles",
    "sheet.repeats": "Colors may repeat.",
    # Note: Before a line on which a pupil writes their name.
    "sheet.name": "Name:",
    # Note: Above the room for a pupil's notes.
    "sheet.notes": "Notes",
    "sheet.answers": "Answers",
    # Note: A heading over the next two entries, which are buttons.
    "sheet.choice": "What the answer pages show",
    "sheet.key_only": "Codes only",
    "sheet.with_working": "Codes and steps",
    # Note: After "Suppose the secret has …", for a way that does not fail.
    "sheet.possible": "That is still possible.",
    # Note: {code} is the four digits of the riddle's secret.
    "sheet.secret": "Riddle {number} has the secret {code}",
    # Note: {mark} is a few letters, the same on the riddles and on their answers.
    "sheet.mark": "Sheet {mark}",
}
