"""A page for each child, to hand to a parent. Every part has a fixed room, so it never runs to a second page."""

from __future__ import annotations

import datetime
import math
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from playshelf.media.text_runs import missing_letters
from playshelf.phrases import show_date
from playshelf.printing.pages import MARGIN
from playshelf.printing.pdf import PdfPaper
from playshelf.reports import charts
from playshelf.reports.child_report import ChildReport
from playshelf.reports.items import Sort
from playshelf.reports.standing import Standing
from playshelf.reports.weeks import show_time
from playshelf.store.disk import write_errors, write_whole
from playshelf.translation import _
from playshelf.ui import Rect, theme

_WEEKS, _LINES, _LINE = 10, 6, 26
_TEXT, _CHIP_LINE = 14, 14 * 1.95
_PANEL, _PALE_GOLD = "#F4F0FA", "#FFF0C2"


class _Paper(PdfPaper):
    """One letter with no font must not cost a whole class its reports."""

    def __init__(self, size: str, file: str) -> None:
        super().__init__(size, _("Progress"), file)
        self.missing: dict[str, None] = {}

    def text(self, text: str, rect: Rect, **style: Any) -> None:
        for letter in missing_letters(text):
            text, self.missing[letter] = text.replace(letter, "?"), None
        super().text(text, rect, **style)


def write_reports(
    path: Path,
    reports: Iterable[ChildReport],
    names: charts.Names,
    paper: str,
    progress: Callable[[int], object] = lambda _done: None,
) -> list[str]:
    """Gives what a grown-up should be told. Raises `ContentError` if it cannot be saved."""
    pages = _Paper(paper, str(path))
    for number, report in enumerate(reports, 1):
        _draw_page(pages, report, names)
        progress(number)
    with write_errors(path, _("It could not be saved there.")):
        write_whole(path, pages.finish())
    text = _("This computer has no font for these letters, so each is printed as a question mark: {letters}")
    return [text.format(letters=" ".join(list(pages.missing)[:20]))] if pages.missing else []


