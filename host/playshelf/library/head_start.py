"""Copies and decodes photos while the plugins are still loading, which keeps only one core busy."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library.copying import store_file
from playshelf.library.parallel import is_photo
from playshelf.library.twins import Twins
from playshelf.media import Source
from playshelf.media.pictures import decode_ahead, decoded_ahead
from playshelf.problems import ContentError
from playshelf.store.leftovers import drafts_in

_MOST_DECODED = 32


@contextmanager
def head_start(paths: Sequence[Path]) -> Iterator[Callable[[], Twins]]:
    """Gives a function that stops the copying, and returns what knows the copies. Those not linked go at the end.

    Whatever fails here fails again, and is told, when the photo is kept.
    """
    twins, enough = Twins(), threading.Event()

    def copy() -> None:
        with suppress(OSError, ContentError):
            for number, photo in enumerate(_photos(paths)):
                if not number:
                    data_folder().mkdir(parents=True, exist_ok=True)
                    folder = ending.enter_context(drafts_in(data_folder()))
                    (folder / "file").touch()
                    (folder / "link").hardlink_to(folder / "file")  # Without links it would be wasted.
                if enough.is_set():
                    return
                store_file(photo, folder / str(number), twins)

    def decode() -> None:
        # From the last, so that the one under way is not wanted until it is done.
        for photo in list(_photos(paths))[: -_MOST_DECODED - 1 : -1]:
            if not enough.is_set():
                with suppress(ContentError):
                    decode_ahead(photo)

    def stop() -> Twins:
        enough.set()
        thread.join()
        return twins

    with ExitStack() as ending:
        (thread := threading.Thread(target=copy, name="playshelf-copying", daemon=True)).start()
        (decoding := threading.Thread(target=decode, name="playshelf-decoding", daemon=True)).start()
        ending.callback(decoded_ahead.clear)
        ending.callback(decoding.join)
        try:
            yield stop
        finally:
            stop()


def _photos(paths: Sequence[Path]) -> Iterator[Source]:
    """Those that are named, and those directly in a folder that is."""
    for path in paths:
        with suppress(ContentError):
            yield from filter(is_photo, Source(path).children() if path.is_dir() else [Source(path)])
