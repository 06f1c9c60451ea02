"""How one note is spelt: its name, sharp or flat, octave and length. A mistake raises `ContentError`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from playshelf import ContentError, Translator
from playshelf_music.tune import HIGHEST, LETTERS, LOWEST, SYLLABLES

_ = Translator(__name__)

_STEPS = {name.lower(): step for names in (LETTERS, SYLLABLES) for step, name in enumerate(names) if "♯" not in name}
_STEPS |= {"ut": 0, "re": 2, "rè": 2, "so": 7, "ti": 11}
_SHIFTS = {"": 0, "#": 1, "♯": 1, "b": -1, "♭": -1}
_PITCH = re.compile(f"({'|'.join(_STEPS)})([#♯b♭]?)('*)")
_LENGTH = re.compile(r"(\d{1,4}(?:\.\d{1,6})?|\.\d{1,6})?(?:/(\d{1,3}))?(\.?)")
_NAME_THEN_LENGTH = re.compile(r"([^\d/.]*)(.*)")
_RUN = re.compile(f"(?:(?:{'|'.join(_STEPS)})[#♯♭]?'*\\d?-?){{2,}}", re.I)
_LONGEST_RUN = 40
_RESTS = ("rest", "r", "z", "_", "silence")
_HOLD = "-"
# Word processors and telephones put these in place of what was typed.
_AS_TYPED = str.maketrans(
    dict.fromkeys("\u2018\u2019\u2032\u00b4`", "'")
    | dict.fromkeys('"\u201d\u2033', "''")
    | dict.fromkeys("\u2013\u2014", _HOLD)
    | {",": ".", "½": "1/2", "¼": "1/4", "¾": "3/4", "\ufe0f": ""}
)


@dataclass(frozen=True)
class Sign:
    """A note or a chord. With no pitches it is a rest, unless it `holds` on to what came before."""

    pitches: tuple[int, ...]
    beats: Fraction
    holds: bool = False


@lru_cache(maxsize=1024)
def sign_of(word: str) -> Sign:
    plain = re.sub(r"(\d)½", r"\1.5", word.lower()).translate(_AS_TYPED)
    parts = _NAME_THEN_LENGTH.fullmatch(plain)
    assert parts is not None
    names, length = parts.groups()
    if names in (_HOLD, *_RESTS):
        return Sign((), _beats(length, word), holds=names == _HOLD)
    pitches = sorted({_pitch(name, word) for name in names.split("+")})
    return Sign(tuple(pitches), _beats(length, word))


def pitch_of(word: str) -> int:
    return _pitch(word.lower().translate(_AS_TYPED), word)


def spelt(pitch: int) -> str:
    return LETTERS[pitch % 12].replace("♯", "#") + "'" * ((pitch - LOWEST) // 12)


def _pitch(name: str, word: str) -> int:
    if not (found := _PITCH.fullmatch(name)):
        cause = _("“{note}” is not a note.").format(note=_short(word))
        raise ContentError(word, cause, _mend_for(word))
    pitch = LOWEST + _STEPS[found[1]] + _SHIFTS[found[2]] + 12 * len(found[3])
    if pitch > HIGHEST:
        cause = _("“{note}” is above the keyboard, which ends at C''.").format(note=_short(word))
        raise ContentError(word, cause, _("Take a ' away to play it an octave lower."))
    if pitch < LOWEST:
        cause = _("“{note}” is below the keyboard, which starts at C.").format(note=_short(word))
        raise ContentError(word, cause, _("Add a ' to play it an octave higher."))
    return pitch


def _mend_for(word: str) -> str:
    """For what is not a note, by what was most likely meant."""
    if _LENGTH.fullmatch(word):
        return _("Join a length to its note, like G2.")
    if word.strip(":") == "" or re.fullmatch(r"\(?(?:[x\u00d7]\d|\d[x\u00d7]|bis)\)?", word, re.I):
        return _("There are no repeat signs: type the notes again.")
    if set(word) & set("()[]"):
        return _("Leave out the brackets. A chord is written like C+E+G.")
    if _RUN.fullmatch(word[:_LONGEST_RUN]):
        return _("Put a space between one note and the next, like E F G.")
    if word[0] in "Hh" and _LENGTH.fullmatch(word[1:].lstrip("'")):
        return _("The German H is written B here, and the German B is Bb.")
    return _("Write C D E F G A B or do ré mi fa sol la si, with spaces between them, like F# Bb C' G2 rest.")


def _beats(length: str, word: str) -> Fraction:
    if (found := _LENGTH.fullmatch(length)) and (parts := int(found[2] or 1)):
        dot = Fraction(3, 2) if found[3] else 1
        if beats := Fraction(found[1] or 1) / parts * dot:
            return beats
    cause = _("The length of “{note}” is not understood.").format(note=_short(word))
    raise ContentError(
        word, cause, _("End the note or chord with its number of beats, like G2, F#1.5, C'/2 or C+E+G4.")
    )


def _short(word: str) -> str:
    return word if len(word) <= 24 else word[:24] + "…"
