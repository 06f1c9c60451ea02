"""What the host itself says aloud: start cards, dialogs, results, and whatever the pointer rests on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from playshelf.media import Source, sound_beside
from playshelf.shell.menu.menu import ActivityTile
from playshelf.translation import HOST
from playshelf.ui import Button, Widget
from playshelf.ui.drawing.pictures import Thumbnail

if TYPE_CHECKING:
    from playshelf.shell.shell import Shell


class Narrator:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._caption: object = None

    def say(self, *parts: str | Source, package: str = "") -> None:
        shell, visit = self._shell, self._shell.visit
        if any(parts) and not shell.unlocked:
            package = package or (visit.installed.package if visit else HOST)
            shell.speaker.scope(package, shell.stage.clock).say(*filter(None, parts))

    def read_out(self, control: Widget) -> None:
        """A caption cuts off only another caption: a wandering pointer must not interrupt a clue, or music."""
        speaker = self._shell.speaker
        if (speaker.speaking and speaker.line is not self._caption) or self._shell.mixer.sounding("music"):
            return
        picture = control.icon if isinstance(control, Button) else None
        own_voice = sound_beside(picture.source) if isinstance(picture, Thumbnail) else None
        before = speaker.line
        self.say(
            *([own_voice] if own_voice else control._kit_said_aloud()),
            package=control.package if isinstance(control, ActivityTile) else "",
        )
        if speaker.line is not before:
            self._caption = speaker.line
