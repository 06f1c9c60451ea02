"""The mixer, and the two places its sound can go: the speakers, or a recorder for tests."""

from playshelf.sound.library import BUILT_IN
from playshelf.sound.mixer import Mixer, MixerScope
from playshelf.sound.recorder import Recorder
from playshelf.sound.speakers import Speakers

__all__ = ["BUILT_IN", "Mixer", "MixerScope", "Recorder", "Speakers"]
