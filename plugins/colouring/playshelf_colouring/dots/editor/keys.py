"""Tracing by keyboard: the arrows aim, and other keys put, pick up and step through the points."""

from __future__ import annotations

from playshelf import Host
from playshelf.ui import ARROWS, KeyPointer
from playshelf_colouring.dots.editor.board import Board


class Keys:
    def __init__(self, host: Host, board: Board) -> None:
        self._host, self._board = host, board
        self.pointer = KeyPointer(host.clock, self._follow)

    def key(self, name: str) -> None:
        board = self._board
        board.pointer = board.pointer or (board.draft.points or [(0.5, 0.5)])[-1]
        if name in ARROWS:
            self.pointer.rect, self.pointer.place = board.rect, board.pointer
            self.pointer.key(name)
        elif way := ARROWS.get(name.removeprefix("shift+")):
            x, y = board.on_screen(board.pointer)
            board.point_to(x + way[0], y + way[1])
        elif name == "enter":
            board.put()
        elif name == "space":
            board.held = board.under_pointer if board.held is None else None
            self._host.mixer.play("click")
        elif name == "n" and board.draft.points and board.held is None:
            here = board.under_pointer
            board.pointer = board.draft.points[0 if here is None else (here + 1) % len(board.draft.points)]
            self._host.mixer.play("hover")

    def _follow(self) -> None:
        self._board.pointer = self.pointer.place
