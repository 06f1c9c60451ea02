"""Takes a list that was pasted or dropped, and asks how to read it where that is in doubt."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import DraftEditor, Problem, Translator
from playshelf.media import ListReading, Source
from playshelf.ui import Dialog, ReadingsDialog
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.formats.list_games import Group
from playshelf_pairs.formats.reading import Reading
from playshelf_pairs.formats.word_list import groups_of, left_out, readings_of

_ = Translator(__name__)


def take_list(editor: DraftEditor[Draft], source: Source | str, add: Callable[[list[Group], str], bool]) -> None:
    """`add` is given the cards and a title, and says whether any were new."""
    host = editor.host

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

    editor.work(lambda: readings_of(source), offer)
