"""What a plugin declares: plain data, from which the host builds the menu and the frame round an activity."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Literal, Self

SettingValue = bool | int | str
"""A switch holds a bool, a range an int, and the other kinds text."""

_ID = re.compile(r"[a-z][a-z0-9_-]{0,39}")
_CODE = re.compile(r"[^\W\d][\w.]*:[^\W\d][\w.]*")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")


class NeedsNewerPlayshelf(TypeError):
    """A plugin used something that this release does not know."""


def closest(name: str, known: Iterable[str]) -> str:
    """The known name that this may be a slip for, or ""."""
    from difflib import get_close_matches

    # A name that differs in its capitals alone is the likeliest, but `rect` must not stand in the way of `Rect`.
    folded = {each.casefold(): each for each in sorted(known, key=lambda each: each[:1] == name[:1])}
    # Two swapped letters are too much of a short name for difflib.
    swapped = [each for each in folded if sorted(each) == sorted(name.casefold())]
    return next((folded[each] for each in get_close_matches(name.casefold(), folded, 1, 0.8) + swapped), "")


@dataclass(frozen=True, kw_only=True)
class _Declaration:
    def __new__(cls, *_args: object, **given: object) -> Self:
        if unknown := given.keys() - {each.name for each in fields(cls)}:
            for name in sorted(unknown):
                if meant := closest(name, [each.name for each in fields(cls)]):
                    raise TypeError(f"{cls.__name__} has no field {name}. Did you mean {meant}?")
            names = ", ".join(sorted(unknown))
            raise NeedsNewerPlayshelf(f"needs a newer Playshelf: this one knows no {cls.__name__} field {names}")
        return super().__new__(cls)

    def _require_known(self, name: str, known: Sequence[str], called: str) -> None:
        if (value := getattr(self, name)) not in known:
            if meant := closest(str(value), known):
                raise ValueError(f"There is no {called} {value!r}. Did you mean {meant!r}?")
            raise NeedsNewerPlayshelf(f"needs a newer Playshelf: this one knows no {called} {value!r}")

    def _require(self, holds: object, name: str, wanted: str) -> None:
        if not holds:
            raise ValueError(f"{type(self).__name__}.{name} must be {wanted}, not {getattr(self, name)!r}")

    def _require_text(self, *names: str, empty: bool = False) -> None:
        for name in names:
            value = getattr(self, name)
            self._require(isinstance(value, str) and (empty or value.strip()), name, "text")

    def _require_match(self, name: str, pattern: re.Pattern[str], wanted: str, *, empty: bool = False) -> None:
        value = getattr(self, name)
        self._require(isinstance(value, str) and (pattern.fullmatch(value) or (empty and not value)), name, wanted)

    def _require_id(self, name: str) -> None:
        self._require_match(name, _ID, "a short name of small letters, digits, - and _")

    def _require_list(self, name: str, kind: type) -> None:
        items = getattr(self, name)
        holds = isinstance(items, list | tuple) and all(isinstance(item, kind) for item in items)
        self._require(holds, name, f"a list of {kind.__name__}")
        ids = [item.id for item in items if hasattr(item, "id")]
        self._require(len(ids) == len(set(ids)), name, "a list in which no id stands twice")
        object.__setattr__(self, name, tuple(items))


@dataclass(frozen=True, kw_only=True)
class ScoreTable(_Declaration):
    """A table of high scores. The defaults give a top ten of the quickest times at each level."""

    id: str
    title: str = ""
    unit: str = "seconds"
    """"seconds" shows a clock and takes the score from it. Anything else, such as "points", is counted by the game."""
    lower_is_better: bool | None = None
    """Left out, fewer seconds are better, and more of anything else."""
    length: int = 10
    per_level: bool = True

    def __post_init__(self) -> None:
        self._require_id("id")
        self._require_text("unit")
        self._require_text("title", empty=True)
        self._require(isinstance(self.lower_is_better, bool | None), "lower_is_better", "True or False")
        self._require(isinstance(self.length, int) and 0 < self.length <= 1000, "length", "from 1 to 1000")
        self._require(isinstance(self.per_level, bool), "per_level", "True or False")
        if self.lower_is_better is None:
            object.__setattr__(self, "lower_is_better", self.timed)

    @property
    def timed(self) -> bool:
        """Whether the score is the time on the clock."""
        return self.unit == "seconds"


@dataclass(frozen=True, kw_only=True)
class Setting(_Declaration):
    """One line of a settings form. A range runs from `low` to `high`; `choices` maps stored values to captions."""

    id: str
    title: str
    kind: Literal["switch", "range", "choice", "text", "colour"]
    default: SettingValue
    icon: str = ""
    low: int = 0
    high: int = 100
    step: int = 1
    choices: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._require_id("id")
        self._require_text("title", "kind")
        self._require_text("icon", empty=True)
        self._require_known("kind", ("switch", "range", "choice", "text", "colour"), "setting of the kind")
        self._require(isinstance(self.low, int), "low", "a whole number")
        self._require(isinstance(self.high, int) and self.high > self.low, "high", "a whole number above low")
        self._require(isinstance(self.step, int) and self.step > 0, "step", "a whole number above 0")
        texts = isinstance(self.choices, Mapping) and all(isinstance(x, str) for p in self.choices.items() for x in p)
        self._require(texts, "choices", "a dict from value to caption")
        self._require(accepts(self, self.default), "default", wanted(self))


def accepts(setting: Setting, value: object) -> bool:
    """Whether the setting may have that value."""
    match setting.kind:
        case "switch":
            return isinstance(value, bool)
        case "range":
            return type(value) is int and setting.low <= value <= setting.high
        case "choice":
            return isinstance(value, str) and value in setting.choices
        case "colour":
            return isinstance(value, str) and bool(_COLOUR.fullmatch(value))
        case "text":
            return isinstance(value, str)


def wanted(setting: Setting) -> str:
    """The values that are accepted, in a form that needs no translation."""
    return {
        "switch": "true | false",
        "range": f"{setting.low}..{setting.high}",
        "choice": " | ".join(setting.choices),
        "colour": "#RRGGBB",
        "text": "text",
    }[setting.kind]


@dataclass(frozen=True, kw_only=True)
class LadderStep(_Declaration):
    """One rung of an activity's ladder. The host keeps each child's place, and moves her up and down."""

    id: str
    """It is stored as the child's place, so it must not change from one release to the next."""
    title: str
    """A few words for the Level dialog, such as "Count in 2s"."""
    level: int = 1
    rules: Mapping[str, SettingValue] = field(default_factory=dict)
    """How it differs from its level's own game. They arrive as `Game.rules`, and its scores have a table apart."""
    content: Sequence[str] = ()
    """The file names of the plugin's own content that Next leads to here, and at no step that does not name them.

    `*` stands for any letters. Left out, Next leads to all else that is on offer at the level.
    """
    starred: bool = False
    """Its level's stars on the start card lead here, and not to the level's own game."""

    def __post_init__(self) -> None:
        self._require_id("id")
        self._require_text("title")
        self._require(type(self.level) is int and self.level >= 1, "level", "a whole number from 1")
        is_plain = isinstance(self.rules, Mapping) and all(
            isinstance(name, str) and isinstance(value, SettingValue) for name, value in self.rules.items()
        )
        self._require(is_plain, "rules", "a dict from a name to a bool, an int or text")
        self._require_list("content", str)
        self._require(isinstance(self.starred, bool), "starred", "True or False")


