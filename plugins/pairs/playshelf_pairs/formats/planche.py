"""Reads Easy Memory's Planche.pla and Images.lst."""

from __future__ import annotations

from dataclasses import replace
from html import escape
from typing import Any

from playshelf import Translator
from playshelf.media import Source
from playshelf_pairs.cards import About, Card, Words
from playshelf_pairs.formats.bare import bare_cards, card_pictures, is_decoration
from playshelf_pairs.formats.keys import LANGUAGES, PLANCHE_KEYS
from playshelf_pairs.formats.lines import read_lines
from playshelf_pairs.formats.reading import Reading
from playshelf_pairs.formats.skins import stated
from playshelf_pairs.formats.values import Properties, keyed_lines

_ = Translator(__name__)


def read_planche(reading: Reading) -> Properties:
    return Properties(reading, PLANCHE_KEYS, keyed_lines(reading))


def planche_fields(planche: Properties) -> dict[str, Any]:
    """What it states of a `CardSet`."""
    author, email, website, version = (planche[key].text() for key in ("Auteur", "Email", "Website", "Version"))
    return stated(
        title=planche.words("Titre") or None,
        about=About(author=author, email=email, website=website, version=version),
        level=planche["Specialisation"].number(1, 5),
        right_sound=planche["SonOK"].sound(),
        wrong_sound=planche["SonBad"].sound(),
        end_sound=planche["SonEnd"].sound(),
    )


def with_end_texts(cards: list[Card], planche: Properties) -> list[Card]:
    """A card with no end text gets its name, in the languages whose Bulle flag is on. In the others it is empty."""
    shown = {language: planche[f"Bulle{code}"].switch("O, N") for code, language in LANGUAGES.items()}

    def end_text(name: Words) -> Words:
        texts = {language: (name.get(language) or name.get("", "")) if on else "" for language, on in shown.items()}
        return {language: escape(text, quote=False) for language, text in texts.items()} if any(texts.values()) else {}

    return [replace(card, end_text=card.end_text or end_text(card.name)) for card in cards]


def read_images(reading: Reading) -> list[Card]:
    """The cards of Images.lst, whose lines are picture/French name/English name."""
    names: dict[Source, Words] = {}
    for line in read_lines(reading.file):
        if line.is_remark and "/" not in line.text.lstrip("/"):
            continue
        file, french, english = (part.strip() for part in [*line.text.rstrip("; \t").split("/", 2), "", ""][:3])
        if not file and not line.is_remark:
            reading.warn(line.number, _("This line names no picture. Write it as picture/French name/English name."))
        picture = reading.picture(file, line.number)
        if picture in names:
            reading.warn(line.number, _("“{name}” is listed twice. Remove one of its lines.").format(name=file))
        elif picture and not is_decoration(picture):
            titles = {"en": english or picture.title, "fr": french or picture.title}
            names[picture] = {language: title for language, title in titles.items() if title}
    folder = reading.file.parent
    for picture in card_pictures(folder, []):
        if picture not in names:
            reading.warn(
                None, _("“{name}” is not listed, so it is no card. Add a line for it.").format(name=picture.name)
            )
    cards = bare_cards(folder, names, reading.problems)
    return [replace(card, name=name) for card, name in zip(cards, names.values(), strict=True)]
