"""Bundles and minifies the shell's scripts and styles."""

import json

from web.bundle.tools import BUNDLE, SOURCE, run


def bundle(entry: str, built: object = None, **options: object) -> str:
    """Returns a file of `web/src/`, bundled with its imports and minified.

    `built` becomes the constant `BUILT` in the script. The `options` are passed to esbuild.
    """
    command, given = ("node", BUNDLE / "esbuild.js", entry), {"built": built, "options": options}
    return run(f"bundle web/src/{entry}", *command, cwd=SOURCE, stdin=json.dumps(given)).strip()
