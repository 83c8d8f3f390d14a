"""The shell's side of the bridge, over a dict. It also runs in Pyodide."""

import base64
import json

from mastermind.page import bridge

BEST = "mastermind:best"


class TabClosedError(Exception):
    pass


class Tab:
    """`budget` is how many more writes succeed; then they are refused, or the tab closes."""

    count = 0

    def __init__(self, storage=None, date="2027-03-14"):
        self.storage = {} if storage is None else storage
        self.date, self.now = date, 1_800_000_000_000
        self.seat, self.unsaved = None, {}
        self.budget, self.closes = None, False
        self.send("sync")

    @property
    def board(self):
        return self.view["board"]

    @property
    def id(self):
        return json.loads(self.seat)["id"]

    @property
    def secret(self):
        return json.loads(self.seat)["record"]["secret"]

    @property
    def guesses(self):
        return [digits(row["guess"]) for row in self.board["rows"]]

    @property
    def row(self):
        return digits(self.board["draft"]["pegs"])

    def stamp(self, type, **fields):
        Tab.count += 1
        entropy = f"{Tab.count:016x}{Tab.count * 0x9E3779B97F4A7C15:032x}"
        ticket = self.board["ticket"] if self.seat and self.board else "ticket"
        world = {"now": self.now, "date": self.date, "entropy": entropy}
        return {"type": type, "ticket": ticket, **world, **fields}

    def send(self, type, **fields):
        event, stored, unsaved = self.stamp(type, **fields), {}, bool(self.unsaved)
        while True:
            reply = ask({"event": event, "seat": self.seat, "stored": stored, "unsaved": unsaved})
            if "error" in reply:
                return reply
            if "view" in reply:
                break
            stored |= {key: self.read(key) for key in reply["keys"]}
        self.commit(reply["writes"])
        self.seat, self.view = reply["seat"], reply["view"]
        if bool(self.unsaved) != unsaved:
            self.send("sync")
        return reply

    def task(self, name, until="done", **fields):
        """Run a task until a reply has this key. Its writes are all made, or none."""
        stored = {key: self.read(key) for key in [*self.storage, *self.unsaved]}
        run = {"task": name, "run": "run"}
        reply = ask(run | {"date": self.date, "seat": self.seat, "stored": stored, **fields})
        view = {}
        while "error" not in reply:
            before = dict(self.storage)
            for write in reply.get("writes", []):
                if not self.write(write["key"], write["value"]):
                    self.storage.clear()
                    self.storage.update(before)
                    return {"error": "Storage is full."}
                self.unsaved.pop(write["key"], None)
            view |= reply.get("view", {})
            if until in reply:
                return reply | {"view": view}
            reply = ask(run)
        return reply

    def statistics(self):
        return self.task("statistics", until="view")["view"]

    def export(self):
        return self.task("export")["text"].encode()

    def import_(self, data):
        return self.task("import", size=len(data), data=base64.b64encode(data).decode())

    def read(self, key):
        stored = self.storage.get(key)
        if key in self.unsaved and self.unsaved[key][1] == stored:
            return self.unsaved[key][0]
        self.unsaved.pop(key, None)
        return stored

    def commit(self, writes):
        for write in writes:
            self.unsaved[write["key"]] = (write["value"], self.storage.get(write["key"]))
        for key in list(self.unsaved):
            value = self.read(key)
            if key in self.unsaved and not self.write(key, value):
                return
            self.unsaved.pop(key, None)

    def write(self, key, value):
        if self.budget == 0:
            if self.closes:
                raise TabClosedError
            return False
        if self.budget:
            self.budget -= 1
        self.storage[key] = value
        if value is None:
            del self.storage[key]
        return True

    def start(self, level="easy", **fields):
        self.send("start", level=level, **fields)
        return self

    def fill(self, code):
        for color in code:
            self.send("place", color=int(color))

    def check(self):
        return self.send("check", turn=len(self.guesses), pegs=self.board["draft"]["pegs"])

    def guess(self, code):
        self.send("select", hole=0)
        self.fill(code)
        return self.check()

    def miss(self, count=1):
        for _ in range(count):
            self.guess("1112" if self.secret != "1112" else "1113")
        return self

    def win(self, after=0):
        return self.miss(after).guess(self.secret)


def ask(request):
    return json.loads(bridge.handle(json.dumps(request)))


def digits(pegs):
    return "".join(map(str, pegs))
