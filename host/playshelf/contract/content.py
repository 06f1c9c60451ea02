"""Choosing content, and saving or exporting it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

if TYPE_CHECKING:
    from PIL.Image import Image

    from playshelf.media import Source
    from playshelf.media.content_kind import ContentKind

Files: TypeAlias = "Callable[[], Mapping[str, bytes | Source]]"
"""Gives an item's files by their paths within it. It is called off the main thread."""


class Requester(Protocol):
    """The dialog of thumbnails from which content is picked."""

    def choose(self, then: Callable[[Source], None], kind: ContentKind[Any] | None = None) -> None:
        """Shows thumbnails of the activity's own kind of content, or of another, and hands over the one picked."""

    def choose_several(self, chosen: Sequence[Source], then: Callable[[list[Source]], None]) -> None:
        """Lets any number of the activity's own kind be ticked, starting from these."""

    def offered(self, kind: ContentKind[Any] | None = None) -> list[Source]:
        """All that `choose` would show."""

    def limit(self, sources: Sequence[Source] | None) -> None:
        """For the rest of this visit, offers just these of the activity's own kind. None offers all again."""

    def browse(self, then: Callable[[list[Source]], None], kind: ContentKind[Any]) -> None:
        """Lets a grown-up pick a file on the disk, or all those in a folder. Nothing is copied.

        For `PICTURE`, the photos in the library are offered first.
        """


class Library(Protocol):
    """Where an editor's work goes. The host does the slow part in the background, and says what went wrong."""

    def save(self, name: str, files: Files, then: Callable[[Source], None], *, replacing: Source | None = None) -> None:
        """Keeps it in the library. `replacing` gives way only if it is in the library, and is set aside.

        It becomes a folder called `name`. If there is one file, and the kind claims that file and not its folder, it
        becomes a single file: `name` with that file's suffix. The same goes for `try_out` and `export`.
        """

    def given_name(self, source: Source) -> str:
        """What a grown-up has renamed it to, or "". It goes before a title inside the content, as in `Game.title`."""

    def export(self, name: str, files: Files) -> None:
        """Writes a zip where a parent will find it, and says where. Photos in it lose their EXIF data."""

    def export_file(self, name: str, suffix: str, make: Callable[[], bytes]) -> None:
        """Writes one file, such as a ".wav", beside the other exports, and says so. `make` runs off the main thread."""

    def export_picture(self, name: str, picture: Callable[[], Image]) -> None:
        """`export_file` for a picture, as a PNG with no metadata."""

    def try_out(self, name: str, files: Files) -> None:
        """Plays the activity with it, keeping no score. Home leads back to the editor as it was."""
