"""The children as tiles from which one picks herself: all at once, in a row for each group, or a group at a time."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from playshelf.children.household import Household
from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.shell.common.long_list import LongList
from playshelf.translation import _
from playshelf.ui import Canvas, Rect, Tile, Widget, theme
from playshelf.ui.widgets.stage import Stage

_GAP = 8
_LEAST_TILE = 92
_LABEL = 170
_MOST_AT_ONCE, _MOST_ROWS = 48, 6
"""With more children or groups than these, the group is chosen first."""
_MOST_FACES = 12
_BAND = "#F6CF9F"
"""One colour for all, since groups are often named after colours."""
Section = tuple[str, list[Child]]


class _GroupTile(Tile):
    def __init__(self, section: Section, action: Callable[[], object]) -> None:
        super().__init__(section[0], "", action)
        self._faces = [child.picture for child in section[1][:_MOST_FACES]]

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=theme.RADIUS, shadow=True)
        words, room = self.rect.inset(10).cut_bottom(self.rect.height * 0.22, 4)
        canvas.text(self.caption, words, size=min(30, words.height * 0.7), bold=True)
        for face, cell in zip(self._faces, room.pack(len(self._faces), gap=4), strict=True):
            canvas.picture(face, cell)
        return self.rect


class ChildPicker(LongList):
    """It goes in a `Scroll`. Its tiles shrink from `largest` until they fit the height that `room` gives."""

    def __init__(
        self,
        household: Household,
        children: Sequence[Child],
        chosen: Callable[[Child], object],
        room: Callable[[], float],
        *,
        largest: float = 160,
        marked: Child | None = None,
    ) -> None:
        super().__init__()
        self._household, self._chosen, self._room, self._largest = household, chosen, room, largest
        self._marked = marked.id if marked else ""
        everyone, groups = by_name(children), household.groups.all
        ids = {group.id for group in groups}
        sections = [(group.name, [child for child in everyone if child.group == group.id]) for group in groups]
        sections.append((_("Others"), [child for child in everyone if child.group not in ids]))
        self._sections = [section for section in sections if section[1]]
        self._by_steps = len(self._sections) > 1 and (len(everyone) > _MOST_AT_ONCE or len(self._sections) > _MOST_ROWS)
        self._in_rows = len(self._sections) > 1 and not self._by_steps
        self._bands: list[Rect] = []
        self._placed: tuple[object, list[Rect], list[Rect]] = None, [], []
        self.tiles: dict[str, Widget] = {}
        """Those that show, by child."""
        self.group = ""
        """The one that was chosen, where that comes first."""
        self.open_group("")

    def open_group(self, name: str) -> None:
        """With no name, or that of no group, the first step."""
        members = next((each for title, each in self._sections if title == name and self._by_steps), None)
        self.group, self.tiles = name if members else "", {}
        if members:
            self.tiles = {child.id: self._tile(child) for child in members}
            back = Tile(_("Back"), "left", partial(self._step, ""), colour=theme.PLATE)
            self.replace(back, *self.tiles.values())
        elif self._by_steps:
            self.replace(*(_GroupTile(each, partial(self._step, each[0])) for each in self._sections))
        else:
            self.tiles = {child.id: self._tile(child) for _title, members in self._sections for child in members}
            self.replace(*self.tiles.values())

    def _tile(self, child: Child) -> Tile:
        tile = Tile(child.name, child.picture, partial(self._chosen, child), selected=child.id == self._marked)
        if self._household.limits.seconds_left(child) <= 0:
            tile.colour, tile._kit_badge = theme.TRACK, "💤"
        return tile

    def _step(self, name: str) -> None:
        came_from = self.group
        self.open_group(name)
        *_rest, root = self._kit_lineage()
        root.layout()
        next((each for each in self.children if each.caption == came_from), self.children[bool(name)]).take_focus()
        if isinstance(stage := self._kit_stage, Stage):
            stage.same_place_is_new()

    def _arrange(self, width: float) -> tuple[list[Rect], list[Rect]]:
        """The tiles' places and the groups' bands, from the top left. One layout asks for them several times."""
        count, room = len(self.children), self._room()
        if self._placed[0] != (key := (width, room, count)):
            if self._in_rows:
                sides = range(int(min(self._largest, 200)), _LEAST_TILE, -4)
                tried = (self._rows(width, side) for side in sides)
                found = next((each for each in tried if each[1][-1].bottom <= room), self._rows(width, _LEAST_TILE))
            else:
                columns = max(1, int((width + _GAP) // (_LEAST_TILE + _GAP)))
                height = max(room, math.ceil(count / columns) * (_LEAST_TILE + _GAP))
                cells = Rect(0, 0, width, height).pack(count, gap=_GAP if count > 12 else 16, widest=self._largest)
                found = [cell.moved(0, -cells[0].y) for cell in cells], []
            self._placed = key, *found
        return self._placed[1:]

    def _rows(self, width: float, side: float) -> tuple[list[Rect], list[Rect]]:
        step, most = side + _GAP, max(len(members) for _title, members in self._sections)
        columns = max(1, min(most, int((width - _LABEL) // step)))
        left, top = (width - _LABEL - columns * step) / 2, 0.0
        cells, bands = [], []
        for _title, members in self._sections:
            places = (divmod(number, columns) for number in range(len(members)))
            cells += [Rect(left + _LABEL + x * step, top + 5 + y * step, side, side) for y, x in places]
            bands.append(Rect(left, top, _LABEL + columns * step, cells[-1].bottom + 5 - top))
            top = bands[-1].bottom + 6
        return cells, bands

    def height_for(self, width: float) -> float:
        cells, bands = self._arrange(width)
        return (bands or cells)[-1].bottom if cells else 0

    def layout(self) -> None:
        cells, bands = self._arrange(self.rect.width)
        self._bands = [band.moved(self.rect.x, self.rect.y) for band in bands]
        for tile, cell in zip(self.children, cells, strict=True):
            tile.place(cell.moved(self.rect.x, self.rect.y))

    def draw(self, canvas: Canvas) -> None:
        for number, band in enumerate(self._bands):
            canvas.box(band, _BAND, radius=theme.RADIUS + 4)
            canvas.text(self._sections[number][0], band.cut_left(_LABEL)[0].inset(12), bold=True)

    def key(self, name: str) -> bool:
        """A letter leads to the next name that starts with it."""
        if name == "escape" and self.group:
            self._step("")
            return True
        if len(name) != 1 or not (stage := self._kit_stage):
            return False
        after = self.children.index(stage.focus) + 1 if stage.focus and stage.focus in self.children else 0
        for tile in (*self.children[after:], *self.children[:after]):
            if unicodedata.normalize("NFD", tile.caption.casefold()).startswith(name):
                tile.take_focus()
                stage.rest_on(tile)
                return True
        return False
