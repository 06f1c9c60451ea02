"""The room and the garden as an activity: what a press, a key or a button does there."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from playshelf import Activity, Game, Target, Translator
from playshelf.ui import ARROWS, Canvas, Rect, theme
from playshelf_screenmate import wishes
from playshelf_screenmate.screen.furniture import Furniture
from playshelf_screenmate.screen.garden import Garden
from playshelf_screenmate.screen.goals import Goals
from playshelf_screenmate.screen.hand import Hand
from playshelf_screenmate.screen.outing import Outing
from playshelf_screenmate.screen.own_show import OwnShow
from playshelf_screenmate.screen.plan import Plan, arrange
from playshelf_screenmate.screen.pointers import HAND, Pointers
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import Scenery, art
from playshelf_screenmate.screen.show_board import ShowBoard
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.sparks import Sparks
from playshelf_screenmate.screen.stage import Stage
from playshelf_screenmate.screen.toys import NAMES, Toy, Toys
from playshelf_screenmate.screen.trainer import Trainer, known_tricks
from playshelf_screenmate.screen.wardrobe import Wardrobe
from playshelf_screenmate.screen.wishing import Wishing
from playshelf_screenmate.screen.wobbles import Wobbles

_ = Translator(__name__)

_MEMORY = "room"
_LASTING = "hats", "costumes", "plant", "flowers", "cloud"
"""What these change is written at once, to outlast a power cut."""
_KEY_STEP = 60
_DOOR_SECONDS = 0.8


class Room(Activity):
    toys: Toys
    _dealt = False

    def start(self) -> None:
        toolbar = self.host.toolbar
        self.outing = Outing(self.host, self._follow_outing)
        self._night = self.outdoors = self.on_stage = False
        self._leaves_at_once = self.host.settings["place"] == "desktop"
        toolbar.add("out", _("Let it out"), art("doorway"), self._let_out)
        toolbar.add("in", _("Come home"), "📣", self.outing.call_home)
        toolbar.add("settings", _("Size"), "🔍", self._show_settings)
        self.outing.watch()

    def new_game(self, game: Game) -> None:
        """A new wish leaves the room as it is. One for tricks begins on the stage."""
        host, state = self.host, game.saved_state
        acts = wishes.deal(game.rules, len(known_tricks(host)), host.random)
        wish, self.wardrobe = acts[0] if acts else None, Wardrobe(host)
        kept = self._kept() if self._dealt else host.storage.load(_MEMORY) if game.carry_on else {}
        self.on_stage = bool(wish and wish.needs)
        self.outdoors = self.outdoors and not self.on_stage
        self.plan, self.sparks, self._wobbles = self._arrange(), Sparks(host), Wobbles(host)
        toys = Toys(host, arrange(host.area.rect))
        if state:
            toys.put_down(state["toys"], game.content.treat)
            self._night, self.under_way = state["night"] is True, False
        elif self._dealt:
            toys.take_over(self.toys)
        else:
            self._night = kept.get("night") is True
            if isinstance(places := kept.get("toys"), list):
                toys.put_down([each for each in places if isinstance(each, int)], game.content.treat)
        self.toys, self._source, self._dealt = toys, game.source, True
        self.room_pet = pet = RoomPet(host, game.content, self.plan, self.sparks)
        self.trainer = Trainer(host, pet, self.sparks, self._did)
        self.trainer.skip_lessons(wish.needs if wish else 0)
        self.furniture = Furniture(host, pet, toys, self.sparks, self._wobbles, self.wardrobe)
        self.garden = Garden(host, pet, toys, self.sparks, self._wobbles, self.trainer)
        self.stage = Stage(host, pet, self.sparks, self.trainer, self.wardrobe)
        self.own_show = own = OwnShow(host, pet, self.trainer, self.stage, partial(self._use, "costumes"))
        self._take_up(kept)
        self.goals = Goals(host, pet, toys, self.sparks)
        self.goals.on_eaten = partial(self._did, "bowl")
        self.goals.set_night(self._night)
        self.scenery = Scenery(night=self._night)
        act = max(0, min(int(state.get("act", 0)), len(acts) - 1)) if state else 0
        self.wishing = Wishing(host, acts, pet, self.trainer, self.stage, own, self._way_to, act) if wish else None
        host.toolbar.show("new", wish is not None or game.carry_on)
        host.toolbar.show("hint", wish is not None)
        self._pointers = Pointers(game.content)
        self._hand: Hand | None = None
        self._out = False
        self.outing.forget_starts()
        self.outing.look()
        self._follow_outing(0)
        if self._leaves_at_once:
            self._leaves_at_once = False
            self._let_out()

    def saved_state(self) -> dict[str, Any] | None:
        """The pet's own place waits for `leave`, or each of its steps would be written to the disk.

        Once the wish is granted there is none, so that the next visit has a new wish.
        """
        if self.wishing and self.wishing.is_over:
            return None
        act = {"act": self.wishing.acts_done} if self.wishing and self.wishing.acts_done else {}
        return {"night": self._night, "toys": self.toys.places, **act}

    def _kept(self) -> dict[str, Any]:
        grown = {"blooms": self.furniture.blooms, "flowers": self.garden.flowers, "hat": self.room_pet.hat}
        return {"pet": list(self.room_pet.place), "night": self._night, "toys": self.toys.places, **grown}

    def _take_up(self, kept: dict[str, Any]) -> None:
        match kept.get("pet"):
            case [float(across), float(down)]:
                self.room_pet.put_at(across, down)
        match kept:
            case {"blooms": int(blooms), "flowers": int(flowers), "hat": str(hat)} if hat in self.wardrobe.hats:
                self.furniture.blooms, self.garden.flowers, self.room_pet.hat = blooms, min(flowers, 4), hat
        self._as_found = self._kept() if not kept or kept == self.host.storage.load(_MEMORY) else {}

    def leave(self) -> None:
        if self._dealt:
            self._keep()

    def _keep(self) -> None:
        if (kept := self._kept()) != self._as_found:
            self.host.storage.save(_MEMORY, kept)
            self._as_found = kept

    def _arrange(self) -> Plan:
        plan = arrange(self.host.area.rect)
        return plan.staged() if self.on_stage else plan.outdoors() if self.outdoors else plan

    def resize(self) -> None:
        self.plan = self._arrange()
        self.toys.fit(arrange(self.host.area.rect))
        self.room_pet.fit(self.plan)

    @property
    def _scene(self) -> Furniture | Garden | Stage:
        return self.stage if self.on_stage else self.garden if self.outdoors else self.furniture

    @property
    def _names(self) -> dict[str, str]:
        """Of all that can be pressed in this scene, from the back to the front."""
        toys = {name: _(NAMES[name]) for name in self.toys.playthings if not self.on_stage}
        return {**{thing: _(name) for thing, name in self._scene.names}, "pet": _("Your pet"), **toys}

    def place_of(self, thing: str) -> Rect:
        if thing == "pet":
            return self._bubble if self._out else self.room_pet.target
        toy = self.toys.playthings.get(thing)
        return toy.rect.inset(-12) if toy else self._scene.places(self.plan)[thing]

    # The wish

    @property
    def _wish(self) -> Wishing | None:
        """While it waits to be granted."""
        return self.wishing if self.wishing and not self.wishing.wish.granted else None

    def _way_to(self, thing: str) -> Rect:
        return self.place_of(thing if thing in self._names else "door")

    def _did(self, deed: str) -> None:
        if self.wishing:
            self.wishing.hear(deed)
            if not self._wish:  # There is no saved state now to hold the lamp and the toys.
                self._keep()

    def hint(self) -> bool:
        if wish := self._wish if self._is_in else None:
            wish.point()
        return wish is not None

    def nudge_places(self, count: int) -> list[Rect]:
        """A wish is pointed out once, since she need not grant it."""
        if count > 1 or self._hand or not self._is_in:
            return []
        if self.trainer.teaching:
            return [self.trainer.lure(self.plan)]
        return self._wish.nudge_places() if self._wish else [] if self.wishing else [self.place_of("pet")]

    def how_it_went(self) -> Literal["easy", "fair", "hard"]:
        acts, looks = (self.wishing.acts, self.wishing.looks) if self.wishing else ((), 0)
        slips = sum(act.slips for act in acts) + max(0, looks - len(acts))
        return "easy" if slips <= len(acts) else "fair" if slips < 4 + 2 * len(acts) else "hard"

    @property
    def _is_in(self) -> bool:
        """Neither out, nor on its way through the door."""
        return not (self._out or self.room_pet.away)

    @property
    def _bubble(self) -> Rect:
        door = self.plan.door
        return Rect.around(door.x + door.width * 0.42, door.y + door.height * 0.42, door.width * 0.62)

    def draw(self, canvas: Canvas) -> None:
        dim = 0 if self.on_stage else self.scenery.night
        self._scene.draw(canvas, self.plan, self.scenery)
        with canvas.moved(opacity=self.room_pet.away * 5 - 4):
            canvas.circle(*self._bubble.centre, self._bubble.width / 2, theme.WHITE, shadow=True)
            self.room_pet.draw_likeness(canvas, self._bubble.inset(self._bubble.width / 7))
        tint = round(255 - 50 * dim), round(255 - 50 * dim), round(255 - 12 * dim)
        board = self.wishing.board if self.wishing and self.on_stage else None
        boards: list[ShowBoard | OwnShow] = [board] if board and not self.own_show.is_open else []
        boards.append(self.own_show)
        is_behind = board and self.trainer.is_moving and not board.slip
        for each in boards if is_behind else ():
            each.draw(canvas)
        self.room_pet.draw(canvas, tint, self.trainer.pose)
        for each in boards if board and not is_behind else ():  # A bird must not hide them.
            each.draw(canvas)
        if self.wishing and self._is_in and not board:
            self.wishing.bubble.draw(canvas)
        if not self.on_stage:
            self.toys.draw(canvas)
        if not self._out:
            stars = self.wishing.stars if self.wishing else {}
            self.trainer.draw(canvas, self.plan, stars, self.wishing.wish.done if self.wishing and stars else ())
        if self.wishing and self._is_in:
            self.wishing.draw(canvas)
        self.stage.draw_reveal(canvas, self.plan)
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
        return Rect.around(pet.centre[0], max(pet.y, 42), 64)

    def targets(self) -> list[Target]:
        """None while something is held, so that the arrows carry it."""
        if self._hand or self.room_pet.life.held:
            return []
        room = self.plan.whole.inset(10)
        things = {
            thing: Target(self.place_of(thing).overlap(room), partial(self._use, thing), name, id=thing, pointer=self)
            for thing, name in self._names.items()
        }
        # The focus starts on the first, and the pointer finds the last.
        first, things["pet"] = things["pet"], replace(things["pet"], focusable=False)
        targets = [first, *things.values()]
        if self.wishing and self._is_in and self.on_stage:
            targets += self.wishing.targets(self._go_on_stage)
        elif self._wish and self._is_in:
            behind = 1 + len(self._scene.names)
            targets[behind:behind] = self._wish.targets(self._go_on_stage)
            # The bubble drifts over the furniture, and must not take a tap on the very thing that it asks for.
            way = self._wish.next_place.overlap(room)
            targets[1 : behind + 1] = sorted(targets[1 : behind + 1], key=lambda target: target.rect == way)
        if not self._out:
            targets += self.trainer.targets(self.plan)
        if handle := self._handle:
            targets.append(Target(handle, self._lift, _("Pick up"), id="handle", radius=32))
        return targets

    # The pointer

    def press(self, x: float, y: float) -> None:
        self.room_pet.let_go()
        thing = self._thing_at(x, y)
        treat = next((each for each in reversed(self.toys.treats) if each.rect.contains(x, y)), None)
        if self.sparks.pop(x, y):
            self.host.mixer.play("pop")
        elif treat and thing != "pet" and not self.on_stage:
            self._take(treat, x, y)
        elif thing is None:
            self.sparks.burst(art("star"), x, y, 3)
            self.host.mixer.play(sound("twinkle"), volume=0.5)
        elif thing in self.toys.playthings:
            self._take(self.toys.playthings[thing], x, y)
        elif thing == "bowl":
            self._take(self._new_treat(x, y), x, y)
        else:
            self._hand = Hand(self.host, self.room_pet, x, y) if thing == "pet" and self._is_in else None
            self._use(thing)

    def _thing_at(self, x: float, y: float) -> str | None:
        return next((thing for thing in reversed(self._names) if self.place_of(thing).contains(x, y)), None)

    def _take(self, toy: Toy, x: float, y: float) -> None:
        self.trainer.stop()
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
        elif not hand.moved and (toy not in self.toys.treats or self.plan.bowl.contains(x, y)):
            self._toss(toy)
        else:
            self._throw(toy, *hand.speed())
        self.goals.stir()

    def hover(self, x: float, y: float) -> None:
        thing = self._thing_at(x, y)
        self.host.area.cursor = self._pointers.over if thing == "pet" else HAND if thing in (*NAMES, "bowl") else None

    # The keyboard

    def _lift(self) -> None:
        self.stage.stop_show()
        self.trainer.stop()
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
        if thing not in ("audience", "costumes") or not self.stage.is_playing:
            self.stage.stop_show()
            self.trainer.stop()
        if thing in ("lamp", "sun"):
            self._switch_lamp(thing)
        elif thing == "bowl":
            self._toss_treat()
        elif thing in self.toys.playthings:
            self.host.mixer.play("pop")
            self._toss(self.toys.playthings[thing])
        elif thing == "door":
            self._go_through_door()
        elif thing != "pet":
            self._scene.use(thing)
            if thing in _LASTING:
                self._keep()
            self.goals.stir()
            self._did(thing)
        elif self._out:
            self.outing.call_home()
        else:
            self.room_pet.stroke()
            self.goals.stir()
            self._did(thing)

    def _go_on_stage(self) -> None:
        self.trainer.stop()
        self.on_stage, self.outdoors = True, False
        self.resize()
        self.host.mixer.play(sound("swish"))
        if self.wishing:
            self.wishing.explain()

    def _go_through_door(self) -> None:
        """The stage's leads to the room."""
        self.outdoors, self.on_stage = not (self.outdoors or self.on_stage), False
        self.resize()
        self.host.mixer.play(sound("chirp" if self.outdoors else "knock"))
        if not self._out:
            self.goals.set_night(self._night)
            self.room_pet.come_in(_DOOR_SECONDS)
            if self.wishing:
                self.wishing.arrive(_DOOR_SECONDS)
            self.scenery.door_open = 1
            self.host.clock.tween(self.scenery, 0.4, delay=_DOOR_SECONDS / 2, door_open=0)

    def _new_treat(self, x: float, y: float) -> Toy:
        self._wobbles.start("bowl")
        return self.toys.add_treat(self.room_pet.pet.treat, x, y)

    def _toss_treat(self) -> None:
        self.room_pet.let_go()
        self.host.mixer.play("pop")
        self._toss(self._new_treat(*self.plan.bowl.centre))

    def _toss(self, toy: Toy) -> None:
        """Towards the side with more room."""
        between = self.host.random.uniform
        across, up = (between(120, 380), 600.0) if toy in self.toys.treats else (between(450, 800), between(1000, 1300))
        if toy is self.toys.playthings.get("mouse"):
            across, up = 1100, 0
            self.host.mixer.play(sound("squeak"))
        elif toy is self.toys.playthings.get("duck"):
            self.host.mixer.play(sound("quack"))
        self._throw(toy, math.copysign(across, self.plan.whole.centre[0] - toy.x + between(-200, 200)), -up)

    def _throw(self, toy: Toy, across: float, down: float) -> None:
        self.toys.throw(toy, across, down)
        if toy not in self.toys.treats:
            self.goals.play_with(toy)
        if toy is self.toys.ball:
            self._did("ball")
        self.goals.stir()

    def _switch_lamp(self, thing: str) -> None:
        self._night = not self._night
        self.host.mixer.play(sound("dusk" if self._night else "dawn"))
        self.host.clock.tween(self.scenery, 0.7, ease="out", night=int(self._night))
        self.goals.set_night(self._night)
        self._wobbles.start(thing)

    def _let_out(self) -> None:
        self.outing.let_out(self._source)

    def _follow_outing(self, seconds: float = _DOOR_SECONDS) -> None:
        out, anyone = self.outing.is_out(self._source), self.outing.anyone_out
        self.host.clock.tween(self.scenery, seconds / 2, door_open=1 if out else 0.4 if anyone else 0)
        if out != self._out:
            self._out = out
            self.stage.stop_show()
            self.trainer.stop()
            if self._hand and self._hand.holds is self.room_pet:
                self._hand = None
            self.room_pet.go(out=out, seconds=seconds)
            if seconds:
                self.room_pet.speak()
        self.host.toolbar.show("out", self.host.companions.allowed and not out)
        self.host.toolbar.show("in", anyone)

    def _show_settings(self) -> None:
        self.host.show_settings(_("Size and speed"), ["size", "speed"], lambda _changed: self.resize())
