"""The English catalog of the coach, practice and riddles."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: Counts of feedback pegs. It stands in clash and review.part.
    # Note: Word it so that it is right for any numbers.
    "feedback": "{dark} black and {light} white",
    # Note: 'It' is the player's guess. {would} and {did} are the entry 'feedback'.
    "clash": "If it were the secret, row {row} would have earned {would}. That row earned {did}.",
    # The review
    # Note: {left} is how many were still possible afterwards.
    "review.counts": (
        "Only {count} code was still possible.",
        "{count} codes were possible. After your guess: {left}.",
    ),
    "review.counts.won": (
        "Only {count} code was still possible.",
        "{count} codes were possible, and you picked the right one.",
    ),
    "review.counts.none": (
        "Only {count} code was still possible.",
        "{count} codes were possible. Your guess ruled out none.",
    ),
    "review.codes": ("The {count} possible code", "The {count} possible codes"),
    # Note: A bar: how many codes would give this feedback.
    "review.part": ("{feedback}: {count} code.", "{feedback}: {count} codes."),
    "review.best": "Best guess",
    "review.coachs": "Coach's guess",
    "review.only_code": "The only code left",
    "review.fitting": "Also good, and could be the secret",
    # Note: An estimated skill. Leave as it is.
    "review.estimate": "≈{skill}",
    "review.round": "Over the whole round: skill {skill} and luck {luck}, out of 100.",
    "review.coach_needs": (
        "Without knowing the secret, the coach needs {count} guess.",
        "Without knowing the secret, the coach needs {count} guesses.",
    ),
    "certain.hole": "Hole {hole} is {color}.",
    "certain.present": "Somewhere in the secret: {colors}.",
    "certain.absent": "Not in the secret: {colors}.",
    "certain.nothing": "No color or place was certain yet.",
    # A guess that is not faulted
    "remark.won": "This guess won. Its chance was 1 in {total}.",
    "remark.won.certain": "This guess won. It was the only code left, and you found it.",
    "remark.last": "It was your last guess, and you chose a code that could still win.",
    "remark.best": "You could not have picked better.",
    "remark.equal": "A strong guess, as good as the coach's.",
    "remark.sound": "A sound guess, nearly as good as the coach's.",
    "remark.probe": "A good test. It could not be the secret, but it tells the codes apart well.",
    # A guess that is
    "remark.repeat": "This repeats guess {row}, so it told you nothing new.",
    "remark.opening": "An opening with so few colors usually tells you little.",
    "remark.covering": (
        "Trying only new colors is an easy plan, but it makes no use of what guess 1 told you."
    ),
    "remark.ruled_out": "This could not win. Here, a code that fit every row was the better bet.",
    "remark.useless": "Your earlier rows had already settled its feedback, so it told you nothing.",
    "remark.split": "Another guess would have narrowed the possible codes down faster.",
    # Why the coach's guess is better
    "reason.certain": "Only this code still fit. Playing it would have won.",
    "reason.last": "On the last guess, only a code that fits every row can win.",
    "reason.probe": "It can't be the secret, but it is a better test.",
    "reason.largest": (
        "After it, at most {count} code would still fit. After yours, up to {yours}.",
        "After it, at most {count} codes would still fit. After yours, up to {yours}.",
    ),
    "reason.groups": "It sorts the possible codes into more groups than yours.",
    "reason.could_win": "It fits every row, so it could have won at once.",
    "reason.later": "The codes that it leaves are easier to tell apart afterwards.",
    # The coach's line on the result
    "praise.deduced": "Only one code was left, and you found it.",
    "praise.flawless": "Every one of your guesses was sound.",
    "praise.narrowed": (
        "Guess {turn} went from {count} code to {left}.",
        "Guess {turn} went from {count} codes to {left}.",
    ),
    "praise.lucky": "You hit a chance of 1 in {total}.",
    "praise.nothing": "See how the coach would crack it.",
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
        "Guess {turn} could not win. There, a code that fit all your rows was better."
    ),
    "takeaway.split": (
        "Guess {turn} had the most room to improve. Pick a guess that rules out many codes, "
        "whatever the feedback."
    ),
    # The commonest mistake
    "mistake.none": "The coach finds no mistake in your latest rounds.",
    "mistake.repeat": "Repeating an earlier guess",
    "mistake.opening": "Opening with too few colors",
    "mistake.covering": "Using only new colors in the second guess",
    "mistake.ruled_out": "Guessing a code that your feedback had ruled out",
    "mistake.split": "Guessing in a way that leaves too many codes",
    "mistake.count": (
        "It happened {count} time in your latest rounds.",
        "It happened {count} times in your latest rounds.",
    ),
    "mistake.too_few": "Play a few more to see whether it is getting rarer.",
    # Note: Counts in the two halves of the latest rounds.
    "mistake.rarer": "It is getting rarer: {earlier} in the older half, {later} in the newer.",
    "mistake.not_rarer": "It is no rarer yet: {earlier} in the older half, {later} in the newer.",
    "mistake.position": "{title}, guess {turn}",
    # Practice and riddles
    "kind.practice.instruction": (
        "Try this turn again. The secret may be different now, but it fits these rows."
    ),
    # Note: Fits two lines of 45 letters.
    "kind.riddle.instruction": "Exactly one code fits all these rows. Find it.",
    # Note: The guess just made. 'Before' is the original one. Three narrow columns.
    "verdict.now": "Now",
    "verdict.before": "Before",
    "verdict.coach": "Coach",
    # Note: A narrow column.
    "verdict.skill": "Skill {skill}/100",
    # Note: A wrong answer. The entry 'clash' follows.
    "riddle.wrong": "Not that one.",
    "riddle.grade": "Difficulty {grade} of {last}",
    "riddle.solved": "Solved: {solved}",
    # The page
    # Note: The coach's analysis of a round; a button. About 8 letters.
    "review": "Review",
    "review.coming": "The coach is looking at your round…",
    "review.turn": "Guess {turn}",
    "review.previous": "Previous guess",
    "review.next": "Next guess",
    # Note: How well a guess was chosen. A narrow column.
    "review.skill": "Skill",
    "review.luck": "Luck",
    "review.out_of": "{score}/100",
    "review.skill_means": "How good your guess was. The coach gets 100.",
    "review.skill_estimated": "About how good your guess was. The coach gets 100.",
    "review.luck_means": "How helpful your feedback was. 50 is average.",
    "review.picture": "Codes left after each feedback",
    "review.picture_means": "Each bar is a feedback you could get. Shorter is better.",
    "review.yours": "Your guess",
    "review.coachs_bars": "Coach's guess",
    "review.came": "The feedback you got",
    "review.certain": "Already certain",
    "review.more": "Show more",
    "review.retry": "Play this turn again",
    "review.coach": "How the coach plays it",
    # Note: A small button.
    "practice.retry": "Try again",
    # Note: Exercises with exactly one answer. Not the word for the daily puzzle.
    "riddles": "Riddles",
    # Note: Under 'Riddles' on a small card. About 16 letters.
    "riddles.short": "One code fits",
    "riddles.about": (
        "You get a few rows with their feedback. Exactly one code fits them all. "
        "They get harder as you solve more."
    ),
    "stats.mistake": "Your commonest mistake",
    # Note: A verb: play this position again.
    "stats.practice": "Practice",
    "stats.skill_means": "The coach gets 100.",
}
