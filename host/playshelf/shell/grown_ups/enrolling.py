"""Adding children: one typed name or a whole class list, shown before anyone is added."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence

from playshelf.children.animals import ANIMALS
from playshelf.children.class_list import LONGEST, MOST_NAMES, Reading, readings, too_long
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.media.lists.table import Table, table_of_text
from playshelf.media.reads import encoding_taken
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.grown_ups.cards import note
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Choice, Column, Dialog, Rect, Row, TextField, theme

_WAY_WIDTH = 280


class _Name(Button):
    """`here` is the child of that name who is here already."""

    def __init__(self, name: str, here: Child | None, changed: Callable[[], object]) -> None:
        super().__init__(name, "", changed, selected=here is None)
        self.here, self.group = here, ""

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else theme.TRACK, radius=theme.RADIUS)
        room = self.rect.inset(20, 3)  # Clear of the tick.
        is_long = bool(self.group) and canvas.text_width(self.caption, 18) > room.width
        group, name = room.cut_bottom(17 if is_long else 24 if self.group else 0)
        canvas.text(
            self.caption, name, size=17 if is_long else 22, colour=theme.INK if self.selected else theme.SOFT_INK
        )
        if self.group:
            canvas.text(self.group, group, size=15 if is_long else 18, bold=True, colour=theme.SOFT_INK)
        return self.rect

    def click(self) -> None:
        self.selected = not self.selected
        super().click()


class Enrolling(Dialog):
    def __init__(self, household: Household, prompts: Prompts, then: Callable[[list[Child]], object]) -> None:
        self._household, self._prompts, self._then = household, prompts, then
        self._earlier: list[_Name] = []
        self._latest: list[_Name] = []
        prompt = _("Type a name and press Enter, or paste a list")
        self._field = TextField(prompt=prompt, longest=2000, entered=self._enter, pasted=self.take)
        self._note, self._ways, self._names = note(""), Column(gap=4), Row(width=186, height=64, gap=8)
        self._groupings = Column(gap=4)
        body = Column(self._field, self._ways, self._groupings, self._note, self._names, gap=10)
        super().__init__(_("Add children"), "🧒", body, width=1240, tall=True)
        self._add_button = self.button(_("Add them"), "yes", self._add, closes=False)
        self.button(_("Paste"), "📋", lambda: self.take(prompts.stage.paste()), closes=False)
        self.button(_("Back"), "no")
        self._note.text = _(
            "A list may be pasted, or be a spreadsheet, a document or a text file dropped on this window."
        )

    def take(self, text: str) -> None:
        self.take_tables([table_of_text(text[: LONGEST + 1])], len(text))

    def take_tables(self, tables: Sequence[Table], length: int = 0) -> None:
        if max(length, sum(len(cell) for table in tables for row in table.rows for cell in row.cells)) > LONGEST:
            self._refuse(too_long())
        elif not (ways := readings(tables)):
            self._refuse(_("No names were found. Copy the list, then paste it here."))
        elif len(ways[0].names) + len(self._names.children) > MOST_NAMES:
            self._refuse(_("That is more than {count} names. Add one class at a time.").format(count=MOST_NAMES))
        else:
            self._offer(ways, tables[0].encoding)

    def _refuse(self, why: str) -> None:
        self._note.text = why
        self._prompts.sound("wrong")
        self.layout()

    def _offer(self, ways: Sequence[Reading], encoding: str) -> None:
        self._earlier += self._latest
        options = {
            str(number): _caption(way.names, ways[0].names)
            for number, way in enumerate(ways)
            if len(way.names) <= MOST_NAMES
        }
        choice = Choice("0", options, lambda number: self._show(ways[int(number)]))
        choice.cell = _WAY_WIDTH, choice.cell[1]
        self._ways.replace(*([note(_("This list can be read in several ways:")), choice] if len(options) > 1 else []))
        self._ways.add(*([note(encoding_taken(encoding))] if encoding else []))
        self._show(ways[0])

    def _show(self, reading: Reading) -> None:
        """Those who are here already start unticked, so that the same list can be pasted again with a new name."""

        def group_by(way: str) -> None:
            for place, name in enumerate(self._latest):
                name.group = reading.groups[way][place] if way else ""
            self._count()

        here = defaultdict[str, list[Child]](list)
        for child in self._household.children.all:
            here[_without_number(child.own_name)].append(child)
        self._latest = []
        for name in reading.names:
            namesakes = here[_without_number(name)]
            self._latest.append(_Name(name, namesakes.pop(0) if namesakes else None, self._count))
        self._names.replace(*self._earlier, *self._latest)
        likeliest = next(iter(reading.groups), "")
        choice = Choice(likeliest, {way: way for way in reading.groups} | {"": _("No groups")}, group_by)
        choice.cell = _WAY_WIDTH, choice.cell[1]
        self._groupings.replace(*([note(_("Their groups are taken from:")), choice] if likeliest else []))
        group_by(likeliest)

    def _moving(self) -> dict[Child, str]:
        """Those who are here, and whom the list puts in another group. An empty cell moves nobody."""
        groups, names = self._household.groups, (*self._earlier, *self._latest)
        placed = {name.here: name.group for name in names if name.here and name.group and not name.selected}
        return {child: name for child, name in placed.items() if (groups.named(name) or name) != groups.of(child)}

    def _ticked(self) -> list[str]:
        return [name.caption for name in (*self._earlier, *self._latest) if name.selected]

    def _count(self) -> None:
        count = len(self._ticked())
        words = [_.plural("{count} child will be added.", "{count} children will be added.", count)]
        if moving := len(self._moving()):
            text = _.plural("{count} who is here changes group.", "{count} who are here change group.", moving)
            words.append(text)
        self._add_button.caption = _("Change groups") if moving and not count else _("Add them")
        if count < len(self._names.children):
            words.append(_("Names that are here already start unticked."))
        if count + len(self._household.children.all) > len(ANIMALS):
            words.append(_("There are {count} animals, so some children will share one.").format(count=len(ANIMALS)))
        self._note.text = " ".join(words)
        self.layout()

    def _enter(self) -> None:
        """Enter on an empty field finishes."""
        (self._take_typed if self._field.value.strip() else self._add)()

    def _take_typed(self) -> None:
        typed, self._field.value = self._field.value, ""
        if readings([table_of_text(typed)]):
            self.take(typed)
        elif typed.strip():  # Such as an initial or a seat's number, which in a list would not count as a name.
            self._earlier += self._latest
            self._ways.replace()
            self._show(Reading([typed.strip()], {}))

    def _add(self) -> None:
        typed = bool(self._field.value.strip())
        self._take_typed()
        names, moving = self._ticked(), self._moving()
        if (names or moving) and not (typed and not all(name.selected for name in self._latest)):
            self.close()
            added = self._household.add_class(names) if names else []
            groups = [name.group for name in (*self._earlier, *self._latest) if name.selected]
            if placed := moving | {child: group for child, group in zip(added, groups, strict=False) if group}:
                self._household.groups.put_each(placed)
            self._then(added or list(moving))


def _without_number(name: str) -> str:
    return name.casefold().partition(" (")[0]


def _caption(names: Sequence[str], likeliest: Sequence[str]) -> str:
    """Two names, from the first that tells this way from the likeliest."""
    start = next((place for place, name in enumerate(names) if [name] != likeliest[place : place + 1]), 0)
    return ", ".join(names[start : start + 2]) + "…"
