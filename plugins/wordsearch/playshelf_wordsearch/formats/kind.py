"""Word Search's kind of content: the family's word lists, and topics of the picture dictionary."""

from __future__ import annotations

import unicodedata
from contextlib import suppress

from PIL.Image import Image

from playshelf import N_, ContentError, Problem, Translator
from playshelf.media import ListReading, Source, WordListKind
from playshelf_wordsearch.formats.thumbnail import draw_list
from playshelf_wordsearch.formats.topics import is_topic_file, read_topics
from playshelf_wordsearch.letters import letters_of
from playshelf_wordsearch.words import LONGEST, SHORTEST, Word, WordList

_ = Translator(__name__)
_LEFT_OUT_OF_THE_GRID = " -‐‑–'’‘`´.·!?¡¿׳״־་"
_MOST_QUOTED = 60


class WordLists(WordListKind[WordList]):
    name = "word-lists"
    caption = N_("Words")

    def fault_of(self, text: str) -> str:
        length = len(letters_of(text))
        if not length or not _is_spelt(text):
            message = _("“{word}” has digits or signs, and a grid holds only letters. Spell it out, or remove it.")
        elif length < SHORTEST:
            message = _("“{word}” has only one letter, so it cannot be hidden. Use a longer word.")
        elif length > LONGEST:
            message = _("“{word}” has {length} letters, and the largest grid fits {most}. Use a shorter word.")
        else:
            return ""
        return message.format(
            word=text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}…", length=length, most=LONGEST
        )

    def key_of(self, text: str) -> tuple[str, ...]:
        return Word.of(text).spelling

    def claims(self, source: Source) -> bool:
        return is_topic_file(source) or super().claims(source)

    def owns(self, source: Source) -> bool:
        """Pictures named for their words would make good cards too, so a folder is owned only with its list."""
        with suppress(ContentError):
            if source.stem.lower() == "wordsearchfiles":
                return self.claims(source)
            lists = (source.find(name) for name in ("words.csv", "words.txt") if source.is_folder)
            return is_topic_file(source) or any(file and not file.is_folder for file in lists)
        return False

    def read(self, source: Source, problems: list[Problem], reading: ListReading | None = None) -> WordList:
        if is_topic_file(source):
            return read_topics(source, problems)
        listed = self.read_words(source, problems, reading)
        if not listed.words:
            cause = _("There are no words here that can be hidden in a grid.")
            mend = _("Write one word on each line of a text file, or name each picture in a folder for its word.")
            raise ContentError(str(listed.file), cause, mend)
        words = (
            Word(each.text, letters_of(each.text), each.picture, each.sound, partner=each.partner)
            for each in listed.words
        )
        return WordList(
            listed.title,
            tuple(words),
            listed.language,
            stated_languages=listed.stated_languages,
            passed_over=listed.passed_over,
        )

    def title(self, source: Source) -> str:
        if not is_topic_file(source):
            return super().title(source)
        with suppress(ContentError):
            return read_topics(source, []).title
        return source.title

    def answer_items(self, content: WordList) -> list[str]:
        return [word.text for word in content.words]

    def thumbnail(self, source: Source, size: int) -> Image:
        return draw_list(self.read(source, []), size)

    def describe(self, content: WordList) -> dict[str, object]:
        words = [
            {
                "word": word.text,
                "letters": "".join(word.letters),
                "picture": _name(word.picture),
                "sound": _name(word.sound),
            }
            for word in content.words
        ]
        facts = {"title": content.title, "language": content.language, "words": words}
        return facts | {"passed_over": list(content.passed_over)}


def _is_spelt(text: str) -> bool:
    """Whether it is only letters, and what may stand between the letters of a word."""
    return text.isalpha() or all(
        sign in _LEFT_OUT_OF_THE_GRID or unicodedata.category(sign) == "Cf" or unicodedata.category(sign)[0] in "LM"
        for sign in text
    )


def _name(file: Source | str | None) -> str | None:
    return file.relative.lower() if isinstance(file, Source) else file
