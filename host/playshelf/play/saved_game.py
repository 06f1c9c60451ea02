"""An unfinished game, and the file that it waits in."""

from __future__ import annotations

import json
import os
import threading
from dataclasses import asdict, dataclass

from playshelf.clock.protocols import Clock
from playshelf.contract.game import Game
from playshelf.store.store import Data, Store, typed
from playshelf.translation import language


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    id: str
    """The journal knows it too, once the game is over."""
    level: int
    seed: int
    content: str
    """Tells the item from the others on offer. Empty if the activity has no content."""
    seconds: float = 0
    state: str = "{}"
    """As JSON, which holds None, is quick to compare, and shares nothing with the activity's own lists."""
    saves: int = 0
    """How often it was saved. Of two copies, this tells the later without a clock."""
    played_at: float = 0
    every_item: bool = False
    step: str = ""
    missed: tuple[str, ...] = ()
    crashed: bool = False
    """The activity failed once between taking it up and the next move."""
    unfit_in: tuple[str, ...] = ()
    """The languages in which it could not be taken up. A puzzle of English words is still good in English."""

    @classmethod
    def of(cls, game: Game, id: str, content: str) -> SavedGame:
        """As it was dealt."""
        return cls(
            id=id,
            content=content,
            every_item=game.every_item,
            step=game.step,
            missed=(*game.missed,),
            level=game.level,
            seed=game.seed,
        )

    @property
    def choice(self) -> tuple[int, str]:
        return self.level, self.content

    @property
    def fits(self) -> bool:
        return language() not in self.unfit_in


def new_game_id() -> str:
    return os.urandom(6).hex()


class SaveSlot:
    """Saving is done off the main thread. Whichever write runs, it writes the newest game."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._writing = threading.Lock()
        self.game = self._written = _stored_in(store)

    def keep(self, game: SavedGame) -> None:
        self.game = game
        self._clock.work(self.flush, lambda _nothing: None)

    def empty(self) -> None:
        self.game = None
        self.flush()

    def flush(self) -> None:
        with self._writing:
            game, before = self.game, self._written
            if game is before:
                return
            self._written = game
            # Only a move displaces what another copy of the program has saved or finished meanwhile.
            moved = game is not None and _position(game) != _position(before)
            if moved or self._holds(before, at_any_move=game is None):
                # A seed may be larger than TOML's numbers.
                self._store.replace({"values": asdict(game) | {"seed": str(game.seed)} if game else {}})

    def _holds(self, game: SavedGame | None, *, at_any_move: bool) -> bool:
        stored = _stored_in(self._store)
        return bool(game and stored and stored.seed == game.seed and (at_any_move or stored.state == game.state))


def _position(game: SavedGame | None) -> tuple[int, str] | None:
    return (game.seed, game.state) if game else None


def _stored_in(store: Store) -> SavedGame | None:
    return saved_game_in(store.read().get("values", {}))


def saved_game_in(values: Data) -> SavedGame | None:
    try:
        typed(json.loads(values["state"]), dict)
        return SavedGame(
            id=typed(values.get("id", values["seed"]), str),
            saves=typed(values.get("saves", 0), int),
            level=typed(values["level"], int),
            seed=int(typed(values["seed"], str)),
            content=typed(values["content"], str),
            seconds=min(max(0, typed(values["seconds"], int, float)), 10**9),
            state=values["state"],
            played_at=typed(values["played_at"], int, float),
            every_item=typed(values.get("every_item", False), bool),
            step=typed(values.get("step", ""), str),
            missed=tuple(typed(item, str) for item in typed(values.get("missed", []), list)),
            crashed=typed(values["crashed"], bool),
            unfit_in=tuple(typed(values["unfit_in"], list)),
        )
    except (KeyError, TypeError, ValueError, RecursionError):
        return None
