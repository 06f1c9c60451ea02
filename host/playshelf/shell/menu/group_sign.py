"""The coloured back and the picture sign of a group of tiles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playshelf.shell.common.prompts import Prompts
from playshelf.shell.menu.shelving import SIGN
from playshelf.translation import N_, _
from playshelf.ui import Canvas, Rect, Widget, theme


class Group(NamedTuple):
    name: str
    picture: str
    """An emoji, or a few letters."""
    colour: str


WORK, TICKED = "work", "ticked"
GROUPS = {
    WORK: Group(N_("Set work"), "📌", "#A9743A"),
    "puzzles": Group(N_("Puzzles"), "🧩", "#3F82D6"),
    "letters": Group(N_("Letters and words"), "abc", "#37995A"),
    "numbers": Group(N_("Counting"), "123", "#E0701F"),
    "making": Group(N_("Making"), "🎨", "#8E63DB"),
    "friends": Group(N_("Friends"), "👫", "#DB5585"),
    "": Group(N_("More games"), "🎁", "#22969B"),
    TICKED: Group(N_("Set work"), "✅", "#A9743A"),
}
"""By `ActivitySpec.category`, in the order in which they stand."""
_RIM = 22
"""How much of the back shows above the tiles, beside the sign."""


class GroupSign(Widget):
    """It says its name when it is touched. It leads nowhere, so the keyboard and switches pass it by."""

    control = True

    def __init__(self, group: str, back: Rect, prompts: Prompts) -> None:
        super().__init__()
        self._group, self._back, self._prompts = GROUPS[group], back, prompts
        self.caption, self._swing = _(self._group.name), 0.0
        self.rect = back._replace(height=SIGN)

    def _kit_controls(self) -> Iterator[Widget]:
        return iter(())

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self.caption]

    def press(self, x: float, y: float) -> None:
        self._prompts.say(self.caption)
        if not self._prompts.stage.less_motion:
            self._swing = 1
            self._prompts.stage.clock.tween(self, 0.5, ease="spring", _swing=0)

    def draw(self, canvas: Canvas) -> None:
        colour, picture = self._group.colour, self._group.picture
        back = self._back.cut_top(SIGN - _RIM)[1]
        canvas.box(back, colour, radius=26)
        canvas.box(back.cut_bottom(30)[0], colour)
        wanted = canvas.text_width(self.caption, 23, bold=True) + 102
        sign = Rect.around(self.rect.centre[0], self.rect.y + 31, wanted if wanted < back.width - 8 else 76, 60)
        canvas.box(sign, colour, radius=30)
        disc, words = sign.inset(5).cut_left(66)
        with canvas.moved(scale=1 + 0.25 * self._swing, angle=12 * self._swing, about=disc.centre):
            canvas.box(disc, theme.WHITE, radius=25)
            if picture.isascii():
                canvas.text(picture, disc.inset(4, 0), size=28, bold=True, colour=colour)
            else:
                canvas.picture(picture, disc.inset(5))
        if sign.width == wanted:
            canvas.text(self.caption, words, size=23, bold=True, colour=theme.WHITE)
