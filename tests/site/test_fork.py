"""A fork builds the site under its own name."""

import json
import re
from xml.etree import ElementTree

from tests.support.checkout import build_loosely, buildable_checkout, replace_host_settings

OWNER = {"name": "Example Games", "url": "https://example.org/"}
SETTINGS = """[tool.mastermind]
name = "Code & <Breaker>"
owner = { name = "Example Games", url = "https://example.org/" }

"""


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
