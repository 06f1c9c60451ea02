"""A joining computer: it believes nothing that it has not checked, and calls back when the line is cut."""

from __future__ import annotations

import shutil
import tempfile
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from msgspec.structs import asdict, replace

from playshelf.clock.protocols import Clock
from playshelf.media import Source
from playshelf.turns.network import messages as say
from playshelf.turns.network.handshake import Secret
from playshelf.turns.network.parcel import Delivery
from playshelf.turns.network.refusals import Refusal
from playshelf.turns.network.shapes import Junk, decode, parse
from playshelf.turns.network.shared_sitting import SharedSitting
from playshelf.turns.network.wire import Link, Wire
from playshelf.turns.rules import Seat
from playshelf.turns.sitting import Step

_PAUSES = (0, 0.5, 1, *[3] * 60)
"""Before each try at calling back."""


class Events(Protocol):
    def waiting(self, *, admitted: bool) -> None: ...

    def seated(self, sitting: SharedSitting, deal: say.Deal, folder: Source | None) -> None: ...

    def others_away(self, seats: Sequence[Seat]) -> None: ...

    def line_changed(self, *, cut: bool) -> None: ...

    def move_refused(self, why: Refusal) -> None: ...

    def parted(self, why: Refusal | None) -> None:
        """The guest is closed. With no reason, it was the sitting's own wish."""


@dataclass
class _Game:
    deal: say.Deal
    delivery: Delivery
    searched: bool = False
    unpacked: bool = False
    folder: Source | None = None
    early: deque[Step] = field(default_factory=lambda: deque(maxlen=200))
    sitting: SharedSitting | None = None
    position: int = -1
    moved: bool = False
    over: bool = False


