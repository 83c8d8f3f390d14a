"""The quick start, and the plain one that takes over when it misses."""

import lzma
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.histories import export_of, rounds
from tests.support.server import PATH
from tests.support.workers import in_every_worker
from web.bundle import runtime, site
from web.bundle.cut import STOCK_WASM, cut, read_profile
from web.bundle.wasm import read_number

PLAIN_FILES = "pyodide.asm", "python_stdlib", "micropip", ".whl"
IN_UTF_32 = export_of(rounds(3)).decode().encode("utf-32")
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


@pytest.fixture(scope="module")
def cut_too_far(tmp_path_factory):
    """A site whose quick start cannot decode UTF-32."""
    wasm = STOCK_WASM.read_bytes()
    profile = read_profile(wasm)

    def index(export):
        return read_number(wasm, wasm.index(export + b"\0") + len(export) + 1)[0]

    imported = index(b"PyInit__codecs_cn") - min(profile.gates)
    gates = [*profile.gates, index(b"PyUnicode_DecodeUTF32Stateful") - imported]
    folder = tmp_path_factory.mktemp("cut") / "site"
    with pytest.MonkeyPatch.context() as patch:
        # Packing as tightly as a release takes longer than the test.
        patch.setattr(runtime, "pack", partial(lzma.compress, check=lzma.CHECK_CRC32, preset=0))
        site.build(folder, lambda: cut(wasm, profile._replace(gates=gates)))
    return folder


def plain_files(server):
    return [part for part in PLAIN_FILES if any(part in path for path in server.requests)]


def test_a_player_whose_quick_start_holds_downloads_nothing_plain_or_foreign(new_player, server):
    player, urls = new_player(), []
    player.page.context.on("request", lambda request: urls.append(request.url))
    player.visit().start().miss(2)
    player.win()
    player.open_review()
    player.visit().open_statistics().import_file(IN_UTF_32)
    player.expect_value("stat-played", 4)
    assert plain_files(server) == []
    assert server.bytes_sent < 2_800_000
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
    player = new_player(script=TRAP_IN_THE_CONSTRUCTORS, errors_expected=True)
    player.visit(engine="loading").start("hard").press(*"1278", "Enter")
    server.mend()
    assert [guess for guess, _, _ in player.await_engine().rows()] == ["1278"]
    assert plain_files(server) == [*PLAIN_FILES]
    player.solve("hard")
    expect(player["result"]).to_have_attribute("data-status", "won")


def test_a_trap_refuses_one_request_offline_and_loses_nothing_online(
    new_player, server, cut_too_far
):
    server.folders[PATH], server.cache_control = cut_too_far, "no-store"
    player = new_player(errors_expected=True).visit()
    player.until("navigator.serviceWorker.controller?.state === 'activated'")

    server.faults = {"/": "down"}
    player.open_statistics().import_file(IN_UTF_32)
    player.expect_message("could not be downloaded")
    player.await_engine()["close"].click()
    player.start().win()
    player["menu"].click()

    server.mend()
    player.open_statistics().import_file(IN_UTF_32)
    expect(player["stat-played"]).to_have_attribute("data-value", "4", timeout=60_000)
    player.until("localStorage.getItem('mastermind:plain')")

    server.faults = {"/": "down"}
    player.reload()["export"].wait_for()
    player.import_file(export_of(rounds(1, seed=1)).decode().encode("utf-32"))
    player.expect_value("stat-played", 5)
