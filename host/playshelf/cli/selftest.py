"""The `selftest` command."""

from __future__ import annotations

import sys
import tempfile
from argparse import Namespace
from unittest import mock

from playshelf.cli.finding import find_activity
from playshelf.cli.library_check import library_faults
from playshelf.cli.terminal import BAD_USAGE, Failure, show_progress
from playshelf.library.pack import Pack
from playshelf.plugins.discovery import Catalogue, plugin_folder
from playshelf.shell.window.graphics import NoWindow
from playshelf.store.disk import why_not_written
from playshelf.testing import Driver
from playshelf.testing.file_checks import declaration_faults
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
            catalogue = driver._shell.catalogue
            if not catalogue.find(id := arguments.id.lower()) and (packs := _packs_of(catalogue, id)):
                return _test_packs(catalogue, id, packs[0].package)
            spec = find_activity(catalogue, arguments.id).spec
            id = spec.id
            if arguments.editor and not spec.editor:
                raise Failure(_("The activity {id} has no editor.").format(id=id), BAD_USAGE)
            test = SelfTest(driver, id, arguments.seed, arguments.shots)
            test.whole_tracebacks = getattr(arguments, "debug", False)
            test.run(arguments.events, show_progress, editor=arguments.editor)
    except NoWindow as error:
        raise Failure(str(error)) from error
    test.faults |= library_faults()
    for fault, where in test.faults.items():
        print(f"{where}: {fault}")
    for note in () if arguments.editor else test.resuming.notes():
        print(note)
    verdict = _("{id} failed its self-test.") if test.faults else _("{id} passed its self-test of {count} events.")
    print(verdict.format(id=id, count=arguments.events))
    return 1 if test.faults else 0


def _packs_of(catalogue: Catalogue, name: str) -> list[Pack]:
    return [pack for plugin in catalogue.plugins if plugin.name.lower() == name for pack in plugin.packs if pack.alone]


def _test_packs(catalogue: Catalogue, name: str, package: str) -> int:
    faults = list(declaration_faults(catalogue, package))
    verdict = _("{id} failed its self-test.") if faults else _("{id} passed its self-test.")
    print(*faults, verdict.format(id=name), sep="\n")
    return 1 if faults else 0
