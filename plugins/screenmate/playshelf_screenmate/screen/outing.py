"""Lets the pet out on to the desktop, and keeps track of who is out."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import Host, Translator
from playshelf.media import Source
from playshelf_screenmate.screen.sounds import sound

_ = Translator(__name__)

_LOOK_SECONDS = 1
_DOUBLE_CLICK_SECONDS = 0.6


class Outing:
    """Pets also come home by their own menu, so the host is asked again and again. `changed` hears of any news."""

    def __init__(self, host: Host, changed: Callable[[], None]) -> None:
        self._host, self._changed = host, changed
        self._out: list[Source | None] = []
        self._starting: list[Source | None] = []
        self._called_back = False
        self._asked = -_DOUBLE_CLICK_SECONDS

    @property
    def anyone_out(self) -> bool:
        return bool(self._out or self._starting)

    def is_out(self, pet: Source | None) -> bool:
        return _on_disk(pet) in (*self._out, *self._starting)

    def watch(self) -> None:
        self._host.clock.every(_LOOK_SECONDS, self.look)

    def look(self) -> None:
        if self._host.companions.allowed and (out := self._host.companions.running()) != self._out:
            self._out = out
            self._changed()

    def forget_starts(self) -> None:
        """A new game cancels the wait for an answer, though the pet still comes up."""
        self._starting.clear()

    def let_out(self, pet: Source | None) -> None:
        def answered(refusal: str) -> None:
            self._starting.remove(_on_disk(pet))
            if self._called_back:
                self._host.companions.stop()
            elif refusal:
                self._host.tell(_("Your pet has to stay in.") + " " + refusal, "🚪")
                self._host.voice.say(_("Your pet has to stay in."))
            else:
                self._host.voice.say(_("Your pet has gone out to play!"))
            self._out = self._host.companions.running()
            self._changed()

        if self._host.companions.allowed and not self.is_out(pet) and self._is_meant():
            self._called_back = False
            self._starting.append(_on_disk(pet))
            self._host.companions.start(pet, answered)
            self._changed()

    def call_home(self) -> None:
        if self._is_meant():
            self._host.mixer.play(sound("whistle"))
            self._called_back = True
            self._host.companions.stop()
            self.look()

    def _is_meant(self) -> bool:
        """The second half of a double click must not undo the first."""
        before, self._asked = self._asked, self._host.clock.now
        return self._asked - before >= _DOUBLE_CLICK_SECONDS


def _on_disk(pet: Source | None) -> Source | None:
    """The host lists a pet inside a zip by the zip."""
    while pet and not pet.path and pet.parent != pet:
        pet = pet.parent
    return pet
