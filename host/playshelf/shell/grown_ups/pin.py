"""Setting, changing and removing the lock's PIN."""

from __future__ import annotations

from functools import partial

from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.lock.pin_dialog import PinDialog, PinOffer
from playshelf.store.pin import pin_file
from playshelf.translation import _
from playshelf.ui import Button, Label, Row, Widget, theme


def offer_pin_once(area: GrownUps) -> None:
    pin = area.household.pin
    if not pin.was_offered:
        pin.note_offer()
        area.stage.open(PinOffer(partial(_choose, area)))


def pin_lines(area: GrownUps) -> list[Widget]:
    note = partial(Label, size=theme.SMALL_TEXT, colour=theme.SOFT_INK)
    idle = note(_("It locks again after three minutes without a touch."))
    if not area.household.pin.is_set:
        state = _("The lock asks a question that is too hard for most children. A PIN is safer.")
        return [Label(state), Row(Button(_("Set a PIN"), "🔑", partial(_choose, area)), width=190), idle]
    change = Button(_("Change the PIN"), "🔑", partial(_choose, area))
    remove = Button(_("Remove the PIN"), "🗑️", partial(_remove, area))
    forgotten = _("If you forget it, type “playshelf unlock” in a terminal, or delete {file}.")
    return [
        Label(_("The lock asks for your PIN.")),
        Row(change, remove, width=190),
        idle,
        note(forgotten.format(file=pin_file())),
    ]


def _choose(area: GrownUps) -> None:
    def stored() -> None:
        area.refresh()
        area.prompts.tell(_("The lock asks for your PIN."), "🔑")

    area.stage.open(PinDialog(area.household.pin, stored))


def _remove(area: GrownUps) -> None:
    area.household.pin.remove()
    area.refresh()
