"""What happens to files that are dropped on the window: they are checked, kept, and played with at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from playshelf.clock.protocols import Result
from playshelf.library.intake import Intake, TakenItem, count_of, not_kept_note, trouble_title
from playshelf.library.library import Offer
from playshelf.library.list_choice import ListChoice, lists_in
from playshelf.library.list_language import list_of
from playshelf.library.my_content import Item
from playshelf.library.sorting import Batch
from playshelf.media import ListReading, Source
from playshelf.media.content_kind import ContentKind
from playshelf.play.launch import Launch
from playshelf.play.services import Services
from playshelf.plugins.discovery import Installed
from playshelf.problems import ContentError
from playshelf.sharing.backup.archive import is_backup
from playshelf.sharing.classroom.label import is_class
from playshelf.shell.common.activity_tile import ActivityTile
from playshelf.shell.common.list_language import ask_language
from playshelf.shell.common.naming import offer_naming
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.shell.common.work_tile import PIN
from playshelf.shell.frame.visit import Visit
from playshelf.shell.requester.requester import Requester
from playshelf.translation import _
from playshelf.ui import Dialog, ReadingsDialog, TileDialog

Users = list[tuple[Installed, ContentKind[Any]]]


def take_in(paths: Sequence[Path], visit: Visit | None, services: Services, prompts: Prompts, routes: Routes) -> None:
    """An open requester or activity has first call. What it cannot use is offered to the whole shelf."""
    if any(map(is_backup, paths)):  # It holds the whole library, which would be taken apart as new content.
        prompts.tell(_("That is a backup. A grown-up can restore it on the Backup page."), "💾")
        return
    if any(map(is_class, paths)):
        prompts.tell(_("That is a class. A grown-up can join it on the Class folder page."), "🏫")
        return
    requester = next((dialog for dialog in prompts.stage.dialogs if isinstance(dialog, Requester)), None)
    own = requester.kind if requester else visit.session.content.kind if visit else None
    intake, users = Intake([own] if own else []), Users()
    if own and visit and visit.session.may_edit and (start := _for_the_editor(own, paths)):
        routes.offer_editor(visit.session.installed, start)
        return

    def look() -> tuple[list[Batch], list[ListChoice]]:
        everyone = services.catalogue.content_users() if not own or any(map(_is_folder, paths)) else []
        intake.bystanders = [kind for _each, kind in everyone]
        batches = intake.sort_out(paths) if own else []
        if not (any(batch.wanted for batch in batches) or requester):
            users.extend(everyone or services.catalogue.content_users())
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
            prompts.open(ReadingsDialog(lists[number].readings, chosen))
        else:
            slowly(partial(intake.take, batches, lists), lambda _intake: done())

    def slowly(job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        progress = Progress(_("Adding…"), "📥", stop=_("Stop"), stopped=partial(setattr, intake, "stopped", True))
        intake.progress = progress.show
        progress.run(prompts.stage, prompts.stage.clock, job, then)

    def done() -> None:
        if not intake.taken:
            if intake.problems:
                prompts.sound("wrong")
                prompts.open(Dialog.problems(_("That could not be used"), intake.problems))
            return
        prompts.sound("right" if intake.kept else "wrong")
        if users:
            hidden = services.household.children.playing.hidden
            shown = [(each, kind) for each, kind in users if each.spec.id not in hidden]
            _offer_activities(
                prompts, routes, services, shown, intake.kinds, intake.taken, ask=bool(visit), visit=visit
            )
        elif requester in prompts.stage.dialogs and requester:
            requester.pick(Offer(intake.taken[0].source))
        elif visit and visit.frame is prompts.stage.screen:
            visit.actions.play_with(Offer(intake.taken[0].source))
        _report(prompts, intake)

    slowly(look, lambda found: ask(*found))


def _is_folder(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".zip"


def _for_the_editor(kind: ContentKind[Any], paths: Sequence[Path]) -> Source | None:
    with suppress(ContentError):
        if len(paths) == 1 and not kind.claims(source := Source(paths[0])) and kind.starts_from(source):
            return source
    return None


def _report(prompts: Prompts, intake: Intake) -> None:
    count = count_of(intake.kept)
    added = [_.plural("{count} thing was added.", "{count} things were added.", count)] if count else []
    if intake.problems:
        prompts.open(Dialog.problems(trouble_title(intake), [*added, *not_kept_note(intake), *intake.problems]))
    elif count > 1:
        prompts.tell(added[0], "📥")


def _offer_activities(
    prompts: Prompts,
    routes: Routes,
    services: Services,
    users: Users,
    kinds: Sequence[ContentKind[Any]],
    taken: Sequence[TakenItem],
    *,
    ask: bool,
    visit: Visit | None,
) -> None:
    def named(made: list[Item]) -> None:
        more = [TakenItem(item.kind, item.source, kept=True) for item in made]
        _offer_activities(prompts, routes, services, users, kinds, [*taken, *more], ask=True, visit=visit)

    def choose_language() -> None:
        everyone = services.catalogue.content_users()
        ask_language(prompts, services.household, everyone, kept[0].source, kept[0].kind, chosen)

    def chosen(source: Source) -> None:
        again = [TakenItem(each.kind, source, kept=True) for each in kept]
        _offer_activities(prompts, routes, services, users, kinds, again, ask=True, visit=visit)

    def set_as_work() -> None:
        from playshelf.shell.grown_ups.area import GrownUps
        from playshelf.shell.grown_ups.work_dialog import offer_as_work

        routes.home()
        routes.visit_grown_ups()
        if isinstance(area := prompts.stage.screen, GrownUps):
            offer_as_work(area, kept, services.catalogue.content_users())

    kept = [Item(each.kind, each.source) for each in taken if each.kept]
    firsts = {each.kind.name: each.source for each in reversed(taken)}
    starts: list[tuple[Installed, Callable[[], None]]] = [
        (each, partial(routes.enter, each, Launch(source=firsts[kind.name], intro=False)))
        for each, kind in users
        if kind.name in firsts
    ]
    if not starts:
        if kept:
            prompts.tell(_("It was kept, for an activity that is not on this shelf."), "📥")
        return
    if len(starts) == 1 and not ask:
        starts[0][1]()
        return
    tiles = [ActivityTile(each, start) for each, start in starts]
    dialog = TileDialog(_("What shall we play with it?"), "🎁", tiles, (190, 224), width=900, way_out=_("Later"))
    offer_naming(dialog, prompts.stage, kept, kinds, named, prompts.unlock)
    if len({each.source for each in kept}) == 1 and list_of(kept[0].source):
        dialog.button(_("Language"), "🗣️", lambda: prompts.unlock(choose_language))._kit_badge = "🔒"
    if kept:
        leave = partial(visit.actions.leave, PIN, set_as_work) if visit else set_as_work
        dialog.button(_("Set as work"), PIN, lambda: prompts.unlock(leave))._kit_badge = "🔒"
    prompts.open(dialog)
