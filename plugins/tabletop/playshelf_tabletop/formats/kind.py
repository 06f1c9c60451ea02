"""A game's looks as a kind of content: its own configuration, and any other."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar
from weakref import WeakSet

from playshelf import N_, ContentError, ContentKind, Problem, Translator
from playshelf.media import Source
from playshelf_tabletop.formats.application import read_application
from playshelf_tabletop.formats.configuration import Configuration, message_in
from playshelf_tabletop.formats.description import describe
from playshelf_tabletop.formats.files import Files, locate
from playshelf_tabletop.formats.filling import filled, usable
from playshelf_tabletop.formats.looks import look_for
from playshelf_tabletop.formats.messages import read_messages
from playshelf_tabletop.formats.nodes import parse
from playshelf_tabletop.formats.read_settings import SettingsSection
from playshelf_tabletop.formats.reading import read_written
from playshelf_tabletop.rules import TableRules

if TYPE_CHECKING:
    from PIL.Image import Image

_ = Translator(__name__)


class TableGame(ContentKind[Configuration]):
    """`own` is the folder of the game's own configuration, which supplies whatever another one lacks.

    `classes` holds the rules and the computer players, by the names that a `class` attribute may use.
    """

    caption = N_("Tables")
    icon = "🎲"
    kept_as_folder = True
    can_be_finished = False
    _games: ClassVar[WeakSet[TableGame]] = WeakSet()

    def __init__(self, name: str, own: Path, classes: Mapping[str, type]) -> None:
        self.name, self.own, self.classes = name, own, classes
        self._games.add(self)

    def claims(self, source: Source) -> bool:
        return locate(source) is not None

    def owns(self, source: Source) -> bool:
        """Every game owns a configuration, unless its rules are those of another game that is loaded."""
        if (files := locate(source)) is None:
            return False
        with suppress(ContentError):
            rules = SettingsSection(parse(files.configuration, []))["rules"].text("class").lower()
            named = [game for game in self._games if rules in map(str.lower, game.classes)]
            return self in named or not named
        return True

    def read(self, source: Source, problems: list[Problem]) -> Configuration:
        found: list[Problem] = []
        try:
            written = read_written(_files_of(source), self.classes, found)
        finally:
            problems += sorted(dict.fromkeys(found), key=lambda each: (each.file, each.line or 0))
        is_own = source.path == self.own.absolute() and written.configuration.rules is not TableRules
        return replace(usable(written) if is_own else filled(written, self._own), own_folder=self.own.absolute())

    def describe(self, content: Configuration) -> dict[str, object]:
        return describe(content.written) if content.written else {}

    def thumbnail(self, source: Source, size: int) -> Image:
        from playshelf_tabletop.formats.thumbnail import draw_thumbnail

        return draw_thumbnail(look_for(self.read(source, []), {}, {}, {}), size)

    def title(self, source: Source) -> str:
        files = _files_of(source)
        application = read_application(files, [])
        messages = read_messages(files, application.messages, [])
        return message_in(messages, "title", "app_name") or application.name or source.title

    def sidecars(self, source: Source) -> list[Source]:
        if source.is_folder:
            return []
        with suppress(ContentError):
            return list(read_written(_files_of(source), self.classes, []).files[1:])
        return []

    @cached_property
    def _own(self) -> Configuration:
        written = read_written(_files_of(Source(self.own)), self.classes, [])
        if written.configuration.rules is TableRules:
            cause = _("The game's own configuration names no rules that the game has.")
            raise ContentError(str(written.files[0]), cause, _("Give <rules> a class from the game's classes."))
        return usable(written)


def _files_of(source: Source) -> Files:
    if files := locate(source):
        return files
    if not source.is_folder and source.suffix == ".xml":
        return Files(source, [source.parent])  # Reading it will say what is wrong, and where.
    cause = _("There is no tjger configuration here.")
    raise ContentError(str(source), cause, _("Choose an XML file that begins with <tjger>, or the game's folder."))
