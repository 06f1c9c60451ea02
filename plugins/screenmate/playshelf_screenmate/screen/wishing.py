"""Runs one wish: shows it, follows what the child does, points the way, and wins the game when it is granted."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from playshelf import N_, Host, Target, Translator
from playshelf.ui import Canvas, Rect
from playshelf_screenmate.screen.furniture import Furniture
from playshelf_screenmate.screen.garden import Garden
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.trainer import Trainer
from playshelf_screenmate.screen.wish_bubble import WishBubble
from playshelf_screenmate.wishes import LESSON, ShowPlan, Wish

_ = Translator(__name__)

_RULES = {
    "remember": N_("Watch me, then do the same."),
    "backwards": N_("Watch me, then do it backwards."),
    "pattern": N_("What comes next?"),
    "plan": N_("Choose tricks that add up to the number."),
}
_ASKS = {
    "pet": N_("Stroke me, please!"),
    "bowl": N_("I would like a treat!"),
    "ball": N_("Throw the ball for me!"),
    LESSON: N_("Teach me a new trick!"),
}
_THINGS = dict((*Furniture.names, *Garden.names))
_POINT_SECONDS = 2.5
_SHOW_AFTER = 2.2


class Wishing:
    """`place_of` says where to press for a thing: the thing itself, or the door that leads to it."""

    def __init__(self, host: Host, wish: Wish, pet: RoomPet, trainer: Trainer, place_of: Callable[[str], Rect]) -> None:
        self._host, self.wish, self._pet, self._trainer, self._place_of = host, wish, pet, trainer, place_of
        self.bubble = WishBubble(wish, pet, trainer)
        self.pointing = 0.0
        self.looks = 0
        """How often she has asked to be shown again."""
        self._opening = host.clock.after(0.3, self._explain)
        self._swell()

    def _swell(self) -> None:
        if not self._host.area.less_motion:
            self.bubble.swell = 0.3
            self._host.clock.tween(self.bubble, 0.4, ease="spring", swell=1)

    @property
    def stars(self) -> Mapping[str, int]:
        wish = self.wish
        return wish.stars if isinstance(wish, ShowPlan) and not (wish.granted or self.bubble.needs_lesson) else {}

    @property
    def next_place(self) -> Rect:
        deed = LESSON if self.bubble.needs_lesson else self.wish.next
        if deed == LESSON or self.wish.needs:
            return self._trainer.place_of(deed, self._pet.plan)
        return self._place_of(deed)

    @property
    def _is_a_puzzle(self) -> bool:
        return self.wish.kind in _RULES and not self.bubble.needs_lesson

    def targets(self) -> list[Target]:
        return [] if self.wish.granted else [Target(self.bubble.rect, self._ask, _("Wish"), id="wish", radius=50)]

    def nudge_places(self) -> list[Rect]:
        """It never gives a puzzle's answer away."""
        if self._trainer.showing is not None:
            return []
        if not self._is_a_puzzle:
            self._say_wish()
            return [self.next_place]
        buttons = self._trainer.buttons(self._pet.plan)
        is_unbegun = self.wish.performance and not self.wish.done
        return [self.bubble.rect] if is_unbegun else [buttons[trick] for trick in self._trainer.known]

    def point(self) -> None:
        self.pointing = 1
        self._host.clock.tween(self, 0.3, delay=_POINT_SECONDS, pointing=0)

    def _explain(self) -> None:
        if self._is_a_puzzle:
            self._host.voice.say(_(_RULES[self.wish.kind]))
            if self.wish.performance:
                self._opening = self._host.clock.after(_SHOW_AFTER, self._show)
        else:
            self._say_wish()

    def _say_wish(self) -> None:
        if self.wish.granted or self._pet.away or self._trainer.teaching:
            return
        deed = LESSON if self.bubble.needs_lesson else self.wish.next
        if deed in _ASKS:
            self._host.voice.say(_(_ASKS[deed]))
        elif deed in _THINGS:
            self._host.voice.say(_("Can you find this?"), _(_THINGS[deed]))
        else:
            self._host.voice.say(_("Ask me for the tricks in my bubble!"))

    def _show(self) -> None:
        if not (self._pet.life.held or self._pet.away or self._trainer.teaching):
            self.wish.done.clear()
            self._trainer.perform(self.wish.performance)

    def _ask(self) -> None:
        self._opening.cancel()
        if not self._is_a_puzzle:
            self._pet.speak()
            self._say_wish()
            self.point()
            return
        self._host.voice.say(_(_RULES[self.wish.kind]))
        if self.wish.performance and not self._pet.away:
            self.looks += 1
            self._trainer.stop()
            self._show()

    def hear(self, deed: str) -> None:
        wish, clock = self.wish, self._host.clock
        if wish.granted or self.bubble.needs_lesson:
            return
        if deed == LESSON and len(self._trainer.known) == wish.needs:
            self._opening = clock.after(1.5, self._explain)
            return
        verdict = wish.hear(deed)
        if verdict == "beside" and not wish.granted:
            return
        self._opening.cancel()
        self.pointing = 0
        if wish.granted:
            self._host.win(card=False, delay=0.8)
            clock.tween(self.bubble, 0 if self._host.area.less_motion else 0.3, delay=1.6, swell=0)
            if wish.needs and len(wish.done) > 1:
                self._trainer.follow_with(wish.done)
        elif verdict == "wrong":
            self._host.mixer.play(sound("puzzled"))
        elif not wish.needs:
            self._host.mixer.play("right")
            self._opening = clock.after(1.0, self._say_wish)
            if wish.one_by_one:
                self._swell()

    def draw(self, canvas: Canvas) -> None:
        if self.pointing and not self.wish.granted:
            with canvas.moved(opacity=self.pointing):
                place = self.next_place.inset(-6)
                canvas.box(place.inset(-3), "#FFFFFF", radius=47, outline=13)
                canvas.box(place, "#FFB020", radius=44, outline=7)
