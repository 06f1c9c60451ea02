"""Music, played in a window and heard through a null sink: its tuning, its peaks and its rhythm."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from playshelf.testing import Driver
from rig import places
from rig.desk import PLAYSHELF, Desk
from rig.figures import Figure
from rig.microphone import RATE, Microphone, Samples, listening
from rig.screen import as_seen

_INSTRUMENTS = "Piano", "Organ", "Guitar", "Flute", "Voice", "Xylophone"
_KEYS = "zsxdcvgbhnjmq2w3er5t6y7ui"
"""A semitone apart, from middle C."""
_HELD_SECONDS = 0.8
_CHORDS = 5
_NO_CLIPPING = 99
_DISCO_LOOP = 4 * RATE
"""Two bars at 120 beats a minute."""
_RHYTHM_SECONDS = 125


class _Player:
    """Someone at the window, with a microphone."""

    def __init__(self, desk: Desk, microphone: Microphone) -> None:
        self.desk, self.microphone = desk, microphone
        with Driver(home=desk.new_home()) as driver:
            driver.run("music", settings={"studio": True})
            driver.advance(1)
            self.keyboard = as_seen(driver.screenshot())
            captions = *_INSTRUMENTS, "Disco", "Stop", "Play tune", "Home"
            self._buttons = {caption: places.control(driver, caption) for caption in captions}

    @contextmanager
    def visit(self) -> Iterator[None]:
        command = "run", "music", "--no-intro", "--seed", "0", "--set", "studio=on"
        with self.desk.start(self.desk.new_home(), PLAYSHELF, *command):
            self.desk.screen.until_like(self.keyboard, but=0.03)
            yield

    def click(self, caption: str) -> None:
        """The pointer leaves at once, so that the caption is not spoken."""
        self.desk.point_at(*self._buttons[caption].centre)
        self.desk.send("mousedown 1 mouseup 1 mousemove 0 0")

    def hold(self, keys: str, seconds: float) -> Samples:
        pressed = self.desk.send(f"keydown --delay 0 {' '.join(keys)}")
        began = self.microphone.until_sound(pressed)
        time.sleep(max(0, began + seconds - time.monotonic()))
        heard = self.microphone.heard(began)
        self.desk.send(f"keyup --delay 0 {' '.join(keys)}")
        return heard


def measure(desk: Desk) -> Iterator[Figure]:
    with listening(desk) as microphone:
        player = _Player(desk, microphone)
        with player.visit():
            for instrument in _INSTRUMENTS:
                yield _tuning(player, instrument)
        with player.visit():
            for instrument in _INSTRUMENTS:
                yield _chords(player, instrument)
        with player.visit():
            yield from _play_and_stop(player)
        with player.visit():
            yield _rhythm(player)


def _tuning(player: _Player, instrument: str) -> Figure:
    player.click(instrument)
    time.sleep(2)  # The button sounds a note of its own.
    cents = []
    for from_a, key in enumerate(_KEYS, -9):
        player.microphone.until_silence()
        cents.append(abs(1200 * np.log2(_fundamental(player.hold(key, _HELD_SECONDS)) / 440) - 100 * from_a))
    return Figure(f"{instrument}, the key furthest out of tune", max(cents), "cents", 5, f"{len(cents)} keys")


def _fundamental(heard: Samples) -> float:
    """The centre of the lowest strong partial, so that a vibrato counts by its mean. It is not told what to expect."""
    power = abs(np.fft.rfft(heard * np.hanning(len(heard)), 1 << 18)) ** 2
    hertz = np.fft.rfftfreq(1 << 18, 1 / RATE)
    foot = hertz[np.argmax(power > power.max() / 30)]
    lowest = hertz[np.argmax(power * (hertz < 1.4 * foot))]
    near = abs(hertz / lowest - 1) < 0.08
    return float(np.average(hertz[near], weights=power[near]))


def _chords(player: _Player, instrument: str) -> Figure:
    """First in silence, where the notes can be counted, and then over a rhythm."""
    player.click(instrument)
    time.sleep(2)
    chance, began, counts = random.Random(1), time.monotonic(), []
    chords = ["".join(chance.sample(_KEYS, 10)) for _ in range(_CHORDS)]
    for chord in chords:
        player.microphone.until_silence()
        counts.append(_notes_among(player.hold(chord, 0.6), chord))
    player.click("Disco")
    for chord in chords:
        player.hold(chord, 0.6)
    player.click("Stop")
    figure = _peak(f"{instrument}, peak of ten notes and a rhythm", player.microphone.heard(began))
    return replace(figure, note=f"{figure.note}; fewest notes heard: {min(counts)}")


def _notes_among(heard: Samples, keys: str) -> int:
    """How many of these keys have a fundamental within 30 dB of the strongest."""
    heights = abs(np.fft.rfft(heard * np.hanning(len(heard)), RATE))
    found = [heights[round(440 * 2 ** ((_KEYS.index(key) - 9) / 12))] for key in keys]
    return sum(bool(height > max(found) / 30) for height in found)


def _peak(what: str, heard: Samples) -> Figure:
    clipped = np.count_nonzero(abs(heard) > _NO_CLIPPING / 100)
    return Figure(what, abs(heard).max() * 100, "%", _NO_CLIPPING, f"clipped samples: {clipped}")


def _play_and_stop(player: _Player) -> Iterator[Figure]:
    player.click("Disco")
    began = time.monotonic()
    for _ in range(41):
        player.click("Play tune")
        time.sleep(0.08)
    time.sleep(2)
    yield _peak("Peak of Play and Stop 20 times, over a rhythm", player.microphone.heard(began))
    player.click("Home")
    player.desk.screen.until_unlike(player.keyboard, by=0.3)
    time.sleep(3)
    yield Figure("Peak after Home", abs(player.microphone.heard(time.monotonic() - 2)).max() * 100, "%", 0)


def _rhythm(player: _Player) -> Figure:
    desk = player.desk
    player.click("Disco")
    time.sleep(2)
    window = desk.output(desk.new_home(), "xdotool", "search", "--onlyvisible", "--name", "Playshelf").split()[0]
    began, sizes = time.monotonic(), 0
    while time.monotonic() < began + _RHYTHM_SECONDS:
        sizes += 1
        desk.send(f"windowsize {window} {800 + sizes * 37 % 480} {600 + sizes * 23 % 200}")
        time.sleep(0.1)
    desk.send(f"windowsize {window} 800 600")
    desk.screen.until_unlike(player.keyboard, by=0.3)
    heard = np.diff(player.microphone.heard(began))
    loops = np.fft.rfft(heard[: len(heard) // _DISCO_LOOP * _DISCO_LOOP].reshape(-1, _DISCO_LOOP))
    lags = np.fft.irfft(loops * loops[0].conj()).argmax(axis=1)
    off = np.minimum(lags, _DISCO_LOOP - lags) / RATE * 1000
    note = f"{len(loops) * 4} s, {sizes} resizes; loops that slipped: {np.count_nonzero(np.diff(lags))}"
    return Figure("A rhythm off its grid, while resizing", off.max(), "ms", 5, note)
