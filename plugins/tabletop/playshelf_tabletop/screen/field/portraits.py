"""Which pictures carry a player's face: those of the game's own configuration, and no other look's."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from playshelf.media import Source
from playshelf.ui import Drawable
from playshelf_tabletop.formats.materials import Picture
from playshelf_tabletop.screen.field.players import PlayerInfo


def portrait_on(
    picture: Picture | None, seat: int | None, players: Sequence[PlayerInfo], own: Path | None
) -> Drawable | None:
    if picture and own and seat is not None and 0 <= seat < len(players) and _is_within(picture.source, own):
        return players[seat].picture
    return None


@lru_cache(maxsize=64)
def _is_within(source: Source, folder: Path) -> bool:
    return Path(str(source)).is_relative_to(folder)
