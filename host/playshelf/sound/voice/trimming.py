"""Finds the speech in what a microphone heard, among a room's noise and the clicks of the button."""

from __future__ import annotations

import numpy as np

from playshelf.media import Sound
from playshelf.sound.voice.splicing import Wave, sound_of, tidied, wave_of

_FRAME = 0.01
_RUMBLE = 70
"""Hertz. Below it are only thumps, mains hum and a microphone's own offset."""
_FAINTEST = 0.002
"""The root mean square of the quietest speech that is worth raising, about -54 dB."""
_OVER_NOISE = 4.0
_EDGE_OVER_NOISE = 1.8
_EDGE_UNDER_SPEECH = 0.012
# These are counted in frames.
_SYLLABLE = 8
_PAUSE_IN_A_WORD = 14
_LONGEST_EDGE = 35
_MARGIN_BEFORE, _MARGIN_AFTER = 4, 8
"""A word fades into the noise more slowly than it rises from it."""


def speech_in(take: Sound) -> Sound | None:
    """The speech alone, as loud as the clips. None if there is none."""
    frame = round(take.rate * _FRAME)
    if (frames := len(take.pcm) // (2 * take.channels * frame)) < _SYLLABLE:
        return None
    wave = _without_rumble(wave_of(take)[: frames * frame], take.rate)
    levels = np.sqrt((wave.reshape(-1, frame) ** 2).mean(axis=1))
    # Many microphones give nothing at all as they wake, which says nothing of the room.
    awake = levels[np.argmax(np.frombuffer(take.pcm, np.int16) != 0) // (frame * take.channels) :]
    noise = float(np.percentile(awake, 8))
    # A click is loud but brief, so what counts is the level that is kept up for a syllable.
    held = np.lib.stride_tricks.sliding_window_view(levels, _SYLLABLE).min(axis=1)
    syllables = np.flatnonzero(held > max(_FAINTEST, noise * _OVER_NOISE, held.max() / 10))
    if not len(syllables):
        return None
    heard = levels > max(noise * _EDGE_OVER_NOISE, held.max() * _EDGE_UNDER_SPEECH)
    first, last = int(syllables[0]), int(syllables[-1]) + _SYLLABLE
    loudest = np.abs(wave[first * frame : last * frame]).max()
    start = max(0, first - _edge(heard[:first][::-1].tolist()) - _MARGIN_BEFORE)
    end = last + _edge(heard[last:].tolist()) + _MARGIN_AFTER
    return tidied(sound_of((wave[start * frame : end * frame] / loudest).clip(-1, 1) * 0.9, take.rate))


def _edge(heard: list[bool]) -> int:
    """How many of the frames that lead away from a word belong to it, as its "s" or its "t" does."""
    length = 0
    for number, is_heard in enumerate(heard[:_LONGEST_EDGE]):
        if number - length >= _PAUSE_IN_A_WORD:
            break
        if is_heard:
            length = number + 1
    return length


def _without_rumble(wave: Wave, rate: int) -> Wave:
    room = 2 ** (len(wave) + rate // 10).bit_length()
    hertz = np.fft.rfftfreq(room, 1 / rate)
    passed = 1 - 1 / (1 + (hertz / _RUMBLE) ** 8)
    return np.fft.irfft(np.fft.rfft(wave - wave.mean(), room) * passed)[: len(wave)]
