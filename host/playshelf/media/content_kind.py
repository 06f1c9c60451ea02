"""A kind of content: how to recognise it, read it and show it in the requester."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from PIL.Image import Image

    from playshelf.media.content_topic import ContentTopic
    from playshelf.media.lists.list_reading import ListReading
    from playshelf.media.source import Source
    from playshelf.problems import Problem

Content = TypeVar("Content")


class ContentKind(ABC, Generic[Content]):
    """One reader serves the game, the requester, `check` and `add`. Its methods may run off the main thread."""

    name: str
    """The library folder that holds it. Activities whose kinds have the same name share their content."""
    caption: str
    """What the toolbar calls it, such as "Pictures"."""
    icon: str = "🖼️"
    kept_as_folder = False
    """A lone file goes into the library in a folder of its own, with its sidecars, whose names may then be common."""
    takes_pdf = False
    """Each page of a PDF is given to it as a picture file of its own."""
    can_be_finished = True
    """Off for what is kept from game to game, as a pet or a look is: it gets no tick, and Next does not change it."""
    shares_with = ""
    """Another kind's `name`. Items that `is_shared` accepts are kept in that kind's folder, and offered to both."""
    topics: Sequence[ContentTopic] = ()
    """The requester shows these, in this order, in place of the items that `topic` puts under them."""

    @abstractmethod
    def claims(self, source: Source) -> bool:
        """Whether this file, folder or zip is meant as one item of this kind, even a broken one. Must be quick."""

    def owns(self, source: Source) -> bool:
        """Whether it is unmistakably this kind's own format, so that other activities leave it alone.

        A file that it owns but does not claim, such as a skin, is no item for anyone.
        """
        return False

    def volunteers(self, source: Source) -> bool:
        """Whether to take something that it claims when no activity was named. This may take a closer look."""
        return True

    def is_shared(self, source: Source) -> bool:
        """Whether it can read this, and so can the kind that it `shares_with`. Must be quick."""
        return False

    def level(self, source: Source) -> int | None:
        """The level that it is filed under, if any. Choosing either then chooses the other. Must be quick."""
        return None

    def replaces_step(self, content: Content, level: int, rules: Mapping[str, Any]) -> bool:
        """Whether this is played in place of that step's game, as a teacher's sums are. She then keeps her step."""
        return False

    def playable(self, source: Source) -> bool:
        """False for a draft, which is kept and can be edited but is not offered for play. Must be quick."""
        return True

    def starts_from(self, source: Source) -> bool:
        """Whether the editor can make an item of a file that is not one, such as a photo dropped on the game."""
        return False

    @abstractmethod
    def read(self, source: Source, problems: list[Problem]) -> Content:
        """Reads it, adding what is wrong to `problems`. Raises `ContentError` if nothing can be used."""

    @abstractmethod
    def thumbnail(self, source: Source, size: int) -> Image:
        """An RGBA picture of it, at most `size` pixels each way. Raises `ContentError` if it is broken."""

    @abstractmethod
    def describe(self, content: Content) -> dict[str, object]:
        """All that was understood, for `check --json`."""

    def title(self, source: Source) -> str:
        """The name to show and speak. Empty if it has none, as a photo named IMG_2034 has none."""
        return source.title

    def topic(self, source: Source) -> ContentTopic | None:
        """Which of `topics` an item that came with a plugin belongs under. Must be quick."""
        return None

    def cover_title(self, source: Source) -> str:
        """What a child sees and hears in place of a title that is the answer, until she has finished the item.

        Empty if it is no secret. Must be quick.
        """
        return ""

    def cover_thumbnail(self, source: Source, size: int) -> Image:
        """Shown in place of the thumbnail while `cover_title` is. Left alone, it is a question mark."""
        from playshelf.media.pictures import emoji_picture

        return emoji_picture("❓", size)

    def is_unfinished_work(self, source: Source) -> bool:
        """Whether it is a piece of work that a child has begun and not finished. The start card bookmarks it."""
        return False

    def began_as(self, source: Source) -> str:
        """For a child's work, the `stem` of the item that she began it from. Finishing the work ticks that item."""
        return ""

    def list_readings(self, source: Source) -> list[ListReading]:
        """The ways that it would read a list, for a grown-up to choose from. Empty for those of `read_list`."""
        return []

    def answer_items(self, content: Content) -> list[str]:
        """What its games would pass to `host.answered`. It is set any practice list in which it finds some."""
        return []

    def sidecars(self, source: Source) -> list[Source]:
        """Files beside it that belong to it, and are copied with it."""
        return []
