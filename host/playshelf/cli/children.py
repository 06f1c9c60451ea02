"""The commands `children add`, `children list`, `children group` and `children erase`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from playshelf.children.animals import ANIMALS
from playshelf.children.household import Household
from playshelf.children.name_order import by_name
from playshelf.children.profiles import LONGEST_NAME, Child, has_played, tidy_name
from playshelf.children.records import Records
from playshelf.cli.terminal import BAD_USAGE, Failure, print_json, printable
from playshelf.media.names import readable
from playshelf.plugins import companions
from playshelf.translation import _


def add(arguments: Namespace) -> int:
    """A name that is here already is not added again, so a script may be run twice."""
    names = [tidy_name(readable(name)) for name in arguments.names]
    if not all(names):
        raise Failure(_("A name cannot be empty."), BAD_USAGE)
    if long := next((name for name in arguments.names if len(" ".join(readable(name).split())) > LONGEST_NAME), None):
        text = _("“{name}” has more than {count} letters. Nobody was added.")
        raise Failure(text.format(name=readable(long), count=LONGEST_NAME), BAD_USAGE)
    group = _group_name(arguments.group or "")
    with _household() as household:
        here, known, new = household.children.all, [], []
        for name in names:
            if child := next((c for c in here if c.own_name.casefold().partition(" (")[0] == name.casefold()), None):
                here.remove(child)
                known.append(child)
                print(printable(_("{name} is here already.").format(name=name)))
            elif name.endswith(")") and (child := household.children.named(name)):
                known.append(child)
            else:
                new.append(name)
        added = household.add_class(new) if new else []
        if group:
            household.groups.put([*known, *added], group)
    for child in added:
        print(printable(_("{name} was added.").format(name=child.name)))
    return 0


def group(arguments: Namespace) -> int:
    name, is_changed = _group_name(arguments.group), arguments.remove or arguments.rename is not None
    if bool(arguments.names) == is_changed:
        raise Failure(_("Give the names of children, or else --rename or --remove."), BAD_USAGE)
    with _household() as household:
        groups = household.groups
        if not is_changed:
            groups.put([_named(household, readable(each)) for each in arguments.names], name)
        elif not (found := groups.named(name)):
            text = _("There is no group named {name}. The groups are: {names}")
            raise Failure(text.format(name=name, names=", ".join(each.name for each in groups.all) or "—"), BAD_USAGE)
        elif arguments.remove:
            groups.remove(found)
        elif not (new := _group_name(arguments.rename)):
            raise Failure(_("A name cannot be empty."), BAD_USAGE)
        else:
            try:
                groups.rename(found, new)
            except ValueError as error:
                raise Failure(_("Another group has that name.")) from error
        lines = [f"{each.name}: {', '.join(child.name for child in groups.members(each))}" for each in groups.all]
    print("\n".join(map(printable, lines)) or _("There are no groups."))
    return 0


def _group_name(given: str) -> str:
    if len(name := " ".join(readable(given).split())) > LONGEST_NAME:
        text = _("“{name}” has more than {count} letters. Nothing was changed.")
        raise Failure(text.format(name=name, count=LONGEST_NAME), BAD_USAGE)
    return tidy_name(name)


def _named(household: Household, name: str) -> Child:
    if child := household.children.named(name):
        return child
    raise Failure(_("There is no child named {name}. Nothing was changed.").format(name=name))


def list_children(arguments: Namespace) -> int:
    with _household() as household:
        records = Records(household)
        totals = [
            (child, records.total(child)) for child in by_name(household.children.all) if _is_someone(child, records)
        ]
        groups = {child: found.name for child, _done in totals if (found := household.groups.of(child))}
    if arguments.json:
        entries = [
            {"name": c.name, "group": groups.get(c), "played": done.played, "won": done.won} for c, done in totals
        ]
        print_json({"children": entries})
        return 0
    width, line = max((len(child.name) for child, _done in totals), default=0), _("played {played}, won {won}")
    group_width = max((len(name) + 2 for name in groups.values()), default=0)
    for child, done in totals:
        who = f"{child.picture} {child.name:{width}}  {groups.get(child, '').ljust(group_width)}"
        print(printable(f"{who}{line.format(played=done.played, won=done.won)}"))
    if not totals:
        print(_("There are no children yet."))
    return 0


def erase(arguments: Namespace) -> int:
    from playshelf.sharing.classroom.joining import after_erasing

    with _household() as household:
        child = _find(household, arguments.name)
        if not arguments.yes:
            text = _("This erases {name}, with all work, recordings and scores, for good. To go ahead, add --yes.")
            raise Failure(text.format(name=child.name), BAD_USAGE)
        companions.stop(children=[child.id])
        household.erase([child])
    after_erasing()
    print(
        printable(
            _("{name} was erased for good. Earlier backups and exports are as they were.").format(name=child.name)
        )
    )
    return 0


def _is_someone(child: Child, records: Records) -> bool:
    """The Fox who only waits for a first player is nobody yet."""
    return bool(
        child.own_name or child.picture != next(iter(ANIMALS)) or records.progress(child) or has_played(child.id)
    )


def _find(household: Household, name: str) -> Child:
    """In the bin too. Where a name is not enough, an id is taken."""
    everyone = [*household.children.all, *household.children.removed]
    found = [child for child in everyone if name == child.id or tidy_name(name).casefold() == child.name.casefold()]
    if not found:
        raise Failure(_("There is no child named {name}. Nothing was erased.").format(name=name))
    if found[1:]:
        lines = [f"  {c.id}  {c.picture} {c.name}  {'' if c.removed is None else _('in the bin')}" for c in found]
        text = _("More than one child is named {name}. Nothing was erased. Give one of these ids in place of the name:")
        raise Failure("\n".join([text.format(name=name), *map(str.rstrip, lines)]))
    return found[0]


@contextmanager
def _household() -> Iterator[Household]:
    household = Household()
    try:
        yield household
    finally:
        for notice in household.notices.take():
            print(printable(notice), file=sys.stderr)
    if not household.notices.retry():
        raise Failure(_("Nothing was changed."))
