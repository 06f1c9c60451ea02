"""The command `unlock`."""

from __future__ import annotations

from argparse import Namespace

from playshelf.cli.terminal import Failure
from playshelf.phrases import reason_for
from playshelf.store.pin import clear_pin, pin_file
from playshelf.translation import _


def unlock(_arguments: Namespace) -> int:
    try:
        cleared = clear_pin()
    except OSError as error:
        text = _("{file} cannot be deleted ({reason}).")
        raise Failure(text.format(file=pin_file(), reason=reason_for(error))) from error
    print(_("No PIN is set any more. The lock asks a question instead.") if cleared else _("No PIN is set."))
    return 0
