"""The English catalog of the steps of reasoning.

A step says why, and then what is known. "Black" and "white" are the two kinds of "feedback
pegs". {row} and {other} are numbers of rows. {about} and {besides} are lists of color
names or of `claim.*` entries, with one item or several. An entry with no plural forms must be
worded so that it is right for any numbers.
"""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: These three are items of a list, and are never inflected.
    "claim.place": "{color} in hole {hole}",
    "claim.times": "{color} ×{times}",
    "claim.more": ("one more {color}", "{count} more {color}"),
    # Note: {others} is one item, or several with commas.
    "list.or": "{others} or {last}",
    # What is now known
    "known.hole": "Hole {hole} is {color}.",
    "known.left": "Left for hole {hole}: {colors}.",
    "known.barred": "Ruled out: {pegs}.",
    "known.absent": "Not in the secret: {colors}.",
    "known.present": "In the secret: {colors}.",
    "known.exactly": (
        "The secret has exactly one {color}.",
        "The secret has exactly {count} {color}.",
    ),
    "known.least": (
        "The secret has at least one {color}.",
        "The secret has at least {count} {color}.",
    ),
    "known.most": (
        "The secret has at most one {color}.",
        "The secret has at most {count} {color}.",
    ),
    # Note: {colors} is a list with 'or'.
    "known.group.exactly": ("Exactly one peg is {colors}.", "Exactly {count} pegs are {colors}."),
    # Note: {colors} is a list with 'or'.
    "known.group.least": ("At least one peg is {colors}.", "At least {count} pegs are {colors}."),
    # One row
    "why.no_pegs": "Row {row} got no pegs, so none of its colors is in the secret.",
    "why.all_four": "Row {row} got four feedback pegs, so it has exactly the secret's colors.",
    "why.all_black": "Row {row} got four black, so it is the secret.",
    "why.only_whites": "Row {row} got no black, so nothing in it is in the right hole.",
    "why.only_whites.both": (
        "Rows {row} and {other} got no black, so nothing in them is in the right hole."
    ),
    "why.only_earners.black": (
        "Row {row} got one black. It must be for {about}, as the rest is ruled out.",
        "Row {row} got {count} black. They must be for {about}, as the rest is ruled out.",
    ),
    "why.only_earners.pegs": (
        "Row {row} got one feedback peg. With the colors and holes that are left, only {about} "
        "can have earned it.",
        "Row {row} got {count} feedback pegs. With the colors and holes that are left, only "
        "{about} can have earned them.",
    ),
    "why.accounted.black": (
        "Row {row} got black only for {about}. So nothing else in it is in the right hole."
    ),
    "why.accounted.pegs": (
        "The secret has {about}, which explains all the feedback of row {row}. So the rest of "
        "that row earned nothing."
    ),
    "why.only_from": (
        "Row {row} got one feedback peg, and only {about} can have earned it.",
        "Row {row} got {count} feedback pegs, and only {about} can have earned them.",
    ),
    "why.only_from.besides": (
        "Row {row} got one feedback peg. Apart from {besides}, only {about} can have earned any.",
        "Row {row} got {count} feedback pegs. Apart from {besides}, only {about} can have earned "
        "any.",
    ),
    "why.too_few": (
        "Row {row} got one feedback peg. Without {about}, it could get at most {of}.",
        "Row {row} got {count} feedback pegs. Without {about}, it could get at most {of}.",
    ),
    "why.too_many": (
        "Row {row} got just one feedback peg. With {about} ×{of} in the secret, it would have got"
        " more.",
        "Row {row} got just {count} feedback pegs. With {about} ×{of} in the secret, it would "
        "have got more.",
    ),
    "why.too_many.besides": (
        "Row {row} got just one feedback peg, counting {besides}. With {about} ×{of} as well, it "
        "would have got more.",
        "Row {row} got just {count} feedback pegs, counting {besides}. With {about} ×{of} as "
        "well, it would have got more.",
    ),
    "why.black_color": (
        "Row {row} got {of} black, and its other colors are ruled out in too many holes to earn "
        "that. So at least {count} must be for {about}."
    ),
    "why.black_color.besides": (
        "Row {row} got {of} black, and needs {about} for at least {count}. That comes on top of "
        "{besides}."
    ),
    "why.black_or_out": (
        "Row {row} can't have earned black for {about}. If that were in the secret, it would have"
        " earned a white, but the row got none."
    ),
    "why.black_or_out.besides": (
        "Row {row} got all its white for {besides}, which can't be black there. If the secret had "
        "{about}, which can't be black there either, the row would have got more white."
    ),
    "why.must_be_black": (
        "The secret has {about}, and row {row} got no white. So {about} must have earned black."
    ),
    "why.must_be_black.besides": (
        "Row {row} got all its white for {besides}, which can't be black there. The secret also "
        "has {about}, so that must have earned black."
    ),
    "why.rest.known": (
        "Row {row} has {count} of the secret's four pegs, and the rest is {about}. There is room "
        "for nothing else."
    ),
    "why.rest.only": (
        "Row {row} has {count} of the secret's four pegs, and misses {of}. By the earlier steps, "
        "the other colors are too few to make that up without {about}."
    ),
    "why.little_room": (
        "Row {row} has {count} of the secret's four pegs, and misses only {of}. So of any color, "
        "the secret has at most {of} more than the row."
    ),
    "why.little_room.besides": (
        "Row {row} has {count} of the secret's four pegs, and misses only {of}. What it misses "
        "includes {besides}, which leaves little room for more."
    ),
    "why.black_somewhere": (
        "So few holes are left for {about} that it must earn row {row} at least {count} black. "
        "That leaves no black for the row's other open holes."
    ),
    "why.black_needs_it": (
        "Row {row} needs {about} for at least {count} black. The secret has no more {about} than "
        "that takes, so it is in no other hole."
    ),
    "why.one_to_spare": (
        "Row {row} got {count} black, so only one of these is wrong: {besides}. The secret has no "
        "spare {about}, so moving such a peg to another of these holes would make two wrong: its "
        "old hole and its new one."
    ),
    # No row
    "why.last_color": (
        "Only one color is left for hole {holes}.",
        "Only one color is left for each of holes {holes}.",
    ),
    "why.last_hole": (
        "The secret has {about}, and only one hole is left for it.",
        "The secret has {about}, and only one way is left to place them.",
    ),
    "why.used_up": "All the {about} that the secret has is already placed.",
    "why.four_known": "We know all four pegs: {about}. There is no room for anything else.",
    # Two rows
    "why.one_difference.more": (
        "Row {row} differs from row {other} only in hole {holes}. It got one more black, so it is "
        "right there."
    ),
    "why.one_difference.same": (
        "Rows {row} and {other} differ only in hole {holes}, yet got the same number of black. So "
        "neither is right there."
    ),
    "why.carried": (
        "The rest of row {row} can't earn all its feedback, so the secret has at least {count} out "
        "of these: {about}. That uses up the feedback of row {other}, so nothing else there earned "
        "any."
    ),
    "why.carried.besides": (
        "The rest of row {row} can't earn all its feedback, so the secret has at least {count} out "
        "of these: {about}. With {besides}, that uses up the feedback of row {other}, so nothing "
        "else there earned any."
    ),
    "why.made_up": (
        "Row {row} shows that the secret has at most {count} out of these: {about}. So to earn "
        "{of} in all, row {other} also needs {besides}."
    ),
    "why.counted_twice": (
        "Rows {row} and {other} got {count} feedback pegs together, but the secret has only four "
        "pegs. So what the rows share must have earned in both: {about}."
    ),
    "why.counted_twice.besides": (
        "Rows {row} and {other} got {count} feedback pegs together, and the secret also has "
        "{besides}. That is more than four, unless {about} counts in both."
    ),
    "why.add_up": (
        "Rows {row} and {other} share no color that can count, and got four feedback pegs "
        "together. So between them they have the whole secret."
    ),
    "why.add_up.besides": (
        "Rows {row} and {other} share no color that can count, and got {count} feedback pegs "
        "together. With {besides}, that is the whole secret."
    ),
    "why.add_up.shared": (
        "Rows {row} and {other} got {count} feedback pegs together, with only {about} counted "
        "twice. Counted once, that makes four, so between them they have the whole secret."
    ),
    "why.add_up.shared.besides": (
        "Rows {row} and {other} got {count} feedback pegs together, with only {about} counted "
        "twice. Counted once, and with {besides}, that makes four: the whole secret."
    ),
    "why.blacks_fill": (
        "Rows {row} and {other} still need {count} black between them, from holes {holes}, where "
        "they differ. So each of these holes is right in one of the two."
    ),
    # Supposing
    "suppose.place": "Suppose hole {hole} were {color}.",
    "suppose.not_place": "Suppose hole {hole} were not {color}.",
    "suppose.present": "Suppose the secret had {color}.",
    "suppose.not_present": "Suppose the secret had no {color}.",
    "suppose.copies": "Suppose the secret had {color} ×{count}.",
    "suppose.not_copies": "Suppose the secret had fewer than {count} {color}.",
    "then.needs.black": "Then row {row} would need {about} for its black.",
    "then.needs.pegs": "Then row {row} would need {about} for its feedback.",
    "then.bars.black": "Then row {row} would have no black to spare for {about}.",
    "then.bars.pegs": "Then row {row} would have no feedback to spare for {about}.",
    "then.bars.white": "Then row {row} would have no white to spare for {about}.",
    "then.not_white": "Then row {row} would have no white to spare, and so need {about}.",
    "then.no_room": "Then what row {row} found of the secret would leave no room for {about}.",
    "then.missed": "Then the secret would need {about} to make up what row {row} misses.",
    "then.costs_black": "Then the black of row {row} would rule out {about}.",
    "then.last": "Then the only choice left would be {about}.",
    "then.used_up": "Then the secret would have no peg to spare for {about}.",
    "but.more.black": "But row {row} got {count} black, and {about} would earn it {of}.",
    "but.fewer.black": (
        "But row {row} got {count} black, and without {about} it could get at most {of}."
    ),
    "but.more.pegs": (
        "But row {row} got one feedback peg, and {about} would earn it {of}.",
        "But row {row} got {count} feedback pegs, and {about} would earn it {of}.",
    ),
    "but.fewer.pegs": (
        "But row {row} got one feedback peg, and with no place for {about} it could get at most "
        "{of}.",
        "But row {row} got {count} feedback pegs, and with no place for {about} it could get at "
        "most {of}.",
    ),
    "but.row_lacks": (
        "But row {row} misses only {count} of the secret's four pegs, and here it would miss "
        "{about}."
    ),
    "but.empty_hole": "But no color would be left for hole {holes}.",
    "but.too_much": "But that is more {about} than the secret can have.",
    "but.no_room": "But too few holes would be left for {about}.",
    # Note: {codes} is a list of codes such as 1234.
    "cases.few": (
        "Then all else that we know would leave only {codes}. But it does not fit row {row}.",
        "Then all else that we know would leave only {codes}. But none of them fits row {row}.",
    ),
    "cases.many": (
        "Then all else that we know would leave {count} codes. But none of them fits row {row}."
    ),
}
