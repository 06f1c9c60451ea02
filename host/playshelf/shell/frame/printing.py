"""`host.printer`: from the Print button to a PDF, and from there to the printer."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.contract.game import Game
from playshelf.contract.spec import SettingValue
from playshelf.library.library import read_checked
from playshelf.play.group_sheets import deal_each, is_set_whole, level_for
from playshelf.play.session import Session
from playshelf.printing import sheets
from playshelf.shell.common.print_dialog import PrintDialog, PrintOrder
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.settings_form import form_lines
from playshelf.shell.common.sheet_saving import SheetSaving
from playshelf.store.preferences import Values
from playshelf.translation import _

_EVERYONE = "everyone"


class Printing:
    """Implements `Printer`."""

    def __init__(self, session: Session, settings: Values, prompts: Prompts) -> None:
        self._session, self._settings, self._prompts, self._stage = session, settings, prompts, prompts.stage

    def print(self, puzzle: object | None = None) -> None:
        if not self._session.spec.worksheet:
            raise ValueError("This activity's spec names no worksheet")
        self._prompts.unlock(partial(self._ask, puzzle))

    def _ask(self, puzzle: object | None) -> None:
        session, worksheet = self._session, self._session.installed.worksheet()
        own = worksheet.paper_settings() if puzzle is None else ()
        in_play = {setting.id: self._settings[setting.id] for setting in session.spec.settings}
        implied = worksheet.paper_defaults(session.game) if own and session.game else {}
        settings = Values([*session.spec.settings, *own], {**in_play, **implied}, keep=lambda _id, _value: None)
        dialog = PrintDialog(
            form_lines(settings, session.translate, lambda _id: None, only=[setting.id for setting in own]),
            partial(self._make, puzzle, settings, implied),
            varies=puzzle is None and not worksheet.one_to_an_item,
            has_answers=sheets.has_answers(worksheet),
            classes={key: name for key, (name, _children) in self._classes().items()},
        )
        self._stage.open(dialog)

    def _classes(self) -> dict[str, tuple[str, list[Child]]]:
        """Those who can be given one each: everyone, and each group."""
        household = self._session.household
        everyone, groups = by_name(household.children.all), household.groups
        found = {_EVERYONE: (_("Everyone"), everyone)} if everyone[1:] else {}
        return found | {each.id: (each.name, members) for each in groups.all if (members := groups.members(each))}

    def _game_for(self, child: Child, game: Game, as_set: bool) -> Game:
        """The game on screen at her level. Content that is filed under another level gives way to some of hers."""
        session, kind = self._session, self._session.content.kind
        shown = session.content.as_task(game.level, {})
        level = level_for(session.household, child, session.spec, shown.content)
        game = replace(
            game, level=level, every_item=as_set and is_set_whole(session.household, child, replace(shown, level=level))
        )
        if kind and (offer := session.item_for(game.level)) and (read := read_checked(kind, offer.source)[0]):
            return replace(game, content=read, source=offer.source, title=offer.title(kind))
        return game

    def _make(
        self, puzzle: object | None, settings: Values, implied: Mapping[str, SettingValue], order: PrintOrder
    ) -> None:
        session = self._session
        game, worksheet = session.game, session.installed.worksheet()
        assert game
        as_set = all(settings[id] == value for id, value in implied.items())
        game = replace(game, every_item=game.every_item and as_set)
        group, children = self._classes().get(order.each_of, ("", []))

        def deal() -> list[Any]:
            if puzzle is not None:
                return [puzzle] * (len(children) or order.count)
            if children:
                return deal_each(
                    worksheet, children, partial(self._game_for, game=game, as_set=as_set), settings, same=order.same
                )
            return sheets.deal_puzzles(worksheet, game, settings, order.count, same=order.same)

        saving = SheetSaving(self._prompts, session.clock, session.installed, session.content.kind, game)
        saving.begin(order, deal, children, group)
