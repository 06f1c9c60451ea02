"""The inviting computer: it lets guests in, judges every move, and tells each seat only what it may know."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from msgspec import structs

from playshelf.portable.names import folded
from playshelf.turns.match import IllegalMove, Match, Played
from playshelf.turns.network import messages as say
from playshelf.turns.network.handshake import Reception
from playshelf.turns.network.join_code import JoinCode
from playshelf.turns.network.parcel import Parcel
from playshelf.turns.network.refusals import Refusal
from playshelf.turns.network.shapes import Junk, encode, parse
from playshelf.turns.network.shared_sitting import SharedSitting
from playshelf.turns.network.wire import Link, Wire
from playshelf.turns.rules import Computer, Seat
from playshelf.turns.sitting import step_for

_MOST_KNOCKING = 4


@dataclass(eq=False)
class Member:
    """Someone at the table, or knocking. Only a guest has a token."""

    seat: Seat
    link: Link | None = None
    token: str = ""
    stand_in: Computer | None = None
    fetched: bool = False

    @property
    def away(self) -> bool:
        return bool(self.token) and not (self.link or self.stand_in)

    @property
    def shown(self) -> Seat:
        robot = self.stand_in
        return replace(self.seat, picture=robot.picture, kind=robot.id) if robot else self.seat


class Events(Protocol):
    def company_changed(self) -> None: ...

    def wishes_again(self, member: Member) -> None: ...

    def outdated_guest(self) -> None:
        """Release 0.1.0 has called, and so the code has changed."""

    def got_up(self) -> None:
        """The sitting was closed."""


@dataclass(kw_only=True)
class _Game:
    match: Match[Any, Any]
    parcel: Parcel
    deal: say.Deal
    """With no guest's seat or token in it yet."""
    position: int = 0
    sitting: SharedSitting = field(init=False)


