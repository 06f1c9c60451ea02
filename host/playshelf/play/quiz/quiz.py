"""An activity that is a round of spoken questions, with its heading, progress row and cards."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from playshelf.contract.activity import Activity
from playshelf.contract.game import Game
from playshelf.contract.host import Host
from playshelf.contract.targets import Target
from playshelf.play.quiz.cards import Cards
from playshelf.play.quiz.keypad import Keypad
from playshelf.play.quiz.question import Question, Script
from playshelf.play.quiz.script_player import ScriptPlayer
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Rect, dancing, theme

_HEADING = 100
_SLOT = 62
_DANCE = 3.0


@dataclass
class _Motion:
    """Each goes from 0 to 1."""

    arrived: float = 1
    flown: float = 1
    danced: float = 0


class Quiz(Activity):
    """Write `deal`. All the methods of `Activity` are done for you, and hand on to the `Question` whose turn it is."""

    questions: Sequence[Question]
    question: Question
    """The one whose turn it is."""
    solved: int
    """How many have been answered."""
    _kit_under_way = False
    _kit_untouched: dict[str, Any] | None = None
    """The question's state as it was first asked."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._kit_button = Button(_("Say it again"), "🔊", self._kit_repeat_or_skip)
        self._kit_player = ScriptPlayer(host)

    def deal(self, game: Game) -> Sequence[Question]:
        """The questions of a game, one at least. A game that is taken up comes with the `missed` that it had then."""
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        """Whether a script is running, or the game is over. Nothing can be answered then."""
        return self._kit_player.running or self._kit_over

    @property
    def under_way(self) -> bool:
        """True from the first try, or as soon as the question's `saved_state` has changed."""
        return self._kit_under_way or (self._kit_untouched is not None and self._kit_untouched != self._kit_within())

    @under_way.setter
    def under_way(self, value: bool) -> None:
        self._kit_under_way, self._kit_untouched = value, None

    def ask(self) -> None:
        """Says the question's words."""
        self.question.say()

    def act(self, script: Script, then: Callable[[], object] = lambda: None) -> None:
        """Runs a script, such as a hint, while input waits. Call `answer` from `then`, not from within it."""
        self._kit_before_script = deepcopy(self._kit_within())
        self._kit_player.play(script, then)

    def answer(self, right: bool) -> None:
        """Records a try and has the question explain it. The cards call it by themselves."""
        if self.busy:
            return
        self.under_way = True
        self.question.record(right)
        self.host.mixer.play("right" if right else "wrong", volume=1 if right else 0.5)
        if right:
            self.solved += 1
            self._kit_motion.flown = 0
            self._kit_set_button(skips=True)
            self.act(self._kit_reward(), self._kit_move_on)
        else:
            self.act(self._kit_correct(), self.ask)

    def light_answer(self) -> bool:
        """Makes the right card glow. Returns False if there is none on show, or it glows already."""
        return self._kit_cards.light_answer()

    def draw_finale(self, canvas: Canvas, room: Rect, danced: float) -> None:
        """Drawn in place of a question once all are answered. `danced` goes from 0 to 1 in three seconds."""
        for number, (question, cell) in enumerate(
            zip(self.questions, room.pack(len(self.questions), gap=28, widest=210), strict=True)
        ):
            with dancing(canvas, cell, danced, number):
                canvas.circle(*cell.centre, cell.width / 2, theme.TILE_COLOURS[number % 10], shadow=True)
                canvas.picture(question.prize, cell.inset(cell.width * 0.16))

    def start(self) -> None:
        """Call it from your own, if you have one."""
        self.host.area.add(self._kit_button)

    def new_game(self, game: Game) -> None:
        """Calls `deal`, and asks the first question that has not been answered."""
        saved = game.saved_state or {}
        self._kit_missed = list(saved.get("missed", game.missed))
        self.questions = self.deal(replace(game, missed=self._kit_missed))
        self._kit_items = [question.item for question in self.questions]
        if saved and saved.get("items") != self._kit_items:
            raise ValueError("The questions have changed.")
        self.solved, self._kit_over, self._kit_motion = int(saved.get("solved", 0)), False, _Motion()
        self._kit_button.visible = True
        self._kit_begin(saved)

    def saved_state(self) -> Mapping[str, Any]:
        """The question that she has reached, and its own state."""
        number = min(self.solved, len(self.questions) - 1)
        within = self._kit_within() if self.solved == self._kit_number else {}
        hinted = {"hinted": True} if within and self.question._kit_was_hinted else {}
        return {"solved": number, "items": self._kit_items, "missed": self._kit_missed, **within, **hinted}

    def resize(self) -> None:
        """Lays out the heading, the progress row and the cards, and gives the question the rest."""
        room, count = self.host.area.rect.inset(20, 12), len(self.questions)
        top, room = room.cut_top(_HEADING, 12)
        if room.width > 1000:
            row, top = top.cut_right(min(count * (_SLOT + 8), 420), 16)
        else:
            row, room = room.cut_top(_SLOT, 12)
        button, self._kit_heading = top.cut_left(140, 12)
        self._kit_button.place(button)
        self._kit_slots, self._kit_room = row.pack(count, gap=8 if count < 12 else 3, widest=_SLOT), room
        self.question.resize(self._kit_cards.arrange(room))

    def targets(self) -> Sequence[Target]:
        """The question's own, and the cards that have not been tried."""
        return () if self.busy else [*self._kit_cards.targets(), *self.question.targets()]

    def draw(self, canvas: Canvas) -> None:
        """Override it to draw behind, or over."""
        if self._kit_over:
            self.draw_finale(canvas, self.host.area.rect.inset(40), self._kit_motion.danced)
            return
        canvas.box(self._kit_heading, theme.WHITE, radius=theme.RADIUS, shadow=True)
        self.question.draw_heading(canvas, self._kit_heading.inset(16, 8))
        arrived = self._kit_motion.arrived
        with canvas.moved(60 * (1 - arrived), 0, opacity=arrived):
            self._kit_cards.draw(canvas, is_solved=self.solved > self._kit_number)
            self.question.draw(canvas)
        self._kit_draw_progress(canvas)

    def hint(self) -> bool:
        """Asks the question for one."""
        question = self.question
        is_given = not self.busy and question.hint()
        question._kit_was_hinted |= is_given
        return is_given

    def nudge_places(self, count: int) -> Sequence[Rect] | None:
        """Says the question again, twice at most."""
        if self.busy:
            return ()
        if count < 3:
            self.ask()
        return self.question.nudge_places()

    def press(self, x: float, y: float) -> None:
        """Handed on to the question."""
        if not self.busy:
            self.question.press(x, y)
        else:
            self._kit_hurry()

    def drag(self, x: float, y: float) -> None:
        """Handed on to the question."""
        if not self.busy:
            self.question.drag(x, y)

    def release(self, x: float, y: float) -> None:
        """Handed on to the question."""
        self.question.release(x, y)

    def key(self, name: str) -> None:
        """Handed on to the question."""
        if self.busy:
            if name == "enter":
                self._kit_hurry()
        elif name == "backspace" and isinstance(self._kit_cards, Keypad):
            self._kit_cards.backspace()
        else:
            self.question.key(name)

    def resume(self) -> None:
        """A dialog may have cut off a script's line."""
        self._kit_player.step()

    def _kit_typed(self, text: str) -> None:
        if isinstance(self._kit_cards, Keypad) and text.isdecimal():
            for digit in text:
                if not self.busy:
                    self._kit_cards.type_digit(str(int(digit)))
        elif not self.busy:
            self.question.typed(text)

    def _kit_hurry(self) -> None:
        if self.question.is_brisk and self.solved > self._kit_number and self._kit_player.running:
            self._kit_player.finish()

    def _kit_begin(self, saved: Mapping[str, Any]) -> None:
        question = self.question = self.questions[self.solved]
        self._kit_number, self._kit_untouched = self.solved, None
        question.quiz, question.host, question.saved = self, self.host, saved.get("within")
        question._kit_was_hinted = bool(saved.get("hinted"))
        question.start()
        self._kit_cards: Cards | Keypad = (Keypad if question.keypad else Cards)(
            question, saved.get("cards", {}), self.answer
        )
        self._kit_set_button(skips=False)
        self.resize()
        self._kit_before_script = {"within": question.saved_state(), "cards": self._kit_cards.state}
        self._kit_player.play(question.opening(), self._kit_opened)

    def _kit_opened(self) -> None:
        self._kit_untouched = deepcopy(self._kit_within())
        self.ask()

    def _kit_within(self) -> dict[str, Any]:
        """While a script runs, the question is saved as it was before, and not half acted out."""
        if self.busy:
            return self._kit_before_script
        return {"within": self.question.saved_state(), "cards": self._kit_cards.state}

    def _kit_set_button(self, *, skips: bool) -> None:
        self._kit_button.caption, self._kit_button.icon = (_("Carry on"), "⏩") if skips else (_("Say it again"), "🔊")

    def _kit_repeat_or_skip(self) -> None:
        if self.solved > self._kit_number:
            self._kit_player.finish()
        elif not self.busy:
            self.ask()

    def _kit_correct(self) -> Script:
        yield 0.6
        yield from self.question.explain(False)

    def _kit_reward(self) -> Script:
        yield 0.35
        yield from self.question.explain(True)
        self.host.clock.tween(self._kit_motion, 0 if self.host.area.less_motion else 0.6, flown=1)
        yield 0.7

    def _kit_move_on(self) -> None:
        moves = not self.host.area.less_motion
        if self.solved < len(self.questions):
            self._kit_motion = _Motion(arrived=0 if moves else 1)
            self.host.clock.tween(self._kit_motion, theme.GLIDE, ease="out", arrived=1)
            self._kit_begin({})
        else:
            self._kit_over, self._kit_button.visible = True, False
            if moves:
                self.host.clock.tween(self._kit_motion, _DANCE, ease="even", danced=1)
            self.host.win(delay=0.6)

    def _kit_draw_progress(self, canvas: Canvas) -> None:
        for number, slot in enumerate(self._kit_slots):
            canvas.circle(*slot.centre, slot.width / 2, "#FFFFFFDD", shadow=True)
            if number == self._kit_number:
                canvas.circle(*slot.centre, slot.width / 2, theme.GOLD, outline=5)
        for number, slot in enumerate(self._kit_slots[: self.solved]):
            if flown := self._kit_motion.flown if number == self._kit_number else 1:
                (x, y), (home_x, home_y), left = self._kit_room.centre, slot.centre, 1 - flown
                with canvas.moved((x - home_x) * left, (y - home_y) * left, scale=1 + 2 * left, about=slot.centre):
                    canvas.picture(self.questions[number].prize, slot.inset(slot.width * 0.14))
