"""Keeps the gallery in step with a child's finished paintings. Each hangs under its folder's name."""

from __future__ import annotations

from functools import partial

from PIL import Image

from playshelf import Host
from playshelf.media import Source
from playshelf_colouring.formats.work import is_finished, is_work, read_work
from playshelf_colouring.painting import Painting

HUNG_SIZE = 1200


def catch_up(host: Host) -> None:
    """Hangs what was finished and never hung, oldest first, and takes down what a grown-up has removed."""
    works = {source.name: source for source in host.requester.offered() if _is_hers(source)}
    hung = host.gallery.names()
    for name in hung:
        if name not in works:
            host.gallery.take_down(name)
    for name, source in reversed(works.items()):
        if name not in hung and is_finished(source):
            host.gallery.hang(name, partial(_picture_of, source))


def _is_hers(source: Source) -> bool:
    """Work that a grown-up put in the library may be anyone's."""
    return source.path is not None and source.path.parent.name == "work" and is_work(source)


def _picture_of(source: Source) -> Image.Image:
    work = read_work(source, [])
    return Painting(work.page, work.marks).image(HUNG_SIZE)
