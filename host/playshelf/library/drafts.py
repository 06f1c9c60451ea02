"""Where editors keep unsaved drafts, and which of them leave the library with an item."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.store.disk import write_whole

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


def follow_items(homes: Mapping[Path, Path]) -> None:
    """These were put back, each at its new path. Else a draft would be saved over what has taken its item's name."""
    places = {old.resolve(): new for old, new in homes.items()}
    for index in (home / INDEX for home in homes.values() if home.is_relative_to(drafts_folder())):
        with suppress(OSError, ValueError, KeyError):
            data = json.loads(index.read_bytes())
            data["draft"]["opened"] = str(places[Path(data["draft"]["opened"]).resolve()])
            write_whole(index, json.dumps(data).encode())
