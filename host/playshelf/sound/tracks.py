"""Keeps the device in step with the playbacks: starts, fades and releases them, and outlives the device."""

from __future__ import annotations

import contextlib
import logging
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playshelf.media import Sound
    from playshelf.sound.device import Device, Player
    from playshelf.sound.playback import Playback

FADE_STEP = 0.002
SETTLE = 0.03
"""How long a faded sound is kept, so that the device has mixed its last step before it is cut."""
POLL = 0.1
LONGEST_LAG = 3.0
REST_AFTER = 3.0
RETRY_AFTER = 2.0
MOST_PLAYERS = 96

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Track:
    playback: Playback
    sound: Sound
    player: Player | None = None
    gain: float = 0.0
    silent_since: float = math.inf
    replaces: Player | None = None

    def over(self, now: float) -> bool:
        if self.player is None:
            return not self.playback.playing
        late = now - self.playback.ends
        return now >= self.silent_since + SETTLE or late > LONGEST_LAG or (late >= 0 and self.player.drained)


class Tracks:
    """Belongs to the sound thread. Without a device, sounds run their length unheard."""

    def __init__(self, open_device: Callable[[], Device]) -> None:
        self.device: Device | None = None
        self._open_device = open_device
        self._tracks: list[Track] = []
        self._retry_at = -math.inf
        self._rest_at = math.inf

    def open(self) -> None:
        """Opens the device, unless it is open or has just been tried."""
        if self.device or time.monotonic() < self._retry_at:
            return
        try:
            self.device = self._open_device()
        except Exception as error:
            log.info("Playing silently: %s", error)
        self._retry_at = time.monotonic() + RETRY_AFTER
        self._rest_at = time.monotonic() + REST_AFTER

    def step(self, arrivals: list[tuple[Playback, Sound]]) -> float | None:
        """Does what is due, and says in how many seconds more will be; None is never."""
        if arrivals or self._tracks:
            self.open()
        new = [Track(playback, sound) for playback, sound in arrivals if playback.playing]
        for track in new:
            track.replaces = self._player_replaced_by(track.playback)
            track.playback.begin(track.sound.seconds)
            self._tracks.append(track)
        try:
            if self.device:
                self._start(self.device, new)
            self._tend(time.monotonic())
        except Exception as error:
            log.info("The device has gone: %s", error)
            self.close()
        return self._next_step()

    @property
    def audible(self) -> bool:
        return any(track.player for track in self._tracks)

    def stop(self) -> None:
        for track in self._tracks:
            track.playback.stop()

    def close(self) -> None:
        device, self.device = self.device, None
        for track in self._tracks:
            track.replaces = None
            with contextlib.suppress(Exception):
                self._release(track)
        if device:
            with contextlib.suppress(Exception):
                device.close()

    def _player_replaced_by(self, playback: Playback) -> Player | None:
        for track in self._tracks:
            if track.playback is playback.replacing:
                return track.player or track.replaces
        return None

    def _start(self, device: Device, new: list[Track]) -> None:
        starting = [track for track in self._tracks if not track.player]
        stopped = [track for track in self._tracks if track.player and not track.playback.playing]
        for track in stopped[: max(0, len(self._tracks) - MOST_PLAYERS)]:
            self._release(track)
        for track in starting:
            if track.playback.playing:
                track.gain = track.playback.gain(time.monotonic())
                track.player = device.add(track.sound, track.gain, track.playback.loop, track.playback.loop_from)
                if track not in new:  # It began without a device, or lost it, and joins in where it has got to.
                    track.player.skip_to(track.playback.progress)
            self._take_over(track)
        device.commit()

    def _take_over(self, track: Track) -> None:
        replaced, track.replaces = track.replaces, None
        if replaced and track.player:
            # The device's own place is asked for, since its clock and ours drift apart.
            exact = replaced.progress
            track.player.skip_to(track.playback.progress if exact is None else exact)

    def _tend(self, now: float) -> None:
        if self._tracks:
            self._rest_at = now + REST_AFTER
        elif now >= self._rest_at:
            self._rest_at = math.inf
            if self.device:
                self.device.rest()
        kept = []
        for track in self._tracks:
            if track.over(now):
                self._release(track)
                continue
            kept.append(track)
            if track.player and (gain := track.playback.gain(now)) != track.gain:
                track.gain = gain
                track.player.set_gain(gain)
            if now >= track.playback.silent_from:
                track.silent_since = min(track.silent_since, now)
        self._tracks = kept

    def _release(self, track: Track) -> None:
        player, track.player = track.player, None
        if player:
            player.release()

    def _next_step(self) -> float | None:
        if self._tracks:
            now = time.monotonic()
            changing = any(track.playback.fading or track.playback.rising(now - FADE_STEP) for track in self._tracks)
            return FADE_STEP if changing else POLL
        return max(0.0, self._rest_at - time.monotonic()) if self._rest_at < math.inf else None
