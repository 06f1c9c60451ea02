"""What happens to files that are dropped on the window: they are checked, kept, and played with at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playshelf.clock.protocols import Result
from playshelf.library.intake import Intake, Taken
from playshelf.library.library import Offer
from playshelf.library.list_choice import ListChoice, lists_in
from playshelf.library.sorting import Batch
from playshelf.media import ListReading, Source
from playshelf.media.content_kind import ContentKind
from playshelf.plugins.discovery import Installed
from playshelf.plugins.installing.archives import is_zipped_wheel
from playshelf.problems import ContentError
from playshelf.sharing.backup.archive import is_backup
from playshelf.shell.common.progress import Progress
from playshelf.shell.lock.lock import Lock
from playshelf.shell.menu.menu import ActivityTile
from playshelf.shell.requester.requester import Requester
from playshelf.shell.shell import Launch
from playshelf.translation import _
from playshelf.ui import Dialog, ReadingsDialog, Row

if TYPE_CHECKING:
    from playshelf.shell.shell import Shell

Users = list[tuple[Installed, ContentKind[Any]]]


def take_in(shell: Shell, paths: Sequence[Path]) -> None:
    """An open requester or activity has first call. What it cannot use is offered to the whole shelf."""
    if any(map(is_backup, paths)):  # It holds the whole library, which would be taken apart as new content.
        shell.tell(_("That is a backup. A grown-up can restore it on the Backup page."), "💾")
        return
    requester = next((dialog for dialog in shell.stage.dialogs if isinstance(dialog, Requester)), None)
    own = requester.kind if requester else shell.visit.chooser.kind if shell.visit else None
    intake, users = Intake([own] if own else []), Users()
    visit = shell.visit
    if own and visit and visit.may_edit and (start := _for_the_editor(own, paths)):
        shell.offer_editor(visit.installed, start)
        return

    def look() -> tuple[list[Batch], list[ListChoice]]:
        everyone = shell.catalogue.content_users() if not own or any(map(_is_folder, paths)) else []
        intake.bystanders = [kind for _each, kind in everyone]
        batches = intake.sort_out(paths) if own else []
        if not (any(batch.wanted for batch in batches) or requester):
            users.extend(everyone or shell.catalogue.content_users())
            intake.kinds, intake.for_anyone = [kind for _each, kind in users], True
            batches = intake.sort_out(paths)
        lists = [choice for choice in lists_in(batches) if choice.is_in_doubt or choice.chosen.encoding]
        if not lists:
            intake.take(batches)
        return batches, lists

    def ask(batches: list[Batch], lists: list[ListChoice], number: int = 0) -> None:
        """A list that may be meant in another way is shown before it is added."""

        def chosen(reading: ListReading) -> None:
            lists[number].chosen = reading
            ask(batches, lists, number + 1)

        if not lists or intake.stopped:
            done()
        elif number < len(lists):
            shell.stage.open(ReadingsDialog(lists[number].readings, chosen))
        else:
            slowly(partial(intake.take, batches, lists), lambda _intake: done())

    def slowly(job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        progress = Progress(_("Adding…"), "📥", stop=_("Stop"), stopped=partial(setattr, intake, "stopped", True))
        intake.progress = progress.show
        progress.run(shell.stage, shell.stage.clock, job, then)

    def done() -> None:
        if not intake.taken:
            if intake.problems:
                shell.mixer.play("wrong")
                shell.stage.open(Dialog.problems(_("That could not be used"), intake.problems))
            return
        shell.mixer.play("right")
        if users:
            _offer_activities(shell, users, intake.taken)
        elif requester in shell.stage.dialogs and requester:
            requester.pick(Offer(intake.taken[0].source))
        elif visit and visit is shell.visit:
            visit.offer_game(Offer(intake.taken[0].source))
        _report(shell, intake)

    slowly(look, lambda found: ask(*found))


def is_plugin(path: Path) -> bool:
    return (path.suffix.lower() == ".whl" and not path.is_dir()) or is_zipped_wheel(path)


def take_wheels(shell: Shell, paths: Sequence[Path], wheels: Sequence[Path]) -> None:
    """A wheel is a program, so it is not so much as opened before the lock is."""

    def offer() -> None:
        from playshelf.shell.grown_ups.plugins import offer_wheels

        if not shell.grown_ups:
            shell.home()
            shell.enter_grown_ups()
        assert shell.grown_ups
        offer_wheels(shell.grown_ups, paths, wheels)

    if shell.editor:
        shell.tell(_("That is a plugin. Leave the editor, and drop it again."), "🧩")
    elif any(isinstance(dialog, Progress) for dialog in shell.stage.dialogs):
        shell.tell(_("Drop it again when this is finished."), "⏳")
    elif not isinstance(shell.stage.top, Lock):
        shell.unlock(lambda: shell.visit.actions.leave("🧩", offer) if shell.visit else offer())


def _is_folder(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".zip"


def _for_the_editor(kind: ContentKind[Any], paths: Sequence[Path]) -> Source | None:
    with suppress(ContentError):
        if len(paths) == 1 and not kind.claims(source := Source(paths[0])) and kind.starts_from(source):
            return source
    return None


def _report(shell: Shell, intake: Intake) -> None:
    count = len({taken.source.name for taken in intake.taken})
    added = _.plural("{count} thing was added.", "{count} things were added.", count)
    if intake.problems:
        title = _("Added") if set(intake.problems) <= set(intake.notes) else _("Not everything could be used")
        shell.stage.open(Dialog.problems(title, [added, *intake.problems]))
    elif count > 1:
        shell.tell(added, "📥")


def _offer_activities(shell: Shell, users: Users, taken: Sequence[Taken]) -> None:
    firsts = {each.kind.name: each.source for each in reversed(taken)}
    starts: list[tuple[Installed, Callable[[], None]]] = [
        (each, partial(shell.enter, each, Launch(source=firsts[kind.name], intro=False)))
        for each, kind in users
        if kind.name in firsts and each.spec.id not in shell.child.hidden
    ]
    if not starts:
        shell.tell(_("It was kept, for an activity that is not on this shelf."), "📥")
        return
    if len(starts) == 1 and shell.visit is None:
        starts[0][1]()
        return
    tiles = [ActivityTile(each, start) for each, start in starts]
    dialog = Dialog(_("What shall we play with it?"), "🎁", Row(*tiles, width=190, height=224), width=900)
    dialog.button(_("Later"), "no")
    shell.stage.open(dialog)
