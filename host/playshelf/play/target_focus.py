"""Which of an activity's targets has the keyboard's focus, as the arrows move it and as targets come and go."""

from __future__ import annotations

import inspect
import math
import sys
from collections.abc import Hashable, Sequence

from playshelf.contract.activity import Activity
from playshelf.contract.targets import Target


def gives_targets(activity: Activity) -> bool:
    """Whether its `targets` is the contract's. A plugin that never imports `Target` or `Pieces` means its own."""
    method = inspect.getattr_static(activity, "targets")
    if method is Activity.targets or not inspect.isfunction(method):
        return False
    if "playshelf" in method.__globals__ and "Target" in f"{method.__annotations__} {method.__code__.co_names}":
        return True
    package = method.__module__.partition(".")[0]
    modules = [vars(module) for name, module in list(sys.modules.items()) if name.partition(".")[0] == package]
    return any(
        getattr(names.get(name), "__module__", "").startswith("playshelf.")
        for names in (method.__globals__, *modules)
        for name in ("Target", "Pieces")
    )


def target_at(targets: Sequence[Target], x: float, y: float) -> Target | None:
    return next((target for target in reversed(targets) if target.contains(x, y)), None)


class TargetFocus:
    """It remembers an id and a place, not a target, since targets are made anew each time they are asked for."""

    def __init__(self) -> None:
        self._id: Hashable = None
        self._place: tuple[float, float] | None = None
        self._hinted: Hashable = None

    def put_on(self, target: Target) -> None:
        self._id, self._place = target.id, target.rect.centre

    def stretch(self, across: float, down: float) -> None:
        """The area has changed size by these factors."""
        if self._place:
            self._place = self._place[0] * across, self._place[1] * down

    def among(self, targets: Sequence[Target]) -> Target | None:
        """One newly hinted, or the one that had the focus, or the nearest to where that was, or else the first."""
        hinted = next((each for each in targets if each.hinted), None)
        before, self._hinted = self._hinted, hinted and (hinted.rect if hinted.id is None else (hinted.id,))
        if hinted and self._hinted != before:
            self.put_on(hinted)
        if (place := self._place) is None or not targets:
            return next(iter(targets), None)
        if self._id is not None and (same := next((each for each in targets if each.id == self._id), None)):
            self.put_on(same)
            return same
        return min(reversed(targets), key=lambda target: math.dist(target.rect.centre, place))

    def towards(self, targets: Sequence[Target], dx: int, dy: int) -> Target | None:
        """The nearest in the quarter that the arrow points to, which leaves none out of reach; else one more aside."""
        if (here := self.among(targets)) is None:
            return None
        (x, y), clear = here.rect.centre, (here.rect.width if dx else here.rect.height) / 2
        ahead = []
        for number, target in enumerate(targets):
            across, down = target.rect.centre
            along, aside = (across - x) * dx + (down - y) * dy, abs(down - y if dx else across - x)
            if along > 0.01 and along >= min(aside, clear):
                ahead.append((along < aside, math.hypot(along, aside), -number))
        return targets[-min(ahead)[2]] if ahead else None
