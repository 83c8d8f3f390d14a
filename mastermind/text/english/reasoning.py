"""The English catalog of the steps of reasoning.

{pegs}, {by}, {feedback}, {would}, {black} and {white} are drawn as pictures, of one peg or of
several, and are read out as names that are never inflected. So a sentence must be right for any
number of them. {row} is the number of a row. A "match" is a peg of the row whose color the secret
has, and which therefore earns black or white.
"""

CATALOG: dict[str, str | tuple[str, str]] = {
    # The pictures, in words
    "claim.place": "{color} in hole {hole}",
    "claim.times": "{color} ×{times}",
    "claim.copy.2": "a second {pegs}",
    "claim.copy.3": "a third {pegs}",
    "claim.copy.4": "a fourth {pegs}",
    "feedback.dark": ("one black", "{count} black"),
    "feedback.light": ("one white", "{count} white"),
    "feedback.none": "no pegs",
    # The techniques' names. About 22 letters.
    "technique.no_pegs": "Nothing earned",
    "technique.all_four": "All four colors",
    "technique.only_whites": "No black",
    "technique.only_earners": "Just enough left",
    "technique.accounted_for": "All accounted for",
    "technique.last_color": "Last color",
    "technique.last_hole": "Last hole",
    "technique.used_up": "Used up",
    "technique.four_known": "Four in all",
    "technique.repeated_color": "One too many",
    "technique.ways": "Try each way",
    # Why, in a plain step
    "why.no_pegs": "Row {row} got {feedback}, so none of its colors is in the secret.",
    "why.all_four": "Row {row} got {feedback}, four in all, so it has exactly the secret's colors.",
    "why.only_whites": "Row {row} got no black, so none of its pegs is in the right hole.",
    "why.only_earners.all": "Row {row} got {feedback}, so it is the secret.",
    "why.only_earners.black": "Row {row} got {feedback}, and only {pegs} can still earn black.",
    "why.only_earners.pegs": "Row {row} got {feedback}, and only {pegs} can still earn that.",
    "why.accounted_for.pegs": (
        "Row {row} got {feedback}, and {pegs} earned that. So its other pegs earned nothing."
    ),
    "why.accounted_for.black": (
        "Row {row} got {feedback}, and {pegs} earned the black. So its other pegs are not in place."
    ),
    "why.last_color": (
        "Only one color is left for hole {holes}.",
        "Only one color is left for each of holes {holes}.",
    ),
    "why.last_hole": (
        "The secret has {pegs}, and only one hole is left for it.",
        "The secret has {pegs}, and only {count} holes are left for them.",
    ),
    "why.used_up": (
        "The secret has only one {pegs}, and it is placed.",
        "The secret has {pegs} only {count} times, and those are placed.",
    ),
    "why.four_known": "The secret has {pegs}. That makes four, so it has nothing else.",
    # The question of a table
    "why.ways.colors": (
        "Row {row} got {feedback}, so one of its pegs has a match in the secret. Which one?",
        "Row {row} got {feedback}, so {count} of its pegs have a match in the secret. Which?",
    ),
    "why.ways.holes": (
        "Row {row} got {feedback}, so one of its pegs is in the right hole. Which one?",
        "Row {row} got {feedback}, so {count} of its pegs are in the right hole. Which?",
    ),
    "why.ways.black": (
        "Row {row} got {feedback}: one peg is in place, and the others earn nothing. Which one?",
        "Row {row} got {feedback}: {count} pegs are in place, and the rest earns nothing. Which?",
    ),
    "why.ways.both": "Row {row} got {feedback}. Which pegs earned black, and which white?",
    "why.ways.codes": "These are all the codes that the grid still allows.",
    "why.ways.codes.row": "Of the codes that the grid still allows, only these fit row {row}.",
    "why.ways.hole": "Which color is in hole {hole}?",
    # Note: The given.* entries follow the question. They say what the grid shows already.
    "given.placed": "Already in place: {pegs}.",
    "given.barred": "Already ruled out: {pegs}.",
    "given.present": "Already in: {pegs}.",
    "given.absent": "Already out: {pegs}.",
    # A line of a table
    # Note: {black} are the pegs that earned black, and {white} those that earned white.
    "way.both": "black for {black}, white for {white}",
    # Note: For screen readers. {way} is a picture, and {verdict} whole sentences.
    "way.line": "Try {way}: {verdict}",
    "way.help": "Press a line to see it on the board.",
    "way.possible": "Still possible.",
    "way.only": "The only way left.",
    # What a way rules out. {row} is the row whose ways are tried.
    "then.unmatched": "The rest of row {row} has no match. Out: {pegs}.",
    "then.misplaced": "The rest of row {row} is not in place. Not there: {pegs}.",
    "then.taken": (
        "{by} fills hole {holes}, so {pegs} can't be there.",
        "{by} fill holes {holes}. Not there: {pegs}.",
    ),
    # Why a way is struck
    "but.too_many.pegs": (
        "{pegs} would be one match in row {row}, but it got {feedback}.",
        "{pegs} would be {count} matches in row {row}, but it got only {feedback}.",
    ),
    "but.too_many.black": (
        "{pegs} would be a black in row {row}, but it got {feedback}.",
        "{pegs} would be {count} black in row {row}, but it got {feedback}.",
    ),
    "but.too_many.white": (
        "{pegs} would earn row {row} a white, since it is in another hole. But it got {feedback}.",
        "{pegs} would earn row {row} {count} white, since they are in other holes. But it got "
        "{feedback}.",
    ),
    "but.too_few.pegs": "Row {row} got {feedback}, but only {pegs} would be left to earn that.",
    "but.too_few.pegs.none": "Row {row} got {feedback}, but nothing would be left to earn that.",
    "but.too_few.black": "Row {row} got {feedback}, but only {pegs} could still earn black.",
    "but.too_few.black.none": "Row {row} got {feedback}, but none of its pegs could earn black.",
    # Note: {total} is 5 or more.
    "but.over_four": (
        "The secret would have one peg from row {row}, and {pegs} from outside that row. "
        "That makes {total} pegs: too many.",
        "The secret would have {count} pegs from row {row}, and {pegs} from outside that row. "
        "That makes {total} pegs: too many.",
    ),
    # Note: {total} is 3 or less.
    "but.under_four": (
        "The secret would have one peg from row {row}, and only {pegs} from outside that row. "
        "That makes {total} pegs: too few.",
        "The secret would have {count} pegs from row {row}, and only {pegs} from outside that row. "
        "That makes {total} pegs: too few.",
    ),
    "but.under_four.none": (
        "Every peg that is left is in row {row}, so it would get four. It got {feedback}."
    ),
    # Note: {total} is 5 or more.
    "but.five_pegs": "{pegs} would be {total} pegs, but the secret has only four.",
    "but.over_limit": "That takes {pegs}, which the secret can't have.",
    "but.no_hole": (
        "The secret would have {pegs}, but only one hole is left for that color.",
        "The secret would have {pegs}, but only {count} holes are left for that color.",
    ),
    "but.no_hole.none": "The secret would have {pegs}, but no hole is left for that color.",
    "but.no_color": "No color would be left for hole {hole}.",
    "but.clash": "Row {row} would get {would}, but it got {feedback}.",
    "but.no_code": (
        "No code with this fits row {rows}.",
        "No code with this fits rows {rows} together.",
    ),
    # What a step has found
    # Note: Before the other known.* entries, when several ways are left.
    "known.shared": "The ways that are left agree.",
    # Note: The same, when one way is left. For screen readers.
    "known.so": "So:",
    "known.hole": "Hole {hole} is {pegs}.",
    "known.placed": "In place: {pegs}.",
    "known.present": "In the secret: {pegs}.",
    "known.absent": "Out: {pegs}.",
    "known.nothing_else": "Out: every other peg.",
    "known.barred": "Not in these holes: {pegs}.",
    "known.not_in": "Not in hole {hole}: {pegs}.",
    # Note: For screen readers.
    "known.left": "Left for hole {hole}: {pegs}.",
    # Note: Before small pegs with counts, such as ×2. About 12 letters.
    "known.counts": "How often:",
    # Note: {least} and {most} are numbers of pegs. For screen readers.
    "known.between": "{pegs}: at least {least}, at most {most}.",
}
