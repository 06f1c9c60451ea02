"""Keeps an erased child's name from coming back in what is not hers: saved games, signed scores and its recording."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from playshelf.children.events import SCORE, SIGNED
from playshelf.children.mentions import stand_ins, with_names_replaced
from playshelf.sharing.backup.reader import Backup
from playshelf.sound.voice.recordings import NAMES, file_name
from playshelf.store.event import Event


def take_out_of_files(backup: Backup, names: Mapping[str, str]) -> None:
    """`names` gives each one's animal, which takes her seat just as it did when she was erased."""
    import tomli_w

    spoken = {f"data/recordings/{NAMES}/{file_name(name)}" for name in names}
    backup.files = [name for name in backup.files if name not in spoken]
    standing_in = stand_ins(names)
    for name in backup.files if standing_in else ():
        if re.fullmatch(r"data/children/[^/]+/[^/]+/[^/]+\.toml", name):
            with suppress(ValueError, RecursionError):
                data = tomllib.loads(b"".join(backup.pieces(name)).decode("utf-8-sig"))
                if (changed := with_names_replaced(data, standing_in)) != data:
                    backup.rewrite(name, tomli_w.dumps(changed).encode())


def bearing(events: Iterable[Event], names: Mapping[str, str]) -> Iterator[Event]:
    """The scores, and the signatures under them, that show one of these names."""
    folded = {name.casefold() for name in names}
    return (each for each in events if each.kind in (SCORE, SIGNED) and each.facts.get("name", "").casefold() in folded)
