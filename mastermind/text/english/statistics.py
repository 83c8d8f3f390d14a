"""The texts of the statistics."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: All levels: the head of a narrow column.
    "stats.all": "All",
    # Note: Rounds played.
    "stats.played": "Played",
    "stats.won": "Won",
    # Note: Under the average number of guesses to win. About 10 letters.
    "stats.guesses": "Avg. guesses",
    "stats.table": "All figures",
    "stats.streak": "Winning streak",
    "stats.longest": "Longest winning streak",
    "stats.tenths_of_guesses": "Average guesses to win",
    "stats.best": "Best score",
    "stats.average": "Average score",
    "stats.bar": ("Wins in {count} guess: {wins}.", "Wins in {count} guesses: {wins}."),
    "stats.skill_point": "{title}, {date}: skill {skill}.",
    "stats.skill": (
        "Your skill was {skill} in your last round.",
        "Your skill averages {skill} over your last {count} rounds.",
    ),
    # Note: Rounds {first} to {last} of a list.
    "stats.page": "{first}–{last}, from {date}",
    "stats.unreadable": (
        "One saved round is damaged or from a newer release. It is kept, but not counted.",
        "{count} saved rounds are damaged or from a newer release. They are kept, but not counted.",
    ),
    "stats": "Statistics",
    # Note: A narrow button. At most 8 letters.
    "stats.short": "Stats",
    "stats.longest_daily": "Longest daily streak",
    "stats.challenges": "Challenges are left out of streaks and scores.",
    "stats.daily": "Daily streak",
    "stats.empty": "Finish a round, and it will show up here.",
    "stats.levels": "By level",
    "stats.chart": "Guesses to win",
    "stats.no_wins": "No win yet.",
    "stats.past": "Past rounds",
    "stats.choose_page": "Show rounds",
    "stats.skill_title": "Skill over time",
    "stats.no_guess": "No guess to judge yet.",
    "stats.mistake": "One thing to work on",
    "mistake.none": "The coach finds no habit to break in your latest rounds.",
    "mistake.repeat": "You repeated a guess. Ask something new with every row.",
    "mistake.opening": "You opened with too few colors. Try three or four.",
    "mistake.dead_color": "You played a color that was already out.",
    "mistake.dead_place": "You put a color in a hole where it could not be.",
    "mistake.ignored": "You left out what your rows had already shown.",
    "mistake.crowding": "You crowded a row with one color while others were untested.",
    "mistake.covering": "Your second guess made no use of the first. Keep one of its colors.",
    "mistake.ruled_out": "You guessed a code that did not fit your rows. Check it against each.",
    "mistake.count": ("In your last round.", "In {rounds} of your last {count} rounds."),
    "drill.begin": ("Practice that turn", "Practice {count} of those turns"),
    "stats.skill_means": "The coach gets 100.",
}
