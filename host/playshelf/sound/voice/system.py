"""Speech from the system's own program, for text that has no clip."""

from __future__ import annotations

import logging
import re
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from playshelf.problems import ContentError
from playshelf.sound.library import SoundCache

if TYPE_CHECKING:
    from playshelf.media import Sound
    from playshelf.sound.voice.engines import Engine

LONGEST_TEXT = 1000
CACHE_BYTES = 8 * 2**20
CACHE_LINES = 256

log = logging.getLogger(__name__)


class SystemSpeech:
    """The system's voice. Nothing is looked for or started before it is needed. Any thread may use it."""

    def __init__(self) -> None:
        self._lines = SoundCache(CACHE_BYTES, CACHE_LINES)

    def describe(self) -> str | None:
        """The name of the speech program, or None if this computer has none."""
        return self._engine.name if self._engine else None

    def render(self, text: str, language: str) -> Sound | None:
        """Waits for the program. None if there is none, or it fails, takes too long or lacks the language."""
        # Square brackets and control characters are commands to eSpeak and to `say`.
        text = " ".join(re.sub(r"[\[\]\x00-\x1f]", " ", text[:LONGEST_TEXT]).split())
        code = re.fullmatch(r"([a-z]{2,3})([-_]\w+)*", language.lower())
        if not (code and self._engine and any(sign.isalnum() for sign in text)):
            return None
        key = (text.upper() if len(text) == len(text.upper()) == 1 else text, code[1])
        return self._lines.get(key, partial(_speech, self._engine, *key))

    @cached_property
    def _engine(self) -> Engine | None:
        from playshelf.sound.voice.engines import find_engine

        return find_engine()


def _speech(engine: Engine, text: str, language: str) -> Sound | None:
    import subprocess
    import tempfile

    from playshelf.media import load_sound
    from playshelf.sound.voice.splicing import tidied

    try:
        with tempfile.TemporaryDirectory(prefix="playshelf-speech-", ignore_cleanup_errors=True) as folder:
            file = Path(folder) / "line.wav"
            engine.write(engine.program, text, language, file)
            return tidied(load_sound(file))
    except (OSError, subprocess.SubprocessError, ContentError) as error:
        log.info("%s could not speak in %s: %s", engine.name, language, error)
        return None
