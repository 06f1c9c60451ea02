"""Brings up the lock, and locks again whatever is left open behind it."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

from playshelf.children.household import Household
from playshelf.clock.protocols import Timer
from playshelf.contract.activity import Activity
from playshelf.shell.common.progress import Progress
from playshelf.ui import Dialog, Widget
from playshelf.ui.widgets.stage import Stage

IDLE_SECONDS = 180
_WHILE_BUSY = 5


class LockedScreens(Protocol):
    """What the gate asks about the screens behind it."""

    @property
    def has_locked_screen(self) -> bool: ...

    @property
    def editor(self) -> Activity | None: ...

    def back_to_menu(self) -> None: ...


class Gate:
    """Behind the lock are the grown-ups' area, an editor and its trial, and the dialogs that a locked button opens."""

    def __init__(self, stage: Stage, household: Household, screens: LockedScreens) -> None:
        self._stage, self._household, self._screens = stage, household, screens
        self._started = time.time()
        self._timer: Timer | None = None
        self._childs_dialogs: list[Widget] | None = None
        """Those that were open already, for as long as a locked button's own are over them."""
        self._cover: Dialog | None = None

    @property
    def covering(self) -> bool:
        """The lock stands over a grown-up's screen that was left idle."""
        return self._cover in self._stage.dialogs

    @property
    def opened_a_dialog(self) -> bool:
        """A locked button's dialog is over a child's screen."""
        return bool(self._locked_dialogs())

    @property
    def asking(self) -> bool:
        from playshelf.shell.lock.lock import Lock

        return isinstance(self._stage.top, Lock)

    def ask(self, then: Callable[[], object]) -> None:
        from playshelf.shell.lock.lock import Lock

        self._stage.open(Lock(self._household.pin, self._now, partial(self._let_in, then)))

    def follow(self) -> None:
        """After anything may have changed. No timer runs unless something is unlocked."""
        dialogs = self._stage.dialogs
        if self._cover and self.covering and dialogs[-1] is not self._cover:  # Slow work has ended under it.
            dialogs.append(dialogs.pop(dialogs.index(self._cover)))
        if not self._locked_dialogs():
            self._childs_dialogs = None
        is_open = not self.covering and (self._screens.has_locked_screen or self._childs_dialogs is not None)
        if is_open and not self._timer:
            self._timer = self._stage.clock.after(IDLE_SECONDS, self._check)
        elif self._timer and not is_open:
            self._timer.cancel()
            self._timer = None

    def _now(self) -> float:
        return self._started + self._stage.clock.now

    def _let_in(self, then: Callable[[], object]) -> None:
        if self._childs_dialogs is None:
            self._childs_dialogs = list(self._stage.dialogs)
        then()

    def _locked_dialogs(self) -> list[Widget]:
        childs = self._childs_dialogs
        return [] if childs is None else [dialog for dialog in self._stage.dialogs if dialog not in childs]

    def _check(self) -> None:
        clock = self._stage.clock
        if (left := self._stage.last_input + IDLE_SECONDS - clock.now) > 0.001:
            self._timer = clock.after(left, self._check)
        elif any(isinstance(dialog, Progress) for dialog in self._stage.dialogs):
            self._timer = clock.after(_WHILE_BUSY, self._check)
        else:
            self._timer = None
            self._lock_again()

    def _lock_again(self) -> None:
        """Nothing that a grown-up has begun is lost by it, nor by what a child can press afterwards."""
        from playshelf.shell.lock.lock import Lock

        screens, dialogs = self._screens, self._stage.dialogs
        if not self._screens.has_locked_screen:
            for dialog in reversed(self._locked_dialogs()):
                assert isinstance(dialog, Dialog)
                dialog.close()
        elif screens.editor or dialogs:
            back = None if self.work_at_stake else screens.back_to_menu
            self._cover = Lock(self._household.pin, self._now, lambda: None, back=back, hides=True)
            self._stage.open(self._cover)
        else:
            screens.back_to_menu()

    @property
    def typing(self) -> bool:
        """A dialog has a field that may have been typed into."""
        return any(control._kit_types for dialog in self._stage.dialogs for control in dialog._kit_controls())

    @property
    def work_at_stake(self) -> bool:
        return self.typing or bool((editor := self._screens.editor) and editor.under_way)
