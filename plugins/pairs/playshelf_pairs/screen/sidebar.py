"""The players beside the table: whose turn it is, what each has found, and where their stacks lie."""

from __future__ import annotations

from playshelf import Translator, TurnBanner
from playshelf.turns import Sitting
from playshelf.ui import Canvas, Rect, theme
from playshelf_pairs.rules import TEACHER

_ = Translator(__name__)

YOURS = "#2FA85A"
"""In a network game, the colour of this computer's player, and of the table when it is their turn."""
_SHORT_NAME = 9
_MOST_SLOTS = 6


class Sidebar:
    def __init__(self, sitting: Sitting, size: int, groups: int, turn: TurnBanner) -> None:
        self._sitting, self._size = sitting, size
        self.slots = groups if len(sitting.seats) == 1 and groups <= _MOST_SLOTS else 0
        """Someone alone with a few groups has a place for each, in place of one stack."""
        self._turn = turn
        """The turn that is shown, which lags behind the match while a wrong try is still showing."""
        self._panels: list[Rect] = []
        self._stacks: list[Rect] = []

    def place(self, room: Rect, *, narrow: bool) -> Rect:
        """Takes its strip at the right, or in portrait at the bottom, and gives what is left."""
        seats = len(self._sitting.seats)
        if room.width >= room.height * 0.9:
            strip, rest = room.cut_right(132 if narrow and seats < 3 else 176, theme.GAP)
            self._panels = strip.cells(1, seats, gap=10)
        else:
            strip, rest = room.cut_bottom(150, theme.GAP)
            self._panels = strip.cells(seats, gap=10)
        self._stacks = [self._parts(seat)[3] for seat in range(seats)]
        return rest

    def _parts(self, seat: int) -> tuple[Rect, Rect, Rect, Rect]:
        """Picture, name, count and stack."""
        panel = self._panels[seat].inset(10)
        lines = 2 if any(len(each.name) > _SHORT_NAME for each in self._sitting.seats) else 1
        if panel.height > panel.width * 1.25:
            picture, rest = panel.cut_top(76, 2)
            name, rest = rest.cut_top(lines * 26 + 4)
            count, stack = rest.cut_top(30, 6)
            return picture, name, count, stack
        if lines > 1 and panel.width < 300 and panel.height > 100:
            # Beside the stack a long name would be too small to read.
            count, rest = panel.cut_bottom(24)
            name, rest = rest.cut_bottom(44)
            picture, stack = rest.cells(2)
            return picture, name, count, stack
        stack, rest = panel.cut_right(panel.width * 0.42, 4)
        count, rest = rest.cut_bottom(26)
        name, picture = rest.cut_bottom(26)
        return picture.inset(0, max(2, picture.height / 2 - 38)), name, count, stack

    def _slot(self, number: int) -> Rect:
        return self._stacks[0].pack(self.slots, gap=8, widest=124)[number]

    def stack_rect(self, seat: int, height: int, aspect: float) -> Rect:
        """Where the card lies that has `height` cards under it."""
        if self.slots:
            return self._slot(height // self._size).fit(aspect)
        room = self._stacks[seat]
        card = Rect(0, 0, min(room.width - 8, 124), room.height * 0.9).fit(aspect)
        rise = (room.height - card.height) * min(0.5, height * 0.035)
        return card._replace(
            x=room.centre[0] - card.width / 2 + (height * 5 % 7 - 3) * 2, y=room.bottom - card.height - rise
        )

    def draw(self, canvas: Canvas) -> None:
        several, sitting = len(self._panels) > 1, self._sitting
        for number, (seat, found) in enumerate(zip(sitting.seats, sitting.step.totals, strict=True)):
            panel, playing = self._panels[number], several and number == self._turn.seat
            yours = sitting.networked and number in sitting.here
            canvas.box(panel, "#FFF3C4" if playing else "#FFFFFFE0", radius=theme.RADIUS)
            picture, name, count, _stack = self._parts(number)
            canvas.picture(seat.picture, picture)
            canvas.text(seat.name, name, size=22, bold=True, colour=theme.RED if playing and not yours else theme.INK)
            if seat.kind != TEACHER:
                pairs = _.plural("{count} pair", "{count} pairs", found)
                canvas.text(
                    pairs if self._size == 2 else _.plural("{count} group", "{count} groups", found), count, size=20
                )
            for slot in map(self._slot, range(found, self.slots)):
                canvas.box(slot, "#ECE7F5", radius=slot.width * 0.14)
                canvas.text("?", slot, size=slot.height * 0.5, bold=True, colour="#B9AED3")
            if playing:
                canvas.box(panel, YOURS if yours else theme.RED, radius=theme.RADIUS, outline=5)
                canvas.picture("👉", Rect(panel.x - 14, picture.centre[1] - 22, 44, 44))
            if yours:
                _draw_you(canvas, Rect(panel.right - 46, panel.y - 6, 54, 66))


def _draw_you(canvas: Canvas, badge: Rect) -> None:
    canvas.box(badge, YOURS, radius=16, shadow=True)
    word, finger = badge.inset(3).cut_bottom(22)
    canvas.picture("🫵", finger)
    canvas.text(_("You"), word, size=18, bold=True, colour=theme.WHITE)
