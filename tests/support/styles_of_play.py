"""Simulated players with different habits. Each plays a seeded round to its end."""

from tests.support import oracle


def one_color_at_a_time(level, rows, chance):
    """Tries 1111, 2222 and so on until all four pegs are found, and then shuffles those pegs."""
    colors = "12345678"[: oracle.LEVELS[level][0]]
    found = [guess[0] for guess, dark, _ in rows if len(set(guess)) == 1 for _ in range(dark)]
    if len(found) < 4:
        return colors[len(rows)] * 4
    played = [guess for guess, *_ in rows]
    orders = [code for code in oracle.codes(level) if sorted(code) == found and code not in played]
    return chance.choice(orders)


def two_pairs(level, rows, chance):
    """Begins with 1122, 3344 and 5566, and then sometimes forgets a row."""
    if len(rows) < 3:
        return ("1122", "3344", "5566")[len(rows)]
    return forgetting_a_row(level, rows, chance)


def forgetting_a_row(level, rows, chance):
    """Picks a code that fits all the rows but one."""
    forgotten = chance.randrange(len(rows) + 1)
    return careful(level, rows[:forgotten] + rows[forgotten + 1 :], chance)


def careful(level, rows, chance):
    """Picks any code that fits every row."""
    return chance.choice(oracle.possible(level, rows))


STYLES = one_color_at_a_time, two_pairs, forgetting_a_row, careful


def round_in_style(style, level, chance):
    """Returns the secret and the guesses."""
    secret, rows = chance.choice(oracle.codes(level)), []
    while len(rows) < oracle.LEVELS[level][1] and not (rows and rows[-1][0] == secret):
        guess = style(level, rows, chance)
        rows.append((guess, *oracle.feedback(secret, guess)))
    return secret, [guess for guess, *_ in rows]
