"""The wrong tries at children's picture passwords on this computer, and the pauses that they bring."""

from __future__ import annotations

from playshelf.children.profiles import Child
from playshelf.folders import cache_folder
from playshelf.store.notices import Notices
from playshelf.store.store import Data, Store, typed

_FREE_TRIES = 3
_PAUSES = (10, 20, 40, 80, 160, 300)
"""Seconds: after the last free try, and after each one more."""
_FORGIVEN_AFTER = 30 * 60


class WrongTries:
    """In a file, so that a restart or a second window ends no pause. Times are Unix times."""

    def __init__(self, notices: Notices) -> None:
        self._store = Store(cache_folder() / "wrong-tries.toml", notices, _check, may_delete=True)

    def note(self, child: Child, now: float) -> None:
        def note(data: Data) -> None:
            recent = {id: each for id, each in data.get("tries", {}).items() if abs(now - each[1]) < _FORGIVEN_AFTER}
            data["tries"] = recent | {child.id: [recent.get(child.id, [0])[0] + 1, now]}

        self._store.update(note)

    def forget(self, child: Child) -> None:
        if child.id in self._store.read().get("tries", {}):
            self._store.update(lambda data: data.get("tries", {}).pop(child.id, None))

    def pause_left(self, child: Child, now: float) -> float:
        """A computer's clock that was put far back does not prolong it."""
        count, last = self._store.read().get("tries", {}).get(child.id, (0, 0))
        if count < _FREE_TRIES:
            return 0
        return float(max(0, _PAUSES[min(count - _FREE_TRIES, len(_PAUSES) - 1)] - abs(now - last)))


def _check(data: Data) -> None:
    for count, last in typed(data.get("tries", {}), dict).values():
        typed(count, int)
        typed(last, int, float)
