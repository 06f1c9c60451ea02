"""Sharing a class, joining one and leaving it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from playshelf.children.events import JOINED, LOST, WON
from playshelf.children.household import Household
from playshelf.children.profiles import Child, has_played
from playshelf.folders import cache_folder, data_folder, settings_folder
from playshelf.problems import ContentError
from playshelf.sharing.backup.changes import Namesake
from playshelf.sharing.classroom import membership, replica
from playshelf.sharing.classroom.class_folder import ClassFolder, found_class
from playshelf.sharing.classroom.class_key import SHORTEST_PHRASE, ClassKey, tidy_phrase
from playshelf.sharing.classroom.label import label_in, root_in
from playshelf.sharing.classroom.membership import Membership
from playshelf.sharing.classroom.pack_contents import Edits
from playshelf.sharing.classroom.packs import Packs
from playshelf.sharing.classroom.parts import tables
from playshelf.sharing.classroom.sync import NotInAClass, Outcome, Sync, turn
from playshelf.store.disk import delete, move, write_errors
from playshelf.store.journal_file import ERASED
from playshelf.store.outbox import Outbox
from playshelf.store.store import Data
from playshelf.translation import _


class WrongPhrase(ContentError):
    pass


@dataclass(frozen=True)
class Invitation:
    """A class whose phrase was right, before this computer has joined it."""

    root: Path
    key: ClassKey
    children: dict[str, Data]
    """The class's, each with its name and picture."""
    same: dict[str, str]
    """The class's id for each child here who needs no asking about."""
    namesakes: list[Namesake]
    """Those who have played here, and have only a name in common with one of the class. Each has the class's id."""
    is_whole: bool = True
    """False if some of the class may not have arrived."""


def check_phrase(phrase: str) -> None:
    if len(tidy_phrase(phrase)) < SHORTEST_PHRASE:
        cause = _("It needs at least {count} letters.").format(count=SHORTEST_PHRASE)
        raise WrongPhrase(_("The pass phrase"), cause, _("Four words that do not belong together make a good one."))


def place_to_share(chosen: Path) -> Path:
    """Raises `ContentError` if no class can be begun there."""
    root = root_in(chosen.absolute())
    if member := membership.read():
        raise _in_a_class(member)
    if any(root.resolve().is_relative_to(own.resolve()) for own in (data_folder(), settings_folder(), cache_folder())):
        raise ContentError(str(chosen), _("This is one of Playshelf's own folders."), _("Choose another one."))
    if label_in(root):
        raise ContentError(str(root), _("A class is there already."), _("Join it, or choose another folder."))
    if not (chosen.is_dir() or (chosen.absolute().parent.is_dir() and not chosen.exists())):
        raise ContentError(str(chosen), _("There is no such folder."), _("Choose another one."))
    return root


def place_to_join(chosen: Path) -> Path:
    if not label_in(root := root_in(chosen.absolute())):
        raise _no_class(chosen)
    return root


def _no_class(chosen: Path) -> ContentError:
    mend = _("Choose the folder that it was shared to. A synced folder may need a moment to arrive.")
    return ContentError(str(chosen), _("No class is there."), mend)


def share(chosen: Path, phrase: str, sync: Sync) -> Outcome:
    with turn():
        root = place_to_share(chosen)
        check_phrase(phrase)
        _begin(root, found_class(root, phrase))
        return sync.run_in_turn()


def examine(chosen: Path, phrase: str, step: Callable[[], None] = lambda: None) -> Invitation:
    """Changes nothing."""
    root = place_to_join(chosen)
    if not (label := label_in(root)) or label.check != (key := ClassKey.from_phrase(phrase, label.salt)).check:
        raise WrongPhrase(str(root), _("That is not this class's pass phrase."), _("Ask whoever shared the class."))
    if member := membership.read():
        if member.key != key.secret:
            raise _in_a_class(member)
        return Invitation(root, key, {}, {}, [])
    folder = ClassFolder(root, key, "")
    with write_errors(root, _("It could not be read.")), replica.opened(":memory:") as copy:
        if not (listing := folder.listing()):
            raise _no_class(chosen)
        (packs := Packs(Edits(copy, ()), folder, copy, step, {})).receive(listing)
        children = tables.children_in_class(copy)
    return _matched(Invitation(root, key, children, {}, [], bool(children and not packs.unreadable)), Household())


