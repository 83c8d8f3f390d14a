"""The texts of the coach: the review, practice and drills.

A remark on a guess gives one reason and its consequence, in at most 35 words. A peg shows its
digit, so never put one directly beside a number or another peg.
"""

CATALOG: dict[str, str | tuple[str, str]] = {
    # The review's page
    # Note: The coach's analysis of a round; a button. About 8 letters.
    "review": "Review",
    "review.coming": "The coach is looking at your round…",
    "review.previous": "Previous guess",
    "review.next": "Next guess",
    "review.head": "Guess {turn}",
    # Note: The next four follow 'Guess 3' in a heading. Keep them short.
    "review.good": "A good guess",
    "review.weak": "A weak guess",
    "review.weak_but_lucky": "A weak guess, but lucky",
    "review.lucky_win": "A lucky win",
    # Note: A screen reader says it for the mark beside the two weakest guesses.
    "review.costly": "Costly mistake",
    "review.better": "Find a better guess",
    "review.retry": "Play this turn again",
    "review.show_best": "Show the coach's guess",
    # Note: The next five are labels beside a code that the coach suggests.
    "review.best": "Best guess",
    "review.coachs": "Coach's guess",
    "review.equal": "Just as good as yours",
    "review.only_code": "The only possible code",
    "review.fitting": "Also good, and could have won",
    "review.codes": (
        "The one code that was still possible",
        "The {count} codes that were still possible",
    ),
    "review.codes.about": "Before this guess, the secret could have been any code in this list.",
    "review.more": "Show more",
    "review.scores": "Skill and luck",
    "review.skill": "This guess scores {skill} out of 100 for skill. The coach's guess scores 100.",
    # Note: An estimated skill. Leave as it is.
    "review.estimate": "≈{skill}",
    "review.luck": (
        "Its feedback left one possible code, which scores {luck} out of 100 for luck. Average "
        "luck is 50.",
        "Its feedback left {count} possible codes, which scores {luck} out of 100 for luck. "
        "Average luck is 50.",
    ),
    "review.round": "Over the whole round, your skill was {skill} and your luck was {luck}.",
    "review.coach": "How the coach would play",
    "review.coach_needs": (
        "The coach sees only the feedback, as you did. It finds this secret in {count} guess.",
        "The coach sees only the feedback, as you did. It finds this secret in {count} guesses.",
    ),
    # The review's two bars. Each is divided into groups of codes, one group for each feedback.
    "bars.title.weak": "Why it was weak",
    "bars.title": "How far it narrowed the search",
    "bars.about": (
        "{count} code was still possible. A good guess leaves few of them, whatever feedback it "
        "gets. Each block is what one feedback would leave.",
        "{count} codes were still possible. A good guess leaves few of them, whatever feedback "
        "it gets. Each block is what one feedback would leave.",
    ),
    "bars.yours": (
        "Your guess could leave up to {count} code. You got the highlighted block, which left "
        "{left}.",
        "Your guess could leave up to {count} codes. You got the highlighted block, which left "
        "{left}.",
    ),
    "bars.yours.most": (
        "Your guess left {count} code.",
        "Your guess left {count} codes, which was its worst case.",
    ),
    "bars.yours.all": "Your guess ruled out none of those codes.",
    "bars.yours.won": (
        "Your guess won. A miss would have left {count} code.",
        "Your guess won. A miss could have left {count} codes.",
    ),
    # Note: In the next two, {most} is a number of codes.
    "bars.better": "A better guess would leave {most} at the most.",
    "bars.coachs": "The coach's guess would leave {most} at the most.",
    "bars.invitation": "Tap a block to see its feedback.",
    "bars.next": "Next block",
    # Note: The next three describe one group. {feedback} is a picture of feedback.
    "bars.group": (
        "{count} code would be left if the guess earned {feedback}.",
        "{count} codes would be left if the guess earned {feedback}.",
    ),
    "bars.group.came": (
        "{count} code was left, because your guess earned {feedback}.",
        "{count} codes were left, because your guess earned {feedback}.",
    ),
    "bars.group.win": "This code is the guess itself, which wins if it earns {feedback}.",
    # The remark on a good guess
    "remark.won": "This guess won. Its chance of being right was 1 in {total}.",
    "remark.won.certain": "This guess won. It was the only code that fit all your earlier rows.",
    "remark.gamble": (
        "This guess won, but its chance was only 1 in {total}. Another guess would have found the "
        "secret sooner on average."
    ),
    "remark.last": "This was your last guess, and you chose a code that could have won.",
    "remark.best": "With what you knew then, you could not have picked better.",
    "remark.equal": "The coach found no better guess than yours.",
    "remark.sound": "This was close to the best guess that you could have made.",
    "remark.probe": (
        "This guess could not win, but it was a good test: its feedback was likely to rule out "
        "many codes."
    ),
    # The remark on a weak guess. {color} is a picture of a peg.
    "remark.repeat": "This repeats guess {row}, so it told you nothing new.",
    "remark.opening": (
        "This first guess tests only one color, so it usually tells you little. Start with three "
        "or four different colors.",
        "This first guess tests only {count} colors, so it usually tells you little. Start with "
        "three or four different colors.",
    ),
    "remark.covering": (
        "Trying only new colors is an easy plan, but it makes no use of row 1. Keeping a color "
        "from that row finds the secret sooner on average."
    ),
    "remark.useless": (
        "You could have predicted this guess's feedback from your earlier rows, so it told you "
        "nothing new."
    ),
    "remark.useless.absent": (
        "Your earlier rows had already shown that {color} is not in the secret, so this guess told "
        "you nothing new."
    ),
    "remark.useless.rest": (
        "You had already tested every color except {color}, so the rest of the secret had to be "
        "{color}. This guess told you nothing new."
    ),
    "remark.useless.counted": (
        "You could have worked out from your earlier rows how many times {color} is in the secret, "
        "so this guess told you nothing new."
    ),
    # Note: In the next seven, {rows} is one row's number, or a list of two.
    "remark.dead_color.no_pegs": (
        "Row {row} got no black or white, so {color} is not in the secret. This guess still "
        "uses that color."
    ),
    "remark.dead_color.all_pegs": (
        "Row {row} got four feedback pegs, so the secret has only that row's colors. This guess "
        "still uses {color}."
    ),
    "remark.dead_place": (
        "Row {row} got no black, so {color} can't be in hole {hole}. This guess puts it there "
        "again."
    ),
    "remark.ignored.color": (
        "Row {row} showed that {color} is in the secret, but this guess has no {color}. "
        "Swapping one peg for a {color} would have helped you find out where it goes."
    ),
    "remark.ignored.hole": (
        "Row {row} showed that {color} belongs in hole {hole}. This guess has another color "
        "there, so it could not win."
    ),
    # Note: {untried} is a picture of a peg.
    "remark.crowding": (
        "Three pegs of this guess are {color}, so it tests too few colors. The same guess could "
        "also have tested {untried}, which you had not tried yet."
    ),
    # Note: {untried} is a picture of a peg.
    "remark.crowding.all": (
        "All four pegs of this guess are {color}, so it tests only one color. The same guess "
        "could also have tested {untried}, which you had not tried yet."
    ),
    # Note: In the remark.kept.* entries, {earned} and {kept} are remark.count.* entries.
    "remark.kept.pegs.none": (
        "Row {row} showed that exactly {earned} of its pegs is in the secret. This guess uses "
        "none of that row's colors, so it could not win.",
        "Row {row} showed that exactly {earned} of its pegs are in the secret. This guess uses "
        "none of that row's colors, so it could not win.",
    ),
    "remark.kept.pegs.fewer": (
        "Row {row} showed that exactly {earned} of its pegs is in the secret. This guess uses "
        "only {kept} of that row's pegs, so it could not win.",
        "Row {row} showed that exactly {earned} of its pegs are in the secret. This guess uses "
        "only {kept} of that row's pegs, so it could not win.",
    ),
    "remark.kept.pegs.more": (
        "Row {row} showed that exactly {earned} of its pegs is in the secret. This guess uses "
        "{kept} of that row's pegs. That is too many, so it could not win.",
        "Row {row} showed that exactly {earned} of its pegs are in the secret. This guess uses "
        "{kept} of that row's pegs. That is too many, so it could not win.",
    ),
    "remark.kept.holes.none": (
        "Row {row} got {earned} black, so {earned} of its pegs was in the right hole. You kept "
        "none of its pegs in place, so this guess could not win.",
        "Row {row} got {earned} blacks, so {earned} of its pegs were in the right holes. You "
        "kept none of its pegs in place, so this guess could not win.",
    ),
    "remark.kept.holes.fewer": (
        "Row {row} got {earned} black, so {earned} of its pegs was in the right hole. You kept "
        "only {kept} of its pegs in place, so this guess could not win.",
        "Row {row} got {earned} blacks, so {earned} of its pegs were in the right holes. You "
        "kept only {kept} of its pegs in place, so this guess could not win.",
    ),
    "remark.kept.holes.more": (
        "Row {row} got {earned} black, so {earned} of its pegs was in the right hole. You kept "
        "{kept} of its pegs in place, which is too many for this guess to win.",
        "Row {row} got {earned} blacks, so {earned} of its pegs were in the right holes. You "
        "kept {kept} of its pegs in place, which is too many for this guess to win.",
    ),
    "remark.ruled_out": "This guess does not fit your earlier rows, so it could not win.",
    "remark.one_color": (
        "A guess of only {color} shows how many pegs of that color the secret has, but not "
        "where. Mixing colors finds the secret sooner on average."
    ),
    "remark.split.lumps": (
        "Too many of the {count} possible code would give this guess the same feedback, so it was "
        "a poor way to tell them apart.",
        "Too many of the {count} possible codes would give this guess the same feedback, so it was "
        "a poor way to tell them apart.",
    ),
    "remark.split": (
        "With {count} code still possible, another guess would have found the secret sooner on "
        "average.",
        "With {count} codes still possible, another guess would have found the secret sooner on "
        "average.",
    ),
    "remark.count.1": "one",
    "remark.count.2": "two",
    "remark.count.3": "three",
    "remark.count.4": "four",
    # Why the coach's guess is better. 'It' is that guess, which stands directly above.
    "reason.certain": "It fits all your earlier rows, so it would have won.",
    "reason.last": "On the last guess, only a code that fits all your earlier rows can win.",
    "reason.opening": "It tests more colors at once.",
    "reason.could_win": "It fits all your earlier rows, so it could have won.",
    "reason.probe": "It can't be the secret, but its feedback would tell you more.",
    "reason.largest": (
        "It leaves at most {count} possible code, while yours could leave {yours}.",
        "It leaves at most {count} possible codes, while yours could leave {yours}.",
    ),
    "reason.groups": (
        "It can earn more kinds of feedback than yours, which helps to tell the codes apart."
    ),
    "reason.later": "The codes that it leaves are easier to tell apart with the next guess.",
    "reason.despite": (
        "With bad luck it leaves more codes than yours, but on average it finds the secret sooner."
    ),
    "reason.dead": (
        "The coach knows that {color} is not in the secret, and uses it to fill a hole. That way, "
        "all the feedback is about the other pegs."
    ),
    # The coach's line on the result
    "praise.deduced": "Only one code was possible, and you found it.",
    "praise.flawless": "Every guess that you made was a good one.",
    "praise.narrowed": (
        "Guess {turn} cut {count} possible code down to {left}.",
        "Guess {turn} cut {count} possible codes down to {left}.",
    ),
    "praise.lucky": "Your winning guess had a chance of 1 in {total}.",
    # The one piece of advice with which the terminal's review begins
    "takeaway.nothing": "You made no guess, so there is nothing to review.",
    "takeaway.sound": "Well played: the coach found no mistake.",
    "takeaway.gave_up": (
        "Your guesses were good, and only {count} code was left when you gave up.",
        "Your guesses were good, and {count} codes were left when you gave up.",
    ),
    "takeaway.unlucky": "Your guesses were good, but you were unlucky with the feedback.",
    "takeaway.repeat": "Guess {turn} repeated an earlier one. Play a new guess in every row.",
    "takeaway.opening": "Start with three or four different colors, to learn more from guess 1.",
    "takeaway.covering": (
        "Guess {turn} tried only new colors. Keeping a color from guess 1 is often quicker."
    ),
    "takeaway.ruled_out": (
        "Guess {turn} could not win. A code that fit your earlier rows would have been better."
    ),
    "takeaway.split": (
        "Guess {turn} was your weakest. Look for a guess that rules out many codes, whatever "
        "feedback it gets."
    ),
    # Practice
    "kind.practice.title": "{level} practice",
    "kind.practice.again": "Try again",
    # Note: A noun. About 9 letters.
    "kind.practice.caption": "Practice",
    "kind.practice.note": "Practice does not count toward your scores.",
    "kind.practice.instruction": (
        "Try this turn again. The secret may have changed, but it still fits these rows."
    ),
    "verdict.skill": "Your new guess scores {skill} out of 100 for skill.",
    # Note: The skill of the guess that the player made the first time. It follows verdict.skill.
    "verdict.before": "The one in your real round scored {skill}.",
    # Note: A small button.
    "practice.retry": "Redo this guess",
    # Note: After a wrong answer to a riddle, which is 'it'. {would} and {did} picture feedback.
    "clash": "If it were the secret, row {row} would have earned {would}. That row earned {did}.",
    # Drills: practice of several turns that had the same mistake
    # Note: A button: the next turn of a drill.
    "drill.next": "Practice the next turn",
    # Note: A small button: go on with the round after the coach's verdict.
    "drill.play_on": "Play on from here",
    # Note: After 'Practice'. Keep it short.
    "drill.position": "{number} of {total}",
    # Note: Word it so that it is right for any numbers.
    "drill.summary": (
        "You did better in {better} of {total} turns. Your new guesses averaged {now} out of 100, "
        "and your original ones {before}."
    ),
    # Note: The drill.aim.* entries stand above the board. Each fits two lines of 45 letters.
    "drill.aim.repeat": "Make a guess that you have not played yet.",
    "drill.aim.opening": "Start with three or four different colors.",
    "drill.aim.dead_color": "Leave out the colors that these rows have ruled out.",
    "drill.aim.dead_place": "Don't put a color in a hole where these rows show it can't be.",
    "drill.aim.ignored": "Use the pegs that these rows prove to be in the secret.",
    "drill.aim.crowding": "Test some colors that you have not tried yet.",
    "drill.aim.covering": "Keep at least one color from the first row.",
    "drill.aim.ruled_out": "Find a code that could be the secret, given the feedback in every row.",
}
