"""Runs in Pyodide during the build, and compiles the files that `survey.py` lists to bytecode."""

import base64
import importlib.util
import json
import marshal
import zipfile

# This flag (PEP 552) tells Python never to check the bytecode against its source.
_UNCHECKED_HASH = (0b01).to_bytes(4, "little")


def compile_all(used_json: str) -> str:
    members = {}
    with zipfile.ZipFile("/tmp/sources.zip") as archive:
        for name in json.loads(used_json):
            if name.endswith(".py"):
                members[f"{name}c"] = _bytecode(archive.read(name), name)
            else:
                members[name] = archive.read(name)
    return json.dumps({name: base64.b64encode(data).decode() for name, data in members.items()})


def _bytecode(source: bytes, name: str) -> bytes:
    # Level 2 strips docstrings. Our files with dataclasses keep theirs, because a dataclass with no
    # docstring generates one from its signature, which is slow.
    optimize = 1 if name.startswith("mastermind/") and b"@dataclass" in source else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)
