"""Draws the table: the board, the tray and the pieces, and the finished picture."""

from __future__ import annotations

import math
from dataclasses import dataclass

from PIL.Image import Image
from playshelf import Host
from playshelf.ui import Canvas, Rect, theme

from playshelf_jigsaw.rules import Puzzle
from playshelf_jigsaw.screen.art import BOARD, Art
from playshelf_jigsaw.screen.hand import Hand
from playshelf_jigsaw.screen.layout import Pose
from playshelf_jigsaw.screen.tray import Tray

_TABLE, _TRAY = "#FFFFFFA8", theme.PAPER
_SHADOW = "#3A2E4D8C"
_IN_TRAY, _ON_TABLE, _IN_HAND = 3, 8, 13
"""How far a loose piece's shadow falls. One that is in place has none."""
_FRAME = 12
_MANY = 12
_AROUND = [(math.cos(turn * math.pi / 4), math.sin(turn * math.pi / 4)) for turn in range(8)]


@dataclass(eq=False)
class _Sparkle:
    piece: int
    age: float = 0


class Scene:
    def __init__(self, host: Host, puzzle: Puzzle, tray: Tray, hand: Hand, art: Art) -> None:
        self._host, self._puzzle, self._tray, self._hand, self._art = host, puzzle, tray, hand, art
        self._sparkles: list[_Sparkle] = []
        self.healed = 0.0
        """How far the cuts have faded, after the win."""
        self.raised = 0.0
        """How far the finished picture has come to the middle."""
        self.wiggle = 0.0
        """How much of the finished picture's wiggle is still to come."""
        self.finished: Image | None = None
        """The picture at the size that it has there."""

    def sparkle(self, piece: int, delay: float = 0) -> None:
        if not self._host.area.less_motion:
            self._sparkles.append(sparkle := _Sparkle(piece))
            self._host.clock.tween(
                sparkle, 0.6, ease="out", delay=delay, age=1, then=lambda: self._sparkles.remove(sparkle)
            )

    def draw_table(self, canvas: Canvas) -> None:
        layout = self._hand.layout
        with canvas.moved(opacity=1 - self.healed):
            if self._tray.paged:
                canvas.box(layout.table, _TABLE, radius=theme.RADIUS)
            canvas.box(layout.tray, _TRAY, radius=theme.RADIUS, shadow=True)
            if layout.model and self._art.whole:
                canvas.box(layout.model.inset(-8), theme.WHITE, radius=14, shadow=True)
                canvas.picture(self._art.whole, layout.model, radius=6)
        if (pages := self._tray.pages) > 1 and self._tray.paged:
            for page, dot in enumerate(layout.dots.pack(pages, gap=8, widest=10)):
                canvas.box(dot.moved(0, -3), theme.FOCUS if page == self._tray.page else "#CFC4DA", radius=5)
        canvas.box(layout.board.inset(-_FRAME), theme.WHITE, radius=18, shadow=True)
        canvas.box(layout.board, BOARD)
        self._art.draw_board(canvas, layout.home)
        if not self._art.whole:
            canvas.picture("⏳", Rect.around(*layout.board.centre, 120))
            with canvas.moved(opacity=0.25):
                for slot in layout.slots:
                    canvas.picture("🧩", slot.inset(slot.width / 6))

    def draw_pieces(self, canvas: Canvas, hinted: int | None) -> None:
        hand, home = self._hand, self._hand.layout.home
        arriving = [piece for piece in self._puzzle.placed if hand.shown(piece, home) != home]
        self._art.draw_pieces(canvas, (piece for piece in self._puzzle.placed if piece not in arriving), home)
        if hinted is not None:
            outline = [home.point(*point) for point in self._hand.cut.outlines[hinted]]
            canvas.polygon(outline, theme.GOLD + "70")
            canvas.polygon(outline, "#FF9F1C", outline=5)
        for pieces, pose in hand.loose():
            if hand.held not in pieces:
                height = _IN_TRAY if pieces[0] in self._puzzle.waiting else _ON_TABLE
                self._draw_loose(canvas, pieces, pose, is_lit=hinted in pieces, height=height)
        for piece in arriving:
            self._art.draw_pieces(canvas, [piece], hand.shown(piece, home))
        if hand.held is not None:
            pieces, pose = self._puzzle.joined_to(hand.held), hand.pose_of(hand.held)
            self._draw_loose(canvas, pieces, pose, is_lit=not hand.is_dragging, height=_IN_HAND)

    def _draw_loose(self, canvas: Canvas, pieces: list[int], pose: Pose, *, is_lit: bool, height: float) -> None:
        shown = self._hand.shown(pieces[0], pose)
        self._art.draw_shadows(canvas, pieces, shown, _SHADOW, (height * 0.6, height))
        if is_lit:
            reach = 4 + pose.unit / 60
            for x, y in _AROUND:
                self._art.draw_shadows(canvas, pieces, shown, theme.GOLD, (x * reach, y * reach))
        if len(pieces) >= _MANY and self._hand.held in pieces:
            self._art.draw_as_one(canvas, pieces, shown)
            return
        by_pose: dict[Pose, list[int]] = {}
        for piece in pieces:  # One that has just joined may still be on its way.
            by_pose.setdefault(self._hand.shown(piece, pose), []).append(piece)
        for at, together in by_pose.items():
            self._art.draw_pieces(canvas, together, at)

    def draw_look(self, canvas: Canvas) -> None:
        if self._art.whole:
            board = self._hand.layout.board
            canvas.box(board.inset(-_FRAME), theme.GOLD, radius=18)
            canvas.picture(self._art.whole, board)

    @property
    def middle(self) -> Rect:
        """Where the finished picture ends up."""
        whole = self._hand.cut.whole
        return self._host.area.rect.inset(16 + _FRAME).fit(whole.width / whole.height)

    def draw_finished(self, canvas: Canvas) -> None:
        if (picture := self.finished or self._art.whole) is None:
            return
        end = self.middle
        now = Rect(*(a + (b - a) * self.raised for a, b in zip(self._hand.layout.board, end, strict=True)))
        (x, y), zoom = now.centre, round(now.width / max(1, end.width), 6)
        sway = math.sin(self.wiggle * 6 * math.pi) * self.wiggle
        shift, squash = (x - end.centre[0], y - end.centre[1]), (zoom * (1 + sway / 25), zoom * (1 - sway / 25))
        with canvas.moved(*shift, scale=squash, angle=2 * sway, about=end.centre, opacity=self.healed):
            canvas.box(end.inset(-_FRAME), "#FFD966", to="#F5A623", radius=18, shadow=True)
            canvas.picture(picture, end, radius=6)
        if 0 < self.raised < 1:
            for number, (across, down) in enumerate(_AROUND):
                reach = max(abs(across), abs(down)) * 2
                at = x + across / reach * (now.width - 40), y + down / reach * (now.height - 40)
                _star(canvas, *at, math.sin(self.raised * math.pi) * (0.9 + number % 2 * 0.4), self.raised * 120)

    def draw_sparkles(self, canvas: Canvas) -> None:
        for sparkle in self._sparkles:
            if sparkle.age:
                rect = self._hand.rect_of(sparkle.piece)
                (x, y), reach = rect.centre, 0.3 + 0.35 * sparkle.age
                size = math.sin(sparkle.age * math.pi) * min(0.9, 0.2 + rect.width / 300)
                for across, down in _AROUND[1::2]:
                    _star(canvas, x + across * reach * rect.width, y + down * reach * rect.height, size, 90 * reach)


def _star(canvas: Canvas, x: float, y: float, size: float, angle: float) -> None:
    with canvas.moved(x, y, scale=size, angle=angle):
        canvas.picture("⭐", Rect.around(0, 0, 64))
