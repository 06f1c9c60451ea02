"""The code of pictures, and how often it may be tried."""

from __future__ import annotations

import secrets
from collections import Counter

from playshelf.turns.network.messages import CODE_LENGTH, PICTURES

TRIES_EACH = 5
TRIES_IN_ALL = 25


class JoinCode:
    """Only the network's thread counts tries. Each is taken to be wrong until it has proved right."""

    def __init__(self) -> None:
        self.code: tuple[int, ...] = ()
        self._spent: Counter[str] = Counter()
        self.redraw()

    def redraw(self) -> None:
        """Other pictures, but no more tries: a stranger can bring this about."""
        self.code = tuple(secrets.SystemRandom().sample(range(len(PICTURES)), CODE_LENGTH))

    def spend_try(self, peer: str) -> bool:
        """False if none is left."""
        if self._spent[peer] >= TRIES_EACH or self._spent.total() >= TRIES_IN_ALL:
            return False
        self._spent[peer] += 1
        return True

    def give_back_try(self, peer: str) -> None:
        self._spent[peer] -= 1
