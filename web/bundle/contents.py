"""Puts together every file of the site, as a mapping from its path to its bytes."""

from pathlib import Path

from web.bundle.host import site_address
from web.bundle.languages import languages, speaking
from web.bundle.notices import notices
from web.bundle.offline import app_files, preview_picture, service_worker
from web.bundle.page import RELEASE, Shared, index_html
from web.bundle.runtime import HASH_DIGITS, PLAIN_ONLY, Asset, packed
from web.bundle.search_engines import sitemap
from web.bundle.shell import bundle_shell
from web.bundle.tools import sha256


def site_files(wheel: Path, runtime: dict[str, Asset]) -> dict[str, bytes]:
    spoken = languages()
    shared = Shared(
        bundle_shell([language.code for language in spoken]), wheel.name, spoken, preview_picture()
    )
    licences = Asset("third-party-notices.txt", notices())
    files = [shared.picture, licences, Asset(".nojekyll", b"")]
    if site_address():
        files.append(Asset("sitemap.xml", sitemap(spoken)))
    pages: dict[str, bytes] = {}
    needed: dict[str, list[Asset]] = {}
    for language in spoken:
        own = (
            {"language": packed(f"{language.code}.mo", language.compiled)}
            if language.folder
            else {}
        )
        with speaking(language.compiled):
            links, icons = app_files(language)
            pages[language.folder] = index_html(language, runtime | own, links, shared)
        downloads = list((runtime | own).values())
        quick = [file for name, file in (runtime | own).items() if name not in PLAIN_ONLY]
        needed[language.folder] = [*quick, links["icon"], links["manifest"]]
        files += [*downloads, *links.values(), *icons]

    release = sha256(b"".join(pages.values()))[:HASH_DIGITS]
    pages = {
        folder: page.replace(RELEASE.encode(), release.encode()) for folder, page in pages.items()
    }
    files += [Asset(f"{folder}index.html", page) for folder, page in pages.items()]
    return dict(files) | {"sw.js": service_worker(release, pages, needed, licences)}
