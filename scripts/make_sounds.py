"""Synthesises the host's own sounds: python scripts/make_sounds.py [FOLDER]

All the notes are from the pentatonic scale of C, so that any sounds that overlap agree.
"""

from __future__ import annotations

import sys
import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44100
FOLDER = Path(__file__).parents[1] / "host" / "playshelf" / "sound" / "sounds"
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "G": -2, "A": 0}

# Each partial is (frequency ratio, strength, life as a share of the note's).
MARIMBA = ((1, 1, 1), (2, 0.08, 0.6), (4, 0.28, 0.28), (9.9, 0.05, 0.1))
BELL = ((1, 1, 1), (2, 0.3, 0.6), (3, 0.1, 0.4), (5.4, 0.04, 0.15))
WOOD = ((1, 1, 1), (2.3, 0.45, 0.6), (3.9, 0.22, 0.35))


def pitch(note: str) -> float:
    return 440 * 2 ** (SEMITONES_FROM_A[note[0]] / 12 + int(note[1]) - 4)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def rise(t: Wave, seconds: float) -> Wave:
    """A smooth step from 0 to 1."""
    return np.sin(np.clip(t / seconds, 0, 1) * np.pi / 2) ** 2


def strike(timbre: tuple[tuple[float, float, float], ...], note: str, life: float, attack: float = 0.003) -> Wave:
    """A struck bar, whose fundamental falls to 1/e in `life` seconds."""
    t = times(life * 9)
    sound = np.zeros_like(t)
    for ratio, strength, share in timbre:
        if (hertz := pitch(note) * ratio) < 10_000:
            sound += strength * np.sin(2 * np.pi * hertz * t) * np.exp(-t / (life * share))
    return sound * rise(t, attack)


def glide(start: str, end: str, seconds: float, life: float) -> Wave:
    t = times(life * 9)
    phase = 2 * np.pi * np.cumsum(pitch(start) * (pitch(end) / pitch(start)) ** rise(t, seconds)) / RATE
    return (np.sin(phase) + 0.12 * np.sin(2 * phase)) * np.exp(-t / life) * rise(t, 0.003)


def rustle(seconds: float, hertz: float, octaves: float, seed: int) -> Wave:
    """Noise round one pitch, which swells and dies away."""
    t = times(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(len(t)))
    distance = np.log2(np.maximum(np.fft.rfftfreq(len(t), 1 / RATE), 1) / hertz) / octaves
    noise = np.fft.irfft(spectrum * np.exp(-(distance**2)), len(t))
    return np.asarray(noise / noise.std() * np.sin(np.pi * t / seconds) ** 2)


def mix(seconds: float, *parts: tuple[float, float, Wave]) -> Wave:
    """Each part is (start, strength, sound)."""
    whole = np.zeros_like(times(seconds))
    for start, strength, sound in parts:
        place = whole[round(start * RATE) :][: len(sound)]
        place += strength * sound[: len(place)]
    return whole


def click() -> Wave:
    return mix(0.11, (0, 1, strike(MARIMBA, "G5", 0.022, 0.0015)), (0, 0.35, strike(WOOD, "C5", 0.01, 0.0015)))


def hover() -> Wave:
    return mix(0.05, (0, 1, strike(WOOD, "C6", 0.008, 0.002)))


def right() -> Wave:
    return mix(
        0.7,
        (0, 0.7, strike(MARIMBA, "E5", 0.09)),
        (0.08, 0.8, strike(MARIMBA, "G5", 0.09)),
        (0.16, 0.6, strike(MARIMBA, "C6", 0.12)),
        (0.16, 0.45, strike(BELL, "C6", 0.17)),
    )


def wrong() -> Wave:
    """A soft falling third, like "uh-oh"."""
    return mix(0.55, (0, 0.9, strike(MARIMBA, "G4", 0.07, 0.012)), (0.16, 1, strike(MARIMBA, "E4", 0.1, 0.014)))


