"""Brings up the lock, and locks again whatever is left open behind it."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from playshelf.clock.protocols import Timer
from playshelf.ui import Dialog, Widget

if TYPE_CHECKING:
    from playshelf.shell.shell import Shell

IDLE_SECONDS = 180
_WHILE_BUSY = 5


class Gate:
    """Behind the lock are the grown-ups' area, an editor and its trial, and the dialogs that a locked button opens."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._stage = shell, shell.stage
        self._started = time.time()
        self._timer: Timer | None = None
        self._childs_dialogs: list[Widget] | None = None
        """Those that were open already, for as long as a locked button's own are over them."""
        self._cover: Dialog | None = None

    @property
    def covering(self) -> bool:
        """The lock stands over a grown-up's screen that was left idle."""
        return self._cover in self._stage.dialogs

    def ask(self, then: Callable[[], object]) -> None:
        from playshelf.shell.lock.lock import Lock

        self._stage.open(Lock(self._shell.household.pin, self._now, partial(self._let_in, then)))

    def follow(self) -> None:
        """After anything may have changed. No timer runs unless something is unlocked."""
        dialogs = self._stage.dialogs
        if self._cover and self.covering and dialogs[-1] is not self._cover:  # Slow work has ended under it.
            dialogs.append(dialogs.pop(dialogs.index(self._cover)))
        if not self._locked_dialogs():
            self._childs_dialogs = None
        is_open = not self.covering and (self._has_locked_screen or self._childs_dialogs is not None)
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

    @property
    def _has_locked_screen(self) -> bool:
        return bool(self._shell.editor or self._shell.grown_ups)

    def _locked_dialogs(self) -> list[Widget]:
        childs = self._childs_dialogs
        return [] if childs is None else [dialog for dialog in self._stage.dialogs if dialog not in childs]

    def _check(self) -> None:
        from playshelf.shell.common.progress import Progress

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

        shell, dialogs = self._shell, self._stage.dialogs
        if not self._has_locked_screen:
            for dialog in reversed(self._locked_dialogs()):
                self._shell.stage.close(dialog)
        elif shell.editor or dialogs:
            back = None if self.work_at_stake else shell.back_to_menu
            self._cover = Lock(shell.household.pin, self._now, lambda: None, back=back, hides=True)
            self._stage.open(self._cover)
        else:
            shell.back_to_menu()

    @property
    def work_at_stake(self) -> bool:
        """An editor has unsaved changes, or a dialog is being typed into."""
        editor, dialogs = self._shell.editor, self._stage.dialogs
        typing = any(control._kit_types for dialog in dialogs for control in dialog._kit_controls())
        return typing or bool(editor and editor.activity.under_way)
