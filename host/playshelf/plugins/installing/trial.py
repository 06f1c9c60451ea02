"""Loads a plugin in a child process before it is put in force, and refuses one that would not work."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from playshelf.plugins.discovery import Plugin, plugin_folder
from playshelf.plugins.discovery.answer import Answer
from playshelf.plugins.discovery.asking import Asking
from playshelf.plugins.discovery.distributions import package_name
from playshelf.plugins.discovery.entries import Entry, entry_points, installed_distributions, search_path
from playshelf.plugins.discovery.plugin_folder import AddedPlugin
from playshelf.plugins.discovery.questions import NEEDS_NEWER
from playshelf.plugins.installing.outcomes import NotDone, Report, needs_newer_playshelf, no_plugin
from playshelf.plugins.installing.provided_packages import playshelfs_packages
from playshelf.translation import _

_SECONDS = 60
"""Longer than the menu gives, since its libraries are being compiled for the first time."""


def try_out(new: AddedPlugin, others: Sequence[Plugin], report: Report) -> None:
    """`others` are the plugins that are installed."""
    entries = entry_points(installed_distributions([str(new.folder)]))
    if not entries:
        raise no_plugin(new.name)
    _refuse_taken_packages(new, entries)
    rest = [each for each in plugin_folder.added() if each.fits and each.name != new.name]
    path = search_path(plugin_folder.path_with([new, *rest]))
    names = {package_name(entry.distribution) for entry in entries}
    owners = {id: each for each in others if package_name(each.distribution) not in names for id in each.ids}
    for answer in _answers(entries, path, report):
        if answer.fault == NEEDS_NEWER:
            raise needs_newer_playshelf(new.name)
        if answer.fault:
            text = _("{name} is broken, so it was not added. Tell its author this: {error}")
            raise NotDone(text.format(name=new.name, error=answer.error))
        for spec in answer.activities:
            if owner := owners.get(spec.id):
                raise _taken(new, spec.id, owner.distribution or owner.name)


def _refuse_taken_packages(new: AddedPlugin, entries: list[Entry]) -> None:
    """Python would load the one that is there in its place, or the other way round."""
    names = {package_name(entry.distribution) for entry in entries}
    installed = entry_points(installed_distributions(search_path()))
    others = {entry.package: entry.distribution for entry in installed if package_name(entry.distribution) not in names}
    for package in (entry.package for entry in entries):
        if package in sys.stdlib_module_names:
            raise _taken(new, package, "Python")
        if package in others and not _is_namespace(new.folder / package):
            raise _taken(new, package, others[package])
    for package in sorted(playshelfs_packages() & {each.name.partition(".")[0] for each in new.folder.iterdir()}):
        if not _is_namespace(new.folder / package):
            raise _taken(new, package, "Playshelf")


def _is_namespace(folder: Path) -> bool:
    return folder.is_dir() and not (folder / "__init__.py").exists()


def _taken(new: AddedPlugin, what: str, holder: str) -> NotDone:
    text = _("{name} was not added, because it uses the name “{what}”, which {holder} has already.")
    return NotDone(text.format(name=new.name, what=what, holder=holder))


def _answers(entries: list[Entry], path: list[str], report: Report) -> list[Answer]:
    arrived: SimpleQueue[dict[Entry, Answer]] = SimpleQueue()
    answers: dict[Entry, Answer] = {}
    asking = Asking(entries, path, _SECONDS, arrived.put, thorough=True)
    try:
        while len(answers) < len(entries):
            report(0, 0)
            with suppress(Empty):
                answers |= arrived.get(timeout=0.05)
    finally:
        asking.stop()
    return [answers[entry] for entry in entries]
