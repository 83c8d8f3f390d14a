"""The texts of the menu, the board, the result and the settings."""

CATALOG: dict[str, str | tuple[str, str]] = {
    # Note: The three levels. Short: they share a line.
    "level.easy": "Easy",
    "level.medium": "Medium",
    "level.hard": "Hard",
    # Codes and moves
    "code.beyond_level": "{level} has no color {color}: its colors are 1 to {colors}.",
    "round.over": "No move can follow the end of the round.",
    # Note: A small button beside Continue: the other rounds that wait.
    "waiting.others": "Other rounds",
    # Note: In place of result.skill, on a newcomer's result. About 16 letters.
    "result.skill.first": "Skill out of 100",
    "waiting.title": "Unfinished rounds",
    "waiting.none": "You have no unfinished round.",
    # The menu
    "menu.daily.begun": "In progress",
    # Note: A small button, and of a daily puzzle that was not begun. A verb.
    "menu.daily.new": "Play",
    # Note: Beside a level's name. Always 200, 400 or 700. Keep it short.
    "menu.top_score": "up to {score} points",
    # Note: Under a number.
    "streak.days": ("Day in a row", "Days in a row"),
    # Note: Under a number of days in a row.
    "streak.longest": "Longest streak",
    "calendar.key": (
        "A number is the fewest guesses in which you won that day. A dashed day was won late, "
        "and a dot marks a solved riddle."
    ),
    # Note: Always 6 and 12. Keep it short.
    "menu.facts.easy": "{colors} colors · {guesses} guesses",
    # Note: Always 7 and 10. Keep it short.
    "menu.facts.medium": "{colors} colors · {guesses} guesses",
    # Note: Always 8 and 8. Keep it short.
    "menu.facts.hard": "{colors} colors · {guesses} guesses",
    # Note: On a level that opens only once the running round has ended. Keep it short.
    "waits": "opens after your round",
    # Note: Word it so that it is right for any numbers.
    "menu.paused": "{title}, guess {turn} of {turns}",
    # Note: 'Give up' is the button give_up. Fits two lines of 45 letters.
    "menu.locked": "Finish this {level} round first, or press Give up.",
    # The board
    "kind.plain.title": "{level}",
    # Note: Keep it short. '{level} · daily' will do.
    "kind.daily.title": "{level} daily",
    "kind.challenge.title": "{level} challenge",
    "title.dated": "{title}, {date}",
    # Note: About 9 letters.
    "kind.daily.caption": "Daily",
    # Note: A puzzle that a friend sent as a link. About 9 letters.
    "kind.challenge.caption": "Challenge",
    "board.opened": "{title}: colors 1 to {colors}. Guess {turn} of {turns}.",
    "board.challenge": "A friend sent you this puzzle. Crack the same secret!",
    "rival.lost": "Your friend did not crack it.",
    "rival.won": (
        "Your friend cracked this in {count} guess. Can you match that?",
        "Your friend cracked this in {count} guesses. Can you beat that?",
    ),
    "rival.you": (
        "You win! Your friend needed one guess.",
        "You win! Your friend needed {count} guesses.",
    ),
    "rival.tie": (
        "It's a tie: your friend also needed one guess.",
        "It's a tie: your friend also needed {count} guesses.",
    ),
    "rival.friend": (
        "Your friend wins, with one guess.",
        "Your friend wins, with {count} guesses.",
    ),
    "rival.only_you": "You win! Your friend did not crack it.",
    "rival.neither": "Your friend did not crack it either.",
    # Note: The main button after a friend's puzzle.
    "share.back": "Send your result back",
    # Note: A large headline; {guesses} is any number of guesses. About 16 letters.
    "result.cracked": "Cracked in {guesses}",
    # Note: Beside 'Review'.
    "result.tips": ("{count} tip", "{count} tips"),
    # Note: A line that opens today's daily puzzle, and beside it why. Keep all three short.
    "next.daily": "Today's daily",
    "next.start_streak": "Start a streak",
    "next.keep_streak": "Keep your streak",
    # Note: Under the number of guesses that the coach needs. About 16 letters.
    "result.coachs": "Coach's guesses",
    # Note: Under a number from 0 to 100. About 10 letters.
    "result.skill": "Skill",
    # Note: Under result.skill: the player's mean skill. About 12 letters.
    "result.usual": "usually {skill}",
    # Note: On a newcomer's result. One line of 45 letters.
    "result.coach": "The coach is a computer player.",
    "result.coach.more": "It tries the same secret, and reviews your guesses.",
    "feat.matched": "You were as quick as the coach.",
    "feat.beat": "You were quicker than the coach!",
    "feat.streak": ("{count} day in a row!", "{count} days in a row!"),
    # Note: A button that opens today's daily puzzle on this level. Keep it short.
    "daily.offer": "Today's {level}",
    # Note: The menu's main button. About 26 letters.
    "daily.play": "Play today's {level}",
    # Note: Under 'Daily' on a small card. About 18 letters.
    "daily.short": "One code a day",
    "daily.late": "This puzzle was played after its day, so it adds nothing to your streak.",
    "daily.out_of_reach": "The daily puzzle of {date} is not open. Check your device's date.",
    "board.give_up": "The round ends as a loss, and the secret is shown.",
    "board.give_up.ladder": (
        "The secret is shown, and your progress towards the next difficulty starts again."
    ),
    "board.give_up.down": "The secret is shown, and the difficulty goes down to {difficulty}.",
    "board.give_up.day": "The secret is shown, and this day's riddle stays unsolved.",
    "board.give_up.riddle": "The secret is shown, and this riddle stays unsolved.",
    "board.give_up.uncounted": "The secret is shown. This does not count as a loss.",
    # Note: For screen readers. The counts are of feedback pegs.
    # Note: Word it so that it is right for any numbers.
    "board.row": "Guess {turn}: {code}. {dark} black, {light} white.",
    # Note: CHECK is the button check. Fits two lines of 45 letters.
    "board.start": "Tap four colors to make a guess, then press CHECK.",
    # Note: The meaning.* sentences stand under a newcomer's board, one after the other. Together
    # Note: they fit three lines of 45 letters.
    "meaning.dark": (
        "{feedback} One peg is in the right hole.",
        "{feedback} {count} pegs are in the right hole.",
    ),
    "meaning.light": (
        "{feedback} One peg is in the secret, but in another hole.",
        "{feedback} {count} pegs are in the secret, but in other holes.",
    ),
    # Note: After meaning.dark.
    "meaning.light.more": (
        "{feedback} One more is in the secret, but in another hole.",
        "{feedback} {count} more are in the secret, but in other holes.",
    ),
    "meaning.which": "You aren't told which.",
    "meaning.none": "That row got 0, so none of its colors is in the secret.",
    # Note: Before the other meaning.* sentences, in a riddle.
    "meaning.row": "Row {row} tells you this:",
    "board.left": ("One guess left.", "{count} guesses left."),
    "board.moved_on": (
        "This round was played on in another tab, so your guess was not sent. Look at the rows "
        "first."
    ),
    "board.gone": "The saved round was removed or cannot be read.",
    "result.won": ("Cracked in one guess!", "Cracked in {count} guesses!"),
    "result.solved": "Solved!",
    "result.lost": "Out of guesses.",
    "result.gave_up": "You gave up.",
    "result.secret": "The secret was {code}.",
    "result.score": "You score {score}.",
    "result.record": "That is your best score.",
    # Note: A button. About 14 letters.
    "kind.plain.again": "Play again",
    "result.new_round": "New round",
    "result.note": "Tap a row to see which pegs earned its feedback.",
    "kind.challenge.note": "A friend's puzzle does not count for your best score or your streak.",
    "credit.nothing": "None of these colors is in the secret.",
    # Note: {holes} is a list of {count} hole numbers; 'black' is a feedback peg.
    "credit.dark": (
        "The peg in hole {holes} earned black.",
        "The pegs in holes {holes} earned black.",
    ),
    # Note: {holes} is a list of {count} hole numbers; 'white' is a feedback peg.
    "credit.light": (
        "The peg in hole {holes} earned white.",
        "The pegs in holes {holes} earned white.",
    ),
    # Note: {color} is a picture of a peg.
    "credit.surplus": (
        "The guess has {color} more than once, but the secret has it only once, so only one peg "
        "counts.",
        "The guess has {color} more often than the secret has it, so only {count} of those pegs "
        "count.",
    ),
    # Note: {color} is a picture of a peg.
    "credit.shortfall": (
        "The secret has {color} more than once, but the one in the guess counts only once.",
        "The secret has {color} more often than the guess has it, but each of the {count} in "
        "the guess counts only once.",
    ),
    # Sharing and statistics
    # Note: In lists, for either player. Keep it short.
    "outcome.won": ("Won in {count} guess", "Won in {count} guesses"),
    "outcome.lost": "Out of guesses",
    # Note: In lists, for either player.
    "outcome.gave_up": "Gave up",
    # The page: pegs and edits
    # Note: Of a hole. The colors' names follow, as they would stand after a colon.
    "color.0": "empty",
    "color.1": "red",
    "color.2": "blue",
    "color.3": "green",
    "color.4": "yellow",
    "color.5": "purple",
    "color.6": "orange",
    "color.7": "cyan",
    "color.8": "pink",
    "edit.placed": "Placed {color} in hole {hole}.",
    "edit.selected": "Hole {hole} is selected: {color}.",
    "edit.cleared": "Hole {hole} is empty.",
    "edit.swapped": "Swapped holes {source} and {target}.",
    "edit.copied": "Copied guess {turn} to the current row.",
    "edit.incomplete": "Fill all four holes first.",
    "edit.none": "Removed your mark from {color}.",
    "edit.out": "Crossed out {color}.",
    "edit.sure": "Marked {color} as certain.",
    "peg.none": "Guess {turn}, hole {hole}: {color}",
    "peg.out": "Guess {turn}, hole {hole}: {color}, crossed out",
    # Note: The player has drawn a ring around it.
    "peg.sure": "Guess {turn}, hole {hole}: {color}, ringed",
    "swatch.none": "{digit} {color}",
    "swatch.out": "{digit} {color}, crossed out",
    "swatch.sure": "{digit} {color}, certain",
    "hole": "Hole {hole}: {color}",
    # The page: labels
    # Note: {owner} is the name of the site's owner, as a link.
    "menu.owner": "by {owner}",
    # Note: A link, shown only while the game is embedded in another site. About 50 letters.
    "menu.own_tab": "Open the game in its own tab to keep your rounds",
    "tagline": "Crack the secret code of four pegs.",
    "levels": "Choose a level",
    "continue": "Continue",
    "example": "An example of feedback",
    "example.secret": "Secret",
    "example.guess": "Guess",
    # Note: 'These' are the feedback pegs. About 40 letters.
    "example.order": "These never show which peg earned them.",
    # Note: Beside a black feedback peg. This and legend.light share a line of 45 letters.
    "legend.dark": "right place",
    "legend.light": "right color, wrong place",
    # Note: For screen readers: the feedback peg, before legend.dark.
    "legend.dark.name": "Black:",
    "legend.light.name": "White:",
    # Note: After the level's name. Keep it short.
    "hud.guess": "guess {turn} of {turns}",
    "hud.turn": "{turn}/{turns}",
    # Note: Under the palette, for keyboards.
    "board.keys": "Keys 1 to {colors} place pegs · ← → move · Enter checks",
    # Note: A setting: keys such as 1, C and P.
    "shortcuts": "Keyboard shortcuts",
    # Note: The best score. About 8 letters.
    "hud.best": "Best",
    "new_best": "New best",
    "score": "Score",
    # Note: Fits two lines of 45 letters.
    "row.copy_again": "Tap that row again to replace your pegs with guess {turn}.",
    "row.copy": "Copies this guess to the current row",
    "row.explain": "Explains this feedback",
    "history": "Your guesses",
    "current": "Current row",
    "palette": "Colors",
    "covered": "The secret is covered.",
    # Note: The button that sends a guess. At most 9 letters.
    "check": "Check",
    "clear": "Clear hole",
    "pencil": "Pencil marks",
    # Note: Fits two lines of 45 letters.
    "pencil.on": (
        "Take notes: tap a color or a played peg once to cross it out, twice if you are sure it "
        "is right."
    ),
    "pencil.off": "The pencil is off, so colors fill holes again.",
    "result": "Result",
    "menu": "Menu",
    "close": "Close",
    # Note: A small button that brings back what was just cleared.
    "undo": "Undo",
    "dismiss": "Dismiss",
    # Note: A small button: at most two words of 8 letters each.
    "give_up": "Give up",
    "give_up.title": "Give up?",
    "give_up.cancel": "Keep playing",
    "settings": "Settings",
    "back": "Back",
    "sound": "Sound and vibration",
    "setting.off": "Off",
    "setting.on": "On",
    "language": "Language",
    "language.note": (
        "All but English were translated by an AI model. No native speaker has checked them."
    ),
    "language.offline": "That language needs a connection the first time. Nothing was changed.",
    "theme": "Theme",
    "setting.system": "System",
    # Note: The light theme.
    "setting.light": "Light",
    "setting.dark": "Dark",
    "keys": "Keys",
    "key.color": "1–{colors}",
    "key.move": "← →",
    "key.swap": "Shift ← →",
    # Note: key.* are keys, as keyboards name them. C, H and P stay.
    "key.clear": "Backspace",
    "key.check": "Enter",
    "key.copy": "C",
    "key.pencil": "P",
    "key.hint": "H",
    "keys.hint": "Ask for a hint",
    "key.mark": "↑ ↓ ← → Space",
    "keys.mark": "With the pencil: mark a played peg",
    "keys.color": "Place a color",
    "keys.move": "Select a hole",
    "keys.swap": "Move its peg",
    "keys.clear": "Clear it",
    "keys.check": "Check the row",
    "keys.copy": "Copy the last row",
    "keys.pencil": "Pencil marks on or off",
    # Note: Days in a row with a win; a number follows.
    "daily.streak": "Streak",
    # Note: Use abbreviations that suit any number.
    "daily.next": "Next daily in {hours} h {minutes} min",
    # Note: The day's riddle stands beside the levels, and does not count.
    "daily.today": (
        "Your streak counts the days in a row on which you win one of these three levels."
    ),
    "daily.done": "Today counts for your streak. Come back tomorrow.",
    "daily.counted": "You won this puzzle on its day, so it counted for your streak.",
    "daily.spent": "Today's puzzles can no longer add to your streak.",
    "daily.finish": "You began {level} on time. Win it today, and this day counts for your streak.",
    "daily.past": "A past puzzle earns points, but adds nothing to your streak.",
    "daily.level": "{level}: {state}.",
    "calendar.previous": "Previous month",
    "today": "Today",
    "calendar.next": "Next month",
    # Note: A narrow button; a verb.
    "share": "Share",
    "share.copied": "Copied. Paste it to a friend.",
    "share.by_hand": "Copy this text, and send it to a friend",
    "working": "Working…",
    # The page: loading and trouble
    "loading": "Getting the game ready…",
    # Note: One line of 48 letters.
    "loading.move_kept": "Getting the game ready. Your move is kept.",
    # Note: Fits two lines of 45 letters.
    "loading.second_check": (
        "Your last guess is still waiting for its feedback. Send this one after that."
    ),
    "retry": "Try again",
    "failed.download": (
        "Part of the game could not be downloaded. Check your connection. Nothing is lost."
    ),
    "failed.damaged": (
        "Part of the game arrived damaged. A Wi-Fi sign-in page can cause this. Nothing is lost."
    ),
    "failed.stalled": "The download has stalled. Check your connection. Nothing is lost.",
    "failed.engine": "The game could not start. Close some tabs or update your browser.",
    "failed.more": "It needs a part of the game that could not be downloaded. Try again online.",
    "failed.task": "It was too much work for this device.",
    "failed.wasm": (
        "This game needs WebAssembly, which is turned off here. In Lockdown Mode on an iPhone, "
        "iPad or Mac, exclude this site in the browser's website settings. Otherwise, look in "
        "your browser's security settings."
    ),
    "failed.file": (
        "This page was opened as a file, but it needs a web server. "
        "Run “python build.py serve” and open the address that it prints."
    ),
    "site.gone": "The game has left this address. Export your rounds now to keep them.",
    # Note: A button: go on to what is at this address now.
    "site.go_on": "Go on",
    "storage.blocked": "Storage is blocked here, so the game can't save. You can still play.",
    "storage.full": "Storage is full, so the game can't save. Export your rounds to keep them.",
    "error": "That did not work, and nothing was changed. {cause}",
}
