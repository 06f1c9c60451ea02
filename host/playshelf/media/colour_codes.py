"""Makes an ICC profile for a colour space that HEIC, AVIF or PNG names by its numbers in ITU-T H.273."""

from __future__ import annotations

import math
import re
import struct
from functools import lru_cache

_CODES = {"PNG": rb"\0\0\0\x04cICP(.)(.)", "HEIF": rb"colrnclx\0(.)\0(.)", "AVIF": rb"colrnclx\0(.)\0(.)"}
_SRGB = (0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141)
_PRIMARIES = {
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7969)),  # BT.2020
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),  # Display P3
}
"""Red, green and blue as XYZ under D50."""
_D50 = 0.9642, 1, 0.8249
_LINEAR, _PQ, _HLG = 8, 16, 18
_KNEE = 0.8
"""Above this share of white, the highlights of an HDR picture are squeezed into what is left."""


def coded_profile(kind: str, head: bytes) -> bytes | None:
    """None if the file names no colour space, or one that is near enough to sRGB."""
    if kind not in _CODES or not (found := re.search(_CODES[kind], head, re.DOTALL)):
        return None
    primaries, transfer = ord(found[1]), ord(found[2])
    return _profile(primaries, transfer) if primaries in _PRIMARIES or transfer in (_LINEAR, _PQ, _HLG) else None


@lru_cache(maxsize=8)
def _profile(primaries: int, transfer: int) -> bytes:
    table = (round(65535 * _light(level / 255, transfer)) for level in range(256))
    curve = struct.pack(">4s4xI256H", b"curv", 256, *table)
    tags = {b"wtpt": b"XYZ \0\0\0\0" + _fixed(_D50)}
    for channel, colour in zip((b"r", b"g", b"b"), _PRIMARIES.get(primaries, _SRGB), strict=True):
        tags |= {channel + b"XYZ": b"XYZ \0\0\0\0" + _fixed(colour), channel + b"TRC": curve}
    index, end = b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        index += struct.pack(">4sII", name, end, len(data))
        end += len(data)
    header = struct.pack(">I4xB3x12s12x4s28x12s48xI", end, 2, b"mntrRGB XYZ ", b"acsp", _fixed(_D50), len(tags))
    return header + index + b"".join(tags.values())


def _fixed(colour: tuple[float, float, float]) -> bytes:
    return struct.pack(">3i", *(round(part * 65536) for part in colour))


def _light(signal: float, transfer: int) -> float:
    """The signal's light as a share of white, which in HDR is 203 nits or 75% of the HLG signal."""
    if transfer == _PQ:
        power = signal ** (32 / 2523)
        light = (max(0, power - 107 / 128) / (2413 / 128 - 2392 / 128 * power)) ** (8192 / 1305) * 10_000 / 203
    elif transfer == _HLG:
        scene = signal**2 / 3 if signal <= 0.5 else (math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        light = (scene / 0.265) ** 1.2
    elif transfer == _LINEAR:
        return signal
    else:
        return signal / 12.92 if signal <= 0.04045 else float(((signal + 0.055) / 1.055) ** 2.4)
    return float(light) if light <= _KNEE else _KNEE + (1 - _KNEE) * math.tanh((light - _KNEE) / (1 - _KNEE))
