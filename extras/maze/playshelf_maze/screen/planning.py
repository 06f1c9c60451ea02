"""Planning the way as a row of arrows, and running it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from playshelf import Difficulty, Target, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_maze.rules import WAYS, Move, State
from playshelf_maze.screen.board import Board, draw_arrow
from playshelf_maze.screen.leading import WAY_NAMES

_ = Translator(__name__)
_COLOURS = {"left": "#9A6BE8", "up": "#3B9BE8", "down": "#14A8A0", "right": "#F29422"}
_ROW, _PAD, _GO = 104, 312, 104
_PACE, _PAUSE = 2.4, 1.1
_MOST_SLOTS_TRACED = 6
"""On land, a row this short shows its way on the board as it is filled."""


class Planning:
    def __init__(
        self, board: Board, saved: Mapping[str, Any], begun: Callable[[], object], arrived: Callable[[], object]
    ) -> None:
        self.board, self.maze, self.host = board, board.maze, board.host
        self._begun, self._arrived = begun, arrived
        self.row: list[str] = list(saved.get("row", [""] * self.maze.slots))
        """An arrow that is taken out leaves a gap, for the next to fill. A run skips gaps."""
        self.failures: int = saved.get("failures", 0)
        self.wrong: int | None = saved.get("wrong")
        self.lit: int | None = None
        self.is_running = False
        self.swell = 0.0
        self._swollen: int | None = None
        self._round = 0
        self._bump: Move | None = None
        self._failed_plan: list[str] = []
        board.pace = _PACE

    @property
    def plan(self) -> list[str]:
        return [way for way in self.row if way]

    @property
    def _next_slot(self) -> int | None:
        return self.wrong if self.wrong is not None else self.row.index("") if "" in self.row else None

    def saved_state(self) -> dict[str, Any]:
        return {"row": list(self.row), "failures": self.failures, "wrong": self.wrong}

    def place(self, room: Rect) -> None:
        if room.width > room.height:
            side, room = room.cut_right(_PAD, 16)
            pad, buttons = Rect.around(*side.centre, _PAD, min(side.height, _PAD + _GO + 40)).cut_top(_PAD, 40)
        else:
            below, room = room.cut_bottom(_PAD, 16)
            pad, buttons = Rect.around(*below.centre, 2 * _PAD + 40, _PAD).cut_left(_PAD, 40)
        self._clear, self._go = Rect.around(*buttons.centre, _PAD, _GO).cut_left(_GO, 16)
        cells = pad.cells(3, 3, gap=4)
        self._arrows, self._middle = dict(zip(WAYS, (cells[n] for n in (3, 1, 7, 5)), strict=True)), cells[4]
        row, room = room.cut_bottom(_ROW, 8)
        count = self.maze.slots + (self.maze.rounds > 1)
        self._slots = row.inset(10).pack(count, gap=8)
        first, last = self._slots[0], self._slots[-1]
        self._tray = first._replace(width=last.right - first.x).inset(-10)
        self.board.place(room, may_turn=False)

    def draw(self, canvas: Canvas) -> None:
        self._draw_marks(canvas)
        canvas.box(self._tray, theme.PAPER, radius=26, shadow=True)
        for number, (way, rect) in enumerate(zip(self.row, self._slots, strict=False)):
            canvas.box(rect, theme.TRACK, radius=18)
            if number == self.lit:
                canvas.box(rect.inset(-10), theme.GOLD, radius=26, shadow=True)
            elif number == self._next_slot and not self.is_running:
                canvas.box(rect.inset(-5), theme.FOCUS, radius=22, outline=4)
            with canvas.moved(scale=1 + 0.25 * self.swell * (number == self._swollen), about=rect.centre):
                if way:
                    _draw_tile(canvas, rect, way, theme.RED if number == self.wrong else _COLOURS[way])
                if number == self.wrong:
                    canvas.picture("💥", Rect.around(rect.right - 8, rect.y + 4, 44), shadow=True)
        if self.maze.rounds > 1:
            pips, sign = self._slots[-1].cut_bottom(24)
            loop, times = sign.cells(2)
            canvas.picture("🔁", loop)
            canvas.text(f"×{self.maze.rounds}", times, size=32, bold=True)
            for number, pip in enumerate(pips.cells(self.maze.rounds)):
                canvas.circle(*pip.centre, 10, theme.GOLD if number < self._round else theme.TRACK)
                canvas.circle(*pip.centre, 10, theme.SOFT_INK, outline=2)
        with canvas.moved(opacity=0.45 if self.is_running else 1):
            canvas.circle(*self._middle.centre, _PAD * 0.42, theme.PAPER, shadow=True)
            canvas.picture(self.board.animal.picture, self._middle.inset(18))
            for way, rect in self._arrows.items():
                _draw_tile(canvas, rect, way, _COLOURS[way])
        with canvas.moved(opacity=1 if self.plan and not self.is_running else 0.45):
            canvas.box(self._clear, theme.PAPER, radius=28, shadow=True)
            canvas.picture("🧹", self._clear.inset(20))
            canvas.box(self._go, theme.GREEN, radius=_GO / 2, shadow=True)
            x, y = self._go.centre
            canvas.polygon([(x - 20, y - 30), (x + 32, y), (x - 20, y + 30)], theme.WHITE)

    def _draw_marks(self, canvas: Canvas) -> None:
        board, maze = self.board, self.maze
        if maze.slots <= _MOST_SLOTS_TRACED and not (maze.rocks or self.is_running):
            for move in maze.run(self.plan)[: len(self.plan)]:
                (x, y), (dx, dy) = move.end.cell, WAYS[move.way]
                along = -0.5 if move.passed else 0.5  # One that would bump lies faintly on the hedge.
                rect = board.rect_of((x + dx * along, y + dy * along)).inset(board.side * 0.34)
                with canvas.moved(opacity=1 if move.passed else 0.6):
                    _draw_tile(canvas, rect, move.way, _COLOURS[move.way])
        if self._bump:
            (x, y), (dx, dy) = self._bump.end.cell, WAYS[self._bump.way]
            rect = board.rect_of((x + dx * 0.15, y + dy * 0.15)).inset(board.side * 0.32)
            _draw_tile(canvas, rect, self._bump.way, theme.RED)
            canvas.picture("💥", board.rect_of((x + dx * 0.55, y + dy * 0.55)).inset(board.side * 0.28), shadow=True)

    def targets(self) -> list[Target]:
        """The arrow keys are the arrows themselves, so nothing takes the focus."""
        target = partial(Target, focusable=False)
        found = [target(rect, partial(self._add, way), _(WAY_NAMES[way])) for way, rect in self._arrows.items()]
        for number in (number for number, way in enumerate(self.row) if way):
            caption = _("Take out arrow {number}").format(number=number + 1)
            found.append(target(self._slots[number], partial(self._set, number, ""), caption, spoken=""))
        if self.plan:
            found += [target(self._clear, self._empty, _("Start again")), target(self._go, self._run, _("Go"))]
        return [] if self.is_running else found

    def key(self, name: str) -> None:
        filled = [number for number, way in enumerate(self.row) if way]
        if self.is_running:
            return
        if name in WAYS:
            self._add(name)
        elif name in ("enter", "space") and filled:
            self._run()
        elif name in ("backspace", "delete") and filled:
            self._set(filled[-1] if self.wrong is None else self.wrong, "")
        elif name in (str(number + 1) for number in filled):
            self._set(int(name) - 1, "")

    def _add(self, way: str) -> None:
        if self._next_slot is None:
            self.host.mixer.play("flip")
            self.host.voice.say(_("The row is full. Press Go, or tap an arrow to take it out."))
        else:
            self._set(self._next_slot, way)

    def _set(self, number: int, way: str) -> None:
        self.row[number], self.wrong, self._bump = way, None, None
        self._begun()
        self.host.mixer.play("pop" if way else "flip")
        self._swell(number)

    def _swell(self, number: int) -> None:
        if not self.host.area.less_motion:
            self._swollen, self.swell = number, 1
            self.host.clock.tween(self, 0.3, ease="out", swell=0)

    def _empty(self) -> None:
        self.row = [""] * self.maze.slots
        self.board.footprints.clear()
        self._set(0, "")

    def _run(self) -> None:
        self.is_running, self.wrong, self._bump = True, None, None
        self.board.footprints.clear()
        self.host.voice.stop()
        self._act(self.maze.run(self.plan), 0)

    def _act(self, moves: list[Move], done: int) -> None:
        if done < len(moves):
            filled = [number for number, way in enumerate(self.row) if way]
            self.lit, self._round = filled[done % len(filled)], done // len(filled) + 1
            self._swell(self.lit)
            self.board.act(moves[done], partial(self._act, moves, done + 1))
            return
        is_home, has_bumped = moves[-1].end.cell == self.maze.home, not moves[-1].passed
        # Watching an unfinished plan, or the same one again, is a way to think, and no answer.
        if is_home or ((has_bumped or all(self.row)) and self.plan != self._failed_plan):
            self.host.answered(self._asked(), is_home, picture=True)  # It is no word, for a list to practise.
            self.failures, self._failed_plan = self.failures + (not is_home), self.plan
        if is_home:
            self.lit = None
            self._arrived()
            return
        if has_bumped:
            self.wrong, self._bump = self.lit, moves[-1]
            self.host.voice.say(_("Bump! Try changing the red arrow."))
        else:
            self.host.voice.say(_("Not home yet."), _("Try other arrows.") if all(self.row) else _("Add more arrows."))
        self.lit = None
        self.host.clock.after(_PAUSE, self._go_back)

    def _asked(self) -> str:
        """In signs, so that it is the same in every language."""
        maze = self.maze
        return f"{maze.slots} →" + f" × {maze.rounds}" * (maze.rounds > 1) + " ❄" * bool(maze.ice)

    def _go_back(self) -> None:
        self.is_running, self._round = False, 0
        for door in self.maze.doors:
            self.board.footprints.pop(door, None)
        self.board.put(State(self.maze.start))
        self.board.glint_at(self.maze.start)

    def hint(self) -> bool:
        """Keeps the arrows that can be kept, and adds the next."""
        plan = self.plan
        if self.is_running or self.maze.is_solved_by(plan):
            if not self.is_running:
                self.host.voice.say(_("Press Go!"))
            return False
        good = self.maze.plan_like(plan)
        kept = next(number for number, way in enumerate(good) if plan[number : number + 1] != [way])
        self.row = plan[:kept] + [""] * (self.maze.slots - kept)
        self._set(kept, good[kept])
        return True

    def nudge_places(self) -> list[Rect]:
        if self.is_running:
            return []
        if self.wrong is not None:
            return [self._slots[self.wrong]]
        if self.maze.is_solved_by(self.plan) or (all(self.row) and self.plan != self._failed_plan):
            return [self._go]
        good = self.maze.plan_like(self.plan)
        if self.host.player.calm and self.row == [*good[: len(self.plan)], *[""] * self.row.count("")]:
            return [self._arrows[good[len(self.plan)]]]  # A beginner is shown what the buttons are for.
        return self._slots[: self.maze.slots] if all(self.row) else list(self._arrows.values())

    def how_it_went(self) -> Difficulty:
        spare = self.maze.slots > 3 or self.maze.rounds > 1
        return "easy" if self.failures <= spare else "fair" if self.failures <= 4 else "hard"


def _draw_tile(canvas: Canvas, rect: Rect, way: str, colour: str) -> None:
    canvas.box(rect, colour, radius=rect.width * 0.22, shadow=True)
    draw_arrow(canvas, rect.inset(rect.width * 0.14), way, theme.WHITE)
