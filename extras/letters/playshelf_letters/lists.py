"""The kind of content: the family's word lists, which Word Search keeps, and the bundled `.letters.toml` files."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from PIL import Image

from playshelf import N_, ContentError, Problem, Translator, in_language, language_of
from playshelf.media import (
    ListEntry,
    ListReading,
    Source,
    TomlFile,
    WordListKind,
    emoji_picture,
    read_list,
    require_font,
    text_picture,
)
from playshelf.ui import theme
from playshelf_letters.rules import step_plan
from playshelf_letters.words import SIGNS, Word, WordList, letters_of

_ = Translator(__name__)
MOST_LETTERS = 24


class SpellingLists(WordListKind[WordList]):
    name = "spelling-lists"
    caption = N_("Words")
    shares_with = "word-lists"

    def fault_of(self, text: str) -> str:
        if not _is_spelt(text):
            cause = _("“{word}” is left out: a word to spell has only letters, spaces, hyphens and apostrophes.")
        elif len(letters_of(text)) > MOST_LETTERS:
            cause = _("“{word}” is left out: it has more than 24 letters.")
        else:
            with suppress(ContentError):
                require_font(text, "")
                return ""
            cause = _("“{word}” is left out: this computer has no font for it.")
        return cause.format(word=text[:40])

    def claims(self, source: Source) -> bool:
        return self.owns(source) or super().claims(source)

    def owns(self, source: Source) -> bool:
        return source.name.lower().endswith(".letters.toml")

    def is_shared(self, source: Source) -> bool:
        """A list of lone letters is no use to Word Search."""
        if not super().claims(source):
            return False
        file = self.list_in(source)
        texts = read_list(file, start_only=True)[0].words if file else map(self.word_for, source.children())
        return any(len(text) > 1 and _is_spelt(text) for text in texts)

    def volunteers(self, source: Source) -> bool:
        with suppress(ContentError):
            return self.owns(source) or (super().volunteers(source) and self.is_shared(source))
        return False

    def read(self, source: Source, problems: list[Problem]) -> WordList:
        reading = _read_own(source, problems)[0] if self.owns(source) else None
        if reading and not reading.entries:
            return WordList(self.title(source), language=reading.language)
        listed = self.read_words(source, problems, reading)
        if not listed.words:
            mend = _("Write one word on each line, or put commas between the words.")
            raise ContentError(str(listed.file), _("This list has no word to spell."), mend)
        words = tuple(Word(letters_of(word.text), word.picture, word.sound) for word in listed.words)
        return WordList(listed.title, words, listed.language, listed.left_out, is_homework=not reading)

    def title(self, source: Source) -> str:
        if not self.owns(source):
            return super().title(source)
        with suppress(ContentError):
            return _read_own(source, [])[0].title or source.title
        return source.title

    def replaces_step(self, content: WordList, level: int, rules: Mapping[str, Any]) -> bool:
        """The teacher's list says nothing of how she traces."""
        return bool(content.words) and step_plan(level, rules).game != "spell"

    def answer_items(self, content: WordList) -> list[str]:
        return [word.text for word in content.words]

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        listed, picture = self.read(source, []), _read_own(source, [])[1] if self.owns(source) else ""
        first = next((word for word in listed.words if isinstance(word.picture, str)), None) if not picture else None
        named = first or next((word for word in listed.words if word.picture == picture), None)
        text = (named or listed.words[0]).text if listed.words else "a b c"
        colour = theme.TILE_COLOURS[zlib.crc32(listed.title.encode(errors="replace")) % len(theme.TILE_COLOURS)]
        sheet = Image.new("RGBA", (size, height := max(1, size * 3 // 4)), colour)
        emoji = emoji_picture(str(first.picture) if first else picture or "✏️", max(1, height // 2))
        ink = text_picture(text, max(1, height // 4), theme.INK, bold=True)
        ink.thumbnail((max(1, height * 9 // 10), height))
        for part, middle in ((emoji, 0.35), (ink, 0.78)):
            sheet.alpha_composite(part, ((size - part.width) // 2, max(0, int(height * middle - part.height / 2))))
        return sheet

    def describe(self, content: WordList) -> dict[str, object]:
        words = [{"word": word.text, "tiles": word.tiles} for word in content.words]
        return {"title": content.title, "language": content.language, "words": words, "left_out": [*content.left_out]}


def _read_own(source: Source, problems: list[Problem]) -> tuple[ListReading, str]:
    """Also gives the picture for its thumbnail."""
    file = TomlFile(source, problems)
    file.check_format(1)
    file.check_keys(file.top, (), ["format", "title", "picture", "words"])
    texts, picture = file.words(file.top, (), "words"), file.emoji(str(file.top.get("picture", "✏️")), ("picture",))
    title = in_language(file.words(file.top, (), "title")) or None
    names = filter(None, map(str.strip, in_language(texts).split(",")))
    entries = tuple(ListEntry(0, name) for name in names)
    return ListReading(entries=entries, title=title, language=language_of(texts)), picture


def _is_spelt(text: str) -> bool:
    letters = [letter for letter in letters_of(text) if letter not in (" ", *SIGNS)]
    return bool(letters) and all(letter[0].isalpha() for letter in letters)


LISTS = SpellingLists()
