"""The driver that tests and plugin authors use."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self
from unittest import mock

from PIL import Image

from playshelf.children.household import Household
from playshelf.contract.scores import Score
from playshelf.contract.spec import SettingValue
from playshelf.media import Source
from playshelf.plugins.discovery import Catalogue, Installed
from playshelf.shell.lock.lock import Lock
from playshelf.shell.lock.pin_dialog import PinOffer
from playshelf.shell.shell import Launch, Shell
from playshelf.sound import Mixer, Recorder
from playshelf.testing.camera import camera
from playshelf.ui import Widget

_STEP = 0.1
_BETWEEN_CLICKS = 0.51
_PATIENCE = 120


class Driver:
    """Use it in a `with` block. An exception in an activity comes out of the call that caused it.

    `plugins` are modules to ask besides the installed ones. Nothing touches the user's own files: the home folder is
    `home`, or else PLAYSHELF_HOME, or else a temporary one. A `language` of None follows the settings. A network
    game listens only on this computer, at a free port.
    """

    def __init__(
        self,
        *plugins: object,
        size: tuple[int, int] = (1280, 800),
        language: str | None = "en",
        home: str | Path | None = None,
    ) -> None:
        self._exit = ExitStack()
        home = home or os.environ.get("PLAYSHELF_HOME")
        home = home or self._exit.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        listen = os.environ.get("PLAYSHELF_LISTEN", "127.0.0.1:0")
        self._exit.enter_context(mock.patch.dict(os.environ, PLAYSHELF_HOME=str(home), PLAYSHELF_LISTEN=listen))
        self._camera = camera()
        catalogue = Catalogue()
        for plugin in plugins:
            catalogue.add(plugin)
        catalogue.wait()
        self._now = 0.0
        self._recorder = Recorder(lambda: self._now)
        self._shell = Shell(Household(), catalogue, Mixer(self._recorder), language=language)
        self._shell.raises = True
        self._shell.release_textures = self._camera.painter.atlas.clear
        self._exit.callback(self._close)
        self._stage = self._shell.stage
        self.resize(*size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._exit.close()

    # What can be seen and heard

    @property
    def activity(self) -> Any:
        """The running `Activity`, or None on the menu."""
        return self._shell.visit.activity if self._shell.visit else None

    @property
    def captions(self) -> list[str]:
        """Of the controls that can be used now."""
        return [control.caption for control in self._stage.controls() if control.caption]

    @property
    def texts(self) -> list[str]:
        """All the text that is drawn now, under dialogs too."""
        return self._shell.draw().texts

    @property
    def sounds(self) -> list[str]:
        """The names of the sounds played so far, speech too. A file goes by its stem. It may be cleared."""
        return self._recorder.played

    @property
    def spoken(self) -> list[str]:
        """The lines said so far, each with its parts joined by spaces. It may be cleared."""
        return self._shell.speaker.spoken

    @property
    def sounding(self) -> list[str]:
        """The names of the sounds that are still playing."""
        return self._recorder.sounding()

    @property
    def scores(self) -> list[Score]:
        """The table of the game being played."""
        return list(self._shell.visit.host.scores.top()) if self._shell.visit else []

    def screenshot(self, file: str | Path | None = None) -> Image.Image:
        """The window, once all its pictures have arrived. With `file` it is saved too."""
        self._settle(pictures=True)
        picture = self._camera.photograph(self._shell.draw())
        if file:
            picture.save(file)
        return picture

    # What can be done

    def run(
        self,
        id: str,
        path: str | Path | None = None,
        *,
        level: int | None = None,
        seed: int | None = 0,
        settings: Mapping[str, SettingValue] | None = None,
        intro: bool = False,
    ) -> Any:
        """Goes straight into an activity, as `playshelf run` does, and returns it."""
        installed, source = self._installed(id), Source(path) if path else None
        self._do(
            self._shell.enter,
            installed,
            Launch(source=source, level=level, seed=seed, settings=settings or {}, intro=intro),
        )
        return self.activity

    def edit(self, id: str, path: str | Path | None = None) -> Any:
        """Opens an activity's editor, as `playshelf edit` does, and returns it."""
        self._do(self._shell.edit, self._installed(id), Source(path) if path else None)
        return self.activity

    def click(self, caption: str) -> None:
        """Clicks the control with this caption, scrolling or turning the menu's pages to it if need be."""
        control = self._control(caption)
        for above in control._kit_lineage():
            above._kit_reveal(control._kit_window_rect())
        self._click(*(value * self._stage.scale for value in control._kit_seen_rect().centre))

    def click_at(self, x: float, y: float) -> None:
        """In the activity's own coordinates, or the window's on the menu."""
        self._click(*self._pixel(x, y))

    def hover(self, x: float, y: float) -> None:
        """Moves the pointer, in the coordinates of `click_at`."""
        self._do(self._stage.move, *self._pixel(x, y))

    def drag(self, *points: tuple[float, float]) -> None:
        """Presses at the first point, moves through the rest, and lets go at the last."""
        self._press(*self._pixel(*points[0]))
        for point in points[1:]:
            self.hover(*point)
        self._do(self._stage.release, *self._pixel(*points[-1]))

    def key(self, *names: str, hold: float = 0, modifiers: Sequence[str] = ()) -> None:
        """Presses and releases each in turn. They are named as for `Activity.key` and `Area.modifiers`."""
        self._shell.modifiers = frozenset(modifiers)
        for name in names:
            if name != name.lower() or name in ("return", "esc"):
                raise ValueError(f"No key is named {name!r}. Names are in small letters: enter, escape, left, a…")
            self._do(self._shell.key, name)
            self.advance(hold)
            self._do(self._stage.key_up, name.rpartition("+")[2])

    def type(self, text: str) -> None:
        """Types into the text field that has the focus."""
        self._do(self._stage.typed, text)

    def drop(self, *paths: str | Path) -> None:
        """Drops files or folders on the window."""
        self._do(self._shell.drop, [Path(path) for path in paths])

    def unlock(self) -> None:
        """Opens the lock, whether it asks its question or a PIN, and declines the offer of a PIN."""
        if not isinstance(lock := self._stage.top, Lock):
            raise LookupError("The lock is not showing")
        self._do(lock.open_up)
        if isinstance(offer := self._stage.top, PinOffer):
            self._do(offer.close)

    def resize(self, width: int, height: int) -> None:
        """Sets the window's size, in pixels."""
        self._do(self._stage.resize, width, height)

    def advance(self, seconds: float) -> None:
        """Lets time pass, drawing as it goes. Background work takes no time."""
        while seconds > 1e-9:
            step = min(seconds, max(_STEP, self._stage.clock.wait()))
            seconds -= step
            self._now += step
            self._shell.advance(step)
            self._settle()

    def _close(self) -> None:
        """Nothing may still be writing once the home folder is the user's own again."""
        self._shell.close()
        self._stage.pictures.clear()
        self._stage.workers.wait(_PATIENCE)

    def _installed(self, id: str) -> Installed:
        catalogue = self._shell.catalogue
        if (installed := catalogue.find(id)) is None:
            known = ", ".join(each.spec.id for each in catalogue.activities)
            broken = "".join(f"\n{each.plugin} is broken: {each.error}" for each in catalogue.broken)
            raise LookupError(f"There is no activity {id!r}, only: {known}{broken}")
        return installed

    def _do(self, call: Any, *arguments: object) -> None:
        self._shell.guarded(call, *arguments)
        self._settle()

    def _settle(self, *, pictures: bool = False) -> None:
        workers = self._stage.workers
        while True:
            self._shell.advance(1e-6)
            self._shell.draw()
            if not (workers.busy if pictures else workers.busy_urgently) and not self._stage.clock.is_due_within(2e-6):
                return
            if not workers.wait(_PATIENCE, urgent_only=not pictures):
                raise TimeoutError(f"Background work did not end in {_PATIENCE} seconds")

    def _press(self, x: float, y: float) -> None:
        if self._stage.would_drop_press(x, y):
            self.advance(_BETWEEN_CLICKS)
        self._do(self._stage.press, x, y)

    def _click(self, x: float, y: float) -> None:
        self._press(x, y)
        self._do(self._stage.release, x, y)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        dx, dy = self._shell.visit.frame.area.offset if self._shell.visit else (0, 0)
        return (x + dx) * self._stage.scale, (y + dy) * self._stage.scale

    def _control(self, caption: str) -> Widget:
        for _page in range(self._shell.menu._pages if self._stage.top is self._shell.menu else 1):
            if control := next((each for each in self._stage.controls() if each.caption == caption), None):
                return control
            if self._stage.top is self._shell.menu:
                self._do(self._shell.menu.key, "pagedown")
        raise LookupError(f"Nothing is captioned {caption!r}. There are: {', '.join(self.captions)}")
