"""A tab that speaks JSON to the engine, and reads its screens. It also runs in Pyodide."""

import itertools
import json
from dataclasses import replace

from mastermind.game.draft import Draft
from mastermind.game.rules import Level
from mastermind.page import bridge
from mastermind.page.tasks import runs
from mastermind.records.progress.riddle_counts import riddles_solved
from mastermind.records.storage.store import Store

BEST = "mastermind:best"
HOME = "https://example.invalid/"

_numbers = itertools.count(1)


class Node:
    """A part of a screen. `node["data-x"]` is an attribute."""

    def __init__(self, selector, attributes, content):
        self.selector, self.attributes, self.content = selector, attributes, content

    def __getitem__(self, name):
        return self.attributes[name]

    def walk(self):
        yield self
        for child in [] if isinstance(self.content, str) else filter(None, self.content):
            yield from Node(*child).walk()

    def having(self, attribute):
        return [node for node in self.walk() if attribute in node.attributes]

    def all(self, hook):
        return [node for node in self.having("data-testid") if node["data-testid"] == hook]

    def find(self, hook):
        return next(iter(self.all(hook)), None)

    def tags(self, tag):
        return [node for node in self.walk() if node.selector.partition(".")[0] == tag]

    @property
    def text(self):
        """A picture in a sentence is read as its words, as by a screen reader."""
        if isinstance(self.content, str):
            return self.content
        children = [Node(*child) for child in self.content if child]
        texts = [child.text for child in children if child.selector != "span.inline"]
        is_sentence = self.selector in ("span.pictured", "span.picture")
        return ("" if is_sentence else " ").join(filter(None, texts))


