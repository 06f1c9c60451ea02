"""The `shortcut` command."""

from __future__ import annotations

import sys
from argparse import Namespace

from playshelf.cli.terminal import Failure, printable
from playshelf.store.disk import why_not_written
from playshelf.system.launchers import launcher_for
from playshelf.translation import _


def shortcut(arguments: Namespace) -> int:
    launcher = launcher_for(sys.platform)
    try:
        places = launcher.remove() if arguments.remove else launcher.make()
        left = launcher.installers()
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise Failure(_("The launcher could not be changed.") + f" {why_not_written(error)}{where}") from error
    for place in places:
        print(printable((_("Removed {name}.") if arguments.remove else _("Made {name}.")).format(name=place)))
    for place in left:
        print(printable(_("{name} came with an installed Playshelf, and was left as it is.").format(name=place)))
    if arguments.remove and not (places or left):
        print(_("There was no launcher to remove."))
    elif places and launcher.home and not arguments.remove:
        print(printable(_("It keeps everything under {folder}.").format(folder=launcher.home)))
    return 0
