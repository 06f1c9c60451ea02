"""What an activity is told when a game is dealt."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, cast

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from playshelf.media import Source

    Content = TypeVar("Content", default=Any, covariant=True)
else:  # Before Python 3.13 a default is known to type checkers alone.
    from typing import TypeVar

    Content = TypeVar("Content", covariant=True)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Content]):
    """All that a game is dealt from. `host.random` has just been seeded with `seed`.

    Write `game: Game[list[str]]`, with what your kind of content reads, and `game.content` has that type.
    """

    level: int
    """From 1."""
    seed: int
    content: Content = cast("Any", None)  # noqa: RUF009
    """What the spec's kind of content read from `source`."""
    source: Source | None = None
    title: str = ""
    carry_on: bool = False
    """This is the visit's first game and no seed was asked for, so what was left last time may be taken up."""
    saved_state: Mapping[str, Any] | None = None
    """What `Activity.saved_state` last gave, if this game is being taken up, with its level, seed and content."""
    picked: bool = False
    """Someone chose this content during this visit. Otherwise it is last time's, or the first there is."""
    every_item: bool = False
    """A teacher has set this content, with no level. If it is a short list, ask all of it, and not the level's few."""
    step: str = ""
    """The id of its `LadderStep`. It is empty in a game that is on no ladder, such as one between computers."""
    rules: Mapping[str, Any] = field(default_factory=dict)
    """That step's. With none, deal the level's own game. Any content may come with them."""
    missed: Sequence[str] = ()
    """Items that this child got wrong here the last time they were asked, the latest first. Deal some in again."""
