"""One exchange with the class folder: takes in what is new there, and puts there what is new here."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from filelock import FileLock, Timeout

from playshelf.children.household import Household
from playshelf.folders import data_folder
from playshelf.problems import ContentError
from playshelf.sharing.classroom import computers, membership, replica
from playshelf.sharing.classroom.class_folder import ClassFolder
from playshelf.sharing.classroom.class_key import ClassKey
from playshelf.sharing.classroom.erasures import Erasures
from playshelf.sharing.classroom.label import label_in
from playshelf.sharing.classroom.membership import Membership
from playshelf.sharing.classroom.pack_contents import Edits, Events
from playshelf.sharing.classroom.packs import Packs
from playshelf.sharing.classroom.parts import displacing, tables
from playshelf.sharing.classroom.parts.items import Items
from playshelf.sharing.classroom.parts.saves import Saves
from playshelf.sharing.classroom.parts.shared_files import SharedFiles
from playshelf.sharing.classroom.parts.shown import Shown
from playshelf.sharing.classroom.reconciling import Reconciling
from playshelf.sharing.classroom.replica import Replica, ReplicaLost
from playshelf.store.disk import not_saved, why_not_written
from playshelf.store.outbox import Outbox
from playshelf.system.drives import drives
from playshelf.translation import _

_PATIENT_SECONDS = 120


class NotInAClass(ContentError):
    def __init__(self) -> None:
        super().__init__("Playshelf", _("This computer is in no class."), _("Share one, or join one."))


@dataclass
class Outcome:
    has_arrived: bool = False
    """Something on this computer has changed."""
    is_set_up_anew: bool = False
    """Among it were children, groups, set work or the library."""
    has_sent: bool = False
    awaited: int = 0
    """Files that have not arrived whole."""
    problem: ContentError | None = None
    """Why not all was exchanged. Nothing is lost by it."""
    is_away: bool = False

    @property
    def awaited_in_words(self) -> str:
        return _.plural("{count} file is still on its way.", "{count} files are still on their way.", self.awaited)


@dataclass
class Sync:
    """It opens the stores for itself, as another copy of the program would, so any thread may run it."""

    in_use: Callable[[], str] = lambda: ""
    """The id of the child whose game is open. Her files and the library's items are not replaced meanwhile."""
    step: Callable[[], None] = lambda: None
    """Is called between small steps, and may raise to stop."""
    _failed: dict[str, tuple[int, int]] = field(default_factory=dict)
    _last_seen: dict[str, str] = field(default_factory=dict)
    _has_run: bool = False

    def run(self, *, leaving: bool = False, without_folder: bool = False) -> Outcome:
        """Raises `ContentError` if this computer's own disk refuses, or it is in no class."""
        with turn():
            return self.run_in_turn(leaving=leaving, without_folder=without_folder)

    def run_in_turn(self, *, leaving: bool = False, without_folder: bool = False) -> Outcome:
        if not (member := membership.read()):
            raise NotInAClass
        root = None if without_folder else _find(member)
        for _attempt in range(2):
            try:
                with suppress(ReplicaLost), replica.opened() as copy:
                    return self._run(member, root, copy, leaving=leaving)
            except OSError as error:
                raise not_saved(data_folder(), error) from error
        raise ContentError(str(membership.own_folder()), _("It could not be read."))

    def _run(self, member: Membership, root: Path | None, copy: Replica, *, leaving: bool) -> Outcome:
        household, outcome = Household(), Outcome()
        folder = ClassFolder(root or member.root, ClassKey(member.key), member.computer)
        listing = _listing(folder) if root else None
        outbox = Outbox(household.journal)
        incoming = Events(outbox)
        events = Packs(incoming, folder, copy, self.step, self._failed)
        if listing is not None:
            notes = computers.Notes(folder, listing)
            if notes.is_cloned:
                notes.give_up_id()
                membership.save(member := replace(member, computer=membership.new_computer_id()))
                folder.computer, notes = member.computer, computers.Notes(folder, listing)
            if not (outbox.is_open and copy.fact("has outbox")):  # One of the two databases has been made anew.
                events.forget()
                outbox.open()
                copy.note("has outbox", True)
            events.receive(listing)
        erasures = Erasures(household, copy)
        edits = Packs(Edits(copy, erasures.children), folder, copy, self.step, self._failed)
        edits.receive(listing or ())
        has_erased = erasures.carry_out()
        files = SharedFiles(folder, copy, self.step, is_away=listing is None)
        reconciling = Reconciling(copy, erasures.children, self.step, self.in_use(), self._last_seen)
        items = Items(household, copy, files, self.in_use)
        if listing is not None or erasures.new:
            # Items go first, since what refers to one that gives way must follow it before it is merged.
            stores = tables.Profiles(household.journal), tables.work(), tables.Albums(), Shown(), Saves(self.in_use)
            for part in (items, *stores):
                reconciling.run(part)
            copy.note("has met the class", True)
            copy.commit()
        erasures.finish(items.binned)
        if any(unit.startswith(f"{items.name}:") for unit in reconciling.written):
            displacing.clear_what_is_back()
        outcome.has_arrived = bool(incoming.arrived or has_erased or reconciling.written)
        outcome.is_set_up_anew = has_erased or any(":children/" not in unit for unit in reconciling.written)
        if listing is None:
            cause = _("The class folder cannot be reached.")
            mend = _("All is kept on this computer, and is sent when the folder is back.")
            return replace(outcome, is_away=True, problem=ContentError(str(member.root), cause, mend))
        asks_for = {*events.unreadable, *edits.unreadable, *files.missing}
        outcome.awaited, outcome.problem = len(asks_for), next(map(_in_words, reconciling.faults), None)
        asked_for, is_eraser = notes.receive(), outbox.holds_any(erasures.of_anything)
        try:
            # The news of an erasure goes last, so that others find the folder cleared, and do not all clear it.
            edits.mend(erasures.of_anything, asked_for, at_once=is_eraser)
            events.mend(erasures.of_records, asked_for, at_once=is_eraser)
            if is_eraser or erasures.new or not self._has_run:
                copy.note("files changed", True)
            if is_eraser:
                folder.clear_drafts()
                files.keep_up(asked_for, erasures.children, clears_all=True)
            outcome.has_sent = edits.send(erasures.of_anything, copy.fact("cleaned", ()))
            outcome.has_sent |= events.send(erasures.of_records)
            files.keep_up(asked_for, erasures.children, clears_all=False)
            copy.commit()
            has_news = outcome.has_sent or not self._has_run
            notes.send(computers.own_name(member), asks_for, has_news=has_news, has_left=leaving)
        except OSError as error:
            cause = _("Nothing could be saved in the class folder.")
            outcome.problem = ContentError(str(folder.root), cause, why_not_written(error))
        self._has_run = True
        return outcome


