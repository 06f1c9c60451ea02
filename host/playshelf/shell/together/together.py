"""`host.network`: the Together button, from a grown-up's permission to parting."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from playshelf.translation import _
from playshelf.ui import Dialog, Row, Tile, theme

if TYPE_CHECKING:
    from playshelf.contract.game import Game
    from playshelf.contract.network import SharedGame
    from playshelf.media import Source
    from playshelf.shell.frame.visit import Visit
    from playshelf.shell.together.inviting import Inviting
    from playshelf.shell.together.joining import Joining
    from playshelf.turns import Computer, Seat, Sitting


@dataclass(frozen=True, kw_only=True)
class Wish:
    """What the activity asked for."""

    least: int
    most: int
    computers: Sequence[Computer]
    view_type: type
    deal: Callable[[Game, Sequence[Seat], Callable[[SharedGame], None]], object]
    seated: Callable[[Sitting, Mapping[str, Any], Source | None], object]
    ended: Callable[[], object] = lambda: None
    port: int | None = None


class Together:
    """Implements `Network`. Nothing that can open a socket is imported until a grown-up has allowed it."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self._shell = visit, visit.shell
        self.active = False
        self._side: Inviting | Joining | None = None
        self._parted = False

    def together(self, **wish: Any) -> None:
        if self._parted:
            self.visit.new_game()
        if self._side:
            self._side.show()
            return
        self.wish = Wish(**wish)
        if self._shell.sealed:
            self._shell.tell(_("Playing together is switched off."), "🌐")
        elif self._shell.household.settings["network"]:
            self._choose()
        else:
            self._ask_grown_up()

    def _ask_grown_up(self) -> None:
        def allow() -> None:
            self._shell.household.settings["network"] = True
            self._choose()

        text = _(
            "This computer can play with others on the same home or class network. They see your child's name and "
            "animal, and the pictures in the game. There is no chat. It can be switched off again in the settings."
        )
        dialog = Dialog(_("Ask a grown-up first"), "🌐", text, width=860)
        dialog.button(_("Allow"), "yes", lambda: self._shell.unlock(allow))._kit_badge = "🔒"
        dialog.button(_("Back"), "no", default=True)
        self._shell.stage.open(dialog)

    def _choose(self) -> None:
        def invite() -> None:
            from playshelf.shell.together.inviting import Inviting

            dialog.close()
            try:
                self._side = Inviting(self)
            except ValueError as error:
                self._shell.stage.open(Dialog.message(_("For a grown-up"), "🌐", str(error), width=860))
            else:
                self._side.show()

        def join() -> None:
            from playshelf.shell.together.joining import Joining

            dialog.close()
            self._side = Joining(self)
            self._side.show()

        tiles = (
            Tile(_("Invite"), "💌", invite, colour=theme.TILE_COLOURS[3]),
            Tile(_("Join"), "🚪", join, colour=theme.TILE_COLOURS[1]),
        )
        dialog = Dialog(_("Play together"), "🌐", Row(*tiles, width=250, height=250, gap=28))
        dialog.button(_("Back"), "no")
        self._shell.stage.open(dialog)

    # For the two sides

    @property
    def version(self) -> str:
        from playshelf import __version__
        from playshelf.turns.network.shapes import fingerprint

        return f"{__version__}/{fingerprint(self.wish.view_type)}"

    @property
    def usual_port(self) -> int:
        from playshelf.turns.network.addresses import USUAL_PORT

        return self.wish.port if self.wish.port and 0 < self.wish.port < 65536 else USUAL_PORT

    def part(self, *, deal: bool = True) -> None:
        """Without `deal`, the game stays on the screen until another is asked for."""
        if self._side:
            self._side.hang_up()
        self._parted = self.active
        if not self.active:
            self.close()
        elif deal:
            self.visit.clock.after(0, lambda: self.visit.new_game() if self._parted else None)

    # For the visit

    def holds_back_new_game(self) -> bool:
        """A guest cannot deal, only ask."""
        return bool(self._side and self.active and not self._parted and self._side.asks_for_game())

    def secret_seed(self) -> int | None:
        """A guest who could search all seeds would find the deal from its own cards."""
        if not self.active or self._parted:
            return None
        import secrets

        return 1 << 128 | secrets.randbits(128)

    def deals(self, game: Game) -> bool:
        """Whether this game is a shared one, which the activity's `new_game` is not to hear of."""
        if self._parted:
            self.close()
            self.wish.ended()
        if self._side and self.active:
            self.visit.frame.toolbar.enable("give-up", False)
            self._side.deal(game)
            return True
        return False

    def close(self) -> None:
        side, self._side, self.active, self._parted = self._side, None, False, False
        if side:
            side.close()
