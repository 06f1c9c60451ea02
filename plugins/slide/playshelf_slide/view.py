"""Picture Slide on screen: the tray of tiles, the small picture beside it, and the ways to slide a tile."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Any

from playshelf import Activity, Difficulty, Game, Target, Timer, Translator
from playshelf.media import sound_beside
from playshelf.ui import ARROWS, Button, Canvas, Rect, theme
from playshelf_slide.coaching import Advice, advice_for
from playshelf_slide.dealing import board_for, difficulty_of, stars_for
from playshelf_slide.likeness import has_twin_tiles
from playshelf_slide.progress_plate import draw_progress, draw_target
from playshelf_slide.rules import Board, restored
from playshelf_slide.solver import solve

_ = Translator(__name__)

_ICONS = {way: arrow for arrow, way in ARROWS.items()}
_SLIDE_SECONDS = 0.16
_SHOW_SECONDS = 9.0
"""About how long the solution takes to play, however many moves it has."""
_WHOLE_SECONDS, _MIX_SECONDS = 1.2, 0.5
_RIM = 16
_ASTRAY = 2
"""So many moves further from solved than she began, a beginner is led the rest of the way."""
_MARK = "#E0168A"
"""A colour that pictures seldom have."""
_WOOD, _WOOD_EDGE, _FLOOR = "#E2A970", "#C98B50", "#7A5233"


@dataclass
class _Tile:
    """Where a tile is drawn, in cells. It glides after the board, which changes at once."""

    column: float
    row: float
    shake: float = 0.0
    sparkle: float = 0.0


@dataclass
class _Grip:
    """A tile under the finger. `pulled` is how far it has gone towards the gap, from 0 to 1."""

    cell: int
    x: float
    y: float
    pulled: float = 0.0
    dragged: bool = False


class Slide(Activity):
    _model: Rect | None

    def start(self) -> None:
        self._numbers = self.host.toolbar.add("numbers", _("Numbers"), "🔢", self._switch_numbers)
        self._has_explained = False
        self._undo = Button(_("Undo"), "undo", partial(self._go_back, 1))
        self._restart = Button(_("Start again"), "again", lambda: self._go_back(len(self._gaps)))
        self.host.area.add(self._undo, self._restart)

    def new_game(self, game: Game) -> None:
        self.board, self._picture = board_for(game), game.content
        self._dealt, self._level, saved = self.board, game.level, game.saved_state
        self._moves, self._was_shown = int(saved.get("moves", 0)) if saved else 0, False
        self._hides_model = not game.rules.get("model", True)
        self._beginners_moves: int = game.rules.get("moves", 0) if game.level == 1 else 0
        self._is_led = bool(saved and saved.get("led"))
        self._target: int = game.rules["moves"] if game.rules.get("target") else 0
        self._gaps: list[int] = list(map(int, saved.get("gaps", ()))) if saved else []
        """In a puzzle with a target, where the gap was before each move."""
        if saved:
            self.board = restored(self.board.size, saved["tiles"])
        size = self.board.size
        self._see_through = self._picture.getchannel("A").getextrema()[0] < 255
        self._tiles = {home: _Tile(cell % size, cell // size) for cell, home in enumerate(self.board.tiles) if home}
        self._grip: _Grip | None = None
        self._hinted = solve(self.board)[0] if saved and saved["hinted"] else None
        self._nudge = 0.0
        self._finished = self._hops = 0.0
        self._locked = False
        self._advice = advice_for(self.board) if game.rules.get("coach") else None
        self._introduce(game)
        # Tiles of plain sky cannot be told apart, so such a picture starts with its numbers showing.
        needs_numbers = bool(self._advice or self._target) or has_twin_tiles(self._picture, size)
        self._numbers.selected = self.host.settings["numbers"] or needs_numbers
        self._mixing: list[Timer] = []
        if self._beginners_moves and not (saved or self.host.area.less_motion):
            self._show_mixing()

    def _introduce(self, game: Game) -> None:
        """What to do is said in a visit's first game, and in each of a beginner's steps."""
        task = []
        if self._hides_model:
            task = [_("Look hard! The small picture hides when you start.")]
        elif self._target:
            task = [_("Plan ahead! Can you do it in this many moves?"), str(self._target)]
        elif self._advice:
            task = [self._advice.words]
        elif not self._has_explained or (game.level == 1 and game.rules):
            task = [_("Tap a tile next to the gap, and mend the picture!")]
        self._has_explained = True
        self.host.voice.say(game.source if game.source and sound_beside(game.source) else game.title, *task)

    def _show_mixing(self) -> None:
        """The picture is seen whole, and then each move that mixes it. The board is mixed already."""
        boards = list(accumulate(solve(self.board), Board.slide, initial=self.board))[::-1]
        self._finished = 1.0
        self._glide(0, boards[0])
        for number, board in enumerate(boards):
            self._mixing.append(
                self.host.clock.after(_WHOLE_SECONDS + number * _MIX_SECONDS, partial(self._mix, board))
            )

    def _mix(self, board: Board) -> None:
        self._finished = 0.0
        self._mixing.pop(0)
        self.host.mixer.play("pop" if board.solved else "slide")
        self._glide(_MIX_SECONDS * 0.7, board)

    def _skip_mixing(self) -> bool:
        """Whether it was still being shown."""
        timers, self._mixing = self._mixing, []
        for timer in timers:
            timer.cancel()
        if timers:
            self._finished = 0.0
            self._glide()
        return bool(timers)

    def saved_state(self) -> dict[str, Any]:
        state = {"tiles": self.board.tiles, "hinted": self._hinted is not None, "moves": self._moves}
        return state | {"led": self._is_led, "gaps": self._gaps}

    def resize(self) -> None:
        room = self.host.area.rect.inset(20, 12)
        if self.board.solved:
            # The finished picture needs no model, and has all the room that the result leaves.
            line, room = room.cut_bottom(78, 8) if self._target else (room, room)
            self._plate = Rect.around(*line.centre, 280, line.height)
            self._tray, self._model = room.fit(), None
        elif room.width >= room.height:
            side = min(room.height, (room.width - 32) / 1.32)
            small = min(side * 0.52, room.width - 32 - side)
            both = Rect.around(*room.centre, side + min(64, room.width - side - small) + small, side)
            self._tray, self._model = both.cut_left(side)[0], both.cut_right(small)[0].fit()
            if self._target or self._advice:
                self._model = self._model._replace(y=both.y)
            under = Rect(self._model.x, self._model.bottom + 12, small, both.bottom - self._model.bottom - 12)
            self._place_plate(under)
        else:
            side = min(room.width, (room.height - 20) / 1.26)
            small = min(side * 0.4, room.height - 20 - side)
            both = Rect.around(*room.centre, side, side + 20 + small)
            self._tray, top = both.cut_bottom(side)[0], both.cut_top(small)[0]
            self._model, beside = top.cut_left(small, 14) if self._level > 1 else (top.fit(), top)
            self._place_plate(beside)
        self._undo.visible = self._restart.visible = bool(self._target) and not self.board.solved
        self._floor = self._tray.inset(_RIM)
        self._cells = self._floor.cells(self.board.size, self.board.size)

    def _place_plate(self, room: Rect) -> None:
        self._plate, rest = room.cut_top(min(room.height, 150 if self._advice else 78), 6)
        for button, place in zip(
            (self._undo, self._restart), rest.cut_top(theme.BUTTON_HEIGHT)[0].cells(2), strict=True
        ):
            button.place(Rect.around(*place.centre, min(place.width, theme.BUTTON_WIDTH), place.height))

    def cell_rect(self, cell: int) -> Rect:
        return self._cells[cell]

    def _cell_at(self, x: float, y: float) -> int:
        return next((cell for cell, rect in enumerate(self._cells) if rect.contains(x, y)), -1)

    # Moves

    def _slide(self, cell: int, seconds: float = _SLIDE_SECONDS) -> None:
        self._skip_mixing()
        moved = [self.board.tiles[each] for each in self.board.pushed(cell)]
        self._gaps += [self.board.gap] if self._target else []
        self.board, self._hinted, self.under_way = self.board.slide(cell), None, True
        self._moves += 1
        self.host.mixer.play("slide")
        if not self.board.solved:
            homes = [home for home in moved if self.board.tiles[home] == home]
            self._cheer(homes if self._level == 1 else self._whole_rows(homes), seconds)
            self._follow()
        self._glide(seconds)
        if self.board.solved:
            self._locked, self.host.area.cursor, self._advice = True, None, None
            self.host.clock.tween(self, 0.6, delay=seconds, _finished=1.0)
            if self._level == 1 and not self.host.area.less_motion:
                self._hops = 4.0
                self.host.clock.tween(self, 1.8, delay=seconds + 0.6, ease="even", _hops=0.0)
            self.host.win()

    def _follow(self) -> None:
        """Leads a beginner who has gone astray, and tells a learner her next task."""
        if self._locked:
            return
        if self._beginners_moves and (self._is_led or len(solve(self.board)) >= self._beginners_moves + _ASTRAY):
            if not self._is_led:
                self.host.voice.say(_("Follow the arrow!"))
            self._is_led = self._was_shown = True
            self.hint()
        if before := self._advice:
            self._advice = advice_for(self.board)
            # A tile may be moved out of its place for a moment, which is no reason to speak.
            if self._advice.words != before.words and all(self.board.tiles[home] == home for home in before.tiles):
                self.host.voice.say(self._advice.words)

    def _go_back(self, moves: int) -> None:
        if self._locked or not self._gaps:
            return
        self._let_go()
        for _move in range(moves):
            self.board, self._moves = self.board.slide(self._gaps.pop()), self._moves - 1
        self._hinted = None
        self.host.mixer.play("slide")
        self._glide()

    def _whole_rows(self, homes: list[int]) -> list[int]:
        """The tiles of each row that these have completed."""
        size = self.board.size
        rows = [range(row * size, (row + 1) * size) for row in {home // size for home in homes}]
        return [home for row in rows if all(self.board.tiles[cell] == cell for cell in row) for home in row if home]

    def _cheer(self, homes: list[int], delay: float) -> None:
        """A tile that has come home sparkles, which tells a child that she is on the way."""
        if homes:
            self.host.mixer.play("pop")
        for home in homes:
            self._tiles[home].sparkle = 1.0
            self.host.clock.tween(self._tiles[home], 0.9, delay=delay, ease="in", sparkle=0.0)

    def _glide(self, seconds: float = _SLIDE_SECONDS, board: Board | None = None) -> None:
        for cell, home in enumerate((board or self.board).tiles):
            row, column = divmod(cell, self.board.size)
            if home and not seconds:
                self._tiles[home].column, self._tiles[home].row = column, row
            elif home:
                self.host.clock.tween(self._tiles[home], seconds, ease="out", column=column, row=row)

    def _refuse(self, cell: int) -> None:
        self.host.mixer.play("wrong", volume=0.5)
        tile = self._tiles[self.board.tiles[cell]]
        tile.shake = 1.0
        self.host.clock.tween(tile, 0.35, ease="even", shake=0.0)

    def targets(self) -> list[Target]:
        """They are dragged, and an arrow key slides one at once, so they need no focus."""
        target = partial(Target, spoken="", focusable=False)
        targets = [
            target(self.cell_rect(cell), partial(self._slide, cell), str(home), pointer=self)
            for cell, home in enumerate(self.board.tiles)
            if self.board.movable(cell) and not self._locked
        ]
        if self._hinted is not None and not self._locked:
            targets.append(target(self.cell_rect(self.board.gap), partial(self._slide, self._hinted), _("Arrow")))
        return targets

    def nudge_places(self, count: int) -> list[Rect] | None:
        """A beginner is shown the arrow. Others see all that can slide, and at level 1 the right tile follows."""
        if self._locked:
            return []
        if self._beginners_moves:
            self._was_shown |= count > 1
            self.hint()
            self.host.voice.say(_("Follow the arrow!"))
            return [self.cell_rect(solve(self.board)[0])]
        if count == 1 or self._level > 1:
            return None
        self._was_shown = True
        return [self.cell_rect(solve(self.board)[0])]

    def how_it_went(self) -> Difficulty:
        if self._target:
            return "easy" if self._moves <= self._target else "fair" if self._moves <= self._target * 6 else "hard"
        difficulty = difficulty_of(self._dealt, self._moves)
        return "fair" if self._was_shown and difficulty == "easy" else difficulty

    def hover(self, x: float, y: float) -> None:
        way = None if self._locked else self.board.movable(self._cell_at(x, y))
        self.host.area.cursor = _ICONS[way] if way else None

    def press(self, x: float, y: float) -> None:
        cell = self._cell_at(x, y)
        if self._skip_mixing() and not self.board.movable(cell):
            return
        if self._locked or cell in (-1, self.board.gap):
            return
        if self.board.movable(cell):
            self._grip = _Grip(cell, x, y)
        else:
            self._refuse(cell)

    def drag(self, x: float, y: float) -> None:
        if (grip := self._grip) and (way := self.board.movable(grip.cell)):
            along = ((x - grip.x) * way[0] + (y - grip.y) * way[1]) / self.cell_rect(0).width
            grip.pulled = max(0.0, min(1.0, along))
            grip.dragged = grip.dragged or grip.pulled > 0.3

    def release(self, x: float, y: float) -> None:
        if (grip := self._grip) is None:
            return
        # A wobbly click still slides. Only a tile that was pulled out and pushed back stays.
        meant = grip.pulled > 0.3 or (not grip.dragged and self.cell_rect(grip.cell).inset(-30).contains(x, y))
        self._let_go()
        if meant:
            self._slide(grip.cell)
        self.hover(x, y)

    def _let_go(self) -> None:
        self._skip_mixing()
        for home, tile in self._tiles.items():
            tile.column, tile.row = self._place_of(home)
        self._grip = None
        self._glide()

    def key(self, name: str) -> None:
        """An arrow slides the tile that can go that way."""
        way = ARROWS.get(name)
        if way is None or self._locked:
            return
        self._let_go()
        cell = self.board.gap - way[0] - way[1] * self.board.size
        if self.board.movable(cell) == way:
            self._slide(cell)
        else:
            self.host.mixer.play("wrong", volume=0.5)

    def hint(self) -> bool:
        self._skip_mixing()
        fresh = self._hinted is None
        self._hinted, self._nudge = solve(self.board)[0], 0.0
        self.host.clock.tween(self, 1.5, ease="even", _nudge=3.0)
        return fresh

    def give_up(self) -> None:
        self._let_go()
        self._locked, self._hinted = True, None
        moves = solve(self.board)
        pace = min(0.45, _SHOW_SECONDS / len(moves))
        for number, cell in enumerate(moves):
            self.host.clock.after(0.3 + number * pace, partial(self._slide, cell, min(pace, 0.25)))

    def _switch_numbers(self) -> None:
        self._numbers.selected = self.host.settings["numbers"] = not self._numbers.selected

    # Drawing

    def _place_of(self, home: int) -> tuple[float, float]:
        tile, grip, cell = self._tiles[home], self._grip, self.board.tiles.index(home)
        column, row = tile.column + math.sin(tile.shake * 3 * math.tau) * 0.035, tile.row
        if grip and cell in self.board.pushed(grip.cell):
            moved = max(0.04, grip.pulled)
        else:
            moved = abs(math.sin(self._nudge * math.pi)) * 0.16 if cell == self._hinted and self._nudge < 3 else 0
        dx, dy = self.board.movable(cell) or (0, 0)
        return column + dx * moved, row + dy * moved

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._tray, _WOOD, to=_WOOD_EDGE, radius=30, shadow=True)
        canvas.box(self._floor.inset(-3), _FLOOR, radius=17)
        if self._beginners_moves and not self._finished:  # So that the gap is seen to be a part of the picture.
            with canvas.moved(opacity=0.3):
                canvas.picture(self._picture, self._floor, cover=True, radius=14)
        if self._finished < 1:
            for home in self._tiles:
                self._draw_tile(canvas, home)
        if self._finished:
            hop = math.sin(self._hops * math.pi)
            with canvas.moved(0, -abs(hop) * 14, angle=hop * 3, about=self._floor.centre, opacity=self._finished):
                canvas.picture(self._picture, self._floor, cover=True, radius=14)
        if self._advice:
            self._draw_advice(canvas, self._advice)
        if self._hinted is not None and (way := self.board.movable(self._hinted)):
            gap = self.cell_rect(self.board.gap)
            canvas.picture(_ICONS[way], Rect.around(*gap.centre, gap.width * 0.55))
        if self.host.area.keyboard and not self._locked:
            canvas.focus_ring(self._tray, 30)
        if self._model:
            self._draw_model(canvas, self._model)
            if self._level > 1:
                self._draw_plate(canvas)
        elif self._target:
            self._draw_plate(canvas)

    def _draw_plate(self, canvas: Canvas) -> None:
        if self._target:
            draw_target(canvas, self._plate, self._moves, self._target, stars_for(self._moves, self._target))
        else:
            words = self._advice.words if self._advice else _("Moves: {count}").format(count=self._moves)
            share = sum(self.board.tiles[home] == home for home in self._tiles) / len(self._tiles)
            draw_progress(canvas, self._plate, words, share)

    def _draw_advice(self, canvas: Canvas, advice: Advice) -> None:
        """Rings each tile, and puts its number where it belongs."""
        for home in advice.tiles:
            place, (column, row) = self._cells[home], self._place_of(home)
            tile = self._cells[0].moved(column * place.width, row * place.height)
            canvas.box(place.inset(3), theme.WHITE, radius=12, outline=4)
            canvas.box(tile.inset(1), _MARK, radius=13, outline=7)
            if self.board.tiles[home] != home:
                canvas.circle(place.right - 27, place.bottom - 27, 21, _MARK)
                badge = Rect.around(place.right - 27, place.bottom - 27, 42)
                canvas.text(str(home), badge, size=25, bold=True, colour=theme.WHITE)

    def _draw_model(self, canvas: Canvas, frame: Rect) -> None:
        canvas.box(frame, theme.WHITE, radius=24, shadow=True)
        model = frame.inset(10)
        if self._hides_model and self.under_way and self._hinted is None:
            canvas.picture("🙈", model.inset(model.width * 0.15))
            return
        canvas.picture(self._picture, model, cover=True, radius=15)
        cells = model.cells(self.board.size, self.board.size)
        with canvas.moved(opacity=1 - self._finished):
            canvas.box(cells[0], "#FFFFFFA0", radius=15)
            for home in self._tiles if self._numbers.selected else ():
                _draw_number(canvas, home, cells[home].inset(-1), min(28, cells[home].width * 0.55))

    def _draw_tile(self, canvas: Canvas, home: int) -> None:
        size, floor = self.board.size, self._floor
        column, row = self._place_of(home)
        rect = Rect(0, 0, floor.width / size, floor.height / size).inset(2)
        at_home = rect.moved(*(floor.width / size * steps for steps in (home % size, home // size)))
        with canvas.moved(floor.x + column * floor.width / size, floor.y + row * floor.height / size):
            if self._see_through:
                canvas.box(rect, theme.WHITE, radius=12)
            canvas.picture(self._picture, rect, part=Rect(*(edge / floor.width for edge in at_home)), radius=12)
            canvas.box(rect, "#FFFFFF66", to="#00000040", radius=12, outline=2)
            if self.board.tiles.index(home) == self._hinted:
                canvas.box(rect, theme.GOLD, radius=12, outline=7)
            if self._numbers.selected:
                _draw_number(canvas, home, rect.inset(3), 42)
            if sparkle := self._tiles[home].sparkle:
                with canvas.moved(opacity=sparkle):
                    canvas.box(rect, theme.WHITE, radius=12, outline=8)
                    canvas.picture("✨", Rect.around(*rect.centre, rect.width * 0.4))


def _draw_number(canvas: Canvas, number: int, tile: Rect, size: float) -> None:
    badge = Rect(tile.x + 3, tile.y + 3, size, size)
    canvas.box(badge, "#FFFFFFEE", radius=size / 2)
    canvas.text(str(number), badge, size=size * 0.6, bold=True)
