"""A piece of set work as a tile: its activity's picture on a pinned note, with a box that gets a tick."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from playshelf.play.shelf_work import ShelfWork
from playshelf.shell.common.activity_tile import TILE, ActivityTile
from playshelf.translation import _
from playshelf.ui import Canvas, Rect, theme

_PHOTOS = (".jpg", ".jpeg", ".png", ".webp", ".heic")
PIN = "📌"


class WorkTile(ActivityTile):
    def __init__(self, work: ShelfWork, action: Callable[[], object]) -> None:
        super().__init__(work.installed, action)
        self.work, self._activity = work, self.caption
        # With no content too, it must be told from the activity's own tile.
        self.caption = _("{activity}: {title}").format(activity=self._activity, title=work.title or _("Set work"))

    def looks_like(self, other: WorkTile) -> bool:
        return (self.work, self.caption) == (other.work, other.caption)

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self._activity, *filter(None, [self.work.title])]

    def draw_face(self, canvas: Canvas) -> Rect:
        work, unit = self.work, self.rect.width / TILE[0]
        canvas.box(self.rect, theme.PALE_GREEN if work.done else theme.WHITE, radius=28 * unit, shadow=True)
        canvas.box(self.rect, theme.GREEN if work.done else theme.GOLD, radius=28 * unit, outline=7 * unit)
        foot, picture = self.rect.inset(14 * unit).cut_bottom(58 * unit, 6 * unit)
        canvas.box(picture, self.colour, radius=18 * unit)
        photo = work.source if work.source and work.source.suffix in _PHOTOS else None
        if photo and canvas.picture(photo, picture, cover=True, radius=18 * unit):
            badge = Rect(picture.right - 66 * unit, picture.y + 4 * unit, 62 * unit, 62 * unit)
            canvas.box(badge, self.colour, radius=14 * unit)
            canvas.picture(self.icon, badge.inset(4 * unit))
        else:
            canvas.picture(self.icon, picture.inset((20 if isinstance(self.icon, str) else 12) * unit))
            if work.mark:
                badge = Rect(self.rect.right - 80 * unit, self.rect.y - 8 * unit, 86 * unit, 86 * unit)
                canvas.box(badge, theme.WHITE, radius=43 * unit, shadow=True)
                canvas.picture(work.mark, badge.inset(14 * unit))
        if 0 < (stars := work.task.level) <= len(work.installed.spec.levels):
            row = Rect.around(picture.centre[0], picture.bottom - 16 * unit, stars * 26 * unit, 26 * unit)
            canvas.box(row.inset(-6 * unit, -2 * unit), theme.WHITE, radius=15 * unit)
            for place in row.cells(stars):
                canvas.picture("⭐", place)
        box, words = foot.cut_left(50 * unit, 6 * unit)
        box = Rect.around(*box.centre, 46 * unit)
        canvas.text(work.title or self._activity, words, size=23 * unit, bold=True)
        if work.done:
            canvas.picture("yes", box.inset(-5 * unit))
        else:
            canvas.circle(*box.centre, box.width / 2, theme.SOFT_INK, outline=4 * unit)
            canvas.picture(PIN, Rect(self.rect.x - 2 * unit, self.rect.y - 14 * unit, 58 * unit, 58 * unit))
        return self.rect
