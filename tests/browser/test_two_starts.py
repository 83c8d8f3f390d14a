"""The quick start, and the plain one that takes over when it misses."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.histories import export_of, rounds
from tests.support.same_answers import play_and_compare
from tests.support.workers import in_every_worker
from web.bundle.languages import languages
from web.tools.profile.gates import PARTS

PLAIN_FILES = "pyodide.asm", "python_stdlib", "micropip", ".whl"
ROUNDS = export_of(rounds(3))
# An import empties the interpreter's table of functions, so that Python really traps in it.
TRAP_IN_AN_IMPORT = in_every_worker("""
    let isQuick, table;
    addEventListener("message", ({data}) => {
        if (data?.wasm) isQuick = !data.installation;
        if (isQuick && data.includes?.('"type":"import"'))
            for (let at = 1; at < table.length; at++) table.set(at, null);
    });
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        table ??= Object.values(made.exports ?? {}).find(each => each instanceof WebAssembly.Table);
        return made;
    };""")
TRAP_AT_THE_START = in_every_worker("""addEventListener("message", ({data}) => {
    if (data?.wasm && !data.installation) throw new WebAssembly.RuntimeError("unreachable");
});""")
TRAP_IN_THE_CONSTRUCTORS = in_every_worker("""
    let isQuick = false;
    addEventListener("message", ({data}) => { if (data?.wasm) isQuick = !data.installation });
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        if (!isQuick || !made.exports?.__wasm_call_ctors) return made;
        const __wasm_call_ctors = () => { throw new WebAssembly.RuntimeError("unreachable") };
        return {exports: {...made.exports, __wasm_call_ctors}};
    };""")

# Calls the part's exports. Only if there are some, and each of them traps, does the start fail.
USE_A_GATE = """
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        const pattern = RegExp(`^(${%s})$`);
        const names = Object.keys(made.exports ?? {}).filter(name => pattern.test(name));
        const traps = names.map(name => {
            try { made.exports[name](...Array(made.exports[name].length).fill("0")) }
            catch (error) { return error.message === "unreachable" && error }
        });
        if (traps.length && traps.every(Boolean)) throw traps[0];
        return made;
    };"""


def plain_files(server):
    return [part for part in PLAIN_FILES if any(part in path for path in server.requests)]


def test_a_first_visit_downloads_each_file_once_and_nothing_plain_or_foreign(new_player, server):
    player, urls = new_player(), []
    player.page.context.on("request", lambda request: urls.append(request.url))
    player.visit().until("navigator.serviceWorker.controller?.state === 'activated'")
    assert set(Counter(server.requests).values()) == {1}
    player.start().miss(2)
    player.win()
    player.open_review().follow("menu")
    player.open_statistics().import_file(ROUNDS)
    player.expect_value("stat-played", 4)
    assert plain_files(server) == []
    assert server.bytes_sent < 2_200_000
    ours = server.url.removesuffix("/"), f"blob:{server.origin}"
    assert all(url.startswith(ours) for url in urls)


def test_a_trap_before_the_interpreter_is_made_leads_to_the_plain_start(new_player, server):
    server.faults = {"pyodide.asm": "held"}  # The next test takes it from here.
    player = new_player(script=TRAP_AT_THE_START, errors_expected=True)
    with player.page.expect_request("**/micropip*"):
        player.page.goto(player.url)


def test_after_a_trap_in_the_constructors_micropip_installs_the_wheel_and_the_row_is_played(
    new_player, server
):
    server.faults = {"python.wasm": "held"}
    server.known_types = {".html", ".js", ".zip", ".bin", ".wasm"}
    player = new_player(script=TRAP_IN_THE_CONSTRUCTORS, errors_expected=True)
    player.visit(engine="loading").start("hard").press(*"1278", "Enter")
    server.mend()
    assert [guess for guess, _, _ in player.await_engine().rows()] == ["1278"]
    assert plain_files(server) == [*PLAIN_FILES]
    player.solve("hard")
    expect(player["result"]).to_have_attribute("data-status", "won")


def test_a_trap_refuses_one_request_offline_and_loses_nothing_online(new_player, server):
    server.cache_control = "no-store"
    player = new_player(script=TRAP_IN_AN_IMPORT, errors_expected=True).visit()
    player.until("navigator.serviceWorker.controller?.state === 'activated'")

    server.faults = {"/": "down"}
    player.open_statistics().import_file(ROUNDS)
    player.expect_message("could not be downloaded")
    player.await_engine()["close"].click()
    player.start().win()
    player["menu"].click()

    server.mend()
    player.open_statistics().import_file(ROUNDS)
    expect(player["stat-played"]).to_have_attribute("data-value", "4", timeout=60_000)
    player.until("localStorage.getItem('mastermind:plain')")

    server.faults = {"/": "down"}
    player.reload()["export"].wait_for()
    player.import_file(export_of(rounds(1, seed=1)))
    player.expect_value("stat-played", 5)


@pytest.mark.parametrize("part", PARTS)
def test_the_use_of_a_part_whose_tables_are_zeroed_leads_to_the_plain_start(
    new_player, server, part
):
    server.faults = {"pyodide.asm": "held"}
    script = in_every_worker(USE_A_GATE % json.dumps(PARTS[part]))
    player = new_player(script=script, errors_expected=True)
    with player.page.expect_request("**/micropip*"):
        player.page.goto(player.url)


def test_the_cut_interpreter_answers_as_cpython_does(browser, server):
    (arabic,) = (each for each in languages() if each.code == "ar")
    traps, compared, differing = play_and_compare(
        browser, server.url, arabic, None, 2000, presses=20
    )
    assert traps == []
    assert differing[:1] == []
    assert compared > 200
