"""Reads what a `together.Tap` recorded, by RFC 6455 and with none of Playshelf's own code."""

import json
import re
from itertools import cycle


def frames(stream):
    """What a listener can read in one direction, unmasked. A frame that a cut left unfinished is dropped."""
    found = []
    for call in re.split(rb"HTTP/1\.1 101 |GET / HTTP/1\.1", bytes(stream))[1:]:
        data = call.partition(b"\r\n\r\n")[2]
        while len(data) >= 2:
            masked, size = divmod(data[1], 128)
            header = {126: 4, 127: 10}.get(size, 2)
            start = header + 4 * masked
            end = start + (int.from_bytes(data[2:header]) if header > 2 else size)
            if end > len(data):
                break
            assert data[0] & 0xF0 == 0x80, "Only whole frames that are not compressed are understood"
            body = data[start:end]
            if masked:
                body = bytes(byte ^ mask for byte, mask in zip(body, cycle(data[header:start])))
            if data[0] in (0x81, 0x82):
                found.append(body.decode() if data[0] == 0x81 else body)
            data = data[end:]
    return found


def messages(heard):
    """Text as JSON, and the pieces of files as bytes."""
    return [json.loads(each) if isinstance(each, str) else each for each in heard]


def joined(heard):
    return b"".join(each.encode() if isinstance(each, str) else each for each in heard)


def of_kind(kind, found):
    return [each for each in found if isinstance(each, dict) and each["$"] == kind]
