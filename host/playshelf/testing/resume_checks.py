"""Checks that the game on screen comes back as it was after Home."""

from __future__ import annotations

import json
from collections.abc import Iterator

from playshelf.play.launch import Launch
from playshelf.testing.driver import Driver
from playshelf.translation import _


def resume_faults(driver: Driver, activity: str) -> Iterator[str]:
    """None for an activity that has saved no game."""
    if driver._shell.visit is None or not (session := driver._shell.visit.session).is_saved:
        return
    source = session.game.source if session.game and session.content.from_elsewhere else None
    saved = json.loads(json.dumps(driver.activity.saved_state()))
    del session
    driver.home()
    if saved is None:
        return
    driver._do(driver._shell.enter, driver._installed(activity), Launch(source=source, intro=False))
    if driver.game is None or driver.game.saved_state is None:
        yield _("The saved game was not taken up again. With --debug, the log says why.")
    elif (resumed := json.loads(json.dumps(driver.activity.saved_state())) or {}) != saved:
        changed = sorted(key for key in saved.keys() | resumed.keys() if saved.get(key) != resumed.get(key))
        yield _("The game came back different after Home, in: {keys}").format(keys=", ".join(changed))
