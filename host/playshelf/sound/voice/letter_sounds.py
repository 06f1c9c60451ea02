"""Finds the recording or the clip of a letter sound."""

from __future__ import annotations

import os
import re
from pathlib import Path

from playshelf.contract.sound import LetterSound
from playshelf.sound.voice.clips import clip_folders
from playshelf.sound.voice.phonics import phonics_of
from playshelf.sound.voice.recordings import find_recording
from playshelf.translation import HOST


def written(name: str) -> str:
    """The text under which a sound is recorded. The slashes keep it apart from the letter's name, and from a word."""
    return f"/{name}/"


def sound_files(sound: LetterSound, language: str) -> list[Path]:
    """The family's recording and then the host's clip, as far as they exist."""
    name = phonics_of(language).name_of(sound)
    folders = clip_folders([HOST], language) if re.fullmatch(r"\w{1,20}", name) else []
    files = [find_recording(written(name), language), *(folder / "sounds" / f"{name}.ogg" for folder in folders)]
    return list(filter(os.path.isfile, filter(None, files)))
