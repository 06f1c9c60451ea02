"""What the pet goes after in its room: a treat first, then a toy, and at night its sleep."""

from __future__ import annotations

import math
from collections.abc import Callable

from playshelf import Host
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.sparks import Sparks
from playshelf_screenmate.screen.toys import Toy, Toys

_KICKS = 3
_DROWSY_SECONDS = 2.5
_BITE_SECONDS = 0.4
_MOVED = 24


class Goals:
    """The rules know only how to chase a treat, so the ball and the bed are chased too, and the meal is cut short."""

    def __init__(self, host: Host, room_pet: RoomPet, toys: Toys, sparks: Sparks) -> None:
        self._host, self._room_pet, self._toys, self._sparks = host, room_pet, toys, sparks
        self.night = False
        self.on_eaten: Callable[[], None] = lambda: None
        self._kicks, self._toy = 0, toys.ball
        self._aim: tuple[float, float] | None = None
        self._meal: Toy | None = None
        self._awake_until = self._next_bite = 0.0
        self._sleep = room_pet.action_named("sleep")
        self._asleep = self._tucked = False
        room_pet.on_step = self._consider
        room_pet.on_attend = self._rouse

    def _rouse(self) -> None:
        self._asleep = self._tucked = False
        self._room_pet.tuck(False)

    def play_with(self, toy: Toy) -> None:
        self._kicks, self._toy = _KICKS, toy
        self.stir()

    def stir(self, seconds: float = _DROWSY_SECONDS) -> None:
        """Something has happened, which keeps it up for a while."""
        self._awake_until = self._host.clock.now + seconds
        self._room_pet.wake()

    def set_night(self, night: bool) -> None:
        self.night, self._kicks = night, 0
        if self._asleep and not night:
            self._room_pet.life.play(self._room_pet.action_named("wake") or self._room_pet.pet.start)
        self._asleep = False
        self.stir(0.6)

    def _consider(self) -> bool:
        """Says whether there is anything left to go after."""
        life, toys = self._room_pet.life, self._toys
        if self._toy not in toys.playthings.values():
            self._kicks = 0
        if self._room_pet.plan.on_stage:  # Its toys and its bed have stayed in the room.
            self._meal = None
            self._give_up()
            return False
        if self._meal:
            self._eat(self._meal)
        elif life.held or self._room_pet.falling:
            self._aim, self._asleep = None, False
        elif treat := next((treat for treat in toys.treats if not treat.held), None):
            if self._reach(treat.x, toys.room.bottom - treat.size / 2):
                # If it got there before the treat, it starts its meal over.
                self._meal, self._aim = treat if treat.resting else None, None
        elif self._kicks and not self._toy.held:
            self._play(self._toy)
        elif self.night and self._sleep and self._host.clock.now >= self._awake_until:
            self._doze(self._sleep)
        else:
            self._give_up()
        if self._asleep != self._tucked:
            self._tucked = self._asleep
            self._room_pet.tuck(self._asleep)
        return bool(toys.treats or self._kicks or (self.night and self._sleep and not self._asleep))

    def _reach(self, x: float, y: float) -> bool:
        """Sends it there, unless it is already on its way, and says whether it has arrived."""
        life, self._asleep = self._room_pet.life, False
        if not (self._aim and math.dist(self._aim, (x, y)) < _MOVED and (life.chasing or life.eating)):
            self._aim = x, y
            self._room_pet.chase(x, y)
        return life.eating

    def _give_up(self) -> None:
        """What it was after has been taken away."""
        life = self._room_pet.life
        if self._aim and (life.chasing or life.eating):
            life.play(self._room_pet.pet.start)
        self._aim, self._asleep = None, False

    def _eat(self, treat: Toy) -> None:
        now, rect = self._host.clock.now, self._room_pet.rect
        if treat not in self._toys.treats or not treat.resting or self._room_pet.life.held:
            self._meal, self._aim = None, (treat.x, treat.y)
        elif not self._room_pet.life.eating:
            self._toys.treats.remove(treat)
            self._meal = self._aim = None
            self._sparks.hearts(rect.centre[0], rect.y + rect.height / 4, 2)
            self._room_pet.speak()
            self.on_eaten()
            self._awake_until = now + _DROWSY_SECONDS
        elif now >= self._next_bite:
            self._next_bite = now + _BITE_SECONDS
            self._host.mixer.play(sound("munch"))
            self._sparks.crumbs(treat.x, treat.y)
            self._host.clock.tween(treat, 0.1, left=max(0.25, treat.left - 0.17))

    def _play(self, ball: Toy) -> None:
        room, rect = self._toys.room, self._room_pet.rect
        arrived = self._reach(ball.x, room.bottom - ball.size / 2)
        touching = min(rect.inset(rect.width / 8, 0).overlap(ball.rect)[2:]) > 0
        if (touching and ball.down >= 0) or (arrived and ball.resting):
            between = self._host.random.uniform
            self._toys.throw(ball, math.copysign(between(450, 800), room.centre[0] - ball.x), -between(900, 1250))
            self._host.mixer.play(sound("bounce"))
            self._kicks -= 1
            self._awake_until = self._host.clock.now + _DROWSY_SECONDS
            self._give_up()

    def _doze(self, sleep: int) -> None:
        life = self._room_pet.life
        if self._asleep or self._reach(*self._room_pet.bedside):
            self._aim, self._asleep = None, True
            if life.action != sleep:
                life.play(sleep)
