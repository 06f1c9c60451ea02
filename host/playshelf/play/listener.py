"""What a session tells those round it. The defaults are those of a game with no screen and no guests."""

from __future__ import annotations

from playshelf.contract.game import Game
from playshelf.play.outcome import Outcome
from playshelf.problems import Problem


class Listener:
    """Hears what happens in a session. The screen subclasses it."""

    def allows_new_game(self) -> bool:
        """False once the child's time is over."""
        return True

    def seats_are_barred(self) -> None:
        """A seat bears the name of a child who has yet to give her password, or has no time left."""

    def needs_content(self) -> None:
        """A game was asked for, and there is nothing to deal it from."""

    def content_is_broken(self, problems: list[Problem]) -> None:
        """The game that was being played, if there was one, goes on."""

    def waiting(self, waiting: bool) -> None:
        """A game was asked for, and its content is still being read, or no longer."""

    def clearing(self) -> None:
        """The last game is about to make way."""

    def status_changed(self) -> None:
        """The stopwatch was set, or the game ended."""

    def table_changed(self) -> None:
        """The game has a table of scores, another, or none. This follows each start of the stopwatch."""

    def dealt(self) -> None:
        """The activity has its game."""

    def penalty(self, seconds: float) -> None:
        """So much was added to the stopwatch."""

    def celebrate(self, outcome: Outcome, *, card: bool) -> None:
        """The outcome has been recorded already, so a power cut during the confetti loses nothing."""

    def show_scores(self) -> None:
        """The activity asked for it."""


class Dealer:
    """Says whether a game is shared with other computers, and deals it if so."""

    active = False

    def holds_back_new_game(self) -> bool:
        """A guest cannot deal, only ask."""
        return False

    def secret_seed(self) -> int | None:
        """That of a shared game. A guest who could search all seeds would find the deal from its own cards."""
        return None

    def deals(self, game: Game) -> bool:
        """Whether this game is a shared one, which the activity's `new_game` is not to hear of."""
        return False
