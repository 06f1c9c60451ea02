"""Setting a new word list as work. The list enters the library only when the work is set."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from playshelf.library import albums
from playshelf.library.my_content import Item
from playshelf.media import ListReading, read_list
from playshelf.play.work_lists import keep_list, kinds_taking
from playshelf.problems import ContentError
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.uses import Users
from playshelf.shell.grown_ups.work_dialog import Labelled, WorkDialog, candidates_for
from playshelf.translation import _
from playshelf.ui import TextField
from playshelf.ui.widgets.readings import Readings

_IN_A_NAME = 3
_LONGEST = 100_000
"""In characters."""


class _ListDialog(WorkDialog):
    def __init__(
        self, area: GrownUps, users: Users, items: Sequence[Item], readings: Sequence[ListReading], title: str
    ) -> None:
        self._users, self._reading, self._usual = users, readings[0], title
        self._name = TextField(title, prompt=title, longest=albums.LONGEST_NAME)
        self._name.caption = _("Name")
        more = [Labelled(_("Name"), self._name), Readings(readings, self._read_as)]
        super().__init__(area, "", candidates_for(items, users), more=more)

    def _read_as(self, reading: ListReading) -> None:
        self._reading = reading
        self.layout()

    def _submit(self) -> None:
        def kept(items: list[Item]) -> None:
            able = {each.installed.spec.id: each for each in candidates_for(items, self._users)}
            if unable := [each.name for each in self.chosen if each.installed.spec.id not in able]:
                text = _("These words cannot be played in {activities}. Untick that, or read them another way.")
                self._area.prompts.tell(text.format(activities=", ".join(unable)), "🩹")
            else:
                self.set([able[each.installed.spec.id] for each in self.chosen])

        title, kinds = albums.tidy(self._name.value) or self._usual, [kind for _each, kind in self._users]
        self._area.slowly(partial(keep_list, self._reading, title, kinds), kept)


def offer_pasted(area: GrownUps, text: str) -> None:
    def read() -> list[ListReading]:
        if len(text) > _LONGEST:
            raise ContentError(_("Paste a list"), _("That is too long for a word list. Copy only the words."))
        readings = read_list(text)
        if not readings[0].entries:
            raise ContentError(_("Paste a list"), _("No words were found. Copy the list, then paste it here."))
        return readings

    area.slowly(read, partial(_offer, area))


def _offer(area: GrownUps, readings: Sequence[ListReading]) -> None:
    def look() -> tuple[Users, list[Item]]:
        users = area.catalogue.content_users()
        return users, kinds_taking(readings[0], name, [kind for _each, kind in users])

    def show(found: tuple[Users, list[Item]]) -> None:
        area.stage.open(_ListDialog(area, *found, readings, name))

    first_words = ", ".join(entry.text for entry in readings[0].entries[:_IN_A_NAME])
    name = albums.tidy(readings[0].title or first_words[:1].upper() + first_words[1:])
    area.slowly(look, show)
