"""Keeps the tune that the child has not saved yet, so that neither Home nor a power cut loses it."""

from __future__ import annotations

import threading
from collections.abc import Sequence

from playshelf import Host, Timer
from playshelf_music.tune import HIGHEST, LOWEST, Note

_NAME = "draft"
_GATHER_SECONDS = 0.4
"""Notes played within this time go to the disk together."""
_LONGEST_SECONDS = 24 * 3600


class Draft:
    def __init__(self, host: Host) -> None:
        self._host = host
        kept = host.storage.load(_NAME)
        self.notes: tuple[Note, ...] = _parsed(str(kept.get("notes", "")))
        self.saved_as = str(kept.get("saved-as", ""))
        """Its title, if it has not changed since Save tune."""
        self.rubbed_out: tuple[Note, ...] = _parsed(str(kept.get("rubbed-out", "")))
        """The unsaved tune that Undo brings back."""
        self._writing = threading.Lock()
        self._newest = self._written = self.notes, self.saved_as, self.rubbed_out
        self._timer: Timer | None = None

    def change(self, notes: Sequence[Note], saved_as: str = "") -> None:
        self.notes, self.saved_as = tuple(notes), saved_as
        self._newest = self.notes, self.saved_as, self.rubbed_out
        self._timer = self._timer or self._host.clock.after(_GATHER_SECONDS, self.write_soon)

    def rub_out(self) -> None:
        if self.notes and not self.saved_as:
            self.rubbed_out = self.notes
        self.change(())

    def bring_back(self) -> None:
        """The two change places, so that what was played since is not lost either."""
        notes, self.rubbed_out = self.rubbed_out, self.notes
        self.change(notes)

    def write_soon(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if self._newest is not self._written:
            self._host.clock.work(self.write_now, lambda _nothing: None)

    def write_now(self) -> None:
        """Any thread may call it. It always writes the newest tune, so workers may overtake one another."""
        with self._writing:
            if (newest := self._newest) is not self._written:
                notes, saved_as, rubbed_out = newest
                values = {"notes": _text(notes), "saved-as": saved_as, "rubbed-out": _text(rubbed_out)}
                self._host.storage.save(_NAME, values)
                self._written = newest


def _text(notes: Sequence[Note]) -> str:
    return " ".join(f"{note.pitch},{note.start:.3f},{note.length:.3f}" for note in notes)


def _parsed(text: str) -> tuple[Note, ...]:
    """What is not a note is passed over."""
    notes = []
    for word in text.split():
        try:
            pitch, start, length = word.split(",")
            note = Note(int(pitch), float(start), float(length))
        except ValueError:
            continue
        if LOWEST <= note.pitch <= HIGHEST and 0 <= note.start <= note.start + note.length < _LONGEST_SECONDS:
            notes.append(note)
    return tuple(sorted(notes, key=lambda note: note.start))
