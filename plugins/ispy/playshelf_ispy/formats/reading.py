"""Reads `scene.toml`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from playshelf import ContentError, Translator
from playshelf.media import SOUND, Place, Source, TomlFile, fit_picture, load_picture
from playshelf_ispy.letters import first_letter
from playshelf_ispy.scene import Box, Group, Scene, Spot, Thing, Words, fill_spots

_ = Translator(__name__)

Size: TypeAlias = tuple[float, float]
Item = TypeVar("Item")

FILE, FORMAT = "scene.toml", 1
_SCENE_KEYS = ("format", "title", "picture", "size", "objects", "spots", "crowd")
_OBJECT_KEYS = ("name", "also", "sound", "boxes", "box")
_SPOT_KEYS = ("box", "things", "mirror", "shadow")
_GROUP_KEYS = ("box", "boxes", "things", "mirror", "shadow")
_THING_KEYS = ("picture", "name", "also", "sound")
_MOST_LISTED = 200
LARGEST = 1600


def unmarked(picture: Source, title: Words, largest: int = LARGEST) -> Scene:
    """A scene with nothing in it yet, measured in the picture's own pixels."""
    image = load_picture(picture, largest)
    size = image.info.get("original_size", image.size)
    if "aspect" in image.info:
        image = fit_picture(image, largest, largest)
    return Scene(title=title, picture=picture, image=image, size=size)


