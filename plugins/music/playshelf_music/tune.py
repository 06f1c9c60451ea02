"""A tune, its notes, and what they are called."""

from __future__ import annotations

from dataclasses import dataclass

from playshelf import Translator

LOWEST, HIGHEST = 60, 84
"""The keyboard's ends as MIDI numbers: middle C, and the C two octaves above it."""
ALL_KEYS = tuple(range(LOWEST, HIGHEST + 1))
LONGEST = 590
"""Seconds. A sound may last ten minutes, and the last note needs time to die away."""
MOST_NOTES = 10_000
PICTURE, TEMPO = "🎵", 100

LETTERS = ("C", "C♯", "D", "D♯", "E", "F", "F♯", "G", "G♯", "A", "A♯", "B")
SYLLABLES = ("do", "do♯", "ré", "ré♯", "mi", "fa", "fa♯", "sol", "sol♯", "la", "la♯", "si")


@dataclass(frozen=True)
class Note:
    """`pitch` is a MIDI number; `start` and `length` are in seconds."""

    pitch: int
    start: float
    length: float

    @property
    def end(self) -> float:
        return self.start + self.length


@dataclass(frozen=True)
class Tune:
    """`picture` is an emoji, and `tempo` is in beats a minute. The notes are in the order in which they start."""

    title: str = ""
    picture: str = PICTURE
    notes: tuple[Note, ...] = ()
    tempo: float = TEMPO

    @property
    def seconds(self) -> float:
        return max((note.end for note in self.notes), default=0.0)


def is_black(pitch: int) -> bool:
    return pitch % 12 in (1, 3, 6, 8, 10)


def name_of(pitch: int) -> str:
    """What the key is called in the player's language. Both octaves have the same names."""
    names = Translator(__name__).table().get("notes", ())
    return str((names if len(names) == 12 else LETTERS)[pitch % 12])
