"""From a drop on the grown-ups' area to a game: one look at what it will become, and one press."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePath

from playshelf.library.intake import Intake, as_warnings, not_kept_note, trouble_title
from playshelf.library.list_choice import ListChoice, lists_in
from playshelf.library.my_content import Entry, Item
from playshelf.library.sorting import Batch
from playshelf.media import LIST_SUFFIXES, ListReading
from playshelf.plugins.discovery import Installed
from playshelf.problems import Problem
from playshelf.shell.common.activity_tile import colour_of
from playshelf.shell.common.naming import offer_naming
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.work_tile import PIN
from playshelf.shell.grown_ups.cards import note
from playshelf.shell.grown_ups.item_card import TILE_SIZE, ContentPage, Strip, play_tiles
from playshelf.shell.grown_ups.uses import Users, uses
from playshelf.shell.grown_ups.work_dialog import offer_as_work
from playshelf.translation import Translator, _
from playshelf.ui import Canvas, Column, Dialog, Label, Row, TileDialog, Widget, theme
from playshelf.ui.widgets.readings import Readings

_MOST_PROBLEMS = 12


class _Becomes(Widget):
    """One activity, and what it gets."""

    def __init__(self, installed: Installed, what: str) -> None:
        super().__init__()
        self._installed, self._what = installed, what

    def draw(self, canvas: Canvas) -> None:
        spec = self._installed.spec
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
        picture, words = self.rect.inset(10).cut_left(self.rect.height - 20, 12)
        canvas.box(picture, colour_of(spec), radius=16)
        canvas.picture(self._installed.icon, picture.inset(6))
        title, what = words.cut_top(words.height * 0.52)
        canvas.text(Translator(self._installed.package)(spec.title), title, size=24, bold=True, align="left")
        canvas.text(self._what, what, size=theme.SMALL_TEXT, colour=theme.SOFT_INK, align="left")


@dataclass(frozen=True)
class _Look:
    users: Users
    batches: list[Batch]
    lists: list[ListChoice]
    problems: list[Problem]

    @property
    def to_tell(self) -> list[Problem]:
        """Without the doubts and the encodings of the lists, which are shown with their words."""
        files = {str(choice.file) for choice in self.lists}
        return [each for each in self.problems if each.file not in files or each.line or each.severity == "error"]


def offer(page: ContentPage, paths: Sequence[Path]) -> None:
    intake = Intake([], for_anyone=True)

    def look() -> _Look:
        users = page.area.catalogue.content_users()
        intake.kinds = [kind for _each, kind in users]
        batches = intake.sort_out(paths)
        problems = [each for batch in batches for each in intake.preview(batch)]
        return _Look(users, batches, lists_in(batches), problems)

    def looked(found: _Look) -> None:
        if intake.stopped:
            return
        if any(batch.wanted for batch in found.batches):
            page.area.stage.open(_question(page, intake, found))
        else:
            page.area.stage.open(Dialog.problems(_("That could not be used"), found.problems))

    progress = Progress(_("Looking…"), "🔍", stop=_("Stop"), stopped=partial(setattr, intake, "stopped", True))
    progress.run(page.area.stage, page.area.clock, look, looked)


def _question(page: ContentPage, intake: Intake, found: _Look) -> Dialog:
    def choose(choice: ListChoice, reading: ListReading) -> None:
        choice.chosen = reading
        dialog.layout()

    batches, files = found.batches, {str(choice.file) for choice in found.lists}
    items = [Item(kind, source.as_root()) for batch in batches for kind, source in batch.wanted]
    cards = [_Becomes(each, _amount(each, its)) for each, its in uses(Entry(tuple(items)), found.users)]
    others = [item for item in items if str(item.source) not in files]
    body = Column(*([Strip(others)] if others else []), gap=12)
    for choice in found.lists:
        body.add(*([Label(choice.file.name, size=24, bold=True)] if others or len(files) > 1 else []))
        body.add(Readings(choice.readings, partial(choose, choice)))
    body.add(Label(_("It will be ready to play in:"), size=24), Row(*cards, width=290, height=92))
    shown = found.to_tell
    body.add(*(note(str(replace(each, file=PurePath(each.file).name))) for each in shown[:_MOST_PROBLEMS]))
    if (more := len(shown) - _MOST_PROBLEMS) > 0:
        body.add(note(_.plural("And {count} more.", "And {count} more.", more)))
    title = _("Add “{name}”?").format(name=batches[0].name) if len(batches) == 1 else _("Add these?")
    dialog = Dialog(title, "📥", body, width=1080, tall=any(choice.readings[1:] for choice in found.lists))
    dialog.button(_("Add"), "yes", partial(_add, page, intake, found), default=True)
    dialog.button(_("No"), "no")
    return dialog


def _amount(installed: Installed, items: Sequence[Item]) -> str:
    sets = _.plural("{count} set", "{count} sets", len(items))
    amount = sets if all(item.source.is_folder or item.source.suffix in LIST_SUFFIXES for item in items) else len(items)
    return _("{what}: {amount}").format(what=Translator(installed.package)(items[0].kind.caption), amount=amount)


def _offer_games(page: ContentPage, users: Users, items: list[Item], were_kept: bool) -> None:
    def named(made: list[Item]) -> None:
        page.look()
        if area.stage.screen is area:
            _offer_games(page, users, [*items, *made], were_kept)

    area = page.area
    tiles = play_tiles(area.routes, Entry(tuple(items)), users)
    dialog = TileDialog(_("What shall we play with it?"), "🎁", tiles, TILE_SIZE, width=980, way_out=_("Later"))
    if were_kept:
        dialog.button(_("Set as work"), PIN, partial(offer_as_work, area, items, users))
        offer_naming(dialog, area.stage, items, [kind for _each, kind in users], named)
    area.stage.open(dialog)


def _add(page: ContentPage, intake: Intake, found: _Look) -> None:
    def done(_intake: Intake) -> None:
        page.to_the_top()
        page.look()
        area.prompts.sound("right" if intake.kept else "wrong")
        if intake.taken:
            items = [Item(each.kind, each.source) for each in intake.taken]
            _offer_games(page, found.users, items, were_kept=not intake.not_kept)
        told = {*intake.notes, *as_warnings(found.to_tell[:_MOST_PROBLEMS])}
        if problems := [each for each in intake.problems if each not in told or not intake.taken]:
            area.stage.open(Dialog.problems(trouble_title(intake), [*not_kept_note(intake), *problems]))

    area = page.area
    progress = Progress(_("Adding…"), "📥", stop=_("Stop"), stopped=partial(setattr, intake, "stopped", True))
    intake.progress = progress.show
    progress.run(area.stage, page.area.clock, partial(intake.take, found.batches, found.lists), done)
