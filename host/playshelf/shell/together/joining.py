"""Joining: from the keypad to a seat, and what a guest is told on the way."""

from __future__ import annotations

import logging
import random
from collections.abc import Callable, Sequence
from functools import partial

from playshelf.children.animals import ANIMALS, name_or_animal
from playshelf.contract.game import Game
from playshelf.media import Source
from playshelf.problems import ContentError
from playshelf.shell.common.signature import Signature
from playshelf.shell.together.keypads import AddressPad, PicturePad
from playshelf.shell.together.lobby import Face, company_dialog
from playshelf.shell.together.party import Party, Side
from playshelf.translation import _
from playshelf.turns import Seat
from playshelf.turns.network.addresses import parse_address
from playshelf.turns.network.guest import Guest
from playshelf.turns.network.messages import Deal, Knock
from playshelf.turns.network.refusals import Refusal
from playshelf.turns.network.shared_sitting import SharedSitting
from playshelf.ui import Dialog, Row

log = logging.getLogger(__name__)


class Joining(Side):
    def __init__(self, party: Party) -> None:
        super().__init__(party)
        child = self._session.child
        self._me = Seat(name=child.name, picture=child.picture)
        self._store = self._session.household.stores.store(child.id, "_network", "last")
        self._kept = {name: value for name, value in self._store.read().items() if isinstance(value, str)}
        self._address = self._kept.get("address", "")
        self._code: tuple[int, ...] = ()
        self._guest: Guest | None = None
        self._sitting: SharedSitting | None = None
        self._away: Sequence[Seat] = ()
        self._sit_down: Callable[[], object] | None = None

    def show(self) -> None:
        if self._sitting:
            faces = [Face(seat, away=seat in self._away) for seat in self._sitting.seats]
            self._open(company_dialog(_("Playing together"), faces, self._party.part))
        else:
            self._ask_address()

    def hang_up(self) -> None:
        self._open(None)
        if self._guest:
            self._guest.hang_up()

    def close(self) -> None:
        self._open(None)
        if self._guest:
            self._guest.close()

    def _keep(self, **values: str) -> None:
        if (kept := self._kept | values) != self._kept:
            self._kept = kept
            self._store.replace(dict(kept))

    # Getting in

    def _ask_address(self, trouble: str = "") -> None:
        self._open(AddressPad(self._address, trouble, self._addressed, self._party.part))

    def _addressed(self, address: str) -> None:
        self._place, self._address = parse_address(address, self._party.usual_port), address
        # A token is of use only at the computer that gave it.
        kept = self._kept
        if (address, self._session.spec.id) == (kept.get("address"), kept.get("game")) and kept.get("token"):
            self._knock(())
        else:
            self._keep(address=address, token="")
            self._ask_code()

    def _ask_code(self, trouble: str = "") -> None:
        self._open(PicturePad(trouble, self._knock, self._ask_address))

    def _ask_name(self) -> None:
        def changed(name: str, picture: str) -> None:
            self._me = Seat(name=name_or_animal(name, picture), picture=picture)

        changed("", random.choice([animal for animal in ANIMALS if animal != self._me.picture]))
        dialog = Signature("", self._me.picture, changed)
        dialog.reserve(self._session.household.passwords.holders(but=self._session.child))
        dialog.title, dialog._kit_closed = Refusal.NAME.text, partial(self._knock, self._code)
        self._open(dialog)

    def _knock(self, code: tuple[int, ...]) -> None:
        self.close()
        self._code, me = code, self._me
        game, version, token = self._session.spec.id, self._party.version, self._kept.get("token", "")
        self._guest = Guest(
            self._place,
            Knock(game=game, version=version, name=me.name, picture=me.picture),
            code or token,
            view_type=self._request.view_type,
            most=self._request.most,
            own=[offer.source for offer in self._session.content.offers()],
            post=self._stage.workers.post,
            clock=self._session.clock,
            events=self,
        )
        self._wait(_("Knock, knock!"), "🚪")

    def _wait(self, title: str, icon: str) -> None:
        if self._dialog and self._dialog.title == title:
            return
        dialog = Dialog(title, icon, Row(Face(self._me), width=200, height=210), width=860, closed=self._party.part)
        dialog.button(_("Stop"), "👋")
        self._open(dialog)

    # Games

    def asks_for_game(self) -> bool:
        assert self._guest and self._sitting
        self._guest.wish_again()
        inviter = self._sitting.seats[0]
        self._prompts.tell(_("{name} starts the next game.").format(name=inviter.name), inviter.picture)
        return True

    def deal(self, game: Game) -> None:
        sit_down, self._sit_down = self._sit_down, None
        if sit_down:
            sit_down()

    # What the guest tells

    def waiting(self, *, admitted: bool) -> None:
        if admitted:
            self._wait(_("You are in! The game starts soon."), "⏳")

    def seated(self, sitting: SharedSitting, deal: Deal, folder: Source | None) -> None:
        def sit_down() -> None:
            session.shown_level, session.title = min(max(1, deal.level), session.spec._last_level), deal.title
            self._request.seated(sitting, deal.terms, folder)

        session = self._session
        if self._sitting:
            self._sitting.changed = lambda _step: None
        self._keep(game=session.spec.id, token=deal.token)
        self._open(None)
        self._sitting, self._sit_down, self._party.active = sitting, sit_down, True
        try:
            session.deal()
        except (ValueError, ContentError):
            log.warning("A shared game was turned down", exc_info=True)
            self._give_up(Refusal.FILES)

    def others_away(self, seats: Sequence[Seat]) -> None:
        if gone := [seat for seat in seats if seat not in self._away]:
            self._prompts.tell(_("Waiting for {name}").format(name=gone[0].name), "🔌")
        self._away = seats

    def line_changed(self, *, cut: bool) -> None:
        if cut:
            self._wait(_("Looking for your friend…"), "🔌")
        elif self._sitting:
            self._open(None)

    def move_refused(self, why: Refusal) -> None:
        self._prompts.tell(why.text, "✋")

    def parted(self, why: Refusal | None) -> None:
        if why is None:
            self._party.part()
        elif self._sitting and self._guest and self._guest.finished:
            self._party.part(deal=False)
            self._prompts.tell(why.text, "👋")
        elif self._sitting:
            self._give_up(why)
        elif why is Refusal.UNREACHABLE:
            self._ask_address(why.text)
        elif not self._code and why in (Refusal.CLOSED, Refusal.STARTED):
            self._keep(token="")
            self._ask_code()
        elif why is Refusal.CODE:
            self._prompts.sound("wrong")
            self._ask_code(why.text)
        elif why is Refusal.NAME:
            self._ask_name()
        else:
            self._give_up(why)

    def _give_up(self, why: Refusal) -> None:
        if why is Refusal.CLOSED:
            self._keep(token="")
        self._party.part()
        self._stage.open(Dialog.message(_("Play together"), "🔌", why.text, width=860))
        self._prompts.say(why.text)
