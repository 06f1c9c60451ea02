"""What a guest does about a position that has the right shape and makes no sense."""

from __future__ import annotations

import logging
from typing import Any

from playshelf import Host, Translator
from playshelf.turns import Sitting
from playshelf.ui import Dialog
from playshelf_tabletop.rules import TableRules

_ = Translator(__name__)
log = logging.getLogger(__name__)


def makes_sense(rules: TableRules[Any, Any], sitting: Sitting) -> bool:
    """Of its latest step. One that was worked out on this computer is believed, so a fault in the rules still shows."""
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


def leave_game(host: Host, sitting: Sitting) -> None:
    text = _("The two computers did not understand each other.")
    sitting.close()
    host.open(Dialog.message(_("Play together"), "🔌", text))
    host.voice.say(text)
