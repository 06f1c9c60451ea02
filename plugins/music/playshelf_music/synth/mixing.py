"""Plays a whole tune into one stretch of samples, each note as it would sound from the keyboard."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from playshelf_music.synth.instruments import Instrument
from playshelf_music.synth.keys import tone_of
from playshelf_music.synth.waves import RATE, Tone, Wave, pcm_of
from playshelf_music.tune import Note

LONGEST = 15 * 60
"""Seconds. The samples take 5 MB a minute, so a longer tune fades out here."""
PEAK = 0.7
_PAGE = 4 * RATE
"""Samples mixed at a time, so that only the finished tune takes memory."""


@dataclass(frozen=True)
class _Sounding:
    """Times are in samples."""

    tone: Tone
    start: int
    end: int
    release: int

    def add_to(self, page: Wave, page_start: int) -> None:
        first, last = max(self.start, page_start), min(self.end, page_start + len(page))
        wave, loop_from = self.tone.wave, self.tone.loop_from
        ages = np.arange(first - self.start, last - self.start)
        if loop_from is not None and last - self.start > len(wave):
            ages = np.minimum(ages, loop_from + (ages - loop_from) % (len(wave) - loop_from))
        fade = np.minimum(1, np.arange(self.end - first, self.end - last, -1, dtype=np.float32) / self.release)
        page[first - page_start : last - page_start] += wave.take(ages, mode="clip") * fade


def mix(notes: Iterable[Note], instrument: Instrument, *, fill: bool = False) -> bytes:
    """16-bit samples, turned down if they would pass PEAK, and with `fill` turned up to it."""
    notes = [note for note in notes if 0 <= note.start < LONGEST]
    tones = {pitch: tone_of(instrument, pitch) for pitch in {note.pitch for note in notes}}
    release = round(instrument.release * RATE)
    played = []
    for note in notes:
        start, held = round(note.start * RATE), round(min(max(0, note.length), LONGEST - note.start) * RATE)
        played.append(_Sounding(tones[note.pitch], start, start + held + release, release))
    peak = max(float(abs(page).max()) for page in _pages(played))
    gain = PEAK / peak if peak > PEAK or (fill and peak) else 1.0
    pcm = io.BytesIO()
    for page in _pages(played):
        pcm.write(pcm_of(page * gain))
    return pcm.getvalue()


def _pages(played: list[_Sounding]) -> Iterator[Wave]:
    # One silent sample ends every tune, so that a tune without notes is still a sound.
    length = max((note.end for note in played), default=0) + 1
    for start in range(0, length, _PAGE):
        page = np.zeros(min(_PAGE, length - start), np.float32)
        for note in played:
            if note.start < start + _PAGE and note.end > start:
                note.add_to(page, start)
        yield page
