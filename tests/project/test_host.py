"""What a host can set, and what search engines are told."""

import json
import re
from xml.etree import ElementTree

import pytest

from tests.support.checkout import build_loosely, buildable_checkout, replace_host_settings
from web.bundle.host import host_of
from web.bundle.manual import manual_html
from web.bundle.tools import BuildError

OWNER = {"name": "Example Games", "url": "https://example.org/"}
SETTINGS = """[tool.mastermind]
name = "Code & <Breaker>"
owner = { name = "Example Games", url = "https://example.org/" }

"""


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


def test_a_site_is_built_under_another_name_owner_color_and_address(tmp_path, monkeypatch):
    checkout = buildable_checkout(tmp_path / "fork")
    replace_host_settings(checkout, SETTINGS)
    theme = checkout / "web/src/styles/theme.css"
    ground = "--ground: var(--light, #fefefe) var(--dark, #010101);"
    theme.write_text(re.sub(r"--ground: .*", ground, theme.read_text("utf-8")), "utf-8")
    monkeypatch.setenv("SITE_URL", "https://example.org/game")
    site = build_loosely(checkout)

    addresses = []
    for path in site.rglob("index.html"):
        page = path.read_text("utf-8")
        address = f"https://example.org/game/{path.relative_to(site).as_posix()}"
        addresses.append(address.removesuffix("index.html"))
        assert "Mastermind" not in page
        assert re.search("<title>.*Code &amp; &lt;Breaker&gt;", page)
        assert f'<link rel="canonical" href="{addresses[-1]}">' in page
        assert 'hreflang="de" href="https://example.org/game/de/"' in page
        assert re.search(r'<a href="\.\.?/de/" lang="de"[^>]*>Deutsch</a>', page)
        assert re.findall(r'"theme-color" content="(.*?)"', page) == ["#fefefe", "#010101"]
        described = json.loads(re.search(r'ld\+json">(.*?)</script>', page)[1])
        assert (described["name"], described["url"]) == ("Code & <Breaker>", addresses[-1])
        picture = site / described["image"].removeprefix("https://example.org/game/")
        assert picture.read_bytes().startswith(b"\x89PNG")
        built = json.loads(re.search(r'id="built">(.*?)</script>', page)[1])
        assert OWNER["url"] in json.dumps(built["screens"]["menu"])
    listed = ElementTree.parse(site / "sitemap.xml").findall(".//{*}loc")
    assert (sorted(each.text for each in listed), len(listed)) == (sorted(addresses), 12)
    for path in site.glob("assets/*.webmanifest"):
        manifest = json.loads(path.read_bytes())
        assert (manifest["name"], manifest["theme_color"]) == ("Code & <Breaker>", "#fefefe")
