"""Reads and writes `dots.toml`."""

from __future__ import annotations

from collections.abc import Sequence

from playshelf import ContentError, Translator
from playshelf.media import Source, TomlFile, load_picture, toml_value
from playshelf_colouring.formats.dot_picture import MOST, Point, Size, Words

_ = Translator(__name__)

FILE, FORMAT = "dots.toml", 1
_KEYS = ("format", "title", "picture", "original", "size", "closed", "points")


class DotsFile(TomlFile):
    def check(self) -> None:
        self.check_format(FORMAT)
        self.check_keys(self.top, (), _KEYS)

    def title(self) -> Words:
        return self.words(self.top, (), "title")

    def picture(self) -> Source:
        if not isinstance(self.top.get("picture"), str):
            mend = _('Write a line like picture = "lines.png".')
            raise self.error(("picture",), _("No picture is named here."), mend)
        return self.file(self.top["picture"], ("picture",))

    def original(self) -> Source | None:
        """Only the editor needs it, so play goes on without."""
        try:
            return self.file(self.top["original"], ("original",)) if "original" in self.top else None
        except ContentError as error:
            self.problems.append(error.problem("warning"))
            return None

    def size(self) -> Size:
        if "size" not in self.top:
            return own_size(self.picture())
        if (size := _pair(self.top["size"])) is None or min(size) <= 0:
            raise self.error(("size",), _("The size must be a width and a height."), _("Write it like [1200, 800]."))
        return size

    def closed(self) -> bool:
        if not isinstance(closed := self.top.get("closed", True), bool):
            self.warn(("closed",), _("“closed” must be true or false."), _("Write it without quotes."))
        return closed is not False

    def points(self, size: Size) -> tuple[tuple[Point, ...], bool]:
        """The points that can be used, and whether the last joins the first."""
        entries, closed = self.listed(self.top, (), "points"), self.closed()
        if len(entries) > MOST + 1:
            raise self._too_many()
        points: list[Point] = []
        for place, entry in entries:
            if (point := _pair(entry)) is None:
                self.warn(place, _("A point is two numbers: across and down."), _("Write it like [120, 400]."))
            elif not (0 <= point[0] <= size[0] and 0 <= point[1] <= size[1]):
                mend = _("Keep it within {width} by {height}.").format(width=size[0], height=size[1])
                self.warn(place, _("This point lies outside the picture."), mend)
            elif points and point == points[-1]:
                self.warn(place, _("This point is the same as the one before."), _("Take one of them out."))
            else:
                points.append(point)
        # Drawing programs close a shape by coming back to its start.
        if len(points) > 1 and points[0] == points[-1]:
            return tuple(points[:-1]), True
        if len(points) > MOST:
            raise self._too_many()
        return tuple(points), closed

    def _too_many(self) -> ContentError:
        return self.error(("points",), _("There are more than {most} points.").format(most=MOST), _("Take some out."))


def own_size(picture: Source) -> Size:
    image = load_picture(picture, 16)
    width, height = image.info.get("original_size", image.size)
    return width, height


def as_toml(title: Words, picture: str, original: str, size: Size, points: Sequence[Point], closed: bool) -> str:
    lines = [
        f"format = {FORMAT}",
        f"title = {toml_value(title)}",
        f"picture = {toml_value(picture)}",
        *([f"original = {toml_value(original)}"] if original else []),
        f"size = [{size[0]:.15g}, {size[1]:.15g}]",
        f"closed = {toml_value(closed)}",
        "points = [",
        *(f"    [{x:.15g}, {y:.15g}]," for x, y in points),
        "]",
    ]
    return "\n".join(lines) + "\n"


def _pair(value: object) -> tuple[float, float] | None:
    if isinstance(value, list) and len(value) == 2 and all(type(n) in (int, float) and abs(n) < 1e9 for n in value):
        return value[0], value[1]
    return None
