"""Plays "Crack my code" and the solver in a `Tab`."""


def crack(tab, level="easy"):
    return tab.follow("crack").press(f"level-{level}")


def solver(tab, level="easy"):
    return tab.follow("solver").press(f"level-{level}")


def answer(tab, dark, light):
    return tab.press(f"dark-{dark}", f"light-{light}", "answer")


def enter(tab, *rows):
    for guess, dark, light in rows:
        tab.guess(guess)
        answer(tab, dark, light)
    return tab
