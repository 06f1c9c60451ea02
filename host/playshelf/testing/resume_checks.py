"""Checks that the game on screen comes back as it was after Home."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from playshelf.contract.activity import overrides
from playshelf.play.launch import Launch
from playshelf.play.quiz.quiz import Quiz
from playshelf.testing.driver import Driver
from playshelf.translation import _
from playshelf.ui import Canvas
from playshelf.ui.drawing.canvas import Sketch

_LONGEST_SCRIPT = 30
_SETTLING = 3


class ResumeCheck:
    """A state that differs is a fault. A screen that differs may only lack a held piece or a hint, so it is a note."""

    def __init__(self, driver: Driver, activity: str) -> None:
        self._driver, self._id = driver, activity
        self._resumes = False
        self._last: object = None
        self._differences: list[set[str]] = []

    def faults(self) -> Iterator[str]:
        """Leaves the game and takes it up again, if it has been saved and has changed since the last time."""
        driver = self._driver
        self._resumes |= driver.game is not None and overrides(driver.activity, "saved_state")
        if not self._is_saved or (self._state(), self._screen()) == self._last:
            return
        self._settle()
        if not self._is_saved or not (saved := self._state()):
            return
        screen = self._screen()
        driver.home()
        driver._do(driver._shell.enter, driver._installed(self._id), Launch(intro=False))
        if driver.game is None or driver.game.saved_state is None:
            yield _("The saved game was not taken up again. With --debug, the log says why.")
        elif (resumed := self._state()) != saved:
            changed = sorted(key for key in saved.keys() | resumed.keys() if saved.get(key) != resumed.get(key))
            yield _("The game came back different after Home, in: {keys}").format(keys=", ".join(changed))
        self._settle()
        self._last = self._state(), self._screen()
        self._differences.append(screen ^ self._screen())

    def notes(self) -> Iterator[str]:
        different = [each for each in self._differences if each]
        if self._resumes and not self._differences:
            yield _("Resuming was not checked, since no game got under way. Try more --events.")
        elif len(different) * 2 > len(self._differences):
            text = _(
                "{count} of {total} resumed games looked different, as in: {what}. Does saved_state hold all progress?"
            )
            what = "; ".join(sorted(different[-1])[:3])
            yield text.format(count=len(different), total=len(self._differences), what=what)

    @property
    def _is_saved(self) -> bool:
        visit = self._driver._shell.visit
        return visit is not None and visit.session.is_saved and not self._driver.dialog

    def _settle(self) -> None:
        """A quiz has no targets while it explains an answer, and does not come back in the middle of that."""
        self._driver.advance(_SETTLING)
        for _second in range(_LONGEST_SCRIPT):
            if self._is_saved and isinstance(quiz := self._driver.activity, Quiz) and quiz.busy:
                self._driver.advance(1)

    def _state(self) -> dict[str, Any]:
        return dict(json.loads(json.dumps(self._driver.activity.saved_state() or {})))

    def _screen(self) -> set[str]:
        """The activity's texts, and its targets with their places."""
        stage, sketch = self._driver._stage, Sketch(*self._driver._stage.pixels)
        if visit := self._driver._shell.visit:
            visit.frame.area._kit_paint(Canvas(sketch, stage.scale, stage.pictures))
        places = (f"{each.caption or each.id} {each.rect.x:.0f},{each.rect.y:.0f}" for each in self._driver._targets())
        return {*sketch.texts, *places}
