"""The commands `backup` and `restore`."""

from __future__ import annotations

from argparse import Namespace

from playshelf.cli.terminal import Failure, printable, show_progress
from playshelf.sharing.backup.archive import back_up, is_backup, suggested_name
from playshelf.sharing.backup.plan import examine, part_of
from playshelf.sharing.backup.reader import Backup
from playshelf.sharing.backup.restore import restore as restore_from
from playshelf.store.disk import unused_path
from playshelf.translation import _


def backup(arguments: Namespace) -> int:
    target = unused_path(arguments.path / suggested_name()) if arguments.path.is_dir() else arguments.path
    if target.exists() and not is_backup(target):
        raise Failure(_("{path} exists, and is not a backup. Choose another name.").format(path=target))
    back_up(target, show_progress)
    show_progress(2, 2)
    print(printable(_("Everything is in {path}.").format(path=target)))
    return 0


def restore(arguments: Namespace) -> int:
    if arguments.dry_run:
        plan = examine(arguments.path, show_progress)
    else:
        with Backup(arguments.path) as backup:
            backup.check_files(part_of(show_progress, 0, 0.2))
        plan = restore_from(arguments.path, part_of(show_progress, 0.2, 1))
    show_progress(2, 2)
    heading = _("This will be brought back:") if arguments.dry_run else _("This was brought back:")
    nothing = (
        _("There is nothing to bring back.") if plan.left_out() else _("All that is in this backup is here already.")
    )
    print(heading if plan.changes else nothing)
    for _icon, line in (*plan.lines(), *plan.left_out()):
        print(printable(f"- {line}"))
    if plan.namesakes and arguments.dry_run:
        print(_("To say that two of one name are the same child, restore on the Backup page instead."))
    return 0
