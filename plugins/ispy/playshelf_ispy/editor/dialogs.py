"""The editor's dialogs for naming an object and for deleting a spot."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import Translator, in_language, language, language_of
from playshelf.ui import Column, Dialog, Label, Line, RecordButton, TextField, theme
from playshelf_ispy.editor.edits import other_names, renamed
from playshelf_ispy.letters import first_letter
from playshelf_ispy.scene import Spot, Thing

_ = Translator(__name__)


def object_dialog(
    thing: Thing, named: Callable[[Thing], None], delete: Callable[[], None] | None, closed: Callable[[], None]
) -> Dialog:
    def check(_text: str = "") -> None:
        wrong = [each for each in (name.value, *others.value.split(",")) if _begins_with_a_digit(each)]
        ok.enabled = not wrong
        advice.text = _("A name must begin with a letter. Write the number as a word.") if wrong else ""

    def spoken_in() -> str:
        return (language_of(thing.name) if name.value == in_language(thing.name) else "") or language()

    name = TextField(in_language(thing.name), check, longest=40)
    others = TextField(", ".join(other_names(thing, language())), check, prompt=_("with commas between"))
    others.caption = _("Also right")
    advice = Label("", size=theme.SMALL_TEXT, colour=theme.RED)
    voice = Line(_("Your voice"), RecordButton(lambda: name.value, spoken_in), "🗣️")
    body = Column(Line(_("Name"), name, "🏷️"), Line(others.caption, others, "👍"), voice, advice, gap=8)
    dialog = Dialog(_("What is this called?"), "🔍", body, closed=closed)
    ok = dialog.button(
        _("OK"), "yes", lambda: named(renamed(thing, name.value, others.value, language())), default=True
    )
    if delete:
        dialog.button(_("Delete"), "🗑️", delete)
    dialog.button(_("Cancel"), "no")
    check()
    return dialog


def _begins_with_a_digit(name: str) -> bool:
    return first_letter(name, language()).isnumeric()


def spot_dialog(spot: Spot, delete: Callable[[], None]) -> Dialog:
    names = ", ".join(in_language(thing.name) for thing in spot.things)
    text = _("Each game, one of these stands here: {names}.").format(names=names)
    dialog = Dialog.message(_("A spot that changes"), spot.things[0].picture, text)
    dialog.button(_("Delete"), "🗑️", delete)
    return dialog
