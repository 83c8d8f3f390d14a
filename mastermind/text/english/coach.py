"""The texts of the coach: the review, practice and drills."""

CATALOG: dict[str, str | tuple[str, str]] = {
    "kind.practice.title": "{level} practice",
    "kind.practice.again": "Try again",
    # Note: A noun. About 9 letters.
    "kind.practice.caption": "Practice",
    "kind.practice.note": "Practice changes no record or score.",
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
    "kind.practice.instruction": (
        "Try this turn again. The secret may be new, but it fits these rows."
    ),
    "verdict.skill": "Skill {skill} of 100.",
    # Note: The skill of the guess that the player made the first time.
    "verdict.before": "In your round: {skill}.",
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
}
