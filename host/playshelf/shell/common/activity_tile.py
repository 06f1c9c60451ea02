"""An activity's picture, colour and tile."""

from __future__ import annotations

import math
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from playshelf.contract.spec import ActivitySpec
from playshelf.plugins.discovery import Installed
from playshelf.translation import Translator, _
from playshelf.ui import Button, Canvas, Rect, theme

TILE = 212, 250
_NEW = Path(__file__).with_name("new.svg")


def colour_of(spec: ActivitySpec) -> str:
    return spec.colour or theme.TILE_COLOURS[zlib.crc32(spec.id.encode()) % len(theme.TILE_COLOURS)]


class ActivityTile(Button):
    def __init__(self, installed: Installed, action: Callable[[], object]) -> None:
        title = Translator(installed.package)(installed.spec.title)
        super().__init__(title, installed.icon, action, colour=colour_of(installed.spec))
        self.installed, self.package = installed, installed.package
        self.step: tuple[int, int] | None = None
        """The child's place on its ladder, from 1, and how many steps there are."""
        self.is_new = False
        self.twinkle = 0.0
        """From 1 to 0, while the mark of a new one sparkles."""

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self.caption, _("New!")] if self.is_new else [self.caption]

    def _draw_new_mark(self, canvas: Canvas, unit: float) -> None:
        canvas.box(self.rect, theme.GOLD, radius=28 * unit, outline=7 * unit)
        mark = Rect(self.rect.right - 72 * unit, self.rect.y - 14 * unit, 82 * unit, 82 * unit)
        swing = math.sin(self.twinkle * 6 * math.pi)
        with canvas.moved(scale=1 + 0.2 * abs(swing), angle=14 * swing, about=mark.centre):
            canvas.picture(_NEW, mark)

    def draw_face(self, canvas: Canvas) -> Rect:
        unit = self.rect.width / TILE[0]
        canvas.box(self.rect, self.colour, radius=28 * unit, shadow=True)
        label, picture = self.rect.inset(10 * unit).cut_bottom(52 * unit)
        canvas.picture(self.icon, picture.inset((18 if isinstance(self.icon, str) else 8) * unit))
        canvas.box(label, theme.WHITE, radius=20 * unit)
        if self.step:
            reached, count = self.step
            track = Rect.around(label.centre[0], label.bottom - 10 * unit, 140 * unit, 9 * unit)
            done = track._replace(width=track.width * reached / count)
            canvas.box(track, theme.TRACK, radius=5 * unit)
            canvas.box(done, theme.GREEN, radius=5 * unit)
            canvas.picture("⭐", Rect.around(done.right, done.centre[1], 20 * unit))
            label = label.moved(0, -7 * unit)
        canvas.text(self.caption, label.inset(6, 2), size=max(25 * unit, min(21, 30 * unit)), bold=True)
        if self.is_new:
            self._draw_new_mark(canvas, unit)
        return self.rect
