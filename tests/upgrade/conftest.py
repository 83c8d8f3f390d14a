import pytest

from tests.browser.conftest import browser, new_player, returning, server  # noqa: F401
from tests.support.release import released_site


@pytest.fixture(scope="session")
def latest_release():
    return released_site()
