"""A set being edited. It holds the text of Cards.txt and Games.txt itself, so what is not edited cannot be lost."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from PIL.Image import Image

from playshelf.media import Source
from playshelf_pairs.cards import Picture, Words
from playshelf_pairs.editor.draft.files import Drawn, File, contents, folded, free_name
from playshelf_pairs.editor.draft.keyfile import KeyFile
from playshelf_pairs.formats.deck import Grid
from playshelf_pairs.formats.extras import EXTRAS_FILE, Emoji, Extras
from playshelf_pairs.formats.keys import CARDS_FILES, GAMES_FILES
from playshelf_pairs.formats.lines import split_values

CARDS, GAMES = CARDS_FILES[0], GAMES_FILES[0]


@dataclass(frozen=True, kw_only=True, eq=False)
class Sheet:
    """A .deck's picture, the grid that it was last cut by, and the cards and files that came of it."""

    image: Image
    grid: Grid
    ids: tuple[str, ...] = ()
    files: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Draft:
    card_lines: KeyFile = field(default_factory=KeyFile)
    game_lines: KeyFile = field(default_factory=KeyFile)
    files: Mapping[str, File] = field(default_factory=dict)
    """Everything else in the set's folder, by its path there."""
    names: Mapping[str, Words] = field(default_factory=dict)
    """By the card's id, casefolded."""
    names_shown: bool = True
    sides_apart: bool = False
    sheet: Sheet | None = None
    from_list: bool = False
    """It began as a list, and is saved as one for as long as nothing is lost by that."""
    picture_column: bool = False
    """Its list has one, so the dictionary lends it no pictures."""

    @cached_property
    def _by_folded_name(self) -> dict[str, File]:
        return {folded(name): file for name, file in self.files.items()}

    def file(self, name: str) -> File | None:
        return self.files.get(name) or self._by_folded_name.get(folded(name))

    def picture(self, name: str) -> Picture | None:
        return file.picture if isinstance(file := self.file(name), Drawn) else file

    def sound(self, name: str) -> Source | None:
        return file if isinstance(file := self.file(name), Source) else None

    def with_file(self, file: File, stem: str = "", *, skin: bool = False) -> tuple[Draft, str]:
        """The draft that holds it, and its name there."""
        for name, held in self.files.items():
            if held == file and name.lower().startswith("z_") == skin and ";" not in name:
                return self, name
        taken = {*self._by_folded_name, folded(CARDS), folded(GAMES)}
        name = free_name(file, stem, taken, skin=skin)
        return replace(self, files={**self.files, name: file}), name

    def without_unused(self, *names: str) -> Draft:
        """Lets these files go unless a line still names them, so that a removed photo is not passed on."""
        values = [lines[key] for lines in (self.card_lines, self.game_lines) for key in lines.keys]
        unused = set(map(folded, names)) - {folded(each) for value in values for each in split_values(value)}
        return replace(self, files={name: file for name, file in self.files.items() if folded(name) not in unused})

    def written(self) -> dict[str, bytes | Source]:
        """Every file of the set. Slow, if there are emoji to render."""
        others = {name: contents(file) for name, file in self.files.items()}
        if (extras := self._extras()) != Extras():
            others[EXTRAS_FILE] = extras.as_toml()
        return {CARDS: self.card_lines.saved(), GAMES: self.game_lines.saved(), **others}

    def _extras(self) -> Extras:
        emoji = {
            name.casefold(): Emoji(file.picture, file.count)
            for name, file in sorted(self.files.items())
            if isinstance(file, Drawn) and isinstance(file.picture, str)
        }
        return Extras(names=self.names, emoji=emoji, names_shown=self.names_shown, sides_apart=self.sides_apart)
