"""The dialog that sets work: for whom, in which activities, and at what level."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from playshelf.children.set_work import Task
from playshelf.library import library
from playshelf.library.library import Offer
from playshelf.library.my_content import Entry, Item
from playshelf.media.content_kind import ContentKind
from playshelf.play.tasks import task_for
from playshelf.plugins.discovery import Installed
from playshelf.shell.common.work_tile import PIN
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.cards import heading, note
from playshelf.shell.grown_ups.uses import Users, uses
from playshelf.shell.grown_ups.whom import CHIP, Chip, Whom, whom_in_words
from playshelf.shell.requester.thumbnails import GalleryDialog, OfferTile
from playshelf.translation import Translator, _
from playshelf.ui import Choice, Column, Dialog, Row, Widget


@dataclass(frozen=True)
class Candidate:
    """An activity that may be set, with the content that it would get."""

    installed: Installed
    kind: ContentKind[Any] | None = None
    offer: Offer | None = None

    @property
    def levels(self) -> Sequence[str]:
        """Those that can be chosen. Content that is filed under a level brings its own."""
        return () if self.kind and self.offer and library.level_of(self.kind, self.offer.source) else self._all_levels

    @property
    def _all_levels(self) -> Sequence[str]:
        return [Translator(self.installed.package)(line) for line in self.installed.spec.levels]

    @property
    def name(self) -> str:
        return Translator(self.installed.package)(self.installed.spec.title)

    def task(self, level: int) -> Task:
        """An activity with fewer levels is set at its last."""
        activity, level = self.installed.spec.id, min(level, len(self.levels))
        if self.kind and self.offer:
            return task_for(activity, self.kind, self.offer.source, level, self.offer.package)
        return Task(activity, level=level)


def candidates_for(items: Sequence[Item], users: Users) -> list[Candidate]:
    """Each activity with the first of these items that it can play."""
    kinds, found = {each.spec.id: kind for each, kind in users}, []
    for each, its in uses(Entry(tuple(items)), users):
        kind = kinds[each.spec.id]
        if item := next((item for item in its if library.playable(kind, item.source)), None):
            found.append(Candidate(each, kind, Offer(item.source)))
    return found


class WorkDialog(Dialog):
    """The `ticked` first of the candidates start ticked, or all. `more` stands under the choices."""

    def __init__(
        self,
        area: GrownUps,
        title: str,
        candidates: Sequence[Candidate],
        *,
        ticked: int | None = None,
        more: Sequence[Widget] = (),
    ) -> None:
        self._area = area
        self._whom = Whom(area, self._judge)
        self._chips = [
            (each, Chip(each.name, each.installed.icon, partial(self._toggle, place), selected=True))
            for place, each in enumerate(candidates)
        ]
        for _each, chip in self._chips[ticked:] if ticked else ():
            chip.selected = False
        count = max(len(each.levels) for each in candidates)
        levels = {"0": _("Their own")} | {str(n): _("Level {number}").format(number=n) for n in range(1, count + 1)}
        self._level = Choice("0", levels, lambda _level: self._judge())
        self._level.cell, self._level.gap = CHIP, 8  # In columns, so that the arrow keys keep to a row.
        self._about = note("")
        activities = Row(*(chip for _each, chip in self._chips), width=CHIP[0], height=CHIP[1], gap=8)
        body = Column(Labelled(_("For whom"), self._whom), Labelled(_("Activities"), activities), gap=10)
        body.add(*([Labelled(_("Level"), self._level), Labelled("", self._about)] if count else []), *more)
        heading = _("Set “{name}” as work").format(name=title) if title else _("Set as work")
        super().__init__(heading, PIN, body, width=1240)
        self._set_button = self.button(_("Set it"), "yes", self._submit, default=True, closes=False)
        self.button(_("Back"), "no")
        self._judge()

    def _kit_opened(self) -> None:
        super()._kit_opened()
        if not self._set_button.enabled:
            self._whom.children[0].take_focus()

    @property
    def chosen(self) -> list[Candidate]:
        return [each for each, chip in self._chips if chip.selected]

    def _toggle(self, place: int) -> None:
        chip = self._chips[place][1]
        chip.selected = not chip.selected
        self._judge()

    def _judge(self) -> None:
        self._set_button.enabled = self._whom.is_anyone and bool(self.chosen)
        level = int(self._level.value)
        lines = [
            _("{activity}: {title}").format(activity=each.name, title=each.levels[:level][-1])
            for each in self.chosen
            if level and each.levels
        ]
        self._about.text = "   ·   ".join(lines) or _("Each child plays at their own level, with all of a short list.")
        if self.rect.width:
            self.layout()

    def _submit(self) -> None:
        self.set(self.chosen)

    def set(self, candidates: Sequence[Candidate]) -> None:
        area, whom = self._area, self._whom
        tasks = [each.task(int(self._level.value)) for each in candidates]
        area.household.work.add(*tasks, children=whom.child_ids, groups=whom.group_ids, everyone=whom.everyone)
        self.close()
        names = whom_in_words(area.household, whom.everyone, whom.group_ids, whom.child_ids)
        text = _("Set for {names}: {activities}.")
        area.prompts.tell(text.format(names=names, activities=", ".join(each.name for each in candidates)), PIN)
        area.prompts.sound("right")
        area.refresh()


class Labelled(Widget):
    """A row of choices, with a word at its left."""

    _WORDS = 150

    def __init__(self, words: str, choices: Widget) -> None:
        self._words, self._choices = heading(words, 24), choices
        super().__init__(self._words, choices)

    def height_for(self, width: float) -> float:
        return self._choices.height_for(width - self._WORDS)

    def layout(self) -> None:
        words, choices = self.rect.cut_left(self._WORDS)
        self._words.place(words.cut_top(CHIP[1])[0])
        if isinstance(row := self._choices, Row):  # It would stand in the middle.
            longest = max(map(len, row._kit_lines(choices.width)))
            choices = choices.cut_left(min(choices.width, longest * (row.cell[0] + row.gap)))[0]
        self._choices.place(choices)


def offer_as_work(area: GrownUps, items: Sequence[Item], users: Users) -> None:
    """Of several items that one activity can play, such as an album's photos, one is chosen first."""

    def show(items: Sequence[Item], title: str) -> None:
        if candidates := candidates_for(items, users):
            area.stage.open(WorkDialog(area, title, candidates))
        else:
            area.prompts.tell(_("This one is not ready to play"), "✏️")

    def pick(item: Item) -> None:
        dialog.close()
        show([each for each in items if each.source == item.source], item.title)

    def tile(index: int) -> Widget:
        item = different[index]
        user = next((each for each, kind in users if kind.name == item.kind.name), None)
        made = OfferTile(Offer(item.source), item.kind, lambda _offer: pick(item))
        made._kit_badge = user.icon if user else None
        return made

    if all(len(its) == 1 for _each, its in uses(Entry(tuple(items)), users)):
        show(items, items[0].title)
        return
    different = list({item.source: item for item in reversed(items)}.values())[::-1]
    dialog = GalleryDialog(_("Set which one?"), PIN, len(different), tile)
    area.stage.open(dialog)
