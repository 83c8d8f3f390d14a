"""The texts of the riddles and the lessons."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: Always 6, 7 or 8.
    "kind.riddle.title": "Riddle with {colors} colors",
    # Note: About 9 letters.
    "kind.riddle.caption": "Riddle",
    "kind.riddle.again": "Next riddle",
    # Note: On a newcomer's menu. About 30 letters.
    "learn": "New here? Learn in two minutes",
    "learn.about": "Tiny puzzles, one idea each",
    "kind.lesson.title": "Lesson",
    "kind.lesson.caption": "Lesson",
    "kind.lesson.again": "Next lesson",
    "lesson.play": "Play an Easy round",
    "lesson.riddle": "Try a riddle",
    "lesson.numbered": "Lesson {number}",
    # Note: A small button. {title} is a lesson's.
    "lesson.next": "Next: {title}",
    # Note: A small button, once all lessons are done.
    "lesson.from_the_start": "Start over",
    # Note: The lessons' titles. About 20 letters.
    "lesson.1.title": "Black and white",
    "lesson.2.title": "Nothing earned",
    "lesson.3.title": "Four white",
    "lesson.4.title": "Crossing out",
    "lesson.5.title": "All together",
    "lesson.6.title": "Four pegs in all",
    "lesson.7.title": "Which colors?",
    "lesson.8.title": "Which holes?",
    # Note: Each lesson's line fits three lines of 45 letters.
    "lesson.1": (
        "Black: right color, right hole. White: right color, wrong hole. Just this once, each "
        "sits on the peg that earned it. Tap the secret's colors, then CHECK."
    ),
    "lesson.2": (
        "A row that got 0 has none of the secret's colors. What is left? Colors can repeat."
    ),
    "lesson.3": (
        "Four white: all the colors are right, and none is in its hole. Where must they go?"
    ),
    "lesson.4": (
        "Tap the small pegs to cross out the colors of the row with 0. Which pegs are left to "
        "earn the black?"
    ),
    "lesson.5": "Now all of it together. Start with the 0, then ask which peg earned each black.",
    "lesson.6": (
        "Start with the 0, and count the colors that must be in. Four different ones leave no "
        "room for a repeat."
    ),
    "lesson.7": (
        "Three pegs of row 2 are in the secret. Which three? Try each choice: row 3 may share "
        "only one peg with it."
    ),
    "lesson.8": (
        "Start with the 0. Then only one color of row 2 is in the secret, in its hole. Try each: "
        "can row 3 still earn three?"
    ),
    # Note: Fits two lines of 45 letters.
    "kind.riddle.instruction": "Exactly one code fits all these rows. Find it.",
    # Note: A wrong answer. The entry 'clash' follows.
    "riddle.wrong": "Not that one.",
    "riddle.notes": "Notes",
    "riddle.notes.help": "Tap a small peg to cross it out.",
    # Note: A small button.
    "riddle.clear": "Clear notes",
    "riddle.cleared": "Your notes are cleared.",
    # Note: A narrow button. Always 6, 7 or 8.
    "riddle.colors": ("{count} color", "{count} colors"),
    "riddle.notes.hole": "Notes for hole {hole}",
    # Note: Fits two lines of 45 letters.
    "riddle.pencil": "Tap a color: once to cross it out, twice to ring it. Or tap a given peg.",
    # Note: {pegs} is the entry claim.place.
    "riddle.crossed": "Crossed out: {pegs}.",
    "riddle.restored": "Possible again: {pegs}.",
    "riddle.unaided": "Unaided: on the first try, with no hint.",
    "riddle.hints": ("With one hint.", "With {count} hints."),
    "riddle.first": "On the first try.",
    # Note: {number} is 2 or more.
    "riddle.later": "On try {number}.",
    "riddle.grade": "Difficulty {grade} of {last}",
    "riddle.solved": "Solved: {solved}",
    # Note: Exercises with exactly one answer. Not the word for the daily puzzle.
    "riddles": "Riddles",
    # Note: Under 'Riddles' on a small card. About 16 letters.
    "riddles.short": "One code fits",
    "riddles.about": "A few rows, and exactly one code that fits them.",
    "riddles.today": "Today's riddle",
    # Note: Buttons that open today's riddle, before and after it has ended.
    "riddles.solve": "Solve it",
    "riddles.see": "See it again",
    "riddles.more": "More riddles",
    # Note: After riddle.solved: how many of them on the first try, with no hint.
    "riddles.unaided": "Unaided: {unaided}",
    # Note: Of the day's riddle. Keep it short.
    "riddles.waiting": "Today's is waiting",
    "riddles.lessons": "Lessons",
    "difficulty": "Difficulty",
    "difficulty.1": "Plain steps, one row at a time.",
    "difficulty.2": "Once, you must try a few ways.",
    "difficulty.3": "Try each way, and hold it against the other rows.",
    "difficulty.4": "You must try each way more than once.",
    "difficulty.5": "Many ways to try, and some must be followed up.",
    # Note: Unaided is on the first try, with no hint.
    "ladder.to_go": (
        "One more unaided, and you go up to {grade}.",
        "{count} more unaided, and you go up to {grade}.",
    ),
    "ladder.up": "Three in a row: up to difficulty {grade}.",
    "ladder.down": "The next one is easier: difficulty {grade}.",
    # Note: In a shared message, above the link.
    "riddle.invitation": "Can you solve it?",
}
