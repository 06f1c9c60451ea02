"""Whether this computer plays with others just now, and on which side."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from playshelf.contract.game import Game
from playshelf.contract.network import SharedGame
from playshelf.media import Source
from playshelf.play.listener import Dealer
from playshelf.play.session import Session
from playshelf.shell.common.prompts import Prompts
from playshelf.turns import Computer, Seat, Sitting
from playshelf.ui import Dialog
from playshelf.version import __version__


@dataclass(frozen=True, kw_only=True)
class Request:
    """What the activity asked for."""

    least: int
    most: int
    computers: Sequence[Computer]
    view_type: type
    deal: Callable[[Game, Sequence[Seat], Callable[[SharedGame], None]], object]
    seated: Callable[[Sitting, Mapping[str, Any], Source | None], object]
    ended: Callable[[], object] = lambda: None
    port: int | None = None


class Side(ABC):
    """Inviting, or joining. It shows one dialog of its own at a time."""

    def __init__(self, party: Party) -> None:
        self._party, self._session, self._request = party, party.session, party.request
        self._prompts, self._stage = party.prompts, party.prompts.stage
        self._dialog: Dialog | None = None

    @abstractmethod
    def show(self) -> None: ...

    @abstractmethod
    def deal(self, game: Game) -> None: ...

    @abstractmethod
    def hang_up(self) -> None: ...

    def close(self) -> None:
        self.hang_up()

    def asks_for_game(self) -> bool:
        return False

    def _open(self, dialog: Dialog | None) -> None:
        """In place of the last one."""
        if self._dialog:
            self._stage.close(self._dialog)
        self._dialog = dialog
        if dialog:
            self._stage.open(dialog)


class Party(Dealer):
    request: Request

    def __init__(self, session: Session, prompts: Prompts) -> None:
        self.session, self.prompts, session.dealer = session, prompts, self
        self.side: Side | None = None
        self.parted = False

    @property
    def version(self) -> str:
        from playshelf.turns.network.shapes import fingerprint

        return f"{__version__}/{fingerprint(self.request.view_type)}"

    @property
    def usual_port(self) -> int:
        from playshelf.turns.network.addresses import USUAL_PORT

        return self.request.port if self.request.port and 0 < self.request.port < 65536 else USUAL_PORT

    def part(self, *, deal: bool = True) -> None:
        """Without `deal`, the game stays on the screen until another is asked for."""
        if self.side:
            self.side.hang_up()
        self.parted = self.active
        if not self.active:
            self.close()
        elif deal:
            self.session.clock.after(0, lambda: self.session.new_game() if self.parted else None)

    # For the session

    def holds_back_new_game(self) -> bool:
        return bool(self.side and self.active and not self.parted and self.side.asks_for_game())

    def secret_seed(self) -> int | None:
        if not self.active or self.parted:
            return None
        import secrets

        return 1 << 128 | secrets.randbits(128)

    def deals(self, game: Game) -> bool:
        if self.parted:
            self.close()
            self.request.ended()
        if self.side and self.active:
            self.side.deal(game)
            return True
        return False

    def close(self) -> None:
        side, self.side, self.active, self.parted = self.side, None, False, False
        if side:
            side.close()
