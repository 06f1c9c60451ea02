"""Finds the pictures and sounds that go with a list's words."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property

from playshelf.media.lists.cells import is_emoji
from playshelf.media.lists.entries import ListEntry
from playshelf.media.pictures import emoji_picture, is_picture
from playshelf.media.sound import is_sound
from playshelf.media.source import Source
from playshelf.media.word_lists.listed_words import ListedWord
from playshelf.media.word_lists.named_pictures import no_picture, no_sound, pictures_in, word_for
from playshelf.problems import ContentError, Problem


class WordFiles:
    """With `by_name`, as in a folder of the list's own, a word also has the files that are named for it."""

    def __init__(self, file: Source, problems: list[Problem], key_of: Callable[[str], Hashable], *, by_name: bool):
        self._file, self._folder, self._problems = file, file.parent, problems
        self._key_of, self._by_name = key_of, by_name
        pictures = pictures_in(self._folder, problems) if by_name else []
        self._named = {self._key(word_for(picture)): picture for picture in reversed(pictures)}

    def word(self, entry: ListEntry) -> ListedWord:
        picture: Source | str | None = self._named.get(self._key(entry.text)) if self._named else None
        sound = None
        try:
            picture = self._picture(entry.picture) if entry.picture else picture
        except ContentError as error:
            self._warn(error, entry)
        try:
            sound = self._sound(entry.sound) if entry.sound else None
        except ContentError as error:
            self._warn(error, entry)
        if sound is None and isinstance(picture, Source):
            sound = self._first_sound(picture.stem)
        if sound is None and self._by_name:
            sound = self._first_sound(entry.text)
        return ListedWord(entry.text, picture, sound, entry.partner)

    def _key(self, text: str) -> Hashable:
        return self._key_of(text.replace("İ", "i"))  # İnek has inek.png.

    def _warn(self, error: ContentError, entry: ListEntry) -> None:
        message = error.problem().message
        self._problems.append(Problem(severity="warning", file=str(self._file), line=entry.line, message=message))

    def _picture(self, name: str) -> Source | str:
        if is_emoji(name):
            emoji_picture(name, 1)
            return name
        file = next(filter(is_picture, self._stems.get(name.casefold(), ())), None) or self._folder.member(name)
        if not is_picture(file):
            raise no_picture(file, name)
        return file

    def _sound(self, name: str) -> Source:
        file = self._first_sound(name) or self._folder.member(name)
        if not is_sound(file):
            raise no_sound(file, name)
        return file

    def _first_sound(self, stem: str) -> Source | None:
        return next(filter(is_sound, self._stems.get(stem.casefold(), ())), None)

    @cached_property
    def _stems(self) -> dict[str, list[Source]]:
        stems: dict[str, list[Source]] = {}
        with suppress(ContentError):
            for file in self._folder.children():
                stems.setdefault(file.stem.casefold(), []).append(file)
        return stems
