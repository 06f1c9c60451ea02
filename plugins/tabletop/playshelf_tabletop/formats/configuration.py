"""All that a tjger configuration says, as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from playshelf import in_language
from playshelf.media import Source
from playshelf_tabletop.formats.layout import Layout
from playshelf_tabletop.formats.materials import Arrangement, Material, SoundChoice

if TYPE_CHECKING:
    from playshelf.turns import Computer
    from playshelf_tabletop.rules import TableRules

Moment: TypeAlias = Literal["application", "game", "round", "turn", "move"]
Order: TypeAlias = Literal["lefttoright", "clockwise", "counterclockwise"]
CHANGES: dict[str, Moment] = {"newgame": "game", "newround": "round", "newturn": "turn", "aftermove": "move"}
"""The attributes of `<changed>`."""


@dataclass(frozen=True, kw_only=True)
class Players:
    least: int = 2
    most: int = 4
    one_human: bool = False
    without_human: bool = False
    order: Order = "lefttoright"
    pictures: tuple[Source, ...] = ()
    piece_colour: str = ""
    """Seat n has the pieces, or else the cards, of the colour that is this followed by n."""


@dataclass(frozen=True, kw_only=True)
class PlayerType:
    """`name` is a message's code."""

    name: str
    kind: Literal["human", "computer", "network"]
    computer: Computer | None = None
    picture: Source | None = None
    class_name: str = ""


@dataclass(frozen=True, kw_only=True)
class Statistics:
    games: bool = False
    scores: bool = False
    high_scores: int = 0
    only_first: bool = False
    scroll_when: int | None = None
    lower_is_better: bool = False


@dataclass(frozen=True, kw_only=True)
class MenuItem:
    """An item, or a menu with `items`. A radio item has several ids. A separator has none."""

    ids: tuple[str, ...] = ()
    type: str = "action"
    option: str = ""
    shortcut: str = ""
    items: tuple[MenuItem, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Settings:
    info_after: frozenset[Moment] = frozenset()
    interrupt_rounds: bool = False
    delays: Mapping[Moment, float] = field(default_factory=dict)
    """Seconds before a round, a turn and a move."""
    changed_by: frozenset[Moment] = frozenset()
    """What makes the game worth saving: a new game, round or turn, or a move."""
    record: Moment | None = None
    ask_to_save: str = ""
    statistics: Statistics = Statistics()
    zoom: tuple[int, int] = (100, 100)
    welcome: Source | None = None
    field_size: tuple[float, float] = (0, 0)
    align: tuple[float, float] = (0, 0)
    """0, 0.5 or 1 of the spare room lies to the left, and above."""
    port: int | None = None
    """None forbids network play."""
    hints: Mapping[Moment, Mapping[str, tuple[Source, ...]]] = field(default_factory=dict)
    """The pages, by moment and language."""
    hide_not_again: bool = False
    instructions: Mapping[str, Source] = field(default_factory=dict)
    """A page, by language."""
    keeps_profiles: bool = True


@dataclass(frozen=True, kw_only=True)
class Configuration:
    """What a foreign file lacks for this game has been filled in from the game's own."""

    rules: type[TableRules[Any, Any]]
    rules_name: str
    settings: Settings
    players: Players
    player_types: tuple[PlayerType, ...]
    materials: tuple[Material, ...]
    colours: Mapping[str, str]
    """The default of each type of colour, or ""."""
    arrangements: tuple[Arrangement, ...]
    arrangements_complete: bool
    sounds: tuple[SoundChoice, ...]
    """The settings file's sound entries are among them, hidden, with their ids as types."""
    sound_arrangements: tuple[Arrangement, ...]
    sound_arrangements_complete: bool
    layouts: tuple[Layout, ...]
    messages: Mapping[str, Mapping[str, str]]
    """By language, such as "en", and code."""
    menu: tuple[MenuItem, ...] | None
    """None where there is no menu file, and then every command is offered."""
    own_folder: Path | None = None
    """That of the game's own configuration, whichever this is."""
    written: ParsedFile | None = field(default=None, compare=False, repr=False)
    """What the file itself says, before any filling in."""

    def message(self, code: str, otherwise: str = "", *, language: str = "") -> str:
        """Android's names have no dots, so that spelling is tried too."""
        return message_in(self.messages, code, code.replace(".", "_"), language=language) or otherwise or code


@dataclass(frozen=True, kw_only=True)
class ParsedFile:
    """A configuration as its file has it, with nothing filled in."""

    configuration: Configuration
    sections: frozenset[str]
    """The nodes of `settings` that it has."""
    unused: Mapping[str, object]
    """What was understood and has no effect here."""
    files: tuple[Source, ...]
    """All that it draws on, itself first."""


def message_in(messages: Mapping[str, Mapping[str, str]], *codes: str, language: str = "") -> str:
    """The first of these codes that the best language has, or an empty text."""
    found = {each: texts[code] for each, texts in messages.items() for code in reversed(codes) if code in texts}
    return in_language(found, language)
