"""The dialog for choosing an animal and a name, without having to type."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from playshelf.children.animals import ANIMALS, name_or_animal
from playshelf.children.profiles import LONGEST_NAME, Child, tidy_name
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Dialog, Label, Line, Rect, Row, TextField, Widget, theme


class _Animal(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else theme.WHITE, radius=theme.RADIUS)
        words, picture = self.rect.inset(4, 6).cut_bottom(20)
        canvas.picture(self.icon, picture.inset(2))
        canvas.text(self.caption, words, size=15)
        return self.rect


class _LockedName(Button):
    """Stands where the field for the name would be."""

    def __init__(self, name: str, unlock: Callable[[], object]) -> None:
        super().__init__("", "🔒", unlock)
        self._name = name

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.TRACK, radius=theme.RADIUS)
        picture, words = self.rect.inset(18, 10).cut_right(44, 8)
        canvas.picture(self.icon, picture)
        canvas.text(self._name, words, align="left")
        return self.rect


class _NameLine(Widget):
    """The name, and beside it the record button if there is one."""

    def height_for(self, width: float) -> float:
        return self.children[0].height_for(width)

    def layout(self) -> None:
        rest = self.rect
        for button in self.children[1:]:
            place, rest = rest.cut_right(min(360, rest.width * 0.3), 10)
            button.place(place.inset(0, 6))
        self.children[0].place(rest)


class Signature(Dialog):
    """An animal, and a name that is the animal's own unless one is typed. Each change is passed on at once.

    The animals that are `taken` cannot be chosen, as long as there are others. With `unlock` the name cannot be typed,
    and a click on it calls that.
    """

    def __init__(
        self,
        name: str,
        picture: str,
        changed: Callable[[str, str], object],
        taken: Collection[str] = (),
        unlock: Callable[[], object] | None = None,
    ) -> None:
        self._picture, self._changed = picture, changed
        self._name = TextField(name, lambda _name: self._report(), longest=LONGEST_NAME)
        self._animals = [_Animal(_(word), animal, partial(self._choose, animal)) for animal, word in ANIMALS.items()]
        for button in self._animals if ANIMALS.keys() - taken else ():
            button.enabled = button.icon == picture or button.icon not in taken
        field = _LockedName(name, unlock) if unlock else self._name
        self._name_line = _NameLine(Line(_("Name"), field, "✏️"))
        body = Column(Row(*self._animals, width=90, height=96, gap=8), self._name_line)
        super().__init__(_("Who are you?"), picture, body, width=1240)
        self._ok = self.button(_("OK"), "yes", default=True)
        self._reserved: set[str] = set()
        self._refusal = Label(_("That is another child's name."), colour=theme.RED)
        self._refusal.visible = False
        body.add(self._refusal)
        self._mark()

    def reserve(self, children: Collection[Child]) -> None:
        """Their names cannot be given, nor their animals for as long as there are others."""
        self._reserved, animals = {child.name.casefold() for child in children}, {child.picture for child in children}
        free = [button for button in self._animals if button.enabled and button.icon not in animals]
        for button in self._animals if free else ():
            button.enabled = button in free or button.icon == self._picture

    def offer_recording(self) -> None:
        """Only for a grown-up: it opens the microphone, and can replace or remove a recording."""
        from playshelf.ui import RecordButton

        self._name_line.add(RecordButton(lambda: self._name.value))

    def _choose(self, animal: str) -> None:
        self._picture = self.icon = animal
        self._mark()
        self._report()

    def _mark(self) -> None:
        self._name.prompt = name_or_animal("", self._picture)
        for button in self._animals:
            button.selected = button.icon == self._picture

    def _report(self) -> None:
        name = " ".join(self._name.value.split())
        refused = name_or_animal(tidy_name(name), self._picture).casefold() in self._reserved
        if refused != self._refusal.visible:
            self._refusal.visible, self._ok.enabled = refused, not refused
            self.layout()
        if not refused:
            self._changed(name, self._picture)
