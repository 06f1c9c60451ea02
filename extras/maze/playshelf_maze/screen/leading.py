"""Leading the animal by finger, tap, key or switch."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import takewhile
from typing import Any

from playshelf import N_, Difficulty, Target, Timer, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_maze.rules import WAYS, Move, State, beside
from playshelf_maze.screen.board import Board, draw_arrow

_ = Translator(__name__)
WAY_NAMES = {"left": N_("Left"), "up": N_("Up"), "down": N_("Down"), "right": N_("Right")}
_POCKET = 84
_KEY_DELAY, _KEY_REPEAT = 0.5, 0.2
_REACH, _HINTED_MOVES = 3, 5


class Leading:
    def __init__(
        self, board: Board, saved: Mapping[str, Any], begun: Callable[[], object], arrived: Callable[[], object]
    ) -> None:
        self.board, self.maze, self.host = board, board.maze, board.host
        self._begun, self._arrived = begun, arrived
        self.state = State(self.maze.start)
        self.walked: list[str] = []
        self.hinted: list[Move] = []
        self._finger: tuple[float, float] | None = None
        self._repeat: Timer | None = None
        self._knocked_at = -1
        """After how many moves she last met a locked door. A finger that stays there does not knock again."""
        self._pocket = board.rect
        for way in saved.get("walked", ()):
            move = self.maze.move(self.state, way)
            board.footprints |= dict.fromkeys((self.state.cell, *move.passed), way)
            self.state = move.end
            self.walked.append(way)
        board.put(self.state)

    def saved_state(self) -> dict[str, Any]:
        """A game that is left during the last hop comes back one move from home."""
        return {"walked": self.walked[: -1 if self.state.cell == self.maze.home else None]}

    def place(self, room: Rect) -> None:
        is_wide, length = room.width > room.height, len(self.board.things()) * (_POCKET - 12) + 12
        self.board.place((room.cut_right if is_wide else room.cut_top)(_POCKET, 8)[1], may_turn=True)
        rect, beyond = self.board.rect, 8 + _POCKET / 2
        if is_wide:
            self._pocket = Rect.around(rect.right + beyond, rect.centre[1], _POCKET, length)
        else:
            self._pocket = Rect.around(rect.centre[0], rect.y - beyond, length, _POCKET)

    def draw(self, canvas: Canvas) -> None:
        board, things = self.board, self.board.things()
        canvas.box(self._pocket, theme.PAPER, radius=_POCKET / 2, shadow=True)
        for (cell, thing), place in zip(things, self._pocket.inset(10).pack(len(things), gap=8), strict=True):
            canvas.circle(*place.centre, place.width / 2, theme.GOLD if cell in board.taken else theme.TRACK)
            with canvas.moved(opacity=1 if cell in board.taken else 0.3):
                canvas.picture(thing, place.inset(8))
        shown = [(cell, move.way) for move in self.hinted for cell in move.passed]
        for cell, way in shown:
            rect = board.rect_of(cell).inset(board.side * 0.33)
            canvas.circle(*rect.centre, rect.width * 0.7, theme.FOCUS, shadow=True)
            draw_arrow(canvas, rect, board.on_screen(way), theme.WHITE)
        for move in () if board.is_moving or shown else self.maze.moves(self.state):
            (x, y), (dx, dy) = self.state.cell, WAYS[move.way]
            rect = board.rect_of((x + dx * 0.58, y + dy * 0.58)).inset(board.side * 0.39)
            draw_arrow(canvas, rect, board.on_screen(move.way), theme.FOCUS)

    def targets(self) -> list[Target]:
        """They are for switches. The arrow keys lead the animal itself, and the pointer has all the board."""
        return [
            Target(
                self.board.rect_of(route[-1].end.cell),
                partial(self._walk, route),
                _(WAY_NAMES[self.board.on_screen(route[0].way)]),
                spoken="",
                pointer=self,
                focusable=False,
            )
            for route in self.maze.corridors(self.state)
        ]

    def _walk(self, route: list[Move]) -> None:
        self._begun()
        for move in route:
            self.state = move.end
            self.walked.append(move.way)
            self.hinted = self.hinted[1:] if self.hinted and self.hinted[0].way == move.way else []
            self.board.act(move, self._arrived if move.end.cell == self.maze.home else None)

    def _go(self, way: str) -> None:
        move = self.maze.move(self.state, way)
        if move.passed:
            self._walk([move])
        elif not self.board.is_moving and self.state.cell != self.maze.home:
            self.board.act(move)
            if self._is_locked(way):
                self._knocked_at = len(self.walked)
                self.host.voice.say(_("Find the key with the same shape."))

    def _is_locked(self, way: str) -> bool:
        cell = self.state.cell
        is_open_path = cell != self.maze.home and (cell, beside(cell, way)) in self.maze.links
        return is_open_path and not self.maze.move(self.state, way).passed

    def key(self, name: str, again_after: float = _KEY_DELAY) -> None:
        """A key that is held walks on, as far as the next hedge."""
        if name in WAYS:
            self.key_up()
            before = self.state
            self._go(self.board.on_screen(name))
            if self.state != before and self.maze.move(self.state, self.board.on_screen(name)).passed:
                self._repeat = self.host.clock.after(again_after, partial(self.key, name, _KEY_REPEAT))

    def key_up(self) -> None:
        if self._repeat:
            self._repeat.cancel()

    def _near_routes(self) -> list[list[Move]]:
        """Walks of a few cells. She must choose a slide herself, and a turn back for a key."""
        routes = takewhile(lambda route: len(route) <= _REACH, self.maze.routes(self.state))
        return [
            route
            for route in routes
            if all(self.maze.ice.isdisjoint(move.passed) for move in route)
            and len({self.state.cell, *(move.end.cell for move in route)}) > len(route)
        ]

    def _way_to(self, x: float, y: float) -> str:
        left, top = self.board.rect_of(self.state.cell).centre
        return self.board.on_screen(max(WAYS, key=lambda way: WAYS[way][0] * (x - left) + WAYS[way][1] * (y - top)))

    def press(self, x: float, y: float) -> None:
        board = self.board
        self._finger = (x, y) if board.rect.contains(x, y) else None
        if not self._finger or board.rect_of(self.state.cell).contains(x, y):
            return
        along = [route[:count] for route in self.maze.corridors(self.state, 8) for count in range(1, len(route) + 1)]
        for route in sorted([*self._near_routes(), *along, *([self.hinted] if self.hinted else [])], key=len):
            if any(board.rect_of(cell).contains(x, y) for cell in route[-1].passed):
                self._finger = self._finger if self.maze.ice.isdisjoint(route[-1].passed) else None
                self._walk(route)
                return
        # Out of reach: it tries one move that way, so that no tap goes unanswered. A slide is too much to guess.
        if self.maze.ice.isdisjoint(self.maze.move(self.state, way := self._way_to(x, y)).passed):
            self._go(way)
        else:
            board.glint_at(self.state.cell)

    def drag(self, x: float, y: float) -> None:
        """The animal goes as near to the finger as a short walk takes it, so the finger need not keep to the path."""
        if not self._finger or math.dist(self._finger, (x, y)) < 8:
            return
        self._finger, side = (x, y), self.board.side

        def gap(state: State) -> float:
            return math.dist(self.board.rect_of(state.cell).centre, (x, y)) / side

        best = min(self._near_routes(), key=lambda route: gap(route[-1].end) + 0.1 * len(route), default=None)
        ahead = self.maze.move(self.state, self._way_to(x, y))
        if 0.65 < gap(self.state) < 2.5 and not self.maze.ice.isdisjoint(ahead.passed):
            self._finger = None  # The slide leaves the finger behind, and must not be drawn back to it.
            self._walk([ahead])
        elif best and gap(best[-1].end) < min(1.2, gap(self.state) - 0.1 * len(best)):
            self._walk(best)
        elif 0.65 < gap(self.state) < 1.5 and self._is_locked(ahead.way) and self._knocked_at != len(self.walked):
            self._go(ahead.way)

    def release(self, x: float, y: float) -> None:
        self._finger = None

    def hint(self) -> bool:
        route = self.maze.way_home(self.state)[: 1 if self.maze.ice else _HINTED_MOVES]
        fetched = next((count for count, move in enumerate(route, 1) if move.end.cell in self.maze.keys), None)
        before, self.hinted = self.hinted, route[:fetched]
        return bool(route) and self.hinted != before

    def nudge_places(self) -> list[Rect]:
        """Where there is a choice, it does not give the answer away."""
        return [self.board.rect_of(move.passed[0]) for move in self._onward()]

    def _onward(self) -> list[Move]:
        moves = self.hinted[:1] or self.maze.moves(self.state)
        return [move for move in moves if move.end.cell not in self.board.footprints] or moves

    def how_it_went(self) -> Difficulty:
        """Going out of her way for a treat is not a mistake."""
        least = len(self.maze.way_home(fetching=self.state.taken))
        return (
            "easy" if len(self.walked) <= 1.4 * least + 4 else "fair" if len(self.walked) <= 3 * least + 12 else "hard"
        )
