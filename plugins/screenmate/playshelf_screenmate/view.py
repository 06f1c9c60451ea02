"""The room as an activity: what a press, a key or a button does there."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial
from typing import Any

from playshelf import N_, Activity, Game, Target, Translator
from playshelf.ui import ARROWS, Canvas, Rect, theme
from playshelf_screenmate.screen.goals import Goals
from playshelf_screenmate.screen.hand import Hand
from playshelf_screenmate.screen.outing import Outing
from playshelf_screenmate.screen.plan import arrange
from playshelf_screenmate.screen.pointers import HAND, Pointers
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import Scenery, art
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.sparks import Sparks
from playshelf_screenmate.screen.toys import Toy, Toys

_ = Translator(__name__)

_NAMES = {"door": N_("Door"), "lamp": N_("Lamp"), "bowl": N_("Treat"), "pet": N_("Your pet"), "ball": N_("Ball")}
"""From the back to the front."""
_MEMORY = "room"
_KEY_STEP = 60
_DOOR_SECONDS = 0.8


class Room(Activity):
    _arrived_at: tuple[float, float] | None = None

    def start(self) -> None:
        toolbar = self.host.toolbar
        self.outing = Outing(self.host, self._follow_outing)
        self._night = False
        self._leaves_at_once = self.host.settings["place"] == "desktop"
        toolbar.show("new", False)
        self._treat_button = toolbar.add("treat", _("Treat"), "🍪", self._toss_treat)
        toolbar.add("out", _("Let it out"), art("doorway"), self._let_out)
        toolbar.add("in", _("Come home"), "📣", self.outing.call_home)
        toolbar.add("settings", _("Size"), "🔍", self._show_settings)
        self.outing.watch()

    def new_game(self, game: Game) -> None:
        host, self._source = self.host, game.source
        self.plan, self.sparks = arrange(host.area.rect), Sparks(host)
        self.toys = Toys(host, self.plan)
        if state := game.saved_state:
            self._night, self.under_way = state["night"] is True, False
            self.toys.put_down(state["toys"], game.content.treat)
        self.room_pet = RoomPet(host, game.content, self.plan, self.sparks)
        match host.storage.load(_MEMORY).get("pet"):
            case [float(across), float(down)] if game.carry_on:
                self.room_pet.put_at(across, down)
        self._arrived_at = self.room_pet.place
        self.goals = Goals(host, self.room_pet, self.toys, self.sparks)
        self.goals.set_night(self._night)
        self.scenery = Scenery(night=self._night)
        self._treat_button.icon = game.content.treat
        self._pointers = Pointers(game.content)
        self._hand: Hand | None = None
        self._out = False
        self.outing.forget_starts()
        self.outing.look()
        self._follow_outing(0)
        if self._leaves_at_once:
            self._leaves_at_once = False
            self._let_out()

    def saved_state(self) -> dict[str, Any]:
        """The pet's own place waits for `leave`, or each of its steps would be written to the disk."""
        return {"night": self._night, "toys": self.toys.places}

    def leave(self) -> None:
        if self._arrived_at and (place := self.room_pet.place) != self._arrived_at:
            self.host.storage.save(_MEMORY, {"pet": list(place)})

    def resize(self) -> None:
        self.plan = arrange(self.host.area.rect)
        self.toys.fit(self.plan)
        self.room_pet.fit(self.plan)

    def place_of(self, thing: str) -> Rect:
        plan = self.plan
        pet = self._bubble if self._out else self.room_pet.target
        ball = self.toys.ball.rect.inset(-12)
        return {"lamp": plan.lamp, "pet": pet, "ball": ball, "bowl": plan.bowl, "door": plan.door}[thing]

    @property
    def _is_in(self) -> bool:
        """Neither out, nor on its way through the door."""
        return not (self._out or self.room_pet.away)

    @property
    def _bubble(self) -> Rect:
        door = self.plan.door
        return Rect.around(door.x + door.width * 0.42, door.y + door.height * 0.42, door.width * 0.62)

    def draw(self, canvas: Canvas) -> None:
        dim = self.scenery.night
        self.scenery.draw(canvas, self.plan, self.room_pet.pet.treat, self.room_pet.pet.title_picture)
        with canvas.moved(opacity=self.room_pet.away * 5 - 4):
            canvas.circle(*self._bubble.centre, self._bubble.width / 2, theme.WHITE, shadow=True)
            self.room_pet.draw_likeness(canvas, self._bubble.inset(self._bubble.width / 7))
        self.room_pet.draw(canvas, (round(255 - 50 * dim), round(255 - 50 * dim), round(255 - 12 * dim)))
        self.toys.draw(canvas)
        self.sparks.draw(canvas)
        if handle := self._handle:
            canvas.circle(*handle.centre, handle.width / 2, theme.WHITE, shadow=True)
            canvas.picture("up", handle.inset(10))

    @property
    def _handle(self) -> Rect | None:
        """What the keyboard lifts the pet by."""
        if not self.host.area.keyboard or not self._is_in or self.room_pet.life.held:
            return None
        pet = self.room_pet.target
        return Rect.around(pet.centre[0], max(pet.y - 48, 42), 64)

    def targets(self) -> list[Target]:
        """None while something is held, so that the arrows carry it."""
        if self._hand or self.room_pet.life.held:
            return []
        room = self.plan.whole.inset(10)
        things = {
            thing: Target(
                self.place_of(thing).overlap(room), partial(self._use, thing), _(name), id=thing, pointer=self
            )
            for thing, name in _NAMES.items()
        }
        # The focus starts on the first, and the pointer finds the last.
        first, things["pet"] = things["pet"], replace(things["pet"], focusable=False)
        targets = [first, *things.values()]
        if handle := self._handle:
            targets.append(Target(handle, self._lift, _("Pick up"), id="handle", radius=32))
        return targets

    # The pointer

    def press(self, x: float, y: float) -> None:
        self.room_pet.let_go()
        thing = self._thing_at(x, y)
        treat = next((each for each in reversed(self.toys.treats) if each.rect.contains(x, y)), None)
        if treat and thing != "pet":
            self._take(treat, x, y)
        elif thing == "ball":
            self._take(self.toys.ball, x, y)
        elif thing in ("bowl", None):
            self._take(self._new_treat(x, y), x, y)
        else:
            self._hand = Hand(self.host, self.room_pet, x, y) if thing == "pet" and self._is_in else None
            self._use(thing)

    def _thing_at(self, x: float, y: float) -> str | None:
        return next((thing for thing in reversed(_NAMES) if self.place_of(thing).contains(x, y)), None)

    def _take(self, toy: Toy, x: float, y: float) -> None:
        toy.held, toy.resting = True, False
        toy.put(x, y, self.toys.room)
        self._hand = Hand(self.host, toy, x, y)
        self.host.mixer.play("pop")

    def drag(self, x: float, y: float) -> None:
        if self._hand:
            self._hand.move(x, y, self.toys.room)
            if self.room_pet.life.held:
                self.host.area.cursor = self._pointers.holding

    def release(self, x: float, y: float) -> None:
        hand, self._hand = self._hand, None
        if hand is None:
            return
        if not isinstance(toy := hand.holds, Toy):
            self.room_pet.let_go()
        elif not hand.moved and (toy is self.toys.ball or self.plan.bowl.contains(x, y)):
            self._toss(toy)
        else:
            self._throw(toy, *hand.speed())
        self.goals.stir()

    def hover(self, x: float, y: float) -> None:
        pointers = {"pet": self._pointers.over, "ball": HAND, "bowl": HAND}
        self.host.area.cursor = pointers.get(self._thing_at(x, y) or "")

    # The keyboard

    def _lift(self) -> None:
        self.room_pet.pick_up()
        self.room_pet.carry_by(0, -2 * _KEY_STEP)

    def key(self, name: str) -> None:
        if self._hand or not self.room_pet.life.held:
            return
        if name in ("enter", "space") or (name == "down" and self.room_pet.grounded):
            self.room_pet.let_go()
        elif name in ARROWS:
            across, down = ARROWS[name]
            self.room_pet.carry_by(across * _KEY_STEP, down * _KEY_STEP)

    # What can be done

    def _use(self, thing: str) -> None:
        if thing == "lamp":
            self._switch_lamp()
        elif thing == "bowl":
            self._toss_treat()
        elif thing == "ball":
            self.host.mixer.play("pop")
            self._toss(self.toys.ball)
        elif self._out:
            self.outing.call_home()
        elif thing == "door":
            self._let_out()
        else:
            self.room_pet.stroke()
            self.goals.stir()

    def _new_treat(self, x: float, y: float) -> Toy:
        if self.plan.bowl.contains(x, y):
            self._wobble("bowl")
        return self.toys.add_treat(self.room_pet.pet.treat, x, y)

    def _toss_treat(self) -> None:
        self.room_pet.let_go()
        self.host.mixer.play("pop")
        self._toss(self._new_treat(*self.plan.bowl.centre))

    def _toss(self, toy: Toy) -> None:
        """Towards the side with more room."""
        between = self.host.random.uniform
        across = between(450, 800) if toy is self.toys.ball else between(120, 380)
        up = between(1000, 1300) if toy is self.toys.ball else 600
        self._throw(toy, math.copysign(across, self.plan.whole.centre[0] - toy.x + between(-200, 200)), -up)

    def _throw(self, toy: Toy, across: float, down: float) -> None:
        self.toys.throw(toy, across, down)
        if toy is self.toys.ball:
            self.goals.play_ball()
        self.goals.stir()

    def _switch_lamp(self) -> None:
        self._night = not self._night
        self.host.mixer.play(sound("dusk" if self._night else "dawn"))
        self.host.clock.tween(self.scenery, 0.7, ease="out", night=int(self._night))
        self.goals.set_night(self._night)
        self._wobble("lamp")

    def _wobble(self, thing: str) -> None:
        if not self.host.area.less_motion:
            setattr(self.scenery, thing, 1)
            self.host.clock.tween(self.scenery, 0.5, ease="even", delay=0, then=None, **{thing: 0})

    def _let_out(self) -> None:
        if self.host.companions.allowed:
            self.outing.let_out(self._source)
        else:
            self.host.mixer.play(sound("knock"))
            self._wobble("door")

    def _follow_outing(self, seconds: float = _DOOR_SECONDS) -> None:
        out, anyone = self.outing.is_out(self._source), self.outing.anyone_out
        self.host.clock.tween(self.scenery, seconds / 2, door_open=1 if out else 0.4 if anyone else 0)
        if out != self._out:
            self._out = out
            if self._hand and self._hand.holds is self.room_pet:
                self._hand = None
            self.room_pet.go(out=out, seconds=seconds)
            if seconds:
                self.room_pet.speak()
        self.host.toolbar.show("out", self.host.companions.allowed and not out)
        self.host.toolbar.show("in", anyone)

    def _show_settings(self) -> None:
        self.host.show_settings(_("Size and speed"), ["size", "speed"], lambda _changed: self.resize())
