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
    # Note: Rounds {first} to {last} of a list.
    "stats.page": "Rounds {first} to {last}, from {date}",
    "stats.unreadable": (
        "One saved round is damaged or from a newer release. It is kept, but not counted.",
        "{count} saved rounds are damaged or from a newer release. They are kept, but not counted.",
    ),
    "stats": "Statistics",
    # Note: A narrow button. At most 8 letters.
    "stats.short": "Stats",
    "stats.longest_daily": "Longest daily streak",
    "stats.challenges": "A puzzle from a friend's link is left out of streaks and scores.",
    "stats.daily": "Daily streak",
    "stats.empty": "Finish a round, and it will show up here.",
    "stats.levels": "By level",
    "stats.chart": "Guesses to win",
    "stats.no_wins": "You have not won a round here yet.",
    # Note: Of riddles: the head of a line of counts.
    "stats.riddles.solved": "Solved",
    "stats.riddles.unaided": "At the first try, with no hint",
    "stats.riddles.unknown": (
        "You solved one more riddle whose difficulty was not recorded.",
        "You solved {count} more riddles whose difficulty was not recorded.",
    ),
    # Note: Beside a large number.
    "skill.about": (
        "Your skill in your last round. It says how good your guesses were, leaving luck out. "
        "Perfect play is 100.",
        "Your skill in the last {count} rounds. It says how good your guesses were, leaving "
        "luck out. Perfect play is 100.",
    ),
    # Note: The headlines of the card on skill. About 30 letters each.
    "skill.so_far": "Your skill so far",
    "skill.up": ("Up {count} point since {date}", "Up {count} points since {date}"),
    "skill.down": ("{count} point lower than on {date}", "{count} points lower than on {date}"),
    "skill.steady": "Your skill is steady",
    "skill.high": "Steady, and close to perfect",
    "skill.needed": (
        "Finish one more round to see whether you are improving.",
        "Finish {count} more rounds to see whether you are improving.",
    ),
    "skill.up.note": (
        "You started this chart at {skill}. That much of a rise is real, and not just chance."
    ),
    "skill.down.note": (
        "You started this chart at {skill}. Everyone has dips, and a little practice helps."
    ),
    "skill.steady.note": "Your skill has gone neither clearly up nor clearly down.",
    "skill.key": "Each dot is a round, and the line is your recent average.",
    # Note: For screen readers. {first} and {last} are dates.
    "skill.chart": (
        "A chart of your skill in each round, from {first} to {last}. The lowest was {lowest}, "
        "and the highest was {highest}."
    ),
    "stats.mistakes": "Your commonest mistakes",
    "habit.none": "The coach finds no habit to break in your latest rounds.",
    # Note: The habit.* entries name kinds of mistake.
    "habit.repeat": "Repeating an earlier guess",
    "habit.opening": "Opening with too few different colors",
    "habit.dead_color": "Playing a color that was already ruled out",
    "habit.dead_place": "Putting a color in a hole where it can't be",
    "habit.ignored": "Leaving out a color that must be in the secret",
    "habit.crowding": "Filling a guess with mostly one color",
    "habit.covering": "Trying only new colors in the second guess",
    "habit.ruled_out": "Guessing a code that was already ruled out",
    "habit.count": (
        "This happened in your last round.",
        "This happened in {rounds} of your last {count} rounds.",
    ),
    # Note: {total} is always 20.
    "habit.change": "You used to do this in {before} of {total} rounds, and now in {now}.",
    # Note: {total} is always 20.
    "habit.dropped": (
        "You have dropped this habit! You used to do this in {before} of {total} rounds."
    ),
    "stats.past": "Past rounds",
    "stats.choose_page": "Show rounds",
    # Note: The drill.* buttons lead to turns of the player's own rounds that had this mistake, to
    # Note: play them better.
    "drill.begin": "Practice avoiding it",
    "drill.begin.first": "Practice avoiding the first one",
    "drill.continue": "Continue practicing: {number} of {total}",
}
