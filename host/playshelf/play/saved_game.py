"""The one unfinished game that waits for a child in an activity."""

from __future__ import annotations

import copy
import threading
from dataclasses import asdict, dataclass, field
from typing import Any

from playshelf.clock.protocols import Clock
from playshelf.store.store import Store, typed


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    level: int
    seed: int
    content: str
    """Tells the item from the others on offer. Empty if the activity has no content."""
    seconds: float = 0
    state: dict[str, Any] = field(default_factory=dict)

    def own_state(self) -> dict[str, Any]:
        """A copy that the activity may change."""
        return copy.deepcopy(self.state)


class SaveSlot:
    """Saving is done off the main thread. Whichever write runs, it writes the newest game."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._writing = threading.Lock()
        self.game = self._written = _understood(store.read().get("values", {}))

    def keep(self, game: SavedGame) -> None:
        self.game = game
        self._clock.work(self.flush, lambda _nothing: None)

    def empty(self) -> None:
        """At once, so that a game which has been scored cannot come back after a power cut."""
        self.game = None
        self.flush()

    def flush(self) -> None:
        with self._writing:
            if (game := self.game) is not self._written:
                self._written = game
                # A seed may be larger than TOML's numbers.
                self._store.replace({"values": asdict(game) | {"seed": str(game.seed)} if game else {}})


def _understood(values: dict[str, Any]) -> SavedGame | None:
    try:
        return SavedGame(
            level=typed(values["level"], int),
            seed=int(typed(values["seed"], str)),
            content=typed(values["content"], str),
            seconds=min(max(0, typed(values["seconds"], int, float)), 10**9),
            state=typed(values["state"], dict),
        )
    except (KeyError, TypeError, ValueError):
        return None
