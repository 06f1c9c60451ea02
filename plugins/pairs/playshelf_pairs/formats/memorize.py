"""Reads a game of Sugar's Memorize: game.xml, with its images and sounds folders."""

from __future__ import annotations

import re
from contextlib import suppress
from html import escape
from typing import cast

from playshelf import ContentError, Problem, Translator
from playshelf.media import Source, XmlElement, read_xml
from playshelf_pairs.cards import Card, CardSet, Font, Scenario, Words
from playshelf_pairs.formats.reading import Reading, file_in, too_few
from playshelf_pairs.formats.scenarios import all_cards

_ = Translator(__name__)
GAME_FILE = "game.xml"
_STYLE_ATTRIBUTES = {"face", "face1", "face2", "font_name1", "font_name2", "align"}
_ATTRIBUTES = {
    "memorize": {"name", "scoresnd", "winsnd", "divided", *_STYLE_ATTRIBUTES},
    "pair": {"color", *(side + part for side in "ab" for part in ("char", "charalign", "img", "snd", "speak"))},
}
_VOICE = re.compile(
    r"(default|english|french|spanish|german|italian|portuguese|dutch|brazil|en|fr|es|de|it|pt|nl)([-_ (].*)?", re.I
)


def game_file(folder: Source) -> Source | None:
    """Its game.xml, unless that belongs to some other program."""
    with suppress(ContentError):
        if (file := file_in(folder, GAME_FILE)) and re.search(r"<(memorize|pair)\b", file.read_text(), re.IGNORECASE):
            return file
    return None


def memorize_title(file: Source) -> Words:
    title = _text(read_xml(file), "name")
    return {"": title} if title else {}


def read_memorize(file: Source, problems: list[Problem]) -> CardSet:
    reading = Reading(file, problems)
    game, *others = cast(list[XmlElement], list(read_xml(file).iter()))
    if game.tag != "memorize":
        raise ContentError(
            str(file), _("This is not a Memorize game."), _("Its first tag must be memorize."), game.line
        )
    for element in (game, *others):
        known = _ATTRIBUTES.get(element.tag)
        for name in [element.tag] if known is None else sorted(element.attrib.keys() - known):
            reading.warn(element.line, _("“{name}” is unknown. Check its spelling, or remove it.").format(name=name))
    written = enumerate((element for element in others if element.tag == "pair"), start=1)
    pairs = [pair for number, element in written if (pair := _pair(reading, element, number))]
    right, end = (reading.sound(_path(file, "sounds", _text(game, key)), game.line) for key in ("scoresnd", "winsnd"))
    if len(pairs) < 2:
        raise too_few(file)
    divided = _text(game, "divided").lower() in ("1", "true")
    if divided or any(_face(first) != _face(second) for first, second in pairs):
        scenario = Scenario(number=1, different=True, group_sizes=range(2, 3), groups=tuple(pairs))
    else:
        scenario = all_cards(first for first, _second in pairs)
    return CardSet(
        title={"": title} if (title := _text(game, "name") or file.parent.title) else {},
        cards=tuple(card for group in scenario.groups for card in group),
        scenarios=(scenario,),
        right_sound=right,
        end_sound=end,
        font=Font(name=_text(game, "font_name1")) if _text(game, "font_name1") else None,
        sides_apart=divided,
    )


def _pair(reading: Reading, element: XmlElement, number: int) -> tuple[Card, Card] | None:
    first, second = (_card(reading, element, side, number) for side in "ab")
    if first and second:
        return first, second
    reading.warn(element.line, _("This pair was left out. Give both its cards a picture, a sound or a text."))
    return None


def _card(reading: Reading, pair: XmlElement, side: str, number: int) -> Card | None:
    picture = reading.picture(_path(reading.file, "images", _text(pair, f"{side}img")), pair.line)
    sound = reading.sound(_path(reading.file, "sounds", _text(pair, f"{side}snd")), pair.line)
    text, spoken = _text(pair, f"{side}char"), _text(pair, f"{side}speak")
    if not (picture or sound or text):
        return None
    # Sugar itself stores here the name of the voice that reads the text aloud.
    name = text if _VOICE.fullmatch(spoken) else spoken
    markup = escape(text, quote=False).replace("\n", "<br>")
    return Card(
        id=f"{number}{side}",
        picture=picture,
        sound=sound,
        text={"": markup} if text else {},
        name={"": name} if name else {},
    )


def _text(element: XmlElement, attribute: str) -> str:
    return element.get(attribute, "").strip()


def _path(file: Source, drawer: str, name: str) -> str:
    return f"{drawer}/{name}" if name and file.parent.find(f"{drawer}/{name}") else name


def _face(card: Card) -> tuple[object, ...]:
    return card.picture, card.sound, card.text, card.name
