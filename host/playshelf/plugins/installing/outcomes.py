"""How slow work tells of its progress, and of why it gave up."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playshelf.plugins.discovery import plugin_folder
from playshelf.store.disk import why_not_written
from playshelf.translation import _

Report = Callable[[int, int], None]
"""Hears how much is done, of how much, or of 0 if that is not known. It may raise, to stop the work."""


class NotDone(Exception):
    """Installing or removing was refused or failed. The text says why, and what to do."""


class Offline(NotDone):
    """The package index could not be reached."""


def no_report(done: int, total: int) -> None:
    """The `Report` of work that nobody watches."""


def needs_newer_playshelf(name: str) -> NotDone:
    return NotDone(_("{name} needs a newer Playshelf than this one. Upgrade Playshelf first.").format(name=name))


def for_another_system(name: str) -> NotDone:
    text = _("{name} was made for another kind of computer, or another Python. Ask its author for one that fits.")
    return NotDone(text.format(name=name))


def no_plugin(name: str) -> NotDone:
    return NotDone(_("{name} holds no Playshelf plugin.").format(name=name))


@contextmanager
def writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = _("Nothing could be saved in {folder}.").format(folder=plugin_folder.root())
        raise NotDone(f"{cause} {why_not_written(error)}") from error
