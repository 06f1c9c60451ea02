"""Tunes as a kind of content."""

from __future__ import annotations

import re
import zlib
from contextlib import suppress

from PIL import Image

from playshelf import N_, ContentError, ContentKind, Problem, Translator
from playshelf.media import Source, emoji_picture
from playshelf_music.formats.notation import REMARK
from playshelf_music.formats.reading import FILE, TuneFile
from playshelf_music.formats.spelling import sign_of, spelt
from playshelf_music.tune import Tune

_ = Translator(__name__)

_COLOURS = ("#90CFFF", "#B8E68C", "#FFC2DC", "#D9B8FF", "#80E0D0")
"""None is yellow or orange, as so many emoji are."""
_NOTES_KEY = re.compile(r"""^[^\S\n]*["']?(?:notes|played)["']?\s*=\W*(.{0,200})""", re.MULTILINE | re.I)
_KIDS_ONLY_DRAWERS = ("tunes", "musicmaker", "music maker", "music_maker")


class Tunes(ContentKind[Tune]):
    name = "tunes"
    caption = N_("Tunes")
    icon = "🎼"

    def claims(self, source: Source) -> bool:
        return self.owns(source) or _from_kids_only(source)

    def owns(self, source: Source) -> bool:
        with suppress(ContentError):
            if source.is_folder:
                return source.find(FILE) is not None
            return f".{source.name.lower()}".endswith(f".{FILE}") or (source.suffix == ".toml" and _has_notes(source))
        return False

    def read(self, source: Source, problems: list[Problem]) -> Tune:
        if _from_kids_only(source):
            cause = _("This looks like a Kids Only tune, whose layout was never published, so it cannot be read.")
            mend = _("Play it again in Music and save it, or type its notes in a .tune.toml file.")
            raise ContentError(str(source), cause, mend)
        return TuneFile(_file(source), problems).tune(_named(source))

    def title(self, source: Source) -> str:
        with suppress(ContentError):
            return TuneFile(_file(source), []).title() or _named(source)
        return _named(source)

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        tune = self.read(source, [])
        sheet = Image.new("RGBA", (size, size), _COLOURS[zlib.crc32(tune.picture.encode()) % len(_COLOURS)])
        picture = emoji_picture(tune.picture, max(1, size * 3 // 4))
        sheet.alpha_composite(picture, ((size - picture.width) // 2, (size - picture.height) // 2))
        return sheet

    def describe(self, content: Tune) -> dict[str, object]:
        return {
            "title": content.title,
            "picture": content.picture,
            "tempo": content.tempo,
            "seconds": round(content.seconds, 3),
            "notes": [
                {"note": spelt(note.pitch), "start": round(note.start, 3), "length": round(note.length, 3)}
                for note in content.notes
            ],
        }


def _file(source: Source) -> Source:
    return source.member(FILE) if source.is_folder else source


def _named(source: Source) -> str:
    """The title that its name gives."""
    title = source.parent.title if source.name.lower() == FILE else source.title
    if source.stem.lower().endswith(".tune"):
        title = re.sub(r"(?i)[. ]tune$", "", title)
    return title[:1].upper() + title[1:]


def _has_notes(source: Source) -> bool:
    """Other files have a key called notes too, but theirs are sentences."""
    found = _NOTES_KEY.search(REMARK.sub("", source.read_text()[:8192]))
    words = re.findall(r"""[^\s|,"”»\]]+""", found[1]) if found else []
    return sum(map(_is_note, words)) * 2 > len(words)


def _is_note(word: str) -> bool:
    with suppress(ContentError):
        return bool(sign_of(word.rstrip("'")))
    return word.replace(".", "").isdigit()


def _from_kids_only(source: Source) -> bool:
    """Their layout is unknown, so only the name or the drawer can tell."""
    with suppress(ContentError):
        if source.is_folder or source.suffix not in ("", ".tune"):
            return False
        return source.suffix == ".tune" or (
            source.parent.name.lower() in _KIDS_ONLY_DRAWERS and b"\0" in source.head(512)
        )
    return False