class SceneFile(TomlFile):
    def title(self) -> Words:
        return self.words(self.top, (), "title")

    def scene(self, title: Words, largest: int) -> Scene:
        self.check_format(FORMAT)
        self.check_keys(self.top, (), _SCENE_KEYS)
        if not isinstance(self.top.get("picture"), str):
            raise self.error(("picture",), _("This scene names no picture."), _('Write a line like picture = "a.jpg".'))
        bare = unmarked(self.file(self.top["picture"], ("picture",)), title, largest)
        size = self.size() or bare.size
        objects, spots = self.marks(size)
        crowd = self._each(self.top, (), "crowd", lambda entry, place: self._group(entry, place, size))
        return replace(bare, title=self.title() or title, size=size, objects=objects, spots=spots, crowd=crowd)

    def size(self) -> Size | None:
        if "size" not in self.top:
            return None
        if (size := _numbers(self.top["size"], 2)) is None or min(size) <= 0:
            raise self.error(("size",), _("The size must be a width and a height."), _("Write it like [1600, 800]."))
        return size[0], size[1]

    def marks(self, size: Size) -> tuple[tuple[Thing, ...], tuple[Spot, ...]]:
        objects = self._each(self.top, (), "objects", lambda entry, place: self._object(entry, place, size))
        spots = self._each(self.top, (), "spots", lambda entry, place: (place, self._spot(entry, place, size)))
        filled = fill_spots([list(spot.things) for _place, spot in spots])
        for place in (place for index, (place, _spot) in enumerate(spots) if index not in filled):
            self.warn(place, _("Other spots need all of this spot's things."), _("Give it another thing."))
        return objects, tuple(spot for index, (_place, spot) in enumerate(spots) if index in filled)

    def _each(
        self, table: dict[str, Any], place: Place, key: str, read: Callable[[Any, Place], Item]
    ) -> tuple[Item, ...]:
        """A bad entry costs only itself."""
        items, entries = [], self.listed(table, place, key)
        if len(entries) > _MOST_LISTED:
            cause = _("“{key}” has more than {most} entries.").format(key=key, most=_MOST_LISTED)
            raise self.error((*place, key), cause, _("Take some out."))
        for where, entry in entries:
            try:
                items.append(read(entry, where))
            except ContentError as error:
                self.problems.append(error.problem("warning"))
        return tuple(items)

    def _table(self, entry: object, place: Place, keys: tuple[str, ...]) -> dict[str, Any]:
        if not isinstance(entry, dict):
            mend = _("Start each one with a line [[{key}]].").format(key=place[0])
            raise self.error(place, _("This entry has no keys."), mend)
        self.check_keys(entry, place, keys)
        return entry

    def _object(self, entry: object, place: Place, size: Size) -> Thing:
        table = self._table(entry, place, _OBJECT_KEYS)
        return self._thing(table, place, boxes=self._boxes(table, place, size))

    def _boxes(self, table: dict[str, Any], place: Place, size: Size) -> tuple[Box, ...]:
        boxes: tuple[Box, ...] = ()
        for key in (key for key in ("box", "boxes") if key in table):
            # One pair of brackets too many or too few is an easy slip, and leaves no doubt.
            several = isinstance(table[key], list) and any(isinstance(each, list) for each in table[key])
            if several:
                boxes += self._each(table, place, key, lambda value, where: self._box(value, where, size))
            else:
                boxes += (self._box(table[key], (*place, key), size),)
        if not boxes:
            raise self.error(place, _("This object has no box."), _("Write it like boxes = [[10, 20, 300, 200]]."))
        return boxes

    def _group(self, entry: object, place: Place, size: Size) -> Group:
        table = self._table(entry, place, _GROUP_KEYS)
        boxes = self._boxes(table, place, size)
        spot = self._filled(boxes[0], table, place)
        return Group(boxes=boxes, things=spot.things, mirror=spot.mirror, shadow=spot.shadow)

    def _spot(self, entry: object, place: Place, size: Size) -> Spot:
        table = self._table(entry, place, _SPOT_KEYS)
        return self._filled(self._box(table.get("box"), (*place, "box"), size), table, place)

    def _filled(self, box: Box, table: dict[str, Any], place: Place) -> Spot:
        if not (things := self._each(table, place, "things", self._spot_thing)):
            raise self.error(place, _("This spot has no things."), _('Write it like things = ["🐮", "🐴"].'))
        if not isinstance(mirror := table.get("mirror", False), bool):
            self.warn((*place, "mirror"), _("“mirror” must be true or false."), _("Write it without quotes."))
        if not isinstance(shadow := table.get("shadow", False), bool):
            self.warn((*place, "shadow"), _("“shadow” must be true or false."), _("Write it without quotes."))
        return Spot(box=box, things=things, mirror=mirror is True, shadow=shadow is True)

    def _spot_thing(self, entry: object, place: Place) -> Thing:
        table = entry if isinstance(entry, dict) else {"picture": entry}
        self.check_keys(table, place, _THING_KEYS)
        picture = str(table.get("picture", "")).strip()
        try:
            self.emoji(picture, place)
        except ContentError as error:
            raise self.error(place, error.cause, _("Write one emoji.")) from error
        return self._thing(table, place, picture=picture.replace("\ufe0f", ""))

    def _thing(self, table: dict[str, Any], place: Place, *, boxes: tuple[Box, ...] = (), picture: str = "") -> Thing:
        given = self.words(table, place, "name")
        name = given if "" in given or not picture else self.names(picture) | given
        if picture and not name:
            cause = _("{emoji} is not in the picture dictionary, so it needs a name.").format(emoji=picture)
            example = f'{{ picture = "{picture}", name = "…" }}'
            raise self.error(place, cause, _("Write it like {example}.").format(example=example))
        if not name or not all(first_letter(word, code) for code, word in name.items()):
            raise self.error(place, _("This has no name."), _('Give it one, like name = "barn".'))
        for word in (word for code, word in name.items() if first_letter(word, code).isnumeric()):
            cause = _("“{name}” begins with no letter, so it is asked for only when nothing else is left.")
            self.warn((*place, "name"), cause.format(name=word), _("Write the number as a word."))
        also, sounds = self._also(table, place), self._sounds(table, place, name)
        return Thing(name=name, also=also, sounds=sounds, boxes=boxes, picture=picture)

    def _also(self, table: dict[str, Any], place: Place) -> dict[str, tuple[str, ...]]:
        value, also = table.get("also", {}), {}
        for code, given in (value if isinstance(value, dict) else {"": value}).items():
            names = given if isinstance(given, list) else [given]
            if not all(isinstance(name, str) for name in names):
                self.warn((*place, "also"), _("“also” must be a list of names."), _('Write it like ["farm", "shed"].'))
            elif kept := tuple(filter(None, map(str.strip, names))):
                also[code] = kept
        return also

    def _sounds(self, table: dict[str, Any], place: Place, name: Words) -> dict[str, Source]:
        sounds = {}
        for code, file in self.words(table, place, "sound").items():
            try:
                sounds[code] = self.sound(file, (*place, "sound"))
            except ContentError as error:
                self.problems.append(error.problem("warning"))
        alike = {code: like for code, word in name.items() if (like := self._recordings.get(word.casefold()))}
        return sounds if "" in sounds else alike | sounds

    @cached_property
    def _recordings(self) -> dict[str, Source]:
        return {file.title.casefold(): file for file in self.source.parent.children() if SOUND.claims(file)}

    def _box(self, value: object, place: Place, size: Size) -> Box:
        if (numbers := _numbers(value, 4)) is None or min(numbers[2:]) <= 0:
            cause = _("A box is four numbers: left, top, width and height.")
            raise self.error(place, cause, _("Write it like [10, 20, 300, 200]."))
        box = Box(*numbers)
        # What hangs over the edge is cut off.
        left, top = max(0, box.left), max(0, box.top)
        width, height = min(box.width + box.left - left, size[0] - left), min(box.height + box.top - top, size[1] - top)
        if width <= 0 or height <= 0:
            mend = _("Keep it within {width} by {height}.").format(width=size[0], height=size[1])
            raise self.error(place, _("This box lies outside the picture."), mend)
        return Box(left, top, round(width, 6), round(height, 6))


def _numbers(value: object, count: int) -> list[float] | None:
    if not isinstance(value, list) or len(value) != count:
        return None
    if not all(type(each) in (int, float) and abs(each) < 1e9 for each in value):
        return None
    return [int(each) if each == int(each) else each for each in value]
