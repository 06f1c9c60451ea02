"""Players and their figures in rows, and the dialog that shows them after a turn, a round or a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from playshelf import N_, Translator
from playshelf.turns import Step
from playshelf.ui import Canvas, Column, Dialog, Drawable, Rect, Widget, theme
from playshelf_tabletop.formats.configuration import Moment

_ = Translator(__name__)
Players = Sequence[tuple[Drawable, str]]
"""Each seat's picture and name."""
ROW_HEIGHT = 60
_FIGURE_WIDTH = 130
_TITLES = {"turn": N_("Turn finished"), "round": N_("Round finished"), "game": N_("Game finished")}


class Standing(Widget):
    """One player's row. Those who lead wear a crown."""

    def __init__(self, picture: Drawable, name: str, figures: Sequence[object] = (), leads: bool = False) -> None:
        super().__init__()
        self._shown = picture, name, figures, leads

    def height_for(self, width: float) -> float:
        return ROW_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        picture, name, figures, leads = self._shown
        canvas.box(self.rect.inset(0, 3), "#FFE27A" if leads else theme.WHITE, radius=18)
        rest = _draw_figures(canvas, self.rect, figures, 28)
        crown, rest = rest.inset(10, 7).cut_left(40, 6)
        face, rest = rest.cut_left(46, 12)
        if leads:
            canvas.picture("👑", crown)
        canvas.picture(picture, face)
        canvas.text(name, rest, bold=leads, align="left")


class Headings(Widget):
    def __init__(self, *headings: str) -> None:
        super().__init__()
        self._headings = headings

    def height_for(self, width: float) -> float:
        return 34 if self._headings else 0

    def draw(self, canvas: Canvas) -> None:
        _draw_figures(canvas, self.rect, self._headings, theme.SMALL_TEXT)


class _Sum(Widget):
    """How the round's points add up."""

    def __init__(self, which_round: str, points: Sequence[int]) -> None:
        super().__init__()
        added = " + ".join(map(str, points)) + " = " if len(points) > 1 and max(points) > 1 else ""
        left = _("Cards left: {sum}").format(sum=f"{added}{sum(points)}")
        self._text = f"{which_round}  ·  {left}" if which_round else left

    def height_for(self, width: float) -> float:
        return 56

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self._text, self.rect, size=24)


def _draw_figures(canvas: Canvas, rect: Rect, figures: Sequence[object], size: float) -> Rect:
    for figure in reversed(figures):
        cell, rect = rect.cut_right(_FIGURE_WIDTH)
        canvas.text(str(figure), cell, size=size, bold=True)
    return rect


def ranking(step: Step, players: Players, columns: Mapping[str, Sequence[int]], lower: bool) -> Column:
    """The players with these figures and then their totals, best first."""
    by, columns = step.totals, {**columns, _("In all"): step.totals}
    best = min(by) if lower else max(by)
    leaders = step.winners or [seat for seat, score in enumerate(by) if score == best and len(set(by)) > 1]
    seats = sorted(range(len(players)), key=lambda seat: (seat not in leaders, by[seat] if lower else -by[seat]))
    rows = [Standing(*players[seat], [each[seat] for each in columns.values()], seat in leaders) for seat in seats]
    return Column(Headings(*columns), *rows, gap=0)


def standings_dialog(
    moment: Moment,
    body: Widget,
    next_round: Callable[[], None] | None,
    closed: Callable[[], None],
    which_round: str = "",
    points: Sequence[int] = (),
) -> Dialog:
    """`next_round` is given where the game waits to be told to go on."""

    def go_on() -> None:
        assert next_round
        next_round()
        dialog.close()

    body = Column(_Sum(which_round, points), body, gap=0) if points else body
    dialog = Dialog(_(_TITLES[moment]), "🏁", body, width=780, closed=closed)
    if next_round:
        dialog.button(_("Next round"), "play", go_on, default=True, closes=False)
        dialog.button(_("Look"), "👀")
    else:
        dialog.button(_("OK"), "yes", default=True)
    return dialog
