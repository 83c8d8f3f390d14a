"""A tab made of the JavaScript that ships, under Node, in front of the real engine."""

import contextlib
import functools
import itertools
import json
import subprocess
from pathlib import Path

from mastermind.page import bridge
from mastermind.page.built import prebuilt
from mastermind.page.protocol.host import Host
from mastermind.page.tasks import runs

_IDS = itertools.count()
_DATA = "storage", "session", "budget", "closes", "closed", "now", "date", "held_locks"


@contextlib.contextmanager
def running_shell():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", Path(__file__).with_suffix(".mjs")], **pipes) as ShellTab.node:
        yield


@functools.cache
def _built(release):
    site = {"release": release, "runtime": {"wasm": {"url": ""}}, "language": "en"}
    return bridge.to_json(prebuilt(Host()) | site)


def _hooked(tree, hook):
    """The attributes of each node that has this hook."""
    _, attrs, content = tree
    if attrs.get("data-testid") == hook:
        yield attrs
    for child in filter(None, [] if isinstance(content, str) else content):
        yield from _hooked(child, hook)


class ShellTab:
    """`budget` is how many more writes succeed; then they are refused, or the tab `closes`.

    With a `session` it is a reload. `holding_lock` is another tab: each time that this one waits
    for the lock, the first of these functions is taken out and called. While the tab `is_late`,
    Python answers only when it is told to. Each input comes `pace` milliseconds after the last.
    """

    node = None

    def __init__(
        self, storage=None, session=None, loading=False, release="this", link="", date="2027-03-14"
    ):
        self.id, self.storage = next(_IDS), {} if storage is None else storage
        self.session, self.holding_lock = dict(session or {}), []
        self.budget, self.closes, self.closed = None, False, False
        self.is_late, self.now, self.pace = False, 0, 1000
        self.date, self.held_locks = date, []
        self._tasks, self._jobs = {}, {}
        self._call("open", _built(release), "navigate" if session is None else "reload")
        if link:
            self.follow(link)
        if not loading:
            self.loaded()

    # What befalls the tab.

    def reloaded(self, **options):
        """With the link that the page keeps in its address."""
        return ShellTab(self.storage, self.session, link=self.link, **{"date": self.date} | options)

    def loaded(self):
        assert self.phase == "starting"
        return self.dispatch("worker_started")

    def dispatch(self, type, **fields):
        return self._call("dispatch", {"type": type, **fields})

    def kill(self, has_thrown=False):
        self._tasks, self._jobs = {}, {}
        return self._call("kill", has_thrown)

    def late(self):
        self.is_late = True
        return self

    def on_time(self):
        self.is_late = False
        while self.wanted:
            self.answer()
        return self

    def answer(self, response=None):
        """Gives the page the one thing that it waits for: Python's response, or the lock."""
        if self.wanted["type"] == "lock":
            if self.holding_lock:
                self.holding_lock.pop(0)()
        elif response is None:
            # Each tab has a worker of its own, and these are all that a worker keeps.
            runs._tasks, runs._jobs = self._tasks, self._jobs
            response = json.loads(bridge.handle(json.dumps(self.wanted)))
            assert "error" not in response
        self._exchange("resume", response)
        return self

    def answer_until(self, condition):
        while not condition():
            self.answer()
        return self

    # A player's verbs.

    def act(self, type, **fields):
        self.now += self.pace
        return self._call("act", {"type": type, **fields})

    def press(self, *hooks, nth=0, by="pointer"):
        for hook in hooks:
            control = [each for each in self.controls if each.get("hook") == hook][nth]
            assert not control["disabled"], hook
            self.act("tap", control=control, by=by)
        return self

    def keys(self, *names):
        for name in names:
            self.act("key", key={"name": name, "isShifted": False})
        return self

    def follow(self, link):
        return self.act("link", link=link)

    def send(self, type, **fields):
        return self.act("event", event={"type": type, **fields})

    def fill(self, code):
        return self.keys(*code)

    def check(self):
        return self.act("check", by="pointer")

    def guess(self, code):
        return self.fill(code).check()

    def miss(self):
        return self.guess("1112" if self.secret != "1112" else "1113")

    def import_(self, data):
        return self.send("import", size=len(data), text=data.decode(errors="replace"))

    # What is in view.

    def find(self, hook):
        trees = filter(None, [*self.view["screen"], self.view["dialog"]])
        return [attrs for tree in trees for attrs in _hooked(tree, hook)]

    @property
    def name(self):
        return self.view["name"].split()[0]

    @property
    def secret(self):
        stack = json.loads(self.session["mastermind:tab"])["stack"]
        return [place for place in stack if "record" in place][-1]["record"]["secret"]

    @property
    def guesses(self):
        return [row["data-guess"] for row in self.find("row")]

    @property
    def pegs(self):
        return "".join(map(str, self.row["pegs"]))

    def totals(self):
        """Played, won and best, from the statistics."""
        self.send("back", depth=0).press("stats")
        counts = (self.find(f"stat-{name}")[0]["data-value"] for name in ("played", "won"))
        return (*map(int, counts), self.view["best"])

    def _call(self, command, *values):
        self._exchange(command, *values)
        return self if self.is_late else self.on_time()

    def _exchange(self, command, *values):
        data = {name: getattr(self, name) for name in _DATA}
        message = {"id": self.id, "command": command, "values": values, "data": data}
        print(json.dumps(message), file=self.node.stdin, flush=True)
        answer = json.loads(self.node.stdout.readline())
        # Other tabs share this one dictionary.
        self.storage.clear()
        self.storage.update(answer["data"].pop("storage"))
        vars(self).update(answer["data"] | answer["seen"])
