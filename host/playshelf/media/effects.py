"""Makes the notes and small noises that games play as a child counts, draws and feeds."""

from __future__ import annotations

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from playshelf.media.sound import Sound

_RATE = 44100
_MAJOR = (0, 2, 4, 5, 7, 9, 11)
_PENTATONIC = (0, 2, 4, 7, 9)
"""Any of its notes sound well one after another."""


def counting_note(count: int) -> Sound:
    """For each thing counted, from 1: up a major scale from middle C, and no higher after 19."""
    return _bell(_pitch(261.63, _MAJOR, min(max(count, 1), 19) - 1))


def rippling_note(number: int) -> Sound:
    """For a movement that goes on, from 0: up a pentatonic scale and down again, for ever."""
    return _chime(_pitch(392, _PENTATONIC, 9 - abs(number % 18 - 9)))


def plop_note(number: int) -> Sound:
    """A drop falling into water, on a pentatonic scale from 0."""
    return _plop(_pitch(196, _PENTATONIC, number))


def munch_sound() -> Sound:
    """Two quick bites."""
    return _munch()


def _pitch(lowest: float, scale: tuple[int, ...], step: int) -> float:
    octave, degree = divmod(step, len(scale))
    return lowest * math.pow(2, octave + scale[degree] / 12)


@cache
def _bell(pitch: float) -> Sound:
    time = _times(0.25)
    turn = math.tau * pitch * time
    return _sound("note", (np.sin(turn) + 0.3 * np.sin(2 * turn)) * np.exp(-16 * time), 6000)


@cache
def _chime(pitch: float) -> Sound:
    time = _times(0.2)
    return _sound("ripple", np.sin(math.tau * pitch * time) * (1 - time / 0.2) ** 3, 6000)


@cache
def _plop(pitch: float) -> Sound:
    time = _times(0.22)
    sliding = pitch * (1.5 - 0.8 * np.exp(-time * 38))
    return _sound("plop", np.sin(np.cumsum(sliding) * math.tau / _RATE) * np.exp(-time * 26), 15000)


@cache
def _munch() -> Sound:
    time = _times(0.2)
    noise = np.random.default_rng(1).uniform(-3, 3, len(time))
    dull = np.convolve(noise, 0.134 * 0.866 ** np.arange(48), "same")
    return _sound("munch", dull * np.sin(math.pi * time * 10) ** 4, 6000)


def _times(seconds: float) -> NDArray[np.float64]:
    return np.arange(int(_RATE * seconds), dtype=np.float64) / _RATE


def _sound(name: str, wave: NDArray[np.float64], level: int) -> Sound:
    """Faded in and out, so that it does not click."""
    time = np.arange(len(wave)) / _RATE
    fade = np.minimum(1, np.minimum(time / 0.004, time[::-1] / 0.018))
    return Sound(pcm=(wave * fade * level).astype("<i2").tobytes(), rate=_RATE, name=name)
