"""The commands `class`, `class share`, `class join`, `class sync` and `class leave`."""

from __future__ import annotations

import getpass
import os
import sys
from argparse import Namespace

from playshelf.cli.terminal import BAD_USAGE, Failure, print_json, printable
from playshelf.sharing.classroom import computers, joining, membership
from playshelf.sharing.classroom.sync import Outcome, Sync
from playshelf.translation import _


def show(arguments: Namespace) -> int:
    member = membership.read()
    known = computers.known(member) if member else []
    if arguments.json:
        listed = [{"name": each.name, "heard": each.heard_in_iso, "this": each.is_this} for each in known]
        print_json({"folder": str(member.root) if member else None, "computers": listed})
        return 0
    print(printable(str(member.root)) if member else _("This computer is in no class."))
    width = max((len(each.name) for each in known), default=0)
    for each in known:
        print(printable(f"  {each.name:{width}}  {_('This computer') if each.is_this else each.heard_in_words}"))
    return 0


def share(arguments: Namespace) -> int:
    root = joining.place_to_share(arguments.path)
    outcome = joining.share(arguments.path, _phrase(is_new=True), Sync())
    text = _("The class is in {folder}. On each other computer, join it with the same pass phrase.")
    print(printable(text.format(folder=root)))
    return _tell(outcome)


def join(arguments: Namespace) -> int:
    joining.place_to_join(arguments.path)
    invitation = joining.examine(arguments.path, _phrase(is_new=False))
    if invitation.namesakes and not arguments.namesakes:
        text = _(
            "These have played here, and the class has children of the same names: {names}. Add --namesakes same if "
            "they are the same children, or --namesakes different. The Class folder page asks about each."
        )
        raise Failure(text.format(names=", ".join(each.name for each in invitation.namesakes)), BAD_USAGE)
    same = [each.id for each in invitation.namesakes if arguments.namesakes == "same"]
    outcome = joining.join(invitation, same, Sync())
    print(printable(_("This computer has joined the class in {folder}.").format(folder=invitation.root)))
    return _tell(outcome)


def sync(arguments: Namespace) -> int:
    if not (outcome := Sync().run()).problem and not outcome.awaited:
        print(_("This computer and the class folder are up to date."))
    return _tell(outcome)


def leave(arguments: Namespace) -> int:
    outcome = joining.leave(Sync())
    print(_("This computer has left the class. It keeps all that it has."))
    if outcome.problem:
        print(_("Its latest changes could not be sent. Joining again sends them."), file=sys.stderr)
    return 0


def _tell(outcome: Outcome) -> int:
    if outcome.awaited:
        print(outcome.awaited_in_words)
    if outcome.problem:
        raise outcome.problem
    return 0


def _phrase(*, is_new: bool) -> str:
    if phrase := os.environ.get("PLAYSHELF_PHRASE"):
        return phrase
    if not (sys.stdin and sys.stdin.isatty()):
        raise Failure(_("There is no terminal to ask for the pass phrase. Put it in PLAYSHELF_PHRASE."), BAD_USAGE)
    try:
        phrase = getpass.getpass(_("Pass phrase: "))
        if is_new:
            joining.check_phrase(phrase)
            if getpass.getpass(_("The same again: ")) != phrase:
                raise Failure(_("The two were not the same. Nothing was shared."), BAD_USAGE)
    except EOFError as error:
        raise KeyboardInterrupt from error
    return phrase
