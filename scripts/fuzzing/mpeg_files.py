"""Writes MP3, AAC and M4A files of one channel, for tests, fuzzing and benchmarks."""

from __future__ import annotations

import io
import struct
import tempfile
from pathlib import Path

import avioflow
import numpy as np
import soundfile

HUM = 0.5 * np.sin(np.arange(4000) / 5)
_RATES = 96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000
_FRAME = 1024


def mp3(samples: np.ndarray, rate: int, **options: object) -> bytes:
    soundfile.write(stream := io.BytesIO(), samples, rate, format="MP3", **options)
    return stream.getvalue()


def adts(samples: np.ndarray, rate: int) -> bytes:
    """An `.aac` file: frames of AAC, each behind a header of seven bytes."""
    options = avioflow.AudioWriteOptions("aac", sample_rate=rate, num_channels=1, bit_rate=rate * 2)
    with tempfile.TemporaryDirectory() as folder:
        avioflow.save(str(file := Path(folder, "a.aac")), samples[None].astype(np.float32), options)
        return file.read_bytes()


def m4a(aac: bytes, brand: bytes = b"M4A ", place: bytes = b"") -> bytes:
    """The frames of an `.aac` file, with their index after them, as a phone's recorder leaves it."""
    frames, position = [], 0
    while position < len(aac):
        end = position + (int.from_bytes(aac[position + 3 : position + 6]) >> 5 & 0x1FFF)
        frames.append(aac[position + 7 : end])
        position = end
    rate_number, count = aac[2] >> 2 & 15, len(frames)
    rate = _RATES[rate_number]
    # Descriptors, one inside another: the stream, its decoder, and that decoder's settings (AAC-LC, mono).
    settings = (2 << 11 | rate_number << 7 | 1 << 3).to_bytes(2)
    stream = b"\3\x19\0\0\0" + b"\4\x11\x40\x15" + bytes(11) + b"\5\2" + settings + b"\6\1\2"
    codec = _box(b"mp4a", struct.pack(">6xH8xHH4xI", 1, 1, 16, rate << 16), _box(b"esds", bytes(4), stream))
    start = _box(b"ftyp", brand, bytes(4), b"isom")
    index = _box(
        b"stbl",
        _box(b"stsd", _numbers(0, 1), codec),
        _box(b"stts", _numbers(0, 1, count, _FRAME)),
        _box(b"stsc", _numbers(0, 1, 1, count, 1)),
        _box(b"stsz", _numbers(0, 0, count, *map(len, frames))),
        _box(b"stco", _numbers(0, 1, len(start) + 8)),
    )
    length = _numbers(0, 0, 0, rate, count * _FRAME)
    kind = _box(b"hdlr", bytes(8), b"soun", bytes(13))
    track = _box(b"trak", _box(b"mdia", _box(b"mdhd", length, bytes(4)), kind, _box(b"minf", index)))
    notes = _box(b"udta", _box(b"\xa9xyz", len(place).to_bytes(2), bytes(2), place))
    return start + _box(b"mdat", *frames) + _box(b"moov", _box(b"mvhd", length, bytes(80)), track, notes)


def _box(name: bytes, *parts: bytes) -> bytes:
    body = b"".join(parts)
    return (len(body) + 8).to_bytes(4) + name + body


def _numbers(*numbers: int) -> bytes:
    return struct.pack(f">{len(numbers)}I", *numbers)
