"""Zip files whose bytes depend on their contents alone, so that their hashed names are stable."""

import base64
import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path


def read_zip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_zip(members: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(members):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, members[name], zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def extend_wheel(wheel: Path, extra: Mapping[str, bytes]) -> bytes:
    members = read_zip(wheel)
    record = next(name for name in members if name.endswith(".dist-info/RECORD"))
    for name, data in sorted(extra.items()):
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        members[record] += f"{name},sha256={digest},{len(data)}\n".encode()
    return write_zip(members | dict(extra))
