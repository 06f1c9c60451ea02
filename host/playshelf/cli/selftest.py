"""The `selftest` command."""

from __future__ import annotations

import sys
import tempfile
from argparse import Namespace
from unittest import mock

from playshelf.cli.finding import find_activity
from playshelf.cli.library_check import library_faults
from playshelf.cli.terminal import BAD_USAGE, Failure, show_progress
from playshelf.plugins.discovery import plugin_folder
from playshelf.shell.window.graphics import NoWindow
from playshelf.store.disk import why_not_written
from playshelf.testing import Driver
from playshelf.testing.selftest import SelfTest
from playshelf.translation import _, language


def selftest(arguments: Namespace) -> int:
    if arguments.shots:
        try:
            arguments.shots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            text = _("The folder {folder} could not be made. {cause}")
            raise Failure(text.format(folder=arguments.shots, cause=why_not_written(error)), BAD_USAGE) from error
    added = [each for each in plugin_folder.added() if each.fits]
    try:
        # Its own home folder, so that random play never reaches the family's scores. Their plugins come along.
        with (
            mock.patch.object(sys, "path", plugin_folder.path_with(added)),
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
            Driver(language=language(), home=home) as driver,
        ):
            spec = find_activity(driver._shell.catalogue, arguments.id).spec
            id = spec.id
            if arguments.editor and not spec.editor:
                raise Failure(_("The activity {id} has no editor.").format(id=id), BAD_USAGE)
            test = SelfTest(driver, id, arguments.seed, arguments.shots)
            test.run(arguments.events, show_progress, editor=arguments.editor)
    except NoWindow as error:
        raise Failure(str(error)) from error
    test.faults |= library_faults()
    for fault, where in test.faults.items():
        print(f"{where}: {fault if getattr(arguments, 'debug', False) else _brief(fault)}")
    for note in () if arguments.editor else test.resuming.notes():
        print(note)
    verdict = _("{id} failed its self-test.") if test.faults else _("{id} passed its self-test of {count} events.")
    print(verdict.format(id=id, count=arguments.events))
    return 1 if test.faults else 0


def _brief(fault: str) -> str:
    """Cuts a traceback down to the exception and the place."""
    lines = fault.splitlines()
    place = next((line.strip() for line in reversed(lines) if line.startswith('  File "')), "")
    return f"{lines[-1]} ({place})" if place else fault
