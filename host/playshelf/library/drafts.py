"""Where editors keep unsaved drafts, and which of them leave the library with an item."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from playshelf.folders import data_folder

INDEX = "draft.json"


def drafts_folder() -> Path:
    """It holds a folder for each activity, and that one for each draft."""
    return data_folder() / "drafts"


def draft_moves(items: Iterable[Path], aside: Path) -> list[tuple[Path, Path]]:
    """Takes the unsaved changes to these items into `aside`. A draft that an editor has open stays."""
    from filelock import FileLock

    leaving, moves = {item.resolve() for item in items}, []
    for index in drafts_folder().glob(f"*/*/{INDEX}"):
        with suppress(OSError, ValueError, TypeError, KeyError), FileLock(index.with_name(".lock"), timeout=0):
            draft = json.loads(index.read_bytes())["draft"]
            if draft["replaces"] and Path(draft["opened"]).resolve() in leaving:
                moves.append((index.parent, aside / "drafts" / index.parent.name))
    return moves