def _matched(invitation: Invitation, household: Household) -> Invitation:
    here = {child.id: child for child in (*household.children.all, *household.children.removed)}
    free = {id: entry for id, entry in invitation.children.items() if id not in here}
    joins = {frozenset((event.child, event.item)) for event in household.journal.find(JOINED)}
    for child in (child for child in here.values() if child.id not in invitation.children):
        joined = [id for id in free if frozenset((id, child.id)) in joins]
        named = [id for id, entry in free.items() if _is_namesake(child, entry)]
        if not (id := next(iter(joined or named), "")):
            continue
        entry = free.pop(id)
        games = sum(len(household.journal.find(kind, child=child.id)) for kind in (WON, LOST))
        if joined or not (games or has_played(child.id)):
            invitation.same[child.id] = id
        else:
            invitation.namesakes.append(Namesake(id, entry["name"], entry["picture"], None, child.picture, games))
    return invitation


def _is_namesake(child: Child, entry: Data) -> bool:
    are_present = child.removed is None and "removed" not in entry
    return are_present and bool(child.own_name) and child.own_name.casefold() == entry.get("name", "").casefold()


def join(invitation: Invitation, same: Collection[str], sync: Sync) -> Outcome:
    """`same` are the ids of the namesakes who are one child. Joining the same class again only notes where it is."""
    with turn():
        if member := membership.read():
            if member.key != invitation.key.secret:
                raise _in_a_class(member)
            membership.save(replace(member, root=invitation.root))
            return sync.run_in_turn()
        household = Household()
        said = (each for each in invitation.namesakes if each.id in same)
        ids = invitation.same | {child.id: each.id for each in said if (child := household.children.named(each.name))}
        with write_errors(data_folder(), _("The class could not be joined.")):
            for old, new in ids.items():
                _give_id(household, old, new)
        # What was done to the class's children while this computer was no part of it must not be done to the class.
        erasures = household.journal.find(ERASED)
        if erased := [event.id for event in erasures if event.item in invitation.children or not invitation.is_whole]:
            household.journal.forget(erased)
        household.work.forget_removals()
        household.children.bring_back([each for each in household.children.removed if each.id in invitation.children])
        _begin(invitation.root, invitation.key)
        return sync.run_in_turn()


def _give_id(household: Household, old: str, new: str) -> None:
    """Her entry goes last, so that after a kill joining again finishes it."""

    def rename(data: Data) -> None:
        data["children"] = {new if id == old else id: entry for id, entry in data["children"].items()}
        data.update({"playing": new} if data.get("playing") == old else {})

    household.journal.rename_child(old, new)
    if has_played(old) and not has_played(new):
        move(data_folder() / "children" / old, data_folder() / "children" / new)
    household.content_rules.rename_child(old, new)
    household.work.rename_children({old: new})
    household.children.update(rename)


def find_again(chosen: Path) -> None:
    """The class's folder has moved."""
    root = place_to_join(chosen)
    with turn():
        if not (member := membership.read()):
            raise NotInAClass
        if not (label := label_in(root)) or label.check != ClassKey(member.key).check:
            raise ContentError(str(root), _("That is another class."), _("To join it, leave this one first."))
        membership.save(replace(member, root=root))


def after_erasing() -> None:
    """For a command that has erased something: this computer's copy of the class forgets it now, and not next time."""
    if membership.read():
        Sync().run(without_folder=True)


def leave(sync: Sync) -> Outcome:
    """Sends what it can first. All that this computer has stays on it."""
    with turn():
        if not membership.read():
            raise NotInAClass
        try:
            outcome = sync.run_in_turn(leaving=True)
        except ContentError as error:
            outcome = Outcome(problem=error)
        with write_errors(membership.own_folder(), _("It could not be removed.")):
            membership.end()
            delete(membership.own_folder())
        with suppress(ContentError):
            Outbox(Household().journal).close()
    return outcome


def _begin(root: Path, key: ClassKey) -> None:
    with write_errors(membership.own_folder(), _("It could not be saved there.")):
        delete(membership.own_folder())
        membership.own_folder().mkdir(mode=0o700)
    membership.save(Membership(root, key.secret, membership.new_computer_id()))


def _in_a_class(member: Membership) -> ContentError:
    return ContentError(str(member.root), _("This computer is in that class already."), _("Leave it first."))
