"""The page of the bin: children and content that were removed, to bring back or to erase for good."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.children.records import Records
from playshelf.library import content_bin, removals
from playshelf.library.content_bin import Binned
from playshelf.media import Source
from playshelf.phrases import show_date
from playshelf.plugins import companions
from playshelf.problems import ContentError
from playshelf.sharing.classroom import membership
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.cards import note
from playshelf.translation import N_, _
from playshelf.ui import Button, Canvas, Column, Dialog, Drawable, Gallery, Label, Rect, Row, Tile, Widget, theme

_BUTTON = 170
_MOST_NAMED = 8


class _Thing(Tile):
    """With a line under its name that says what it is."""

    def __init__(self, caption: str, icon: Drawable, about: str, action: Callable[[], object]) -> None:
        super().__init__(caption, icon, action)
        self._about = about

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=theme.RADIUS, shadow=True)
        about, rest = self.rect.inset(8).cut_bottom(26)
        name, picture = rest.cut_bottom(32, 2)
        canvas.text(self.caption, name, size=22, bold=True)
        canvas.text(self._about, about, size=17, colour=theme.SOFT_INK)
        is_emoji = isinstance(self.icon, str)
        if not canvas.picture(self.icon, picture.inset(10 if is_emoji else 0), radius=0 if is_emoji else 17):
            canvas.box(picture, theme.TRACK, radius=17)
        return self.rect


class _Bin(Widget):
    def __init__(self, area: GrownUps) -> None:
        self._area, self._household = area, area.household
        self._children = by_name(self._household.children.removed)
        self._content: list[Binned] | None = None
        self._empty = Button(_("Empty the bin"), "🔥", self._ask_to_empty)
        self._empty.enabled = False
        year = Button(_("End of year"), "🎓", self._ask_to_end_the_year)
        self._buttons = Row(self._empty, year, width=_BUTTON, height=100, gap=6)
        self._note = note(_("What you remove waits here. Children see nothing of it."))
        self._gallery = Gallery(0, self._tile, width=176, aspect=1)
        super().__init__(self._note, self._buttons, self._gallery)
        area.clock.work(content_bin.waiting, self._found)

    def _found(self, content: list[Binned]) -> None:
        self._content = content
        self._empty.enabled = bool(self._children or content)
        self._gallery.refill(len(self._children) + len(content))
        self.layout()

    def _tile(self, index: int) -> Widget:
        if index < len(self._children):
            child = self._children[index]
            return _Thing(child.name, child.picture, show_date(child.removed or ""), partial(self._open_child, child))
        thing = (self._content or [])[index - len(self._children)]
        about = _("Older version") if thing.is_older_version else show_date(thing.date.date().isoformat())
        return _Thing(_name_of(thing), _picture_of(thing), about, partial(self._open_content, thing))

    def layout(self) -> None:
        top, rest = self.rect.cut_top(104, 4)
        buttons, words = top.inset(10, 2).cut_right(2 * (_BUTTON + 6), theme.GAP)
        self._buttons.place(buttons)
        self._note.place(words)
        self._gallery.place(rest)

    def draw(self, canvas: Canvas) -> None:
        if self._content == [] and not self._children:
            picture, words = Rect.around(*self._gallery.rect.centre, self.rect.width, 170).cut_top(110, 12)
            canvas.picture("✨", picture)
            canvas.text(_("The bin is empty."), words, size=30, bold=True)

    def key(self, name: str) -> bool:
        return self._gallery.key(name)

    def _open_child(self, child: Child) -> None:
        played = Records(self._household).total(child).played
        games = _.plural("{count} game played", "{count} games played", played)
        text = f"{_when(child.removed)}\n{games}".strip()
        back = partial(self._do, partial(self._household.children.bring_back, [child]), _back(child.name))
        self._offer(child.name, child.picture, text, back, partial(self._ask_to_erase, [child], []))

    def _open_content(self, thing: Binned) -> None:
        name, back = _name_of(thing), None
        if thing.removal:
            back = partial(self._do, partial(removals.put_back, thing.removal), _back(name))
        elif thing.items:  # Which kind it was is not known, so it is added as anything else would be.
            back = partial(self._area.routes.drop, thing.items)
        older = _("A newer version has taken its place.") if thing.is_older_version or not thing.items else ""
        text = f"{_when(thing.date.date().isoformat())}\n{older}".strip()
        self._offer(name, _picture_of(thing), text, back, partial(self._ask_to_erase, [], [thing]))

    def _offer(
        self, name: str, icon: Drawable, text: str, back: Callable[[], object] | None, erase: Callable[[], object]
    ) -> None:
        dialog = Dialog(name, icon, text, width=760)
        if back:
            dialog.button(_("Bring back"), "undo", back)
        dialog.button(_("Erase for good"), "🔥", erase)
        dialog.button(_("Close"), "no", default=True)
        self._area.stage.open(dialog)

    def _ask_to_empty(self) -> None:
        self._ask_to_erase(self._children, self._content or [])

    def _ask_to_end_the_year(self) -> None:
        children = [*by_name(self._household.children.all), *self._children]
        stays = _("Your content and the computer's settings stay, ready for the next class.")
        self._ask(_("Erase the whole class?"), [_of_children(children), stays], children, [])

    def _ask_to_erase(self, children: Sequence[Child], content: Sequence[Binned]) -> None:
        things = _.plural("{count} thing that was removed", "{count} things that were removed", len(content))
        lines = [_of_children(children)] if children else []
        lines += [_name_of(content[0]) if len(content) == 1 else things] if content else []
        self._ask(_("Erase for good?"), lines, children, content)

    def _ask(self, title: str, lines: list[str], children: Sequence[Child], content: Sequence[Binned]) -> None:
        """Whatever the setting that skips a child's confirmations says."""

        def erase() -> None:
            if children:
                companions.stop(children=[child.id for child in children])
                self._household.erase(children)
            self._household.work.forget_content({key for thing in content for key in thing.keys})
            content_bin.erase(content)

        is_everyone = bool(children) and children[0].removed is None
        told = _("Erased. Add the new class under Children.") if is_everyone else _("Erased for good.")
        final = _("This cannot be undone, even from a backup. Delete earlier backups and exports yourself.")
        body = Column(*(Label(line, size=24) for line in lines), gap=12)
        if _is_in_a_class():
            body.add(Label(_("This erases on every computer of the class."), size=24, bold=True, colour=theme.RED))
        body.add(Label(final, size=22, colour=theme.SOFT_INK))
        dialog = Dialog(title, "🤔", body, width=960)
        dialog.button(_("Erase"), "🔥", partial(self._do, erase, told))
        dialog.button(_("No"), "no", default=True)
        self._area.stage.open(dialog)

    def _do(self, job: Callable[[], object], told: str) -> None:
        def tried() -> ContentError | None:
            try:
                job()
            except ContentError as error:
                return error
            return None

        def done(error: ContentError | None) -> None:
            area = self._area
            self._household.children.settle()
            area.memory.clear()  # No other page may offer to undo what is gone.
            area.stage.pictures.clear()
            area.routes.apply_settings()  # Another child may be playing now, in another language.
            area.refresh()
            if error:
                area.stage.open(Dialog.problems(_("That could not be done"), [error.problem()]))
            else:
                area.prompts.tell(told, "yes")

        self._area.slowly(tried, done)


def _is_in_a_class() -> bool:
    try:
        return membership.read() is not None
    except ContentError:  # The file is there, and erasing will be passed on once it can be read.
        return True


def _of_children(children: Sequence[Child]) -> str:
    names = ", ".join(child.name for child in children[:_MOST_NAMED])
    if more := len(children[_MOST_NAMED:]):
        names = _("{names} and {count} more").format(names=names, count=more)
    return _("{names}: name, work, recordings and scores.").format(names=names)


def _when(date: str | None) -> str:
    return _("Removed {date}").format(date=show_date(date)) if date else ""


def _back(name: str) -> str:
    return _("{name} is back.").format(name=name)


def _name_of(thing: Binned) -> str:
    return thing.name or (_("Set aside by a restore") if thing.items else _("Older saved games"))


def _picture_of(thing: Binned) -> Drawable:
    with suppress(ContentError):
        if picture := thing.picture():
            return Source(picture)
    return "📄" if thing.items else "💾"


PAGE = Page(
    caption=N_("Bin"),
    icon="🗑️",
    help=N_(
        "Removed children and content wait here until you bring them back or erase them for good. End of year erases "
        "all the children, with their work and scores, and keeps your content."
    ),
    build=_Bin,
)
