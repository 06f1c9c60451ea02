"""`host.printer`: from the Print button to a PDF, and from there to the printer."""

from __future__ import annotations

import datetime
from dataclasses import replace
from functools import partial
from pathlib import Path

from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.contract.game import Game
from playshelf.folders import documents_folder
from playshelf.library.library import read_checked
from playshelf.play.group_sheets import deal_each, level_for
from playshelf.play.session import Session
from playshelf.portable.names import plain_name
from playshelf.printing import sheets
from playshelf.shell.common.handover import Handover
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.settings_form import form_lines
from playshelf.shell.frame.print_dialog import PrintDialog, PrintOrder
from playshelf.store.disk import unused_path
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
        settings = Values([*session.spec.settings, *own], in_play, keep=lambda _id, _value: None)
        dialog = PrintDialog(
            form_lines(settings, session.translate, lambda _id: None, only=[setting.id for setting in own]),
            partial(self._make, puzzle, settings),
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

    def _game_for(self, child: Child, game: Game) -> Game:
        """The game on screen at her level. Content that is filed under another level gives way to some of hers."""
        session, kind = self._session, self._session.content.kind
        content = session.content.as_task(game.level, {}).content
        game = replace(game, level=level_for(session.household, child, session.spec, content))
        if kind and (offer := session.item_for(game.level)) and (read := read_checked(kind, offer.source)[0]):
            return replace(game, content=read, source=offer.source, title=offer.title(kind))
        return game

    def _make(self, puzzle: object | None, settings: Values, order: PrintOrder) -> None:
        session = self._session
        game, worksheet, title = session.game, session.installed.worksheet(), session.translate(session.spec.title)
        assert game
        group, children = self._classes().get(order.each_of, ("", []))
        parts = title, game.title[:60], group, datetime.date.today().isoformat()
        name = plain_name(" - ".join(filter(None, parts)))

        def make() -> tuple[Path, list[str]]:
            if puzzle is None and children:
                puzzles = deal_each(worksheet, children, partial(self._game_for, game=game), settings, same=order.same)
            elif puzzle is None:
                puzzles = sheets.deal_puzzles(worksheet, game, settings, order.count, same=order.same)
            else:
                puzzles = [puzzle] * (len(children) or order.count)
            path = unused_path(documents_folder() / f"{name}.pdf")
            sheets.write_pdf(
                path,
                worksheet,
                puzzles,
                paper=order.paper,
                title=title,
                progress=progress.reached,
                answers=order.answers,
                owners=[(child.name, child.picture) for child in children],
            )
            omissions = list(worksheet.omissions(sheets.different(puzzles)))
            # What the reader had to leave out never reached the worksheet.
            if sheets.has_omissions(worksheet) and session.content.kind and game.source:
                omissions += [problem.message for problem in read_checked(session.content.kind, game.source)[1]]
            return path, omissions

        def made(result: tuple[Path, list[str]]) -> None:
            path, omissions = result
            Handover(self._prompts, session.clock, path, order.paper).begin(omissions, send=order.send)

        progress = Progress(_("Making the pages…"), "📄", stop=_("Cancel"))
        progress.run(self._stage, session.clock, make, made)
