"""Saving and loading with no typing: a game's name is the picture on its box."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import Host, Translator
from playshelf.ui import Canvas, Dialog, Rect, Tile, TileDialog, theme
from playshelf_tabletop import saves
from playshelf_tabletop.lineup import TableLineup
from playshelf_tabletop.saves import BOXES, SavedGame

_ = Translator(__name__)
_BOX_SIZE = 220, 160


class _Box(Tile):
    """A place to save in. If it holds a game, it shows that game's players."""

    def __init__(self, box: str, game: SavedGame | None, action: Callable[[], object]) -> None:
        picture, name = BOXES[box]
        super().__init__(_(name), picture, action, colour=theme.PLATE if game else theme.WHITE)
        self._faces = [seat.picture for seat in game.match.seats] if game else []

    def draw_face(self, canvas: Canvas) -> Rect:
        face = super().draw_face(canvas)
        places = face.inset(8).cut_right(40)[0].cut_bottom(30)[1].pack(len(self._faces), gap=2)
        for picture, place in zip(self._faces, places, strict=True):
            canvas.picture(picture, place)
        return face


def save_dialog(host: Host, lineup: TableLineup, game: SavedGame) -> None:
    def save(box: str) -> None:
        host.storage.save(box, game.as_data())
        host.tell(_("Your game is saved."), BOXES[box][0])
        host.voice.say(_("Your game is saved."))

    def choose(box: str) -> None:
        if host.storage.load(box):
            host.open(Dialog.question(_("Replace that game?"), _("Replace"), BOXES[box][0], partial(save, box)))
        else:
            save(box)

    boxes = [_Box(box, saves.read(host.storage.load(box), lineup), partial(choose, box)) for box in BOXES]
    host.open(TileDialog(_("Pick a picture for this game"), "💾", boxes, _BOX_SIZE, width=820))


def load_dialog(host: Host, lineup: TableLineup, then: Callable[[SavedGame], object]) -> None:
    games = {box: saves.read(host.storage.load(box), lineup) for box in BOXES}
    if boxes := [_Box(box, game, partial(then, game)) for box, game in games.items() if game]:
        host.open(TileDialog(_("Which game?"), "📂", boxes, _BOX_SIZE, width=820))
    else:
        dialog = Dialog(_("Which game?"), "📂", _("No game has been saved yet."), width=820)
        dialog.button(_("Back"), "no")
        host.open(dialog)
