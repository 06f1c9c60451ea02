"""Plays Music's sounds: the keys that are held, the rhythm, and a tune."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from math import sqrt
from typing import TypeAlias

from playshelf import Host, Playing, Timer
from playshelf.media import Sound
from playshelf_music import synth
from playshelf_music.tune import HIGHEST, LOWEST, Note

_LOUDEST_CHORD = 2.5
"""In notes. A larger chord is turned down to the same power, so that it cannot overload the speakers."""
_FADING_SHARE = 0.4
"""What a note counts for once its key is let go. A quick glide leaves a score of them."""

_Keys: TypeAlias = dict[int, tuple[Sound, float | None]]


class Band:
    def __init__(self, host: Host) -> None:
        self._mixer, self._clock = host.mixer, host.clock
        self._instrument = synth.INSTRUMENTS[0]
        self._keys: _Keys = {}
        self._held: dict[int, tuple[Playing, float]] = {}
        self._fading: list[Playing] = []
        self._rhythm: synth.Rhythm | None = None
        self._tempo = synth.RHYTHMS[0].tempo
        self._drums: Playing | None = None
        self._tune: Playing | None = None
        self._mixing: Timer | None = None

    @property
    def instrument(self) -> str:
        """Its id. Notes and tunes that have begun carry on in the instrument that began them."""
        return self._instrument.id

    @instrument.setter
    def instrument(self, id: str) -> None:
        if id != self.instrument:
            self._instrument, self._keys = synth.instrument_called(id), {}
            self.prepare()

    def down(self, pitch: int) -> None:
        # One key takes only milliseconds to make, so a press never waits for the background.
        if pitch not in self._keys:
            self._keys[pitch] = synth.key_sound(self.instrument, pitch)
        sound, loop_from = self._keys[pitch]
        self.up(pitch)
        volume, loop = self._make_room(), loop_from is not None
        note = self._mixer.play(sound, channel="music", volume=volume, loop=loop, loop_from=loop_from or 0)
        self._held[pitch] = note, self._instrument.release

    def up(self, pitch: int) -> None:
        if pitch in self._held:
            note, release = self._held.pop(pitch)
            note.stop(release)
            self._fading.append(note)

    @property
    def rhythm(self) -> str | None:
        """The id of the one that is playing."""
        return self._rhythm.id if self._rhythm else None

    def start_rhythm(self, id: str) -> None:
        """From the first beat, at the rhythm's own tempo."""
        rhythm = synth.rhythm_called(id)
        sound = synth.rhythm_sound(id, rhythm.tempo)
        self.stop_rhythm()
        self._rhythm, self._tempo = rhythm, rhythm.tempo
        self._drums = self._mixer.play(sound, channel="music", loop=True)

    def stop_rhythm(self) -> None:
        if self._drums:
            self._drums.stop()
        self._rhythm = self._drums = None

    @property
    def tempo(self) -> int:
        """Beats a minute, kept between synth.SLOWEST and synth.FASTEST."""
        return self._tempo

    @tempo.setter
    def tempo(self, tempo: float) -> None:
        before, self._tempo = self._tempo, min(synth.FASTEST, max(synth.SLOWEST, round(tempo)))
        if self._rhythm and self._tempo != before:
            sound = synth.rhythm_sound(self._rhythm.id, self._tempo)
            self._drums = self._mixer.play(sound, channel="music", loop=True, replacing=self._drums)

    @property
    def beat(self) -> float:
        """The place in the bar, from 0 up to the rhythm's `beats`: whole on each beat, and 0 with no rhythm."""
        if not (self._rhythm and self._drums):
            return 0.0
        return self._drums.progress * synth.BARS * self._rhythm.beats % self._rhythm.beats

    def play(self, notes: Iterable[Note], started: Callable[[], object]) -> None:
        """Takes the place of any other tune. `started` is not called if this one is stopped before it sounds."""

        def sound_it(sound: Sound) -> None:
            self._mixing = None
            self._tune = self._mixer.play(sound, channel="music")
            started()

        self.stop_tune()
        self._mixing = self._clock.work(partial(synth.tune_sound, tuple(notes), self.instrument), sound_it)

    def stop_tune(self) -> None:
        if self._mixing:
            self._mixing.cancel()
        if self._tune:
            self._tune.stop()
        self._mixing = self._tune = None

    def silence(self) -> None:
        self.stop_tune()
        self.stop_rhythm()
        self._held.clear()
        # This reaches notes that were let go and are still fading, too.
        self._mixer.stop("music")

    def _make_room(self) -> float:
        """Gives the held notes the volume that leaves room for one more, and returns it."""
        self._fading = [note for note in self._fading if note.playing]
        held = [note for note, _release in self._held.values() if note.playing]
        volume = min(1.0, sqrt(_LOUDEST_CHORD / (1 + len(held) + _FADING_SHARE * len(self._fading))))
        for note in held:
            note.set_volume(volume)
        return volume

    def prepare(self) -> None:
        """Makes every key's sound in the background."""
        instrument, keys = self.instrument, self._keys

        def make_keys() -> None:
            for pitch in range(LOWEST, HIGHEST + 1):
                if keys is self._keys and pitch not in keys:
                    keys[pitch] = synth.key_sound(instrument, pitch)

        self._clock.work(make_keys, lambda _nothing: None)
