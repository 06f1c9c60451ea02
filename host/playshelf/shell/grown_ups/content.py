"""The page of the family's own content: a place to drop more, over a gallery of all that there is."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from playshelf.clock.protocols import Timer
from playshelf.folders import data_folder
from playshelf.library import my_content, removals
from playshelf.library.my_content import Entry
from playshelf.library.removals import Removal
from playshelf.sharing.backup.archive import is_backup
from playshelf.sharing.classroom.label import is_class
from playshelf.shell.common.activity_tile import ActivityTile
from playshelf.shell.grown_ups import adding, places
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.item_card import TILE_SIZE, EntryTile, ItemCard
from playshelf.shell.grown_ups.uses import Users
from playshelf.shell.requester.browser import Browser
from playshelf.translation import N_, _
from playshelf.ui import Button, Canvas, Gallery, Rect, TileDialog, Widget, theme

_BUTTON = 136
_STRIP = 112


class _DropHere(Button):
    """Large while there is nothing else to show."""

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.hovered else "#E3F6E0", radius=theme.RADIUS, shadow=True)
        canvas.box(self.rect.inset(6), theme.GREEN, radius=theme.RADIUS - 5, outline=2)
        title, more = _("Drop a folder of photos here"), _("or click to choose one")
        if self.rect.height < 2 * _STRIP:
            picture, words = self.rect.inset(22, 14).cut_left(76, 16)
            canvas.picture(self.icon, picture)
            first, second = words.cut_top(words.height * 0.55)
            canvas.text(title, first, size=28, bold=True, align="left")
            canvas.text(more, second, size=22, colour=theme.SOFT_INK, align="left")
            return self.rect
        pictures, words = Rect.around(*self.rect.centre, self.rect.width - 60, 264).cut_top(104, 8)
        for step, icon in enumerate(["📷", self.icon, "right", "🧩"]):
            canvas.picture(
                icon, Rect.around(pictures.centre[0] + (step - 1.5) * 120, pictures.centre[1], 56 if step == 2 else 100)
            )
        first, words = words.cut_top(48)
        second, third = words.cut_top(34)
        canvas.text(title, first, size=36, bold=True)
        canvas.text(more, second, size=24, colour=theme.SOFT_INK)
        canvas.text(
            _("Name each photo for what it shows, and they make word games too."), third, size=22, colour=theme.SOFT_INK
        )
        return self.rect


class MyContent(Widget):
    """It outlives each visit to the page, so that an editor leads back to the same place and Undo is still there."""

    def __init__(self, area: GrownUps) -> None:
        self.area = area
        self.users: Users = []
        self.removals: list[Removal] = []
        self._things: list[Entry] = []
        self._looking: Timer | None = None
        self._gallery = Gallery(0, self._tile, width=176, aspect=0.86)
        self._drop = _DropHere("", "📂", self._browse)
        self._new = Button("", "✏️", self._choose_editor)
        self._folder = Button("", "📁", partial(places.show, area, data_folder() / "library"))
        self._undo = Button("", "undo", self._put_back)
        super().__init__(self._drop, self._undo, self._new, self._folder, self._gallery)

    def look(self) -> None:
        """Lists the library again. What was listed before shows meanwhile."""

        def find() -> tuple[Users, list[Entry]]:
            users = self.area.catalogue.content_users()
            return users, my_content.entries(kind for _each, kind in users)

        self._drop.caption, self._new.caption = _("Choose a folder"), _("Make new")
        self._folder.caption, self._undo.caption = _("Show folder"), _("Undo")
        self._undo.visible = bool(self.removals)
        if self._looking:
            self._looking.cancel()
        self._looking = self.area.clock.work(find, self._found)

    def _found(self, found: tuple[Users, list[Entry]]) -> None:
        had_focus = self.area.stage.focus in self._gallery.children
        if self._things and self._things != found[1]:
            self.area.stage.pictures.clear()  # A path may now hold another picture, or again hold one.
        self.users, self._things = found
        self._looking = None
        self._new.enabled = any(each.spec.editor for each, _kind in self.users)
        self._gallery.refill(len(self._things))
        self.layout()
        if had_focus:
            (self._undo if self.removals else self._drop).take_focus()

    def to_the_top(self) -> None:
        self._gallery.position = 0

    def _tile(self, index: int) -> Widget:
        thing = self._things[index]
        return EntryTile(thing, self.users, ItemCard(self, thing).open)

    def layout(self) -> None:
        strip, rest = self.rect.inset(10, 0).moved(0, 4).cut_top(_STRIP, 8)
        for button in (self._folder, self._new, self._undo):
            if button.visible:
                place, strip = strip.cut_right(_BUTTON, 4)
                button.place(place)
        self._gallery.visible = bool(self._things)
        is_empty = not self._things and not self._looking
        self._drop.place(rest.inset(0, 8) if is_empty else strip.cut_right(8)[1].cut_bottom(6)[1])
        self._gallery.place(self.rect.cut_top(_STRIP + 8)[1])

    def draw(self, canvas: Canvas) -> None:
        if self._drop.rect.y > self._new.rect.bottom:
            first = self._undo if self._undo.visible else self._new
            words = Rect(self.rect.x + 14, first.rect.y, first.rect.x - self.rect.x - 34, _STRIP - 16)
            text = _("Your own photos, words and games will be here. They stay on this computer.")
            canvas.text(text, words, size=24, align="left")

    def key(self, name: str) -> bool:
        if name == "ctrl+z" and self.removals:
            self._put_back()
            return True
        return self._gallery.key(name)

    def _browse(self) -> None:
        kinds = [kind for _each, kind in self.users]
        self.area.stage.open(Browser(self.area.prompts, kinds, lambda path: self.area.routes.drop([path])))

    def _choose_editor(self) -> None:
        editors = [each for each, _kind in self.users if each.spec.editor]
        tiles = [ActivityTile(each, partial(self.area.routes.edit, each, None)) for each in editors]
        self.area.stage.open(TileDialog(_("Make a new one"), "✏️", tiles, TILE_SIZE, width=980))

    def _put_back(self) -> None:
        def done(_nothing: None) -> None:
            self.removals.remove(removal)
            self.area.prompts.tell(_("{name} is back.").format(name=removal.name), "undo")
            self.look()

        removal = self.removals[-1]
        self.area.slowly(partial(removals.put_back, removal), done)


def _kept(area: GrownUps) -> MyContent:
    if not isinstance(page := area.memory.get("content"), MyContent):
        page = area.memory["content"] = MyContent(area)
    return page


def _build(area: GrownUps) -> MyContent:
    (page := _kept(area)).look()
    return page


def _drop(area: GrownUps, paths: Sequence[Path]) -> bool:
    if any(map(is_backup, paths)) or any(map(is_class, paths)):
        return False
    if places.make_way(area):
        area.turn_to(PAGE)
        adding.offer(_kept(area), paths)
    return True


PAGE = Page(
    caption=N_("My content"),
    icon="🖼️",
    help=N_(
        "Drop a folder of photos on the window, and it becomes games. Zips, word lists and other games' files work "
        "too. Your originals are copied, and never changed. Click anything here to play, rename, edit, export "
        "or remove it."
    ),
    build=_build,
    drop=_drop,
)
