"""The driver that tests and plugin authors use."""

from __future__ import annotations

import builtins
import math
import os
import shutil
import tempfile
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self, TypeVar, overload
from unittest import mock

from PIL import Image

from playshelf.children.events import ANSWER
from playshelf.children.household import Household
from playshelf.contract.activity import Activity
from playshelf.contract.game import Game
from playshelf.contract.scores import Score
from playshelf.contract.spec import SettingValue
from playshelf.contract.targets import Target
from playshelf.folders import data_folder
from playshelf.media import Source
from playshelf.play.ladder import steps_of
from playshelf.play.launch import Launch
from playshelf.play.target_focus import target_at
from playshelf.plugins.discovery import Catalogue, Installed
from playshelf.shell.frame.play_bar import MoreDialog, PlayBar
from playshelf.shell.lock.lock import Lock
from playshelf.shell.lock.pin_dialog import PinOffer
from playshelf.shell.shell import Shell
from playshelf.sound import Mixer, Recorder
from playshelf.testing.camera import camera
from playshelf.testing.layout_checks import layout_faults
from playshelf.ui import Dialog, Rect, Widget

Played = TypeVar("Played", bound=Activity)

_STEP = 0.1
_BETWEEN_CLICKS = 0.51
_PATIENCE = 120


class Driver:
    """Use it in a `with` block. An exception in an activity comes out of the call that caused it.

    `plugins` are modules to ask besides the installed ones. Nothing touches the user's own files: the home folder is
    `home`, or else PLAYSHELF_HOME, or else a temporary one. A `language` of None follows the settings. `child`
    names who is playing, and a new name is added. A network game listens only on this computer, at a free port.

    It starts on the menu, past "Who is playing?" and any password.
    """

    def __init__(
        self,
        *plugins: object,
        size: tuple[int, int] = (1280, 800),
        language: str | None = "en",
        home: str | Path | None = None,
        child: str | None = None,
    ) -> None:
        self._exit = ExitStack()
        home = home or os.environ.get("PLAYSHELF_HOME")
        home = home or self._exit.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        listen = os.environ.get("PLAYSHELF_LISTEN", "127.0.0.1:0")
        self._exit.enter_context(mock.patch.dict(os.environ, PLAYSHELF_HOME=str(home), PLAYSHELF_LISTEN=listen))
        self._camera = camera()
        self._plugins, self._language, self._child = plugins, language, child
        self._now = 0.0
        self._recorder = Recorder(lambda: self._now)
        self.clipboard = ""
        """What Ctrl+V pastes."""
        self.closed = False
        """Whether the program has quit. It can still be driven."""
        self._start(size)
        self._exit.callback(self._close)

    def _start(self, size: tuple[int, int]) -> None:
        catalogue = Catalogue()
        for plugin in self._plugins:
            catalogue.add(plugin)
        catalogue.wait()
        household = Household()
        if self._child:
            household.children.play_as(self._child)
        self._shell = Shell(household, catalogue, Mixer(self._recorder), language=self._language)
        self._shell.raises = True
        self._shell.release_textures = self._camera.painter.atlas.clear
        self._shell.quit = lambda: setattr(self, "closed", True)
        self._stage = self._shell.stage
        self._stage.paste = lambda: self.clipboard
        self._shell.attendance.asks_who = False
        self._shell.attendance.sign_in()
        self.resize(*size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._exit.close()

    # What can be seen and heard

    @property
    def activity(self) -> Any:
        """The running `Activity`, or None on the menu."""
        return self._shell.visit.session.activity if self._shell.visit else None

    @property
    def game(self) -> Game | None:
        """The one that was last dealt to the running activity."""
        return self._shell.visit.session.game if self._shell.visit else None

    @property
    def controls(self) -> list[Widget]:
        """Those that can be used now, but not those under More."""
        return self._stage.controls()

    @property
    def captions(self) -> list[str]:
        """Of the controls and the activity's targets that can be used now, and of the buttons under More."""
        things: list[Widget | Target] = [*self.controls, *self._targets(), *self._under_more()]
        return [each.caption for each in things if each.caption]

    @property
    def focus(self) -> Widget | None:
        """The control that has the keyboard."""
        return self._stage.focus

    @property
    def dialog(self) -> Dialog | None:
        """The one on top."""
        return top if isinstance(top := self._stage.top, Dialog) else None

    @property
    def dialogs(self) -> list[Dialog]:
        """All that are open, from the bottom up."""
        return [each for each in self._stage.dialogs if isinstance(each, Dialog)]

    @property
    def layout_faults(self) -> list[str]:
        """A sentence for each control that is off screen, too small, or over another."""
        return list(layout_faults(self._stage))

    @property
    def idle(self) -> bool:
        """Whether no timer is running, but for the host's own count of the minutes played, and its nudges."""
        visit = self._shell.visit
        with ExitStack() as stack:
            for clock in (self._shell.attendance.counter.clock, *([visit.frame.nudge.clock] if visit else [])):
                stack.enter_context(mock.patch.object(clock, "paused", True))
            return self._stage.clock.wait() == math.inf

    @property
    def scanned(self) -> list[tuple[str, Rect]]:
        """The captions and places of what switch scanning has its ring round, in the coordinates of `click_at`."""
        scanner, visit = self._shell.aids.scanner, self._shell.visit
        dx, dy = visit.frame.area.offset if visit else (0, 0)
        return [(spot.caption, spot.rect.moved(-dx, -dy)) for spot in scanner.ringed] if scanner else []

    @property
    def nudged(self) -> list[Rect]:
        """The places that the host is making pulse just now."""
        return list(self._shell.visit.frame.nudge.places) if self._shell.visit else []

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

    @property
    def answers(self) -> list[tuple[str, bool]]:
        """What `host.answered` has recorded for the child who is playing, oldest first."""
        household = self._shell.household
        found = household.journal.find(ANSWER, child=household.children.playing.id)
        return [(each.item, bool(each.value)) for each in sorted(found, key=lambda each: (each.at, each.number))]

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of `click_at` is in a screenshot."""
        dx, dy = self._shell.visit.frame.area.offset if self._shell.visit else (0, 0)
        return (x + dx) * self._stage.scale, (y + dy) * self._stage.scale

    def control(self, caption: str) -> Widget:
        """The one with this caption, even if it is under More. On the menu, pages are turned to it."""
        for _page in range(self._shell.menu._pages if self._stage.top is self._shell.menu else 1):
            if control := next((c for c in (*self.controls, *self._under_more()) if c.caption == caption), None):
                return control
            if self._stage.top is self._shell.menu:
                self._do(self._shell.menu.key, "pagedown")
        raise LookupError(f"Nothing is captioned {caption!r}. There are: {', '.join(self.captions)}")

    def pixel_of(self, caption: str) -> tuple[float, float]:
        """Where the middle of that control is in a screenshot. More is opened, if it is under that."""
        self._bring_out(caption)
        x, y = self.control(caption)._kit_seen_rect().centre
        return x * self._stage.scale, y * self._stage.scale

    def screenshot(self, file: str | Path | None = None) -> Image.Image:
        """The window, once all its pictures have arrived. With `file` it is saved too."""
        self._settle(pictures=True)
        picture = self._camera.photograph(self._shell.draw())
        if file:
            picture.save(file)
        return picture

    # What can be done

    @overload
    def run(
        self,
        id: builtins.type[Played],
        path: str | Path | None = None,
        *,
        level: int | None = None,
        step: str = "",
        seed: int | None = 0,
        settings: Mapping[str, SettingValue] | None = None,
        intro: bool = False,
        child: str | None = None,
    ) -> Played: ...

    @overload
    def run(
        self,
        id: str,
        path: str | Path | None = None,
        *,
        level: int | None = None,
        step: str = "",
        seed: int | None = 0,
        settings: Mapping[str, SettingValue] | None = None,
        intro: bool = False,
        child: str | None = None,
    ) -> Any: ...

    def run(
        self,
        id: str | builtins.type[Activity],
        path: str | Path | None = None,
        *,
        level: int | None = None,
        step: str = "",
        seed: int | None = 0,
        settings: Mapping[str, SettingValue] | None = None,
        intro: bool = False,
        child: str | None = None,
    ) -> Any:
        """Goes straight into an activity, as `playshelf run` does, and returns it. `child` plays from here on.

        Name it by its class in place of its id, and what is returned has that type.
        With no `level` or `step`, and a `seed` of None, it begins at the child's own place on the ladder.
        """
        if child:
            self._child = child
            self._shell.household.children.play_as(child)
            self._shell.attendance.sign_in()
            self._do(self._shell.apply_settings)
        installed, source = self._installed(id), Source(path) if path else None
        if step and step not in (known := [each.id for each in steps_of(installed.spec)]):
            raise LookupError(f"There is no step {step!r}, only: {', '.join(known)}")
        launch = Launch(source=source, level=level, step=step, seed=seed, settings=settings or {}, intro=intro)
        self._do(self._shell.enter, installed, launch)
        return self.activity

    def ask_who(self) -> None:
        """Does as the program does at its start, with `child` for `--profile`: it may ask who is playing."""
        shell = self._shell
        shell.attendance.asks_who = True
        shell.household.passwords.sign_in(None)
        self._do(lambda: shell.attendance.start(shell.home, named=bool(self._child)))

    @overload
    def edit(self, id: builtins.type[Played], path: str | Path | None = None) -> Played: ...

    @overload
    def edit(self, id: str, path: str | Path | None = None) -> Any: ...

    def edit(self, id: str | builtins.type[Activity], path: str | Path | None = None) -> Any:
        """Opens an activity's editor, as `playshelf edit` does, and returns it. The editor's class may name it."""
        if not (installed := self._installed(id)).spec.editor:
            raise LookupError(f'The activity {id!r} has no editor. Give its spec editor="module:Class"')
        self._do(self._shell.edit, installed, Source(path) if path else None)
        return self.activity

    def click(self, caption: str) -> None:
        """Clicks the control or target with this caption, scrolling, turning the menu's pages or opening More."""
        if caption not in (each.caption for each in self.controls) and (point := self._point_of(caption)):
            self.click_at(*point)
            return
        self._bring_out(caption)
        self._click_on(self.control(caption))

    def click_action(self, id: str) -> None:
        """Clicks a button of the toolbar by its id: "home", "hint", "new", "next", "save", or one of your own."""
        bar = self._shell.visit.frame.toolbar if self._shell.visit else None
        buttons = bar.buttons() if bar and self._stage.top is bar.parent else {}
        if id not in buttons:
            raise LookupError(f"The toolbar has no action {id!r} now. It has: {', '.join(buttons)}")
        button = buttons[id]
        if isinstance(bar, PlayBar) and button in bar.under_more:
            self._click_on(bar.more)
            more = self.dialog
            assert isinstance(more, MoreDialog)
            button = more.copies[bar.under_more.index(button)]
        self._click_on(button)

    def click_at(self, x: float, y: float) -> None:
        """In the activity's own coordinates, or the window's on the menu."""
        self._click(*self.pixel(x, y))

    def hover(self, x: float, y: float) -> None:
        """Moves the pointer, in the coordinates of `click_at`."""
        self._do(self._stage.move, *self.pixel(x, y))

    def drag(self, *points: tuple[float, float]) -> None:
        """Presses at the first point, moves through the rest, and lets go at the last."""
        self.press(*points[0])
        for point in points[1:]:
            self.hover(*point)
        self.release(*points[-1])

    def press(self, x: float, y: float) -> None:
        """Puts the pointer down, and keeps it down until `release`."""
        self._press(*self.pixel(x, y))

    def release(self, x: float, y: float) -> None:
        """Lets the pointer up."""
        self._do(self._stage.release, *self.pixel(x, y))

    def key(self, *names: str, hold: float = 0, modifiers: Sequence[str] = ()) -> None:
        """Presses and releases each in turn. They are named as for `Activity.key` and `Area.modifiers`."""
        self._stage.modifiers = frozenset(modifiers)
        for name in names:
            self.key_down(name)
            self.advance(hold)
            self.key_up(name)

    def key_down(self, name: str) -> None:
        """Holds a key until `key_up`."""
        if name != name.lower() or name in ("return", "esc"):
            raise ValueError(f"No key is named {name!r}. Names are in small letters: enter, escape, left, a…")
        self._do(self._stage.key, name)

    def key_up(self, name: str) -> None:
        """Lets a key go."""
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

    def home(self) -> None:
        """Leaves the activity or the editor, with no question asked."""
        self._do(self._shell.home)

    def grown_ups(self) -> None:
        """Goes from the menu into the grown-ups' area, past the lock."""
        self._do(self._shell.enter_grown_ups)

    def set(self, setting: str, value: SettingValue) -> None:
        """Changes a setting of the computer or of the child, such as "less-motion" or "calm", as a grown-up would."""
        household = self._shell.household
        childs = household.children.settings(household.children.playing)
        (childs if setting in childs.declared else household.settings)[setting] = value
        self._do(self._shell.apply_settings)

    def close_window(self) -> None:
        """Presses the window's close button. `closed` says whether the program then quit."""
        self._do(self._shell.ask_to_quit)

    def power_cut(self) -> None:
        """Starts the program again, on the menu, with only what had been stored by now."""
        self._stage.workers.wait(_PATIENCE)
        for thread in threading.enumerate():
            if thread.name == "playshelf-draft":
                thread.join()
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as spare:
            data = data_folder()
            data.mkdir(parents=True, exist_ok=True)
            kept = shutil.copytree(data, Path(spare, "data"), symlinks=True)
            self._close()
            shutil.rmtree(data)
            shutil.copytree(kept, data, symlinks=True)
        self._start(self._stage.pixels)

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

    def _installed(self, id: str | builtins.type[Activity]) -> Installed:
        catalogue = self._shell.catalogue
        if not isinstance(id, str):
            own = [each for each in catalogue.activities if each.package == id.__module__.partition(".")[0]]
            named = [each for each in own if id in map(each.load, filter(None, (each.spec.activity, each.spec.editor)))]
            if len(named) > 1:
                raise LookupError(f"Several activities use {id.__name__}. Give the id of one")
            id = named[0].spec.id if named else id.__name__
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

    def _targets(self) -> Sequence[Target]:
        visit = self._shell.visit
        return visit.frame.area.targets() if visit and self._stage.top is visit.frame else ()

    def _bar(self) -> PlayBar | None:
        visit = self._shell.visit
        bar = visit.frame.toolbar if visit and self._stage.top is visit.frame else None
        return bar if isinstance(bar, PlayBar) and bar.more.visible else None

    def _under_more(self) -> list[Widget]:
        return [button for button in bar.under_more if button.enabled] if (bar := self._bar()) else []

    def _bring_out(self, caption: str) -> None:
        if (bar := self._bar()) and self.control(caption) in self._under_more():
            self._click_on(bar.more)

    def _click_on(self, control: Widget) -> None:
        for above in control._kit_lineage():
            above._kit_reveal(control._kit_window_rect())
        self._click(*(part * self._stage.scale for part in control._kit_seen_rect().centre))

    def _point_of(self, caption: str) -> tuple[float, float] | None:
        """A point of that target which no other covers."""
        targets = self._targets()
        for target in (each for each in targets if each.caption == caption):
            for cell in (target.rect, *target.rect.cells(7, 7)):
                if target_at(targets, *cell.centre) is target:
                    return cell.centre
        return None
