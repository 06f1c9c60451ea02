"""The page on which a grown-up names photos in turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.library import albums, naming, photo_names
from playshelf.library.my_content import Item
from playshelf.library.sorting import Kind
from playshelf.library.twins import Twins
from playshelf.media import Source
from playshelf.problems import ContentError
from playshelf.shell.common.progress import Progress
from playshelf.translation import _
from playshelf.ui import Canvas, Dialog, RecordButton, Rect, TextField, Widget, theme
from playshelf.ui.widgets.stage import Stage

_SIDE = 340
_NEIGHBOURS = 4


class _Form(Widget):
    """The photo, and beside it how far the naming has come, the field, the record button and the photos to come."""

    def __init__(self, photos: Sequence[Source], names: list[str], entered: Callable[[], object]) -> None:
        self._photos, self._names, self._entered = photos, names, entered
        self.number = 0
        self.field = TextField()
        self._record = RecordButton(lambda: albums.tidy(self.field.value))
        self.room = 0.0
        super().__init__()

    def show(self, number: int) -> None:
        self.number = number
        self.field = TextField(
            self._names[number], prompt=_("Who or what is it?"), longest=albums.LONGEST_NAME, entered=self._entered
        )
        self.field.caption = _("Name")
        self.replace(self.field, self._record)

    def height_for(self, width: float) -> float:
        return self.room

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect, Rect]:
        side, photo = self.rect.inset(6, 4).cut_right(max(_SIDE, self.rect.width * 0.36), 20)
        count, side = side.cut_top(66, 10)
        field, side = side.cut_top(theme.LEAST_BUTTON, 10)
        record, side = side.cut_top(theme.LEAST_BUTTON, 14)
        return photo, count, field, record, side

    def layout(self) -> None:
        _photo, _count, field, record, _rest = self._parts()
        self.field.place(field)
        self._record.place(record)

    def draw(self, canvas: Canvas) -> None:
        photo, count, _field, _record, rest = self._parts()
        canvas.box(photo, theme.PLATE, radius=theme.RADIUS)
        canvas.picture(self._photos[self.number], photo.inset(8), radius=16)
        words, bar = count.cut_top(40, 6)
        total, named = len(self._photos), sum(map(bool, self._names))
        place, tally = words.cut_left(words.width * 0.58)
        text = _("Photo {number} of {total}").format(number=self.number + 1, total=total)
        canvas.text(text, place, size=24, bold=True, align="left")
        tally_text = _.plural("{count} named", "{count} named", named)
        canvas.text(tally_text, tally, size=theme.SMALL_TEXT, colour=theme.SOFT_INK, align="right")
        canvas.box(bar := bar._replace(height=14), theme.TRACK, radius=7)
        canvas.box(bar._replace(width=max(14, bar.width * (self.number + 1) / total)), theme.GREEN, radius=7)
        strip, rest = rest.cut_bottom((rest.width - 8 * (_NEIGHBOURS - 1)) / _NEIGHBOURS, 8)
        for coming, cell in zip(self._photos[self.number + 1 :], strip.cells(_NEIGHBOURS, gap=8), strict=False):
            if not canvas.picture(coming, cell, cover=True, radius=12):
                canvas.box(cell, theme.TRACK, radius=12)
        advice = _("Type a name and press Enter. Every game shows it and says it.")
        canvas.text(advice, rest.cut_top(min(rest.height, 60))[0], size=20, colour=theme.SOFT_INK, align="left")


class NamingPage(Dialog):
    """Each name is stored as its photo is left. `then` is given the items that the names made, such as a word list."""

    def __init__(
        self,
        stage: Stage,
        items: Sequence[Item],
        photos: Sequence[Source],
        kinds: Sequence[Kind],
        then: Callable[[list[Item]], object],
    ) -> None:
        self._stage, self._items, self._photos, self._kinds, self._then = stage, list(items), photos, kinds, then
        self._names = [photo.title for photo in photos]
        self._twins, self._made = Twins(), list[Item]()
        self._unsaved: dict[int, str] = {}
        self._saving = self._is_over = False
        self._form = _Form(photos, self._names, partial(self._turn, 1))
        super().__init__(_("Name the photos"), "🏷️", self._form, width=1400, tall=True, closed=self._closed)
        self._back = self.button(_("Previous"), "left", partial(self._turn, -1), closes=False)
        self._skip = self.button(_("Skip"), "⏭️", lambda: self._show(self._form.number + 1), closes=False)
        self._next = self.button(_("Next"), "right", partial(self._turn, 1), closes=False)
        self.button(_("Done"), "yes")
        self._show(next((number for number, name in enumerate(self._names) if not name), 0))

    def layout(self) -> None:
        super().layout()
        if self._form.room != (room := max(310, self._kit_body.rect.height - 21)):
            self._form.room = room
            super().layout()

    def key(self, name: str) -> bool:
        if step := {"pageup": -1, "pagedown": 1}.get(name):
            self._turn(step)
        return bool(step) or super().key(name)

    def _turn(self, step: int) -> None:
        self._keep()
        self._show(max(0, self._form.number + step))

    def _show(self, number: int) -> None:
        if number == len(self._photos):
            self._form.field.value = self._names[self._form.number]
            self.close()
            return
        self._form.show(number)
        self._back.enabled = number > 0
        if self._kit_stage:
            self._form.field.take_focus()

    def _keep(self) -> None:
        number = self._form.number
        if (name := albums.tidy(self._form.field.value)) != self._names[number]:
            self._names[number] = self._unsaved[number] = name
            self._save()

    def _closed(self) -> None:
        self._keep()
        self._is_over = True
        self._save()

    def _save(self) -> None:
        """One write at a time and in order, off the main thread, so that typing never waits for the disk."""

        def write() -> list[Item]:
            for number, name in names.items():
                photo_names.rename(self._photos[number], name, self._twins)
            return naming.make_new_games([*self._items, *self._made], self._kinds, self._twins)

        def written(made: list[Item]) -> None:
            self._made += made
            self._saving = False
            self._save()

        def failed(error: Exception) -> None:
            if not isinstance(error, ContentError):
                raise error
            # They are tried again with the next name, or when the page is left.
            self._unsaved, self._saving = names | self._unsaved, False
            dialog = Dialog.problems(_("The names could not be saved"), [error.problem()])
            if self._is_over:
                dialog.button(_("Try again"), "undo", self._save)
            self._stage.open(dialog)

        if self._saving:
            return
        if names := self._unsaved:
            self._unsaved, self._saving = {}, True
            self._stage.clock.work(write, written, failed)
        elif self._is_over:
            self._stage.pictures.clear()  # A word list's thumbnail shows a name.
            self._then(self._made)


def name_photos(
    stage: Stage, items: Sequence[Item], kinds: Sequence[Kind], then: Callable[[list[Item]], object]
) -> None:
    """Opens the page. The caller sees to the lock."""

    def found(photos: list[Source]) -> None:
        if photos:
            stage.open(NamingPage(stage, items, photos, kinds, then))
        else:
            then([])

    Progress(_("One moment…"), "⏳").run(stage, stage.clock, partial(naming.photos_in, items), found)


def offer_naming(
    dialog: Dialog,
    stage: Stage,
    items: Sequence[Item],
    kinds: Sequence[Kind],
    then: Callable[[list[Item]], object],
    unlock: Callable[[Callable[[], object]], object] | None = None,
) -> None:
    """Gives the dialog that follows a drop a button for the page. The dialog stays unless the lock is opened."""

    def go() -> None:
        dialog.close()
        name_photos(stage, items, kinds, then)

    if naming.has_photos(items):
        button = dialog.button(_("Name photos"), "📷", partial(unlock, go) if unlock else go, closes=False)
        button._kit_badge = "🔒" if unlock else None
