"""A note that rises with each thing counted, and the sound of a bite."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable
from functools import cache
from random import Random

from playshelf.media import Sound

_RATE = 22050
_SCALE = (0, 2, 4, 5, 7, 9, 11)


@cache
def note(count: int) -> Sound:
    """Up a major scale from middle C, for two octaves and a half at most."""
    octave, degree = divmod(min(max(count, 1), 19) - 1, 7)
    pitch = math.tau * 261.63 * 2 ** (octave + _SCALE[degree] / 12)
    times = (frame / _RATE for frame in range(_RATE // 4))
    return _sound("note", ((math.sin(pitch * t) + 0.3 * math.sin(2 * pitch * t)) * math.exp(-16 * t) for t in times))


@cache
def munch() -> Sound:
    """Two short bursts of dull noise."""
    random, level, samples = Random(1), 0.0, []
    for frame in range(_RATE // 5):
        level += (random.uniform(-2.2, 2.2) - level) * 0.25
        samples.append(level * math.sin(math.pi * (frame / _RATE % 0.1) * 10) ** 4)
    return _sound("munch", samples)


def _sound(name: str, samples: Iterable[float]) -> Sound:
    """Faded in and out, so that it does not click."""
    values = list(samples)
    faded = (value * min(1, frame / 60, (len(values) - 1 - frame) / 400) for frame, value in enumerate(values))
    return Sound(pcm=array("h", (int(value * 6000) for value in faded)).tobytes(), rate=_RATE, name=name)
