"""A dialog that offers a few things to choose from, each as a tile."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.translation import _
from playshelf.ui.drawing.pictures import Drawable
from playshelf.ui.widgets.buttons import Button
from playshelf.ui.widgets.dialog import Dialog
from playshelf.ui.widgets.layout import Row


class TileDialog(Dialog):
    """Pressing a tile closes the dialog, and then does the tile's action."""

    def __init__(
        self,
        title: str,
        icon: Drawable,
        tiles: Sequence[Button],
        size: tuple[float, float],
        *,
        width: float = 720,
        way_out: str = "",
    ) -> None:
        """`size` is each tile's. The dialog's one button is captioned `way_out`, or else Back."""
        super().__init__(title, icon, Row(*tiles, width=size[0], height=size[1]), width=width)
        self.button(way_out or _("Back"), "no")
        for tile in tiles:
            tile.action = partial(self._kit_choose, tile.action)

    def _kit_choose(self, action: Callable[[], object] | None) -> None:
        self.close()
        if action:
            action()
