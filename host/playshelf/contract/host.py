"""The services that a running activity is given. All that it starts through them ends when it is left."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from playshelf.clock.protocols import Clock
    from playshelf.contract.area import Area
    from playshelf.contract.companion import Companions
    from playshelf.contract.content import Library, Requester
    from playshelf.contract.gallery import Gallery
    from playshelf.contract.network import Network
    from playshelf.contract.scores import Scores
    from playshelf.contract.sound import Mixer, Voice
    from playshelf.contract.storage import Settings, Storage
    from playshelf.contract.worksheets import Printer
    from playshelf.turns import Computer, Match, Seat, Sitting
    from playshelf.ui import Dialog, Drawable, Widget
    from playshelf.ui.widgets.toolbar import Toolbar


@dataclass(frozen=True, kw_only=True)
class Player:
    """The child who is playing. `picture` is an animal's emoji."""

    name: str
    picture: str
    calm: bool = False
    """She sees no clocks, penalties or score tables in this game: it is level 1, or a grown-up asked for that."""
    always_calm: bool = False
    """A grown-up asked for that. Anyone else may open a table of scores herself, even at level 1."""


class Host(Protocol):
    """All that an activity may use."""

    @property
    def area(self) -> Area:
        """The activity's part of the window."""

    @property
    def mixer(self) -> Mixer:
        """Plays sounds."""

    @property
    def requester(self) -> Requester:
        """Lets the player pick content."""

    @property
    def scores(self) -> Scores:
        """The high scores, and the game's time."""

    @property
    def clock(self) -> Clock:
        """Timers, tweens and background work."""

    @property
    def random(self) -> Random:
        """Seeded for each game. Take all chance from it, so that a seed is always the same game."""

    @property
    def settings(self) -> Settings:
        """The values of the spec's settings."""

    @property
    def storage(self) -> Storage:
        """What is kept from one visit to the next."""

    @property
    def gallery(self) -> Gallery:
        """Where the child's finished pictures hang."""

    @property
    def toolbar(self) -> Toolbar:
        """The row of buttons."""

    @property
    def voice(self) -> Voice:
        """Speaks."""

    @property
    def printer(self) -> Printer:
        """Prints the spec's worksheet."""

    @property
    def library(self) -> Library:
        """Saves and exports content."""

    @property
    def companions(self) -> Companions:
        """Starts and stops processes that outlive the activity."""

    @property
    def network(self) -> Network:
        """Plays with other computers."""

    @property
    def player(self) -> Player:
        """The child who is playing."""

    def answered(
        self,
        item: str,
        right: bool,
        *,
        seat: Seat | None = None,
        language: str = "",
        match: str = "",
        match_language: str = "",
        picture: bool = False,
    ) -> None:
        """Records one answer, for a grown-up to see what is learnt. `item` is what was asked: a word, "b", "7", "3+4".

        In a game of several seats, say whose answer it was. A robot's or a guest's is not recorded.
        A practice list asks it again in its `language`, beside its `match`, such as a translation or a sum's answer.
        With `picture`, the item only names a picture that was asked, and does not count as a word that is known.
        """

    def win(self, score: float | None = None, *, card: bool = True, delay: float = 0) -> None:
        """Ends the game with a celebration and enters the score. A timed game's score is the clock's.

        Without the `card` of results, the child keeps the whole area to go on in, and may be celebrated again; only
        the first win counts. With `delay` the score is kept at once, and the celebration waits so many seconds.
        """

    def lose(self) -> None:
        """Ends the game kindly, with no score."""

    def seated(self, match: Match[Any, Any] | Sitting) -> None:
        """Says who plays this game of several seats, so that each child's time is counted. A `TurnGame` does it."""

    def announce(self, match: Match[Any, Any] | Sitting) -> None:
        """Ends a game of several seats with the winner or the tie, and everyone's score."""

    def new_game(self, level: int | None = None, *, step: str | None = None) -> None:
        """Deals again, without asking, as soon as the present call has returned.

        `step` is the id of one of that level's steps, or empty for its own game. Her place on the ladder stays.
        """

    def next_game(self) -> None:
        """Does what Next does: deals the child's step, with content that she has not finished."""

    def choose_players(
        self,
        seats: Sequence[Seat],
        computers: Sequence[Computer],
        then: Callable[[list[Seat]], None],
        *,
        least: int,
        most: int,
        humans: range | None = None,
        pictures: Mapping[str, Drawable] | None = None,
        beside: Callable[[int, Sequence[Seat]], Widget] | None = None,
        below: Widget | None = None,
    ) -> None:
        """Shows the dialog for choosing who plays, starting from these seats.

        `humans` is how many may be people: one or more, if left out. `pictures` stand for kinds of seat.
        `beside(number, seats)` makes a small widget for one seat, such as its piece, and `below` goes under them all.
        """

    def show_settings(self, title: str, settings: Sequence[str], then: Callable[[set[str]], None]) -> None:
        """Shows these declared settings as a form, with no lock. `then` is told which were changed."""

    def tell(self, text: str, icon: Drawable = "💡") -> None:
        """Shows a line for a few seconds, without stopping the game."""

    def open(self, dialog: Dialog) -> None:
        """Shows a dialog. The game is paused under it."""

    def unlock(self, then: Callable[[], None]) -> None:
        """Asks for a grown-up, and calls `then` if one answers."""
