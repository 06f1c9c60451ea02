"""What a child makes in an activity, such as a coloured picture: one folder for each piece of work."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.media import Source
from playshelf.store.disk import place_for, why_not_written, write_whole
from playshelf.store.notices import Notices
from playshelf.translation import _


def works_folder(child: str, activity: str) -> Path:
    return place_for(data_folder() / "children" / child, activity) / "work"


def keep_work(folder: Path, files: Mapping[str, bytes], notices: Notices) -> Source | None:
    """Each file is replaced whole, in the order given. A disk that refuses is told of once, and play goes on."""
    try:
        for name, data in files.items():
            write_whole(place_for(folder, name), data)
    except OSError as error:
        text = _("Playshelf cannot save in {folder}. {cause} Play goes on, but what is new will not be kept.")
        notices.once("disk", text.format(folder=folder, cause=why_not_written(error)))
        return None
    return Source(folder)
