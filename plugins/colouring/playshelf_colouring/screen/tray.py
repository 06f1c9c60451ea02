"""The tray of choices that opens beside a tool."""

from __future__ import annotations

import math
from collections.abc import Sequence

from playshelf.ui import Button, Canvas, Rect, Widget, theme

_COLUMNS, _WIDTH, _PADDING = 3, 108, 10


class Tray(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.owner: Button | None = None
        self.visible = False

    def open(self, owner: Button, choices: Sequence[Button]) -> None:
        self.owner, self.visible = owner, True
        self.replace(*choices)

    def close(self) -> None:
        self.owner, self.visible = None, False
        self.replace()

    def stand(self, room: Rect) -> None:
        """As near to its tool as it can be within the room."""
        if self.owner is None:
            return
        rows = math.ceil(len(self.children) / _COLUMNS)
        width, height = _COLUMNS * _WIDTH + 2 * _PADDING, rows * (theme.BUTTON_HEIGHT + 4) + 2 * _PADDING
        x, y = self.owner.rect.centre
        left, top = min(room.right - width, x - width / 2), min(room.bottom - height, y - height / 2)
        self.rect = Rect(max(room.x, left), max(room.y, top), width, height)
        for choice, cell in zip(self.children, self.rect.inset(_PADDING).cells(_COLUMNS, rows, gap=4), strict=False):
            choice.place(cell)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PLATE, radius=theme.RADIUS + 6, shadow=True)
        canvas.box(self.rect, theme.GOLD, radius=theme.RADIUS + 6, outline=3)
