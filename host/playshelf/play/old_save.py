"""Takes up an unfinished game that an activity saved in its own storage, before the host kept them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playshelf.contract.game import Game
    from playshelf.contract.storage import Storage


class OldSave:
    """For an activity that has moved from `host.storage` to `saved_state`. What it stored has the game's "level"."""

    def __init__(self, storage: Storage, name: str) -> None:
        self._kit_storage, self._kit_name = storage, name

    def state_for(self, game: Game) -> dict[str, Any]:
        """Call it from each `new_game`. It gives `game.saved_state`, or else the old save if that fits, or {}.

        The old save stays until the next deal that does not need it, since the host may not have saved the game yet.
        """
        old = self._kit_storage.load(self._kit_name)
        if game.carry_on and game.saved_state is None and old.get("level") == game.level:
            self._kit_storage.save(self._kit_name, old | {"taken_up": True})
            return old
        self.finish()
        return dict(game.saved_state or {})

    def finish(self) -> None:
        """Call it when a game is won, lost or given up. An old save that was never taken up waits on."""
        if self._kit_storage.load(self._kit_name).get("taken_up"):
            self._kit_storage.save(self._kit_name, {})
