"""Takes a list that was pasted or dropped, and asks how to read it where that is in doubt."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import ContentError, Host, Problem, Translator
from playshelf.media import ListReading, Source
from playshelf.ui import Dialog, ReadingsDialog, TextField
from playshelf_pairs.formats.reading import Reading
from playshelf_pairs.formats.word_list import Group, groups_of, left_out, readings_of

_ = Translator(__name__)

_FEWEST_SEPARATORS = 2


def take_list(host: Host, source: Source | str, add: Callable[[list[Group], str], bool]) -> None:
    """`add` is given the cards and a title, and says whether any were new."""

    def offer(readings: list[ListReading]) -> None:
        first = readings[0]
        if any(each.doubt for each in readings):
            host.open(ReadingsDialog(readings, take))
        elif first.entries:
            take(first)
        else:
            host.tell(_("There are no words in that."), "⚠️")

    def take(reading: ListReading) -> None:
        problems: list[Problem] = []
        file = source if isinstance(source, Source) else None
        groups = groups_of(reading, Reading(file, problems) if file else None)
        if not add(groups, reading.title or (file.title if file else "")):
            host.tell(_("That is in the set already."))
        elif problems:
            host.open(Dialog.problems(_("Things to check in this set"), problems))
        elif spare := reading.passed_over if reading.is_pairs else left_out(reading):
            host.tell(_("Not made into cards: {words}").format(words=", ".join(spare)[:200]))

    def refuse(error: Exception) -> None:
        if not isinstance(error, ContentError):
            raise error
        host.open(Dialog.problems(_("That could not be used"), [error.problem()]))

    host.clock.work(lambda: readings_of(source), offer, refuse)


class ListField(TextField):
    """Several lines or cells are a list. So are three words with commas between them, if it was empty."""

    def __init__(
        self, value: str, changed: Callable[[str], object] | None, listed: Callable[[str], object], prompt: str = ""
    ) -> None:
        super().__init__(value, self._note, prompt=prompt, longest=2000, pasted=listed)
        self._changed, self._listed, self._filling = changed, listed, False

    def key(self, name: str) -> bool:
        self._filling = name == "ctrl+v" and not self.value
        try:
            return super().key(name)
        finally:
            self._filling = False

    def _note(self, text: str) -> None:
        if self._filling and max(text.count(","), text.count(";")) >= _FEWEST_SEPARATORS:
            self.value = ""
            self._listed(text)
        elif self._changed:
            self._changed(text)


class Clipboard(TextField):
    """Unseen. It fetches what was copied while no field has the keyboard. It holds nothing, so all is handed over."""

    def __init__(self, pasted: Callable[[str], object]) -> None:
        super().__init__(longest=0, pasted=pasted)
        self.visible = False

    def paste(self) -> None:
        self.key("ctrl+v")
