"""The `dev` command: runs a plugin from its source, and deals the same game again whenever a file of it is saved."""

from __future__ import annotations

import importlib
import logging
import os
import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from importlib.util import cache_from_source
from pathlib import Path
from random import randrange
from traceback import FrameSummary
from unittest import mock

from playshelf.cli.finding import chosen_settings, find_activity
from playshelf.cli.play import chosen_step, open_shelf
from playshelf.cli.project import package_in
from playshelf.cli.terminal import Failure, printable
from playshelf.folders import cache_folder
from playshelf.media import Source
from playshelf.play.ladder import steps_of
from playshelf.play.launch import Launch
from playshelf.plugins.discovery import Installed, plugin_folder, unloading
from playshelf.plugins.discovery.questions import ask
from playshelf.plugins.faults import Fault
from playshelf.problems import ContentError
from playshelf.shell.shell import Shell
from playshelf.translation import _
from playshelf.ui import Column, Dialog, Label, theme

_LOOK_EVERY = 0.25


def dev(arguments: Namespace) -> int:
    package = package_in(arguments.folder)
    if not getattr(arguments, "debug", False):  # Problems in content, and pictures and sounds that cannot be read.
        warnings = logging.StreamHandler()
        warnings.addFilter(lambda record: record.levelno == logging.WARNING)
        logging.getLogger("playshelf").addHandler(warnings)
    added = [each for each in plugin_folder.added() if each.fits]
    # A home of its own, so that half-written code never reaches the family's records. Their plugins come along.
    with (
        mock.patch.object(sys, "path", [str(package.parent), *plugin_folder.path_with(added)]),
        mock.patch.dict(os.environ, PLAYSHELF_HOME=str(cache_folder() / "dev")),
    ):
        return open_shelf(arguments, lambda _catalogue, _household: lambda shell: Reloader(shell, package, arguments))


class Reloader:
    """Starts at once. The package's parent must be first on Python's path."""

    def __init__(self, shell: Shell, package: Path, arguments: Namespace) -> None:
        self._shell, self._package, self._arguments = shell, package, arguments
        self._id: str = arguments.id
        self._editing: bool = arguments.editor
        seed = randrange(1_000_000) if arguments.seed is None else arguments.seed
        self._launch = Launch(level=arguments.level, step=arguments.step, seed=seed, intro=False)
        self._path: Path | None = arguments.path
        self._has_run = False
        self._loaded = self._seen = self._files()
        shell.on_fault = self._failed
        shell.stage.clock.every(_LOOK_EVERY, self._look)
        _say(_("Watching {folder}. The seed is {seed}.").format(folder=package, seed=seed))
        self._load()

    def _files(self) -> dict[Path, tuple[int, int]]:
        """Editors' own files, such as .view.py.swp and view.py~, do not count."""
        found = {}
        for file in self._package.rglob("[!.#]*[!~]"):
            with suppress(OSError):
                if "__pycache__" not in file.parts and file.is_file():
                    found[file] = (facts := file.stat()).st_mtime_ns, facts.st_size
        return found

    def _look(self) -> None:
        """It waits until two looks agree, since an editor may write a file in several steps."""
        self._note_game()
        before, self._seen = self._seen, self._files()
        if self._loaded != self._seen == before:
            self._loaded = self._seen
            _say(_("Running it again…"))
            self._load()

    def _note_game(self) -> None:
        """Whatever the author has gone on to, by Next or by the menu, is what comes back."""
        if (visit := self._shell.visit) and visit.session.installed.package == self._package.name:
            session = visit.session
            self._id, self._editing = session.spec.id, self._shell.editor is not None
            if (game := session.game) and not self._editing:
                self._launch = replace(self._launch, level=game.level, step=game.step, seed=game.seed)
                self._path = game.source.path if game.source else None

    def _load(self) -> None:
        shell, name = self._shell, self._package.name
        shell.guarded(shell.back_to_menu)
        for dialog in reversed(list(shell.stage.dialogs)):
            shell.stage.close(dialog)
        shell.stage.pictures.clear()
        unloading.unload([name])
        # Python trusts bytecode whose source has the same size and was written in the same second.
        for source in self._package.rglob("*.py"):
            with suppress(OSError):
                Path(cache_from_source(str(source))).unlink()
        importlib.invalidate_caches()
        if error := ask(lambda: importlib.import_module(name), name, thorough=True).error:
            self._show(error)
            return
        shell.catalogue.add(sys.modules[name])
        shell.refresh_menu()
        try:
            self._enter()
        except (Failure, ContentError) as failure:
            self._show(str(failure))

    def _enter(self) -> None:
        shell, arguments, installed = self._shell, self._arguments, self._activity()
        spec, launch = installed.spec, self._launch
        if self._has_run:  # A step, a level or a file that has gone since is no fault.
            step = launch.step if launch.step in (each.id for each in steps_of(spec)) else ""
            launch = replace(launch, step=step, level=min(launch.level or 1, spec._last_level))
            self._path = self._path if self._path and self._path.exists() else None
        else:
            chosen_step(spec, arguments)
        source, settings = Source(self._path) if self._path else None, chosen_settings(spec, arguments)
        if self._editing and not spec.editor:
            raise Failure(_("The activity {id} has no editor.").format(id=spec.id))
        self._has_run = True
        if self._editing:
            shell.guarded(shell.edit, installed, source)
        else:
            launch = replace(launch, source=source, settings=settings, level=None if launch.step else launch.level)
            shell.guarded(shell.enter, installed, launch)

    def _activity(self) -> Installed:
        """The one that was asked for, or else the plugin's first, or else the first that takes its content."""
        catalogue, name = self._shell.catalogue, self._package.name
        catalogue.wait()
        plugins = [plugin for plugin in catalogue.plugins if any(each.package == name for each in plugin.activities)]
        if error := next((plugin.error for plugin in plugins if plugin.error), ""):
            raise Failure(error)
        own = [each for each in catalogue.activities if each.package == name]
        own = own or catalogue.takers_of([pack for pack in catalogue.packs if pack.package == name])
        if self._id and (catalogue.find(self._id) or not self._has_run):
            return find_activity(catalogue, self._id)
        if not own:
            raise Failure(_("It brings no activity, and no content that one takes."))
        return own[0]

    def _failed(self, fault: Fault) -> None:
        _say(fault.as_text())
        self._open(fault.title, fault.lines()[-3:], fault.message())

    def _show(self, error: str) -> None:
        _say(error)
        self._open(self._package.name, [], error)

    def _open(self, title: str, calls: list[FrameSummary], error: str) -> None:
        lines = [Label(printable(error)[:1000], size=26, bold=True, align="left")]
        for call in reversed(calls):
            place = _("{file}, line {line}, in {function}")
            place = place.format(file=Path(call.filename).name, line=call.lineno, function=call.name)
            lines.append(Label(place, size=20, colour=theme.SOFT_INK, align="left"))
            lines.append(Label(call.line or "", size=24, align="left"))
        lines.append(Label(_("Save a file, and it runs again."), size=20, colour=theme.SOFT_INK))
        dialog = Dialog(_("{title} failed").format(title=title), "🐛", Column(*lines, gap=8), width=1100)
        dialog.button(_("Again"), "again", self._load, default=True)
        self._shell.stage.open(dialog)
        self._shell.speaker.stop()


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
