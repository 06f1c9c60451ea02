"""The voice: recorded clips for English, and the system's speech for everything else."""

from playshelf.sound.voice.speaker import Speaker, VoiceScope
from playshelf.sound.voice.system import SystemSpeech

__all__ = ["Speaker", "SystemSpeech", "VoiceScope"]
