"""Gives the stage the aids of the child who is playing, except on a grown-up's screen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from playshelf.children.household import Household
from playshelf.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from playshelf.shell.access.scanner import Scanner
    from playshelf.shell.common.narrator import Narrator

_LARGE_TEXT = 1.3


class Aids:
    def __init__(
        self,
        stage: Stage,
        household: Household,
        narrator: Narrator,
        is_grown_up: Callable[[], bool],
        is_asking_who: Callable[[], bool],
    ) -> None:
        self._is_asking_who = is_asking_who
        self._stage, self._household, self._narrator, self._is_grown_up = stage, household, narrator, is_grown_up
        self.scanner: Scanner | None = None
        self._applied: object = None

    def read_settings(self) -> None:
        children = self._household.children
        self._settings, self._applied = children.settings(children.playing), None

    def follow(self) -> None:
        """Before each drawing."""
        if (now := (not self._is_grown_up(), self._is_asking_who())) != self._applied:
            self.read_settings()
            self._applied = now
            self._apply(*now)
        if self.scanner:
            self.scanner.follow()

    def _apply(self, is_hers: bool, is_asking_who: bool) -> None:
        stage, settings = self._stage, self._settings
        stage.high_contrast = is_hers and settings["high-contrast"]
        stage.big_pointer = is_hers and settings["big-pointer"]
        if (text_scale := _LARGE_TEXT if is_hers and settings["large-text"] else 1) != stage.text_scale:
            stage.text_scale = text_scale
            stage.resize(*stage.pixels)
        if self.scanner:
            self.scanner.close()
            self.scanner = None
        children = self._household.children
        served = [children.settings(child) for child in children.all] if is_asking_who else [settings]
        if is_hers and (served := [each for each in served if each["switches"] != "none"]):
            from playshelf.shell.access.scanner import Scanner

            # A ring that moves by itself serves those with two switches too.
            seconds = max((each["scan-seconds"] for each in served if each["switches"] == "one"), default=None)
            self.scanner = Scanner(stage, self._narrator, seconds, is_shared=is_asking_who)
