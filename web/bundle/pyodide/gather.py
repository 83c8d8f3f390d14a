"""Runs in Pyodide during the build, and adds the installed engine to a copy of the stdlib zip."""

import shutil
import site
import sys
import zipfile
from pathlib import Path


def gather(customize: str) -> str:
    installed = Path(site.getsitepackages()[0])
    path = shutil.copy("/lib/python{}{}.zip".format(*sys.version_info), "/tmp/sources.zip")
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("sitecustomize.py", customize)
        for file in sorted((installed / "mastermind").rglob("*.*")):
            archive.write(file, file.relative_to(installed))
    return str(path)
