"""How each English letter sound is cut out of a syllable, so that as little "uh" as can be is left on it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np
from voice_phonemes import RATE, Phonemes

from playshelf.sound.voice.splicing import Wave

_STEP = RATE // 200
_HELD = 0.42
"""Seconds, for a sound that can be kept up."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def band(wave: Wave, low: float, high: float) -> Wave:
    hertz = np.fft.rfftfreq(2 * len(wave), 1 / RATE) + 1
    return np.fft.irfft(np.fft.rfft(wave, 2 * len(wave)) / (1 + (low / hertz) ** 8) / (1 + (hertz / high) ** 8))[
        : len(wave)
    ]


def levels(wave: Wave) -> Wave:
    """The loudness round every sample."""
    return np.sqrt(np.convolve(wave**2, np.ones(2 * _STEP) / (2 * _STEP), "same"))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    at = np.arange(len(wave))
    return wave * np.sin(np.minimum(1, np.minimum(at / samples(rise), at[::-1] / samples(fall))) * np.pi / 2) ** 2


def _voice_begins(wave: Wave, share: float = 0.3) -> int:
    low = levels(band(wave, 120, 900))
    return int(np.argmax(low > low.max() * share))


def _island(wave: Wave, at: int, floor: float) -> tuple[int, int]:
    """From the silence before a sample to the silence after it."""
    quiet = np.flatnonzero(levels(wave) < floor)
    return int(max(quiet[quiet < at], default=0)), int(min(quiet[quiet > at], default=len(wave)))


def _noise_like(wave: Wave, seconds: float) -> Wave:
    """Steady noise with the same spectrum. A hiss that the model is made to hold comes out with a buzz."""
    frames = np.lib.stride_tricks.sliding_window_view(wave, 256)[::32] * np.hanning(256)
    spectrum = np.sqrt((np.abs(np.fft.rfft(frames)) ** 2).mean(axis=0))
    noise = np.fft.rfft(np.random.default_rng(0).normal(size=samples(seconds)))
    shaped = np.fft.irfft(noise * np.interp(np.linspace(0, 128, len(noise)), np.arange(129), spectrum))
    return shaped / shaped.std()


def vowel(voice: Phonemes, syllable: str) -> Wave:
    wave = voice.take(syllable)
    start, end = _island(wave, _voice_begins(wave, 0.6), 0.012)
    return faded(wave[start:end], 0.012, 0.04)


def ending(voice: Phonemes, syllable: str, held: str, frames: int) -> Wave:
    """All from where the voice begins, after a consonant that has none, until it stops or the tongue closes."""
    wave = voice.take(syllable, held, frames)
    start = _voice_begins(wave, 0.45)
    return faded(wave[start : _island(wave, start + _STEP, 0.012)[1]], 0.025, 0.05)


def hiss(voice: Phonemes, phoneme: str, seconds: float = _HELD, lowest: float = 500) -> Wave:
    wave = voice.take(f"{phoneme}ˈɑː", phoneme, 8)
    end = _voice_begins(wave) - samples(0.025)
    return faded(_noise_like(band(wave[max(0, end - samples(0.09)) : end], lowest, RATE), seconds), 0.06, 0.1)


def hum(voice: Phonemes, phoneme: str) -> Wave:
    """It is held between two vowels, which are cut off."""
    wave = voice.take(f"hˈʌ{phoneme}ˌɑː" if phoneme != "ŋ" else "sˈɪŋˌɑː", phoneme, 30, early=True)
    return _steadiest(wave, 0.3)


def _steadiest(wave: Wave, seconds: float) -> Wave:
    """The voiced stretch in which the mouth is least open."""
    low, open_, size = levels(band(wave, 120, 450)), levels(band(wave, 650, 1800)), samples(seconds)
    starts = range(0, len(wave) - size, _STEP)
    start = min(
        starts,
        key=lambda at: (
            (open_[at : at + size] / (low[at : at + size] + 1e-4)).max()
            + (low[at : at + size].min() < low.max() / 8) * 100
        ),
    )
    return faded(wave[start : start + size], 0.04, 0.08)


def liquid(voice: Phonemes, phoneme: str) -> Wave:
    """It is held, and then let go, since it is known by how the mouth opens from it."""
    wave = voice.take(f"{phoneme}ˈɜːt", phoneme, 16, early=True)
    open_ = levels(band(wave, 1300, 3500))
    end = int(np.argmax(open_ > open_.max() * 0.5)) + samples(0.06)
    return faded(wave[max(_voice_begins(wave, 0.1), end - samples(0.32)) : end], 0.03, 0.05)


def buzz(voice: Phonemes, phoneme: str, noise: float) -> Wave:
    """The voice whispers a held z or v, so its hiss is laid over its own hum, and pulses with it."""
    murmur = band(hum(voice, "n"), 80, 420)
    murmur /= murmur.std()
    breath = hiss(voice, phoneme, len(murmur) / RATE + 0.001, 1200)[: len(murmur)]
    return murmur[: len(breath)] + noise * breath * (1 + 0.45 * murmur[: len(breath)].clip(-1.5, 1.5))


