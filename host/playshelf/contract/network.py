"""Playing a game of `playshelf.turns` with other computers. The host does the connecting, and all its dialogs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from playshelf.contract.game import Game
    from playshelf.media import Source
    from playshelf.turns import Computer, Match, Seat, Sitting


@dataclass(frozen=True, kw_only=True)
class SharedGame:
    """What the inviting computer has dealt. Guests get the terms and the files, so these must not betray the deal."""

    match: Match[Any, Any]
    """Made with the seats and the `game.seed` that were given."""
    terms: Mapping[str, Any] = field(default_factory=dict)
    """What JSON can hold, such as the level. Tuples arrive as lists, on both sides."""
    files: Mapping[str, bytes | Source] = field(default_factory=dict)
    """By their paths within a folder, with `/`. Their order is not passed on."""


class Network(Protocol):
    """An activity's side of a game between computers."""

    @property
    def active(self) -> bool:
        """From the first deal until the people part. Meanwhile `Activity.new_game` is not called."""

    def together(
        self,
        *,
        least: int,
        most: int,
        computers: Sequence[Computer],
        view_type: type,
        deal: Callable[[Game, Sequence[Seat], Callable[[SharedGame], None]], object],
        seated: Callable[[Sitting, Mapping[str, Any], Source | None], object],
        ended: Callable[[], object] = lambda: None,
        port: int | None = None,
    ) -> None:
        """What a Together button does: invites or joins, or during a game shows who is there and offers to stop.

        `deal(game, seats, dealt)` is called on the inviting computer in place of `new_game`, for the first game and
        for each next one with the same people (New, Again, another level or content, `host.new_game()`). It calls
        `dealt` now or later. `game.seed` is a secret of more than 128 bits.

        `seated(sitting, terms, folder)` is then called on every computer, with the clock cleared as for a new game.
        `folder` holds the files, and is None if there are none and on the inviting computer. A guest's terms and
        files come from another computer: check them, and raise ValueError or ContentError to turn the game down.
        The sitting hands over one step, and keeps the next until `go_on` or `play` is called, so call `go_on` after
        every step, the first too, whoever is to move. End with `host.announce(sitting)`.

        `ended()` is called when the people part, unless the activity is being left. An ordinary `new_game` follows.
        `port` is the game's usual one, which a grown-up's setting overrides.
        """
