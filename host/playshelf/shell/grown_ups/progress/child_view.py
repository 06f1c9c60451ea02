"""One child's panels: what is missed and known, time by week, activities and set work."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.reports import charts
from playshelf.reports.child_report import ChildReport
from playshelf.reports.items import Sort
from playshelf.reports.standing import Standing
from playshelf.reports.weeks import show_time
from playshelf.shell.grown_ups.cards import note
from playshelf.shell.grown_ups.progress.parts import draw_mark, tries_in_words
from playshelf.translation import _
from playshelf.ui import Canvas, Column, Rect, Widget, theme

_GAP, _PADDING, _HEADING, _LINE = 10, 14, 40, 32
_WEEKS, _MOST_BARS, _CHIP_LINES = 8, 7, 8


class _Drawing(Widget):
    def __init__(self, height: float, draw: Callable[[Canvas, Rect], object]) -> None:
        super().__init__()
        self._height, self._draw = height, draw

    def height_for(self, width: float) -> float:
        return self._height

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas, self.rect)


class _Chips(Widget):
    def __init__(self, title: str, standings: Sequence[Standing], colour: str) -> None:
        super().__init__()
        self._title, self._texts, self._colour = title, [each.text for each in standings], colour
        self._laid: dict[float, list[tuple[str, Rect]]] = {}

    def _chips(self, width: float) -> list[tuple[str, Rect]]:
        if width not in self._laid:
            self._laid[width] = charts.lay_chips(self._texts, max(60, width - 96), 19, _CHIP_LINES)
        return self._laid[width]

    def height_for(self, width: float) -> float:
        return self._chips(width)[-1][1].bottom + 6

    def draw(self, canvas: Canvas) -> None:
        title, room = self.rect.cut_left(92, 4)
        canvas.text(self._title, title.cut_top(31)[0], size=18, colour=theme.SOFT_INK, align="left")
        charts.draw_chips(canvas, room, self._chips(self.rect.width), self._colour, 19)


class _Panel(Widget):
    def __init__(self, icon: str, title: str, aside: str, *lines: Widget) -> None:
        self._icon, self._title, self._aside, self._lines = icon, title, aside, Column(*lines, gap=0)
        super().__init__(self._lines)

    def height_for(self, width: float) -> float:
        return self._lines.height_for(width - 2 * _PADDING) + _HEADING + 2 * _PADDING - 4

    def layout(self) -> None:
        self._lines.place(self.rect.inset(_PADDING).cut_top(_HEADING)[1])

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS)
        picture, words = self.rect.inset(_PADDING).cut_top(32)[0].cut_left(32, 10)
        canvas.picture(self._icon, picture)
        aside, words = words.cut_right(170, 8)
        canvas.text(self._title, words, size=24, bold=True, align="left")
        canvas.text(self._aside, aside, size=18, colour=theme.SOFT_INK, align="right")


class ChildView(Widget):
    """Two columns of panels, or one in a narrow window."""

    def __init__(self, report: ChildReport, names: charts.Names) -> None:
        learning = [_missed(report), _known(report), *([_work(report, names)] if report.work else [])]
        playing = [_time(report), _activities(report, names)]
        self._columns = Column(*learning, gap=_GAP), Column(*playing, gap=_GAP)
        super().__init__(*self._columns)

    def _places(self, rect: Rect) -> list[Rect]:
        left, right = self._columns
        if rect.width < 1000:
            first, rest = rect.cut_top(left.height_for(rect.width), _GAP)
            return [first, rest._replace(height=right.height_for(rect.width))]
        halves = zip(self._columns, rect.cells(2, gap=_GAP), strict=True)
        return [half._replace(height=column.height_for(half.width)) for column, half in halves]

    def height_for(self, width: float) -> float:
        return max(place.bottom for place in self._places(Rect(0, 0, width, 0)))

    def layout(self) -> None:
        for column, place in zip(self._columns, self._places(self.rect), strict=True):
            column.place(place)


def _by_sort(standings: Sequence[Standing], colour: str) -> list[Widget]:
    sorts = {sort: [each for each in standings if each.item.sort == sort] for sort in Sort}
    return [_Chips(sort.heading, its, colour) for sort, its in sorts.items() if its]


def _missed(report: ChildReport) -> _Panel:
    missed = report.missed
    most = max((each.right + each.wrong for each in missed[:_MOST_BARS]), default=1)

    def draw(standing: Standing, canvas: Canvas, line: Rect) -> None:
        mark, rest = line.cut_left(26, 10)
        draw_mark(canvas, mark.inset(0, 3), True)
        text, rest = rest.cut_left(rest.width * 0.32, 6)
        canvas.text(standing.text, text, size=22, bold=True, align="left")
        words, room = rest.cut_right(170, 8)
        bar = room.inset(0, 8)._replace(width=max(8, room.width * (standing.right + standing.wrong) / most))
        canvas.box(bar, theme.GREEN, radius=3, outline=1.5)
        share = standing.wrong / (standing.right + standing.wrong)
        canvas.box(bar._replace(width=bar.width * share), theme.RED, radius=3)
        canvas.text(tries_in_words(standing), words, size=17, colour=theme.SOFT_INK, align="left")

    bars = [_Drawing(_LINE + 2, partial(draw, each)) for each in missed[:_MOST_BARS]]
    lines = [*bars, *_by_sort(missed[_MOST_BARS:], charts.PALE_RED)] or [note(_("Nothing stands out just now."))]
    return _Panel("🌱", _("Misses"), str(len(missed) or ""), *lines)


def _known(report: ChildReport) -> _Panel:
    none = note(_("Letters, words and sums will show here as they are learnt."))
    return _Panel("🌟", _("Knows"), str(len(report.known) or ""), *_by_sort(report.known, theme.PALE_GREEN) or [none])


def _time(report: ChildReport) -> _Panel:
    weeks, in_all = report.last_weeks(_WEEKS), _("{time} in all").format(time=show_time(sum(report.seconds.values())))
    chart = _Drawing(150, lambda canvas, rect: charts.draw_weeks(canvas, rect, weeks, 19))
    return _Panel("⏱️", _("Minutes played each week"), in_all if report.seconds else "", chart)


def _activities(report: ChildReport, names: charts.Names) -> _Panel:
    most = max((each.played for each in report.activities), default=0)
    lines: list[Widget] = [
        _Drawing(_LINE + 4, partial(charts.draw_activity, activity=each, most=most, names=names, size=19))
        for each in report.activities
    ]
    return _Panel("🎲", _("Activities"), "", *lines or [note(_("Nothing has been played yet."))])


def _work(report: ChildReport, names: charts.Names) -> _Panel:
    def draw(activity: str, content: str, is_done: bool, canvas: Canvas, line: Rect) -> None:
        (title, icon), (picture, rest) = charts.name_of(names, activity), line.cut_left(_LINE, 10)
        canvas.picture(icon, picture)
        state, words = rest.cut_right(130, 8)
        canvas.text(" · ".join(filter(None, [title, content])), words, size=19, align="left")
        mark, state = state.cut_left(24, 8)
        if is_done:
            canvas.picture("yes", mark)
        else:
            canvas.circle(*mark.centre, 11, theme.SOFT_INK, outline=2)
        canvas.text(_("Done") if is_done else _("To do"), state, size=17, colour=theme.SOFT_INK, align="left")

    lines = [_Drawing(_LINE + 4, partial(draw, *work)) for work in report.work]
    count = _("{done} of {count} done").format(done=sum(done for *_what, done in report.work), count=len(report.work))
    return _Panel("📌", _("Set work"), count, *lines)