def puff(voice: Phonemes, phonemes: str) -> Wave:
    """A sound with no voice, from the end of a word, where no vowel follows."""
    wave = voice.take(f"ˈʌ{phonemes}")
    closed = _island(band(wave, 120, 900), _voice_begins(wave, 0.6), 0.02)[1]
    closed += int(np.argmin(levels(wave)[closed : closed + samples(0.06)]))
    rest = band(wave[closed:], 300, RATE)
    loud = np.flatnonzero(levels(rest) > levels(rest).max() * 0.14)
    return faded(rest[max(0, loud[0] - 2 * _STEP) : loud[-1] + 6 * _STEP], 0.004, 0.04)


def onset(voice: Phonemes, phonemes: str, voiced: float, frames: int = 0) -> Wave:
    """These cannot be heard without some voice after them. It fades away within `voiced` seconds."""
    wave = voice.take(f"{phonemes}ˈɜːt", phonemes[-1], frames, early=True)
    begins = _voice_begins(wave, 0.4)
    start = max(_island(wave, begins, 0.004)[0], begins - samples(0.14))
    return faded(wave[start : begins + samples(voiced)], 0.004, min(0.06, voiced * 0.7))


def voiced_stop(voice: Phonemes, phonemes: str, voiced: float) -> Wave:
    """The voice hums behind the closed mouth first. With no word round it, that alone tells g from k."""
    release = onset(voice, phonemes, voiced)
    release = release[int(np.argmax(levels(release) > levels(release).max() / 25)) :]
    murmur = faded(band(_steadiest(hum(voice, "n"), 0.2), 80, 330)[samples(0.04) : samples(0.12)], 0.025, 0.008)
    return np.concatenate([murmur * levels(release).max() / levels(murmur).max() * 0.3, release])


_SHORT = {"a": "a", "e": "ɛ", "i": "ɪ", "o": "ɒ", "u": "ʌ"}
_LONG = {"ai": "eɪ", "ee": "iː", "igh": "aɪ", "oa": "əʊ", "ar": "ɑː", "or": "ɔː", "er": "ɜː"}
_LONG |= {"ow": "aʊ", "oi": "ɔɪ", "ear": "iə", "air": "eə"}

RECIPES: dict[str, tuple[Callable[[Phonemes], Wave], float]] = {
    **{name: (partial(ending, syllable=f"hˈ{sign}t", held=sign, frames=2), 1) for name, sign in _SHORT.items()},
    **{name: (partial(vowel, syllable=f"ˈ{signs}"), 1) for name, signs in _LONG.items()},
    "oo": (partial(ending, syllable="hˈuː", held="u", frames=4), 1),
    "ue": (partial(vowel, syllable="jˈuː"), 1),
    "uu": (partial(ending, syllable="hˈʊk", held="ʊ", frames=3), 1),
    "uh": (partial(ending, syllable="tˈə", held="ə", frames=0), 0.7),
    "ul": (partial(ending, syllable="pˈəl", held="l", frames=4), 0.8),
    "s": (partial(hiss, phoneme="s"), 0.55),
    "sh": (partial(hiss, phoneme="ʃ"), 0.6),
    "f": (partial(hiss, phoneme="f"), 0.3),
    "th": (partial(hiss, phoneme="θ"), 0.27),
    "h": (partial(hiss, phoneme="h", seconds=0.24, lowest=400), 0.35),
    "m": (partial(hum, phoneme="m"), 0.85),
    "n": (partial(hum, phoneme="n"), 0.85),
    "ng": (partial(hum, phoneme="ŋ"), 0.85),
    "l": (partial(liquid, phoneme="l"), 0.9),
    "r": (partial(liquid, phoneme="ɹ"), 0.9),
    "z": (partial(buzz, phoneme="s", noise=0.4), 0.7),
    "zh": (partial(buzz, phoneme="ʃ", noise=0.7), 0.7),
    "v": (partial(buzz, phoneme="f", noise=0.3), 0.65),
    "dh": (partial(buzz, phoneme="θ", noise=0.22), 0.65),
    "p": (partial(puff, phonemes="p"), 0.45),
    "t": (partial(puff, phonemes="t"), 0.5),
    "k": (partial(puff, phonemes="k"), 0.5),
    "ch": (partial(puff, phonemes="tʃ"), 0.6),
    "x": (partial(puff, phonemes="ks"), 0.55),
    "b": (partial(voiced_stop, phonemes="b", voiced=0.075), 0.9),
    "d": (partial(voiced_stop, phonemes="d", voiced=0.075), 0.9),
    "g": (partial(voiced_stop, phonemes="ɡ", voiced=0.075), 0.9),
    "j": (partial(voiced_stop, phonemes="dʒ", voiced=0.06), 0.8),
    "w": (partial(onset, phonemes="w", voiced=0.15, frames=5), 0.9),
    "y": (partial(onset, phonemes="j", voiced=0.15, frames=5), 0.9),
    "qu": (partial(onset, phonemes="kw", voiced=0.09), 0.8),
}
"""How to make each, and its loudness as a share of a word's."""
