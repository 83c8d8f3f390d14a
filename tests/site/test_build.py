import re
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.checkout import build, buildable_checkout
from web.bundle.tools import DIST, ROOT, BuildError
from web.tools import serve


def test_serve_builds_the_same_site_in_any_folder_and_prints_its_address(tmp_path):
    checkout = buildable_checkout(tmp_path / "mastermind-main (1) [é日本] #2 100%25")
    # All is made again but the packing, which is slow, and is kept by the bytes that it packs.
    for kept in (checkout / ".cache" / "compiled").iterdir():
        if not kept.read_bytes().startswith(b"\xfd7zXZ"):
            kept.unlink()
    command = [sys.executable, "build.py", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=checkout, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert next(server.stdout).startswith("Built"), "a second build sets nothing up"
            address = re.search(r"http://127\.0\.0\.1:\d+/", next(server.stdout))[0]
            page = build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()
    assert page == (DIST / "index.html").read_bytes()


def test_a_failed_build_says_why_and_keeps_the_last_site(tmp_path):
    checkout = buildable_checkout(tmp_path / "checkout")
    (checkout / "dist").mkdir()
    (checkout / "dist" / "index.html").write_text("the last site")
    (checkout / "mastermind" / "game" / "rules.py").write_text("def broken(:")
    failed = build(checkout)
    assert failed.returncode == 1
    assert "rules.py" in failed.stderr
    assert (checkout / "dist" / "index.html").read_text() == "the last site"


def test_a_missing_node_gets_one_line(tmp_path):
    failed = build(ROOT, env={"PATH": str(tmp_path)})
    assert failed.stderr == "Node 20 or newer is needed, but it is not installed.\n"


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BuildError, match=f"port {port}"):
            serve.serve(DIST, port)


def test_the_site_carries_its_licences():
    notices = (DIST / "third-party-notices.txt").read_text(encoding="utf-8")
    assert "Mozilla Public License Version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in notices


def test_on_windows_a_server_does_not_share_its_port(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with serve.listen(DIST, 0) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
