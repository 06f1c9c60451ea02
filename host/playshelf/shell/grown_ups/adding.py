"""From a drop on the grown-ups' area to a game: one look at what it will become, and one press."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from playshelf.discovery import Installed
from playshelf.services.belongings import Belonging, Item
from playshelf.services.intake import Batch, Intake
from playshelf.shell.dropping import Users
from playshelf.shell.grown_ups.belonging import Strip, play_tiles, uses
from playshelf.shell.menu import colour_of, icon_of
from playshelf.shell.progress import Progress
from playshelf.translation import Translator, _
from playshelf.ui import Canvas, Column, Dialog, Label, Row, Widget, theme

if TYPE_CHECKING:
    from playshelf.shell.grown_ups.content import MyContent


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
        canvas.picture(icon_of(self._installed), picture.inset(6))
        title, what = words.cut_top(words.height * 0.52)
        canvas.text(Translator(self._installed.package)(spec.title), title, size=24, bold=True, align="left")
        canvas.text(self._what, what, size=theme.SMALL_TEXT, colour=theme.SOFT_INK, align="left")


def offer(page: MyContent, paths: Sequence[Path]) -> None:
    intake = Intake([], for_anyone=True)

    def look() -> tuple[Users, list[Batch]]:
        users = page.shell.catalogue.content_users()
        intake.kinds = [kind for _each, kind in users]
        return users, intake.sort_out(paths)

    def looked(found: tuple[Users, list[Batch]]) -> None:
        users, batches = found
        if intake.stopped:
            return
        if any(batch.wanted for batch in batches):
            page.shell.stage.open(_question(page, users, intake, batches))
        else:
            problems = [problem for batch in batches for problem in batch.problems]
            page.shell.stage.open(Dialog.problems(_("That could not be used"), problems))

    progress = Progress(_("Looking…"), "🔍", stop=_("Stop"), stopped=partial(setattr, intake, "stopped", True))
    progress.run(page.shell.stage, page.area.clock, look, looked)


def _question(page: MyContent, users: Users, intake: Intake, batches: list[Batch]) -> Dialog:
    items = [Item(kind, source.as_root()) for batch in batches for kind, source in batch.wanted]
    cards = [_Becomes(each, _amount(each, its)) for each, its in uses(Belonging(tuple(items)), users)]
    body = Column(
        Strip(items), Label(_("It will be ready to play in:"), size=24), Row(*cards, width=290, height=92), gap=12
    )
    title = _("Add “{name}”?").format(name=batches[0].name) if len(batches) == 1 else _("Add these?")
    dialog = Dialog(title, "📥", body, width=1000)
    dialog.button(_("Add"), "yes", partial(_add, page, users, intake, batches), default=True)
    dialog.button(_("No"), "no")
    return dialog


def _amount(installed: Installed, items: Sequence[Item]) -> str:
    sets = _.plural("{count} set", "{count} sets", len(items))
    amount = sets if all(item.source.is_folder for item in items) else len(items)
    return _("{what}: {amount}").format(what=Translator(installed.package)(items[0].kind.caption), amount=amount)


def _add(page: MyContent, users: Users, intake: Intake, batches: list[Batch]) -> None:
    def done(_intake: Intake) -> None:
        page.to_the_top()
        page.look()
        shell.mixer.play("right" if intake.taken else "wrong")
        if intake.taken:
            thing = Belonging(tuple(Item(each.kind, each.source) for each in intake.taken))
            dialog = Dialog(_("What shall we play with it?"), "🎁", play_tiles(shell, thing, users), width=980)
            dialog.button(_("Later"), "no")
            shell.stage.open(dialog)
        if intake.problems:
            title = _("Not everything could be used") if intake.taken else _("That could not be used")
            shell.stage.open(Dialog.problems(title, intake.problems))

    shell = page.shell
    progress = Progress(_("Adding…"), "📥", stop=_("Stop"), stopped=partial(setattr, intake, "stopped", True))
    intake.progress = progress.show
    progress.run(shell.stage, page.area.clock, partial(intake.take, batches), done)
