"""Choosing a PIN, and the offer of one at a grown-up's first visit."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.shell.lock.digit_dialog import DigitDialog
from playshelf.store import pin as pins
from playshelf.translation import _
from playshelf.ui import Dialog


class PinOffer(Dialog):
    def __init__(self, choose: Callable[[], object]) -> None:
        text = _("A clever child may work out the lock's question. With a PIN of four digits, only you can open it.")
        later = _("You can also set one later, in Settings.")
        super().__init__(_("Would you like a PIN?"), "🔑", f"{text}\n\n{later}", width=820)
        self.button(_("Set a PIN"), "🔑", choose, default=True)
        self.button(_("Not now"), "no")


class PinDialog(DigitDialog):
    """Asks twice. `then` is called once the PIN is stored."""

    def __init__(self, pin: pins.Pin, then: Callable[[], object]) -> None:
        super().__init__(_("Set a PIN"), "🔑")
        self._pin, self._then, self._first = pin, then, ""
        self.button(_("Cancel"), "no")
        self._start()

    def _start(self, complaint: str = "") -> None:
        self._first = ""
        self.ask(_("Choose four digits"), pins.LENGTH, secret=True)
        self.say(complaint or _("If you forget them, type “playshelf unlock” in a terminal."), wrong=bool(complaint))
        if complaint:
            self._kit_sound("wrong")

    def entered(self, digits: str) -> None:
        if not self._first and pins.is_easily_guessed(digits):
            self._start(_("A child would try that first. Choose other digits."))
        elif not self._first:
            self._first = digits
            self.ask(_("Enter them once more"), pins.LENGTH, secret=True)
            self.say("")
        elif digits != self._first:
            self._start(_("The two were not the same. Start again."))
        else:
            self.close()
            if self._pin.set(digits):
                self._then()
