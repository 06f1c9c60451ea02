"""Tells the formats of word lists apart, and hands each to its reader."""

from __future__ import annotations

from contextlib import suppress

from PIL.Image import Image

from playshelf import N_, ContentError, ContentKind, Problem
from playshelf.media import LIST_SUFFIXES, ListReading, Source, is_list, read_list
from playshelf_wordsearch.formats.list_file import OWN_NAMES, list_title, own_list, read_file, readings_of
from playshelf_wordsearch.formats.named_pictures import folder_title, has_named_pictures, read_pictures, word_for
from playshelf_wordsearch.formats.thumbnail import draw_list
from playshelf_wordsearch.formats.topics import is_topic_file, read_topics
from playshelf_wordsearch.words import WordList


class WordLists(ContentKind[WordList]):
    name = "word-lists"
    caption = N_("Words")
    icon = "🔤"

    def claims(self, source: Source) -> bool:
        try:
            if source.is_folder:
                return bool(list_in(source)) or has_named_pictures(source) or _is_drawer(source)
            return is_topic_file(source) or source.name.lower() in OWN_NAMES or is_list(source)
        except ContentError:
            return source.suffix in LIST_SUFFIXES  # Reading it says why it is broken.

    def owns(self, source: Source) -> bool:
        """Pictures named for their words would make good cards too, so a folder is owned only with its list."""
        with suppress(ContentError):
            if source.stem.lower() == "wordsearchfiles":
                return self.claims(source)
            return is_topic_file(source) or (source.is_folder and own_list(source) is not None)
        return False

    def volunteers(self, source: Source) -> bool:
        """Kids Only's drawers of drawings are other games'."""
        return not source.stem.lower().startswith(("colourpadfiles", "dot2dotfiles", "ispyfiles"))

    def read(self, source: Source, problems: list[Problem]) -> WordList:
        if source.is_folder:
            file = list_in(source)
            return read_file(file, problems, source) if file else read_pictures(source, problems)
        return read_topics(source, problems) if is_topic_file(source) else read_file(source, problems)

    def title(self, source: Source) -> str:
        with suppress(ContentError):
            if is_topic_file(source):
                return read_topics(source, []).title
            if file := list_in(source) if source.is_folder else source:
                return list_title(file, source.title)
        return folder_title(source)

    def list_readings(self, source: Source) -> list[ListReading]:
        return readings_of(source)

    def answer_items(self, content: WordList) -> list[str]:
        return [word.text for word in content.words]

    def sidecars(self, source: Source) -> list[Source]:
        with suppress(ContentError):
            words = () if source.is_folder else self.read(source, []).words
            files = (file for word in words for file in (word.picture, word.sound))
            return list(dict.fromkeys(file for file in files if isinstance(file, Source)))
        return []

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


def _is_drawer(folder: Source) -> bool:
    """Kids Only's own, however few cards it holds. A second one in the library is numbered."""
    named = folder.stem.lower().startswith("wordsearchfiles")
    return named and any(child.suffix == ".card" for child in folder.children())


def list_in(folder: Source) -> Source | None:
    """A zip may hold its one list under any name. A folder with a list in it is just where the list is kept."""
    if (file := own_list(folder)) or folder.suffix != ".zip":
        return file
    lists = list(filter(is_list, folder.children()))
    if len(lists) != 1:
        return None
    # Pictures that are named for other words are a list of their own, as they are in a folder.
    names = {word_for(child).casefold() for child in folder.children() if child != lists[0]}
    is_apart = has_named_pictures(folder) and not any(
        entry.picture or entry.text.casefold() in names for entry in read_list(lists[0], start_only=True)[0].entries
    )
    return None if is_apart else lists[0]


def _name(file: Source | str | None) -> str | None:
    return file.relative.lower() if isinstance(file, Source) else file
