"""The dialog in which a grown-up hears the letter sounds of a language, and records over them."""

from __future__ import annotations

from functools import partial

from playshelf.contract.sound import LetterSound
from playshelf.media import dictionary
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.cards import Card, Spacing, heading, note
from playshelf.sound.voice.letter_sounds import sound_files, written
from playshelf.sound.voice.phonics import phonics_of
from playshelf.translation import _, language, language_name, languages
from playshelf.ui import Chip, Choice, Column, Dialog, Line, RecordButton

_SPACING = Spacing(control=230, padding=6)


def letter_sounds_line(area: GrownUps) -> Line:
    button = Chip(_("Hear and record"), "🎤", partial(_open, area, language()))
    return Line(_("Letter sounds"), button, "🔤")


def _open(area: GrownUps, code: str) -> None:
    def change(other: str) -> None:
        dialog.close()
        _open(area, other)

    names = {**languages(), **{each: language_name(each) for each in _.tables() if phonics_of(each).examples}}
    advice = note(_("Hold the button down, and say only the sound, with no “uh” after it: “mmm”, not “muh” or “em”."))
    cards = [_card(area, name, example, code) for name, example in _examples(code).items()]
    body = Column(Line(_("Language"), Choice(code, names, change), "🌍"), advice, *cards, gap=8)
    dialog = Dialog.message(_("Letter sounds"), "🔤", body, width=940)
    area.stage.open(dialog)


def _examples(code: str) -> dict[str, str]:
    """A language that lists no sounds gets one for each letter of the picture dictionary."""
    names = [thing.names[code].lower() for topic in dictionary() for thing in topic.things]
    return phonics_of(code).examples or dict.fromkeys(sorted(filter(str.isalpha, set("".join(names)))), "")


def _card(area: GrownUps, name: str, example: str, code: str) -> Card:
    def hear() -> None:
        if sound_files(LetterSound(name), code):
            area.speaker.say(LetterSound(name), language=code)
        else:
            area.prompts.tell(_("This sound has not been recorded yet."), "🎤")

    pictures = (thing.picture for topic in dictionary() for thing in topic.things if thing.names[code] == example)
    words = Column(heading(phonics_of(code).shown(name)), note(example))
    controls = Chip(_("Hear {sound}").format(sound=written(name)), "👂", hear), RecordButton(written(name), code)
    return Card(next(pictures, "🔤"), words, *controls, spacing=_SPACING)
