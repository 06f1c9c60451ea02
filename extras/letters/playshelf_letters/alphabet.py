"""A language's letters, their pictures and its words to build, from locale/CODE.toml."""

from __future__ import annotations

from playshelf import Translator, language_of
from playshelf_letters.words import Word

_ = Translator(__name__)


class Alphabet:
    """That of the language in use, or the English one if it has none."""

    def __init__(self, code: str = "") -> None:
        self.language = language_of(_.tables(), code)
        table = _.table(self.language)
        self.examples = {letter: list(map(_word, lines)) for letter, lines in table["letters"].items()}
        """In the order of teaching."""
        self.words = {name: list(map(_word, lines)) for name, lines in table["words"].items()}
        self.plain: list[str] = table["plain"].split()
        self.not_first: list[str] = table["not_first"].split()
        self._alike = [set(group.split()) for group in table["alike"]]

    def are_alike(self, one: str, other: str) -> bool:
        return one == other or any({one, other} <= group for group in self._alike)


def _word(line: str) -> Word:
    picture, text = line.split(maxsplit=1)
    return Word(tuple(text.split(".") if "." in text else text), picture)
