"""The drum kit, and a rhythm played on it as one loop."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

import numpy as np

from playshelf_music.synth.rhythms import BARS, STRENGTHS, Rhythm
from playshelf_music.synth.waves import RATE, Chance, Wave, burst, ringing, softened, times, together

PEAK = 0.28


def _skin(hertz: float, bend: float, life: float, chance: Chance) -> Wave:
    """A struck skin is tighter, and so higher, at first. The overtone and stick are for small loudspeakers."""
    time = times(6 * life)
    phase = 2 * np.pi * hertz * (time + bend * 0.025 * (1 - np.exp(-time / 0.025)))
    wave = np.sin(phase) * np.exp(-time / life) + 0.35 * np.sin(2.3 * phase) * np.exp(-2.5 * time / life)
    return together(wave, 0.15 * burst(2000, 1, 0.004, chance))


def _metal(low: float, life: float, chance: Chance) -> Wave:
    """So many unrelated partials that no pitch is heard."""
    plate = ringing(chance.uniform(low, 12000, 36), 0.17, life * chance.uniform(0.4, 1, 36), 5 * life, chance)
    return together(plate, 0.6 * burst(8000, 0.6, life / 2, chance))


def _clap(chance: Chance) -> Wave:
    hands = [np.pad(burst(1400, 0.6, 0.004, chance), (late, 0)) for late in (0, 400)]
    return together(*hands, np.pad(burst(1400, 0.7, 0.035, chance), (800, 0)))


def _bell(hertz: float, chance: Chance) -> Wave:
    return ringing(hertz * np.array([1, 2.32, 3.9]), [1, 0.5, 0.25], [0.08, 0.05, 0.02], 0.45, chance)


_KIT: dict[str, tuple[float, Callable[[Chance], Wave]]] = {
    "kick": (1.0, lambda chance: _skin(58, 1.8, 0.07, chance)),
    "low_tom": (0.8, lambda chance: _skin(98, 0.4, 0.11, chance)),
    "high_tom": (0.7, lambda chance: _skin(165, 0.4, 0.08, chance)),
    "snare": (0.85, lambda chance: together(_skin(190, 0.3, 0.035, chance), 0.6 * burst(3200, 1.1, 0.05, chance))),
    "brush": (0.5, lambda chance: softened(burst(2800, 1.1, 0.055, chance), 0.005, 0.02)),
    "rim": (0.7, lambda chance: ringing([470, 1650, 2900], [0.7, 1, 0.5], [0.014, 0.01, 0.005], 0.1, chance)),
    "block": (0.5, lambda chance: ringing([784, 2010], [1, 0.25], [0.028, 0.01], 0.2, chance)),
    "clap": (0.8, _clap),
    "scratch": (0.6, lambda chance: burst(1000, 0.6, 0.025, chance)),
    "shaker": (0.35, lambda chance: softened(burst(6500, 0.5, 0.022, chance), 0.008, 0.02)),
    "hat": (0.33, lambda chance: _metal(6000, 0.025, chance)),
    "open_hat": (0.33, lambda chance: _metal(5500, 0.09, chance)),
    "tambourine": (0.4, lambda chance: _metal(4500, 0.06, chance)),
    "ride": (0.4, lambda chance: _metal(2800, 0.25, chance)),
    "cymbal": (0.6, lambda chance: together(_metal(1500, 0.3, chance), burst(5000, 1, 0.2, chance))),
    "triangle": (0.3, lambda chance: ringing([1568, 4310, 6650, 8830], [0.5, 1, 0.7, 0.4], 0.35, 1.8, chance)),
    "high_bell": (0.4, lambda chance: _bell(1047, chance)),
    "low_bell": (0.4, lambda chance: _bell(784, chance)),
}
"""Each drum's height beside the others, and how to make it."""


@cache
def stroke(drum: str) -> Wave:
    height, make = _KIT[drum]
    wave = softened(make(np.random.default_rng(list(drum.encode()))), 0.001, 0.03)
    return wave * float(height / abs(wave).max())


def loop_of(rhythm: Rhythm, tempo: float) -> Wave:
    beat = 60 / tempo * RATE
    loop = np.zeros(round(BARS * rhythm.beats * beat), np.float32)
    for drum, grid in rhythm.parts.items():
        for count, word in enumerate(grid.split()):
            for place, letter in enumerate(word):
                if strength := STRENGTHS[letter]:
                    _add_round(loop, round((count + place / len(word)) * beat), strength * stroke(drum))
    # Never made louder, so that a gentle rhythm stays gentle.
    return loop * (PEAK / max(1.2, float(abs(loop).max())))


def _add_round(loop: Wave, start: int, wave: Wave) -> None:
    """What rings on past the end is heard at the beginning."""
    while len(wave):
        room = loop[start : start + len(wave)]
        room += wave[: len(room)]
        start, wave = 0, wave[len(room) :]