def _draw_page(paper: _Paper, report: ChildReport, names: charts.Names) -> None:
    foot, room = paper.blank_page().inset(MARGIN).cut_bottom(34, 6)
    rule = _(
        "Something counts as known unless one of the last two tries at it went wrong. Mistakes are part of learning!"
    )
    brand, words = foot.cut_right(80)
    paper.text(rule, words, size=11.5, colour=theme.SOFT_INK, align="left")
    paper.text("Playshelf", brand, size=13, colour=theme.SOFT_INK, align="right")
    heading, room = room.cut_top(80, 14)
    _draw_heading(paper, heading, report)
    totals, room = room.cut_top(68, 12)
    _draw_totals(paper, totals, report)
    weeks, room = room.cut_top(166, 10)
    charts.draw_weeks(paper, _headed(paper, weeks, "⏱️", _("Minutes played each week")), report.last_weeks(_WEEKS), 14)
    middle, room = room.cut_top(34 + _LINE * min(_LINES, max(1, len(report.activities), len(report.work))), 14)
    if report.work:
        work, middle = middle.cut_right(260, 16)
        _draw_work(paper, work, report, names)
    _draw_activities(paper, _headed(paper, middle, "🎲", _("Activities")), report, names)
    missed = report.missed
    wanted = 34 + _CHIP_LINE * max(1, min(4, sum(_lines_wanted(missed, room.width).values())))
    least_notes = 34 + 28
    known_room = room.height - wanted - least_notes - 20
    known, room = room.cut_top(
        min(known_room, 34 + _CHIP_LINE * max(1, sum(_lines_wanted(report.known, room.width).values()))), 10
    )
    none = _("Letters, words and sums will show here as they are learnt.")
    _draw_items(paper, _headed(paper, known, "🌟", _("Knows already")), report.known, theme.PALE_GREEN, none)
    to_practise, room = room.cut_top(wanted, 10)
    none = _("Nothing stands out just now.")
    _draw_items(paper, _headed(paper, to_practise, "🌱", _("Good to practise next")), missed, _PALE_GOLD, none)
    notes = _headed(paper, room, "✏️", _("Notes"))
    for line in range(1, int((notes.height + 2) // 28) + 1):
        paper.line(notes.x, notes.y + 28 * line - 2, notes.right, notes.y + 28 * line - 2, "#CCCCCC", 0.8)


def _draw_heading(paper: _Paper, rect: Rect, report: ChildReport) -> None:
    picture, words = rect.cut_left(80, 18)
    paper.picture(report.child.picture, picture)
    name, under = words.cut_top(54)
    paper.text(report.child.name, name, size=40, bold=True, colour=theme.INK, align="left")
    as_of = _("Progress up to {date}").format(date=show_date(datetime.date.today().isoformat()))
    date, group = under.cut_left(300)
    paper.text(as_of, date, size=16, colour=theme.SOFT_INK, align="left")
    if report.group:
        paper.text(_("Group: {name}").format(name=report.group), group, size=16, colour=theme.SOFT_INK, align="right")


def _draw_totals(paper: _Paper, rect: Rect, report: ChildReport) -> None:
    totals = {
        _("Time played"): show_time(sum(report.seconds.values())) if report.seconds else "–",  # 0.1.0 kept none.
        _("Games finished"): str(sum(each.played for each in report.activities)),
        _("Games won"): str(sum(each.won for each in report.activities)),
        _("Things known"): str(len(report.known)),
    }
    for (caption, value), cell in zip(totals.items(), rect.cells(len(totals), gap=10), strict=True):
        paper.box(cell, _PANEL, radius=12)
        words, number = cell.inset(6, 6).cut_bottom(20)
        paper.text(value, number, size=24, bold=True, colour=theme.INK)
        paper.text(caption, words, size=13, colour=theme.SOFT_INK)


def _headed(paper: _Paper, rect: Rect, icon: str, title: str) -> Rect:
    heading, rest = rect.cut_top(28, 6)
    picture, words = heading.cut_left(24, 8)
    paper.picture(icon, picture)
    paper.text(title, words, size=18, bold=True, colour=theme.INK, align="left")
    return rest


def _note(paper: _Paper, rect: Rect, text: str) -> None:
    paper.text(text, rect.cut_top(24)[0], size=_TEXT, colour=theme.SOFT_INK, align="left")


def _lines_for(paper: _Paper, rect: Rect, count: int) -> list[Rect]:
    """If there are too many, the last line counts the rest."""
    most = round(rect.height / _LINE)
    lines = rect.cells(1, most)
    if count <= most:
        return lines
    _note(paper, lines.pop().cut_left(32)[1], _("and {count} more").format(count=count - most + 1))
    return lines


def _draw_activities(paper: _Paper, rect: Rect, report: ChildReport, names: charts.Names) -> None:
    if not (activities := report.activities):
        _note(paper, rect, _("Nothing has been played yet."))
    for activity, line in zip(activities, _lines_for(paper, rect, len(activities)), strict=False):
        charts.draw_activity(paper, line, activity, activities[0].played, names, _TEXT)


def _draw_work(paper: _Paper, rect: Rect, report: ChildReport, names: charts.Names) -> None:
    done = sum(is_done for *_what, is_done in report.work)
    rect = _headed(paper, rect, "📌", _("Set work: {done} of {count}").format(done=done, count=len(report.work)))
    lines = _lines_for(paper, rect, len(report.work))
    for (activity, content, is_done), line in zip(report.work, lines, strict=False):
        (mark, rest), (title, icon) = line.cut_left(24, 4), charts.name_of(names, activity)
        if is_done:
            paper.picture("yes", mark.inset(3))
        else:
            paper.circle(*mark.centre, 8, theme.SOFT_INK, outline=1.2)
        picture, words = rest.cut_left(22, 6)
        paper.picture(icon, picture)
        paper.text(content or title, words, size=13, colour=theme.INK, align="left")


def _texts_by_sort(standings: Sequence[Standing]) -> dict[Sort, list[str]]:
    sorts = sorted({each.item.sort for each in standings})
    return {sort: [each.text for each in standings if each.item.sort == sort] for sort in sorts}


def _lines_wanted(standings: Sequence[Standing], width: float) -> dict[Sort, int]:
    def lines(texts: Sequence[str]) -> int:
        return math.ceil(charts.lay_chips(texts, width - 84, _TEXT, 12)[-1][1].bottom / _CHIP_LINE)

    return {sort: lines(texts) for sort, texts in _texts_by_sort(standings).items()}


def _draw_items(paper: _Paper, rect: Rect, standings: Sequence[Standing], colour: str, if_none: str) -> None:
    """Each sort gets a line at least. The longest gives up lines until all fit."""
    if not standings:
        _note(paper, rect, if_none)
    lines = _lines_wanted(standings, rect.width)
    while sum(lines.values()) > max(len(lines), int(rect.height / _CHIP_LINE + 0.01)):
        lines[max(lines, key=lines.__getitem__)] -= 1
    for sort, texts in _texts_by_sort(standings).items():
        strip, rect = rect.cut_top(lines[sort] * _CHIP_LINE)
        label, room = strip.cut_left(84)
        _note(paper, label, sort.heading)
        charts.draw_chips(paper, room, charts.lay_chips(texts, room.width, _TEXT, lines[sort]), colour, _TEXT)
