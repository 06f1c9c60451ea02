"""A set of cards as the game knows it, whichever format it was read from."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, TypeAlias

from PIL.Image import Image

from playshelf import in_language
from playshelf.media import Source, plain_text

Words: TypeAlias = Mapping[str, str]
"""By language code, or "" for text that serves in any."""
Picture: TypeAlias = Source | str | Image
"""A file, an emoji, or a piece already cut from a sheet."""
Across = Literal["mosaic", "left", "center", "right"]
Down = Literal["mosaic", "top", "center", "bottom"]
_LONGEST_SUM = 24


@lru_cache(maxsize=512)
def unbroken(markup: str) -> str:
    """A sum gets no-break spaces, since "20 -" over "1" reads as something else. Any other text is left alone."""
    plain = plain_text(markup).strip()
    if len(plain) > _LONGEST_SUM or re.search(r"[^\W\d_]{2}", plain) or not re.search(r"\d", plain):
        return markup
    return re.sub(r"(<[^<>]*>)| +", lambda found: found[1] or "\u00a0", markup.strip())


@dataclass(frozen=True, kw_only=True, eq=False)
class Card:
    """The three texts are in the HTML subset. A card may have only a text, or only a sound."""

    id: str
    picture: Picture | None = None
    count: int = 1
    """How many times the picture is shown, for cards that teach quantity."""
    sound: Source | None = None
    text: Words = field(default_factory=dict)
    """Written on the card: over its picture, or alone."""
    name: Words = field(default_factory=dict)
    """Plain text: what the picture is called. It stands under the picture and is spoken."""
    game_text: Words = field(default_factory=dict)
    end_text: Words = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Font:
    """`size` is in the pixels of the set's own pictures."""

    name: str = ""
    size: int = 18
    colour: str = "#000000"


@dataclass(frozen=True, kw_only=True)
class TextPanel:
    """Where a card's game text or end text is shown."""

    mode: Literal["none", "bottom", "fixed", "float"] = "bottom"
    width: int = 200
    height: int = 150
    background: str = "#FFFFFF"
    font: Font = Font(size=14)


@dataclass(frozen=True, kw_only=True)
class Backdrop:
    picture: Source | None = None
    across: Across = "center"
    down: Down = "center"
    colour: str = ""
    light: int = 150
    """From 0 to 255: how much paler it is behind the text of About this set."""


@dataclass(frozen=True, kw_only=True)
class ButtonSkin:
    """With `style` "pictures" it has `up` and `down`; "classic" has `colour`; "light" is grey."""

    style: Literal["pictures", "classic", "light"]
    up: Source | None = None
    down: Source | None = None
    colour: str = ""
    centre: tuple[int | None, int | None] = (None, None)
    """Of the caption, in the picture's pixels. None is the middle."""
    shift: tuple[int, int] = (0, 0)
    text_colour: str = ""


@dataclass(frozen=True, kw_only=True)
class ToolbarSkin:
    """Five icons side by side: players, general options, game options, sets, help."""

    picture: Source
    width: int
    height: int
    filler: int = 0
    margin: int = 0


@dataclass(frozen=True, kw_only=True)
class EndScreen:
    backdrop: Backdrop
    blink_ms: int = 0
    width: int = 400
    height: int = 300
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """One game that a set offers. What is None comes from the set."""

    number: int
    title: Words = field(default_factory=dict)
    language: str = ""
    level: int | None = None
    begin_text: Words = field(default_factory=dict)
    group_sizes: range = range(2, 6)
    different: bool = False
    groups: tuple[tuple[Card, ...], ...] = ()
    """Never empty. In an Identical scenario each group is one card."""
    font: Font | None = None
    game_panel: TextPanel | None = None
    end_panel: TextPanel | None = None


@dataclass(frozen=True, kw_only=True)
class About:
    author: str = ""
    email: str = ""
    website: str = ""
    version: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class CardSet:
    title: Words
    cards: tuple[Card, ...]
    scenarios: tuple[Scenario, ...]
    """Never empty: a set that names none has one Identical scenario of all its cards."""
    about: About = About()
    level: int = 1
    """From 1 to 5: how alike its pictures are."""
    back: Picture | None = None
    backdrop: Backdrop | None = None
    right_sound: Source | None = None
    wrong_sound: Source | None = None
    end_sound: Source | None = None
    font: Font | None = None
    game_panel: TextPanel = TextPanel()
    end_panel: TextPanel = TextPanel()
    buttons: ButtonSkin | None = None
    toolbar: ToolbarSkin | None = None
    end_screen: EndScreen | None = None
    sides_apart: bool = False
    """Sugar's `divided`: the first cards of the pairs lie before all the second ones, and their backs say which."""
    names_shown: bool = True
    """Otherwise, as in Easy Memory, a card's name is neither shown nor spoken during play."""
    passed_over: tuple[str, ...] = ()
    """The headers and notes of the list that it was read from."""

    def name_of(self, card: Card, *, ended: bool = False) -> str:
        """What may be shown and spoken. A hidden name comes out after the game, if the card has an end text."""
        told = self.names_shown or (ended and in_language(card.end_text))
        return in_language(card.name) if told else ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Setup:
    """An EasyMEMOry.ini. Only what the file states is set."""

    title: str
    options: Mapping[str, bool | int | str] = field(default_factory=dict)
    """By the ids of Pairs' settings."""
    set_names: tuple[str, ...] = ()
    """The playlist, by folder name. Empty means all."""
    only_those: bool = False
    sets: tuple[Source, ...] = ()
    """Every set that lies in Planches beside the file, or beside the file itself."""
    scenario: Mapping[str, int] = field(default_factory=dict)
    """By language."""
    players: tuple[tuple[str, str], ...] = ()
    """Kind (human, perfect, advanced, beginner, firstgame, teacher) and name, which may be empty."""
    hidden: frozenset[str] = frozenset()
    """Of play-stop, players, vanish, sound, background, blink, preview, game, sets and options."""
    buttons: ButtonSkin | None = None
    toolbar: ToolbarSkin | None = None
