"""What the sound thread needs of a device."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from playshelf.media import Sound


class DeviceError(Exception):
    """There is no device, or it has gone."""


class Player(Protocol):
    """One sound on a device."""

    @property
    def drained(self) -> bool:
        """Whether the device has taken the last sample."""

    @property
    def progress(self) -> float | None:
        """How far through the sound the device is, from 0 to 1, if it can tell."""

    def skip_to(self, progress: float) -> None:
        """Sets where the sound starts. Call it before the `commit` that starts it."""

    def set_gain(self, gain: float) -> None: ...

    def release(self) -> None: ...


class Device(Protocol):
    """Used by the sound thread alone. Any method may block or raise."""

    name: str

    def add(self, sound: Sound, gain: float, loop: bool, loop_from: float) -> Player:
        """Readies a sound for the next `commit`."""

    def commit(self) -> None:
        """Starts together all that was added, and raises if the device has gone."""

    def rest(self) -> None:
        """Uses no processor time until a sound is added."""

    def close(self) -> None: ...
