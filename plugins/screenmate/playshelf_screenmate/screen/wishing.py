"""Runs a wish or a show: shows it, follows the child, points the way, and wins the game when it is granted."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from playshelf import N_, Host, Target, Translator
from playshelf.ui import Canvas, Rect
from playshelf_screenmate.screen.own_show import OwnShow
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.show_board import RULES, ShowBoard
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.stage import REVEAL_SECONDS, Stage
from playshelf_screenmate.screen.trainer import Trainer
from playshelf_screenmate.screen.wish_bubble import WishBubble
from playshelf_screenmate.tricks import TRICKS
from playshelf_screenmate.wishes import ENCORE, LESSON, OUTDOORS, ShowPlan, Wish

_ = Translator(__name__)

_ASKS = {
    "pet": N_("Stroke me, please!"),
    "bowl": N_("I would like a treat!"),
    "ball": N_("Throw the ball for me!"),
    LESSON: N_("Teach me a new trick!"),
    "curtains": N_("Who is at the window?"),
    "hats": N_("I want a hat!"),
    "toys": N_("I want a toy!"),
    "plant": N_("Let's water the plant!"),
    "tree": N_("I want an apple from the tree!"),
    "pond": N_("Who lives in the pond?"),
    "trampoline": N_("I want to bounce!"),
    "flowers": N_("Let's grow some flowers!"),
    "bubbles": N_("Blow me some bubbles!"),
    "cloud": N_("Tap the cloud to make it rain!"),
}
_BETWEEN_ACTS, _SLIP_SECONDS = 1.8, 2.5
_POINT_SECONDS = 2.5
_SHOW_AFTER = 2.2


class Wishing:
    """`place_of` says where to press for a thing: the thing itself, or the door that leads to it.

    A show has several `acts`, of which the first `act` are behind her.
    """

    def __init__(
        self,
        host: Host,
        acts: Sequence[Wish],
        pet: RoomPet,
        trainer: Trainer,
        stage: Stage,
        own: OwnShow,
        place_of: Callable[[str], Rect],
        act: int = 0,
    ) -> None:
        self._host, self.acts, self._pet, self._trainer, self._place_of = host, acts, pet, trainer, place_of
        self._stage, self._own = stage, own
        self._puzzles = sum(each.kind != ENCORE for each in acts)
        own.on_end, own.on_close = self._end_encore, self.explain
        self._was_reminded = False
        self._take(act)
        self.pointing = 0.0
        self.looks = 0
        """How often she has asked to be shown again."""
        self._opening = host.clock.after(0.3, self.explain)
        self._swell()

    def _take(self, act: int) -> None:
        self._act, self.wish, pet, trainer = act, self.acts[act], self._pet, self._trainer
        self.bubble = WishBubble(self.wish, pet, trainer, self._way)
        self.board = ShowBoard(self.wish, pet, trainer, act=act, acts=self._puzzles, prize=self._stage.wardrobe.prize)
        if self.wish.kind == ENCORE:
            self._own.is_encore = True
            if not self._own.is_open:
                self._own.open()

    def _end_encore(self) -> None:
        if self.wish.kind == ENCORE and not self.wish.granted:
            self.wish.hear(ENCORE)
            self._host.win(card=False, delay=1.6)

    def _end_puzzles(self) -> None:
        """The costume is shown first. Then the encore is hers, or else the pet does the last puzzle's routine."""
        wait = 0.8
        if prize := self._stage.wardrobe.win():
            wait = REVEAL_SECONDS
            self._stage.reveal(prize)
            self._host.voice.say(_("You won a new costume!"))
        self._stage.cheer(2)
        if self.is_over:
            self._host.win(card=False, delay=wait)
            self._stage.begin_show(self.wish.done, after=wait + 0.4)
        else:
            self._host.mixer.play("right")
            self._host.clock.after(max(wait, _BETWEEN_ACTS), self._next_act)

    def _next_act(self) -> None:
        self._take(self._act + 1)
        if self._pet.plan.on_stage and not self._own.is_open:
            self._stage.change_backdrop()
            self.explain()

    @property
    def acts_done(self) -> int:
        return self._act + self.wish.granted

    @property
    def is_over(self) -> bool:
        return self.acts_done == len(self.acts)

    def _way(self) -> tuple[Rect, bool] | None:
        """For a thing that stands in the room or the garden: what to press, and whether that is the door."""
        if self.wish.granted or self.wish.needs or self.wish.next in (LESSON, "pet", "ball"):
            return None
        place = self._place_of(self.wish.next)
        return place, place == self._pet.plan.door

    @property
    def _is_elsewhere(self) -> bool:
        return (way := self._way()) is not None and way[1]

    def arrive(self, seconds: float) -> None:
        """The pet comes through the door in so many seconds, and then says what it wants here."""
        if self._way() and not self._is_elsewhere:
            self._opening.cancel()
            self._opening = self._host.clock.after(seconds + 0.2, self._say_wish)

    def _swell(self) -> None:
        if not self._host.area.less_motion:
            self.bubble.swell = 0.3
            self._host.clock.tween(self.bubble, 0.4, ease="spring", swell=1)

    @property
    def _needs_lesson(self) -> bool:
        return len(self._trainer.known) < self.wish.needs

    @property
    def wants_stage(self) -> bool:
        """It is a wish for tricks, and she has left the stage."""
        return bool(self.wish.needs) and not self._pet.plan.on_stage

    @property
    def stars(self) -> Mapping[str, int]:
        wish = self.wish
        return (
            wish.stars
            if isinstance(wish, ShowPlan) and self._is_a_puzzle and not self._own.is_open and not self.is_over
            else {}
        )

    @property
    def next_place(self) -> Rect:
        if self.wants_stage:
            return self.bubble.rect
        if self._own.is_open:
            return self._own.next_place if self._own.is_encore else self._own.switch
        deed = LESSON if self._needs_lesson else self.wish.next
        if deed == LESSON or self.wish.needs:
            return self._trainer.place_of(deed, self._pet.plan)
        return self._place_of(deed)

    @property
    def _is_a_puzzle(self) -> bool:
        return self.wish.kind in RULES and not (self._needs_lesson or self.wants_stage)

    def targets(self, go_on_stage: Callable[[], None]) -> list[Target]:
        if self._pet.plan.on_stage:
            board = [] if self._own.is_open else [Target(self.board.rect, self._ask, _("Wish"), id="wish", radius=30)]
            return [*board, *self._own.targets()]
        action = go_on_stage if self.wants_stage else self._ask
        return [] if self.wish.granted else [Target(self.bubble.rect, action, _("Wish"), id="wish", radius=50)]

    def nudge_places(self) -> list[Rect]:
        """It never gives a puzzle's answer away."""
        if self._trainer.showing is not None:
            return []
        if self._own.is_open and not self.wants_stage:
            return [self._own.next_place]
        if not self._is_a_puzzle:
            self._say_wish()
            return [self.next_place]
        buttons = self._trainer.buttons(self._pet.plan)
        is_unbegun = self.wish.performance and not self.wish.done
        return [self.board.rect] if is_unbegun else [buttons[trick] for trick in self._trainer.known]

    def point(self) -> None:
        self.pointing = 1
        self._host.clock.tween(self, 0.3, delay=_POINT_SECONDS, pointing=0)

    def explain(self) -> None:
        if self.wish.granted:
            return
        self._opening.cancel()
        if self._own.is_open and not self.wants_stage:
            self._own.invite()
        elif self._is_a_puzzle:
            self._host.voice.say(_(RULES[self.wish.kind]))
            if self.wish.performance:
                self._opening = self._host.clock.after(_SHOW_AFTER, self._show)
        else:
            self._say_wish()

    def _say_wish(self) -> None:
        if self.wish.granted or self._pet.away or self._trainer.teaching:
            return
        deed = LESSON if self._needs_lesson else self.wish.next
        if self.wants_stage:
            self._host.voice.say(_("Let's put on a show!"))
        elif self._is_elsewhere:
            way = _("Let's go to the garden!") if deed in OUTDOORS else _("Let's go back inside!")
            self._host.voice.say(way, _("Tap the door."))
        elif deed in _ASKS:
            self._host.voice.say(_(_ASKS[deed]))
        else:
            self._host.voice.say(_("Ask me for these tricks!"))

    def _show(self) -> None:
        if self._own.is_open:
            return
        if not (self._pet.life.held or self._pet.away or self._trainer.teaching or self.wants_stage):
            self.wish.done.clear()
            self.board.was_shown, self.board.slip = True, []
            self._trainer.perform(self.wish.performance)

    def _ask(self) -> None:
        if self.wish.granted:
            if self.is_over:
                self._stage.begin_show(self.wish.done)
            return
        self._opening.cancel()
        if not self._is_a_puzzle:
            self._pet.speak()
            self._say_wish()
            self.point()
            return
        self._host.voice.say(_(RULES[self.wish.kind]))
        if self.wish.performance and not self._pet.away:
            self.looks += 1
            self._trainer.stop()
            self._show()

    def hear(self, deed: str) -> None:
        wish, clock = self.wish, self._host.clock
        if self._own.is_open and self._pet.plan.on_stage:
            if deed == LESSON:
                self._stage.stop_show()
            elif deed in TRICKS:
                self._own.add(deed)
            return
        if self._stage.lights == 1 and deed not in (
            "audience",
            "costumes",
        ):  # One press too many must not call off a show that has not begun.
            self._stage.stop_show()
        if wish.granted or self._needs_lesson or self.wants_stage:
            return
        if deed == LESSON and len(self._trainer.known) == wish.needs:
            self._opening = clock.after(1.5, self.explain)
            return
        row, verdict = [*wish.done, deed], wish.hear(deed)
        if verdict == "beside" and not wish.granted:
            if self._is_elsewhere and not self._was_reminded:  # She may be looking for it here.
                self._was_reminded = True
                self._say_wish()
            return
        self.board.slip = []
        self._opening.cancel()
        self.pointing = 0
        if wish.granted and wish.needs and self.acts_done == self._puzzles:
            self._end_puzzles()
        elif wish.granted and not self.is_over:
            self._stage.cheer(3)
            self._host.mixer.play("right")
            self._host.voice.say(_("On to the next act!"))
            clock.after(_BETWEEN_ACTS, self._next_act)
        elif wish.granted:
            self._host.win(card=False, delay=0.8)
            clock.tween(self.bubble, 0 if self._host.area.less_motion else 0.3, delay=1.6, swell=0)
        elif verdict == "wrong":
            self._host.mixer.play(sound("puzzled"))
            if not isinstance(wish, ShowPlan):
                self.board.slip = row
                clock.after(_SLIP_SECONDS, row.clear)
                if len(row) > 1:
                    self._host.voice.say(_("Not that one. Try again!"))
            if not self._host.area.less_motion:
                self.board.shaken = 1
                clock.tween(self.board, 0.4, ease="even", shaken=0)
        elif wish.needs:
            self._stage.cheer()
        else:
            self._host.mixer.play("right")
            self._opening = clock.after(1.0, self._say_wish)
            if wish.one_by_one:
                self._swell()

    def draw(self, canvas: Canvas) -> None:
        """The door has a ring for as long as it is the way."""
        if (opacity := 1 if self._is_elsewhere else self.pointing) and not self.wish.granted:
            with canvas.moved(opacity=opacity):
                place = self.next_place.inset(-6)
                canvas.box(place.inset(-3), "#FFFFFF", radius=47, outline=13)
                canvas.box(place, "#FFB020", radius=44, outline=7)
