"""The file names and keys of the Easy Memory and Easy MEMO formats. Each key lists its values, in their order."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias

Keys: TypeAlias = Mapping[str, tuple[str, ...]]

CARDS_FILES = ("Cards.txt", "Cards.dat")
GAMES_FILES = ("Games.txt", "Games.dat")
PLANCHE_FILE = "Planche.pla"
IMAGES_FILE = "Images.lst"
DESCRIPTORS = (*CARDS_FILES, *GAMES_FILES, PLANCHE_FILE, IMAGES_FILE)

VERSION_KEY, VERSION = "STRUCT_VERSION", "610"
LANGUAGES = {"US": "en", "FR": "fr"}

CARD_VALUES = ("picture", "sound", "text", "game_text", "later", "end_text", "later_too")
"""Of a line of Cards.txt, whose key is the card's id."""

_ONE = ("value",)
_FONT = ("font", "size", "colour")
_PANEL = ("mode", "width", "height", "background", *_FONT)
_BUTTON = ("up", "down", "centre_x", "centre_y", "shift_x", "shift_y", "colour")
_TOOLBAR = ("picture", "width", "height", "filler", "margin")

GAME_KEYS: Keys = {
    **{f"game_Title{code}": _ONE for code in LANGUAGES},
    **{f"game_{name}": _ONE for name in ("Author", "Email", "Website", "Version", "BackCard", "Level")},
    **{f"game_Sound{moment}": _ONE for moment in ("OK", "Bad", "End")},
    **{f"game_Background{part}": _ONE for part in ("AlignH", "AlignV", "Color", "Light")},
    "game_CardFont": _FONT,
    "game_Button": _BUTTON,
    "game_TextMode": _PANEL,
    "game_EndTextMode": _PANEL,
    "game_Plugin": ("plugin", "picture", "across", "down", "background", "blink", "width", "height", "text"),
    "game_Toolbar": _TOOLBAR,
}

SCENARIO_KEYS: Keys = {
    "Title": _ONE,
    "Lang": _ONE,
    "Level": _ONE,
    "Begin": ("later", "text"),
    "Diff": ("least", "most"),
    "Type": _ONE,
    "CardFont": _FONT,
    "TextMode": _PANEL,
    "EndTextMode": _PANEL,
}
"""Each is written after its scenario's number, as in `1_Title`."""

SCENARIO_LINE = re.compile(r"([0-9]{1,6})\s*_\s*(.+)")
"""Parts a key into the scenario's number and the rest."""
GROUP_LINE = re.compile(r"GR\s*_\s*([0-9]{1,6})", re.IGNORECASE)
"""That rest, where the line is a group of card ids."""

PLANCHE_KEYS: Keys = {
    **{f"{name}{code}": _ONE for name in ("Titre", "Bulle") for code in LANGUAGES},
    **dict.fromkeys(("SonOK", "SonBad", "SonEnd", "Specialisation", "Auteur", "Email", "Website", "Version"), _ONE),
}

INI_SWITCHES = {
    "VanishMode": "vanish",
    "SoundOK": "sound-right",
    "SoundBad": "sound-wrong",
    "SoundEnd": "sound-end",
    "GoMode": "countdown",
}
"""Each with the id of its setting."""
INI_CHOICES = {
    "Preview": ("preview", ("None", "Fast", "Slow")),
    "Blink": ("blink", ("None", "Fast", "Slow")),
    "Background": ("background", ("None", "Standard", "Set")),
    "GameMode": ("mode", ("Identical", "Different")),
}
INI_NUMBERS = {"Difficulty": ("group", 2, 5), "DefaultSize": ("cards", 6, 150)}
INI_MENUS = {
    "BoutonPlayStop": "play-stop",
    "MenuPlayer": "players",
    "MenuVanish": "vanish",
    "MenuSound": "sound",
    "MenuBackground": "background",
    "MenuBlink": "blink",
    "MenuPreview": "preview",
    "MenuGameOptions": "game",
    "MenuGameSet": "sets",
    "MenuOptionG": "options",
}
"""Each with what it hides when it is False."""
SEATS = range(1, 5)
PLAYER_KINDS = ("None", "Human", "Perfect", "Advanced", "Beginner", "FirstGame", "Teacher")

INI_KEYS: Keys = {
    **dict.fromkeys([*INI_SWITCHES, *INI_CHOICES, *INI_NUMBERS, *INI_MENUS, "SetName", "SetFilter"], _ONE),
    **{f"ScenarioId{code}": _ONE for code in LANGUAGES},
    **{f"Player{part}{seat}": _ONE for part in ("Type", "Name") for seat in SEATS},
    "Button": _BUTTON,
    "Toolbar": _TOOLBAR,
}


def spelling(written: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is meant, whatever the letter case and the spaces."""
    wanted = "".join(written.split()).casefold()
    return next((name for name in names if name.casefold() == wanted), None)
