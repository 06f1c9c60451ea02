"""The stickers that are not placed yet, one of each kind with its count, a sheet at a time."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial

from playshelf.children.sticker_kinds import Scene
from playshelf.children.stickers import Sticker
from playshelf.shell.sticker_book.sticker_button import Hand, StickerButton
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Rect, Widget, theme

_CELL = 104
_ARROWS = 100


class Tray(Widget):
    def __init__(self, hand: Hand) -> None:
        self._sheet = Widget()
        self._back = Button(_("Back"), "left", partial(self.turn, -1), colour=theme.WHITE)
        self._on = Button(_("More"), "right", partial(self.turn, 1), colour=theme.WHITE)
        super().__init__(self._sheet, self._back, self._on)
        self._hand = hand
        self._kinds: list[Sticker] = []
        self._counts = Counter[str]()
        self._cells: list[Rect] = []
        self._number, self._sheets = 0, 1
        self._seeks_held = self._is_empty = False
        self.buttons: dict[Sticker, StickerButton] = {}

    def show(self, stickers: Sequence[Sticker], scene: Scene, *, from_the_start: bool) -> None:
        """Those that suit the scene come first, and then the newest."""
        newest = {each.picture: each for each in stickers}
        if (held := self._hand.held) and not held.place:
            newest[held.picture] = held
        ages = {each: age for age, each in enumerate(reversed(stickers))}
        self._kinds = sorted(newest.values(), key=lambda each: (each.picture not in scene.kinds, ages[each]))
        self._counts, self._is_empty = Counter(each.picture for each in stickers), not stickers
        self._number, self._seeks_held = 0 if from_the_start else self._number, True
        self.layout()

    def turn(self, sheets: int) -> None:
        self._number, self._seeks_held = (self._number + sheets) % self._sheets, False
        self._kit_sound("flip")
        self.layout()

    def layout(self) -> None:
        def cells_in(room: Rect) -> list[Rect]:
            columns, rows = (max(1, int(side // _CELL)) for side in room[2:])
            return [Rect.around(*cell.centre, _CELL - 4) for cell in room.cells(columns, rows)]

        room = self.rect.inset(8)
        self._cells = cells_in(room)
        self._back.visible = self._on.visible = len(self._kinds) > len(self._cells)
        if self._on.visible:
            arrows, room = room.cut_bottom(_ARROWS, 4)
            self._back.place(arrows.cut_left(_CELL)[0])
            self._on.place(arrows.cut_right(_CELL)[0])
            self._cells = cells_in(room)
        each = len(self._cells)
        self._sheets = max(1, math.ceil(len(self._kinds) / each))
        if self._seeks_held and self._hand.held in self._kinds:
            self._number = self._kinds.index(self._hand.held) // each
        self._number = min(self._number, self._sheets - 1)
        shown = self._kinds[self._number * each :][:each]
        self.buttons = {sticker: self.buttons.get(sticker) or StickerButton(sticker, self._hand) for sticker in shown}
        self._sheet.replace(*self.buttons.values())
        for button, cell in zip(self.buttons.values(), self._cells, strict=False):
            button.face, button.count = cell.inset(2), self._counts[button.sticker.picture]
            button.place(cell)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PAPER, radius=26, shadow=True)
        if not self._is_empty:
            for cell in self._cells[len(self.buttons) :]:
                canvas.circle(*cell.centre, 34, "#F3EAD9")
            return
        # How to get one: a game, and then a sticker.
        is_tall = self.rect.height > self.rect.width
        room = Rect.around(*self.rect.centre, *((180, 480) if is_tall else (560, 240)))
        game, arrow, prize = room.cells(1, 3) if is_tall else room.cells(3)
        canvas.picture("🧩", Rect.around(*game.centre, 104))
        canvas.picture("down" if is_tall else "right", Rect.around(*arrow.centre, 52))
        canvas.picture("🌟", Rect.around(*prize.centre, 104))
