"""Blanks locations in EXIF and XMP, whatever file holds them. Nothing moves, so offsets into the file stay right."""

from __future__ import annotations

import re
from typing import Literal

_EXIF_MARKS = [re.compile(mark + rb"(?=II\*\0|MM\0\*)") for mark in (b"Exif\0\0", b"eXIf", rb"EXIF[\0-\xff]{4}")]
"""Apart, because a pattern that begins with plain text is found many times faster, even than by `in`."""
_XMP_MARK = re.compile(b"<rdf:RDF")
_XMP_PACKET = re.compile(rb"<(x:x[am]pmeta|rdf:RDF)\b.*?(?:</\1>|(?=\0)|\Z)", re.DOTALL)
_ABOUT_A_PLACE = re.compile(rb"(?i)gps|latitude|location|:city|:country|:state|:image\b")
_ORIENTATION = re.compile(rb'tiff:Orientation(?:="|>)([0-9])')
_BARE_XMP = (
    b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    b'<rdf:Description xmlns:tiff="http://ns.adobe.com/tiff/1.0/" %b/></rdf:RDF></x:xmpmeta>'
)

_SIZES = {1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 6: 1, 7: 1, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8, 13: 4, 16: 8, 17: 8, 18: 8, 129: 1}
_GPS, _XMP = 34853, 700
_DIRECTORIES = (330, 34665, 40965)
_PIXELS = ((273, 279), (324, 325), (513, 514))
"""The tags that give the places and the lengths of strips, of tiles and of a JPEG."""
_DROPPED = {
    *(_GPS, 33723, 34377, 37724, 52545),  # GPS, IPTC, Photoshop's two, and content credentials.
    *(37500, 50740),  # Makers' notes, where some cameras write the town.
    *(270, 37510, 40091, 40092, 40094, 40095),  # Descriptions, where some apps write the coordinates.
    *(33550, 33922, 34264, 34735, 34736, 34737),  # GeoTIFF.
}


def blank_xmp(packet: bytes) -> bytes:
    """Of the same length, and with nothing in it but which way up the picture is."""
    turn = _ORIENTATION.search(packet)
    kept = _BARE_XMP % (b'tiff:Orientation="%b"' % turn[1] if turn else b"")
    return (kept if len(kept) <= len(packet) else turn[0] if turn else b"").ljust(len(packet))


def says_which_way_up(packet: bytes) -> bool:
    return bool(_ORIENTATION.search(packet))


def clean_exif(block: bytes) -> bytes:
    """Keeps the date, the camera and the like. All else becomes zeros, such as the thumbnail and stray bytes."""
    start = re.search(rb"II\*\0|MM\0\*", block[:64])
    if start is None:
        return bytes(len(block))
    _Tags(data := bytearray(block[start.start() :]), is_picture=False).clean()
    return block[: start.start()] + data


def clean_tiff(picture: bytes) -> bytes:
    _Tags(data := bytearray(picture), is_picture=True).clean()
    return bytes(data)


def clean_anywhere(data: bytes) -> bytes:
    """Searches for EXIF and XMP without knowing the format, which also serves for a file that is damaged."""
    if marks := [mark for pattern in _EXIF_MARKS for mark in pattern.finditer(data)]:
        whole = bytearray(data)
        for mark in marks:
            _Tags(memoryview(whole)[mark.end() :], is_picture=True).clean()
        data = bytes(whole)
    if not _XMP_MARK.search(data):
        return data
    return _XMP_PACKET.sub(lambda found: blank_xmp(found[0]) if _ABOUT_A_PLACE.search(found[0]) else found[0], data)


class _Tags:
    """The directories of a TIFF, which is also the shape of EXIF. No offset or count in them is trusted."""

    def __init__(self, data: bytearray | memoryview, *, is_picture: bool) -> None:
        self._data, self._is_picture = data, is_picture
        self._order: Literal["little", "big"] = "little" if bytes(data[:2]) == b"II" else "big"
        self._word = 8 if self._number(2, 2) == ord("+") else 4
        self._counter = 8 if self._word == 8 else 2
        self._entry = 4 + 2 * self._word
        self._kept, self._dropped = [slice(0, 2 * self._word)], [] if is_picture else [slice(0, len(data))]

    def clean(self) -> None:
        waiting, seen = [self._number(self._word, self._word)], set[int]()
        while waiting:
            if (start := waiting.pop()) not in seen and 2 * self._word <= start <= len(self._data) - self._counter:
                seen.add(start)
                waiting += self._clean_directory(start)
        # Editors leave stale offsets behind, which may point into the pixels.
        kept = [(part, bytes(self._data[part])) for part in _joined(self._kept)] if self._dropped else []
        for part in _joined(self._dropped):
            self._data[part] = bytes(len(self._data[part]))
        for part, held in kept:
            self._data[part] = held

    def _clean_directory(self, start: int) -> list[int]:
        """Gives the directories that it leads to."""
        entries, kept, places = self._entries(start), [], {}
        for entry in entries:
            tag, value = self._number(entry, 2), self._value(entry)
            if tag in _DROPPED:
                if tag == _GPS:
                    self._drop_directory(self._number(value.start, min(8, value.stop - value.start)))
                self._dropped.append(value)
                continue
            if tag == _XMP:
                self._data[value] = blank_xmp(bytes(self._data[value]))
            elif tag in _DIRECTORIES or (self._is_picture and any(tag in pair for pair in _PIXELS)):
                size = _SIZES.get(self._number(entry + 2, 2), 4)
                places[tag] = [self._number(place, size) for place in range(value.start, value.stop, size)]
            kept.append(bytes(self._data[entry : entry + self._entry]))
            self._kept.append(value)
        for starts, lengths in _PIXELS:
            parts = zip(places.get(starts, ()), places.get(lengths, ()), strict=False)
            self._kept += [slice(place, place + length) for place, length in parts]
        following = self._number(entries.stop, self._word) if self._is_picture else 0
        table = slice(start, min(len(self._data), entries.stop + self._word))
        if len(kept) < len(entries) or not self._is_picture:
            written = len(kept).to_bytes(self._counter, self._order) + b"".join(kept)
            written += following.to_bytes(self._word, self._order)
            self._data[table] = written.ljust(table.stop - start, b"\0")[: table.stop - start]
        self._kept.append(table)
        return [*(place for tag in _DIRECTORIES for place in places.get(tag, [])[:64]), following]

    def _drop_directory(self, start: int) -> None:
        entries = self._entries(start)
        self._dropped += [slice(start, entries.stop), *map(self._value, entries)]

    def _entries(self, start: int) -> range:
        first = start + self._counter
        count = min(self._number(start, self._counter), max(0, len(self._data) - first) // self._entry)
        return range(first, first + count * self._entry, self._entry)

    def _value(self, entry: int) -> slice:
        size = _SIZES.get(self._number(entry + 2, 2), 0) * self._number(entry + 4, self._word)
        place = entry + 4 + self._word
        place = place if size <= self._word else self._number(place, self._word)
        return slice(min(place, len(self._data)), min(place + size, len(self._data)))

    def _number(self, place: int, size: int) -> int:
        return int.from_bytes(self._data[place : place + size], self._order)


def _joined(parts: list[slice]) -> list[slice]:
    """The same bytes with no overlaps, of which a damaged file may have thousands."""
    joined: list[slice] = []
    for part in sorted(parts, key=lambda part: part.start):
        if joined and part.start <= joined[-1].stop:
            joined[-1] = slice(joined[-1].start, max(joined[-1].stop, part.stop))
        else:
            joined.append(part)
    return joined
