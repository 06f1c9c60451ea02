"""Catches a position from another computer that has the right shape and makes no sense."""

from __future__ import annotations

import logging
from typing import Any

from playshelf.turns import Sitting
from playshelf_tabletop.rules import TableRules

log = logging.getLogger(__name__)


def makes_sense(rules: TableRules[Any, Any], sitting: Sitting) -> bool:
    """Checks the sitting's latest step. A step made on this computer passes, so a fault in the rules still shows."""
    if sitting.match:
        return True
    try:
        for view in sitting.step.views.values():
            if not rules.is_possible(view, len(sitting.seats)):
                return False
            rules.scene(view, sitting.step.moves)
            rules.scene(view, ())
    except Exception:
        log.warning("A view from another computer was turned down", exc_info=True)
        return False
    return True
