"""Inviting: letting guests in, dealing for everyone, and what to do when a guest is gone."""

from __future__ import annotations

import errno
import json
from functools import partial

from playshelf.clock.protocols import Timer
from playshelf.contract.game import Game
from playshelf.contract.network import SharedGame
from playshelf.problems import ContentError
from playshelf.shell.together.lobby import Face, Lobby, company_dialog
from playshelf.shell.together.party import Party, Side
from playshelf.translation import _
from playshelf.turns import Seat
from playshelf.turns.network.addresses import place_to_listen
from playshelf.turns.network.messages import clean_seat
from playshelf.turns.network.parcel import Parcel
from playshelf.turns.network.server import Member, Server
from playshelf.ui import Dialog, Row, Tile, TileDialog

_GRACE = 4
"""Most cuts mend themselves in fewer seconds than this, and nobody need be asked."""
_ASK_AGAIN = 30


class Inviting(Side):
    """Raises ValueError, with a sentence for a grown-up, if it cannot listen."""

    def __init__(self, party: Party) -> None:
        super().__init__(party)
        self._lobby: Lobby | None = None
        self._knocker: Member | None = None
        self._away: list[Member] = []
        self._reminder: Timer | None = None
        self._game: Game | None = None
        self.server = self._listen()

    def _listen(self) -> Server:
        place = place_to_listen(self._session.household.settings["network-port"], self._party.usual_port)
        try:
            return Server(
                place,
                clean_seat(self._session.child.name, self._session.child.picture),
                game=self._session.spec.id,
                version=self._party.version,
                most=self._request.most,
                post=self._stage.workers.post,
                events=self,
            )
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                text = _("Port {port} is busy. Close the other game that is inviting, or set another in the settings.")
            else:
                text = _("This computer will not listen at {host}, port {port}. Try another port in the settings.")
            raise ValueError(text.format(host=place[0], port=place[1])) from error

    def show(self) -> None:
        server = self.server
        if server.started:
            self._show_company()
            return
        address = server.host if server.port == self._party.usual_port else f"{server.host}:{server.port}"
        add_robot = self._choose_robot if self._request.computers else None
        self._lobby = Lobby(
            server, address, self._request.least, play=self._play, add_robot=add_robot, closed=self._party.part
        )
        self._stage.open(self._lobby)

    def hang_up(self) -> None:
        self._game = None
        self.server.close()
        self._open(None)
        if self._reminder:
            self._reminder.cancel()

    # Before the game

    def _choose_robot(self) -> None:
        robots = [
            Seat(name=self._session.translate(c.title), picture=c.picture, kind=c.id) for c in self._request.computers
        ]
        tiles = [Tile(robot.name, robot.picture, partial(self.server.add_robot, robot)) for robot in robots]
        self._stage.open(TileDialog(_("Which robot?"), "🤖", tiles, (170, 180), width=1000))

    def _answer_door(self) -> None:
        knocker = next(iter(self.server.knocking), None)
        if knocker is self._knocker:
            return
        self._knocker = knocker
        if knocker is None:
            self._open(None)
            return
        title, turn_away = _("{name} wants to play").format(name=knocker.seat.name), self.server.send_away
        body = Row(Face(knocker.seat), width=200, height=210)
        dialog = Dialog(title, "🚪", body, width=860, closed=partial(turn_away, knocker))
        let_in = dialog.button(_("Come in"), "yes", partial(self.server.admit, knocker), default=True, closes=False)
        let_in.enabled = len(self.server.members) < self.server.most
        dialog.button(_("Not now"), "no")
        self._prompts.sound("pop")
        self._open(dialog)

    def _play(self) -> None:
        assert self._lobby
        self._stage.close(self._lobby)
        self._lobby, self._party.active = None, True
        self.server.clear_table()
        self._session.new_game()

    # Dealing

    def deal(self, game: Game) -> None:
        self._game = game
        self._request.deal(game, self.server.clear_table(), partial(self._dealt, game))

    def _dealt(self, game: Game, shared: SharedGame) -> None:
        if shared.match.seed.bit_length() <= 64 or len(shared.match.seats) != len(self.server.members):
            raise ValueError("A shared match must be made with the seats and the secret game.seed that were given")
        self._session.clock.work(partial(Parcel, shared.files), partial(self._packed, game, shared), self._unsendable)

    def _packed(self, game: Game, shared: SharedGame, parcel: Parcel) -> None:
        if game is self._game:
            terms = json.loads(json.dumps(dict(shared.terms)))
            sitting = self.server.deal(shared.match, terms, parcel, level=game.level, title=game.title)
            self._request.seated(sitting, json.loads(json.dumps(terms)), None)
            self._session.activity.resize()

    def _unsendable(self, error: Exception) -> None:
        if not isinstance(error, ContentError):
            raise error
        self._stage.open(Dialog.message(_("For a grown-up"), "🌐", str(error).lstrip(": "), width=860))

    # What the server tells

    def company_changed(self) -> None:
        if self._lobby:
            self._lobby.refresh()
            self._answer_door()
            return
        before, self._away = self._away, [member for member in self.server.members if member.away]
        if before == self._away:
            return
        self._open(None)
        for member in before:
            if member.link:
                self._prompts.tell(_("{name} is back!").format(name=member.seat.name), member.seat.picture)
        self._remind(_GRACE)

    def wishes_again(self, member: Member) -> None:
        self._prompts.tell(_("{name} would like a new game.").format(name=member.seat.name), member.seat.picture)

    def outdated_guest(self) -> None:
        if self._lobby:
            self._lobby.tell_of_outdated_guest()

    def got_up(self) -> None:
        self._party.part()

    def _remind(self, seconds: float) -> None:
        def remind() -> None:
            if not self._session.outcome and self._dialog not in self._stage.dialogs:
                self._show_company()
            self._remind(_ASK_AGAIN)

        if self._reminder:
            self._reminder.cancel()
        self._reminder = self._session.clock.after(seconds, remind) if self._away else None

    def _show_company(self) -> None:
        def stand_in() -> None:
            for member in list(self._away):
                self.server.stand_in(member, self._request.computers[0])

        faces = [Face(member.shown, away=member.away) for member in self.server.members]
        title = _("Waiting for {name}").format(name=self._away[0].seat.name) if self._away else _("Playing together")
        dialog = company_dialog(title, faces, self._party.part)
        if self._away and self._request.computers:
            dialog.button(_("Robot plays"), "🤖", stand_in)
        self._open(dialog)
