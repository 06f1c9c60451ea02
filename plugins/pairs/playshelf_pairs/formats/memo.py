"""Reads Easy MEMO's Cards.txt and Games.txt."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from playshelf import Translator
from playshelf.media import Source
from playshelf_pairs.cards import About, Card
from playshelf_pairs.formats import skins
from playshelf_pairs.formats.bare import is_decoration
from playshelf_pairs.formats.keys import CARD_VALUES, GAME_KEYS, SCENARIO_LINE
from playshelf_pairs.formats.lines import Line
from playshelf_pairs.formats.reading import Reading
from playshelf_pairs.formats.values import Properties, Values, versioned_lines

_ = Translator(__name__)


@dataclass(frozen=True)
class Games:
    """A Games.txt, with its lines sorted into the set's own and its scenarios'."""

    reading: Reading
    game: Properties
    scenario_lines: list[Line]


def read_cards(reading: Reading) -> tuple[list[Card], set[str]]:
    """The cards, and the ids (in lower case) of all that were named, whether or not they could be used."""
    cards: list[Card] = []
    seen: dict[str, int] = {}
    for line in versioned_lines(reading):
        if (first := seen.setdefault(line.key.casefold(), line.number)) != line.number:
            text = _("There is already a card “{id}” on line {line}. Give this one another id.")
            reading.warn(line.number, text.format(id=line.key, line=first))
        elif card := _card(reading, line):
            cards.append(card)
    return cards, set(seen)


def read_games(reading: Reading) -> Games:
    lines = versioned_lines(reading)
    game = Properties(reading, GAME_KEYS, (line for line in lines if not SCENARIO_LINE.fullmatch(line.key)))
    return Games(reading, game, [line for line in lines if SCENARIO_LINE.fullmatch(line.key)])


def games_fields(game: Properties, background: Source | None) -> dict[str, Any]:
    """What it states of a `CardSet`."""
    author, email, website, version = (game[f"game_{key}"].text() for key in ("Author", "Email", "Website", "Version"))
    about = About(author=author, email=email, website=website, version=version)
    return skins.stated(
        title=game.words("game_Title") or None,
        about=None if about == About() else about,
        level=game["game_Level"].number(1, 5),
        back=game["game_BackCard"].picture(),
        backdrop=skins.read_backdrop(game, background),
        right_sound=game["game_SoundOK"].sound(),
        wrong_sound=game["game_SoundBad"].sound(),
        end_sound=game["game_SoundEnd"].sound(),
        font=skins.read_font(game["game_CardFont"]),
        game_panel=skins.read_panel(game["game_TextMode"]),
        end_panel=skins.read_panel(game["game_EndTextMode"]),
        buttons=skins.read_buttons(game["game_Button"]),
        toolbar=skins.read_toolbar(game["game_Toolbar"]),
        end_screen=skins.read_end_screen(game["game_Plugin"]),
    )


def _card(reading: Reading, line: Line) -> Card | None:
    written = line.values()
    values = Values(reading, line, dict(zip(CARD_VALUES, written, strict=False)))
    if len(written) > len(CARD_VALUES):
        values.warn(_("This card has too many values. Write a semicolon that belongs to a text as &#59;"))
    picture, sound = values.picture("picture"), values.sound("sound")
    if picture and is_decoration(picture):
        values.warn(_("“{name}” cannot be a card, as its name begins with z_. Rename it.").format(name=picture.name))
        return None
    if not any(written[:3]):
        values.warn(_("This card is blank. Give it a picture, a sound or a text."))
    if picture is None and (values.text("picture") or not (sound or values.text("text"))):
        return None
    text, game_text, end_text = (
        {"": markup} if (markup := values.text(name)) else {} for name in ("text", "game_text", "end_text")
    )
    return Card(id=line.key, picture=picture, sound=sound, text=text, game_text=game_text, end_text=end_text)
