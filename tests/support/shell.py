"""A tab made of the JavaScript that ships, under Node, in front of the real engine."""

import base64
import contextlib
import functools
import itertools
import json
import subprocess
from pathlib import Path

from mastermind.page import bridge
from mastermind.page.built import prebuilt

_IDS = itertools.count()
_DATA = "storage", "session", "budget", "closes", "closed", "is_up"


@contextlib.contextmanager
def running_shell():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", Path(__file__).with_suffix(".mjs")], **pipes) as ShellTab.node:
        yield


@functools.cache
def _built(release):
    return bridge.to_json({**prebuilt(), "release": release, "runtime": {}, "language": "en"})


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
    for the lock, the first of these functions is taken out and called.
    """

    node = None

    def __init__(self, storage=None, session=None, loading=False, release="this"):
        self.id, self.storage = next(_IDS), {} if storage is None else storage
        self.session, self.holding_lock = dict(session or {}), []
        self.budget, self.closes, self.closed, self.is_up = None, False, False, False
        self._call("open", _built(release), "reload" if session else "navigate")
        if not loading:
            self.loaded()

    def reloaded(self, **options):
        return ShellTab(self.storage, self.session, **options)

    def loaded(self):
        self.is_up = True
        return self._call("begin")

    def find(self, hook):
        trees = filter(None, [*self.view["screen"], self.view["dialog"]])
        return [attrs for tree in trees for attrs in _hooked(tree, hook)]

    def press(self, *hooks):
        for hook in hooks:
            self._call("act", "press", self.find(hook)[0]["sends"])
        return self

    def send(self, type, **fields):
        return self._call("act", "press", {"type": type, **fields})

    def edit(self, name, *values):
        return self._call("edit", name, *values)

    def fill(self, code):
        for color in code:
            self._call("act", "pick", int(color))
        return self

    def check(self):
        return self._call("act", "check")

    def guess(self, code):
        return self.fill(code).check()

    def miss(self):
        return self.guess("1112" if self.secret != "1112" else "1113")

    def import_(self, data):
        return self.send("import", size=len(data), data=base64.b64encode(data).decode())

    @property
    def secret(self):
        return json.loads(self.session["mastermind:tab"])["stack"][0]["record"]["secret"]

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
        wanted = self._exchange(command, *values)
        while wanted:
            response = None
            if wanted["type"] != "lock":
                response = json.loads(bridge.handle(json.dumps(wanted)))
                assert "error" not in response
            elif self.holding_lock:
                self.holding_lock.pop(0)()
            wanted = self._exchange("resume", response)
        return self

    def _exchange(self, command, *values):
        data = {name: getattr(self, name) for name in _DATA}
        message = {"id": self.id, "command": command, "values": values, "data": data}
        print(json.dumps(message), file=self.node.stdin, flush=True)
        answer = json.loads(self.node.stdout.readline())
        # Other tabs share this one dictionary.
        self.storage.clear()
        self.storage.update(answer["data"].pop("storage"))
        vars(self).update(answer["data"] | answer["seen"])
        return answer["wanted"]
