"""The texts about stored data, links, exports and imports."""

CATALOG: dict[str, str | tuple[str, str]] = {
    "data.not_json": "It is cut short or garbled at line {line}, column {column}.",
    "data.long_number": "It holds a number that is far too long.",
    "data.too_deep": "It is nested more than {limit} levels deep.",
    "data.not_object": "It is not in the form that the game writes.",
    # Note: {name} is a field of a file, in English.
    "data.missing": "“{name}” is missing.",
    "data.invalid": "“{name}” cannot be {value}.",
    "data.wrong_kind": "“{name}” holds the wrong kind of value.",
    "data.newer": "It comes from a newer release of the game. Reload the page, then try again.",
    "data.end_time": "“ended” must be given for a finished round, and only for one.",
    "data.repeated": "{name} is given twice.",
    "data.other_puzzle": "Its level, date or secret is not that of the puzzle it names.",
    "link.damaged": "This link is damaged, so nothing was started. Ask for it again.",
    "link.newer": (
        "This link is from a newer release of the game. Reload the page, then open it again."
    ),
    # Note: The export.* sentences are shown one after the other, as far as they apply.
    "export.rounds": ("Exported one round.", "Exported {count} rounds."),
    "export.riddles": ("Exported one riddle.", "Exported {count} riddles."),
    "export.empty": "You have not finished a round or a riddle yet, so the file holds none.",
    "export.unreadable": (
        "One saved round was left out, because it is damaged or from a newer release.",
        "{count} saved rounds were left out, because they are damaged or from a newer release.",
    ),
    "export.check": "Check that the file was saved.",
    "import.difficulty": "Your riddles now have difficulty {difficulty}.",
    "import.left_out": (
        "The oldest round of the file was left out, because this browser has no room for it.",
        "The oldest {count} rounds of the file were left out, because this browser has no room "
        "for them.",
    ),
    "import.riddles": ("Imported one riddle.", "Imported {count} riddles."),
    "import.lessons": ("One more lesson is done.", "{count} more lessons are done."),
    "import.done": ("Imported one round.", "Imported {count} rounds."),
    "import.finished": "All the rounds of the file are here now.",
    "import.nothing_new": "You already have everything that is in this file.",
    "import.empty": "The file is empty.",
    "import.foreign": "This is not an export of this game.",
    "import.damaged": "This export is damaged. {cause}",
    # Note: {figures} is a list of import.figure.
    "import.fell": "With the imported rounds, these figures went down: {figures}.",
    # Note: {name} is a figure of the statistics.
    "import.figure": "{name} {old} → {new}",
    "import.cut_off": "An import did not finish, so rounds may be missing. Import the file again.",
    "erase.cut_off": "Erasing did not finish, so some rounds are left. You can erase again.",
    "export.left_out": "A round that you have not finished is left out of an export.",
    "data.safari": (
        "Safari deletes saved rounds after seven days without a visit, so export now and then. "
        "A Home Screen app keeps them, but starts empty: import the file there."
    ),
    "import.replaced": "Your round in progress ({title}) was replaced by its finished result.",
    "import.too_large": "The file is larger than the limit of {limit} MB.",
    # Note: Always 100,000.
    "import.too_many": "The file holds more than the limit of {limit} rounds.",
    # Note: Always 100.
    "import.too_many_versions": "No more than {limit} plays of one puzzle are kept.",
    "import.unfinished": "It is not finished.",
    "import.in_round": "Round {number} of the file is damaged. {cause}",
    "erase.done": "Everything was erased.",
    # Note: Above the level's name, in a round opened by a link. About 9 letters.
    "link.caption": "Shared",
    # Note: A small button.
    "erase.short": "Erase",
    "export.share": "Share the file",
    "export.not_shared": "The file could not be shared from here.",
    "data": "Your data",
    "data.note": "Rounds are saved in this browser alone. Export them to keep or move them.",
    "export": "Export",
    "import": "Import",
    "import.unreadable": "The file could not be read.",
    "erase": "Erase everything",
    "erase.title": "Erase everything?",
    "erase.body": (
        "This deletes all your rounds, riddles, streaks and settings, and your best score. It "
        "can't be undone. To keep your finished rounds, export them first."
    ),
    "erase.cancel": "Keep everything",
    "refused.full": "Storage is full.",
    "refused.blocked": "Storage is blocked here.",
    "link.none": "No code fits the rows of this link, so it is damaged. Ask for it again.",
    "link.several": (
        "{count} code fits the rows of this link, so it may be cut short. Ask for it again.",
        "{count} codes fit the rows of this link, so it may be cut short. Ask for it again.",
    ),
}
