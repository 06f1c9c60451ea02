"""What a mypet.ini says, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field

from playshelf_screenmate.pet import Action, Occasion


@dataclass
class Script:
    """What a mypet.ini says. A value that is absent or cannot be read is empty, None or the default."""

    file: str = ""
    name: str = ""
    bitmap: str = ""
    mask: str = ""
    title: str = ""
    cursor: str = ""
    hold_cursor: str = ""
    transparent: tuple[int, int, int] | None = None
    image_count: int | None = None
    action_count: int | None = None
    width: int | None = None
    height: int | None = None
    start: int | None = None
    actions: dict[int, Action] = field(default_factory=dict)
    """One whose `actionN` line cannot be read is here too, with no frames."""
    setup: dict[str, str] = field(default_factory=dict)

    frame_time: int = 150
    """Milliseconds."""
    scale: float = 1.0
    walks: bool = False
    treat: str = "🍪"
    reactions: dict[Occasion, int] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """By language."""

    lines: dict[str, int] = field(default_factory=dict)
    """The line of each key, in lower case: "bitmap mask", "x_step5", "name fr", "[action]"."""

    @property
    def size(self) -> tuple[int, int] | None:
        return (self.width, self.height) if self.width and self.height else None
