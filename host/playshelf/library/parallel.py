"""Works through the photos of a drop on several threads."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from playshelf.media import Source

_Given = TypeVar("_Given")
_Result = TypeVar("_Result")
_PHOTOS = frozenset({".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif"})
_MOST_THREADS = 3
"""Each may hold a whole photo in memory."""


def is_photo(source: Source) -> bool:
    """Whether its name is that of a format whose decoder lets other threads run."""
    return not source.is_folder and source.suffix in _PHOTOS


def in_parallel(job: Callable[[_Given], _Result], items: Iterable[_Given]) -> Iterator[_Result]:
    """The results in order. Only a few are worked out ahead, so a caller who stops does not wait for the rest."""
    from concurrent.futures import Future, ThreadPoolExecutor

    threads, ahead = min(_MOST_THREADS, os.cpu_count() or 1), deque[Future[_Result]]()
    with ThreadPoolExecutor(threads, "playshelf-photos") as pool:
        for item in items:
            ahead.append(pool.submit(job, item))
            if len(ahead) > 2 * threads:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
