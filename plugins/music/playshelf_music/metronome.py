"""Ticks the beats of a lesson in keeping time, and moves its notes along, as far as the next one to be played."""

from __future__ import annotations

import math
from functools import partial

from playshelf import Host, Timer
from playshelf_music import synth
from playshelf_music.screen.sheet import Sheet
from playshelf_music.timing import WINDOW, Timing


class Metronome:
    def __init__(self, host: Host, sheet: Sheet) -> None:
        self._host, self._sheet = host, sheet
        self._ticks: list[Timer] = []
        self._ticked = -1

    def run(self, timing: Timing, beat: float) -> None:
        """After each note. `beat` is in seconds."""
        clock, second = self._host.clock, timing.second_at(self._host.clock.now)
        self._cancel()
        self._sheet.second = second
        clock.tween(self._sheet, max(0, timing.limit - second), ease="even", second=timing.limit)
        for number in range(max(self._ticked + 1, math.ceil(second / beat)), int((timing.limit + WINDOW) / beat) + 1):
            self._ticks.append(clock.after(number * beat - second, partial(self._tick, number)))

    def wait_at(self, second: float) -> None:
        self._cancel()
        self._ticked, self._sheet.second = -1, second
        self._host.clock.tween(self._sheet, 0, second=second)

    def _tick(self, number: int) -> None:
        self._ticked = number
        self._host.mixer.play(synth.tick_sound(), channel="music")

    def _cancel(self) -> None:
        while self._ticks:
            self._ticks.pop().cancel()
