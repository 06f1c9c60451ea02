"""The grid: a column for each child and a row for each item, so that a whole class fits across a small screen."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial

from playshelf.children.profiles import Child
from playshelf.reports.class_grid import ClassGrid, GridRow
from playshelf.reports.items import Sort
from playshelf.reports.weeks import minutes_in
from playshelf.shell.common.long_list import LongList
from playshelf.shell.grown_ups.cards import heading, note
from playshelf.shell.grown_ups.progress.parts import BarButton, draw_mark, tries_in_words
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Dialog, Rect, Scroll, Widget, theme

_NAMES, _MINUTES, _ROW = 132, 26, 34
_NARROWEST, _WIDEST = 25, 120
_LABEL, _TALLY = 190, 140


class _Name(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        face = self.rect.inset(1, 0)
        canvas.box(face, theme.PLATE if self.hovered else theme.WHITE, radius=10)
        picture, words = face.inset(0, 4).cut_bottom(min(face.width - 2, 64 if face.width > 90 else 30), 4)
        canvas.picture(self.icon, picture)
        if face.width > 90:
            canvas.text(self.caption, words.inset(4, 0), size=22, bold=True)
        else:
            with canvas.moved(angle=-90, about=words.centre):
                upright = Rect.around(*words.centre, words.height, min(words.width, 40))
                canvas.text(self.caption, upright, size=18, align="left")
        return face


class _Row(Button):
    _kit_play = 0.0

    def __init__(self, row: GridRow, grid: Grid, action: Callable[[], object]) -> None:
        super().__init__(row.text, "", action)
        self._row, self._grid, self._missing = row, grid, len(row.missed)

    def height_for(self, width: float) -> float:
        return _ROW

    def draw_face(self, canvas: Canvas) -> Rect:
        row, tried = self._row, len(self._row.standings)
        canvas.box(self.rect, theme.PAPER if self.hovered else theme.WHITE, radius=8)
        label, rest = self.rect.cut_left(_LABEL)
        icon, words = label.inset(10, 0).cut_right(22)
        mark = "🖼️" if row.item.sort == Sort.PICTURE else "📌" if row.is_set else ""
        if mark:
            canvas.picture(mark, icon)
        canvas.text(row.text, words, size=22, bold=bool(self._missing), align="left")
        count, bar = rest.cut_left(_TALLY - 10)[0].cut_left(62, 6)
        ink = theme.INK if self._missing else theme.SOFT_INK
        share = f"{self._missing}/{tried}" if tried else "–"
        canvas.text(share, count, size=19, bold=bool(self._missing), colour=ink, align="right")
        canvas.box(bar := bar.inset(0, 11), theme.TRACK, radius=4)
        if self._missing:
            canvas.box(bar._replace(width=max(4, bar.width * self._missing / tried)), theme.RED, radius=4)
        for child, cell in self._grid.cells(self.rect):
            standing = row.standings.get(child.id)
            draw_mark(canvas, cell.inset(1.5, 2), standing.missed if standing else None)
        return self.rect


class _Rows(LongList, Column):
    _kit_one_tab_stop = True


class Grid(Widget):
    """More children than fit across are shown a part at a time."""

    def __init__(self, data: ClassGrid, open_child: Callable[[Child], object]) -> None:
        self.data, self._part = data, 0
        self._shown: Sequence[Child] = ()
        self._names = {
            child.id: _Name(child.name, child.picture, partial(open_child, child)) for child in data.children
        }
        self._others = BarButton(_("More children"), "right", self._show_others, _LABEL)
        self._rows = _Rows(*(_Row(row, self, partial(self._tell_of, row)) for row in data.rows), gap=2)
        self.scroll = Scroll(self._rows)
        super().__init__(self._others, *self._names.values(), self.scroll)

    def _show_others(self) -> None:
        self._part += 1
        self.layout()

    def cells(self, line: Rect) -> list[tuple[Child, Rect]]:
        room = line.cut_left(_LABEL + _TALLY)[1].cut_right(2)[1]
        cells = room._replace(width=min(room.width, _WIDEST * len(self._shown))).cells(len(self._shown))
        return list(zip(self._shown, cells, strict=True))

    @property
    def _head(self) -> Rect:
        return self._rows.rect._replace(y=self.rect.y, height=_NAMES)

    def layout(self) -> None:
        self.scroll.place(self.rect.cut_top(_NAMES + _MINUTES)[1])
        children = self.data.children
        parts = math.ceil(len(children) / max(1, (self._rows.rect.width - _LABEL - _TALLY) // _NARROWEST))
        each = math.ceil(len(children) / parts)
        self._part %= math.ceil(len(children) / each)
        self._shown = children[self._part * each :][:each]
        for name in self._names.values():
            name.visible = False
        for child, cell in self.cells(self._head):
            self._names[child.id].visible = True
            self._names[child.id].place(cell)
        self._others.visible = parts > 1
        self._others.place(self._head.cut_left(_LABEL + _TALLY - 10)[0].cut_right(180)[0].cut_top(64)[0])

    def draw(self, canvas: Canvas) -> None:
        key = self._head.cut_left(_LABEL + _TALLY)[0].inset(8, 2).cut_top(90)[0]
        meanings = {True: _("Misses"), False: _("Knows"), None: _("Not tried")}
        for (missed, meaning), line in zip(meanings.items(), key.cells(1, 3), strict=True):
            mark, words = line.cut_left(26, 8)
            draw_mark(canvas, mark.inset(0, 2), missed)
            words = words.cut_left(92)[0] if self._others.visible else words
            canvas.text(meaning, words, size=18, colour=theme.SOFT_INK, align="left")
        line = self._head.moved(0, _NAMES + 2)._replace(height=_MINUTES)
        title = line.cut_left(_LABEL + _TALLY - 10)[0]
        canvas.text(_("Minutes played"), title, size=17, colour=theme.SOFT_INK, align="right")
        for child, cell in self.cells(line):
            minutes = minutes_in(self.data.seconds.get(child.id, 0))
            canvas.text(str(minutes), cell, size=16, colour=theme.SOFT_INK)
        if not self.data.rows:
            text = _("No letters, words or sums were answered in this week. Set some work, or step to an earlier week.")
            canvas.text(text, self.scroll.rect.inset(120, 20), colour=theme.SOFT_INK)

    def key(self, name: str) -> bool:
        return self.scroll.key(name)

    def _tell_of(self, row: GridRow) -> None:
        tried = [(child, row.standings[child.id]) for child in self.data.children if child.id in row.standings]
        lists = {
            _("Misses"): [f"{child.name} ({tries_in_words(its)})" for child, its in tried if its.missed],
            _("Knows"): [child.name for child, its in tried if not its.missed],
            _("Not tried"): [child.name for child in self.data.children if child.id not in row.standings],
        }
        lines = [
            line
            for title, names in lists.items()
            if names
            for line in (heading(f"{title} · {len(names)}", 24), note(", ".join(names), theme.INK))
        ]
        if stage := self._kit_stage:
            stage.open(Dialog.message(row.text, "🔍", Column(*lines, gap=6), width=1000))
