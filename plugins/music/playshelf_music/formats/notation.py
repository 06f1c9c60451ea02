"""Turns lines of typed or recorded notes into timed ones, and says what is wrong with them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

from playshelf import ContentError, Translator
from playshelf_music.formats.spelling import Sign, pitch_of, sign_of
from playshelf_music.tune import Note

_ = Translator(__name__)

Lines: TypeAlias = list[tuple[int, str]]
"""Text, each line after its number in the file."""
Warn: TypeAlias = Callable[[int, str, str], None]
"""Takes a line number, a cause and a mend."""

# A comma parts two notes, except between digits, where it is a French decimal point.
_WORD = re.compile(r"\||(?:[^\s|,;]|(?<=\d),(?=\d))+")
REMARK = re.compile(r"(?:^|\s)#.*")
_PLAYED = re.compile(r"(\S+)\s+(\d{1,6}(?:[.,]\d+)?)\s+(\d{1,6}(?:[.,]\d+)?)")
_WITH_OCTAVE_NUMBER = re.compile(r"[^\d/.']+[3-6]")
_ONE_BEAT_REST = Sign((), Fraction(1))


@dataclass(frozen=True)
class _Word:
    line: int
    text: str
    sign: Sign | None
    """None for a mistake."""


def typed_notes(lines: Lines, tempo: float, beats: Fraction, warn: Warn) -> list[Note]:
    """A mistaken note becomes a rest of one beat. Bars are counted unless `beats` is 0."""
    bars = list(_bars(lines, warn))
    words = [word for bar in bars for word in bar]
    if beats:
        _count_bars(bars, beats, warn)
    _notice_octave_numbers(words, warn)
    notes: list[Note] = []
    beat, now, sounding = 60 / tempo, 0.0, 0
    for word in words:
        sign = word.sign or _ONE_BEAT_REST
        length = sign.beats * beat
        if not sign.holds:
            notes += [Note(pitch, now, length) for pitch in sign.pitches]
            sounding = len(sign.pitches)
        elif sounding:
            notes[-sounding:] = [replace(note, length=note.length + length) for note in notes[-sounding:]]
        now += length
    return notes


def played_notes(lines: Lines, warn: Warn) -> list[Note]:
    """Each line holds a note, its start and its length in seconds."""
    notes = []
    for line, whole in lines:
        if not (text := REMARK.sub("", whole).strip()):
            continue
        found = _PLAYED.fullmatch(text)
        start, length = (float(found[at].replace(",", ".")) if found else 0.0 for at in (2, 3))
        if not found or not length:
            cause = _("“{line}” is not a note with its start and length.").format(line=text[:40])
            warn(line, cause, _("Give both in seconds, like F# 2.5 0.25."))
            continue
        try:
            notes.append(Note(pitch_of(found[1]), start, length))
        except ContentError as error:
            warn(line, error.cause, error.mend)
    return sorted(notes, key=lambda note: note.start)


def _bars(lines: Lines, warn: Warn) -> Iterator[list[_Word]]:
    bar: list[_Word] = []
    for line, whole in lines:
        for text in _WORD.findall(_without_remark(line, whole, warn)):
            if text != "|":
                bar.append(_word(line, text, warn))
            elif bar:
                yield bar
                bar = []
    if bar:
        yield bar


def _without_remark(line: int, text: str, warn: Warn) -> str:
    """A line that starts with # is a remark. Further along, a # by itself is more likely a sharp gone astray."""
    if text.lstrip().startswith("#"):
        return ""
    if found := REMARK.search(text):
        cause = _("“{text}” was passed over.").format(text=found[0].strip()[:40])
        warn(line, cause, _("Join a sharp to its note, like F#, and give a remark a line of its own."))
    return REMARK.sub("", text)


def _word(line: int, text: str, warn: Warn) -> _Word:
    try:
        return _Word(line, text, sign_of(text))
    except ContentError as error:
        warn(line, error.cause, error.mend)
        return _Word(line, text, None)


def _count_bars(bars: list[list[_Word]], beats: Fraction, warn: Warn) -> None:
    """The first bar may be a short lead-in, and the last may then be short by as much."""
    lead_in = Fraction(0)
    for number, bar in enumerate(bars, start=1):
        if not all(word.sign for word in bar):
            continue
        total = sum((word.sign.beats for word in bar if word.sign), Fraction(0))
        if number == 1 and total < beats:
            lead_in = total
        elif total != beats and not (number == len(bars) and total + lead_in == beats):
            shown = " ".join(word.text for word in bar[:12]) + " …" * (len(bar) > 12)
            cause = _("The beats of bar {number}, “{bar}”, add up to {total} and not {beats}.").format(
                number=number, bar=shown, total=f"{float(total):g}", beats=f"{float(beats):g}"
            )
            short, long = _("Lengthen a note, or add a rest."), _("Shorten a note, or add a bar line, |.")
            warn(bar[0].line, cause, short if total < beats else long)


def _notice_octave_numbers(words: list[_Word], warn: Warn) -> None:
    """Elsewhere C4 means middle C, and a tune copied from there would crawl along in one octave."""
    notes = [word for word in words if word.sign and word.sign.pitches]
    numbered = [word for word in notes if _WITH_OCTAVE_NUMBER.fullmatch(word.text)]
    # Hardly any note lasts five beats, so one C5 is enough.
    suspects = numbered if len(numbered) == len(notes) > 2 else [word for word in numbered if word.text[-1] == "5"]
    if suspects:
        cause = _("The number in “{note}” was read as beats, not as an octave.").format(note=suspects[0].text)
        warn(suspects[0].line, cause, _("If octaves were meant, write C for C4, C' for C5 and C'' for C6."))
