"""How a game ended: recording it, and the card that says so."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from playshelf.children.scoreboard import Entry, show_value
from playshelf.contract.spec import ScoreTable
from playshelf.shell.frame.celebration import Confetti, ResultCard
from playshelf.shell.frame.score_list import ScoreList
from playshelf.shell.menu.players import Signature
from playshelf.translation import _
from playshelf.turns import Match, Seat, Sitting
from playshelf.ui import Button, theme

if TYPE_CHECKING:
    from playshelf.shell.frame.visit import Visit

_ADMIRE_SECONDS = 1.3
"""The finished work has the screen to itself for this long."""
_POINTS_FOR_A_LEVEL = 10


@dataclass(frozen=True)
class Standings:
    """How a game of several seats ended. `here` are those that people play at this screen."""

    seats: Sequence[Seat]
    here: Sequence[int]
    winners: Sequence[int]
    totals: Sequence[int]
    lower_is_better: bool

    @classmethod
    def of(cls, game: Match[Any, Any] | Sitting) -> Standings:
        sitting = game if isinstance(game, Sitting) else Sitting(game)
        return cls(sitting.seats, sitting.here, sitting.step.winners, sitting.step.totals, sitting.lower_is_better)


class Outcome:
    """It is stored before anything is shown, so that pulling the plug during the confetti loses nothing."""

    def __init__(self, visit: Visit, *, won: bool, score: float | None, match: Standings | None) -> None:
        self._visit, self._won, self._score = visit, won and not visit.gave_up, score
        self._match = None if visit.gave_up else match
        self.entry: Entry | None = None
        if not visit.gave_up and not visit.launch.trial:
            self._record()

    def celebrate(self, *, card: bool) -> None:
        visit = self._visit
        if self._won:
            if visit.activity.win_sound:
                visit.host.mixer.play(visit.activity.win_sound)
            if not visit.shell.stage.less_motion:
                visit.frame.effects.add(Confetti(visit.clock))
        if card:
            visit.game_clock.after(_ADMIRE_SECONDS if self._won else _ADMIRE_SECONDS / 2, self._show)

    def _record(self) -> None:
        visit, household, table = self._visit, self._visit.shell.household, self._visit.table
        points = _POINTS_FOR_A_LEVEL * visit.level if self._won else 0
        if match := self._match:
            for number, seat in enumerate(match.seats):
                if number in match.here and (child := household.children.named(seat.name)):
                    won = number in match.winners
                    household.children.count(child, visit.spec.id, won=won, score=points if won else 0)
            return
        if self._won and table and self._score is not None:
            self.entry = household.scoreboard.enter(visit.spec.id, table, visit.level, self._score, visit.child)
            points = points if table.lower_is_better else round(self._score)
        household.children.count(visit.child, visit.spec.id, won=self._won, score=points)

    def _show(self) -> None:
        visit = self._visit
        buttons = [Button(_("Again"), "again", visit.new_game, colour=theme.PALE_GREEN)]
        if self._won and visit.level < len(visit.spec.levels):
            buttons.append(Button(_("Harder"), "🌟", partial(visit.new_game, visit.level + 1)))
        if self.entry and not visit.calm:
            buttons.append(Button(_("That's me"), "✏️", self._sign))
        picture, prize, words = self._verdict()
        detail, scores = self._figures()
        lively = not visit.shell.stage.less_motion
        self._card = ResultCard(
            visit.clock,
            picture=picture,
            prize=prize,
            words=words,
            detail=detail,
            scores=scores,
            buttons=buttons,
            lively=lively,
        )
        visit.frame.show(result=self._card)
        winners = [self._match.seats[seat].name for seat in self._match.winners] if self._match else []
        visit.shell.narrator.say(*([*winners, _("wins!")] if len(winners) == 1 else [words]))
        visit.shell.stage.same_place_is_new()
        buttons[0].take_focus()

    def _verdict(self) -> tuple[str, str, str]:
        """Two pictures and a few words."""
        if self._match:
            first, *others = (self._match.seats[seat] for seat in self._match.winners)
            if others:
                return first.picture, others[0].picture, _("A tie!")
            return first.picture, "🏆", _("{name} wins!").format(name=first.name)
        picture = self._visit.child.picture
        if self._won:
            return picture, "🏆", _("Well done!")
        return (picture, "💡", _("Like that!")) if self._visit.gave_up else (picture, "🍀", _("Good try!"))

    def _figures(self) -> tuple[str, ScoreList | None]:
        visit, table, match = self._visit, self._visit.table, self._match
        if visit.calm:
            return "", None
        if match:
            lines = [Entry(str(n), match.totals[n], s.name, s.picture, "", "") for n, s in enumerate(match.seats)]
            lines.sort(key=lambda line: line.value, reverse=not match.lower_is_better)
            table = ScoreTable(id="standings", unit="points", length=len(lines))
            return "", ScoreList(lines, table, [str(seat) for seat in match.winners])
        if not self._won or table is None or self._score is None:
            return "", None
        detail = f"{show_value(self._score, table.unit)} {'' if table.timed else visit.translate(table.unit)}".strip()
        if self.entry and table.timed:
            detail = ""  # The marked row says the same, and the animal has the room.
        marked = [self.entry.id] if self.entry else []
        return detail, None if visit.launch.trial else ScoreList(visit.top(visit.level), table, marked)

    def _sign(self) -> None:
        visit, entry, card = self._visit, self.entry, self._card
        assert entry

        def changed(name: str, picture: str) -> None:
            assert card.scores
            visit.shell.household.scoreboard.sign(visit.spec.id, entry, name, picture)
            card.picture, card.scores.entries = picture, visit.top(visit.level)
            self.entry = next((each for each in card.scores.entries if each.id == entry.id), entry)

        visit.shell.stage.open(Signature(entry.own_name, entry.picture, changed))
