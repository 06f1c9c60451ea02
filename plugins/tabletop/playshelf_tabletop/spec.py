"""The spec of an activity that is played on the table."""

from __future__ import annotations

from typing import Any

from playshelf import N_, ActivitySpec, Setting

SPEEDS = {"slow": 2.0, "normal": 1.0, "fast": 0.5}
"""Every delay and every glide takes this many times as long."""
_SPEED_NAMES = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast")}
_SETTINGS = (
    Setting(id="speed", title=N_("Game speed"), icon="🐇", kind="choice", default="normal", choices=_SPEED_NAMES),
    Setting(id="shadows", title=N_("Shadows"), icon="🌗", kind="switch", default=True),
    Setting(id="reflections", title=N_("Reflections"), icon="🪞", kind="switch", default=True),
    Setting(id="hints", title=N_("Show tips"), icon="💡", kind="switch", default=True),
    Setting(id="sounds", title=N_("The game's sounds"), icon="🔔", kind="switch", default=True),
    Setting(id="record", title=N_("Record new games"), icon="🎬", kind="switch", default=True),
    Setting(id="confirm", title=N_("Ask before ending a game"), icon="🤔", kind="switch", default=True),
)
OPENING = Setting(id="opening", title=N_("Begin with the welcome and tips"), icon="👋", kind="switch", default=False)
"""Crazy Eights and Ludo teach at the table, so their own welcome and tips come only to those who ask for them."""


def table_spec(*, game: str, **fields: Any) -> ActivitySpec:
    """`game` names a `TableGame` as "module:attribute". The other fields are those of `ActivitySpec`."""
    settings = (*_SETTINGS, *fields.pop("settings", ()))
    table = "Table" if fields.get("levels") else "TableWithoutLevels"
    return ActivitySpec(activity=f"playshelf_tabletop.view:{table}", content=game, settings=settings, **fields)
