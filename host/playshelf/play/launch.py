"""How an activity is entered, where that is not by its tile."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from playshelf.contract.spec import SettingValue
from playshelf.media import Source


@dataclass(frozen=True, kw_only=True)
class Launch:
    source: Source | None = None
    content: object = None
    """That of `source`, if it has been read already."""
    level: int | None = None
    step: str = ""
    """The id of the one to begin at, in place of the child's own."""
    seed: int | None = None
    settings: Mapping[str, SettingValue] = field(default_factory=dict)
    intro: bool = True
    as_work: bool = False
    """It is set work, so its content opens even if it is hidden from the child."""
    trial: bool = False
    """An editor is trying its work: nothing is recorded, and Home leads back to it."""
