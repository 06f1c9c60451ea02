"""Prints a piece of set work: a named sheet for each child who has it. No game is opened, so nothing is recorded."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

from playshelf.children.profiles import Child
from playshelf.children.set_work import Work
from playshelf.contract.game import Game
from playshelf.contract.spec import SettingValue
from playshelf.library import library
from playshelf.media.content_kind import ContentKind
from playshelf.play.group_sheets import deal_each, own_level
from playshelf.play.tasks import source_of, title_of
from playshelf.plugins.discovery import Installed
from playshelf.printing import sheets
from playshelf.problems import ContentError
from playshelf.shell.common.print_dialog import PrintDialog, PrintOrder
from playshelf.shell.common.settings_form import form_lines
from playshelf.shell.common.sheet_saving import SheetSaving
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.store.preferences import Values
from playshelf.translation import Translator, _


class WorkPrinting:
    def __init__(self, area: GrownUps, installed: Installed, work: Work, children: Sequence[Child]) -> None:
        self._area, self._installed, self._work, self._children = area, installed, work, children
        self._source = source_of(work.task, area.catalogue)

    def ask(self) -> None:
        def prepare() -> tuple[ContentKind[Any] | None, Mapping[str, SettingValue]]:
            users = self._area.catalogue.content_users()
            kind = next((kind for each, kind in users if each.spec.id == self._installed.spec.id), None)
            if self._work.task.is_whole:
                with suppress(ContentError):  # It is reported when the sheets are made.
                    game = self._game_at(kind, Game(level=1, seed=0, source=self._source, every_item=True), 1)
                    return kind, self._installed.worksheet().paper_defaults(game)
            return kind, {}

        self._area.slowly(prepare, lambda found: self._ask(*found))

    def _ask(self, kind: ContentKind[Any] | None, implied: Mapping[str, SettingValue]) -> None:
        spec, worksheet = self._installed.spec, self._installed.worksheet()
        theirs, mixed = self._area.household.children.shared_settings(self._children, spec.id, spec.settings)
        agreed = {each.id: theirs[each.id] for each in spec.settings if each.id not in mixed}
        own = worksheet.paper_settings()
        settings = Values([*spec.settings, *own], {**agreed, **implied}, keep=lambda _id, _value: None)
        count = len(self._children)
        dialog = PrintDialog(
            form_lines(settings, Translator(self._installed.package), lambda _id: None, only=[s.id for s in own]),
            partial(self._make, kind, settings, implied),
            varies=count > 1 and not worksheet.one_to_an_item,
            has_answers=sheets.has_answers(worksheet),
            classes={},
            counted=False,
        )
        dialog.title = _.plural("Print for {count} child", "Print for {count} children", count)
        self._area.stage.open(dialog)

    def _make(
        self, kind: ContentKind[Any] | None, settings: Values, implied: Mapping[str, SettingValue], order: PrintOrder
    ) -> None:
        area, task, installed = self._area, self._work.task, self._installed
        game = Game(
            level=task.level or 1,
            seed=random.randrange(1 << 30),
            source=self._source,
            title=title_of(task, self._source) if self._source else "",
            every_item=task.is_whole and all(settings[id] == value for id, value in implied.items()),
        )
        game_at = cache(partial(self._game_at, kind, game))

        def game_for(child: Child) -> Game:
            return game_at(task.level or own_level(area.household, child, installed.spec))

        deal = partial(deal_each, installed.worksheet(), self._children, game_for, settings, same=order.same)
        groups = ", ".join(each.name for each in area.household.groups.all if each.id in self._work.groups)
        SheetSaving(area.prompts, area.clock, installed, kind, game).begin(order, deal, self._children, groups[:60])

    def _game_at(self, kind: ContentKind[Any] | None, game: Game, level: int) -> Game:
        """Work that leaves the content to the child gets what a first game at that level would."""
        if kind is None:
            return replace(game, level=level)
        if (source := game.source) is None:
            offers = library.offers(kind, self._area.catalogue.packs_for(self._work.activity, kind))
            if (offer := library.first_choice(offers, kind, level=level)) is None:
                raise ContentError(self._work.activity, _("There is nothing to print yet."))
            source, game = offer.source, replace(game, title=offer.title(kind))
        content, problems = library.read_checked(kind, source)
        if content is None:
            raise ContentError(str(source), " ".join(each.message for each in problems if each.severity == "error"))
        return replace(game, level=library.level_of(kind, source) or level, content=content, source=source)
