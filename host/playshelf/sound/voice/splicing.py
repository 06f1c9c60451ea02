"""Trims speech, evens out its loudness, and joins pieces of it into one sound."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from playshelf.media import Sound

Wave: TypeAlias = NDArray[np.float64]

LOUDNESS = 0.11
"""The root mean square while speaking, about -19 dB."""
_PEAK = 0.85
_MOST_GAIN = 20.0
_FRAME = 0.01
_QUIET = 0.012
"""A frame below this share of the loudest is silence. An "f" or a "th" is not much above it."""
_MARGIN = 0.03
_FADE = 0.008


def wave_of(sound: Sound) -> Wave:
    """The samples as one channel, from -1 to 1."""
    wave: Wave = np.frombuffer(sound.pcm, np.int16).reshape(-1, sound.channels).mean(axis=1) / 32768
    return wave


def sound_of(wave: Wave, rate: int, name: str = "") -> Sound:
    return Sound(pcm=np.round(wave.clip(-1, 1) * 32767).astype(np.int16).tobytes(), rate=rate, name=name)


def tidied(sound: Sound) -> Sound | None:
    """The sound without silence at either end, and as loud as the clips. None if it is all silence."""
    wave = wave_of(sound)
    frame = max(1, round(sound.rate * _FRAME))
    levels = np.sqrt((wave[: len(wave) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1))
    if not levels.any():
        return None
    heard = np.flatnonzero(levels > levels.max() * _QUIET)
    margin = round(sound.rate * _MARGIN)
    wave = wave[max(0, heard[0] * frame - margin) : (heard[-1] + 1) * frame + margin]
    speaking = np.sqrt((levels[levels > levels.max() / 10] ** 2).mean())
    gain = min(LOUDNESS / speaking, _PEAK / np.abs(wave).max(), _MOST_GAIN)
    from_ends = np.minimum(np.arange(len(wave)), np.arange(len(wave))[::-1])
    return sound_of(wave * gain * np.minimum(1, from_ends / (sound.rate * _FADE)), sound.rate)


def joined(pieces: Sequence[tuple[Sound, float]], name: str) -> Sound:
    """Each sound, and then its seconds of silence unless it is the last, at the highest of their rates."""
    rate = max(sound.rate for sound, _gap in pieces)
    waves = []
    for sound, gap in pieces:
        wave = wave_of(sound)
        if sound.rate != rate:
            wave = np.interp(np.arange(0, len(wave), sound.rate / rate), np.arange(len(wave)), wave)
        waves += [wave, np.zeros(round(gap * rate))]
    return sound_of(np.concatenate(waves[:-1]), rate, name)
