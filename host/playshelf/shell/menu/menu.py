"""The menu: activities standing on shelves, who is playing, and the lock."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from playshelf.children.household import Household
from playshelf.folders import data_folder
from playshelf.plugins import companions
from playshelf.plugins.discovery import Catalogue
from playshelf.shell.common.activity_tile import TILE, ActivityTile
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Rect, Widget, theme
from playshelf.ui.drawing import lettering

if TYPE_CHECKING:
    from playshelf.shell.common.work_tile import WorkTile

_WORK_FILES = "work.toml", "work.toml.spare"
_BACKDROP = ("#FFF3DC", "#FFE0BD")
_HEADER = 124
_FOOTER = 112
_TITLE_WIDTH = 236
_SHELF = 68
"""From the foot of one row of tiles to the top of the next."""
_WOOD = "#E2A970", "#C98B50"


class _Pill(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE, radius=self.rect.height / 2, shadow=True)
        picture, words = self.rect.inset(16, 6).cut_left(50, 10)
        canvas.picture(self.icon, picture)
        canvas.text(self.caption, words, size=24, bold=True)
        return self.rect


class Menu(Widget):
    def __init__(self, household: Household, catalogue: Catalogue, prompts: Prompts, routes: Routes) -> None:
        super().__init__()
        self._household, self._catalogue, self._prompts, self._routes = household, catalogue, prompts, routes
        self._page, self._pages = 0, 1
        self._sought = self._child = ""
        self._tiles: dict[str, ActivityTile] = {}
        self._ticked: list[str] = []
        self._were_to_do: set[str] = set()
        """In this child's sitting. Such a note stays in sight when it is ticked, so that she sees the tick."""
        self._shelves: list[Rect] = []
        self._stand = Widget()
        self._player = _Pill("", "", self._choose_player)
        self._lock = _Pill("", "🔒", lambda: prompts.unlock(routes.visit_grown_ups))
        self._back = Button("", "left", partial(self._turn, -1), colour=theme.WHITE)
        self._more = Button("", "right", partial(self._turn, 1), colour=theme.WHITE)
        self._call_home = _Pill("", "🏠", self._stop_companions)
        self.add(self._stand, self._back, self._more, self._call_home, self._player, self._lock)
        self._lacks_work = False
        # A class starts with "Who is playing?", which need not wait for the last child's work.
        self._fill(with_work=not household.children.all[1:])

    def refresh(self) -> None:
        """After a change of plugins, child or language."""
        self._fill(with_work=True)

    def _fill(self, *, with_work: bool) -> None:
        self._lacks_work = not with_work
        before, self._tiles, self._ticked = self._tiles, {}, []
        child = self._household.children.playing
        if child.id != self._child:
            self._were_to_do.clear()
        for fresh in self._work_tiles() if with_work else ():
            old = before.get(key := f"work {fresh.work.task.game}")
            self._tiles[key] = old if isinstance(old, type(fresh)) and old.looks_like(fresh) else fresh
            if not fresh.work.done:
                self._were_to_do.add(key)
            elif key not in self._were_to_do:
                self._ticked.append(key)
        for each in self._catalogue.activities:
            if each.spec.id in child.hidden:
                continue
            plain, old = ActivityTile(each, partial(self._routes.enter, each)), before.get(each.spec.id)
            tile = self._tiles[each.spec.id] = old if old and old.installed == each else plain
            tile.caption = plain.caption
        to_do = [key for key, tile in self._tiles.items() if key not in before and key.startswith("work ")]
        if to_do or child.id != self._child:  # Set work must not wait out of sight, on a page before this one.
            self._page, self._sought = 0, ""
        self._child = child.id
        self._player.caption, self._player.icon = child.name, child.picture
        self._lock.caption, self._back.caption, self._more.caption = _("Grown-ups"), _("Back"), _("More")
        self._call_home.caption, self._call_home.visible = _("Come home!"), bool(companions.running())
        if self.rect.width:
            self.layout()

    def _work_tiles(self) -> list[WorkTile]:
        """A home in which no work was ever set loads none of its code."""
        household = self._household
        if not household.notices.unsaved and not any((data_folder() / name).exists() for name in _WORK_FILES):
            return []
        from playshelf.play.shelf_work import shelf_work
        from playshelf.shell.common.work_tile import WorkTile

        hers = shelf_work(household, self._catalogue, household.children.playing)
        return [WorkTile(each, partial(self._routes.enter, each.installed, each.launch)) for each in hers]

    def turn_to(self, id: str) -> None:
        """Shows the page that has this activity, at any size of window, until a page is turned."""
        self.refresh()
        self._sought = id
        if self.rect.width:
            self.layout()

    def layout(self) -> None:
        header, room = self.rect.cut_top(_HEADER)
        lock, rest = header.inset(self._margin, 26).cut_right(220, 14)
        self._lock.place(lock)
        beside = _TITLE_WIDTH + (254 if self._call_home.visible else 0)
        wanted = lettering.width_of(self._player.caption, 24, True) + 104
        player, rest = rest.cut_right(max(200, min(wanted, rest.width - beside)), 14)
        self._player.place(player)
        # Where the window is narrow, it takes the place of the title.
        self._call_home.place(rest.cut_right(min(240, rest.width))[0])
        room = room.inset(self._margin, 0).cut_bottom(24)[1]
        columns, rows = self._grid(room)
        self._back.visible = self._more.visible = len(self._tiles) > columns * rows
        if self._more.visible:
            footer, room = room.cut_bottom(_FOOTER - 12)
            self._back.place(Rect(footer.x, footer.y + 6, theme.BUTTON_WIDTH, theme.BUTTON_HEIGHT))
            self._more.place(self._back.rect.moved(footer.width - theme.BUTTON_WIDTH, 0))
        self._pages = max(1, math.ceil(len(self._tiles) / (columns * rows)))
        keys = self._in_order(columns * rows)
        if self._sought in keys:
            self._page = keys.index(self._sought) // (columns * rows)
        self._page = min(self._page, self._pages - 1)
        tiles = [self._tiles[key] for key in keys][self._page * columns * rows :][: columns * rows]
        if self._pages == 1 and tiles:
            rows = math.ceil(len(tiles) / columns)
            columns = math.ceil(len(tiles) / rows)
        self._stand.replace(*tiles)
        self._stand_up(tiles, room, columns, rows)

    def _in_order(self, places: int) -> list[str]:
        """Ticked notes that would push a game off the first page stand last, the oldest of them first."""
        late = self._ticked[: max(0, len(self._tiles) - places)]
        return [*(key for key in self._tiles if key not in late), *late]

    @property
    def _margin(self) -> float:
        return 64 if self.rect.width > 1000 else 40

    def _grid(self, room: Rect) -> tuple[int, int]:
        return max(1, int((room.width + 23) // (TILE[0] + 14))), max(1, int((room.height + 60) // (TILE[1] + 40)))

    def _stand_up(self, tiles: list[ActivityTile], room: Rect, columns: int, rows: int) -> None:
        gap = 23
        across, down = (room.width + gap) / columns - gap, room.height / rows - _SHELF
        size = min(1.45, across / TILE[0], down / TILE[1])
        width, height = TILE[0] * size, TILE[1] * size
        top = room.centre[1] - rows * (height + _SHELF) / 2 + 12
        self._shelves = []
        for row in range(rows):
            # On a single page the shelves share the tiles out, so that none is left standing alone.
            count = math.ceil(len(tiles) / (rows - row)) if self._pages == 1 else columns
            standing, tiles = tiles[:count], tiles[count:]
            left = room.centre[0] - ((len(standing) if self._pages == 1 else columns) * (width + gap) - gap) / 2
            y = top + row * (height + _SHELF)
            for place, tile in enumerate(standing):
                tile.place(Rect(left + place * (width + gap), y, width, height))
            self._shelves.append(Rect(self._margin - 34, y + height, room.width + 68, 28))

    def draw(self, canvas: Canvas) -> None:
        if self._lacks_work:
            self.refresh()
        canvas.box(self.rect.inset(-2), _BACKDROP[0], to=_BACKDROP[1])
        title = Rect(self._margin, 26, _TITLE_WIDTH, 72)
        if not (self._call_home.visible and self._call_home.rect.x < title.right):
            canvas.text("Playshelf", title, size=48, bold=True, align="left")
        for shelf in self._shelves:
            canvas.glow(shelf.inset(6, 0).moved(0, 10), theme.SHADOW, radius=12, blur=12)
            canvas.box(shelf, _WOOD[1], radius=10)
            canvas.box(shelf._replace(height=11), _WOOD[0], radius=6)
        if not self._tiles and not self._catalogue.pending:
            canvas.text(_("There are no activities on the shelf."), self.rect, size=theme.TITLE_TEXT)
        if self._pages > 1:
            step = min(34, (self.rect.width - 420) / self._pages)
            for page in range(self._pages):
                x, y = self.rect.centre[0] + (page - (self._pages - 1) / 2) * step, self._more.rect.y + 38
                canvas.circle(x, y, 11 if page == self._page else 8, theme.INK, outline=0 if page == self._page else 2)

    def key(self, name: str) -> bool:
        if name in ("pageup", "pagedown"):
            self._turn(1 if name == "pagedown" else -1)
        return name in ("pageup", "pagedown")

    def _turn(self, pages: int) -> None:
        self._page, self._sought = (self._page + pages) % self._pages, ""
        self.layout()
        self._prompts.sound("flip")

    def _stop_companions(self) -> None:
        companions.stop()
        self.refresh()

    def _choose_player(self) -> None:
        from playshelf.shell.menu.players import who_is_playing

        def changed() -> None:
            self._routes.apply_settings()
            self.refresh()

        who_is_playing(self._household, self._prompts, changed)
