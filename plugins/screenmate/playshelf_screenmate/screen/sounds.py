"""The room's sounds, made from sine waves and noise."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from playshelf.media import Sound

Wave = NDArray[np.float64]
_RATE = 44100
_PEAK = 0.43
_LOUDNESS = 10 ** (-20 / 20)
"""Of a sound's loudest tenth of a second: that of the host's own pop."""


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * _RATE), dtype=np.float64) / _RATE


def _slide(seconds: float, *pitches: float, decay: float = 0) -> Wave:
    """A soft tone through these pitches, which starts and ends without a click."""
    time = _times(seconds)
    phase = np.cumsum(np.interp(time, np.linspace(0, seconds, len(pitches)), pitches)) * 2 * np.pi / _RATE
    edges = np.minimum(1, np.minimum(time / 0.005, (seconds - time) / (seconds * 0.4)))
    tone: Wave = (np.sin(phase) + 0.25 * np.sin(2 * phase)) * edges * np.exp(-decay * time)
    return tone


def _noise(seconds: float, dullness: int) -> Wave:
    white = np.random.default_rng(dullness).standard_normal(len(_times(seconds)))
    noise: Wave = np.convolve(white, np.hanning(dullness), "same").astype(np.float64)
    return noise / float(np.abs(noise).max())


def _together(*parts: tuple[float, Wave]) -> Wave:
    """Each starts at its own second."""
    whole = np.zeros(max(round(start * _RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[round(start * _RATE) :][: len(wave)] += wave
    return whole


def _purr() -> Wave:
    """A purr flutters 25 times a second. The trill before it is for small speakers, which lose the rumble."""
    time = _times(1.1)
    flutter = (0.5 + 0.5 * np.sin(2 * np.pi * 25 * time)) ** 2
    rumble = (_noise(1.1, 90) + 0.4 * _slide(1.1, 150, 175, 140)) * flutter * np.sin(np.pi * time / 1.1)
    trill = _slide(0.3, 420, 520, 760, 700)
    return _together((0, trill * (0.25 + 0.35 * flutter[: len(trill)])), (0.1, rumble))


def _munch() -> Wave:
    bite = _noise(0.12, 9) * np.exp(-38 * _times(0.12)) + 0.5 * _slide(0.12, 260, 150, decay=22)
    return _together((0, bite), (0.15, bite * 0.6))


def _applause() -> Wave:
    """Many claps, which thin out."""
    chance = np.random.default_rng(1)
    claps = [_noise(0.06, dullness) * np.exp(-70 * _times(0.06)) for dullness in (9, 13, 17, 23)]
    starts = chance.triangular(0, 0.3, 2.2, 150)
    return _together(*((float(start), claps[n % 4] * (1 - start / 2.6)) for n, start in enumerate(starts)))


def _chime(*pitches: float) -> Wave:
    return _together(*((number * 0.13, _slide(0.5, pitch, decay=6)) for number, pitch in enumerate(pitches)))


def _bar(root: float, *steps: int) -> Wave:
    """Of the band's tune, as long as a trick in a show: a bass, a cymbal, and these semitones above the root."""
    cymbal = _noise(0.08, 4) * np.exp(-50 * _times(0.08)) * 0.3
    tune = [(n * 0.15, _slide(0.16, root * 2 ** (1 + step / 12), decay=9) * 0.7) for n, step in enumerate(steps)]
    bass = [(n * 0.3, _slide(0.24, root * (0.5, 0.75)[n % 2], decay=7)) for n in range(4)]
    return _together(*tune, *bass, *((0.15 + n * 0.3, cymbal) for n in range(4)))


_RECIPES: dict[str, Callable[[], Wave]] = {
    "purr": _purr,
    "chirp": lambda: _together(*((n * 0.13, _slide(0.1, 1500, 2500 + n * 200, 1900)) for n in range(3))),
    "squeak": lambda: _together((0, _slide(0.13, 700, 1150, 950)), (0.16, _slide(0.2, 850, 1400, 1250))),
    "lift": lambda: _slide(0.22, 380, 520, 900),
    "land": lambda: _slide(0.18, 260, 130, 90, decay=14),
    "bounce": lambda: _slide(0.16, 200, 420, 330, decay=16),
    "munch": _munch,
    "knock": lambda: _together(*((n * 0.14, _slide(0.09, 330, 190, decay=45)) for n in range(2))),
    "whistle": lambda: _together((0, _slide(0.16, 1000, 1700)), (0.22, _slide(0.34, 1100, 1800, 1300))),
    "swish": lambda: _noise(0.4, 14) * np.sin(np.pi * _times(0.4) / 0.4) ** 2,
    "twinkle": lambda: _together(
        *((n * 0.06, _slide(0.3, pitch, decay=9)) for n, pitch in enumerate((1047, 1319, 1568)))
    ),
    "drip": lambda: _together(*((n * 0.11, _slide(0.08, 700 + n * 370 % 500, 1600, decay=20)) for n in range(5))),
    "splash": lambda: _together((0, _slide(0.12, 300, 800)), (0.05, _noise(0.5, 12) * np.exp(-9 * _times(0.5)))),
    "boing": lambda: _slide(0.4, 160, 380, 290, 420, 340, 440, decay=5),
    "blow": lambda: _together(*((n * 0.08, _slide(0.07, 400 + n * 110, 800 + n * 160)) for n in range(6))),
    "quack": lambda: _together(*((n * 0.2, np.tanh(4 * _slide(0.14, 520, 470, 360))) for n in range(2))),
    "puzzled": lambda: _together((0.25, _slide(0.3, 330, 300, 440))),
    # Each trick has a tune of its own, so that a row of them can be remembered by ear.
    "hop": lambda: _together(*((n * 0.5, _slide(0.25, 262, 523, decay=5)) for n in range(2))),
    "spin": lambda: _slide(0.8, 587, 880, 587, 880, 587, 880, decay=2),
    "roll": lambda: _slide(0.9, 330, 220, 165, 220, 330),
    "dance": lambda: _together(
        *((n * 0.22, _slide(0.2, pitch, decay=9)) for n, pitch in enumerate((659, 784, 659, 1047)))
    ),
    "bow": lambda: _together((0, _slide(0.3, 523, decay=4)), (0.3, _slide(0.55, 392, decay=3))),
    "flip": lambda: _slide(0.85, 392, 784, 1319, 1047, 523),
    "band-0": lambda: _bar(261.6, 0, 4, 7, 4, 12, 7, 4, 7),
    "band-1": lambda: _bar(349.2, 4, 0, 4, 7, 4, 2, 0, 4),
    "band-2": lambda: _bar(392, 0, 4, 7, 4, 0, -2, -5, -8),
    "band-3": lambda: _bar(261.6, 4, 7, 12, 7, 4, 2, 0),
    "fanfare": lambda: _chime(523, 523, 659, 784, 1047, 784, 1047, 1319),
    "applause": _applause,
    "dusk": lambda: _chime(784, 659, 523, 392),
    "dawn": lambda: _chime(392, 523, 659, 784),
}


@cache
def sound(name: str) -> Sound:
    wave = _RECIPES[name]()
    window = _RATE // 10
    energy = np.cumsum(np.pad(wave**2, window))
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    gain = min(_PEAK / np.abs(wave).max(), _LOUDNESS / loudest)
    return Sound(pcm=(wave * gain * 32767).astype("<i2").tobytes(), rate=_RATE, name=name)
