"""`touring_playshelf.py TRIPS` is `playshelf` going in and out by itself, printing what it holds after each trip."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from playshelf.cli import main, play
from playshelf.library.library import offers
from playshelf.shell.shell import Shell
from playshelf.shell.window.graphics import open_window

_STEP_SECONDS = 0.04
_CLICKS = 3
Steps = Iterator[object]


class Tour:
    """Each `yield` lets the window draw. Nothing collects garbage but the program itself."""

    def __init__(self, screen: Any) -> None:
        self._screen, self._random = screen, Random(0)
        self._shell: Shell = screen._shell
        self._shell.raises = True

    def steps(self, trips: int) -> Steps:
        self._shell.catalogue.wait()
        activities = self._shell.catalogue.activities
        ways: list[Callable[[], Steps]] = [partial(self._play, each) for each in activities]
        ways += [partial(self._edit, each) for each in activities if each.spec.editor]
        ways.append(self._grown_ups)
        for way in islice(cycle(ways), trips):
            yield from way()
            yield from self._settle()
            status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
            files = len(list(Path("/proc/self/fd").iterdir()))
            print(len(ways), status["VmRSS"].split()[0], status["Threads"].strip(), files, flush=True)
        self._shell.quit()

    def _settle(self) -> Steps:
        self._screen.on_wake()
        yield
        while self._shell.stage.workers.busy:
            yield

    def _play(self, installed: Any) -> Steps:
        self._shell.enter(installed)
        yield from self._settle()
        self._screen._send(self._shell.stage.key, "enter")
        yield from self._settle()
        width, height = self._shell.stage.pixels
        for _click in range(_CLICKS):
            place = self._random.uniform(0.25, 0.75) * width, self._random.uniform(0.2, 0.7) * height
            self._screen._send(self._shell.stage.press, *place)
            self._screen._send(self._shell.stage.release, *place)
            yield
        self._shell.home()

    def _edit(self, installed: Any) -> Steps:
        first, *_others = offers(kind := installed.kind(), self._shell.catalogue.packs_for(installed.spec.id, kind))
        self._shell.edit(installed, first.source)
        yield from self._settle()
        yield from self._settle()
        self._shell.home()

    def _grown_ups(self) -> Steps:
        from playshelf.shell.grown_ups.pages import PAGES

        self._shell.enter_grown_ups()
        for page in PAGES:
            assert self._shell.grown_ups
            self._shell.grown_ups.turn_to(page)
            yield from self._settle()
        self._shell.leave_grown_ups()


def _open_and_tour(*arguments: Any, **options: Any) -> Any:
    """pyglet's options must be set, as opening the window does, before Screen is imported."""
    window = open_window(*arguments, **options)
    import pyglet

    from playshelf.shell.window.window import Screen

    def run(screen: Screen) -> None:
        steps = Tour(screen).steps(int(sys.argv[1]))
        pyglet.clock.schedule_interval(step := lambda _elapsed: next(steps, None), _STEP_SECONDS)
        plain_run(screen)
        pyglet.clock.unschedule(step)

    plain_run = Screen.run
    Screen.run = run  # type: ignore[assignment, method-assign]
    return window


if __name__ == "__main__":
    play.open_window = _open_and_tour  # type: ignore[attr-defined]
    sys.exit(main([]))
