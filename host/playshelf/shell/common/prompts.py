"""How any screen asks or tells: a dialog, a passing line, a sound, the voice and the lock."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from playshelf.children.household import Household
from playshelf.clock.protocols import Clock, Result
from playshelf.shell.common.narrator import Narrator
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.toast import Toast
from playshelf.translation import _
from playshelf.ui import Dialog, Drawable
from playshelf.ui.widgets.stage import Stage


class Prompts:
    def __init__(
        self, stage: Stage, household: Household, narrator: Narrator, unlock: Callable[[Callable[[], object]], None]
    ) -> None:
        self.stage, self._household = stage, household
        self.open, self.sound, self.say, self.unlock = stage.open, stage.sound, narrator.say, unlock
        self._started = time.time()
        self.toast = Toast(lambda: stage.top)
        stage.overlay.add(self.toast)
        stage.recorder = cache(partial(narrator.word_recorder, self.tell))
        self.last_browsed: Path | None = None
        """Where the next file chooser starts."""

    def unix_time(self) -> float:
        """It moves with the stage's clock, as in a test."""
        return self._started + self.stage.clock.now

    def tell(self, text: str, icon: Drawable = "💡") -> None:
        self.toast.say(text, icon)

    def confirm(self, title: str, caption: str, icon: Drawable, then: Callable[[], object]) -> None:
        if self._household.settings["skip-confirm"]:
            then()
        else:
            self.open(Dialog.question(title, caption, icon, then))

    def slowly(self, clock: Clock, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        Progress(_("One moment…"), "⏳").run(self.stage, clock, job, then)
