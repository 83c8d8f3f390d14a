"""The English catalog of the steps of reasoning.

A step says why, and then what is known. "Black" and "white" are feedback pegs, and a row's "pegs"
are both together. {row} and {other} are numbers of rows. {about} and {besides} are lists of color
names or of `claim.*` entries, with one item or several.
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
    "why.all_four": "Row {row} got four pegs, so it has just the secret's colors.",
    "why.all_black": "Row {row} got four black, so it is the secret.",
    "why.only_whites": "Row {row} got no black, so none of its colors is in its right hole.",
    "why.only_earners.black": (
        "Row {row} got one black. Only {about} can have earned it: the rest is ruled out there.",
        "Row {row} got {count} black. Only {about} can have earned them: the rest is ruled out "
        "there.",
    ),
    "why.only_earners.pegs": (
        "Row {row} got one peg. Only {about} can have earned it: the rest is ruled out.",
        "Row {row} got {count} pegs. Only {about} can have earned them: the rest is ruled out.",
    ),
    "why.accounted.black": (
        "Row {row} got just one black, for {about}. So nothing else in it is in its right hole.",
        "Row {row} got just {count} black, for {about}. So nothing else in it is in its right "
        "hole.",
    ),
    "why.accounted.pegs": (
        "Row {row} got just one peg, for {about}, which we know is in. So the rest of the row "
        "earned nothing.",
        "Row {row} got just {count} pegs, for {about}, which we know are in. So the rest of the "
        "row earned nothing.",
    ),
    "why.one_color": (
        "Row {row} got one peg, and only {about} can have earned it.",
        "Row {row} got {count} pegs, and only {about} can have earned them.",
    ),
    "why.one_color.besides": (
        "Row {row} got one peg, for {besides}. Any more could only come from {about}.",
        "Row {row} got {count} pegs. Apart from {besides}, only {about} can have earned any.",
    ),
    "why.too_few": (
        "Row {row} got one peg. Without {about}, its other colors could earn only {of}.",
        "Row {row} got {count} pegs. Without {about}, its other colors could earn only {of}.",
    ),
    "why.too_many": (
        "Row {row} got just one peg. With {about} ×{of} in the secret, it would have got more.",
        "Row {row} got just {count} pegs. With {about} ×{of} in the secret, it would have got "
        "more.",
    ),
    "why.too_many.besides": (
        "Row {row} got just one peg, for {besides}. With {about} ×{of} as well, it would have got "
        "more.",
        "Row {row} got just {count} pegs, counting {besides}. With {about} ×{of} as well, it would "
        "have got more.",
    ),
    "why.black_color": (
        "Row {row} got {of} black. Its other colors can't earn them all, so {about} earned one.",
        "Row {row} got {of} black. Its other colors can't earn them all, so {about} earned "
        "{count}.",
    ),
    "why.black_or_out": (
        "Row {row} got no white, so any color that counts there is in its right hole. That is "
        "ruled out for {about}."
    ),
    "why.black_or_out.besides": (
        "Row {row} got white only for {besides}, so anything else that counts is in its right "
        "hole. That is ruled out for {about}."
    ),
    "why.must_be_black": (
        "We know that the secret has {about}. Row {row} got no white, so there that earned black."
    ),
    "why.must_be_black.besides": (
        "We know that the secret has {about}. Row {row} got white only for {besides}, so there "
        "that earned black."
    ),
    "why.rest.known": (
        "Row {row} found one of the secret's four pegs. With {about}, which it lacks, that is all "
        "four.",
        "Row {row} found {count} of the secret's four pegs. With {about}, which it lacks, that is "
        "all four.",
    ),
    "why.rest.only": (
        "Row {row} found just one of the secret's four pegs. Only more {about} is left for the "
        "rest.",
        "Row {row} found just {count} of the secret's four pegs. Only more {about} is left for the "
        "rest.",
    ),
    "why.rest.only.besides": (
        "Row {row} found just one of the secret's four pegs. For the rest, {besides} would not be "
        "enough without {about}.",
        "Row {row} found just {count} of the secret's four pegs. For the rest, {besides} would not "
        "be enough without {about}.",
    ),
    "why.little_room": (
        "Row {row} found one of the secret's four pegs. That leaves room for only {of} more.",
        "Row {row} found {count} of the secret's four pegs. That leaves room for only {of} more.",
    ),
    "why.little_room.besides": (
        "Row {row} found one of the secret's four pegs. That leaves room for only {of} more, "
        "counting {besides}.",
        "Row {row} found {count} of the secret's four pegs. That leaves room for only {of} more, "
        "counting {besides}.",
    ),
    "why.black_somewhere": (
        "In whichever of its holes {about} is, it earns row {row} one black. That leaves none for "
        "the row's other unsettled holes.",
        "In whichever of its holes {about} is, it earns row {row} {count} black. That leaves none "
        "for the row's other unsettled holes.",
    ),
    "why.black_needs_it": (
        "Row {row} needs {about} for one of its black. The secret has no more of it for other "
        "holes.",
        "Row {row} needs {about} for {count} of its black. The secret has no more of it for other "
        "holes.",
    ),
    "why.one_to_spare": (
        "Row {row} got one black, so only one of {besides} is wrong. Moving {about} to the other "
        "hole would make both wrong.",
        "Row {row} got {count} black, so only one of {besides} is wrong. Moving {about} to another "
        "of these holes would make two wrong.",
    ),
    "why.group": (
        "Row {row} got one peg, and only {about} can have earned it.",
        "Row {row} got {count} pegs, and only {about} can have earned them.",
    ),
    "why.group.besides": (
        "Row {row} got one peg, for {besides}. Any more could only come from {about}.",
        "Row {row} got {count} pegs. Apart from {besides}, only {about} can have earned any.",
    ),
    # No row
    "why.last_color": (
        "Only one color is left for hole {holes}.",
        "Only one color is left for each of holes {holes}.",
    ),
    "why.last_hole": (
        "The secret has {about}, and only one hole is left for it.",
        "The secret has {about} ×{count}, and only {count} holes are left for it.",
    ),
    "why.used_up": "All the {about} that the secret has is already placed.",
    "why.four_known": "We know all four pegs: {about}. There is no room for anything else.",
    "why.fill_up": (
        "Without {about}, the colors that are left could fill only one hole.",
        "Without {about}, the colors that are left could fill only {count} holes.",
    ),
    # Two rows
    "why.one_difference.more": (
        "Rows {row} and {other} differ only in hole {holes}. Row {row} got one more black, so it "
        "is right there."
    ),
    "why.one_difference.same": (
        "Rows {row} and {other} differ only in hole {holes}, yet got the same number of black. So "
        "neither is right there."
    ),
    "why.carried.pegs": (
        "Row {row} needs at least one of {about} for its pegs. That is all that row {other} got, "
        "so the rest of it earned nothing.",
        "Row {row} needs at least {count} of {about} for its pegs. That is all that row {other} "
        "got, so the rest of it earned nothing.",
    ),
    "why.carried.pegs.besides": (
        "Row {row} needs at least one of {about} for its pegs. With {besides}, that makes all "
        "{of} of row {other}, so the rest of it earned nothing.",
        "Row {row} needs at least {count} of {about} for its pegs. With {besides}, that makes all "
        "{of} of row {other}, so the rest of it earned nothing.",
    ),
    "why.carried.black": (
        "Row {row} needs at least one of {about} for its black. Row {other} has the same, and got "
        "no more black.",
        "Row {row} needs at least {count} of {about} for its black. Row {other} has the same, and "
        "got no more black.",
    ),
    "why.carried.black.besides": (
        "Row {row} needs at least one of {about} for its black. With {besides}, that makes all "
        "{of} black of row {other}.",
        "Row {row} needs at least {count} of {about} for its black. With {besides}, that makes all "
        "{of} black of row {other}.",
    ),
    "why.made_up.pegs": (
        "Row {row} allows at most one of {about}. So for its {of} pegs, row {other} also needs "
        "{besides}.",
        "Row {row} allows at most {count} of {about}. So for its {of} pegs, row {other} also needs "
        "{besides}.",
    ),
    "why.made_up.black": (
        "Row {row} allows at most one of {about}. So for its {of} black, row {other} also needs "
        "{besides}.",
        "Row {row} allows at most {count} of {about}. So for its {of} black, row {other} also "
        "needs {besides}.",
    ),
    # Note: Word it so that it is right for any numbers.
    "why.counted_twice": (
        "Rows {row} and {other} got {count} pegs together, but the secret has only four. So "
        "{about} must count in both."
    ),
    # Note: Word it so that it is right for any numbers.
    "why.counted_twice.besides": (
        "Rows {row} and {other} got {count} pegs together, and the secret also has {besides}. That "
        "is more than four, unless {about} counts in both."
    ),
    "why.add_up": (
        "Rows {row} and {other} got four pegs together, each for a different peg of the secret. "
        "That is all of it."
    ),
    # Note: Word it so that it is right for any numbers.
    "why.add_up.besides": (
        "Rows {row} and {other} got {count} pegs together, each for a different peg of the secret. "
        "With {besides}, that is all four."
    ),
    # Note: Word it so that it is right for any numbers.
    "why.add_up.shared": (
        "Rows {row} and {other} got {count} pegs together, with {about} counted in both. That is "
        "all four pegs of the secret."
    ),
    # Note: Word it so that it is right for any numbers.
    "why.add_up.shared.besides": (
        "Rows {row} and {other} got {count} pegs together, with {about} counted in both. With "
        "{besides}, that is all four."
    ),
    # Note: Word it so that it is right for any numbers.
    "why.short_of_four": (
        "Together, rows {row} and {other} found at most {count} of the secret's four pegs. Only "
        "{about} is left for the rest."
    ),
    # Note: Word it so that it is right for any numbers.
    "why.none_twice": (
        "Together, rows {row} and {other} found at most {count} of the secret's four pegs, and "
        "little else is left. If one more counted in both, too few would be found."
    ),
    # Note: Word it so that it is right for any numbers.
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
    "suppose.not_copies": "Suppose the secret did not have {color} ×{count}.",
    "then.needs.black": "Then row {row} would need {about} for its black.",
    "then.needs.pegs": "Then row {row} would need {about} for its pegs.",
    "then.bars.black": "Then row {row} would have no black to spare for {about}.",
    "then.bars.pegs": "Then row {row} would have no peg to spare for {about}.",
    "then.no_room": "Then the pegs that row {row} found would leave no room for {about}.",
    "then.missed": "Then the pegs that row {row} missed would have to include {about}.",
    "then.stays": "Then row {row} would need that color where it has it, which rules out {about}.",
    "then.last_color": "Then the last color left would be {about}.",
    "then.last_hole": "Then the last hole left would put {about}.",
    "then.used_up": "Then all the {about} would be placed.",
    "then.four_known": "Then all four pegs would be known: {about}.",
    "then.fill_up": "Then only {about} could fill the secret up.",
    # Note: Word the but.* entries so that they are right for any numbers.
    "but.more.black": "But row {row} would get {count} black, for {about}, and it got {of}.",
    "but.fewer.black": "But row {row} could get only {count} black, and it got {of}.",
    "but.more.pegs": "But row {row} would get {count} in all, for {about}, and it got {of}.",
    "but.fewer.pegs": "But row {row} could get only {count} in all, and it got {of}.",
    "but.none.black": "But nothing could earn row {row} its black.",
    "but.none.pegs": "But nothing could earn row {row} its pegs.",
    "but.over_four.row": "But with the {count} that row {row} found, {about} would make over four.",
    "but.over_four": "But {about} would be more than four pegs.",
    "but.empty_hole": "But no color would be left for hole {holes}.",
    "but.no_room": "But {about} would be needed more often than it can be there.",
    "cases.none": "No code with that fits what we know.",
    # Note: {codes} is a list of codes such as 1234.
    "cases.few": (
        "Then only {codes} would fit the other rows. But it does not fit row {row}.",
        "Then only {codes} would fit the other rows. But none of them fits row {row}.",
    ),
    "cases.many": (
        "Then only {count} code would fit the other rows. But it does not fit row {row}.",
        "Then only {count} codes would fit the other rows. But none of them fits row {row}.",
    ),
}
