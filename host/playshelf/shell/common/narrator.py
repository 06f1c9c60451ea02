"""What the host itself says aloud: start cards, dialogs, results, and whatever the pointer rests on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from playshelf.media import Source, sound_beside
from playshelf.play.services import Services
from playshelf.shell.common.activity_tile import ActivityTile
from playshelf.ui import Button, Widget
from playshelf.ui.drawing.pictures import Thumbnail

if TYPE_CHECKING:
    from playshelf.ui.widgets.word_recording import Recorder


class Narrator:
    """`package` names that whose voice clips fit the screen, or gives None on a grown-up's screen, which is silent."""

    def __init__(self, services: Services, package: Callable[[], str | None]) -> None:
        self._speaker, self._mixer, self._clock = services.speaker, services.mixer, services.clock
        self._package = package
        self._caption: object = None

    def say(self, *parts: str | Source, package: str = "") -> None:
        if any(parts) and (usual := self._package()):
            self._speaker.scope(package or usual, self._clock).say(*filter(None, parts))

    def word_recorder(self, tell: Callable[[str, str], object]) -> Recorder:
        from playshelf.sound.voice.word_recorder import WordRecorder

        return WordRecorder(self._mixer, self._speaker, self._clock, tell)

    def read_out(self, control: Widget) -> None:
        """A caption cuts off only another caption: a wandering pointer must not interrupt a clue, or music."""
        speaker = self._speaker
        if (speaker.speaking and speaker.line is not self._caption) or self._mixer.sounding("music"):
            return
        picture = control.icon if isinstance(control, Button) else None
        own_voice = sound_beside(picture.source) if isinstance(picture, Thumbnail) else None
        own_voice = None if own_voice and speaker.is_recorded(control.caption) else own_voice
        before = speaker.line
        self.say(
            *([own_voice] if own_voice else control._kit_said_aloud()),
            package=control.package if isinstance(control, ActivityTile) else "",
        )
        if speaker.line is not before:
            self._caption = speaker.line