class Guest:
    """`own` is content on this computer, in which files may be found that then need not be sent."""

    def __init__(
        self,
        place: tuple[str, int],
        knock: say.Knock,
        secret: Secret,
        *,
        view_type: type,
        most: int,
        own: Sequence[Source],
        post: Callable[[Callable[[], object]], object],
        clock: Clock,
        events: Events,
    ) -> None:
        self._place, self._knock, self._view_type, self._most = place, knock, view_type, most
        self._secret = secret
        self._own, self._clock, self._events = own, clock, events
        self._game: _Game | None = None
        self._tries = self._folders = 0
        self._scratch: Path | None = None
        self._wire = Wire(post, self)
        self._call()

    @property
    def finished(self) -> bool:
        """The last step of the game has arrived, though it may not have been shown."""
        return bool(self._game and self._game.sitting and self._game.over)

    def wish_again(self) -> None:
        self._link.send(say.pack(say.Again()))

    def hang_up(self) -> None:
        """The files stay until `close`, since the screen may still be showing them."""
        if self._game and self._game.sitting:
            self._game.sitting.current = False
        self._link.send(say.pack(say.Bye()))
        self._link.close()
        self._wire.close()

    def close(self) -> None:
        self.hang_up()
        self._game = None
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _call(self, delay: float = 0) -> None:
        self._link = self._wire.call(*self._place, self._secret, delay=delay)
        self._link.send(say.pack(self._knock))

    def _part(self, why: Refusal | None) -> None:
        self.hang_up()
        self._events.parted(why)

    def dropped(self, link: Link, why: Refusal) -> None:
        # Only a guest with a token calls back by itself. Each call with the code would give a false server a guess.
        if self._game is None or why not in (Refusal.LOST, Refusal.UNREACHABLE):
            self._part(why)
        elif self._tries == len(_PAUSES):
            self._part(Refusal.LOST)
        else:
            self._call(_PAUSES[self._tries])
            self._tries += 1
            self._events.line_changed(cut=True)

    def heard(self, link: Link, message: str | bytes) -> None:
        try:
            if isinstance(message, bytes):
                self._take(message)
            else:
                self._follow(say.unpack(say.FromServer, parse(message)))
        except Junk:
            self._part(Refusal.JUNK)

    def _follow(self, said: say.FromServer) -> None:
        match said:
            case say.Refused(why=Refusal.TURN | Refusal.MOVE):
                self._events.move_refused(said.why)
            case say.Refused():
                self._part(said.why)
            case say.Waiting():
                self._events.waiting(admitted=said.admitted)
            case say.Deal():
                self._dealt(said)
            case say.Company() if self._game and len(said.seats) == len(self._game.deal.seats):
                self._meet(self._game, said.seats)
                self._events.others_away([seat for n, seat in enumerate(self._game.deal.seats) if n in said.away])
            case say.Position() if self._game:
                self._arrive(self._game, said)
            case _:
                raise Junk("out of order")

    def _meet(self, game: _Game, seats: Sequence[Seat]) -> None:
        game.deal = replace(game.deal, seats=tuple(say.clean_seat(s.name, s.picture, s.kind) for s in seats))
        if game.sitting:
            game.sitting.seats = game.deal.seats

    def _dealt(self, deal: say.Deal) -> None:
        if not 0 <= deal.seat < len(deal.seats) <= self._most:
            raise Junk("an impossible deal")
        if not (deal.token.isascii() and deal.token.isprintable() and 32 <= len(deal.token) <= 64):
            raise Junk("an impossible token")
        self._secret = deal.token
        if self._tries:
            self._tries = 0
            self._events.line_changed(cut=False)
        if (game := self._game) and game.deal.number == deal.number and len(game.deal.seats) == len(deal.seats):
            self._meet(game, deal.seats)
            self._ask(game)
            return
        last, self._game = game, (game := _Game(replace(deal, title=say.clean(deal.title, 60)), Delivery(deal.files)))
        self._meet(game, deal.seats)
        if last and last.sitting:
            last.sitting.current = False
        if deal.files:
            own = [*([last.folder] if last and last.folder else []), *self._own]
            self._clock.work(partial(game.delivery.found_in, own), partial(self._searched, game))
        else:
            game.unpacked = True

    # Files

    def _searched(self, game: _Game, found: dict[str, bytes]) -> None:
        if game is self._game:
            game.searched = True
            game.delivery.add(found)
            self._ask(game)
            self._unpack(game)

    def _ask(self, game: _Game) -> None:
        if game.searched and (lacking := game.delivery.start_afresh()):
            self._link.send(say.pack(say.Want(deal=game.deal.number, files=lacking)))

    def _take(self, piece: bytes) -> None:
        if self._game is None or not self._game.searched:
            raise Junk("a file that was not asked for")
        self._game.delivery.take(piece)
        self._unpack(self._game)

    def _unpack(self, game: _Game) -> None:
        def written(folder: Source) -> None:
            game.folder, game.unpacked = folder, True
            self._sit(game)

        def failed(_error: Exception) -> None:
            if game is self._game and not self._link.closed:
                self._part(Refusal.FILES)

        if game.delivery.complete:
            try:
                self._scratch = self._scratch or Path(tempfile.mkdtemp(prefix="playshelf-guest-"))
            except OSError as error:
                failed(error)
                return
            self._folders += 1
            # The last game's may still be on the screen, but the one before that is not.
            shutil.rmtree(self._scratch / str(self._folders - 2), ignore_errors=True)
            self._clock.work(partial(game.delivery.write, self._scratch / str(self._folders)), written, failed)

    # Steps

    def _arrive(self, game: _Game, position: say.Position) -> None:
        step = _step(position, game.deal, self._view_type)
        if position.number == game.position and not game.moved:
            return
        game.position, game.moved, game.over = position.number, False, step.over
        if game.sitting:
            game.sitting.arrive(step)
        else:
            game.early.append(step)
            self._sit(game)

    def _sit(self, game: _Game) -> None:
        if game is not self._game or self._link.closed or not (game.unpacked and game.early):
            return
        game.sitting = sitting = SharedSitting(
            game.early.popleft(),
            game.deal.seats,
            lower_is_better=game.deal.lower_is_better,
            send=partial(self._move, game),
            leave=partial(self._part, None),
        )
        while game.early:
            sitting.arrive(game.early.popleft())
        self._events.seated(sitting, game.deal, game.folder)

    def _move(self, game: _Game, move: Any) -> None:
        game.moved = True
        self._link.send(say.pack(say.Move(deal=game.deal.number, after=game.position, move=move)))


def _step(position: say.Position, deal: say.Deal, view_type: type) -> Step:
    count = len(deal.seats)
    named = [seat for seat in (position.to_move, position.mover, *position.winners) if seat is not None]
    if not (all(0 <= seat < count for seat in named) and len(position.scores) == len(position.totals) == count):
        raise Junk("seats that are not there")
    if position.over != bool(position.winners) or (position.moves and position.to_move != deal.seat):
        raise Junk("an impossible position")
    facts = {name: value for name, value in asdict(position).items() if name not in ("number", "view")}
    return Step(views={deal.seat: decode(view_type, position.view)}, **facts)
