"""Reads and writes zip files, and compresses with xz.

The same contents always give the same bytes. File names include a hash of those bytes, so an
unchanged file keeps its name from one build to the next.
"""

import base64
import hashlib
import io
import lzma
import zipfile
from collections.abc import Mapping
from pathlib import Path


def read_zip(source: Path | bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_zip(members: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(members):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, members[name], method, compresslevel=9)
    return buffer.getvalue()


def pack(data: bytes) -> bytes:
    """Compresses with xz. The checksum is CRC32, because the page's decoder supports no other."""
    # `pb` and `lc` tune the compressor for unaligned data, such as wasm and bytecode.
    tuned = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "pb": 0, "lc": 4}
    window = {"dict_size": max(len(data), 4096)}
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[tuned | window])


def drop_catalogs(wheel: Path) -> Path:
    """Removes the translations from the wheel, in place, since flit can't leave files out.

    The site doesn't need them there, because each page downloads its own compiled language.
    """
    members = {name: data for name, data in read_zip(wheel).items() if "/locales/" not in name}
    wheel.write_bytes(write_zip(_recorded(members)))
    return wheel


def _recorded(members: dict[str, bytes]) -> dict[str, bytes]:
    """Returns a wheel's files with RECORD, its list of names and hashes, brought up to date."""
    record = next(name for name in members if name.endswith(".dist-info/RECORD"))
    lines = [f"{record},,\n"]
    for name in sorted(members.keys() - {record}):
        digest = base64.urlsafe_b64encode(hashlib.sha256(members[name]).digest()).rstrip(b"=")
        lines.append(f"{name},sha256={digest.decode()},{len(members[name])}\n")
    return members | {record: "".join(lines).encode()}
