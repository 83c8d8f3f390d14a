"""The engine installs with pip, and works outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.checkout import copy_checkout
from tests.support.runtime import asset
from web.bundle.tools import pinned_wheel


def git_url(folder):
    checkout = copy_checkout(folder / "checkout")
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "test"]):
        subprocess.run(["git", *command], cwd=checkout, check=True, capture_output=True)
    return f"git+{checkout.as_uri()}"


def published_wheel(folder):
    """The site has it as a zip file, but pip needs its name to end in `.whl`."""
    published = asset("*.whl*")
    return shutil.copy(published, folder / f"{published.name.partition('.whl')[0]}.whl")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_package_works_outside_the_checkout(tmp_path, source):
    wanted = published_wheel(tmp_path) if source == "wheel" else git_url(tmp_path)
    installed = tmp_path / "installed"
    offline = ["--no-index", "--find-links", pinned_wheel("flit_core").parent]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", installed, wanted]
    subprocess.run(install, check=True, capture_output=True)

    def output(*command):
        env = os.environ | {"PYTHONPATH": str(installed)}
        return subprocess.check_output(command, cwd=installed.parent, env=env, text=True).strip()

    script = "import mastermind as m; print(m.feedback((1, 2, 3, 4), m.parse_code('1122')))"
    assert output(sys.executable, "-c", script) == "Feedback(dark=1, light=1)"
    folders = os.pathsep.join(str(installed / name) for name in ("bin", "Scripts"))
    command = shutil.which("mastermind", path=folders)
    review = output(command, "review", "--secret", "3632", "1122", "--json")
    assert '"left": 256' in review
