"""The dialog about this game, the players' statistics and the high scores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf import Host, Translator
from playshelf.turns import Step
from playshelf.ui import Button, Column, Dialog, Label, Scroll, Widget
from playshelf_tabletop.lineup import TableLineup
from playshelf_tabletop.screen.dialogs.standings import ROW_HEIGHT, Headings, Players, Standing, ranking
from playshelf_tabletop.statistics import tallies

_ = Translator(__name__)


class _ScrollingRows(Widget):
    """Shows so many rows, and scrolls to the rest."""

    def __init__(self, rows: Widget, count: int) -> None:
        super().__init__(Scroll(rows))
        self._count = count

    def height_for(self, width: float) -> float:
        return (self._count + 0.3) * ROW_HEIGHT

    def layout(self) -> None:
        self.children[0].place(self.rect)


class Information(Dialog):
    def __init__(self, host: Host, lineup: TableLineup, step: Step, players: Players, lower: bool) -> None:
        """`step` is the one on screen, which the sitting may be ahead of. With `lower`, the lowest score leads."""
        self._host, self._lineup, self._step, self._players, self._lower = host, lineup, step, players, lower
        self._statistics = statistics = lineup.configuration.settings.statistics
        self._page = Column(gap=4)
        super().__init__(_("This game"), "🏆", self._page, width=860)
        pages = [(_("This game"), "🎲", self._this_game)]
        if not host.player.always_calm and (statistics.games or statistics.scores):
            pages.append((_("Statistics"), "📊", self._records))
        if not host.player.always_calm and statistics.high_scores > 0:
            pages.append((_("High scores"), "🏆", self._high_scores))
        self._tabs: list[Button] = [
            self.button(caption, icon, partial(self._turn_to, caption, make), closes=False)
            for caption, icon, make in (pages if len(pages) > 1 else ())
        ]
        self.button(_("OK"), "yes", default=True)
        self._turn_to(_("This game"), self._this_game)

    def _turn_to(self, caption: str, make: Callable[[], list[Widget]]) -> None:
        self.title = caption
        for tab in self._tabs:
            tab.selected = tab.caption == caption
        self._page.replace(*make())
        if self.rect.width:
            self.layout()

    def _this_game(self) -> list[Widget]:
        step = self._step
        where = Label(_("Round {round}, turn {turn}").format(round=step.round, turn=step.turn))
        if self._host.player.always_calm:
            return [where, *(Standing(*player) for player in self._players)]
        return [where, ranking(step, self._players, {_("This round"): step.scores}, self._lower)]

    def _records(self) -> list[Widget]:
        games, scores = self._statistics.games, self._statistics.scores
        sign = 1 if self._statistics.lower_is_better else -1
        robots = {each.id: each.title for each in self._lineup.computers}
        rows = [
            Standing(
                each.picture if each.kind == "human" else self._lineup.pictures.get(each.kind, each.picture),
                robots.get(each.kind, each.name),
                [each.played, each.won] * games + [each.points] * scores,
            )
            for each in sorted(tallies(self._host), key=lambda each: (-each.won * games, sign * each.points))
        ]
        return self._list([_("Played"), _("Won")] * games + [_("Points")] * scores, rows)

    def _high_scores(self) -> list[Widget]:
        top = self._host.scores.top()
        rows = [Standing(each.picture, each.name, [round(each.value)], each.value == top[0].value) for each in top]
        return self._list([_("Points")], rows)

    def _list(self, headings: Sequence[str], rows: Sequence[Standing]) -> list[Widget]:
        if not rows:
            return [Label(_("Nobody is here yet. Play a game to its end!"))]
        column, most = Column(*rows, gap=0), self._statistics.scroll_when
        return [Headings(*headings), _ScrollingRows(column, most) if most and most < len(rows) else column]