@dataclass(frozen=True, kw_only=True)
class ActivitySpec(_Declaration):
    """An activity as the menu knows it. Text is English; code is named `"module:attribute"` and imported when used."""

    id: str
    title: str
    icon: str
    """An emoji, or the name of a picture file in the plugin's package."""
    activity: str
    """The `Activity` subclass."""
    about: str = ""
    """What the game is, in a sentence or two that can be read aloud."""
    help: str = ""
    """How it is played. Help shows `about` where this is empty."""
    colour: str = ""
    """The tile's colour, as #RRGGBB. Left out, one is chosen from the id."""
    scenery: Literal["meadow", "beach", "wood", "sky", "party"] = "meadow"
    """What the host draws behind it, until it sets `Area.backdrop`."""
    category: Literal["", "puzzles", "letters", "numbers", "making", "friends"] = ""
    """The part of the shelf that it stands on. "friends" is for pets and for games with other players."""
    order: int = 1000
    """The place on the shelf: low numbers first, and in order of arrival among equals."""
    levels: Sequence[str] = ()
    """A line for each level, on how it differs."""
    custom_level: str = ""
    """The line for a game that the player sets up. It is numbered after the levels, and has no stars."""
    steps: Sequence[LadderStep] = ()
    """The ladder, easiest first. A level with no step that is without `rules` gets one, after its others."""
    scores: Sequence[ScoreTable] = ()
    """The first table is the one that `Host.win` uses unless told otherwise."""
    hint_seconds: int = 10
    """What a hint adds to the clock."""
    settings: Sequence[Setting] = ()
    content: str = ""
    """A `ContentKind` instance, such as "playshelf.media:PICTURE"."""
    editor: str = ""
    """The `Editor` subclass for that content."""
    worksheet: str = ""
    """A `Worksheet` instance, which gives the activity a Print button and `playshelf print`."""
    companion: str = ""
    """The `Companion` subclass that `host.companions` starts."""

    def __post_init__(self) -> None:
        self._require_id("id")
        self._require_text("title", "icon")
        self._require_text("about", "help", "custom_level", empty=True)
        self._require_match("activity", _CODE, '"module:attribute"')
        self._require_match("content", _CODE, '"module:attribute"', empty=True)
        self._require_match("editor", _CODE, '"module:attribute"', empty=True)
        self._require_match("worksheet", _CODE, '"module:attribute"', empty=True)
        self._require_match("companion", _CODE, '"module:attribute"', empty=True)
        self._require(self.content or not self.editor, "content", "given where there is an editor")
        self._require_match("colour", _COLOUR, "#RRGGBB", empty=True)
        self._require_known("scenery", ("meadow", "beach", "wood", "sky", "party"), "scenery")
        self._require_known("category", ("", "puzzles", "letters", "numbers", "making", "friends"), "category")
        self._require(isinstance(self.order, int), "order", "a whole number")
        self._require(isinstance(self.hint_seconds, int) and self.hint_seconds >= 0, "hint_seconds", "0 or more")
        self._require_list("levels", str)
        self._require(len(self.levels) <= 6, "levels", "a list of at most 6")
        self._require_list("steps", LadderStep)
        climbed = [1, *(step.level for step in self.steps), max(1, len(self.levels))]
        self._require(climbed == sorted(climbed), "steps", "in the order of their levels, which the spec must have")
        self._require_list("scores", ScoreTable)
        self._require_list("settings", Setting)

    @property
    def _last_level(self) -> int:
        return max(1, len(self.levels) + bool(self.custom_level))


@dataclass(frozen=True, kw_only=True)
class ContentPack(_Declaration):
    """A folder whose files, folders and zips are each offered by the requester. Give its `kind` or its `activity`."""

    folder: str | Path
    kind: str = ""
    """The `name` of a `ContentKind`, such as "pictures". Every activity with that kind of content gets the folder."""
    activity: str = ""
    """The id of the only activity that gets the folder."""
    title: str = ""
    """Its name in `playshelf list`, and that of its pile in the requester if the plugin brings nothing but content."""
    icon: str = "📦"
    """An emoji for that pile."""

    def __post_init__(self) -> None:
        self._require_text("kind", "activity", "title", empty=True)
        self._require(bool(self.kind) != bool(self.activity), "kind", "given if there is no activity, and only then")
        if self.activity:
            self._require_id("activity")
        self._require_text("icon")
        self._require(isinstance(self.folder, str | Path), "folder", "a path")
