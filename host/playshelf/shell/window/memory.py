"""Gives the memory of an activity that was left back to the system."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Before any thread starts. glibc would give each a heap of its own, whose free end `give_back` cannot return."""
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    """It takes up to a tenth of a second. Without it, a visit to every activity leaves twice as much memory held.

    An activity's pictures hang on cycles that are too few for Python to look for, and glibc keeps what is freed.
    """
    gc.collect()
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # Other C libraries have no such call.
            ctypes.CDLL(None).malloc_trim(0)
