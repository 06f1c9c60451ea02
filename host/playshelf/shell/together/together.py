"""`host.network`: the Together button, from a grown-up's permission to parting."""

from __future__ import annotations

from typing import Any

from playshelf.play.session import Session
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.together.party import Party, Request
from playshelf.translation import _
from playshelf.ui import Dialog, Row, Tile, theme


class Together:
    """Implements `Network`. Nothing that can open a socket is imported until a grown-up has allowed it."""

    def __init__(self, session: Session, prompts: Prompts) -> None:
        self._session, self._prompts = session, prompts
        self._party = session.dealer = Party(session)
        self.close = self._party.close

    @property
    def active(self) -> bool:
        return self._party.active

    def together(self, **request: Any) -> None:
        if self._party.parted:
            self._session.new_game()
        if self._party.side:
            self._party.side.show()
            return
        self._party.request = Request(**request)
        if self._session.services.sealed:
            self._prompts.tell(_("Playing together is switched off."), "🌐")
        elif self._session.household.settings["network"]:
            self._choose()
        else:
            self._ask_grown_up()

    def _ask_grown_up(self) -> None:
        def allow() -> None:
            self._session.household.settings["network"] = True
            self._choose()

        text = _(
            "This computer can play with others on the same home or class network. They see your child's name and "
            "animal, and the pictures in the game. There is no chat. It can be switched off again in the settings."
        )
        dialog = Dialog(_("Ask a grown-up first"), "🌐", text, width=860)
        dialog.button(_("Allow"), "yes", lambda: self._prompts.unlock(allow))._kit_badge = "🔒"
        dialog.button(_("Back"), "no", default=True)
        self._prompts.open(dialog)

    def _choose(self) -> None:
        def invite() -> None:
            from playshelf.shell.together.inviting import Inviting

            dialog.close()
            try:
                self._party.side = Inviting(self._party, self._prompts)
            except ValueError as error:
                self._prompts.open(Dialog.message(_("For a grown-up"), "🌐", str(error), width=860))
            else:
                self._party.side.show()

        def join() -> None:
            from playshelf.shell.together.joining import Joining

            dialog.close()
            self._party.side = Joining(self._party, self._prompts)
            self._party.side.show()

        tiles = (
            Tile(_("Invite"), "💌", invite, colour=theme.TILE_COLOURS[3]),
            Tile(_("Join"), "🚪", join, colour=theme.TILE_COLOURS[1]),
        )
        dialog = Dialog(_("Play together"), "🌐", Row(*tiles, width=250, height=250, gap=28))
        dialog.button(_("Back"), "no")
        self._prompts.open(dialog)
