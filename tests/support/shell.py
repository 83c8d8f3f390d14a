"""A tab made of the JavaScript that ships, under Node, in front of the real engine."""

import contextlib
import datetime
import json
import os
import subprocess
from pathlib import Path

from mastermind.page.first_views import first_views

from mastermind.page import bridge
from tests.support.tab import Verbs

_OPENINGS = ("start", "open", "follow", "practice")
_NOON = datetime.datetime(2027, 3, 14, 12, tzinfo=datetime.UTC)


@contextlib.contextmanager
def running_shell():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    command = ["node", Path(__file__).with_suffix(".mjs")]
    with subprocess.Popen(command, env=os.environ | {"TZ": "UTC"}, **pipes) as ShellTab.node:
        yield


class ShellTab(Verbs):
    """`budget` is how many more writes succeed; then they are refused, or the tab `closes`.

    With a `session` it is a reload. While it is `loading`, the engine answers nothing.
    `meanwhile` is called once, while the engine works on the next request.
    """

    node = None

    def __init__(self, storage=None, session=None, loading=False, shape="shape"):
        self.storage = {} if storage is None else storage
        self.session, self.loading = dict(session or {}), loading
        self.now = int(_NOON.timestamp() * 1000)
        self.budget, self.closes, self.closed, self.meanwhile = None, False, False, None
        self.boards_opened = 0
        built = bridge.to_json({**first_views(), "shape": shape, "runtime": {}, "language": "en"})
        self._call("open", {"built": built, "navigation": "reload" if session else "navigate"})
        self.send("sync")

    @classmethod
    def forget_all(cls):
        print(json.dumps({"command": "forget"}), file=cls.node.stdin, flush=True)

    def reloaded(self, **options):
        return ShellTab(self.storage, self.session, **options)

    def loaded(self):
        self.loading = False
        self.send("sync")
        return self

    def send(self, type, opens="", **fields):
        event = {"type": type, **fields}
        if type not in _OPENINGS:
            return self._call("send", [event, self.board["id"] if self.board else ""])
        self.boards_opened += 1
        return self._call("send", [event, f"board {id(self)} {self.boards_opened}", opens])

    def press_level(self, level):
        """As the menu does, with the board that the engine named."""
        choice = next(each for each in self.view["menu"]["levels"] if each["level"] == level)
        return self.start(level, opens=choice["opens"])

    def task(self, type, until=None, **fields):
        return self._call("task", {"task": {"type": type, **fields}, "until": until})

    def _call(self, command, values):
        message = self._exchange({"id": id(self), "command": command, "values": values})
        while "request" in message:
            reply = bridge.handle(json.dumps(message["request"]))
            if meanwhile := self.meanwhile:
                self.meanwhile = None
                meanwhile()
            message = self._exchange({"reply": reply})
        self.shown, self.state, self.unsaved = message["seen"].values()
        self.view = self.shown["view"]
        return message["result"]

    def _exchange(self, message):
        data = {name: getattr(self, name) for name in ("now", "budget", "closes", "loading")}
        data |= {"local": self.storage, "session": self.session}
        print(json.dumps(message | {"data": data}), file=self.node.stdin, flush=True)
        answer = json.loads(self.node.stdout.readline())
        data = answer["data"]
        self.storage.clear()
        self.storage.update(data["local"])
        self.session, self.budget = data["session"], data["budget"]
        self.closed |= data.get("closed", False)
        return answer