@contextmanager
def turn() -> Iterator[None]:
    """One copy of the program at a time."""
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        lock = FileLock(data_folder() / ".class.lock")
        lock.acquire(timeout=_PATIENT_SECONDS)
    except Timeout as error:
        raise ContentError("Playshelf", _("Another copy of Playshelf is syncing."), _("Try again later.")) from error
    except OSError as error:
        raise not_saved(data_folder(), error) from error
    try:
        yield
    finally:
        lock.release()


def _find(member: Membership) -> Path | None:
    """A stick may get another letter or name each time that it is plugged in."""

    def places() -> Iterator[Path]:
        yield member.root
        parts = member.root.parts
        yield from (drive.joinpath(*parts[start:]) for _title, drive in drives() for start in range(1, len(parts)))

    key = ClassKey(member.key)
    return next((root for root in places() if (label := label_in(root)) and label.check == key.check), None)


def _listing(folder: ClassFolder) -> list[str] | None:
    with suppress(OSError):
        return folder.listing()
    return None


def _in_words(fault: Exception) -> ContentError:
    if isinstance(fault, ContentError):
        return fault
    if isinstance(fault, OSError):
        place = str(fault.filename or data_folder())
        return ContentError(place, _("It could not be brought in line with the class."), why_not_written(fault))
    return ContentError("Playshelf", _("Something in the class is not understood."), _("Update Playshelf to use it."))
