"""Checks the signatures in an app as macOS does, apart from the tool that made them.

Apple silicon ends a program at the first page of code that differs from its hash in the signature.
"""

from __future__ import annotations

import hashlib
import plistlib
import struct
from collections.abc import Iterable
from pathlib import Path

from packager.tools import BuildError, files_in

_SEVERAL_PROCESSORS, _ARM64, _SIGNATURE_COMMAND = b"\xca\xfe\xba\xbe", 0x0100000C, 0x1D
_DIRECTORY_SLOTS = 0, *range(0x1000, 0x1005)
_HASHES = {1: "sha1", 2: "sha256"}
_SEAL = "_CodeSignature/CodeResources"


def check_app(app: Path, compiled: Iterable[Path]) -> None:
    contents = app / "Contents"
    program = contents / "MacOS" / plistlib.loads((contents / "Info.plist").read_bytes())["CFBundleExecutable"]
    for path in compiled:
        check_file(path)
    check_file(program, {1: contents / "Info.plist", 3: contents / _SEAL})
    sealed = {name: each["hash2"] for name, each in plistlib.loads((contents / _SEAL).read_bytes())["files2"].items()}
    others = set(files_in(contents)) - {program, contents / "Info.plist", contents / _SEAL}
    present = {str(path.relative_to(contents)): hashlib.sha256(path.read_bytes()).digest() for path in others}
    if wrong := sorted({name for name, _hash in sealed.items() ^ present.items()}):
        raise BuildError(f"The app's seal does not match {', '.join(wrong[:5])}.")


def check_file(path: Path, vouched_for: dict[int, Path] | None = None) -> None:
    """`vouched_for` gives the other files whose hashes the signature must hold, by their slots."""
    code = _arm64_part(path.read_bytes())
    if not (directories := _directories(code)):
        raise BuildError(f"{path} is not signed.")
    for start in directories:
        first, _name, special, _pages, end, size, kind, _platform, bits = struct.unpack_from(">5I4B", code, start + 16)
        signed = {slot: code[at : min(at + (1 << bits), end)] for slot, at in enumerate(range(0, end, 1 << bits))}
        signed |= {-slot: other.read_bytes() for slot, other in (vouched_for or {}).items()}
        for slot, data in signed.items():
            at = start + first + slot * size
            if slot < -special or code[at : at + size] != hashlib.new(_HASHES[kind], data).digest()[:size]:
                raise BuildError(f"The signature of {path} does not hold.")


def _arm64_part(data: bytes) -> bytes:
    if not data.startswith(_SEVERAL_PROCESSORS):
        return data
    parts = (struct.unpack_from(">5I", data, 8 + 20 * each) for each in range(int.from_bytes(data[4:8])))
    return next(data[start : start + size] for processor, _kind, start, size, _align in parts if processor == _ARM64)


def _directories(code: bytes) -> list[int]:
    """Where each of the signature's tables of hashes starts."""
    at = 32
    for _command in range(int.from_bytes(code[16:20], "little")):
        kind, size, signature = struct.unpack_from("<3I", code, at)
        if kind == _SIGNATURE_COMMAND:
            count = int.from_bytes(code[signature + 8 : signature + 12])
            blobs = (struct.unpack_from(">2I", code, signature + 12 + 8 * each) for each in range(count))
            return [signature + offset for slot, offset in blobs if slot in _DIRECTORY_SLOTS]
        at += size
    return []
