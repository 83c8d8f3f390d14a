"""How to Play and the FAQ, in English. The build fills in the figures from the rules."""

TITLE = "Mastermind: a free code-breaking puzzle"
DESCRIPTION = (
    "Play Mastermind free in your browser: crack a secret code of four colored pegs "
    "on three levels, Easy, Medium and Hard. No download, no account."
)
NO_SCRIPT = "This game needs JavaScript. Turn it on for this site, then reload the page."
MORE_GAMES = "More Games"
ALL_GAMES = "See all games"
NOTICES = "Third-party notices"

HOW_TO_PLAY = "How to Play"
STEPS = (
    "The computer hides a code of {holes} pegs. A color may appear more than once.",
    "Pick {holes} colors for your row, then press CHECK.",
    "You get a dark peg for each right color in the right place, and a light peg for each "
    "right color in the wrong place.",
    "Earn {holes} dark pegs before your guesses run out. The fewer you use, the more you score.",
    "Afterwards, open the review: a coach rates each guess and shows you a better one.",
)

FAQ = "FAQ"
LEVEL_FACTS = "{level} has {colors} colors and {guesses} guesses."
LEVEL_BASE = "{score} on {level}"
QUESTIONS = {
    "How does the feedback work?": (
        "A dark peg means a right color in the right place; a light peg means a right color in "
        "the wrong place. Each peg counts once, exact matches first. Against red, blue, green, "
        "yellow, the guess red, red, blue, blue earns one dark and one light. After a round, "
        "select any row to see which pegs earned what."
    ),
    "Can colors repeat?": "Yes, in the secret and in your guesses, up to all {holes} pegs alike.",
    "What is a good opening?": (
        "Start with four different colors. On Medium and Hard, use your first two guesses to "
        "cover as many colors as you can."
    ),
    "How many colors and guesses does each level have?": (
        "{level_facts} The level stays locked until the round ends."
    ),
    "How is the score counted?": (
        "A win on the first guess scores {level_bases}. Each further guess costs {penalty}, but "
        "a win never scores less than {lowest}. Your best score is saved in this browser."
    ),
    "Can I play against a friend?": "No. It is a solo game: the computer always picks the secret.",
    "What happens when my guesses run out?": (
        "You lose the round and score 0, and the secret is revealed. Your best score stays."
    ),
    "Does the feedback show which peg is right, and what are the keys?": (
        "No. Feedback is only two counts, with the dark pegs drawn first. On a keyboard, the "
        "digits place colors, the left and right arrows select a hole, Backspace or Delete "
        "clears it, and Enter checks the row."
    ),
    "Can I change a peg, or get a hint?": (
        "You can change any peg of the current row: select its hole and pick another color. "
        "A row that you have sent is locked, and there are no hints during a round."
    ),
}
