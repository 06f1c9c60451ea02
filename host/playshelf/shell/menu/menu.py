"""The menu: activities standing on shelves in the child's room, who is playing, and the lock."""

from __future__ import annotations

import logging
from functools import partial
from typing import TYPE_CHECKING

from playshelf.children.household import Household
from playshelf.children.profiles import has_played
from playshelf.clock.protocols import Timer
from playshelf.folders import data_folder
from playshelf.plugins import companions
from playshelf.plugins.discovery import Catalogue
from playshelf.plugins.discovery.cache import late_arrivals
from playshelf.shell.common.activity_tile import ActivityTile
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.shell.menu.cat import Cat
from playshelf.shell.menu.floor_buttons import BookButton, GalleryButton
from playshelf.shell.menu.group_sign import GROUPS, TICKED, WORK, GroupSign
from playshelf.shell.menu.room import PLANT, TOYS, draw_room, draw_shelf
from playshelf.shell.menu.shelving import Shelving
from playshelf.store import journal
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Rect, Widget, theme
from playshelf.ui.drawing import lettering

if TYPE_CHECKING:
    from playshelf.shell.common.work_tile import WorkTile
    from playshelf.shell.menu.child_summary import ChildSummary

log = logging.getLogger(__name__)

_WORK_FILES = "work.toml", "work.toml.spare"
_HEADER, _FLOOR = 98, 122
_TITLE_WIDTH = 236
_FEW = 5
"""So many tiles need no groups."""
_TWINKLE_SECONDS = 2.4
_GREETING_WAITS, _MOST_WAITS = 0.3, 10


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
        self._signs, self._stand = Widget(), Widget()
        self._player = _Pill("", "", self._choose_player)
        self._lock = _Pill("", "🔒", lambda: prompts.unlock(routes.visit_grown_ups))
        self._back = Button("", "left", partial(self._turn, -1), colour=theme.WHITE)
        self._more = Button("", "right", partial(self._turn, 1), colour=theme.WHITE)
        self._call_home = _Pill("", "🏠", self._stop_companions)
        self._cat, self._book, self._gallery = Cat(prompts), BookButton(routes.stickers), GalleryButton(routes.gallery)
        self._bunting = self.rect
        self.add(self._signs, self._stand, self._back, self._more, self._book, self._gallery, self._cat)
        self.add(self._call_home, self._player, self._lock)
        self._is_unread = True
        self._reading: Timer | None = None
        self._greeting: Timer | None = None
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
            self._stop_reading()
            self._show_summary(None, before)
            self._cat.rest()
        self._is_unread = True
        for fresh in self._work_tiles() if with_work else ():
            old = before.get(key := f"work {fresh.work.task.game}")
            self._tiles[key] = old if isinstance(old, type(fresh)) and old.looks_like(fresh) else fresh
            if not fresh.work.done:
                self._were_to_do.add(key)
            elif key not in self._were_to_do:
                self._ticked.append(key)
        # By `order` even if it has only just answered, so that it stands today where it will tomorrow.
        for each in sorted(self._catalogue.activities, key=lambda each: each.spec.order):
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
        self._cat.caption, self._book.caption, self._gallery.caption = _("Stroke the cat"), _("Stickers"), _("Gallery")
        self._call_home.caption, self._call_home.visible = _("Come home!"), bool(companions.running())
        if self.rect.width:
            self.layout()

    def _read(self) -> None:
        """A home in which nothing was ever played loads none of its code."""
        household, child = self._household, self._household.children.playing
        late = late_arrivals()
        for id, tile in self._tiles.items():
            tile.is_new = id in late and not (data_folder() / "children" / child.id / "_host" / f"{id}.toml").exists()
        if not (has_played(child.id) or household.notices.unsaved or (data_folder() / journal.FILE).exists()):
            return
        specs = [each.spec for each in self._catalogue.activities]

        def read() -> ChildSummary:
            from playshelf.shell.menu.child_summary import summary_of

            return summary_of(household, child, specs)

        self._stop_reading()
        self._reading = self._prompts.stage.clock.work(
            read,
            lambda summary: self._show_summary(summary, self._tiles),
            # Raised, it would lead back to the menu, which would read again.
            lambda error: log.error("Could not read what the menu shows of a child", exc_info=error),
        )

    def _stop_reading(self) -> None:
        if self._reading:
            self._reading.cancel()

    def _show_summary(self, summary: ChildSummary | None, tiles: dict[str, ActivityTile]) -> None:
        self._book.latest, self._book.unplaced = (summary.stickers, summary.unplaced) if summary else ((), 0)
        self._gallery.latest = summary.painting if summary else None
        for id, tile in tiles.items():
            tile.step = summary.places.get(id) if summary else None
            tile._kit_bookmarked = summary is not None and id in summary.waiting

    def greet(self, *, at_the_start: bool = False) -> None:
        """The cat greets the child who has just arrived. At the start, the tiles and their pictures come first."""
        stage = self._prompts.stage

        def greet() -> None:
            if stage.top is self:
                self._cat.greet(self._household.children.playing.name)
                for id in () if stage.less_motion else self._tiles.keys() & late_arrivals():
                    self._tiles[id].twinkle = 1
                    stage.clock.tween(self._tiles[id], _TWINKLE_SECONDS, ease="even", twinkle=0)

        def wait(times: int) -> None:
            is_loading = times and (self._catalogue.pending or stage.workers.busy)
            self._greeting = stage.clock.after(_GREETING_WAITS, partial(wait, times - 1) if is_loading else greet)

        self.hush()
        if at_the_start:
            self._greeting = stage.clock.after(_GREETING_WAITS, partial(wait, _MOST_WAITS))
        else:
            greet()

    def hush(self) -> None:
        """As the menu is left."""
        if self._greeting:
            self._greeting.cancel()
        self._cat.rest()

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
        floor, room = room.cut_bottom(_FLOOR)
        lock, rest = header.inset(self._margin, 14).cut_right(220, 14)
        self._lock.place(lock)
        beside = _TITLE_WIDTH + (254 if self._call_home.visible else 0)
        wanted = lettering.width_of(self._player.caption, 24, True) + 104
        player, rest = rest.cut_right(max(200, min(wanted, rest.width - beside)), 14)
        self._player.place(player)
        # Where the window is narrow, it takes the place of the title.
        self._call_home.place(rest.cut_right(min(240, rest.width))[0])
        taken = self._call_home.rect.x if self._call_home.visible else player.x
        self._bunting = Rect(left := self._margin + _TITLE_WIDTH, 0, taken - left - 8, 0)
        self._furnish(floor)
        shelving = self._shelving(room, [])
        for count in range(1, len(self._ticked) + 1):
            # Ticked notes that would push a game off the first page stand last, the oldest of them first.
            if any(shelving.page_of(key) for key in self._tiles if key not in self._ticked):
                shelving = self._shelving(room, self._ticked[:count])
        self._pages = len(shelving.pages)
        self._back.visible = self._more.visible = self._pages > 1
        sought = shelving.page_of(self._sought)
        self._page = min(self._page, self._pages - 1) if sought is None else sought
        places = shelving.places(self._page)
        self._shelves = places.boards
        self._signs.replace(*(GroupSign(group, back, self._prompts) for group, back in places.backs))
        self._stand.replace(*(self._tiles[key] for key in places.tiles))
        for key, rect in places.tiles.items():
            self._tiles[key].place(rect)

    def _shelving(self, room: Rect, last: list[str]) -> Shelving:
        groups: dict[str, list[str]] = {group: [] for group in GROUPS}
        for key, tile in self._tiles.items():
            groups[TICKED if key in last else WORK if key.startswith("work ") else tile.installed.spec.category].append(
                key
            )
        groups = {group: keys for group, keys in groups.items() if keys}
        if len(groups) > 1 and len(self._tiles) > _FEW:
            return Shelving(groups, room, has_signs=True)
        return Shelving({"": [key for keys in groups.values() for key in keys]}, room, has_signs=False)

    @property
    def _margin(self) -> float:
        return 64 if self.rect.width > 1000 else 40

    def _furnish(self, floor: Rect) -> None:
        """The arrows have their places whether or not they are shown, so they take no room from the tiles."""
        is_wide = floor.width > 1000
        back, rest = floor.inset(8, 0).cut_bottom(theme.BUTTON_HEIGHT + 6)[0].cut_left(124 if is_wide else 104, 4)
        more, rest = rest.cut_right(back.width, 4)
        self._back.place(back._replace(height=theme.BUTTON_HEIGHT))
        self._more.place(more._replace(height=theme.BUTTON_HEIGHT))
        row = Rect.around(rest.centre[0], floor.bottom - 63, min(rest.width - 12, 940), 118)
        cat, row = row.cut_left(132)
        gallery, row = row.cut_right(160, 36 if is_wide else 14)
        self._cat.place(cat)
        self._gallery.place(gallery)
        self._book.place(row.cut_right(224)[0])
        beside, above = Rect(cat.right + 20, cat.y + 6, 330, 100), Rect(cat.x - 40, cat.y - 116, 330, 100)
        self._cat.bubble = beside if beside.right < self._book.rect.x else above

    def draw(self, canvas: Canvas) -> None:
        if self._lacks_work:
            self.refresh()
        if self._is_unread:
            self._is_unread = False
            self._prompts.stage.clock.after(0, self._read)
        cat = self._cat.rect
        draw_room(canvas, self.rect, self._bunting, Rect.around(cat.centre[0], cat.bottom - 18, 176, 44))
        if not self._more.visible:
            canvas.picture(PLANT, self._back.rect.inset(0, -8).moved(0, -14))
            canvas.picture(TOYS, self._more.rect.inset(0, -8).moved(0, -14))
        title = Rect(self._margin, 14, _TITLE_WIDTH, 72)
        if not (self._call_home.visible and self._call_home.rect.x < title.right):
            canvas.text("Playshelf", title, size=48, bold=True, align="left")
        for shelf in self._shelves:
            draw_shelf(canvas, shelf)
        if not self._tiles and not self._catalogue.pending:
            canvas.text(_("There are no activities on the shelf."), self.rect, size=theme.TITLE_TEXT)
        if self._pages > 1:
            step = min(34, (self.rect.width - 420) / self._pages)
            for page in range(self._pages):
                x, y = self.rect.centre[0] + (page - (self._pages - 1) / 2) * step, self._shelves[-1].centre[1]
                is_shown = page == self._page
                canvas.circle(x, y, 9 if is_shown else 7, theme.WHITE, outline=0 if is_shown else 2)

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

        who_is_playing(self._household, self._prompts, changed, self.greet)
