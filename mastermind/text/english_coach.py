"""The English catalog of the coach, practice and riddles."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: Counts of feedback pegs. It stands in review.part.
    # Note: Word it so that it is right for any numbers.
    "feedback": "{dark} black and {light} white",
    # Note: 'It' is the player's guess. {would} and {did} are pictures of feedback.
    "clash": "If it were the secret, row {row} would have earned {would}. That row earned {did}.",
    # The review
    "review.codes": ("The one possible code", "The {count} possible codes"),
    # Note: A bar: how many codes would give this feedback.
    "review.part": ("{feedback}: {count} code.", "{feedback}: {count} codes."),
    "review.best": "Best guess",
    "review.coachs": "Coach's guess",
    "review.equal": "Just as good",
    "review.only_code": "The only code left",
    "review.fitting": "Also good, and could be the secret",
    # Note: An estimated skill. Leave as it is.
    "review.estimate": "≈{skill}",
    "review.round": "Over the whole round: skill {skill} and luck {luck}, out of 100.",
    "review.coach_needs": (
        "Without knowing the secret, the coach needs {count} guess.",
        "Without knowing the secret, the coach needs {count} guesses.",
    ),
    # A guess that is not faulted
    "remark.won": "This guess won. Its chance was 1 in {total}.",
    "remark.won.certain": "This guess won. It was the only code left, and you found it.",
    "remark.last": "It was your last guess, and you chose a code that could still win.",
    "remark.best": "You could not have picked better.",
    "remark.equal": "A strong guess, as good as the coach's.",
    "remark.sound": "A sound guess. On average, the coach's guess wins a little sooner.",
    "remark.probe": "A good test. It could not win, but it tells the possible codes apart well.",
    # A guess that is
    "remark.repeat": "This repeats guess {row}, so it told you nothing new.",
    "remark.opening": "An opening with so few colors usually tells you little.",
    "remark.covering": (
        "Trying only new colors is an easy plan, but it makes no use of what guess 1 told you."
    ),
    # Note: The entry 'clash' follows.
    "remark.ruled_out": "This guess did not fit your earlier rows.",
    "remark.useless": (
        "After your earlier rows, this guess could get no other feedback. It told you nothing new."
    ),
    "remark.split": "On average, another guess would have led to the secret sooner.",
    # Note: After a sentence that says why this was ruled out.
    "remark.dead": "You still played {about}.",
    # Note: After a sentence that says why this was certain.
    "remark.ignored": "So the secret has {about}, but your guess does not.",
    # Note: {holes} is 3 or 4.
    "remark.crowding": (
        "You spent {holes} holes on {color}, and left one color untested.",
        "You spent {holes} holes on {color}, and left {count} colors untested.",
    ),
    # Note: A reason.* entry follows.
    "remark.minor": "The coach had a better guess.",
    # Note: After remark.won.
    "remark.gamble": "It was a gamble: on average, the coach's guess gets to the secret sooner.",
    # Why the coach's guess is better
    "reason.certain": "Only this code still fit. Playing it would have won.",
    "reason.last": "On the last guess, only a code that fits every row can win.",
    "reason.probe": "It can't be the secret, but it is a better test.",
    "reason.largest": (
        "After it, at most {count} code would still fit. After yours, up to {yours}.",
        "After it, at most {count} codes would still fit. After yours, up to {yours}.",
    ),
    "reason.groups": (
        "It can get more kinds of feedback than yours, which helps to tell the codes apart."
    ),
    "reason.could_win": "It fits every row, so it could have won at once.",
    "reason.later": "The codes that it leaves are easier to tell apart afterwards.",
    "reason.despite": "At worst it leaves more codes than yours, but it does better on average.",
    "reason.dead": (
        "Your rows had ruled out {colors}. Such a peg earns nothing, so the feedback is all about "
        "the other pegs."
    ),
    # The coach's line on the result
    "praise.deduced": "Only one code was left, and you found it.",
    "praise.flawless": "Every one of your guesses was sound.",
    "praise.narrowed": (
        "Guess {turn} cut {count} possible code down to {left}.",
        "Guess {turn} cut {count} possible codes down to {left}.",
    ),
    "praise.lucky": "Your winning guess had a chance of 1 in {total}.",
    # One lesson from the round
    "takeaway.nothing": "You sent no guess, so there is nothing to judge.",
    "takeaway.sound": "Well played: the coach finds no fault.",
    "takeaway.gave_up": (
        "Your guesses were sound, and only {count} code was left when you gave up.",
        "Your guesses were sound, and {count} codes were left when you gave up.",
    ),
    "takeaway.unlucky": "Your guesses were sound; the feedback just wasn't kind.",
    "takeaway.repeat": "Guess {turn} repeated an earlier one. Ask something new with every row.",
    "takeaway.opening": "Open with three or four different colors, to learn more from guess 1.",
    "takeaway.covering": (
        "Guess {turn} tried only new colors. Keeping one from guess 1 is often quicker."
    ),
    "takeaway.ruled_out": (
        "Guess {turn} could not win. A code that fit your earlier rows would have been better."
    ),
    "takeaway.split": (
        "Guess {turn} had the most room to improve. Pick a guess that rules out many codes, "
        "whatever the feedback."
    ),
    # One thing to work on
    "stats.mistake": "One thing to work on",
    "mistake.none": "The coach finds no habit to break in your latest rounds.",
    "mistake.repeat": "You repeated a guess. Ask something new with every row.",
    "mistake.opening": "You opened with too few colors. Try three or four.",
    "mistake.dead_color": "You played a color that was already out.",
    "mistake.dead_place": "You put a color in a hole where it could not be.",
    "mistake.ignored": "You left out what your rows had already shown.",
    "mistake.crowding": "You crowded a row with one color while others were untested.",
    "mistake.covering": "Your second guess made no use of the first. Keep one of its colors.",
    "mistake.ruled_out": "You guessed a code that did not fit your rows. Check it against each.",
    "mistake.count": ("In your last round.", "In {rounds} of your last {count} rounds."),
    "drill.begin": ("Practice that turn", "Practice {count} of those turns"),
    # Note: A button: the next turn of a drill.
    "drill.next": "Next position",
    # Note: A small button: go on with the round after the coach's verdict.
    "drill.play_on": "Play it out",
    # Note: After 'Practice'. Keep it short.
    "drill.position": "{number} of {total}",
    # Note: Word it so that it is right for any numbers.
    "drill.summary": (
        "That was the drill: better in {better} of {total}. Your skill was {now}, against "
        "{before} in your rounds."
    ),
    # Note: The drill.aim.* entries stand above the board. Each fits two lines of 45 letters.
    "drill.aim.repeat": "Ask something new with this row.",
    "drill.aim.opening": "Open with three or four colors.",
    "drill.aim.dead_color": "Leave out the colors that can't be there.",
    "drill.aim.dead_place": "Keep each color out of the holes where it can't be.",
    "drill.aim.ignored": "Keep what your rows have already shown.",
    "drill.aim.crowding": "Test the colors that you know nothing about.",
    "drill.aim.covering": "Use what the first row told you.",
    "drill.aim.ruled_out": "Find a code that fits every row.",
    # The walk through the steps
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
    # Lessons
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
    # Hints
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
    # Practice and riddles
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
    "kind.practice.instruction": (
        "Try this turn again. The secret may be new, but it fits these rows."
    ),
    "verdict.skill": "Skill {skill} of 100.",
    # Note: The skill of the guess that the player made the first time.
    "verdict.before": "In your round: {skill}.",
    "riddle.grade": "Difficulty {grade} of {last}",
    "riddle.solved": "Solved: {solved}",
    # The page
    # Note: The coach's analysis of a round; a button. About 8 letters.
    "review": "Review",
    "review.coming": "The coach is looking at your round…",
    "review.previous": "Previous guess",
    "review.next": "Next guess",
    "review.came": "The feedback you got",
    "review.head": "Guess {turn}",
    "review.left": "Codes that still fit",
    # Note: Before the guess, and after it. Turn the arrow for a script from right to left.
    "review.narrowed": "{before} → {left}",
    # Note: Of a guess. One word each.
    "review.good": "Good",
    "review.costly": "Costly",
    "review.picture": (
        "{count} code was possible. Each bar is one feedback: the shorter, the fewer it leaves.",
        "{count} codes were possible. Each bar is one feedback: the shorter, the fewer it leaves.",
    ),
    # Note: Beside bars; {most} is the tallest. Keep both short.
    "review.bars.player": "Yours: up to {most}",
    "review.bars.coach": "Coach: up to {most}",
    "review.better": "Find a better guess",
    "review.show_best": "Show the coach's guess",
    "review.scores": "The numbers",
    "review.luck": (
        "Your feedback left one code: luck {luck} of 100.",
        "Your feedback left {count} codes: luck {luck} of 100.",
    ),
    "review.means": "The coach's skill is 100. Average luck is 50.",
    "review.more": "Show more",
    "review.retry": "Play this turn again",
    "review.coach": "How the coach plays it",
    # Note: A small button.
    "practice.retry": "Try again",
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
    "link.none": "No code fits the rows of this link, so it is damaged. Ask for it again.",
    "link.several": (
        "{count} code fits the rows of this link, so it may be cut short. Ask for it again.",
        "{count} codes fit the rows of this link, so it may be cut short. Ask for it again.",
    ),
    "sheet.open": "Print a sheet",
    "sheet.print": "Print",
    "sheet.no_dialog": "If nothing opens, print from a tab of your browser.",
    "sheet.others": "Other riddles",
    "sheet.repeats": "Colors may repeat.",
    "sheet.answers": "Answers",
    # Note: {mark} is a few letters, the same on the riddles and on their answers.
    "sheet.mark": "Sheet {mark}",
    "stats.skill_means": "The coach gets 100.",
}
