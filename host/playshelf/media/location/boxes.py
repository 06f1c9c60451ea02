"""Takes the location out of the files that are made of boxes: HEIC, AVIF, M4A and films. Nothing in them moves."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import IO, NamedTuple

from playshelf.media.location.notes import blank_xmp, clean_exif

_STEP = 1 << 20
_NOTES = (b"udta", b"meta", b"uuid", b"mpvd", b"sefd")
"""The last two hold the film of a photo that moves."""
_GAPLESS = b"iTunSMPB"
"""The one tag that changes what is heard: it says how much silence the encoder added."""
_DEEPEST = 8


class _Box(NamedTuple):
    name: bytes
    start: int
    body: int
    end: int


def clean_recording(stream: IO[bytes], *, is_picture: bool = False) -> Iterator[bytes]:
    """Boxes of notes become padding. It comes in pieces, since a film may be larger than the memory."""
    size, position = stream.seek(0, io.SEEK_END), 0
    notes = [box for top in _boxes(stream, 0, size) for box in _notes(stream, top, is_picture and top.name == b"meta")]
    for box in notes:
        yield from _read(stream, position, box.start + 4)
        yield b"free"
        yield from _read(stream, box.start + 8, box.body)
        yield from (bytes(min(_STEP, box.end - place)) for place in range(box.body, box.end, _STEP))
        position = box.end
    yield from _read(stream, position, size)


def clean_heif(data: bytes) -> bytes:
    stream = io.BytesIO(data)
    tops = list(_boxes(stream, 0, len(data)))
    film = next((box.start for box in tops[1:] if box.name == b"ftyp"), len(data))
    cleaned = bytearray().join(clean_recording(stream, is_picture=True))
    for meta in (box for box in tops if box.name == b"meta"):
        parts = {box.name: box for box in _boxes(stream, meta.body + 4, meta.end)}
        if b"iinf" not in parts or b"iloc" not in parts:
            continue
        kinds = _item_kinds(data, parts[b"iinf"])
        for item, extents in _item_places(data, parts[b"iloc"], parts.get(b"idat", meta).body):
            if kinds.get(item) in (b"Exif", b"mime"):
                note = b"".join(data[extent] for extent in extents)
                blanked = io.BytesIO(clean_exif(note) if kinds[item] == b"Exif" else blank_xmp(note))
                for extent in extents:
                    cleaned[extent] = blanked.read(len(data[extent]))
    return bytes(cleaned[:film])


def _notes(stream: IO[bytes], box: _Box, is_index: bool = False, depth: int = 0) -> Iterator[_Box]:
    """`is_index` marks a picture's `meta`, which says where its pixels are."""
    if is_index or depth > _DEEPEST:
        return
    if box.name in (b"moov", b"trak"):
        for inner in _boxes(stream, box.body, box.end):
            yield from _notes(stream, inner, depth=depth + 1)
    elif box.name in _NOTES:
        yield from _all_but_gapless(stream, box, depth)


def _all_but_gapless(stream: IO[bytes], box: _Box, depth: int) -> Iterator[_Box]:
    if box.name == b"hdlr":
        return
    if depth > _DEEPEST or not any(_GAPLESS in piece for piece in _read(stream, box.body, box.end)):
        yield box
    elif box.name in (b"udta", b"meta", b"ilst"):
        stream.seek(box.body)
        for inner in _boxes(stream, box.body + (4 if stream.read(4) == bytes(4) else 0), box.end):
            yield from _all_but_gapless(stream, inner, depth + 1)


def _boxes(stream: IO[bytes], start: int, end: int) -> Iterator[_Box]:
    while start + 8 <= end:
        stream.seek(start)
        head = stream.read(16)
        size, body = int.from_bytes(head[:4]), start + 8
        if size == 1:
            size, body = int.from_bytes(head[8:]), body + 8
        stop = min(end, max(body, start + size) if size else end)
        yield _Box(head[4:8], start, min(body, stop), stop)
        start = stop


def _read(stream: IO[bytes], start: int, end: int) -> Iterator[bytes]:
    for place in range(start, end, _STEP):
        stream.seek(place)
        yield stream.read(min(_STEP, end - place))


def _item_kinds(data: bytes, index: _Box) -> dict[int, bytes]:
    kinds = {}
    for entry in _boxes(io.BytesIO(data), index.body + (8 if any(data[index.body : index.body + 1]) else 6), index.end):
        after_id = entry.body + (8 if data[entry.body : entry.body + 1] == b"\3" else 6)
        kinds[int.from_bytes(data[entry.body + 4 : after_id])] = data[after_id + 2 : after_id + 6]
    return kinds


def _item_places(data: bytes, box: _Box, own_data: int) -> Iterator[tuple[int, list[slice]]]:
    """Reads `iloc`, as ISO 14496-12 lays it out."""
    table = io.BytesIO(data[box.body : box.end])

    def number(size: int) -> int:
        return int.from_bytes(table.read(size))

    def up_to(count: int) -> Iterator[int]:
        return (each for each in range(min(count, box.end - box.body)) if table.tell() < box.end - box.body)

    version = number(4) >> 24
    (offset_size, length_size), (base_size, index_size) = divmod(number(1), 16), divmod(number(1), 16)
    id_size = 4 if version == 2 else 2
    for _item in up_to(number(id_size)):
        item, method, _file = number(id_size), number(2 if version else 0) & 15, number(2)
        base, extents = number(base_size) + (own_data if method == 1 else 0), []
        for _extent in up_to(number(2)):
            number(index_size if version else 0)
            start = base + number(offset_size)
            extents.append(slice(start, start + number(length_size)))
        yield item, extents
