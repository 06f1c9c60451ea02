"""Choosing a scene of the sticker book. Each is shown small, with the child's stickers in it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.children.sticker_kinds import SCENES, Scene
from playshelf.children.stickers import Sticker
from playshelf.shell.sticker_book.page import ASPECT, picture_of, rect_of
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Dialog, Rect, Widget, theme

_MOST_SHOWN = 30
_GAP, _CAPTION = 14, 38


class _SceneTile(Button):
    def __init__(self, scene: Scene, stickers: Sequence[Sticker], action: Callable[[], object]) -> None:
        super().__init__(_(scene.title), picture_of(scene), action)
        self._stickers = stickers[-_MOST_SHOWN:]

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
        words, scene = self.rect.inset(8).cut_bottom(_CAPTION - 4, 4)
        canvas.picture(self.icon, scene, cover=True, radius=17)
        for sticker in self._stickers:
            if sticker.place:
                canvas.picture(sticker.picture, rect_of(sticker.place, scene))
        canvas.text(self.caption, words, size=22, bold=True)
        return self.rect


class _SceneGrid(Widget):
    def _shape(self, width: float) -> tuple[int, int]:
        columns = 4 if width > 900 else 2
        return columns, -(-len(self.children) // columns)

    def height_for(self, width: float) -> float:
        columns, rows = self._shape(width)
        return rows * (((width + _GAP) / columns - _GAP - 16) / ASPECT + 16 + _CAPTION + _GAP) - _GAP

    def layout(self) -> None:
        for tile, cell in zip(self.children, self.rect.cells(*self._shape(self.rect.width), _GAP), strict=False):
            tile.place(cell)


def scene_dialog(
    shown: Scene, stickers_in: Callable[[Scene], Sequence[Sticker]], then: Callable[[Scene], object], *, wide: bool
) -> Dialog:
    def choose(scene: Scene) -> None:
        dialog.close()
        then(scene)

    tiles = [_SceneTile(scene, stickers_in(scene), partial(choose, scene)) for scene in SCENES]
    tiles[SCENES.index(shown)].selected = True
    dialog = Dialog(_("Scenes"), "🏞️", _SceneGrid(*tiles), width=1200 if wide else 660)
    dialog.button(_("Back"), "left")
    return dialog
