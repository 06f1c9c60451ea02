"""The activity: deals a jigsaw, offers its targets, helps, and celebrates."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PIL.Image import Image
from playshelf import Activity, Difficulty, Game, Target, Translator
from playshelf.ui import Canvas, Drawable, Rect, theme

from playshelf_jigsaw.cut import cut_for
from playshelf_jigsaw.picture import printed
from playshelf_jigsaw.rules import Puzzle, rules_for
from playshelf_jigsaw.screen.art import Art
from playshelf_jigsaw.screen.hand import Hand
from playshelf_jigsaw.screen.layout import Layout
from playshelf_jigsaw.screen.scene import Scene
from playshelf_jigsaw.screen.tray import Tray

_ = Translator(__name__)
_EDGES_ICON = Path(__file__).with_name("edges.svg")
_MISSES_BEFORE_HELP = 2
_WHOLE_SECONDS, _HEAL_SECONDS, _RISE_SECONDS, _WIGGLE_SECONDS = 1.0, 0.9, 0.9, 1.6


class _Button(NamedTuple):
    caption: str
    icon: Drawable
    press: Callable[[], None]
    enabled: bool = True
    selected: bool = False


class Jigsaw(Activity):
    def new_game(self, game: Game) -> None:
        self._game, self.rules, self.cut = game, rules_for(game), cut_for(game)
        self.puzzle = Puzzle(self.cut, game.seed)
        self.tray = Tray(self.puzzle, paged=self.rules.tray)
        if state := game.saved_state:
            self.puzzle.restore(state)
            self.tray.first, self.tray.edges_first = max(0, int(state.get("first", 0))), bool(state.get("edges"))
        self.hand = Hand(self.host, self.cut, self.puzzle, self.tray, self._fitted, self._missed)
        self._art = Art(self.host, game.content, self.cut, self.rules, self._scatter)
        self._scene = Scene(self.host, self.puzzle, self.tray, self.hand, self._art)
        self.hinted: int | None = None
        self._offered_next: int | None = None
        """The piece to which the keyboard goes back from the board."""
        self.is_looking = False
        self.under_way = bool(self.puzzle.placed or self.puzzle.groups)
        self._had_frame = self.puzzle.has_frame
        self._missed_pieces: list[int] = []
        if state:
            loose = [piece for piece in self.cut.pieces if piece not in self.puzzle.placed]
            self.hand.held, self.hinted = (state[key] if state.get(key) in loose else None for key in ("held", "lit"))
        else:
            self.host.voice.say(_("Start with the edges.") if self.rules.tray else _("Can you put it together?"))
        self._arrange()

    def _scatter(self) -> None:
        """A small jigsaw is first seen whole."""
        if self.rules.tray or self._game.saved_state:
            return
        for number, piece in enumerate(self.puzzle.waiting):
            self.hand.glide([piece], self.hand.layout.home, 0.5, _WHOLE_SECONDS + 0.4 * number / len(self.cut.pieces))

    def saved_state(self) -> dict[str, Any] | None:
        if self.puzzle.done:
            return None
        held = None if self.hand.is_dragging else self.hand.held
        tray = {"first": self.tray.first, "edges": self.tray.edges_first}
        return self.puzzle.state | tray | {"held": held, "lit": self.hinted}

    def resize(self) -> None:
        self._arrange()
        if self.puzzle.done:
            self._print_finished()
        else:
            self._art.prepare(self.hand.layout.home.unit, self.hand.layout.tray_unit)

    def _arrange(self) -> None:
        model = self.rules.model and not self.rules.ghost
        self.hand.layout = Layout(self.host.area.rect, self.cut, paged=self.rules.tray, model=model)
        self.tray.size = len(self.hand.layout.slots)
        if self.hand.held is not None and self.hand.held not in self.tray.slots:
            self.tray.show(self.hand.held)

    def draw(self, canvas: Canvas) -> None:
        scene = self._scene
        if scene.healed < 1:
            scene.draw_table(canvas)
            for button, rect in self._buttons():
                with canvas.moved(opacity=1 if button.enabled else 0.35):
                    canvas.box(rect, theme.PLATE, radius=20)
                    if button.selected:
                        canvas.box(rect, theme.GREEN, radius=20, outline=5)
                    canvas.picture(button.icon, rect.inset(13))
            scene.draw_pieces(canvas, self.hinted)
        if self.is_looking:
            scene.draw_look(canvas)
        if scene.healed:
            scene.draw_finished(canvas)
        scene.draw_sparkles(canvas)

    def _buttons(self) -> list[tuple[_Button, Rect]]:
        tray = self.tray
        if not tray.paged or self.puzzle.done:
            return []
        can_sort, can_turn = 0 < len(tray.edges) < len(self.puzzle.waiting), tray.pages > 1
        buttons = [
            _Button(_("Look at the picture"), "👀", self._look, selected=self.is_looking),
            _Button(_("Just the edges"), _EDGES_ICON, self._sort, can_sort, can_sort and tray.edges_first),
            _Button(_("Earlier pieces"), "left", partial(self._turn, -1), can_turn),
            _Button(_("More pieces"), "right", partial(self._turn, 1), can_turn),
        ]
        return list(zip(buttons, self.hand.layout.buttons, strict=True))

    def targets(self) -> list[Target]:
        """The pieces, or while one is held its way back and the free places. The pointer goes by shapes instead."""
        hand, held = self.hand, self.hand.held
        if self.puzzle.done:
            return []
        if held is None:
            targets, start = [], self._offered_next if self.hinted is None else self.hinted
            for pieces, pose in hand.loose():
                piece = next((each for each in pieces if each == self.hinted), pieces[0])
                rect, press = pose.rect(self.cut.cells[piece]), partial(self._pick_up, piece)
                targets.append(self._target(rect, press, ("piece", piece), is_start=piece == start))
        else:
            free = sorted(set(self.cut.pieces).difference(self.puzzle.placed))
            targets = [self._target(hand.rect_of(held), hand.let_go, ("piece", held))]
            start = self.hinted if self.hinted in self.puzzle.joined_to(held) else self._nearest_to_last(free)
            for place in free:
                press = partial(self._try_place, place)
                targets.append(self._target(hand.place_of(place), press, ("place", place), is_start=place == start))
        buttons = [Target(rect, each.press, each.caption, radius=20) for each, rect in self._buttons() if each.enabled]
        return targets + buttons

    def _target(self, rect: Rect, press: Callable[[], None], id: tuple[str, int], *, is_start: bool = False) -> Target:
        return Target(rect, press, id=id, radius=10, pointer=self, hinted=is_start)

    def _nearest_to_last(self, free: list[int]) -> int:
        """Where the keyboard starts to look, so that it need not cross the whole board for each piece."""
        last = self.cut.cells[self.puzzle.placed[-1] if self.puzzle.placed else 0].centre
        return min(free, key=lambda place: math.dist(self.cut.cells[place].centre, last))

    def press(self, x: float, y: float) -> None:
        was_looking, self.is_looking = self.is_looking, False
        layout = self.hand.layout
        if self.puzzle.done:
            if self._scene.raised == 1 and self._scene.middle.contains(x, y):
                self._wiggle()
        elif layout.model and layout.model.contains(x, y) and self.hand.piece_at(x, y) is None:
            self.is_looking = was_looking
            self._look()
        elif not (was_looking and layout.board.contains(x, y)):
            self.hand.press(x, y)

    def drag(self, x: float, y: float) -> None:
        self.hand.drag(x, y)

    def release(self, x: float, y: float) -> None:
        self.hand.release(x, y)
        self.under_way |= bool(self.puzzle.groups)

    def _pick_up(self, piece: int) -> None:
        self.is_looking = False
        self.hand.pick_up(piece)

    def _try_place(self, place: int) -> None:
        self.is_looking = False
        slot = self.tray.slots.get(place, 0)
        self.hand.try_place(place)
        slots = self.tray.slots
        self._offered_next = min(slots, key=lambda piece: abs(slots[piece] - slot), default=None)

    def _look(self) -> None:
        self.is_looking = not self.is_looking
        self.host.mixer.play("flip")

    def _sort(self) -> None:
        self.tray.edges_first, self.tray.first = not self.tray.edges_first, 0
        self._turn(0)

    def _turn(self, by: int) -> None:
        self.hand.let_go()
        self.tray.turn(by)
        self._offered_next = None
        self.host.mixer.play("slide")
        for piece in self.tray.slots:
            pose = self.hand.pose_of(piece)
            self.hand.glide([piece], pose._replace(x=pose.x + 24 * by, y=pose.y - 16 * (not by)))

    def _next_piece(self) -> int:
        if self.hand.held is not None:
            return self.hand.held
        in_sight = [piece for pieces, _pose in self.hand.loose() for piece in pieces]
        return self.puzzle.easiest(in_sight + self.puzzle.waiting) if self.hinted is None else self.hinted

    def hint(self) -> bool:
        """Lights a piece and its place. Asked again, it puts it there."""
        if self.puzzle.done:
            return False
        piece, self.is_looking = self._next_piece(), False
        was_shown = piece == self.hinted and (piece in self.tray.slots or piece not in self.puzzle.waiting)
        if was_shown:
            self.hand.lay(piece, (0, 0))
        else:
            self._show(piece)
        return True

    def _show(self, piece: int) -> None:
        self.hinted = piece
        self.tray.show(piece)
        self.hand.uncover([piece])
        self.host.voice.say(_("This piece goes here."))

    def nudge_places(self, count: int) -> list[Rect]:
        """In a big jigsaw a pause is for thinking, so only the very first move is prompted."""
        if self.puzzle.done or self.hand.is_dragging or (self.rules.tray and self.under_way):
            return []
        if (held := self.hand.held) is not None:
            return [self.hand.place_of(held) if self.rules.ghost else self.hand.layout.board]
        piece = self.puzzle.easiest([piece for pieces, _pose in self.hand.loose() for piece in pieces])
        if count > 1 and self.rules.ghost and not self.rules.tray:
            self._show(piece := self._next_piece())
        return [self.hand.rect_of(piece)]

    def how_it_went(self) -> Difficulty:
        misses, pieces = self.puzzle.misses, len(self.cut.pieces)
        return "easy" if misses <= max(1, pieces // 3) else "hard" if misses > 2 * pieces else "fair"

    def _missed(self, piece: int) -> None:
        self.puzzle.misses += 1
        self._missed_pieces.append(piece)
        self.host.mixer.play("wrong", volume=0.4)
        if self.rules.outlines and self._missed_pieces.count(piece) >= _MISSES_BEFORE_HELP:
            self._show(piece)

    def _fitted(self, pieces: list[int]) -> None:
        self.under_way = True
        if self.hinted in self.puzzle.placed:
            self.hinted = None
        self.host.mixer.play("right" if pieces[0] in self.puzzle.placed else "click", volume=0.7)
        self._scene.sparkle(pieces[0], 0.1)
        if self.puzzle.done:
            self._celebrate()
        elif self.rules.tray and self.puzzle.has_frame and not self._had_frame:
            self._had_frame = True
            self.host.voice.say(_("All the edges are done! Now for the middle."))
            for piece in filter(self.cut.is_edge, self.cut.pieces):
                self._scene.sparkle(piece, 0.2 + math.hypot(*self.cut.cells[piece].centre) / self.cut.whole.width / 2)

    def _celebrate(self) -> None:
        clock, scene = self.host.clock, self._scene
        self._print_finished()
        clock.tween(scene, _HEAL_SECONDS, delay=0.4, healed=1)
        rise = 0 if self.host.area.less_motion else _RISE_SECONDS
        clock.tween(scene, rise, delay=0.4 + _HEAL_SECONDS, raised=1)
        if self._game.source:
            clock.after(0.7, partial(self.host.voice.say, self._game.source))
        clock.after(0.4 + _HEAL_SECONDS + rise, self._wiggle)
        self.host.win(delay=1.4 + _HEAL_SECONDS + _RISE_SECONDS)

    def _wiggle(self) -> None:
        self.host.mixer.play("pop")
        noises = {"duck": _("Quack quack!"), "ladybird": _("That tickles!"), "whale": _("Splish splash!")}
        if self._game.source and (noise := noises.get(self._game.source.stem)):
            self.host.voice.say(noise)
        if not self.host.area.less_motion:
            self._scene.wiggle = 1
            self.host.clock.tween(self._scene, _WIGGLE_SECONDS, ease="even", wiggle=0)

    def _print_finished(self) -> None:
        scene = self._scene
        middle = scene.middle
        width, height = (max(1, round(side * self.host.area.scale)) for side in middle[2:])

        def keep(picture: Image) -> None:
            if scene.middle == middle:
                scene.finished = picture

        self.host.clock.work(partial(printed, self._game.content, width, height), keep)
