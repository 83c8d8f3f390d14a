"""The English catalog of the steps of reasoning.

{pegs}, {black} and {white} are pictures of one peg or of several, or phrases made of them, such as
"red in hole 1 and blue in hole 2". They are read out as names that are never inflected, so a
sentence must be right for any number of pegs. {feedback} and {would} are pictures of feedback.
{row} is the number of a row, and {times} is one of the times.* entries.

A peg shows its digit, so never put one next to a number, and do not begin a sentence with one.
An entry that ends in ".several" is the one before it, for a list of several holes, rows or steps.
"""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Phrases
    "claim.place": "{color} in hole {hole}",
    "claim.place.several": "{color} in holes {hole}",
    # Note: For screen readers. Here {times} is a number.
    "claim.times": "{color} ×{times}",
    # Note: As in "red twice".
    "claim.amount": "{pegs} {times}",
    "claim.copy.2": "a second {pegs}",
    "claim.copy.3": "a third {pegs}",
    "claim.copy.4": "a fourth {pegs}",
    # Note: For a peg of a row that has its color several times.
    "claim.row_copy.2": "the second {pegs}",
    "claim.row_copy.3": "the third {pegs}",
    "claim.row_copy.4": "the fourth {pegs}",
    "claim.single": "a single {pegs}",
    # Note: These four fill the blank {lacking}, as in "Row 2 has no red and no second blue".
    "claim.none": "no {pegs}",
    "claim.none.2": "no second {pegs}",
    "claim.none.3": "no third {pegs}",
    "claim.none.4": "no fourth {pegs}",
    # Note: At the end of a list of pegs. It means the question marks in a picture of pegs.
    "claim.unknown": ("the unknown peg", "the {count} unknown pegs"),
    "times.1": "once",
    "times.2": "twice",
    "times.3": "three times",
    "times.4": "four times",
    "list.and": "{first} and {second}",
    # Note: As in "Hole 1 can't be red or blue".
    "list.or": "{first} or {second}",
    "feedback.dark": ("one black", "{count} black"),
    "feedback.light": ("one white", "{count} white"),
    "feedback.no_light": "no white",
    "feedback.none": "no pegs",
    # The techniques' names. About 22 letters.
    "technique.no_pegs": "Nothing earned",
    "technique.all_four": "All four colors",
    "technique.only_whites": "No black",
    "technique.only_earners": "Just enough left",
    "technique.accounted_for": "Feedback explained",
    "technique.last_color": "Last color left",
    "technique.last_hole": "Last hole left",
    "technique.used_up": "Color used up",
    "technique.four_known": "Four pegs in all",
    "technique.repeated_color": "One too many",
    "technique.ways": "Try each way",
    # Facts that were found before
    # Note: Each of these four stands before some known.* sentences.
    "given.step": "From step {steps} we know:",
    "given.step.several": "From steps {steps} we know:",
    "given.notes": "From your notes we know:",
    "given.notes_and_steps": "From your notes and the steps so far we know:",
    # Note: The words in quotes are the entry known.grid.
    "given.no_hole": "Under “Still possible”, no hole has {pegs} any more.",
    # The reason of a plain step
    "why.no_pegs": "Row {row} got {feedback}, so none of its colors is in the secret.",
    "why.all_four": "Row {row} got {feedback}, so all four of its pegs are in the secret.",
    "why.only_whites": "Row {row} got no black, so none of its pegs is in the right hole.",
    "why.only_earners.all": "Row {row} got {feedback}, so it is the secret.",
    "why.only_earners.black": "Row {row} got {feedback}, and only {pegs} can still earn black.",
    "why.only_earners.pegs": "Row {row} got {feedback}, and only {pegs} can still earn that.",
    "why.accounted_for.pegs": (
        "Row {row} got {feedback}, and {pegs} must have earned that. Its other pegs earned nothing."
    ),
    # Note: After the entry above, if the row has the color in another hole than the known one.
    "why.color_repeats": (
        "You might expect white, because we found {pegs}. But a color can be in two holes, so it "
        "can still earn black."
    ),
    "why.accounted_for.black": (
        "Row {row} got {feedback}, and {pegs} earned the black. "
        "Its other pegs are not in the right hole."
    ),
    "why.last_color": "Only one color is still possible for hole {holes}.",
    "why.last_color.several": "Only one color is still possible for each of holes {holes}.",
    # Note: Here {pegs} can also be a phrase such as "a second red".
    "why.last_hole": "The secret needs {pegs}, which can only go in hole {holes}.",
    "why.last_hole.several": "The secret needs {pegs}, which can only go in holes {holes}.",
    "why.used_up": (
        "The secret's only {pegs} has its hole, so no other hole has that color.",
        "We have found all {count} holes with {pegs}, so no other hole has that color.",
    ),
    "why.four_known": "With {pegs}, we have all four pegs of the secret.",
    # Note: {extra} is a phrase such as "a second red". {count} is 2 or more.
    "why.repeated_color": (
        "If the secret had {extra}, row {row} would get {count} feedback pegs, for {pegs}. "
        "It got only {feedback}."
    ),
    # The question of a table
    "why.ways.colors": (
        "Row {row} got {feedback}, so just one of its pegs is in the secret. Which one?",
        "Row {row} got {feedback}, so exactly {count} of its pegs are in the secret. Which ones?",
    ),
    "why.ways.holes": (
        "Row {row} got one black, so just one of its pegs is in the right hole. Which one?",
        "Row {row} got {count} black, so exactly {count} of its pegs are in the right hole. "
        "Which ones?",
    ),
    "why.ways.black": (
        "Row {row} got {feedback}, so one of its pegs is in the right hole, and the rest earned "
        "nothing. Which one is it?",
        "Row {row} got {feedback}, so {count} of its pegs are in the right hole, and the rest "
        "earned nothing. Which ones are they?",
    ),
    "why.ways.both": (
        "Row {row} got {feedback}. Which of its pegs earned black, and which earned white?"
    ),
    # Note: These two follow a question, and explain why some ways are not listed.
    "why.ways.include": "They must include {pegs}.",
    "why.ways.no_white": "The row got no white, so {pegs} must have earned black.",
    "why.ways.codes": "Only these codes agree with all that we know so far. Which can it be?",
    "why.ways.codes.row": (
        "Only these codes agree with row {row} and with all that we know so far. Which can it be?"
    ),
    "why.ways.hole": "Which color is in hole {holes}?",
    # Trying a way
    # Note: A small button: the pegs that earned black, and those that earned white. Short words.
    "way.both": "black {black} white {white}",
    # Note: Beside a way that is left, if others are left too. About 6 letters.
    "way.maybe": "maybe",
    # Note: For screen readers, after a way's picture.
    "way.untried": "not tried yet",
    "way.failed": "fails",
    "way.possible": "still possible",
    "suppose": "Suppose the secret has {pegs}.",
    "suppose.both": "Suppose {black} earned black, and {white} earned white.",
    "suppose.code": "Suppose the secret is {code}.",
    # Note: These two begin a screen that goes on with the way from the screen before.
    "still": "We are still supposing that the secret has {pegs}.",
    "still.both": "We are still supposing that {black} earned black, and {white} earned white.",
    # Note: On the board, beside the pegs that are supposed. About 9 letters.
    "suppose.tag": "Suppose",
    # Note: On the board, in the secret's place. "It" is the secret. About 16 letters.
    "suppose.colors": "Suppose it has {pegs}",
    "then.unmatched": "Then the other pegs of row {row} earned nothing, not even white.",
    "then.used_up": (
        "That uses up the one {pegs} that the secret can have.",
        "That uses up all {count} pegs of the color {pegs} that the secret can have.",
    ),
    "then.misplaced": "Then no other peg of row {row} earned black.",
    # Note: After a still.* sentence, and before some known.* sentences.
    "then.so_far": "So far we found:",
    # Note: The so.* entries are the known.* ones, for what follows from the sentence before.
    "so.hole": "So hole {hole} is {pegs}.",
    "so.present": "So the secret has {pegs}.",
    "so.at_least": "So the secret has {pegs} at least {times}.",
    "so.at_most": "So the secret has {pegs} {times} at most.",
    "so.exactly": "So the secret has {pegs} exactly {times}.",
    "so.absent": "So the secret has {lacking}.",
    "so.barred": "So hole {holes} can't be {pegs}.",
    "so.barred.several": "So holes {holes} can't be {pegs}.",
    # Note: Each of these three stands above a list of blocked.* sentences, one for each hole.
    "ask.black": "Which pegs of row {row} could earn black?",
    "ask.white": "Could {pegs} earn black in row {row}?",
    "ask.holes": "Where could {pegs} go?",
    "blocked.taken": "Hole {hole} can't be {pegs}, because {other} is there.",
    "blocked.step": "Hole {hole} can't be {pegs}, as we know from step {step}.",
    "blocked.notes": "Hole {hole} can't be {pegs}, as your notes show.",
    "blocked.absent": "Hole {hole} can't be {pegs}, because that color is out.",
    "blocked.black": "Hole {hole} can't be {pegs}, or row {row} would get an extra black.",
    "blocked.used_up": "Hole {hole} can't be {pegs}, because that color is used up.",
    "blocked.above": "Hole {hole} can't be {pegs}, as we just found.",
    # Why a way fails
    "but.too_many.pegs": (
        "But then row {row} would get a feedback peg for {pegs}. It got {feedback}.",
        "But then row {row} would get {count} feedback pegs, for {pegs}. It got only {feedback}.",
    ),
    "but.too_many.black": (
        "But then row {row} would get black for {pegs}. It got {feedback}.",
        "But then row {row} would get {count} black, for {pegs}. It got {feedback}.",
    ),
    # Note: {white} is feedback.light or feedback.no_light.
    "but.too_many.white": (
        "So the secret has {pegs} in another hole, and row {row} would get a white for it. "
        "But it got {white}.",
        "So the secret has {pegs} in other holes, and row {row} would get {count} white for them. "
        "But it got {white}.",
    ),
    "but.too_few.pegs": (
        "But row {row} got {feedback}, so one of its pegs must be in the secret.",
        "But row {row} got {feedback}, so {count} of its pegs must be in the secret.",
    ),
    # Note: After the entry above.
    "but.too_few.pegs.left": (
        "Only one of them is left: {pegs}.",
        "Only {count} of them are left: {pegs}.",
    ),
    "but.too_few.pegs.none": (
        "But row {row} got {feedback}, and none of its pegs would be left to earn that."
    ),
    "but.too_few.black": (
        "So row {row} could get only one black, for {pegs}. But it got {feedback}.",
        "So row {row} could get only {count} black, for {pegs}. But it got {feedback}.",
    ),
    "but.too_few.black.none": "So row {row} could get no black at all. But it got {feedback}.",
    # Note: {pegs} is a picture of four pegs, with a question mark for each that is not known.
    "but.over_four.secret": "Then the secret's four pegs are {pegs}, in some order.",
    # Note: One of these two follows the entry above.
    "but.over_four": (
        "Row {row} has {lacking}. So it could earn one feedback peg at most, for {pegs}. "
        "But it got {feedback}.",
        "Row {row} has {lacking}. So it could earn {count} feedback pegs at most, for {pegs}. "
        "But it got {feedback}.",
    ),
    "but.over_four.none": (
        "Row {row} has none of them, so it would earn nothing. But it got {feedback}."
    ),
    "but.too_few_left": (
        "But then all that is still possible is {pegs}. One peg can't fill four holes.",
        "But then all that is still possible is {pegs}. Those {count} pegs can't fill four holes.",
    ),
    # Note: {missing} is 2 or more.
    "but.under_four": (
        "But row {row} got {feedback}, so it has just one of the secret's four pegs. The other "
        "{missing} must be pegs that this row doesn't have.",
        "But row {row} got {feedback}, so it has just {count} of the secret's four pegs. The other "
        "{missing} must be pegs that this row doesn't have.",
    ),
    # Note: After the entry above.
    "but.under_four.left": (
        "Only one such peg is still possible: {pegs}.",
        "Only {count} such pegs are still possible: {pegs}.",
    ),
    "but.under_four.none": (
        "But then all pegs that are still possible are in row {row}, so it would get four "
        "feedback pegs. It got {feedback}."
    ),
    "but.five_pegs": (
        "But then the secret has {pegs}. That makes {count} peg, and it has room for only four.",
        "But then the secret has {pegs}. That makes {count} pegs, and it has room for only four.",
    ),
    "but.over_limit": "But then the secret would need {pegs}, which is more than it can have.",
    # Note: These two can stand before the next entry, whose {pegs} is then "a second red".
    "but.no_hole.only": "So only hole {holes} can have {pegs}.",
    "but.no_hole.only.several": "So only holes {holes} can have {pegs}.",
    "but.no_hole": "That leaves no place for {pegs}. But the secret must have it.",
    "but.no_color": "But hole {hole} can only be {pegs}, so no color would be left for it.",
    "but.clash": "But then row {row} would get {would}. It got {feedback}.",
    "but.no_code": "But no such code fits row {rows}.",
    "but.no_code.several": "But no such code fits rows {rows} together.",
    # The conclusion of a table
    "left.all": "We can't tell yet which of these ways is true, but we don't need to.",
    "left.some": (
        "Only one way is left.",
        "There are {count} ways left, and one of them must be true.",
    ),
    # Note: These four describe the only way that is left.
    "left.ways.colors": "Row {row} got its feedback for {pegs}, and its other pegs earned nothing.",
    "left.ways.black": (
        "Row {row} got black for {pegs}. Its other pegs earned nothing, not even white."
    ),
    "left.ways.holes": "Row {row} got black for {pegs}, and for no other peg.",
    "left.ways.both": "Row {row} got black for {black}, white for {white}, and nothing more.",
    # Note: In the rest, "them" are the ways that are left.
    "left.each_has": "Each of them has {pegs}.",
    "left.no_black": "Whichever it is, {pegs} did not earn black.",
    "left.none_has": "None of them has {pegs}.",
    # Note: One of these two follows the entry above.
    "left.idle": "So {pegs} in row {row} earned nothing.",
    "left.no_white": (
        "If the secret had {pegs} in some other hole, row {row} would get a white. It got none."
    ),
    "left.shared": "So whatever holds for all of them holds for the secret.",
    # Facts about the secret
    "known.hole": "Hole {hole} is {pegs}.",
    "known.present": "The secret has {pegs}.",
    "known.at_least": "The secret has {pegs} at least {times}.",
    "known.at_most": "The secret has {pegs} {times} at most.",
    "known.exactly": "The secret has {pegs} exactly {times}.",
    "known.absent": "The secret has {lacking}.",
    "known.nothing_else": "The secret has no other color, and no more of these.",
    "known.barred": "Hole {holes} can't be {pegs}.",
    "known.barred.several": "Holes {holes} can't be {pegs}.",
    # Note: On the board, beside the small pegs under each hole. Two lines of about 9 letters.
    "known.grid": "Still possible",
    # Note: For screen readers.
    "known.left": "Still possible for hole {hole}: {pegs}.",
    # Note: Before small pegs, each with "once" or one of the next two entries. About 12 letters.
    "known.counts": "How often:",
    "count.at_least": "at least {times}",
    "count.at_most": "{times} at most",
    # Note: {least} and {most} are numbers of pegs. For screen readers.
    "known.between": "{pegs}: at least {least}, at most {most}.",
}
