"""What a game's rules say lies on the table. The configuration says where, and what it looks like."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Literal, TypeAlias, TypeVar

from playshelf.turns import Rules

State = TypeVar("State")
Move = TypeVar("Move", bound="int | str | tuple[Any, ...]")
Mood: TypeAlias = Literal["pleased", "thrilled", "surprised", "let down"]
LandscapeName: TypeAlias = Literal["meadow", "beach", "snow", "jungle", "sea", "fair", "space"]


@dataclass(frozen=True, kw_only=True)
class Item:
    """A card, a piece or a part. `colour` and `sequence` name its picture; a card with no colour lies face down."""

    colour: str = ""
    sequence: int = 0
    key: str = ""
    """It glides from wherever the item with this key was. Left out, it is made of the colour and the sequence."""
    came_from: Sequence[Spot] = ()
    """Where it starts if it was not to be seen before, and then the spots that it hops through on its way."""
    move: Any = None
    """The legal move that a click on it makes. It is highlighted."""
    leads_to: Spot | None = None
    """Where that move would take it. That place is marked, and a click there makes the move too."""
    spins: bool = False
    """It has just been thrown, as a die is: it tumbles through the pictures of its colour first."""
    caption: str = ""
    """What the voice calls it, translated already. It is left unsaid for a covered card, or another look's suits."""
    refusal: Refusal | None = None
    """Why it cannot be played now. A click on it says and shows that."""
    counted_hops: int = 0
    """So many of its hops are slow, and counted aloud."""
    seat: int | None = None
    """That player's picture is drawn on it, unless another look has brought a picture of its own for it."""
    outcome: str = ""
    """An emoji at the place that its move leads to, for what would happen there."""
    passes: Sequence[Spot] = ()
    """The spots on the way to `leads_to`. Each gets a dot."""
    carrier: str = ""
    """An emoji that carries it over the last part of its way. With no `came_from`, it waits for the others to land."""


@dataclass(frozen=True, kw_only=True)
class Refusal:
    """Why an item cannot be played. Its text is translated already."""

    words: str
    spoken: Sequence[str] = ()
    """The same in parts, each of which may have a clip. Left out, the words are said whole."""
    colourless_words: str = ""
    """Stands in for words that name a colour, where a look's cards have other suits."""
    wanted: Sequence[tuple[Spot, Sequence[Item]]] = ()
    """Each kind of thing that would do, as a few examples. The spot says which set their pictures are from."""


@dataclass(frozen=True, kw_only=True)
class Spot:
    """Names an element of `gamefieldlayout` by its attributes. With no such element, things lie within the area."""

    element: Literal["cardset", "pieceset", "partset"] = "cardset"
    type: str = ""
    """Left out, the standard cards or pieces."""
    player: int | None = None
    """A seat. The table turns it into a `playerindex`."""
    area: str = ""


@dataclass(frozen=True, kw_only=True)
class Trail:
    """A winding path that all the players race along. The table makes the areas that it names."""

    squares: Sequence[str]
    """In order. The last is at the door of a house."""
    dice: Sequence[str]
    """For each seat, the area next to the player's picture."""
    landscape: LandscapeName = "meadow"
    signs: Mapping[str, str] = field(default_factory=dict)
    """The emoji that some squares show, by name."""
    windows: Sequence[str] = ()
    """The areas that are the house's windows, two to a column."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    """All that the table shows at one moment."""

    spots: Mapping[Spot, Sequence[Item]]
    prompt: str = ""
    """What the player is to do, or what has just happened. It is shown and spoken, and is translated already."""
    colourless_prompt: str = ""
    """Stands in for a prompt that names a colour, where a look's cards have other suits."""
    sounds: Sequence[str] = ()
    """The types of the configuration's sounds that the last move makes."""
    landing_sounds: Sequence[str] = ()
    """Those that wait until what was moved has come down."""
    colours: Mapping[str, str] = field(default_factory=dict)
    """Paints areas, by name, in the configuration's colour of that type."""
    unlit: bool = False
    """Nothing lights up, and an item with a `refusal` cannot be told from one with a move until it is clicked."""
    way: Sequence[str] = ()
    """Areas, by name and in order, that are marked as a path with a flag at its end."""
    dimmed: Sequence[str] = ()
    """Areas, by name, that play no part now and are shaded."""
    piece_scale: float = 1
    """Pieces are drawn so many times their size, for a board that has few."""
    trail: Trail | None = None
    """It takes the place of the configuration's board and layout."""
    moods: Mapping[int, Mood] = field(default_factory=dict)
    """How each seat takes the last move: "pleased", "thrilled", "surprised" or "let down". Its picture acts that."""
    bursts: Mapping[Spot, str] = field(default_factory=dict)
    """An emoji that bursts out there, among stars, when what was moved has come down."""
    signs: Mapping[str, str] = field(default_factory=dict)
    """The emoji that some areas of the board show, by name."""
    sayings: Mapping[int, str] = field(default_factory=dict)
    """A few words in a speech bubble, by seat. They are translated already."""
    named: int | None = None
    """The seat whose name takes the place of `{name}` in the prompt."""
    taught: Any = None
    """A legal move that a hand points at, for a beginner, unless tips are switched off."""
    routine: Sequence[str] = ()
    """Sentences of the prompt that are always shown, but spoken only once in a game, or when the player is idle."""
    automatic: Any = None
    """A legal move that is made for the player after a moment, since she has nothing to choose."""
    pace: float = 1
    """The glides into this scene, and the delay after it, take so many times as long."""


class TableRules(Rules[State, Move]):
    """Rules that also say what is on the table. They are made with no arguments."""

    level = 1
    """The level being played, which the table sets before anything else is asked."""
    step_rules: Mapping[str, Any] = MappingProxyType({})
    """The `rules` of the ladder's step, set with `level`. Empty in a level's own game, and between computers.

    The table keeps "robots" for itself: the ids of the computers to play against, with spaces between.
    """
    players = range(2, 5)
    """How many can play. A configuration may narrow it."""
    hidden_hands = False
    """Views differ, so the table turns to whoever looks, and hides their things while a shared screen changes hands."""

    @property
    def rounds_to_show(self) -> int:
        """How many a game has, if that is known. With several, the table shows which is being played."""
        return 0

    @property
    def look_variant(self) -> str:
        """Where the look has a hidden material `NAME.VARIANT`, its pictures replace those of the material `NAME`."""
        return ""

    def score_parts_to_show(self, state: State) -> Sequence[int]:
        """What the score of a finished round is the sum of. The standings show it."""
        return ()

    def is_possible(self, view: Any, seats: int) -> bool:
        """Whether a view from another computer could be one of this game's. Bound every number that `scene` counts to.

        It need not catch what makes `scene` raise: such a view is refused too.
        """
        return True

    def sensible_moves(self, view: Any, moves: Sequence[Move]) -> Sequence[Move]:
        """Those that a careful player might choose. With it, the ladder tells good play from good luck."""
        return moves

    @abstractmethod
    def scene(self, view: Any, moves: Sequence[Move]) -> Scene:
        """The table as one seat sees it. `moves` are its legal ones, and none while it waits."""