def win() -> Wave:
    beat = 0.115
    tune = ((0, "C5"), (1, "E5"), (2, "G5"), (3, "C6"), (5, "A5"), (6, "C6"), (7, "D6"))
    bass = ((0, "C4"), (3, "E4"), (5, "A4"), (7, "G4"))
    glitter = ((10.5, "G6"), (11.25, "C7"), (12, "E7"))
    return mix(
        2.0,
        *((at * beat, 0.8, strike(MARIMBA, note, 0.13)) for at, note in tune),
        *((at * beat, 0.45, strike(MARIMBA, note, 0.18)) for at, note in bass),
        *((9 * beat + 0.012 * n, 0.4, strike(MARIMBA, note, 0.26)) for n, note in enumerate(("C4", "G4", "E5"))),
        (9 * beat, 0.45, strike(BELL, "C6", 0.3)),
        (9 * beat, 0.4, strike(BELL, "E6", 0.3)),
        *((at * beat, 0.16, strike(BELL, note, 0.16)) for at, note in glitter),
    )


def slide() -> Wave:
    return mix(
        0.26,
        (0, 0.13, rustle(0.15, 650, 0.8, seed=1)),
        (0, 0.04, rustle(0.14, 1700, 0.7, seed=2)),
        (0.125, 1, strike(WOOD, "E4", 0.022, 0.002)),
    )


def flip() -> Wave:
    return mix(
        0.18,
        (0, 0.14, rustle(0.06, 1300, 0.8, seed=3)),
        (0.025, 0.12, rustle(0.055, 2400, 0.7, seed=4)),
        (0.06, 0.8, strike(MARIMBA, "D5", 0.025, 0.002)),
    )


def pop() -> Wave:
    return mix(0.13, (0, 1, glide("E4", "C6", 0.045, 0.028)))


def hint() -> Wave:
    notes = ("G5", "C6", "D6", "E6", "G6", "A6", "C7")
    return mix(0.85, *((0.055 * n, 1 - 0.07 * n, strike(BELL, note, 0.12)) for n, note in enumerate(notes)))


def boing() -> Wave:
    t = times(0.36)
    hertz = pitch("G4") * (1 + 0.5 * rise(t, 0.12)) * (1 + 0.12 * np.sin(2 * np.pi * 16 * t) * np.exp(-t / 0.2))
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return np.asarray((np.sin(phase) + 0.2 * np.sin(2 * phase)) * np.exp(-t / 0.09) * rise(t, 0.005))


def purr() -> Wave:
    """A breath out and a breath in, each fluttering 25 times a second, high enough for a laptop's speakers."""

    def breath(seconds: float, flutter: float, hertz: float, seed: int) -> Wave:
        pulses = np.sin(np.pi * flutter * times(seconds)) ** 6
        return np.asarray(rustle(seconds, hertz, 0.9, seed) * pulses)

    return mix(1.6, (0, 1, breath(0.95, 25, 190, seed=5)), (0.8, 0.7, breath(0.75, 28, 240, seed=6)))


# With each sound, the level in dBFS of its loudest tenth of a second. Those heard most often are the quietest,
# and the ear is keenest where the hint lies.
SOUNDS: dict[Callable[[], Wave], float] = {
    click: -22.9,
    hover: -36,
    right: -18,
    wrong: -20,
    win: -17,
    slide: -22,
    flip: -22,
    pop: -20,
    hint: -21,
    boing: -24,
    purr: -22,
}


def finished(sound: Wave, decibels: float) -> Wave:
    """Ends in silence, has no offset, and is as loud as asked."""
    t = times(len(sound) / RATE)
    sound = sound * rise(t[::-1], t[-1] / 4)
    arch = np.hanning(len(sound))
    sound -= arch * sound.sum() / arch.sum()
    window = RATE // 10
    energy = np.cumsum(np.pad(sound**2, window))
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return np.asarray(sound * 10 ** (decibels / 20) / loudest)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for make, decibels in SOUNDS.items():
        with wave.open(str(folder / f"{make.__name__}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(finished(make(), decibels) * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
