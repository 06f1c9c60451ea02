"""The one thing that may outlive an activity: a process of its own, which the host starts, lists and stops."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from playshelf.contract.storage import Settings
    from playshelf.media import Source


class CompanionHost(Protocol):
    """What a companion has, in place of an activity's `Host`. The player's language is already in use."""

    @property
    def source(self) -> Source | None:
        """The content that it was started with."""

    @property
    def settings(self) -> Settings:
        """Its activity's, for the child who started it."""

    def offered(self) -> list[Source]:
        """The content that its activity would offer."""

    def title(self, source: Source) -> str:
        """As the requester shows it: translated, or under the name that a grown-up gave it."""

    def ready(self) -> None:
        """Tells whoever started it that it is up."""

    def start(self, source: Source | None, then: Callable[[str], object]) -> None:
        """Starts one more. `then` is called on another thread, with "" once it is up or else a sentence on why not."""


class Companion:
    """Runs in its own process, and makes its own windows. It may be killed at any moment."""

    def __init__(self, host: CompanionHost) -> None:
        self.host = host

    @classmethod
    def runs_alone(cls, settings: Settings) -> bool:
        """Whether `playshelf run` should start just this, and open the activity only if that fails."""
        return False

    def run(self) -> str | None:
        """Calls `host.ready()`, and returns when it has had enough. If it cannot start, it returns a sentence why."""
        return None


class Companions(Protocol):
    """An activity's side of its companions."""

    @property
    def allowed(self) -> bool:
        """False in kiosk mode, in a trial from the editor, and under the test driver's random input."""

    def start(self, source: Source | None, then: Callable[[str], object]) -> None:
        """`then` gets "" once it is up, or else a sentence on why it is not."""

    def running(self) -> list[Source | None]:
        """What each was started with, by any copy of Playshelf. Cheap enough to ask once a second."""

    def stop(self) -> None:
        """Ends them all."""
