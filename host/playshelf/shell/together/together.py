"""`host.network`: the Together button, from a grown-up's permission to parting."""

from __future__ import annotations

from typing import Any

from playshelf.shell.together.party import Party, Request
from playshelf.translation import _
from playshelf.ui import Dialog, Tile, TileDialog, theme


class Together(Party):
    """Implements `Network`. Nothing that can open a socket is imported until a grown-up has allowed it."""

    def together(self, **request: Any) -> None:
        if self.parted:
            self.session.new_game()
        if self.side:
            self.side.show()
            return
        self.request = Request(**request)
        if self.session.services.sealed:
            self.prompts.tell(_("Playing together is switched off."), "🌐")
        elif self.session.household.settings["network"]:
            self._choose()
        else:
            self._ask_grown_up()

    def _ask_grown_up(self) -> None:
        def allow() -> None:
            self.session.household.settings["network"] = True
            self._choose()

        text = _(
            "This computer can play with others on the same home or class network. They see your child's name and "
            "animal, and the pictures in the game. There is no chat. It can be switched off again in the settings."
        )
        dialog = Dialog(_("Ask a grown-up first"), "🌐", text, width=860)
        dialog.button(_("Allow"), "yes", lambda: self.prompts.unlock(allow))._kit_badge = "🔒"
        dialog.button(_("Back"), "no", default=True)
        self.prompts.open(dialog)

    def _choose(self) -> None:
        tiles = (
            Tile(_("Invite"), "💌", self._invite, colour=theme.TILE_COLOURS[3]),
            Tile(_("Join"), "🚪", self._join, colour=theme.TILE_COLOURS[1]),
        )
        self.prompts.open(TileDialog(_("Play together"), "🌐", tiles, (250, 250)))

    def _invite(self) -> None:
        from playshelf.shell.together.inviting import Inviting

        try:
            self.side = Inviting(self)
        except ValueError as error:
            self.prompts.open(Dialog.message(_("For a grown-up"), "🌐", str(error), width=860))
        else:
            self.side.show()

    def _join(self) -> None:
        from playshelf.shell.together.joining import Joining

        self.side = Joining(self)
        self.side.show()
