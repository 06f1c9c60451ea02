"""What the Appearance and Sounds dialogs share: rows of tiles under headings, whose ticks follow the look."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from playshelf import N_, Translator
from playshelf.ui import Button, Column, Dialog, Label, Row
from playshelf_tabletop.chosen_look import ChosenLook
from playshelf_tabletop.formats.materials import BACKGROUND, BOARD, CARDS, COVER, PIECES, Material, SoundChoice

_ = Translator(__name__)
Option = TypeVar("Option", Material, SoundChoice)
_STANDARD = {
    BACKGROUND: N_("Background"),
    BOARD: N_("Board"),
    PIECES: N_("Pieces"),
    COVER: N_("Card backs"),
    CARDS: N_("Cards"),
}


def alternatives(options: Iterable[Option]) -> dict[str, list[Option]]:
    """By type, without those that are hidden."""
    by_type: dict[str, list[Option]] = {}
    for option in options:
        if not option.hidden:
            by_type.setdefault(option.type, []).append(option)
    return by_type


class LookDialog(Dialog):
    def __init__(self, title: str, icon: str, chosen_look: ChosenLook) -> None:
        self.chosen_look, self.lines = chosen_look, Column(gap=8)
        self._ticks: list[tuple[Button, Callable[[], bool]]] = []
        super().__init__(title, icon, self.lines, width=1000)
        self.button(_("OK"), "yes", default=True)

    def name(self, code: str) -> str:
        return self.chosen_look.configuration.message(code, _(_STANDARD.get(code, "")))

    def option(self, tile: Button, choose: Callable[[], object], chosen: Callable[[], bool]) -> Button:
        def click() -> None:
            choose()
            self.follow()

        tile.action, tile.selected = click, chosen()
        self._ticks.append((tile, chosen))
        return tile

    def section(self, heading: str, tiles: Sequence[Button], size: tuple[float, float]) -> Column:
        label = Label(heading, size=24, bold=True)
        self.lines.add(section := Column(label, Row(*tiles, width=size[0], height=size[1], gap=12), gap=2))
        section.visible = bool(tiles)
        return section

    def follow(self) -> None:
        for tile, chosen in self._ticks:
            tile.selected = chosen()
