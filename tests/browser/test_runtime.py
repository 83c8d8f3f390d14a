"""Starting from a spoilt cache, in a sandbox, in WebKit's way, and slowly."""

import contextlib

import pytest
from playwright.sync_api import Error, expect

from tests.support.workers import in_every_worker

SPOIL = """async end => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const key of (await cache.keys()).filter(each => each.url.endsWith(end))) {
        const {headers} = await cache.match(key);
        await cache.put(key, new Response("junk", {headers}));
    }
}"""
WATCH_TRAMPOLINE = """
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {construct(Instance, given) {
        const made = new Instance(...given);
        self.hasWasmTrampoline ||= "trampoline_call" in made.exports;
        return made;
    }});"""
# Python's start waits for `resume()`, and its worker's clock says that it took 200 seconds.
SLOW_START = """if (self.name) {
    const [instantiate, now] = [WebAssembly.instantiate, performance.now.bind(performance)];
    const resumed = new Promise(resolve => { self.resume = resolve });
    WebAssembly.instantiate = (...given) => resumed.then(() => instantiate(...given));
    performance.now = () => now() + 200_000;
}"""
SLOW_ANSWER = """const answer = onmessage;
    onmessage = event => { self.resume = () => (onmessage = answer)(event) };
    self.resume = undefined;"""
# Like the real start, this keeps the first worker busy without a pause. It waits for the
# interpreter's own module, because Pyodide also instantiates a tiny one as soon as it is imported.
BUSY_START = """addEventListener("message", ({data}) => {
    if (!data?.hangs) return;
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (module, imports) => {
        if (module !== data.wasm) return instantiate(module, imports);
        postMessage({isBusy: true});
        for (;;);
    };
});"""
TERMINATE_WHEN_BUSY = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (!message?.wasm || window.wasTerminated) return post.call(this, message);
        const toThePage = this.onmessage;
        this.onmessage = event => {
            if (!event.data.isBusy) return toThePage(event);
            window.wasTerminated = true;
            this.terminate();
        };
        post.call(this, {...message, hangs: true});
    };
}"""
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605"
)


def test_a_spoilt_copy_of_the_runtime_is_unpacked_again_offline(new_player, server):
    server.cache_control = "no-store"
    player = new_player().visit()
    player.until("navigator.serviceWorker.controller?.state === 'activated'")
    server.faults = {"/": "down"}
    player.page.evaluate(SPOIL, ".unpacked")
    player.reload().start().win()


def test_a_round_is_won_in_a_sandboxed_frame(new_player, server, tmp_path):
    frame = f'<iframe sandbox="allow-scripts" src="{server.url}" width="380" height="700"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    server.folders["/blog/"] = tmp_path
    player = new_player()
    player.page.goto(f"{server.origin}/blog/")
    game = player.page.frame_locator("iframe")
    expect(game.get_by_test_id("own-tab")).to_be_visible()
    game.get_by_test_id("level-easy").click()
    expect(game.locator("#game .notice")).to_contain_text("can't save")
    game.get_by_role("button", name="Dismiss").click()
    player.testids = game
    player.solve()
    expect(player["result"]).to_have_attribute("data-status", "won")
    expect(game.locator("#game .notice")).to_have_count(0)
    player["review"].click()
    expect(player["practice"]).to_be_visible()


@pytest.mark.parametrize("agent", [IPAD, None])
def test_webkit_alone_takes_the_javascript_trampoline(new_player, agent):
    script = in_every_worker(WATCH_TRAMPOLINE)
    player = new_player(script=script, **({"user_agent": agent} if agent else {})).visit().start()
    player.miss()
    (worker,) = player.page.workers
    assert worker.evaluate("Boolean(self.hasWasmTrampoline)") == (agent is None)
    assert not worker.evaluate("'Suspending' in WebAssembly")


def slowly_starting(new_player):
    player = new_player(script=in_every_worker(SLOW_START))
    player.page.clock.install()
    with player.page.expect_worker(is_python) as started:
        player.visit(engine="loading")
    return player, started.value


def is_python(worker):
    with contextlib.suppress(Error):  # One that unpacks a file may have ended.
        return worker.evaluate("'resume' in self")


def test_a_slow_device_is_given_its_time_to_start_and_to_answer(new_player):
    player, worker = slowly_starting(new_player)
    player.page.clock.run_for(200_000)
    worker.evaluate("resume()")
    player.await_engine().start().miss()

    worker.evaluate(SLOW_ANSWER)
    player.press(*"1234", "Enter")
    player.page.clock.run_for(30_000)
    expect(player.page.locator(".waits .peg")).to_have_count(4)
    worker.evaluate(
        "async () => { while (!self.resume) await new Promise(go => setTimeout(go)); resume() }"
    )
    expect(player["row"]).to_have_count(2)
    assert player.page.workers == [worker]


def test_a_worker_that_is_terminated_halfway_through_its_start_is_replaced(new_player):
    player = new_player(script=in_every_worker(BUSY_START) + TERMINATE_WHEN_BUSY)
    player.visit(engine="loading").start("hard").press(*"1278", "Enter")
    assert [guess for guess, _, _ in player.await_engine().rows()] == ["1278"]
    assert player.page.evaluate("wasTerminated")
