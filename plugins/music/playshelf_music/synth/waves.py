"""Makes what every sound is built from: ringing partials, coloured noise and soft edges."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Wave: TypeAlias = NDArray[np.floating[Any]]
Chance: TypeAlias = np.random.Generator

RATE = 44100
TOP = 14000
"""No partial is made above this many hertz, so none can fold back as a false note."""
_BLOCK = 256


@dataclass(frozen=True, eq=False)
class Tone:
    wave: Wave
    loop_from: int | None = None
    """The sample that follows the last one, for as long as the key is held."""


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def rise(time: Wave, seconds: float) -> Wave:
    """From 0 to 1 with no corner, and then 1."""
    part = np.clip(time / seconds, 0, 1)
    curve: Wave = part * part * (3 - 2 * part)
    return curve


def softened(wave: Wave, attack: float, ending: float) -> Wave:
    """The same array, now starting and ending at nothing."""
    for edge, seconds in ((wave, attack), (wave[::-1], ending)):
        slope = rise(times(seconds), seconds)[: len(edge)]
        edge[: len(slope)] *= slope
    return wave


def ringing(hertz: ArrayLike, heights: ArrayLike, lives: ArrayLike, seconds: float, chance: Chance) -> Wave:
    """A sum of sine waves, each of which falls to 1/e in its life. Unlike phases keep a chord's peaks apart."""
    hertz, heights, lives = np.broadcast_arrays(hertz, heights, lives)
    heard = hertz < TOP
    rates = (2j * np.pi * hertz[heard] - 1 / lives[heard]) / RATE
    starts = heights[heard] * np.exp(2j * np.pi * chance.random(len(rates)))
    return partials(rates, starts, seconds)


def partials(rates: NDArray[Any], starts: NDArray[Any], seconds: float) -> Wave:
    """The real part of the sum of start * exp(rate * sample).

    exp(a + b) is exp(a) * exp(b), so only one block and the start of each block need working out.
    """
    count = round(seconds * RATE)
    within = np.exp(np.outer(rates, np.arange(_BLOCK)))
    blocks = starts * np.exp(np.outer(np.arange(0, count, _BLOCK), rates))
    blocks[abs(blocks) < 1e-9] = 0  # Processors are very slow with numbers that are nearly nothing.
    left = np.hstack([blocks.real, -blocks.imag]).astype(np.float32)
    right = np.vstack([within.real, within.imag]).astype(np.float32)
    # Not `@`, whose library starts threads that would compete with drawing.
    wave: Wave = np.einsum("bp,ps->bs", left, right).ravel()[:count]
    return wave


def hump(hertz: Wave, centre: float, octaves: float) -> Wave:
    """1 at the centre, and 0.6 so many octaves to either side."""
    return np.exp(-0.5 * (np.log2(np.maximum(hertz, 1) / centre) / octaves) ** 2)


def noise(count: int, colour: Callable[[Wave], Wave], chance: Chance) -> Wave:
    """Noise of power 1, with the strength that `colour` gives each frequency. Its end runs into its beginning."""
    hertz = np.fft.rfftfreq(count, 1 / RATE).astype(np.float32)
    spectrum = chance.standard_normal(2 * len(hertz), np.float32).view(np.complex64)
    wave = np.fft.irfft(spectrum * colour(hertz) * (hertz < TOP), count)
    levelled: Wave = wave / wave.std()
    return levelled


def burst(centre: float, octaves: float, life: float, chance: Chance) -> Wave:
    """Noise that dies away: a hammer, a fingernail, a rattle."""
    time = times(7 * life)
    quick_size = 1 << len(time).bit_length()
    dying: Wave = np.exp(-time / life)
    return noise(quick_size, lambda hertz: hump(hertz, centre, octaves), chance)[: len(time)] * dying


def together(*waves: Wave) -> Wave:
    mixed = np.zeros(max(map(len, waves)), np.float32)
    for wave in waves:
        mixed[: len(wave)] += wave
    return mixed


def pcm_of(wave: Wave) -> bytes:
    return np.rint(wave * 32767).astype("<i2").tobytes()
