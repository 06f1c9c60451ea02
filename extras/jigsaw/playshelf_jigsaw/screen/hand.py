"""Picks pieces up and puts them down: by dragging, by two clicks, or through targets."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from playshelf import Host
from playshelf.ui import Rect, theme

from playshelf_jigsaw.cut import Cut
from playshelf_jigsaw.rules import Point, Puzzle
from playshelf_jigsaw.screen.layout import Layout, Pose
from playshelf_jigsaw.screen.tray import Tray

_WOBBLE = 14
"""A press that moves no further is a click."""
_CUT_SHORT = -1e5
"""The host ends a press beyond this when a dialog opens."""
_GENEROUS_REACH, _CLOSE_REACH = 0.62, 0.36
"""By how much of a cell a place may be missed."""


@dataclass(eq=False)
class _Glide:
    start: Pose
    left: float = 1
    """How much of the way is still to go."""


class Hand:
    """The puzzle changes only when something is put down, so a game that is saved in mid-drag is whole.

    `fitted(pieces)` is called when pieces have gone into place or joined others, and `missed(piece)` after a wrong try.
    """

    layout: Layout

    def __init__(
        self,
        host: Host,
        cut: Cut,
        puzzle: Puzzle,
        tray: Tray,
        fitted: Callable[[list[int]], None],
        missed: Callable[[int], None],
    ) -> None:
        self._host, self._puzzle, self.cut, self._tray = host, puzzle, cut, tray
        self._fitted, self._missed = fitted, missed
        self._reach = _CLOSE_REACH if tray.paged else _GENEROUS_REACH
        self.held: int | None = None
        self._pressed_at: Point | None = None
        self._grip = 0.0, 0.0
        """The point of the picture that is under the pointer."""
        self._dragged_to: Point | None = None
        """In fractions of the area, which may be resized meanwhile."""
        self._glides: dict[int, _Glide] = {}

    @property
    def is_dragging(self) -> bool:
        return self._dragged_to is not None

    def loose(self) -> list[tuple[list[int], Pose]]:
        """What can be picked up, from the bottom up, and where it rests."""
        layout = self.layout
        waiting = [
            ([piece], Pose.pinned(self.cut.bounds[piece].centre, layout.slots[slot].centre, layout.tray_unit))
            for piece, slot in self._tray.slots.items()
        ]
        lying = [(each.pieces, layout.resting(tuple(each.pieces), each.offset)) for each in self._puzzle.groups]
        return waiting + lying

    def pose_of(self, piece: int) -> Pose:
        """Where it rests, or is dragged. One that is out of sight has its place's."""
        if piece == self.held and self._dragged_to:
            area, (across, down) = self._host.area.rect, self._dragged_to
            return Pose.pinned(self._grip, (across * area.width, down * area.height), self.layout.home.unit)
        return next((pose for pieces, pose in self.loose() if piece in pieces), self.layout.home)

    def rect_of(self, piece: int) -> Rect:
        """Without its tabs."""
        return self.pose_of(piece).rect(self.cut.cells[piece])

    def place_of(self, piece: int) -> Rect:
        return self.layout.home.rect(self.cut.cells[piece])

    def shown(self, piece: int, pose: Pose) -> Pose:
        """Where it is on its way to that pose."""
        if (glide := self._glides.get(piece)) is None or not glide.left:
            return pose
        return Pose(*(end + (start - end) * glide.left for start, end in zip(glide.start, pose, strict=True)))

    def glide(self, pieces: list[int], start: Pose, seconds: float = theme.GLIDE, delay: float = 0) -> None:
        if not self._host.area.less_motion:
            self._glides.update(dict.fromkeys(pieces, glide := _Glide(start)))
            self._host.clock.tween(glide, seconds, ease="smooth" if delay else "out", delay=delay, left=0)

    def pick_up(self, piece: int) -> None:
        if piece != self.held:
            self.held = piece
            self._host.mixer.play("pop")

    def let_go(self) -> None:
        """What is held goes back to where it was."""
        if self.held is not None:
            self.glide(self._puzzle.joined_to(self.held), self.shown(self.held, self.pose_of(self.held)))
        self.held = self._pressed_at = self._dragged_to = None

    def try_place(self, place: int) -> None:
        """After a wrong try it is still held."""
        if self.held is None:
            return
        if place in self._puzzle.joined_to(self.held):
            self.lay(self.held, (0, 0))
        else:
            pose, here, there = self.pose_of(self.held), self.rect_of(self.held).centre, self.place_of(place).centre
            towards = Pose(pose.x + (there[0] - here[0]) / 8, pose.y + (there[1] - here[1]) / 8, pose.unit)
            self.glide(self._puzzle.joined_to(self.held), towards)
            self._missed(self.held)

    def lay(self, piece: int, offset: Point) -> None:
        puzzle, pieces = self._puzzle, self._puzzle.joined_to(piece)
        self.glide(pieces, self.shown(piece, self.pose_of(piece)), theme.QUICK if self.is_dragging else theme.GLIDE)
        self.held = self._pressed_at = self._dragged_to = None
        self._tray.give_up_slot(piece)
        puzzle.lay(piece, offset, self._reach, self.layout.on_table)
        if piece in puzzle.placed or len(puzzle.joined_to(piece)) > len(pieces):
            if piece in puzzle.placed:
                self.uncover(pieces)
            self._fitted(pieces)
        else:
            puzzle.misses += len(pieces) == 1 and self.layout.board.contains(*self.rect_of(piece).centre)
            self._host.mixer.play("slide", volume=0.5)

    def uncover(self, places: list[int]) -> None:
        """Slides other loose pieces off those places."""
        for group in self._puzzle.groups:
            if places[0] not in group.pieces and self.held not in group.pieces:
                offset, pose = group.offset, self.layout.resting(tuple(group.pieces), group.offset)
                self._puzzle.make_way(group, places, self.layout.on_table)
                if group.offset != offset:
                    self.glide(group.pieces, pose)

    def press(self, x: float, y: float) -> None:
        puzzle, held, piece = self._puzzle, self.held, self.piece_at(x, y)
        if held is not None and piece not in (pieces := puzzle.joined_to(held)):
            place, group = self._place_at(x, y), None if piece is None else puzzle.group_of(piece)
            if own := [each for each in pieces if each == place or self.place_of(each).contains(x, y)]:
                return self.try_place(own[0])
            if group and puzzle.touch(pieces, group.pieces):
                return self.lay(held, self.layout.on_table(group.pieces, group.offset))
            if piece is None:
                return self._click_beside(held, x, y) if place is None else self.try_place(place)
        if piece is not None:
            self._pressed_at, self._grip = (x, y), self.pose_of(piece).cells(x, y)
            self.pick_up(piece)
        return None

    def drag(self, x: float, y: float) -> None:
        if self.held is None or self._pressed_at is None:
            return
        if not self.is_dragging:
            if math.dist(self._pressed_at, (x, y)) <= _WOBBLE:
                return
            self.glide(self._puzzle.joined_to(self.held), self.shown(self.held, self.pose_of(self.held)), 0.08)
        area = self._host.area.rect
        self._dragged_to = min(1, max(0, x / area.width)), min(1, max(0, y / area.height))

    def release(self, x: float, y: float) -> None:
        """After a click the piece stays held, for a second click to place."""
        if x < _CUT_SHORT:
            return self.let_go()
        self.drag(x, y)
        if self.held is not None and self.is_dragging:
            self._drop(self.held, x, y)
        self._pressed_at = None
        return None

    def _drop(self, piece: int, x: float, y: float) -> None:
        pose, layout, slot = self.pose_of(piece), self.layout, self._tray.slots.get(piece)
        offset = layout.home.cells(pose.x, pose.y)
        if slot is not None and layout.slots[slot].contains(x, y):  # A small child's click often slips this far.
            self.let_go()
            self.held = piece
        elif self._puzzle.is_near(offset, (0, 0), self._reach):
            self.lay(piece, offset)
        elif self._tray.paged:
            self._leave(piece, offset, x, y)
        else:
            is_a_try = layout.board.contains(*self.rect_of(piece).centre)
            self.let_go()
            if is_a_try:
                self._missed(piece)
            else:
                self._host.mixer.play("slide", volume=0.5)

    def _click_beside(self, piece: int, x: float, y: float) -> None:
        if self._tray.paged:
            pose = Pose.pinned(self.cut.cells[piece].centre, (x, y), self.layout.home.unit)
            self._leave(piece, self.layout.home.cells(pose.x, pose.y), x, y)
        else:
            self.let_go()

    def _leave(self, piece: int, offset: Point, x: float, y: float) -> None:
        """On the table, or in the tray, which takes no joined pieces."""
        if not self.layout.tray.contains(x, y) or len(self._puzzle.joined_to(piece)) > 1:
            return self.lay(piece, offset)
        self.let_go()
        self._host.mixer.play("slide", volume=0.5)
        if self._puzzle.group_of(piece):
            self._puzzle.put_away(piece)
            slots = self.layout.slots
            self._tray.keep_in_sight(piece, slots.index(min(slots, key=lambda slot: math.dist(slot.centre, (x, y)))))
        return None

    def piece_at(self, x: float, y: float) -> int | None:
        """By its shape, or else by its cell, or anywhere in its slot."""
        loose = [(piece, pose.cells(x, y)) for pieces, pose in reversed(self.loose()) for piece in pieces]
        found = [piece for piece, point in loose if self.cut.covers(piece, *point)]
        found += [piece for piece, point in loose if self.cut.cells[piece].inset(-0.05).contains(*point)]
        found += [piece for piece, slot in self._tray.slots.items() if self.layout.slots[slot].contains(x, y)]
        return next(iter(found), None)

    def _place_at(self, x: float, y: float) -> int | None:
        point = self.layout.home.cells(x, y)
        return next((piece for piece in self.cut.pieces if self.cut.covers(piece, *point)), None)
