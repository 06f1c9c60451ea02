"""The page that saves everything in one zip, and brings one back."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from playshelf.folders import documents_folder
from playshelf.phrases import show_date
from playshelf.plugins.discovery.switches import Switches
from playshelf.sharing.backup import ledger
from playshelf.sharing.backup.archive import back_up, is_backup, suggested_name
from playshelf.sharing.backup.changes import Plan
from playshelf.sharing.backup.plan import examine
from playshelf.sharing.backup.restore import PartlyRestored, restore
from playshelf.shell.common.progress import Progress
from playshelf.shell.grown_ups import places
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.cards import task_card
from playshelf.shell.grown_ups.namesakes import NamesakesDialog
from playshelf.store.disk import unused_path
from playshelf.translation import N_, _
from playshelf.ui import Button, Canvas, Column, Dialog, Label, Widget, theme


class _Change(Widget):
    def __init__(self, icon: str, text: str, colour: str = theme.INK) -> None:
        self._icon, self._words = icon, Label(text, size=23, colour=colour, align="left")
        super().__init__(self._words)

    def height_for(self, width: float) -> float:
        return max(40, self._words.height_for(width - 72))

    def layout(self) -> None:
        self._words.place(self.rect.inset(12, 0).cut_left(34, 14)[1])

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(self._icon, self.rect.inset(12, 0).cut_left(34)[0])


def _build(area: GrownUps) -> Column:
    noted = ledger.read()
    last = _("Last backup: {date}, in {folder}").format(
        date=show_date(noted.get("last", "")), folder=Path(noted.get("file", "")).parent
    )
    saving = task_card(
        "💾",
        _("Keep everything safe"),
        _("Settings, children, scores, their work and your content, in one zip. A USB stick is a good place for it."),
        last if "last" in noted else _("No backup has been made yet."),
        Button(_("Back up"), "💾", partial(_back_up, area, documents_folder()), colour=theme.PALE_GREEN),
        Button(_("Back up to…"), "📂", partial(places.choose_folder, area, partial(_back_up, area))),
    )
    restoring = task_card(
        "📦",
        _("Bring a backup back"),
        _("Drop its zip on this window, or choose it. It joins what is here, and newer work is kept."),
        _("You will see what is going to happen first."),
        Button(_("Choose a zip"), "📂", partial(_choose, area)),
    )
    return Column(saving, restoring)


def _back_up(area: GrownUps, folder: Path) -> None:
    def done(_count: int) -> None:
        area.prompts.sound("right")
        area.refresh()
        places.tell_where(area, _("Everything is backed up"), target)

    area.household.notices.retry()  # What a full disk refused belongs in the backup too.
    target, progress = unused_path(folder / suggested_name()), Progress(_("Backing up…"), "💾", stop=_("Stop"))
    progress.run(area.stage, area.clock, partial(back_up, target, progress.reached), done)


def _choose(area: GrownUps) -> None:
    last = Path(ledger.read().get("file", ""))
    area.prompts.last_browsed = last.parent if last.is_file() else area.prompts.last_browsed
    places.choose_zip(area, partial(_examine, area))


def _changes(plan: Plan, first: str) -> Column:
    left_out = (_Change(*line, theme.SOFT_INK) for line in plan.left_out())
    return Column(Label(first, size=24, align="left"), *(_Change(*line) for line in plan.lines()), *left_out, gap=2)


def _examine(area: GrownUps, path: Path, same: Collection[str] | None = None) -> None:
    """`same` is None until the grown-up has said which namesakes are one child."""

    def examined(plan: Plan) -> None:
        if plan.namesakes and same is None:
            area.stage.open(
                NamesakesDialog(plan.namesakes, lambda ids: _examine(area, path, ids) if ids else offer(plan))
            )
        else:
            offer(plan)

    def offer(plan: Plan) -> None:
        if plan.changes:
            title = _("Restore the backup of {date}?").format(date=show_date(plan.made.isoformat()))
            changes = _changes(plan, _("Nothing here is lost. This will be brought back:"))
            dialog = Dialog(title, "📦", changes, width=920)
            dialog.button(_("Restore"), "yes", partial(_restore, area, path, same or ()))
            dialog.button(_("No"), "no", default=True)
        elif plan.left_out():
            changes = _changes(plan, _("There is nothing to bring back."))
            dialog = Dialog.message(_("Nothing to restore"), "📦", changes, width=920)
        else:
            dialog = Dialog.message(_("Nothing to restore"), "📦", _("All that is in this backup is here already."))
        area.stage.open(dialog)

    area.household.notices.retry()
    progress = Progress(_("Checking the backup…"), "🔍", stop=_("Stop"))
    progress.run(area.stage, area.clock, partial(examine, path, progress.reached, same or ()), examined)


def _restore(area: GrownUps, path: Path, same: Collection[str]) -> None:
    def work() -> Plan | PartlyRestored:
        try:
            return restore(path, progress.reached, same)
        except PartlyRestored as error:
            return error

    def restored(result: Plan | PartlyRestored) -> None:
        area.household.read_again()
        off = Switches(area.household.notices).off
        for plugin in area.catalogue.plugins:
            if plugin.on and plugin.key in off:
                area.catalogue.turn(plugin.key, on=False)
        area.routes.apply_settings()
        area.memory.clear()
        area.refresh()
        if isinstance(result, PartlyRestored):
            area.stage.open(Dialog.problems(_("Only part was restored"), [result.problem()]))
            return
        area.prompts.sound("right")
        area.stage.open(Dialog.message(_("Restored"), "yes", _changes(result, _("This was brought back:")), width=920))

    progress = Progress(_("Restoring…"), "📦", stop=_("Stop"))
    progress.run(area.stage, area.clock, work, restored)


def _drop(area: GrownUps, paths: Sequence[Path]) -> bool:
    """On this page any zip is meant as a backup, and is refused if it is none."""
    meant = [path for path in paths if is_backup(path) or (area.page is PAGE and path.suffix.lower() == ".zip")]
    if meant and places.make_way(area):
        area.turn_to(PAGE)
        _examine(area, meant[0])
    return bool(meant)


PAGE = Page(
    caption=N_("Backup"),
    icon="💾",
    help=N_(
        "A backup holds the children's names and photos, so keep it to yourself. It does not say where the photos were "
        "taken. Restoring adds up the games of both computers, and keeps the later version of what was edited. What "
        "you removed or erased stays away."
    ),
    build=_build,
    drop=_drop,
)
