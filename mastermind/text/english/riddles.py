"""The texts of the riddles and the lessons."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: Always 6, 7 or 8.
    "kind.riddle.title": "Riddle with {colors} colors",
    # Note: About 9 letters.
    "kind.riddle.caption": "Riddle",
    "kind.riddle.again": "Next riddle",
    # Note: On a newcomer's menu. About 30 letters.
    "learn": "New here? Learn in two minutes",
    "learn.about": "Tiny puzzles that teach one idea each",
    "kind.lesson.title": "Lesson",
    "kind.lesson.caption": "Lesson",
    "kind.lesson.again": "Next lesson",
    "lesson.play": "Play an Easy round",
    "lesson.riddle": "Try a riddle",
    "lesson.numbered": "Lesson {number}",
    # Note: A small button beside 'Lessons': it opens the first one.
    "lesson.begin": "Start",
    # Note: Beside a lesson's title.
    "lesson.done": "Done",
    # Note: A small button, once all lessons are done.
    "lesson.from_the_start": "Start over",
    # Note: The lessons' titles. About 20 letters.
    "lesson.1.title": "Black and white",
    "lesson.2.title": "A row that got 0",
    "lesson.3.title": "Four white",
    "lesson.4.title": "Crossing out",
    "lesson.5.title": "Putting it together",
    "lesson.6.title": "Four pegs in all",
    "lesson.7.title": "Which colors?",
    "lesson.8.title": "Which holes?",
    # Note: Each lesson's line fits three lines of 45 letters.
    "lesson.1": (
        "Black means right color, right hole. White means right color, wrong hole. Here they "
        "sit on the pegs that earned them. Enter the secret, then press CHECK."
    ),
    "lesson.2": (
        "A row that got 0 has none of the secret's colors. Which color is left? The secret can "
        "repeat a color."
    ),
    "lesson.3": (
        "Four white means that all the colors are right, but each is in the wrong hole. Where "
        "must they go?"
    ),
    "lesson.4": (
        "Tap the small pegs to cross out the colors of the row that got 0. Then ask which pegs "
        "are left to earn each black."
    ),
    "lesson.5": (
        "Start with the row that got 0, and cross out its colors. Then ask which peg earned "
        "each black."
    ),
    "lesson.6": (
        "Start with the row that got 0. Then count the colors that the secret must have. It has "
        "room for only four pegs."
    ),
    "lesson.7": (
        "Three pegs of row 2 are in the secret. Which three? Try each choice against row 3, "
        "which has only one peg in the secret."
    ),
    "lesson.8": (
        "Cross out the colors of row 1. Then orange or red earned the black in row 2. Pretend "
        "that it was one, then the other. Which fits row 3?"
    ),
    # Note: Each lesson.*.taught stands under the lesson's result, and fits three lines of 45
    # Note: letters.
    "lesson.1.taught": (
        "You learned what black and white mean. In a real round, you aren't told which peg "
        "earned them."
    ),
    "lesson.2.taught": (
        "You learned that a row with no feedback pegs rules out all its colors, and that colors "
        "can repeat."
    ),
    "lesson.3.taught": (
        "You learned that a white peg keeps a color in the secret, but rules out the hole that "
        "you tried."
    ),
    "lesson.4.taught": (
        "You learned to cross out colors first. Then it is easier to see which pegs earned the "
        "black."
    ),
    "lesson.5.taught": "You learned to use what one row tells you to make sense of the next.",
    "lesson.6.taught": (
        "You learned that once you know four pegs of the secret, it has no room for any other."
    ),
    "lesson.7.taught": (
        "You learned to test each choice of colors against the other rows, until only one "
        "choice fits."
    ),
    "lesson.8.taught": (
        "You learned to suppose that a peg is in the right hole, and to test that against the "
        "other rows."
    ),
    # Note: Fits two lines of 45 letters.
    "kind.riddle.instruction": "Work out the secret code from these guesses and their feedback.",
    # Note: A wrong answer. The entry 'clash' follows.
    "riddle.wrong": "Your answer is not the secret.",
    "riddle.notes": "Notes",
    "riddle.notes.help": "The small pegs are your notes. Tap one to rule it out.",
    # Note: A small button.
    "riddle.clear": "Clear notes",
    "riddle.cleared": "Your notes are cleared.",
    "riddle.notes_back": "Your notes are back.",
    # Note: A narrow button. Always 6, 7 or 8.
    "riddle.colors": ("{count} color", "{count} colors"),
    "riddle.notes.hole": "Notes for hole {hole}",
    # Note: Fits two lines of 45 letters.
    "riddle.pencil": (
        "Tap a color to cross it out, and again to mark it as certain. Tap a played peg to rule "
        "it out there."
    ),
    # Note: {pegs} is the entry claim.place.
    "riddle.crossed": "Crossed out: {pegs}.",
    "riddle.restored": "Possible again: {pegs}.",
    "riddle.unaided": "It took one try and no hint.",
    "riddle.hints": ("One hint was used.", "{count} hints were used."),
    "riddle.tries": ("It took one try.", "It took {count} tries."),
    "riddle.grade": "Difficulty {grade} of {last}",
    "riddle.solved": "Solved: {solved}",
    # Note: Exercises with exactly one answer. Not the word for the daily puzzle.
    "riddles": "Riddles",
    # Note: Under 'Riddles' on a small card. About 20 letters.
    "riddles.short": "Short logic puzzles",
    "riddles.about": "Work out the secret code from these guesses and their feedback.",
    "riddles.today": "Today's riddle",
    # Note: Buttons that open today's riddle, before and after it has ended.
    "riddles.solve": "Play this riddle",
    "riddles.choose": "Choose a difficulty",
    "riddles.see": "See it again",
    "riddles.more": "More riddles",
    # Note: Above three buttons: '6 colors', '7 colors' and '8 colors'.
    "riddles.start": "Start a riddle with",
    # Note: Keep it short.
    "riddles.new_today": "New riddle today",
    "riddles.lessons": "Lessons",
    "difficulty": "Difficulty",
    "difficulty.1": "You can work these out by looking at one row at a time.",
    "difficulty.2": "At one point you will have to test a few possibilities.",
    "difficulty.3": "You will have to test possibilities against the other rows.",
    "difficulty.4": "You will have to test possibilities more than once.",
    "difficulty.5": "There are many possibilities to test, and some take several steps.",
    "ladder.to_go": (
        "Solve your next riddle at the first try, with no hint, to move up to difficulty {grade}.",
        "Solve your next {count} riddles at the first try, with no hint, to move up to "
        "difficulty {grade}.",
    ),
    "ladder.lowers": (
        "You move down after two failed riddles, one after the other. A riddle fails if you "
        "give up or give three wrong answers."
    ),
    "ladder.up": "That is three in a row, so you move up to difficulty {grade}.",
    "ladder.down": "The next riddle will be easier, at difficulty {grade}.",
    # Note: In a shared message, above the link.
    "riddle.invitation": "Can you solve it?",
}