class Tab:
    """A page that has just loaded, over a dict. With `state`, it was reloaded.

    Jobs run to their end by themselves. The coach works only while the test would `wait`.
    """

    def __init__(self, storage=None, date="2027-03-14", state=None, events=(), premove=None):
        self.storage = {} if storage is None else storage
        self.date, self.now, self.locale = date, 1_800_000_000_000, "en"
        self.state, self.keys, self.effects = state, [], []
        self._tasks, self._jobs, self._slice = {}, {}, None
        arrive = {"type": "arrive", "is_new_visit": state is None}
        self.arrival = self.play(arrive, *events, premove=premove)

    # The loop, as in web/src/loop/requests.js.

    def ask(self, request):
        # Each tab has a worker of its own, and these are all that a worker keeps.
        runs._tasks, runs._jobs = self._tasks, self._jobs
        return json.loads(bridge.handle(json.dumps(request)))

    def request(self, *events, premove=None):
        clock = {"now": self.now, "date": self.date, "minutes_to_midnight": 90}
        return {
            "type": "play",
            "premove": premove,
            "events": events,
            "moment": {**clock, "entropy": entropy(), "home": HOME, "locale": self.locale},
            "tab": self.state,
            "stored": {},
        }

    def play(self, *events, premove=None):
        """The answer, or the refusal."""
        answer = self._play(self.request(*events, premove=premove))
        while self._jobs:
            self.work()
        return answer

    def send(self, type, **fields):
        return self.play({"type": type, **fields})

    def _play(self, request):
        response = {"keys": self.keys}
        while list(response) == ["keys"]:
            request["stored"] |= {key: self._read(key) for key in response["keys"]}
            response = self.ask(request)
        if "error" in response:
            return response
        answer, self.keys = response["answer"], response["keys"]
        self._write(answer["writes"])
        self.state, self.view, self.toast = answer["tab"], answer["view"], answer["toast"]
        self.effects += answer["effects"]
        self._slice = (self._slice or {}) if answer["is_busy"] else None
        return answer

    def work(self):
        """One slice."""
        response = self.ask({"type": "slice", **self._slice})
        self._slice = {"resumes": response.get("resumes")} if response["is_busy"] else None
        if response.get("wants_storage"):
            ours = (key for key in self.storage if key.startswith("mastermind:"))
            self._slice["stored"] = {key: self.storage[key] for key in ours}
        if "writes" in response:
            self._slice["refusal"] = self.commit_slice(response["writes"])
        if "effect" in response:
            self.effects.append(response["effect"])
        if "sends" in response:
            assert "error" not in self._play(self.request(response["sends"]))

    def wait(self, until=None):
        """Until the worker is idle, or this hook is on screen."""
        while self._slice is not None and not (until and self.find(until)):
            self.work()
        return self

    def commit_slice(self, writes):
        kept = (write for write in writes if write["value"] is not None and "expect" in write)
        if any(self.storage.get(write["key"]) != write["expect"] for write in kept):
            return "changed"
        self._write(writes)
        return ""

    def _read(self, key):
        if key.endswith("*"):
            return "\n".join(sorted(name for name in self.storage if name.startswith(key[:-1])))
        return self.storage.get(key)

    def _write(self, writes):
        for write in writes:
            self.storage[write["key"]] = write["value"]
            if write["value"] is None:
                del self.storage[write["key"]]

    # What is in view.

    @property
    def screen(self):
        """A dialog covers the rest."""
        dialog = self.view["dialog"]
        return Node(*dialog) if dialog else Node("main", {}, self.view["screen"])

    @property
    def name(self):
        return self.view["name"].split()[0]

    @property
    def text(self):
        return self.screen.text

    def find(self, hook):
        return self.screen.find(hook)

    def all(self, hook):
        return self.screen.all(hook)

    @property
    def main_button(self):
        (button,) = (node for node in self.screen.walk() if node.selector.endswith(".main"))
        return button

    @property
    def rows(self):
        rows = Node("main", {}, self.view["screen"]).all("row")
        return [(row["data-guess"], row["data-dark"], row["data-light"]) for row in rows]

    @property
    def guesses(self):
        return [guess for guess, *_ in self.rows]

    @property
    def row(self):
        return digits(self.view["row"]["pegs"])

    @property
    def marks(self):
        return [swatch["data-mark"] for swatch in self.screen.having("data-swatch")]

    @property
    def peg_marks(self):
        return [peg["data-mark"] for row in self.all("row") for peg in row.having("data-mark")]

    @property
    def link(self):
        return self.find("share")["effect"]["text"].partition(f"{HOME}#")[2]

    # What a player cannot see.

    @property
    def record(self):
        stack = json.loads(self.state)["stack"]
        return next((place["record"] for place in stack[::-1] if "record" in place), None)

    @property
    def id(self):
        return self.record["id"]

    @property
    def level(self):
        return self.record["level"]

    @property
    def secret(self):
        return self.record["secret"]

    # A player's verbs.

    def press(self, *controls):
        """Each is a hook or a node."""
        for control in controls:
            node = self.find(control) if isinstance(control, str) else control
            assert node, f"no {control} on the screen {self.name}"
            assert "error" not in self.play(node["sends"])
        return self

    def back(self):
        """The browser's button."""
        self.send("back")
        return self

    def leave(self):
        self.send("back", depth=0)
        return self

    def start(self, level="easy", kind="plain", **fields):
        assert "error" not in self.send("start", level=level, kind=kind, **fields)
        return self

    def follow(self, link):
        assert "error" not in self.send("follow", link=link)
        return self

    def give_up(self):
        return self.press("give-up", "confirm")

    def premove(self, pegs="0000", sent=None, **change):
        """What the page holds for the row in view, or with `sent` for the next one."""
        row = self.view["row"]
        return premove(row["opens"], row["turn"] + bool(sent), pegs, sent, self.date) | change

    def edit(self, name, *arguments):
        """One of the edits of `Draft`, which the page mirrors."""
        row = self.view["row"]
        draft = replace(Draft(), pegs=tuple(row["pegs"]), selected=row["selected"])
        draft = getattr(draft, name)(*arguments)
        return self.play(premove=self.premove(digits(draft.pegs), selected=draft.selected))

    def fill(self, code):
        for color in code:
            self.edit("place", int(color))
        return self

    def guess(self, code):
        return self.play(premove=self.premove(sent=code))

    def miss(self, count=1):
        for _ in range(count):
            self.guess("1112" if self.secret != "1112" else "1113")
        return self

    def win(self, after=0):
        return self.miss(after).guess(self.secret)

    def export(self):
        self.send("export")
        return self.effects[-1]["text"].encode()

    def import_(self, data):
        """The message that it ends with."""
        self.send("import", size=len(data), text=data.decode(errors="replace"))
        return self.toast

    # A look at other screens, in a tab with a copy of the storage.

    def copy(self):
        tab = Tab(dict(self.storage), self.date, self.state)
        tab.state = self.state  # A reload would close a dialog.
        tab.send("sync")
        return tab

    def menu(self):
        return Tab(dict(self.storage), self.date).leave()

    def statistics(self):
        return self.menu().press("stats").wait(until="stat-played")

    def stat(self, name):
        return self.statistics().find(f"stat-{name}")["data-value"]

    def figures(self):
        """For all levels, and then for each."""
        lines = self.statistics().find("all-figures").tags("tr")[1:]
        return {line.tags("th")[0].text: [cell.text for cell in line.tags("td")] for line in lines}

    def paused(self):
        """Continue's round, or if there are others, the first page of their list."""
        menu = self.menu()
        shown = menu.press("waiting").all("waiting-round") if menu.find("waiting") else None
        return [control["sends"]["id"] for control in shown or menu.all("resume")]

    def riddles_solved(self):
        return [riddles_solved(Store(self.storage), level) for level in Level]

    def daily_streak(self):
        return self.menu().press("daily").find("daily-streak")["data-value"]


def finished(secret, guesses, level="easy"):
    """On the result of a plain round, which was given up unless a guess won."""
    round = {"v": 1, "level": level, "date": "2027-03-14", "ended": 1, "secret": secret}
    round |= {"guesses": guesses.split(), "gave_up": secret not in guesses}
    tab = Tab({"mastermind:round:plain-1": json.dumps(round)})
    tab.send("open", id="plain-1")
    return tab


def premove(opens, turn, pegs="0000", sent=None, date="2027-03-14"):
    return {
        "opens": opens,
        "date": date,
        "entropy": entropy(),
        "turn": turn,
        "pegs": list(map(int, pegs)),
        "selected": max(pegs.find("0"), 0),
        "sent": sent and list(map(int, sent)),
    }


def entropy():
    number = next(_numbers)
    return f"{number:016x}{number * 0x9E3779B97F4A7C15:032x}"


def digits(pegs):
    return "".join(map(str, pegs))
