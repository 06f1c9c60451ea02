"""The kind of content: the family's word lists, which Word Search keeps, and the bundled `.letters.toml` files."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from PIL import Image

from playshelf import N_, ContentError, ContentKind, Problem, Translator, in_language, language, language_of
from playshelf.media import (
    LIST_SUFFIXES,
    ListEntry,
    Source,
    TomlFile,
    dictionary,
    emoji_picture,
    is_emoji,
    is_list,
    is_picture,
    is_sound,
    read_list,
    require_font,
    text_picture,
)
from playshelf.ui import theme
from playshelf_letters.words import SIGNS, Word, WordList, letters_of

_ = Translator(__name__)
MOST_LETTERS = 24


class SpellingLists(ContentKind[WordList]):
    name = "spelling-lists"
    caption = N_("Words")
    icon = "🔤"
    shares_with = "word-lists"

    def claims(self, source: Source) -> bool:
        try:
            return self.owns(source) or _list_in(source) is not None
        except ContentError:
            return source.suffix in LIST_SUFFIXES  # Reading it says why it is broken.

    def owns(self, source: Source) -> bool:
        return source.name.lower().endswith(".letters.toml")

    def is_shared(self, source: Source) -> bool:
        file = _list_in(source)
        return file is not None and any(map(_is_spelt, read_list(file, start_only=True)[0].words))

    def volunteers(self, source: Source) -> bool:
        with suppress(ContentError):
            return self.owns(source) or self.is_shared(source)
        return False

    def read(self, source: Source, problems: list[Problem]) -> WordList:
        if self.owns(source):
            return _read_own(source, problems)[0]
        file = _list_in(source) or source
        reading, *others = read_list(file)
        if reading.is_prose:
            cause = _("This file holds sentences, not a list of words.")
            raise ContentError(str(file), cause, _("Write one word on each line, or put commas between the words."))
        for doubt in dict.fromkeys(other.doubt for other in others if other.doubt and other.words != reading.words):
            problems.append(ContentError(str(file), doubt).problem("warning"))
        code = reading.language or _likely_language(reading.words)
        lent = {} if reading.has_picture_column else _pictures(code or language())
        beside = source.children()
        words = [(entry.line, _word(entry, file, beside, lent)) for entry in reading.entries]
        return _checked(WordList(self.title(source), language=code, is_homework=True), words, file, problems)

    def title(self, source: Source) -> str:
        with suppress(ContentError):
            if self.owns(source):
                return _read_own(source, [])[0].title
            if (file := _list_in(source)) and (title := read_list(file, start_only=True)[0].title) is not None:
                return title
        return source.title

    def answer_items(self, content: WordList) -> list[str]:
        return [word.text for word in content.words]

    def sidecars(self, source: Source) -> list[Source]:
        with suppress(ContentError):
            words = () if source.is_folder else self.read(source, []).words
            files = (file for word in words for file in (word.picture, word.sound) if isinstance(file, Source))
            return list(dict.fromkeys(files))
        return []

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        listed, picture = _read_own(source, []) if self.owns(source) else (self.read(source, []), "")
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


def _list_in(source: Source) -> Source | None:
    """The list itself, or that of a folder or zip, as the editor saves it."""
    if source.is_folder:
        return next((file for name in ("words.csv", "words.txt") if (file := source.find(name))), None)
    return source if is_list(source) else None


def _read_own(source: Source, problems: list[Problem]) -> tuple[WordList, str]:
    """Also gives the picture for its thumbnail."""
    file = TomlFile(source, problems)
    file.check_format(1)
    file.check_keys(file.top, (), ["format", "title", "picture", "words"])
    texts, picture = file.words(file.top, (), "words"), file.emoji(str(file.top.get("picture", "✏️")), ("picture",))
    listed = WordList(in_language(file.words(file.top, (), "title")) or source.title, language=language_of(texts))
    if "words" not in file.top:
        return listed, picture
    lent = _pictures(listed.language or language())
    names = filter(None, map(str.strip, in_language(texts).split(",")))
    words = [(None, Word(letters_of(name), lent.get(name.casefold()))) for name in names]
    return _checked(listed, words, source, problems), picture


def _word(entry: ListEntry, file: Source, neighbours: list[Source], lent: dict[str, str]) -> Word:
    """In a folder of its own, a word also has the picture and the sound that are named for it."""
    names = {name.casefold() for name in (entry.text, entry.picture, entry.sound) if name}
    files = [each for each in neighbours if each.stem.casefold().replace("_", " ") in names]
    picture: str | Source | None = lent.get(entry.text.casefold())
    sound, text = None, entry.text
    with suppress(ContentError):
        files[:0] = filter(None, (file.parent.find(name) for name in (entry.picture, entry.sound) if name))
        sound = next(filter(is_sound, files), None)
        if photo := next(filter(is_picture, files), None):
            picture, text = photo, name if _is_spelt(name := photo.current_name(text)) else text
        if is_emoji(entry.picture):
            emoji_picture(entry.picture, 1)
            picture = entry.picture
    return Word(letters_of(text), picture, sound)


def _checked(
    listed: WordList, words: Sequence[tuple[int | None, Word]], file: Source, problems: list[Problem]
) -> WordList:
    """With those of the words that can be spelt, each once, and a warning for each of the others."""
    kept: dict[str, Word] = {}
    left_out = []
    for line, word in words:
        if cause := _fault_of(word):
            problems.append(ContentError(str(file), cause.format(word=word.text[:40]), line=line).problem("warning"))
            left_out.append(word.text)
        else:
            kept.setdefault(word.text.casefold(), word)
    if not kept:
        mend = _("Write one word on each line, or put commas between the words.")
        raise ContentError(str(file), _("This list has no word to spell."), mend)
    return replace(listed, words=tuple(kept.values()), left_out=tuple(left_out))


def _is_spelt(text: str) -> bool:
    letters = [letter for letter in letters_of(text) if letter not in (" ", *SIGNS)]
    return bool(letters) and all(letter[0].isalpha() for letter in letters)


def _fault_of(word: Word) -> str:
    if not _is_spelt(word.text):
        return _("“{word}” is left out: a word to spell has only letters, spaces, hyphens and apostrophes.")
    if len(word.parts) > MOST_LETTERS:
        return _("“{word}” is left out: it has more than 24 letters.")
    try:
        require_font(word.text, "")
    except ContentError:
        return _("“{word}” is left out: this computer has no font for it.")
    return ""


@cache
def _pictures(code: str) -> dict[str, str]:
    """The dictionary's, by their names in that language."""
    things = [thing for topic in dictionary() for thing in topic.things]
    keys = [key for key in things[0].names if key == code] or [code.partition("_")[0]]
    return {name.casefold(): each.picture for each in things for key, name in each.names.items() if key in keys}


def _likely_language(words: list[str]) -> str:
    """The one in which the dictionary knows half of them, and the player's first."""
    known = {
        code: sum(word.casefold() in _pictures(code) for word in words)
        for code in (language(), *dictionary()[0].things[0].names)
    }
    best = max(known, key=known.__getitem__)
    return best if 2 * known[best] >= len(words) else ""


LISTS = SpellingLists()
