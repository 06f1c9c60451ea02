"""The activity that plays a game of `playshelf.turns`, given its rules and a way to draw a view."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from playshelf.contract.activity import Activity
from playshelf.contract.network import SharedGame
from playshelf.play.turn_games.lineup import Lineup
from playshelf.play.turn_games.turn_banner import TurnBanner
from playshelf.translation import _
from playshelf.turns import Computer, Match, Rules, Seat, Sitting, Step

if TYPE_CHECKING:
    from playshelf.clock.protocols import Timer
    from playshelf.contract.game import Game
    from playshelf.ui import Canvas, Rect

_BANNER_HEIGHT = 96


class TurnGame(Activity):
    """It seats the players, shows whose turn it is, paces the computers, announces the result, and resumes.

    It adds Players, and Together if the rules have a `view_type`. Give `rules` and `draw_view`, and call `play` from
    `targets`. `new_game`, `draw` and `saved_state` are done for you.
    """

    rules: Rules[Any, Any]
    computers: Sequence[Computer] = ()
    """From the weakest, whom a child meets at level 1, to the strongest."""
    players = range(2, 3)
    """How many can play."""
    thinking_seconds = 1.2
    """The wait before a computer's move, and between rounds."""

    sitting: Sitting
    """The game being played. Its `step` has the scores, and the `moves` that can be made at this screen now."""
    view: Any
    """What the rules show to the person here who is to move, or who moved last."""

    _kit_lineup: Lineup | None = None
    _kit_timer: Timer | None = None

    def rules_for(self, game: Game) -> Rules[Any, Any]:
        """Override it, in place of giving `rules`, where they depend on the level or the content."""
        return self.rules

    def draw_view(self, canvas: Canvas) -> None:
        """Draw `view` within `rect`."""

    def stepped(self, step: Step) -> None:
        """After the deal and each move, with `view` up to date: the place for sounds and tweens."""

    @property
    def rect(self) -> Rect:
        """The area, less the banner."""
        return self.host.area.rect.cut_top(_BANNER_HEIGHT)[1]

    def play(self, move: Any) -> None:
        """Makes a move for the person here. One that is not legal, or not theirs to make now, is passed over."""
        self.sitting.play(move)

    def new_game(self, game: Game) -> None:
        """Deals, or takes up the saved match."""
        host, rules = self.host, self.rules_for(game)
        lineup = self._kit_lineup = self._kit_lineup or Lineup(host, self.computers, self.players)
        if game.saved_state:
            match = lineup.resume(rules, game.saved_state)
        else:
            match = Match(rules, lineup.seats(game.level), game.seed, self.computers)
        lineup.add_button(lambda: lineup.ask(lineup.seats(game.level)))
        if rules.view_type is not object and self.players[-1] > 1:
            lineup.add_together_button(rules.view_type, self._kit_deal, self._kit_seated)
        self._kit_seat(Sitting(match))

    def saved_state(self) -> Mapping[str, Any] | None:
        """The match's seed, seats and moves."""
        match = self.sitting.match
        return match.save() if match and not self.sitting.networked else None

    def draw(self, canvas: Canvas) -> None:
        """The view, and the banner above it."""
        self.draw_view(canvas)
        self._kit_banner.draw(canvas, self.host.area.rect.cut_top(_BANNER_HEIGHT)[0].inset(16, 10))

    def _kit_deal(self, game: Game, seats: Sequence[Seat], dealt: Callable[[SharedGame], None]) -> None:
        dealt(SharedGame(match=Match(self.rules_for(game), seats, game.seed, self.computers)))

    def _kit_seated(self, sitting: Sitting, _terms: object, _folder: object) -> None:
        if len(sitting.seats) not in self.players:
            raise ValueError(_("The two computers did not understand each other."))
        self._kit_seat(sitting)

    def _kit_seat(self, sitting: Sitting) -> None:
        self.sitting, sitting.changed = sitting, self._kit_show
        self._kit_banner, self._kit_viewer = TurnBanner(self.host), next(iter(sitting.step.views))
        self.host.seated(sitting)
        self.host.toolbar.show("players", not sitting.networked)
        self._kit_show(sitting.step)

    def _kit_show(self, step: Step) -> None:
        sitting = self.sitting
        if step.to_move is not None and step.to_move in step.views:
            self._kit_viewer = step.to_move
        self.view = step.views[self._kit_viewer]
        self.under_way = self.under_way or step.mover is not None
        self._kit_banner.follow(sitting)
        self.stepped(step)
        if step.over:
            self.host.announce(sitting)
        if self._kit_timer:
            self._kit_timer.cancel()
        self._kit_timer = self.host.clock.after(self.thinking_seconds if sitting.sets_pace else 0.2, sitting.go_on)
