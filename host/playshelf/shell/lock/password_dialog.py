"""Asks a child for her picture password."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.children.household import Household
from playshelf.children.passwords import Password
from playshelf.children.profiles import Child
from playshelf.children.wrong_tries import WrongTries
from playshelf.clock.protocols import Timer
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.lock.picture_pad import PicturePad
from playshelf.translation import _
from playshelf.ui import Column, Dialog, Label

_EACH_NAME_SECONDS = 1.2


class PasswordDialog(Dialog):
    """`then` follows the right pictures or the grown-ups' lock, and `refused` any other way out."""

    def __init__(
        self,
        household: Household,
        prompts: Prompts,
        child: Child,
        then: Callable[[], object],
        refused: Callable[[], object] | None = None,
    ) -> None:
        self._passwords, self._tries = household.passwords, WrongTries(household.notices)
        self._prompts, self._clock, self._child, self._then = prompts, prompts.stage.clock, child, then
        self._pad, self._note = PicturePad(self._entered, secret=True), Label(" ")
        self._pause_ends: Timer | None = None
        self._naming: Timer | None = None
        super().__init__(child.name, child.picture, Column(self._note, self._pad, gap=6), width=760, closed=refused)
        self.button(_("Listen"), "🔊", partial(self._name_picture, 0), closes=False)
        self.button(_("Rub out"), "left", self._pad.rub_out, closes=False)
        self.button(_("Grown-ups"), "🔒", partial(prompts.unlock, self._open_up), closes=False)
        self.button(_("Back"), "no")
        self._ask(_("Tap your three pictures."))

    def _ask(self, words: str) -> None:
        if pause := self._tries.pause_left(self._child, self._prompts.unix_time()):
            words = _("Let's wait a little. A grown-up can help.")
            self._pause_ends = self._clock.after(pause + 0.01, self._ask_again)
        self._pad.pause(bool(pause))
        self._note.text = words

    def _ask_again(self) -> None:
        if self._kit_stage:
            self._ask(_("Tap your three pictures."))
            self._pad.keys[0].take_focus()

    def _entered(self, password: Password) -> None:
        now = self._prompts.unix_time()
        self._name_picture(len(self._pad.keys))
        if not self._tries.pause_left(self._child, now):  # Another window may have begun one.
            if password == self._passwords.of(self._child):
                self._kit_sound("right")
                self._open_up()
                return
            self._tries.note(self._child, now)
        self._kit_sound("flip")
        self._prompts.stage.same_place_is_new()
        self._ask(_("Not quite. Try again!"))
        self._prompts.say(self._note.text)

    def _open_up(self) -> None:
        self._tries.forget(self._child)
        self._kit_closed = None
        self.close()
        self._then()

    def _name_picture(self, number: int) -> None:
        """All in turn, so that hearing them gives nothing away."""
        if self._naming:
            self._naming.cancel()
        for place, key in enumerate(self._pad.keys):
            key.lit = place == number
            if key.lit and self._prompts.stage.top is self:
                self._prompts.say(key.caption)
                self._naming = self._clock.after(_EACH_NAME_SECONDS, partial(self._name_picture, number + 1))

    def close(self) -> None:
        for timer in filter(None, (self._pause_ends, self._naming)):
            timer.cancel()
        super().close()

    def key(self, name: str) -> bool:
        return self._pad.key(name) or super().key(name)

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self.title, self._note.text]
