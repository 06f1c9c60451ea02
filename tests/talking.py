"""Speaks into the driver's microphone."""

import numpy as np

from playshelf.media import Sound

RATE = 24000


def heard(seconds=0.5, *, hertz=220, level=0.05, noise=0.001, before=0.4):
    """A room's noise for 3 s, with the button's click at the start and a hummed word in it."""
    wave = np.random.default_rng(0).normal(0, noise, 3 * RATE)
    wave[600:800] += 0.4 * np.sin(np.arange(200)) * bool(noise)
    word = level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE)) / RATE)
    wave[round(before * RATE) :][: len(word)] += word
    return Sound(pcm=(wave * 32767).astype(np.int16).tobytes(), rate=RATE)


def plug_in(shelf, sound):
    shelf._recorder.microphone = sound


def is_listening(shelf):
    return shelf._recorder.listening


def record(shelf, word, sound=None, *, hold=1.4):
    plug_in(shelf, sound or heard())
    shelf.control(f"Record {word}").take_focus()
    shelf.key("space", hold=hold)


def last_played(shelf):
    return shelf._recorder._library.load(shelf._recorder._live[-1].sound)


def samples(sound):
    return np.frombuffer(sound.pcm, np.int16) / 32768


def pitch(sound):
    """The strongest, to the nearest ten hertz."""
    wave = samples(sound)
    return round(np.abs(np.fft.rfft(wave)).argmax() * sound.rate / len(wave), -1)
