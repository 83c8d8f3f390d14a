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
    "more.daily": "Daily puzzle",
    "more.daily.about": "A new code each day, the same for everyone",
    "more.riddles.about": "Find the only code that fits a few rows",
    "more.crack.about": "You think of a code, and the computer guesses",
    "more.solver.about": "Help with a board game or a printed puzzle",
    "site.picture": "A row of colored pegs with its black and white feedback",
    # How to Play
    "help": "How to Play",
    "help.secret": "The computer hides a code of four pegs. Colors may repeat.",
    # Note: CHECK is the button check.
    "help.fill": "Tap a color to fill the selected hole. When the row is full, press CHECK.",
    "help.feedback": (
        "You get a black peg for each right color in the right place, and a white peg for each "
        "right color in the wrong place. They don't tell you which of your pegs earned them."
    ),
    "help.limit": (
        "Earn four black pegs before your guesses run out. Fewer guesses score more points."
    ),
    "help.coach": (
        "The coach is a computer player. After a round, it tries to crack the same secret "
        "without peeking, and reviews your guesses."
    ),
    "help.gestures": "Gestures",
    "help.change": "To change a peg, tap its hole, then a color. You can also drag pegs.",
    "help.copy": "To start from an earlier guess, tap its row.",
    "help.pencil": (
        "To take notes, tap the pencil, then a color or a peg that you have played: "
        "once to cross it out, twice to mark it as certain, and again to clear the mark."
    ),
    "help.riddles": "How Riddles Work",
    # Note: CHECK is the button check.
    "help.riddle": (
        "A riddle shows some guesses with their feedback, which is enough to work out the "
        "secret. When you have it, fill your row and press CHECK. If you are wrong, you are "
        "shown a row that your answer does not fit."
    ),
    "help.riddle.notes": (
        "The small pegs are your notes. Tap one to cross that color out for the hole above it."
    ),
    "help.riddle.pencil": (
        "With the pencil on, tap a color once to cross it out everywhere, or twice to mark it "
        "as being in the secret. Tap a peg in a row to cross its color out for that hole."
    ),
    "help.riddle.hint": (
        "A hint points to the next thing that you can work out. Solve three riddles in a row at "
        "the first try, with no hint, and the difficulty goes up. Fail two in a row, and it "
        "goes down."
    ),
    "help.faq": "More answers in the FAQ",
    # The FAQ
    "faq.title": "FAQ",
    "faq.feedback.question": "How does the feedback work?",
    "faq.feedback.answer": (
        "A black peg means a right color in the right place. A white peg means a right color in "
        "the wrong place. A row that earns no peg at all has no color of the secret. Each peg "
        "counts only once, and black is counted first. For example, if the secret is red, blue, "
        "green, yellow, then the guess red, red, blue, blue earns one black and one white. "
        "After a round, tap any row to see which pegs earned what."
    ),
    "faq.repeats.question": "Can colors repeat?",
    "faq.repeats.answer": (
        "Yes. The secret and your guesses can have the same color up to four times."
    ),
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
        "{hard_score} on Hard. Each further guess costs {penalty} points, but a win never "
        "scores less than {lowest}. Your best score is saved in this browser."
    ),
    "faq.friend.question": "Can I play against a friend?",
    "faq.friend.answer": (
        "No. It is a solo game, and the computer always picks the secret of a round. But you "
        "can compare results on the daily puzzle, or share a link that gives a friend the same "
        "secret."
    ),
    "faq.incomplete.question": "What if I press CHECK with an empty hole?",
    "faq.incomplete.answer": (
        "An incomplete row is never sent, so it costs you no guess. Fill all four holes, and "
        "press CHECK again."
    ),
    "faq.losing.question": "What happens when my guesses run out?",
    "faq.losing.answer": (
        "You lose the round and score 0, and the secret is revealed. Your best score stays."
    ),
    "faq.order.question": "Does the feedback show which peg is right?",
    "faq.order.answer": (
        "No. The feedback only counts the black and the white pegs. Black is always drawn "
        "first, so the order says nothing about your holes."
    ),
    "faq.keys.question": "Can I play with the keyboard?",
    "faq.keys.answer": (
        "Yes. The digits place colors, and the left and right arrows select a hole. Backspace "
        "or Delete clears that hole, and Enter checks the row."
    ),
    "faq.change.question": "Can I change a peg?",
    "faq.change.answer": (
        "You can change any peg of the current row: select its hole and pick another color. A "
        "row that you have sent is locked."
    ),
    "faq.hint.question": "Can I get a hint?",
    "faq.hint.answer": "There are no hints during a round. Riddles and lessons have them.",
    "faq.skill.question": "What is skill?",
    "faq.skill.answer": (
        "Skill says how good your guesses were, from 0 to 100, given what you knew at the time. "
        "Luck does not count. The coach, a computer player that plays perfectly, scores 100."
    ),
    "faq.saved.question": "Where are my rounds saved?",
    "faq.saved.answer": (
        "They are saved only in this browser. To keep them or to move them to another device, "
        "open the statistics and press Export."
    ),
}
