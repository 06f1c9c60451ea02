"""Feeds an activity or its editor random input at three sizes, and checks its controls and what it leaves behind."""

from __future__ import annotations

import gc
import string
import threading
import traceback
import weakref
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from playshelf.library.library import offers
from playshelf.plugins.faults import Fault
from playshelf.shell.lock.lock import Lock
from playshelf.testing.draft_checks import draft_faults
from playshelf.testing.driver import Driver
from playshelf.testing.file_checks import declaration_faults, unusable_files
from playshelf.testing.resume_checks import ResumeCheck
from playshelf.translation import _

SIZES = ((1280, 800), (1024, 600), (800, 1280))
_KEYS = (*["left", "right", "up", "down", "enter", "space", "tab"] * 4, "escape", "backspace", "ctrl+z", "ctrl+n")
_LETTERS = string.ascii_lowercase + string.digits
_PAINT_EVERY = 25
_LEAVE_EVERY = 12
_INPUTS_FOR_ONE_AT_EACH_STEP = 40


class SelfTest:
    def __init__(self, driver: Driver, activity: str, seed: int, shots: Path | None) -> None:
        self._driver, self._stage, self._id, self._shots = driver, driver._stage, activity, shots
        self._random = Random(seed)
        driver._shell.services.sealed = True
        self.resuming = ResumeCheck(driver, activity)
        self.faults: dict[str, str] = {}
        """Each fault, and where it was first seen."""
        self.whole_tracebacks = False

    def run(self, events: int, progress: Callable[[int, int], None], *, editor: bool = False) -> None:
        with unusable_files(self._driver, self._fault):
            self._run(events, progress, editor)

    def _run(self, events: int, progress: Callable[[int, int], None], editor: bool) -> None:
        installed, self._where = self._driver._installed(self._id), self._id
        for fault in declaration_faults(self._driver._shell.catalogue, installed.package):
            self._fault(fault)
        rounds = [(size, *way) for size in SIZES for way in self._ways_in(editor).items()]
        for number, (size, name, enter) in enumerate(rounds):
            self._where = f"{size[0]}x{size[1]}-{name}"
            try:
                self._round(size, enter, (events + number) // len(rounds))
            except (Exception, SystemExit) as error:
                self._crashed(error)
                return
            progress(number + 1, len(rounds))
        if not editor:
            self._try_steps(events // _INPUTS_FOR_ONE_AT_EACH_STEP)

    def _try_steps(self, events: int) -> None:
        """Each at one of the sizes."""
        driver = self._driver
        for number, step in enumerate(each for each in driver._installed(self._id).spec.steps if each.rules):
            size = SIZES[number % len(SIZES)]
            self._where = f"{size[0]}x{size[1]}-{step.id}"
            try:
                driver.resize(*size)
                driver.run(self._id, step=step.id, seed=self._random.randrange(1 << 30))
                self._look("game")
                for _event in range(events):
                    if driver.activity:
                        self._poke()
                driver.home()
            except (Exception, SystemExit) as error:
                self._crashed(error)
                return

    def _ways_in(self, editor: bool) -> dict[str, Callable[[bool], object]]:
        """Each gives the activity, and is told whether this is the round's first time."""
        driver, installed = self._driver, self._driver._installed(self._id)

        def play(level: int, first: bool) -> object:
            return driver.run(self._id, level=level, seed=self._random.randrange(1 << 30), intro=first)

        def edit(existing: bool, _first: bool) -> object:
            packs = driver._shell.catalogue.packs_for(self._id, kind) if (kind := installed.kind()) else []
            items = [offer.source for offer in offers(kind, packs)] if kind and existing else []
            driver._do(driver._shell.edit, installed, self._random.choice(items) if items else None)
            return driver.activity

        if editor:
            return {"editor-new": partial(edit, False), "editor": partial(edit, True)}
        return {f"level{level}": partial(play, level) for level in range(1, installed.spec._last_level + 1)}

    def _fault(self, fault: str) -> None:
        self.faults.setdefault(fault, self._where)

    def _crashed(self, error: BaseException) -> None:
        fault = Fault(self._id, self._driver._installed(self._id).package, error)
        whole = "".join(traceback.format_exception(error)).strip()
        self._fault(whole if self.whole_tracebacks else _("It failed:") + "\n" + fault.as_text())
        self._driver._shell.raises = False  # It may fail again as it is closed.

    def _round(self, size: tuple[int, int], enter: Callable[[bool], object], events: int) -> None:
        driver, threads = self._driver, set(threading.enumerate())
        driver.resize(*size)
        activities = [weakref.ref(enter(True))]
        self._look("start")
        driver.key("enter")
        driver.advance(1)
        self._look("game")
        for event in range(events):
            if driver.activity is None:
                activities.append(weakref.ref(enter(False)))
            self._poke()
            for fault in self._driver.layout_faults:
                self._fault(fault)
            if event % _PAINT_EVERY == 0:
                driver._camera.paint(driver._shell.draw())
            if (events - event) % _LEAVE_EVERY == 1:
                self._leave_and_come_back()
        self._look("later")
        while driver.activity:  # A trial leads back to its editor first.
            driver.home()
        driver.advance(15)
        self._check_left(activities, threads)

    def _leave_and_come_back(self) -> None:
        for fault in (*self.resuming.faults(), *draft_faults(self._driver, self._id)):
            self._fault(fault)
        if self._driver.dialog and self._driver.dialog.title == _("Carry on?"):
            self._driver.click(_("Carry on"))

    def _look(self, moment: str) -> None:
        self._driver._settle(pictures=True)
        for fault in self._driver.layout_faults:
            self._fault(fault)
        if self._shots:
            self._driver.screenshot(self._shots / f"{self._id}-{self._where}-{moment}.png")

    def _poke(self) -> None:
        driver, stage, random = self._driver, self._stage, self._random
        if isinstance(stage.top, Lock):  # Behind it lie the disk and the printer.
            driver.key("escape")

        def point() -> tuple[float, float]:
            return random.uniform(0, stage.pixels[0]), random.uniform(0, stage.pixels[1])

        roll = random.random() * (0.25 if stage.dialogs and random.random() < 0.5 else 1)
        if roll < 0.08 and (controls := [each for each in stage.controls() if each._kit_seen_rect().height]):
            driver._click(*(value * stage.scale for value in random.choice(controls)._kit_seen_rect().centre))
        elif roll < 0.3:
            driver.key(random.choice(_KEYS), hold=random.choice((0, 0, 0, 0.6)))
        elif roll < 0.35:
            driver.key(letter := random.choice(_LETTERS))
            driver.type(letter)
        elif roll < 0.45 and (targets := driver._targets()):
            driver.click_at(*random.choice(targets).rect.centre)
        elif roll < 0.7:
            where = point()
            for _click in range(random.choice((1, 1, 2))):
                driver._do(stage.press, *where)
                driver._do(stage.release, *where)
        elif roll < 0.8:
            for call in (stage.press, stage.move, stage.move, stage.release):
                driver._do(call, *point())
        elif roll < 0.86:
            driver._do(stage.move, *point())
            driver._do(stage.wheel, random.choice((-1, 1)))
        elif roll < 0.865:
            size = stage.pixels
            driver.resize(size[0] + random.randrange(300), size[1] + random.randrange(200))
            driver.resize(*size)
        else:
            driver.advance(random.choice((0.05, 0.2, 0.5, 2)))

    def _check_left(self, activities: list[weakref.ref[object]], threads_before: set[threading.Thread]) -> None:
        self._driver._settle(pictures=True)
        gc.collect()
        if any(activity() for activity in activities):
            self._fault(_("The activity is still in memory after it was left: something outside it refers to it."))
        if self._driver.sounding:
            self._fault(_("A sound is still playing after the activity was left."))
        for thread in set(threading.enumerate()) - threads_before:
            if not thread.name.startswith("playshelf-"):
                self._fault(_("A thread is still running after the activity was left."))
