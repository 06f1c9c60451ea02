"""What lasts for the whole run, and has no screen."""

from __future__ import annotations

from dataclasses import dataclass

from playshelf.children.household import Household
from playshelf.clock.timeline import Timeline
from playshelf.plugins.discovery import Catalogue
from playshelf.sound import Mixer
from playshelf.sound.voice import Speaker


@dataclass
class Services:
    household: Household
    catalogue: Catalogue
    mixer: Mixer
    speaker: Speaker
    clock: Timeline
    sealed: bool = False
    """As under random input: nothing is started that would outlive the program, and even an editor is locked."""
