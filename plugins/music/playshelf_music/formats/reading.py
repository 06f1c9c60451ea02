"""Reads a tune's TOML file."""

from __future__ import annotations

import re
from contextlib import suppress
from fractions import Fraction

from playshelf import ContentError, Problem, Translator, in_language
from playshelf.media import Source, TomlFile
from playshelf_music.formats.notation import Lines, played_notes, typed_notes
from playshelf_music.tune import LONGEST, MOST_NOTES, PICTURE, TEMPO, Note, Tune

_ = Translator(__name__)

FILE = "tune.toml"
"""Its name in a folder."""
_KEYS = ("title", "picture", "tempo", "beats", "notes", "played")
_SLOWEST, _FASTEST = 20, 400
_MOST_BEATS = 32
_MOST_TEXT = 40 * MOST_NOTES
_MOST_MISTAKES = 50


def _slip(line: str) -> tuple[str, str] | None:
    """The cause and the mend."""
    if found := re.fullmatch(r"(title|picture|notes)\s*[=:]\s*([^\s\"'\u2018\u201c«\[{][^\"]*)", line, re.I):
        example = f'{found[1]} = "{found[2][:40]}"'
        return _("This text has no quotes round it."), _("Write it like {example}.").format(example=example)
    if re.fullmatch(r'\w+\s*=\s*"[^"]*', line):
        mend = _('End the line with ". Notes on several lines go between """ and """.')
        return _("The quotes on this line are not closed."), mend
    if re.fullmatch(r"(?:[A-G]|do|r[ée]|mi|fa|sol|la|si)[#b'\d./]*[\s,|][^=]*", line, re.I):
        mend = _('Put notes = """ on a line before them, and """ on a line after them.')
        return _("These notes stand outside the quotes."), mend
    return None


class TuneFile(TomlFile):
    def __init__(self, source: Source, problems: list[Problem]) -> None:
        """A parent has not heard of TOML, so its usual slips are told in a tune's own terms."""
        try:
            super().__init__(source, problems)
        except ContentError as error:
            lines = source.read_text().split("\n") if error.line else []
            if error.line and error.line <= len(lines) and (slip := _slip(lines[error.line - 1].strip())):
                raise ContentError(str(source), *slip, error.line) from error
            raise
        self._mistakes: list[ContentError] = []

    def title(self) -> str:
        """In the player's language if it can be, and empty if it has none."""
        return in_language(self.words(self.top, (), "title"))

    def tune(self, untitled: str) -> Tune:
        self.check_keys(self.top, (), _KEYS)
        title, picture = self.title() or untitled, self._picture()
        tempo = self._number("tempo", _SLOWEST, _FASTEST) or TEMPO
        return Tune(title, picture, self._bounded(self._notes(tempo)), tempo)

    def _picture(self) -> str:
        picture = str(self.top.get("picture", "")).strip()
        with suppress(ContentError):
            return self.emoji(picture, ("picture",)) if picture else PICTURE
        cause = _("There is no picture for “{name}”.").format(name=picture)
        self.warn(("picture",), cause, _("Write one emoji, like 🐑."))
        return PICTURE

    def _number(self, key: str, least: int, most: int) -> float | None:
        if (value := self.top.get(key)) is None:
            return None
        with suppress(ValueError):
            if least <= (number := float(str(value).replace(",", "."))) <= most:
                return int(number) if number.is_integer() else number
        cause = _("“{key}” cannot be {value}, and was passed over.").format(key=key, value=str(value) or '""')
        self.warn((key,), cause, _("Write a number from {least} to {most}.").format(least=least, most=most))
        return None

    def _notes(self, tempo: float) -> list[Note]:
        top, beats = self.top, self._number("beats", 1, _MOST_BEATS)
        if "played" in top and "notes" not in top:
            notes = played_notes(self._numbered_lines("played"), self._mistake)
        else:
            if "played" in top:
                cause = _("This tune has both “notes” and “played”, so “played” was passed over.")
                self.warn(("played",), cause, _("Keep one of them."))
            notes = typed_notes(self._numbered_lines("notes"), tempo, Fraction(str(beats or 0)), self._mistake)
        mistakes = sorted(self._mistakes, key=lambda mistake: mistake.line or 0)
        if not notes and mistakes:
            raise mistakes[0]
        if not notes:
            mend = _('Write them like notes = "C C G G | A A G2".')
            raise self.error(("notes",), _("This tune has no notes."), mend)
        self.problems += [mistake.problem("warning") for mistake in mistakes]
        return notes

    def _mistake(self, line: int, cause: str, mend: str) -> None:
        if len(self._mistakes) < _MOST_MISTAKES:
            self._mistakes.append(ContentError(str(self.source), cause, mend, line))

    def _numbered_lines(self, key: str) -> Lines:
        """The lines of a text or of a list of texts, each looked for in the file to learn its number."""
        value = self.top.get(key, "")
        texts = value if isinstance(value, list) else [value]
        if not all(isinstance(text, str) for text in texts):
            cause = _("“{key}” must be text.").format(key=key)
            raise self.error((key,), cause, _('Write them like notes = "C C G G | A A G2".'))
        if sum(map(len, texts)) > _MOST_TEXT:
            raise self.error((key,), _("This tune is far too long."), _("Split it into shorter tunes."))
        whole = self.source.read_text()
        number = self.error((key,), "", "").line or 1
        at = sum(len(line) + 1 for line in whole.split("\n")[: number - 1])
        at = max(at, whole.find("=", at))
        lines = []
        for text in filter(None, map(str.strip, re.split(r"[\r\n]", "\n".join(texts)))):
            # A line written with escapes is not found, and takes the number of the one before.
            if (found := whole.find(text, at, at + len(text) + 1000)) >= 0:
                number += whole.count("\n", at, found)
                at = found + len(text)
            lines.append((number, text))
        return lines

    def _bounded(self, notes: list[Note]) -> tuple[Note, ...]:
        kept = [note for note in notes[:MOST_NOTES] if round(note.end, 3) <= LONGEST]
        if len(kept) < len(notes):
            cause = _("A tune must last under ten minutes and have at most {most} notes, so its end was left off.")
            place = ("notes",) if "notes" in self.top else ("played",)
            error = self.error(place, cause.format(most=MOST_NOTES), _("Split it into shorter tunes."))
            if not kept:
                raise error
            self.problems.append(error.problem("warning"))
        return tuple(kept)
