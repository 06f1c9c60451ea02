"""The code of pictures, and how often it may be got wrong."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Sequence

from playshelf.turns.network.messages import CODE_LENGTH, PICTURES
from playshelf.turns.network.refusals import Refusal

TRIES_EACH = 5
TRIES_IN_ALL = 25


class JoinCode:
    def __init__(self) -> None:
        self.code = tuple(secrets.SystemRandom().sample(range(len(PICTURES)), CODE_LENGTH))
        self._wrong: Counter[str] = Counter()

    def check(self, peer: str, code: Sequence[int]) -> Refusal | None:
        if self._wrong[peer] >= TRIES_EACH or self._wrong.total() >= TRIES_IN_ALL:
            return Refusal.TRIES
        if tuple(code) == self.code:
            return None
        self._wrong[peer] += 1
        return Refusal.CODE
