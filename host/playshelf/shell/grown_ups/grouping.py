"""The dialog that puts the ticked children in a group, and renames and removes groups."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from playshelf.children.groups import Group
from playshelf.children.profiles import LONGEST_NAME, Child, tidy_name
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.cards import Card, Spacing, heading, note
from playshelf.shell.grown_ups.whom import Chip, names_of
from playshelf.translation import _
from playshelf.ui import Column, Dialog, Label, TextField, theme

_SPACING = Spacing(picture=44, control=176, padding=6, least=theme.LEAST_BUTTON)


class Grouping(Dialog):
    def __init__(self, area: GrownUps, ticked: Sequence[Child]) -> None:
        self._area, self._groups, self._ticked = area, area.household.groups, ticked
        self._field = TextField(prompt=_("The name of a new group"), longest=LONGEST_NAME, entered=self._make)
        self._field.caption = _("The name of a new group")
        body = Column(gap=8)
        if ticked:
            body.add(Label(_("Choose a group for {names}.").format(names=names_of(ticked)), size=24))
            body.add(Card("add", Column(self._field), Chip(_("Make it"), "yes", self._make), spacing=_SPACING))
        else:
            body.add(Label(_("To make a group, or to move children, tick them first."), size=24))
        body.add(*map(self._card, self._groups.all))
        super().__init__(_("Groups"), "👥", body, width=1140)
        if any(map(self._groups.of, ticked)):
            self.button(_("No group"), "🧒", partial(self._put, ""))
        self.button(_("Back"), "no", default=not ticked)

    def _card(self, group: Group) -> Card:
        members = self._groups.members(group)
        words = Column(heading(group.name, 26), note(names_of(members, 3) or _("Nobody is in it.")), gap=0)
        buttons = [Chip(_("Move here"), "yes", partial(self._put, group.name))] if self._ticked else []
        buttons.append(Chip(_("Rename"), "🏷️", partial(self._ask_name, group)))
        buttons.append(Chip(_("Remove"), "🗑️", partial(self._ask_to_remove, group)))
        return Card("👥", words, *buttons, colour=theme.PLATE, spacing=_SPACING)

    def _make(self) -> None:
        if tidy_name(self._field.value):
            self._put(self._field.value)
        else:
            self._field.take_focus()

    def _put(self, name: str) -> None:
        """They are unticked, ready for the next group."""
        self._groups.put(self._ticked, name)
        self._area.memory.pop("ticked children", None)
        self._changed()

    def _ask_name(self, group: Group) -> None:
        def rename() -> None:
            try:
                self._groups.rename(group, tidy_name(field.value) or group.name)
            except ValueError:
                self._area.prompts.tell(_("Another group has that name."), "👥")
                return
            dialog.close()
            self._changed()

        field = TextField(group.name, longest=LONGEST_NAME)
        field.caption = _("Name")
        dialog = Dialog(_("Rename"), "🏷️", field)
        dialog.button(_("OK"), "yes", rename, default=True, closes=False)
        dialog.button(_("Back"), "no")
        self._area.stage.open(dialog)

    def _ask_to_remove(self, group: Group) -> None:
        def remove() -> None:
            self._groups.remove(group)
            self._changed()

        title, text = _("Remove “{name}”?").format(name=group.name), _("Its children stay, and keep their set work.")
        self._area.stage.open(Dialog.question(title, _("Remove"), "🗑️", remove, text))

    def _changed(self) -> None:
        self.close()
        self._area.refresh()
