"""A sample of the engine's words, with dates, plurals and lists. It also runs in Pyodide."""

from tests.support.tab import finished


def phrases():
    tab = finished("3632", "1122 1122 3632")
    return [
        tab.wait().text,
        tab.press("review").wait().text,
        tab.leave().text,
        tab.press("daily").text,
        tab.leave().press("stats").wait().text,
    ]
