"""The English catalog of How to Play and the FAQ. The build fills in the figures from the rules."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: {name} is the game's name, which its host chooses. It is never inflected.
    "site.title": "{name}: a free online code-breaking puzzle",
    "site.description": (
        "Play {name} online for free, with no download: crack a secret code on three levels, and "
        "learn to reason with a coach, riddles and a daily puzzle."
    ),
    "site.no_script": "This game needs JavaScript. Turn it on for this site, then reload the page.",
    "site.too_old": (
        "This browser is too old for the game. It needs Chrome 112, Firefox 121, Safari 16.4 "
        "or later."
    ),
    "site.notices": "Third-party notices",
    "more.title": "More Games",
    "more.all": "See all games",
    "more.daily": "The daily puzzle",
    "more.calendar": "Past daily puzzles",
    "more.riddles": "Riddles",
    "site.picture": "A row of colored pegs with its black and white feedback",
    # How to Play
    "help": "How to Play",
    "help.secret": "The computer hides a code of four pegs. Colors may repeat.",
    # Note: CHECK is the button check.
    "help.fill": "Tap a color to fill the selected hole. When the row is full, press CHECK.",
    "help.feedback": (
        "You get a black peg for each right color in the right place, and a white peg for each "
        "right color in the wrong place. They don't say which peg earned them."
    ),
    "help.limit": (
        "Earn four black pegs before your guesses run out. The fewer you use, the more you score."
    ),
    "help.coach": (
        "After a round, the coach plays the same secret without knowing it, and reviews your "
        "guesses."
    ),
    "help.gestures": "Gestures",
    "help.change": "To change a peg, tap its hole, then a color. You can also drag pegs.",
    "help.copy": "To start from an earlier guess, tap its row.",
    "help.pencil": (
        "To take notes, tap the pencil, then a color or a peg that you have played: "
        "once to cross it out, twice to ring it as certain, and again to clear the mark."
    ),
    "help.riddles": "How Riddles Work",
    # Note: CHECK is the button check.
    "help.riddle": (
        "Exactly one code fits all the given rows. Work it out, fill your row and press CHECK. "
        "A wrong answer earns no feedback, but shows a row that it contradicts."
    ),
    "help.riddle.notes": (
        "The small pegs are your notes. Tap one to cross that color out for the hole above it."
    ),
    "help.riddle.pencil": (
        "With the pencil, tap a color once to cross it out everywhere, and twice to ring it as "
        "in the secret. Tap a given peg to cross its color out for that hole."
    ),
    "help.riddle.hint": (
        "A hint starts from your notes, and says where to look. Three riddles in a row at the "
        "first try and with no hint raise the difficulty. Two failures in a row lower it."
    ),
    "help.faq": "More answers in the FAQ",
    # The FAQ
    "faq.title": "FAQ",
    "faq.feedback.question": "How does the feedback work?",
    "faq.feedback.answer": (
        "A black peg means a right color in the right place; a white peg means a right color in "
        "the wrong place. A row that earns no peg at all has no color of the secret. Each peg "
        "counts once, exact matches first. Against red, blue, green, yellow, the guess red, red, "
        "blue, blue earns one black and one white. After a round, select any row to see which pegs "
        "earned what."
    ),
    "faq.repeats.question": "Can colors repeat?",
    "faq.repeats.answer": "Yes, in the secret and in your guesses, up to all four pegs alike.",
    "faq.opening.question": "What is a good opening?",
    "faq.opening.answer": (
        "Start with four different colors. On Medium and Hard, use your first two guesses to "
        "cover as many colors as you can."
    ),
    "faq.levels.question": "How many colors and guesses does each level have?",
    # Note: Always 6 and 12, 7 and 10, 8 and 8.
    "faq.levels.answer": (
        "Easy has {easy_colors} colors and {easy_guesses} guesses, Medium has {medium_colors} "
        "colors and {medium_guesses} guesses, and Hard has {hard_colors} colors and {hard_guesses} "
        "guesses. From your first CHECK, the level is locked until the round ends."
    ),
    "faq.score.question": "How is the score counted?",
    "faq.score.answer": (
        "A win on the first guess scores {easy_score} on Easy, {medium_score} on Medium and "
        "{hard_score} on Hard. Each further guess costs {penalty}, but a win never scores less "
        "than {lowest}. Your best score is saved in this browser."
    ),
    "faq.friend.question": "Can I play against a friend, or send an incomplete row?",
    "faq.friend.answer": (
        "No. It is a solo game: the computer always picks the secret. But you can compare results "
        "on the daily puzzle, or share a link that gives a friend the same secret. An incomplete "
        "row is never sent, and costs no guess."
    ),
    "faq.losing.question": "What happens when my guesses run out?",
    "faq.losing.answer": (
        "You lose the round and score 0, and the secret is revealed. Your best score stays."
    ),
    "faq.order.question": "Does the feedback show which peg is right, and what are the keys?",
    "faq.order.answer": (
        "No. Feedback is only two counts, with the black pegs drawn first. On a keyboard, the "
        "digits place colors, the left and right arrows select a hole, Backspace or Delete "
        "clears it, and Enter checks the row."
    ),
    "faq.hint.question": "Can I change a peg, or get a hint?",
    "faq.hint.answer": (
        "You can change any peg of the current row: select its hole and pick another color. "
        "A row that you have sent is locked, and there are no hints during a round. Riddles and "
        "lessons have them."
    ),
}
