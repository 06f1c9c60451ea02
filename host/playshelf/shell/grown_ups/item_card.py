"""One thing of the family's: its tile, and the card from which it is played, renamed, edited, exported or removed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from playshelf.library import albums, exporting, my_content, naming
from playshelf.library.library import playable
from playshelf.library.list_language import list_of
from playshelf.library.my_content import Entry, Item
from playshelf.library.removals import Removal
from playshelf.media import LIST_SUFFIXES, PictureKind
from playshelf.media.content_kind import ContentKind
from playshelf.play.launch import Launch
from playshelf.plugins.discovery import Installed
from playshelf.shell.common.activity_tile import ActivityTile, colour_of
from playshelf.shell.common.list_language import ask_language
from playshelf.shell.common.naming import name_photos
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.routes import Routes
from playshelf.shell.common.work_tile import PIN
from playshelf.shell.grown_ups import places
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.uses import Users, uses
from playshelf.shell.grown_ups.work_dialog import offer_as_work
from playshelf.shell.requester.thumbnails import GalleryDialog, thumbnail_of
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Dialog, RecordButton, Rect, Row, TextField, TileDialog, Widget, theme

TILE_SIZE = 160, 188
"""Of an activity, in these dialogs."""
_BADGE = 38


class ContentPage(Protocol):
    """What the dialogs of the page of content need of it."""

    area: GrownUps
    users: Users
    removals: list[Removal]

    def look(self) -> None: ...

    def to_the_top(self) -> None: ...


def _faces(items: Sequence[Item]) -> list[Item]:
    """The photos, rather than the sets that were made of them."""
    photos = [item for item in items if isinstance(item.kind, PictureKind)]
    names = {item.source.name for item in photos}
    others = [item for item in items if not item.source.is_folder and item.source.name not in names]
    return [*photos, *others] if photos else list(items)


def _draw_thumbnail(canvas: Canvas, item: Item, rect: Rect, radius: float) -> None:
    thumbnail = thumbnail_of(item.source, item.kind)
    if item.source.is_folder or item.source.suffix in LIST_SUFFIXES:
        # A set's thumbnail is drawn to its edges, and cannot be cropped as a photo can.
        rect = Rect.around(*rect.centre, min(rect.width, rect.height))
    if not canvas.picture(thumbnail, rect, cover=True, radius=radius):
        canvas.box(rect, theme.TRACK, radius=radius)


class Strip(Widget):
    """As many thumbnails as fit on a line, and the number of those that do not."""

    def __init__(self, items: Sequence[Item]) -> None:
        super().__init__()
        self._faces = _faces(items)

    def height_for(self, width: float) -> float:
        return 124

    def draw(self, canvas: Canvas) -> None:
        side = self.rect.height
        count = min(len(self._faces), max(1, int((self.rect.width + 8) // (side + 8))))
        cells = Rect.around(*self.rect.centre, count * (side + 8) - 8, side).cells(count, gap=8)
        if count < len(self._faces):
            canvas.box(last := cells.pop(), theme.PLATE, radius=16)
            canvas.text(f"+{len(self._faces) - len(cells)}", last, size=34, bold=True)
        for item, cell in zip(self._faces, cells, strict=False):
            _draw_thumbnail(canvas, item, cell, 16)


class EntryTile(Button):
    def __init__(self, thing: Entry, users: Users, action: Callable[[], object]) -> None:
        super().__init__(thing.name, "", action)
        self._faces, self._users = _faces(thing.items), [each for each, _items in uses(thing, users)]
        self._kit_badge = None if playable(thing.items[0].kind, thing.items[0].source) or thing.album else "🚧"

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
        foot, rest = self.rect.inset(8).cut_bottom(_BADGE)
        words, picture = rest.cut_bottom(34)
        cells = picture.cells(2, 2, gap=4) if len(self._faces) > 3 else picture.cells(len(self._faces), gap=4)
        for item, cell in zip(self._faces, cells, strict=False):
            _draw_thumbnail(canvas, item, cell, 17 if len(cells) == 1 else 12)
        if len(self._faces) > 1:
            canvas.box(count := Rect(picture.right - 58, picture.bottom - 32, 54, 28), theme.INK, radius=14)
            canvas.text(str(len(self._faces)), count, size=theme.SMALL_TEXT, colour=theme.WHITE, bold=True)
        canvas.text(self.caption, words, size=21, bold=True)
        step = min(_BADGE + 4, (foot.width - _BADGE) / max(1, len(self._users) - 1))
        for number, each in enumerate(self._users):
            badge = Rect.around(foot.centre[0] + (number - (len(self._users) - 1) / 2) * step, foot.centre[1], _BADGE)
            canvas.box(badge, colour_of(each.spec), radius=10)
            canvas.picture(each.icon, badge.inset(3))
        return self.rect


def play_tiles(routes: Routes, thing: Entry, users: Users) -> list[ActivityTile]:
    tiles = []
    for each, items in uses(thing, users):
        tiles.append(ActivityTile(each, partial(routes.enter, each, Launch(source=items[0].source, intro=False))))
        tiles[-1]._kit_badge = "play"
    return tiles


class ItemCard:
    def __init__(self, page: ContentPage, thing: Entry) -> None:
        self._page, self._thing, self._area = page, thing, page.area

    def open(self) -> None:
        thing, tiles = self._thing, play_tiles(self._area.routes, self._thing, self._page.users)
        row = Row(*tiles, width=TILE_SIZE[0], height=TILE_SIZE[1])
        dialog = Dialog(thing.name, "🖼️", Column(Strip(thing.items), row, gap=12), width=1180)
        dialog._kit_buttons.cell = 126, theme.BUTTON_HEIGHT
        dialog.button(_("Back"), "no", default=True)
        dialog.button(_("Set as work"), PIN, partial(offer_as_work, self._area, thing.items, self._page.users))
        dialog.button(_("Rename"), "🏷️", self._ask_name)
        if (len(thing.items) > 1 or thing.items[0].source.is_folder) and naming.has_photos(thing.items):
            dialog.button(_("Name photos"), "📷", self._name_photos)
        if len(thing.items) == 1 and list_of(thing.items[0].source):
            dialog.button(_("Language"), "🗣️", self._ask_language)
        if self._editable():
            dialog.button(_("Edit"), "✏️", self._edit)
        if len(thing.items) > 1:
            dialog.button(_("Look inside"), "🔍", partial(self._choose, thing.name, thing.items, self._open_part))
        dialog.button(_("Export"), "📦", self._export)
        dialog.button(_("Remove"), "🗑️", self._remove)
        self._area.stage.open(dialog)

    def _choose(self, title: str, items: Sequence[Item], then: Callable[[Item], object]) -> None:
        def chosen(item: Item) -> None:
            dialog.close()
            then(item)

        def tile(index: int) -> Widget:
            return EntryTile(Entry((items[index],)), self._page.users, partial(chosen, items[index]))

        dialog = GalleryDialog(title, "🔍", len(items), tile, width=176, aspect=0.86)
        self._area.stage.open(dialog)

    def _open_part(self, item: Item) -> None:
        ItemCard(self._page, Entry((item,))).open()

    def _editable(self) -> dict[Item, Installed]:
        return {item: each for each, items in uses(self._thing, self._page.users) if each.spec.editor for item in items}

    def _edit(self) -> None:
        def edit(item: Item) -> None:
            self._area.routes.edit(editors[item], item.source)

        if len(editors := self._editable()) == 1:
            edit(*editors)
        elif len({each.spec.id for each in editors.values()}) == len(editors):
            tiles = [ActivityTile(each, partial(edit, item)) for item, each in editors.items()]
            self._area.stage.open(TileDialog(_("Edit which one?"), "✏️", tiles, TILE_SIZE, width=800))
        else:
            self._choose(_("Edit which one?"), list(editors), edit)

    @property
    def _kinds(self) -> list[ContentKind[Any]]:
        return [kind for _each, kind in self._page.users]

    def _ask_language(self) -> None:
        area, page, item = self._area, self._page, self._thing.items[0]
        ask_language(area.prompts, area.household, page.users, item.source, item.kind, lambda _item: page.look())

    def _name_photos(self) -> None:
        name_photos(self._area.stage, self._thing.items, self._kinds, lambda _made: self._page.look())

    def _ask_name(self) -> None:
        def rename() -> None:
            if (name := albums.tidy(field.value)) and name != self._thing.name:
                self._area.slowly(partial(naming.rename, self._thing, name, self._kinds), renamed)

        def renamed(_nothing: None) -> None:
            self._area.stage.pictures.clear()  # A word list's thumbnail shows a name.
            self._page.look()

        field = TextField(self._thing.name, longest=albums.LONGEST_NAME)
        field.caption = _("Name")
        body = Column(field, RecordButton(lambda: albums.tidy(field.value)), gap=12)
        dialog = Dialog(_("What will children call it?"), "🏷️", body, width=800)
        dialog.button(_("OK"), "yes", rename, default=True)
        dialog.button(_("Back"), "no")
        self._area.stage.open(dialog)

    def _export(self) -> None:
        more = _("The photos in it no longer say where or when they were taken.")
        progress, area = Progress(_("One moment…"), "📦", stop=_("Stop")), self._area
        job = partial(exporting.export, self._thing, progress.reached)
        progress.run(self._area.stage, area.clock, job, lambda file: places.tell_where(area, _("Exported"), file, more))

    def _remove(self) -> None:
        def removed(removal: Removal) -> None:
            self._page.removals.append(removal)
            self._area.prompts.tell(_("{name} was removed. Undo brings it back.").format(name=removal.name), "🗑️")
            self._page.look()

        self._area.slowly(partial(my_content.remove, self._thing), removed)
