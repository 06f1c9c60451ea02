"""Decodes a sound file to 16-bit samples, their rate and their number of channels."""

from __future__ import annotations

import io
import struct
from collections.abc import Iterable, Iterator

import numpy as np
import soundfile
from numpy.typing import NDArray

from playshelf.media.iff import iff_chunks
from playshelf.media.limits import check_length, damaged_sound
from playshelf.media.source import Source

_BLOCK = 65536
_UNKNOWN_LENGTH = 2**62
_STEREO = 6
_FIBONACCI_STEPS = np.array([-34, -21, -13, -8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21], np.int8)


def read_samples(source: Source) -> tuple[bytes, int, int]:
    with source.open() as stream:
        # Damage in a zip must show here: an error raised inside libsndfile's reads would only be printed.
        stream.seek(-1, io.SEEK_END)
        stream.read()
        stream.seek(0)
        try:
            with soundfile.SoundFile(stream) as sound:
                rate, channels = sound.samplerate, 2 if sound.channels == 2 else 1
                check_length(sound.frames if sound.frames < _UNKNOWN_LENGTH else 0, rate, str(source))
                return sixteen_bit(_blocks(sound), rate, channels, str(source)), rate, channels
        except (soundfile.SoundFileError, TypeError, ValueError) as error:
            raise damaged_sound(str(source)) from error


def _blocks(sound: soundfile.SoundFile) -> Iterator[NDArray[np.float32]]:
    # As floats, because libsndfile neither scales nor clips a floating-point file when asked for integers.
    while len(block := sound.read(_BLOCK, "float32", always_2d=True)):
        yield block


def sixteen_bit(blocks: Iterable[NDArray[np.float32]], rate: int, channels: int, file: str) -> bytes:
    """Joins blocks, which have a column for each channel. A block with another number of channels is mixed."""
    pcm, frames = io.BytesIO(), 0
    for block in filter(np.size, blocks):
        frames += len(block)
        check_length(frames, rate, file)
        block = np.nan_to_num(block).clip(-1, 1)
        if block.shape[1] != channels:
            block = block.mean(axis=1).repeat(channels)
        pcm.write((block * 32768).round().clip(-32768, 32767).astype(np.int16).tobytes())
    return pcm.getvalue()


def read_8svx(source: Source) -> tuple[bytes, int, int]:
    """Read here because libsndfile knows neither the Amiga's packing, its octaves, nor its way with stereo."""
    file = str(source)
    chunks = iff_chunks(source.read_bytes())
    once, repeated, rate, octaves, packing = struct.unpack_from(">II4xHBB", chunks.get(b"VHDR", b"").ljust(16, b"\0"))
    if packing > 1 or b"BODY" not in chunks:
        raise damaged_sound(file)
    channels = 2 if int.from_bytes(chunks.get(b"CHAN", b"")) == _STEREO else 1
    body = np.frombuffer(chunks[b"BODY"], np.uint8)
    length = len(body) // channels
    check_length(length * (2 if packing else 1), rate, file)
    # All of the left channel comes first, then all of the right.
    sides = [body[side * length : (side + 1) * length] for side in range(channels)]
    samples = np.stack([_unpack_fibonacci(side) if packing else side.view(np.int8) for side in sides], axis=1)
    if octaves > 1 and once + repeated:
        samples = samples[: once + repeated]
    return (samples.astype(np.int16) << 8).tobytes(), rate, channels


def _unpack_fibonacci(packed: NDArray[np.uint8]) -> NDArray[np.int8]:
    """A pad byte, the starting level, then two steps to a byte."""
    steps = _FIBONACCI_STEPS[np.stack([packed[2:] >> 4, packed[2:] & 15], axis=1).ravel()]
    return np.cumsum(np.concatenate([packed[1:2].view(np.int8), steps]), dtype=np.int8)[1:]
