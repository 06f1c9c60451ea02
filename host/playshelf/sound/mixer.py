"""The mixer's rules: channels, volumes, what cuts off what, and how many sounds play at once."""

from __future__ import annotations

import logging
import threading
from functools import partial
from typing import TYPE_CHECKING

from playshelf.sound.library import checked, name_of
from playshelf.sound.playback import Output, Playback

if TYPE_CHECKING:
    from playshelf.contract.sound import Channel, Playing
    from playshelf.sound.library import Playable
    from playshelf.sound.microphone import Take

CHANNELS: tuple[Channel, ...] = ("effects", "music", "voice")
MOST_SOUNDS = 40
MOST_LOOPS = 24
"""Fewer than MOST_SOUNDS, so that there is always a sound that may give way."""

log = logging.getLogger(__name__)


class Mixer:
    """Plays sounds on three channels. Any thread may call it, and no call but `close` waits for the device."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._lock = threading.RLock()
        self._volumes = dict.fromkeys(CHANNELS, 1.0)
        self._muted = False
        self._closed = False
        self._live: list[Playback] = []

    def play(
        self,
        sound: Playable,
        *,
        channel: Channel = "effects",
        volume: float = 1.0,
        loop: bool = False,
        loop_from: float = 0.0,
        replacing: Playing | None = None,
        scope: MixerScope | None = None,
    ) -> Playing:
        playback = Playback(
            self._output, checked(sound), channel=_known(channel), volume=_clamped(volume), loop=loop, owner=scope
        )
        playback.loop_from = max(0.0, loop_from)
        if isinstance(replacing, Playback) and replacing.playing:
            playback.replacing = replacing
        with self._lock:
            if self._closed or (scope and scope.closed) or not self._make_room(playback):
                playback.stop()
                return playback
            playback.channel_gain = self._gain(channel)
            self._live.append(playback)
            self._output.start(playback)
        return playback

    def stop(self, channel: Channel | None = None, scope: MixerScope | None = None) -> None:
        """Stops every sound, or only those of one channel or one scope."""
        channels = CHANNELS if channel is None else (_known(channel),)
        with self._lock:
            for playback in self._live:
                if playback.channel in channels and scope in (None, playback.owner):
                    playback.stop()
            # Forgotten now rather than at the next sound, so that an activity's samples are freed when it is left.
            self._live = [each for each in self._live if each.playing]

    def sounding(self, channel: Channel) -> bool:
        with self._lock:
            return any(each.playing and each.channel == channel for each in self._live)

    def set_volume(self, channel: Channel, volume: float) -> None:
        with self._lock:
            self._volumes[_known(channel)] = _clamped(volume)
            self._apply_volumes()

    @property
    def muted(self) -> bool:
        """Muted sounds run on unheard, so that a game is paced the same with the sound off."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        with self._lock:
            self._muted = muted
            self._apply_volumes()

    def wake(self) -> None:
        """Starts opening the device in the background, so that the first sound is prompt."""
        if not self._closed and not self._muted:
            self._output.wake()

    def audible(self, channel: Channel) -> bool:
        return self._gain(channel) > 0

    def listen(self) -> Take:
        return self._output.listen()

    def scope(self) -> MixerScope:
        return MixerScope(self)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self.stop()
        self._output.close()

    def _make_room(self, new: Playback) -> bool:
        if new.channel == "voice":
            self.stop("voice")
        self._live = [each for each in self._live if each.playing]
        if new.loop and new.channel != "voice" and sum(map(_endless, self._live)) >= MOST_LOOPS:
            log.warning("Not playing %s: %d loops are playing already", name_of(new.sound), MOST_LOOPS)
            return False
        if len(self._live) >= MOST_SOUNDS:
            spare = [each for each in self._live if not _endless(each) and each.channel != "voice"]
            next((each for each in spare if each.channel == "effects"), spare[0]).stop()
        return True

    def _gain(self, channel: Channel) -> float:
        return 0.0 if self._muted else self._volumes[channel]

    def _apply_volumes(self) -> None:
        for playback in self._live:
            playback.channel_gain = self._gain(playback.channel)
        self._output.refresh()


class MixerScope:
    """One activity's share of the mixer. It stops only what it started, and once closed it plays nothing."""

    def __init__(self, mixer: Mixer) -> None:
        self.play, self.stop = partial(mixer.play, scope=self), partial(mixer.stop, scope=self)
        self.closed = False

    def close(self) -> None:
        self.closed = True
        self.stop()


def _endless(playback: Playback) -> bool:
    return playback.loop and not playback.fading


def _known(channel: Channel) -> Channel:
    if channel not in CHANNELS:
        raise ValueError(f"There is no channel {channel!r}. Use one of: {', '.join(CHANNELS)}.")
    return channel


def _clamped(volume: float) -> float:
    return min(1.0, max(0.0, volume))
