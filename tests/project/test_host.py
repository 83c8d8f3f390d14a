"""What a host can set, and what search engines are told."""

import pytest

from web.bundle.host import host_of
from web.bundle.manual import manual_html
from web.bundle.tools import BuildError

OWNER = {"name": "Example Games", "url": "https://example.org/"}


def test_more_games_lists_the_sites_own_and_then_the_hosts():
    games = [{"name": "<Snake>", "url": "../snake/?a&b"}]
    html = manual_html(host_of({"more-games": games}))
    assert html.index('href="#daily"') < html.index('href="../snake/?a&amp;b"')
    assert "&lt;Snake&gt;" in html


def test_all_games_are_at_the_hosts_address_else_the_owners_else_the_menu():
    assert host_of({"owner": OWNER, "all-games-url": "games/"}, "../").all_games_url == "../games/"
    assert host_of({"owner": OWNER}).all_games_url == OWNER["url"]
    assert host_of({}).all_games_url == "#menu"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"more-games": "snake"}, "must be a list"),
        ({"more-games": [{"name": "Snake"}]}, "needs a name and a url"),
        ({"more-games": [{"name": "x", "url": "javascript:x"}]}, "not a web address"),
        ({"owner": OWNER | {"url": "www.example.org/games"}}, "must begin with https://"),
        ({"owner": OWNER | {"url": "https://"}}, "not a web address"),
        ({"all-games-url": "http://[x"}, "not a web address"),
        ({"owner": "Example Games"}, "owner needs a name and a url"),
        ({"name": " "}, "name must be"),
        ({"name": 7}, "name must be"),
        ({"title": "Codebreaker"}, "'title' is no setting"),
    ],
)
def test_a_bad_setting_stops_the_build_with_its_cause(settings, cause):
    with pytest.raises(BuildError, match=rf"pyproject\.toml: .*{cause}"):
        host_of(settings)