class Server:
    """Raises OSError if it cannot listen there."""

    def __init__(
        self,
        place: tuple[str, int],
        me: Seat,
        *,
        game: str,
        version: str,
        most: int,
        post: Callable[[Callable[[], object]], object],
        events: Events,
    ) -> None:
        self._name, self._version, self.most, self._events = game, version, most, events
        self.join_code = JoinCode()
        self.members = [Member(me)]
        self.knocking: list[Member] = []
        self.started = False
        self._game: _Game | None = None
        self._deals = 0
        self._wire = Wire(post, self)
        reception = Reception(lambda: self.join_code, lambda: [each.token for each in self.members[:] if each.token])
        try:
            self.host, self.port = place[0], self._wire.listen(*place, reception)
        except OSError:
            self._wire.close()
            raise

    # Who is there

    def admit(self, member: Member) -> None:
        if member in self.knocking and len(self.members) < self.most:
            self.knocking.remove(member)
            self.members.append(member)
            self._send(member, say.Waiting(admitted=True))
            self._company_changed()

    def add_robot(self, robot: Seat) -> None:
        names = [robot.name, *(f"{robot.name} {number}" for number in range(2, self.most + _MOST_KNOCKING + 2))]
        if len(self.members) < self.most:
            self.members.append(Member(replace(robot, name=next(name for name in names if not self._taken(name)))))
            self._company_changed()

    def send_away(self, member: Member, why: Refusal = Refusal.DECLINED) -> None:
        if member.link:
            self._refuse(member.link, why)
        else:
            self._lose(member)

    def stand_in(self, member: Member, computer: Computer) -> None:
        """Lets a computer player take an absent guest's seat, until the guest comes back."""
        if member.away:
            member.stand_in = computer
            self._company_changed()
            if self._game and self._game.sitting.caught_up:
                self._go_on()

    def close(self) -> None:
        self.clear_table()
        for member in (*self.members, *self.knocking):
            if member.link:
                self._send(member, say.Refused(why=Refusal.CLOSED))
                member.link.close()
        self._wire.close()

    def _taken(self, name: str) -> bool:
        return any(folded(name) == folded(member.seat.name) for member in (*self.members, *self.knocking))

    def _member(self, link: Link) -> Member | None:
        return next((member for member in (*self.members, *self.knocking) if member.link is link), None)

    def _lose(self, member: Member) -> None:
        member.link = None
        if not self.started or member in self.knocking:
            self.members = [each for each in self.members if each is not member]
            self.knocking = [each for each in self.knocking if each is not member]
        self._company_changed()

    def _company_changed(self) -> None:
        if self._game:
            self._game.sitting.seats = seats = tuple(member.shown for member in self.members)
            away = tuple(number for number, member in enumerate(self.members) if member.away)
            for member in self.members:
                self._send(member, say.Company(seats=seats, away=away))
        self._events.company_changed()

    # Games

    def clear_table(self) -> list[Seat]:
        """Lets nobody else join, and drops the game, if there is one. Returns the seats for the next."""
        if self._game:
            self._game.sitting.current, self._game.sitting.changed = False, lambda _step: None
        self.started, self._game = True, None
        for member in list(self.knocking):
            self.send_away(member, Refusal.STARTED)
        return [member.seat for member in self.members]

    def deal(
        self, match: Match[Any, Any], terms: Mapping[str, Any], parcel: Parcel, *, level: int, title: str
    ) -> SharedSitting:
        self._deals += 1
        lower, seats = match.rules.lower_is_better, tuple(member.shown for member in self.members)
        deal = say.Deal(
            number=self._deals,
            token="",
            seat=0,
            seats=seats,
            level=level,
            title=title,
            lower_is_better=lower,
            terms=dict(terms),
            files=tuple(parcel.listed),
        )
        self._game = game = _Game(match=match, parcel=parcel, deal=deal)
        game.sitting = SharedSitting(
            step_for(match, [0]),
            seats,
            match=match,
            lower_is_better=lower,
            send=lambda move: self._tell_all(game, match.play(move, 0)),
            idle=self._go_on,
            leave=self._events.got_up,
        )
        for member in self.members:
            self._seat(game, member)
        return game.sitting

    def _seat(self, game: _Game, member: Member) -> None:
        member.fetched = False
        seats = tuple(each.shown for each in self.members)
        self._send(member, structs.replace(game.deal, token=member.token, seat=self.members.index(member), seats=seats))
        self._tell(game, member)

    def _go_on(self) -> None:
        if (game := self._game) is None or (match := game.match).over:
            return
        if (seat := match.to_move) is None:
            match.next_round()
            self._tell_all(game, None)
        elif robot := self.members[seat].stand_in:
            move = robot.choose(match.view(seat), match.legal_moves(), secrets.SystemRandom())
            self._tell_all(game, match.play(move))
        elif (move := match.computer_move()) is not None:
            self._tell_all(game, match.play(move))

    def _tell_all(self, game: _Game, played: Played[Any, Any] | None) -> None:
        game.position += 1
        for member in self.members:
            self._tell(game, member, played)
        game.sitting.arrive(step_for(game.match, [0], played))

    def _tell(self, game: _Game, member: Member, played: Played[Any, Any] | None = None) -> None:
        if member.link:
            seat = self.members.index(member)
            facts = dict(vars(step_for(game.match, [seat], played)))
            view = encode(facts.pop("views")[seat])
            self._send(member, say.Position(number=game.position, view=view, **facts))

    # What guests say

    def heard(self, link: Link, message: str | bytes) -> None:
        try:
            said = say.unpack(say.FromGuest, parse(message))
        except Junk:
            said = None
        member = self._member(link)
        match said:
            case say.Knock() if not member:
                self._greet(link, said)
            case say.Move() if member:
                self._judge(member, said)
            case say.Want() if member in self.members and member:
                self._fetch(link, member, said)
            case say.Again() if member in self.members and member:
                self._events.wishes_again(member)
            case say.Bye() if member:
                link.close()
                self._lose(member)
            case _:
                self._refuse(link, Refusal.JUNK)

    def dropped(self, link: Link, why: Refusal) -> None:
        if member := self._member(link):
            self._lose(member)
        elif why is Refusal.OUTDATED:  # It has sent the code in the clear.
            self.join_code.redraw()
            self._events.outdated_guest()

    def _greet(self, link: Link, knock: say.Knock) -> None:
        seat = say.clean_seat(knock.name, knock.picture)
        known = [each for each in self.members if each.token and each.token == link.proved]
        if knock.game != self._name:
            self._refuse(link, Refusal.GAME)
        elif knock.version != self._version:
            self._refuse(link, Refusal.VERSION)
        elif known:
            self._take_back(link, known[0])
        elif why := self._objection(link, seat):
            self._refuse(link, why)
        else:
            self.knocking.append(member := Member(seat, link, secrets.token_urlsafe(24)))
            self._send(member, say.Waiting(admitted=False))
            self._company_changed()

    def _objection(self, link: Link, seat: Seat) -> Refusal | None:
        if self.started:
            return Refusal.STARTED
        if link.proved != self.join_code.code:  # The pictures have changed since the handshake began.
            return Refusal.CODE
        if len(self.members) >= self.most or len(self.knocking) >= _MOST_KNOCKING:
            return Refusal.FULL
        return Refusal.NAME if self._taken(seat.name) else None

    def _take_back(self, link: Link, member: Member) -> None:
        if member.link:
            self._send(member, say.Refused(why=Refusal.REPLACED))
            member.link.close()
        member.link, member.stand_in = link, None
        if self._game:
            self._seat(self._game, member)
        else:
            self._send(member, say.Waiting(admitted=True))
        self._company_changed()

    def _judge(self, member: Member, said: say.Move) -> None:
        if (game := self._game) is None or said.deal != game.deal.number:
            self._send(member, say.Refused(why=Refusal.TURN))
            return
        seat, why = self.members.index(member), Refusal.TURN
        if said.after == game.position and game.match.to_move == seat:
            try:
                played = game.match.play(said.move, seat)
            except IllegalMove:
                why = Refusal.MOVE
            else:
                self._tell_all(game, played)
                return
        self._send(member, say.Refused(why=why))
        self._tell(game, member)

    def _fetch(self, link: Link, member: Member, want: say.Want) -> None:
        if (game := self._game) is None or want.deal != game.deal.number:
            return
        if member.fetched or not all(0 <= place < len(game.parcel.listed) for place in want.files):
            self._refuse(link, Refusal.JUNK)
        else:
            member.fetched = True
            link.stream(game.parcel.pieces(sorted(set(want.files))))

    def _send(self, member: Member, message: say.FromServer) -> None:
        if member.link:
            member.link.send(say.pack(message))

    def _refuse(self, link: Link, why: Refusal) -> None:
        link.send(say.pack(say.Refused(why=why)))
        link.close()
        self.dropped(link, why)
