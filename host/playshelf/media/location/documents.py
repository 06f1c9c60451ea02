"""Takes the location out of the photos inside an SVG, a PDF or a zip. One that holds none stays as it is."""

from __future__ import annotations

import base64
import html
import io
import re
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote_from_bytes, unquote_to_bytes

from playshelf.media.location.notes import clean_anywhere
from playshelf.media.location.photos import clean_jpeg
from playshelf.media.zips import DAMAGE, LARGEST_UNPACKED, names_of

Clean = Callable[[bytes], bytes]

_IN_BASE64 = re.compile(r"(data:[^,\"'<>]{0,200}base64,)((?:[A-Za-z0-9+/=%\s]++|&#\w+;)++)")
_IN_PERCENTS = re.compile(r"(data:[^,\"'<>]{0,200}(?<!base64),)([^\"'<>]++)")
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_PDF_STREAM = re.compile(rb"(?<!end)stream\r?\n")
_PDF_FILTERS = re.compile(rb"/(ASCII85|ASCIIHex|Flate)Decode")
_PDF_OF_INTEREST = re.compile(rb"/(DCTDecode|Metadata|EmbeddedFile)\b")
_LARGEST_STREAM = 256 << 20


def clean_svg(data: bytes, clean: Clean) -> bytes:
    def in_base64(found: re.Match[str]) -> str:
        with suppress(ValueError):
            photo = base64.b64decode(unquote_to_bytes(html.unescape(found[2])) + b"==")
            if (cleaned := clean(photo)) != photo:
                return found[1] + base64.b64encode(cleaned).decode()
        return found[0]

    def in_percents(found: re.Match[str]) -> str:
        photo = unquote_to_bytes(html.unescape(found[2]))
        return found[0] if (cleaned := clean(photo)) == photo else found[1] + quote_from_bytes(cleaned)

    encoding = next((each for each in _WIDE_ENCODINGS if _is_in(data, each)), "latin-1")
    with suppress(UnicodeError):
        text = _IN_PERCENTS.sub(in_percents, _IN_BASE64.sub(in_base64, data.decode(encoding)))
        return text.encode(encoding)
    return data


def _is_in(data: bytes, encoding: str) -> bool:
    return data.startswith(tuple(first.encode(encoding) for first in "\ufeff< \r\n"))


def clean_pdf(data: bytes) -> bytes:
    """Each stream is padded to its old length, so that the index of objects stays right."""
    cleaned, position = bytearray(data), 0
    while found := _PDF_STREAM.search(data, position):
        description = data[position : found.start()].rpartition(b" obj")[2]
        position = end if (end := data.find(b"endstream", found.end())) >= 0 else len(data)
        if _PDF_OF_INTEREST.search(description):
            stream = data[found.end() : position].removesuffix(b"\n").removesuffix(b"\r")
            with suppress(ValueError, zlib.error):
                if len(new := _clean_stream(stream, _PDF_FILTERS.findall(description))) <= len(stream):
                    cleaned[found.end() : found.end() + len(stream)] = new.ljust(len(stream))
    return bytes(cleaned)


def _clean_stream(stream: bytes, filters: list[bytes]) -> bytes:
    if not filters:
        return clean_anywhere(clean_jpeg(stream) if stream.startswith(b"\xff\xd8") else stream)
    if filters[0] == b"Flate":
        plain = (unpacker := zlib.decompressobj()).decompress(stream, _LARGEST_STREAM)
        if unpacker.unconsumed_tail:
            return stream
    elif filters[0] == b"ASCII85":
        plain = base64.a85decode(stream.partition(b"~")[0])
    else:
        plain = bytes.fromhex("".join(stream.partition(b">")[0].decode().split()))
    if (cleaned := _clean_stream(plain, filters[1:])) == plain:
        return stream
    if filters[0] == b"Flate":
        return zlib.compress(cleaned, 9)
    return base64.a85encode(cleaned) + b"~>" if filters[0] == b"ASCII85" else cleaned.hex().encode() + b">"


def clean_zip(data: bytes, clean: Clean) -> bytes:
    """Nothing in a rewritten zip is compressed, so that it comes out the same on every computer."""
    written, has_changed = io.BytesIO(), False
    try:
        old = zipfile.ZipFile(io.BytesIO(data))
    except DAMAGE:
        return clean_anywhere(data)
    entries = old.infolist()
    if sum(entry.file_size for entry in entries) > LARGEST_UNPACKED or any(entry.flag_bits & 1 for entry in entries):
        return data  # Playshelf does not open these.
    with old, zipfile.ZipFile(written, "w") as new:
        for name, entry in dict(zip(names_of(entries), entries, strict=True)).items():
            try:
                with old.open(entry) as packed:
                    member = packed.read(entry.file_size)
            except DAMAGE:
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    return data
                has_changed = True  # What cannot be read cannot be cleaned either, and is left out.
                continue
            copy = zipfile.ZipInfo(name, entry.date_time)
            copy.create_system, copy.external_attr = entry.create_system, entry.external_attr
            new.writestr(copy, cleaned := clean(member))
            has_changed |= cleaned != member
    return written.getvalue() if has_changed else data
