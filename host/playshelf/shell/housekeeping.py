"""What is done once in the background, soon after the start."""

from __future__ import annotations

from contextlib import suppress

from playshelf.children.household import Household
from playshelf.library import content_bin, library
from playshelf.library.joining import join_copies_once
from playshelf.store.leftovers import clear_leftovers


def do_chores(household: Household) -> None:
    household.children.prepare_to_write()
    library.look_ahead()
    clear_leftovers()
    with suppress(OSError):
        content_bin.finish_erasing()
    join_copies_once()
