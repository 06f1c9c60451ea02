"""Tells a child that her time is over for today, and lets a grown-up give more."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.shell.common.prompts import Prompts
from playshelf.translation import _
from playshelf.ui import Canvas, Column, Dialog, Label, Rect, Tile, TileDialog, Widget, theme

_NIGHT = "#2E2A66", "#6A5BB5"
_STARS = ((0.08, 0.2, 34), (0.2, 0.62, 24), (0.27, 0.16, 22), (0.76, 0.72, 26), (0.92, 0.56, 32))
"""Across and down the sky, and how large."""
_MORE_MINUTES = (5, 15, 30, 60)


class _Asleep(Widget):
    def __init__(self, picture: str) -> None:
        super().__init__()
        self._picture = picture

    def height_for(self, width: float) -> float:
        return 300

    def draw(self, canvas: Canvas) -> None:
        sky, (x, y) = self.rect, self.rect.centre
        canvas.box(sky, _NIGHT[0], to=_NIGHT[1], radius=theme.RADIUS)
        for across, down, size in _STARS:
            canvas.picture("⭐", Rect.around(sky.x + sky.width * across, sky.y + sky.height * down, size))
        canvas.picture("🌙", Rect.around(sky.right - 110, sky.y + 76, 104))
        canvas.circle(x, y, 124, theme.PAPER)
        canvas.picture(self._picture, Rect.around(x, y + 6, 168))
        canvas.picture("💤", Rect.around(x + 84, y - 78, 76))


class Goodbye(Dialog):
    """`then` follows a gift of more time, and `refused` any other way out."""

    def __init__(
        self,
        household: Household,
        prompts: Prompts,
        child: Child,
        then: Callable[[], object],
        refused: Callable[[], object] | None = None,
    ) -> None:
        def given() -> None:
            self._kit_closed = None
            self.close()
            then()

        def offer() -> None:
            prompts.open(more_time(household, [child], given))

        self._words = _("That's all for today. See you tomorrow!")
        body = Column(_Asleep(child.picture), Label(self._words, size=30))
        super().__init__(child.name, "👋", body, width=760, closed=refused)
        self.button(_("Bye-bye!"), "👋", default=True)
        self.button(_("More time"), "⏳", partial(prompts.unlock, offer), closes=False)._kit_badge = "🔒"

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self.title, self._words]


def in_minutes(count: int) -> str:
    return _("{count} min").format(count=count)


def more_time(household: Household, children: Sequence[Child], then: Callable[[], object]) -> Dialog:
    """Only for a grown-up."""

    def give(minutes: int) -> None:
        household.limits.give_more(children, minutes)
        then()

    tiles = [Tile(in_minutes(minutes), "⏳", partial(give, minutes)) for minutes in _MORE_MINUTES]
    return TileDialog(_("More time today"), "⏳", tiles, (160, 160), width=800)
