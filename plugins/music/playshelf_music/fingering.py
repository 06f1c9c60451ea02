"""Which key of the computer's keyboard plays which note: the two lower rows are one octave, the two upper the next."""

from collections.abc import Mapping
from typing import Any

from playshelf import Translator
from playshelf_music.tune import LOWEST

_ = Translator(__name__)
_QWERTY = {"caps": "ZSXDCVGBHNJM" + "Q2W3ER5T6Y7UI", "names": {"comma": "Q"}}


def _keyboard(language: str) -> Mapping[str, Any]:
    """That of the language's table, if it has a key for each note."""
    keyboard = _.table(language).get("keyboard", {})
    return keyboard if len(keyboard.get("caps", "")) == len(_QWERTY["caps"]) else _QWERTY


def pitch_for(key: str, language: str) -> int | None:
    keyboard = _keyboard(language)
    cap = keyboard.get("names", {}).get(key, key.upper())
    return LOWEST + keyboard["caps"].index(cap) if len(cap) == 1 and cap in keyboard["caps"] else None


def cap_for(pitch: int, language: str) -> str:
    """What is printed on the computer's key."""
    return str(_keyboard(language)["caps"][pitch - LOWEST])
