"""The charts of a report, drawn alike on the screen and on paper. `size` is that of their text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, Protocol

from playshelf.reports.child_report import ActivityReport
from playshelf.reports.weeks import Week, minutes_in, show_time
from playshelf.translation import _
from playshelf.ui import Drawable, Rect, theme
from playshelf.ui.drawing import lettering

PALE_RED = "#FFDFDD"
_PALE_BLUE = "#A9CDEB"
_LEAST_SCALE_MINUTES = 10


class Sheet(Protocol):
    """What a canvas and paper have in common."""

    def box(self, rect: Rect, colour: str, *, radius: float = 0, outline: float = 0) -> None: ...

    def picture(self, picture: Drawable, rect: Rect) -> object: ...

    def text(
        self,
        text: str,
        rect: Rect,
        *,
        size: float = 26,
        colour: str = "",
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None: ...


Names = Mapping[str, tuple[str, Drawable]]
"""Each activity's title and picture."""


def name_of(names: Names, activity: str) -> tuple[str, Drawable]:
    """One that is not installed goes by its id."""
    return names.get(activity, (activity, "🧩"))


def draw_weeks(sheet: Sheet, rect: Rect, weeks: Sequence[tuple[Week, float]], size: float) -> None:
    """A bar for each, with its minutes on top and its Monday below."""
    labels, plot = rect.cut_bottom(size * 1.6, 2)
    most = max(_LEAST_SCALE_MINUTES, *(minutes_in(seconds) for _week, seconds in weeks))
    sheet.box(Rect(plot.x, plot.bottom, plot.width, 2), theme.SOFT_INK)
    cells = plot._replace(width=min(plot.width, len(weeks) * size * 6)).cells(len(weeks))
    for (week, seconds), cell in zip(weeks, cells, strict=True):
        minutes, is_last = minutes_in(seconds), week == weeks[-1][0]
        height = max(3, (plot.height - size * 1.5) * minutes / most) if minutes else 0
        bar, above = cell.inset(cell.width * 0.16, 0).cut_bottom(height)
        if minutes:
            sheet.box(bar, theme.BLUE if is_last else _PALE_BLUE, radius=min(5, height / 2))
        number = above.inset(-cell.width * 0.16, 0).cut_bottom(size * 1.5)[0]
        sheet.text(str(minutes), number, size=size, bold=bool(minutes), colour=theme.INK if minutes else theme.SOFT_INK)
        label = cell._replace(y=labels.y, height=labels.height)
        sheet.text(week.label, label, size=size * 0.82, bold=is_last, colour=theme.SOFT_INK)


def draw_activity(sheet: Sheet, rect: Rect, activity: ActivityReport, most: int, names: Names, size: float) -> None:
    """One line: a bar as long as its games, filled as far as they were won, and the same in words."""
    title, icon = name_of(names, activity.id)
    picture, rest = rect.cut_left(rect.height, size * 0.4)
    sheet.picture(icon, picture.inset(rect.height * 0.08))
    name, rest = rest.cut_left(rest.width * 0.3, size * 0.3)
    sheet.text(title, name, size=size, colour=theme.INK, align="left")
    words, room = rest.cut_right(rest.width * 0.62, size * 0.5)
    told = [show_time(activity.seconds)] if activity.seconds else []
    if activity.played:
        bar = Rect(
            room.x, room.centre[1] - size * 0.4, max(size * 0.4, room.width * activity.played / most), size * 0.8
        )
        if activity.won:
            sheet.box(bar._replace(width=bar.width * min(1, activity.won / activity.played)), theme.GREEN, radius=3)
        sheet.box(bar, theme.GREEN, radius=3, outline=1.5)
        told.insert(0, _("won {won} of {played}").format(won=activity.won, played=activity.played))
    sheet.text(" · ".join(told) or _("begun"), words, size=size * 0.85, colour=theme.SOFT_INK, align="left")


def lay_chips(texts: Sequence[str], width: float, size: float, most_lines: int) -> list[tuple[str, Rect]]:
    """From (0, 0), in lines. If they do not all fit, the last says how many more there are."""
    height, gap = size * 1.65, size * 0.3

    def lay(texts: Sequence[str]) -> list[tuple[str, Rect]]:
        laid, x, line = [], 0.0, 0
        for text in texts:
            across = min(width, max(height, lettering.width_of(text, 40, False) * size / 40 * 1.06 + size * 0.9))
            if x + across > width:
                x, line = 0, line + 1
            if line == most_lines:
                break
            laid.append((text, Rect(x, line * (height + gap), across, height)))
            x += across + gap
        return laid

    laid = lay(texts)
    for count in range(len(laid), -1, -1) if len(laid) < len(texts) else ():
        if len(laid := lay([*texts[:count], _("and {count} more").format(count=len(texts) - count)])) > count:
            break
    return laid


def draw_chips(sheet: Sheet, at: Rect, chips: Sequence[tuple[str, Rect]], colour: str, size: float) -> None:
    for text, chip in chips:
        sheet.box(chip.moved(at.x, at.y), colour, radius=size * 0.45)
        sheet.text(text, chip.moved(at.x, at.y).inset(size * 0.2, 0), size=size, colour=theme.INK)
