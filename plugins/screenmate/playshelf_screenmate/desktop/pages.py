"""What is on each page of the pet's menu, and what it does."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from PIL.Image import Image

from playshelf import CompanionHost, ContentError, Translator
from playshelf.media import Source
from playshelf.ui import theme
from playshelf_screenmate import playshelf_activities
from playshelf_screenmate.desktop.cards import Button, Gauge, Part, Picture, Words
from playshelf_screenmate.desktop.territory import Area
from playshelf_screenmate.formats import PETS
from playshelf_screenmate.pet import Pet

_ = Translator(__name__)

_EDGE, _WIDTH, _HEIGHT = 16, 124, 96
SIZE = 2 * _EDGE + 4 * _WIDTH, 2 * _EDGE + 4 * _HEIGHT
_TILES = 6


def _cell(column: int, row: int, columns: int = 1, rows: int = 1) -> Area:
    return Area.at(_EDGE + column * _WIDTH, _EDGE + row * _HEIGHT, columns * _WIDTH, rows * _HEIGHT)


def _tile(place: int) -> Area:
    body = _cell(0, 1, 4, 3)
    width, height = body.width // 3, body.height // 2
    return Area.at(body.left + place % 3 * width, body.top + place // 3 * height, width, height)


class Pages:
    """`page` gives the parts of the page that is open. `changed` is called when a setting has changed."""

    def __init__(
        self,
        pet: Pet,
        host: CompanionHost,
        *,
        changed: Callable[[], object],
        close: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        self._pet, self._host, self._changed, self._close, self._leave = pet, host, changed, close, leave
        self._declared = {setting.id: setting for setting in playshelf_activities()[0].settings}
        self.page: Callable[[], list[Part]] = self.first

    def closed(self) -> list[Part]:
        return []

    def first(self) -> list[Part]:
        pet, tiles = self._pet, theme.TILE_COLOURS
        portrait = pet.images[pet.actions[pet.start].frames[0].image - 1]
        smaller, size, bigger = self._dial(2, "size", "🔍", (_("Smaller"), portrait), (_("Bigger"), portrait))
        return [
            Picture(_cell(0, 0)._replace(bottom=_HEIGHT), portrait),
            Words(_cell(1, 0, 2)._replace(bottom=_HEIGHT), self._name, theme.TITLE_TEXT),
            Button(_cell(3, 0), _("Close"), "✖️", self._close, theme.TRACK, 0.5),
            *self._dial(1, "speed", "⏱️", (_("Slower"), "🐢"), (_("Faster"), "🐇")),
            replace(smaller, fill=0.5),
            size,
            replace(bigger, fill=1),
            Button(_cell(0, 3), _("About"), "📖", partial(self._turn_to, self._about), tiles[3]),
            Button(_cell(1, 3), _("Margins"), "📏", partial(self._turn_to, self._margins), tiles[2]),
            Button(_cell(2, 3), _("Another pet"), "🐾", partial(self._turn_to, partial(self._pets, 0)), tiles[5]),
            Button(_cell(3, 3), _("Goodbye"), "👋", self._leave, tiles[1]),
        ]

    def _about(self) -> list[Part]:
        pet = self._pet
        return [
            *self._heading(self._name),
            Picture(_cell(0, 1, 4, 2), pet.title_picture or pet.images[0]),
            Words(_cell(0, 3, 4), _("Click your pet to stroke it, and drag it to carry it about.")),
        ]

    def _margins(self) -> list[Part]:
        places = {"top": (1, 1, "⬆️"), "left": (0, 2, "⬅️"), "right": (2, 2, "➡️"), "bottom": (1, 3, "⬇️")}
        return [
            *self._heading(_("Keep away from the edges"), theme.TEXT),
            *(self._gauge(_cell(x, y, 2), f"margin-{side}", icon) for side, (x, y, icon) in places.items()),
        ]

    def _pets(self, first: int) -> list[Part]:
        count = len(self._offered)
        room = _TILES if count <= _TILES else _TILES - 1
        parts = self._heading(_("Who else comes out?"), theme.TEXT)
        for place, (source, name, picture) in enumerate(self._offered[first : first + room]):
            colour = theme.TILE_COLOURS[3 + place]
            parts.append(Button(_tile(place), name, picture, partial(self._call, source, picture), colour, 0.9))
        if count > room:
            following = partial(self._pets, first + room if first + room < count else 0)
            parts.append(Button(_tile(room), _("More"), "➡️", partial(self._turn_to, following), fill=0.5))
        return parts

    def _notice(self, picture: Image, text: str) -> list[Part]:
        return [
            *self._heading(_("Another pet"), theme.TEXT),
            Picture(_tile(1), picture),
            Words(_tile(3)._replace(right=_tile(5).right), text, theme.TEXT),
        ]

    def _heading(self, title: str, size: int = theme.TITLE_TEXT) -> list[Part]:
        return [
            Button(_cell(0, 0), _("Back"), "⬅️", partial(self._turn_to, self.first), fill=0.65),
            Words(_cell(1, 0, 2)._replace(bottom=_HEIGHT), title, size),
            Button(_cell(3, 0), _("Close"), "✖️", self._close, theme.TRACK, 0.5),
        ]

    def _dial(
        self, row: int, setting: str, icon: str, less: tuple[str, str | Image], more: tuple[str, str | Image]
    ) -> tuple[Button, Gauge, Button]:
        declared, value = self._declared[setting], self._host.settings[setting]
        down, up = (partial(self._set, setting, value + sign * declared.step) for sign in (-1, 1))
        return (
            Button(_cell(0, row), *less, down, theme.TILE_COLOURS[9], enabled=value > declared.low),
            self._gauge(_cell(1, row, 2), setting, icon),
            Button(_cell(3, row), *more, up, theme.TILE_COLOURS[9], enabled=value < declared.high),
        )

    def _gauge(self, area: Area, setting: str, icon: str) -> Gauge:
        declared, value = self._declared[setting], self._host.settings[setting]
        span = declared.high - declared.low

        def slide(share: float) -> None:
            self._set(setting, declared.low + round(share * span / declared.step) * declared.step)

        wording = _("{setting}: {value}") if setting.startswith("margin") else _("{setting}: {value}%")
        caption = wording.format(setting=_(declared.title), value=value)
        return Gauge(area, caption, icon, (value - declared.low) / span, slide)

    def _set(self, setting: str, value: int) -> None:
        declared = self._declared[setting]
        if (value := min(declared.high, max(declared.low, value))) != self._host.settings[setting]:
            self._host.settings[setting] = value
            self._changed()

    def _turn_to(self, page: Callable[[], list[Part]]) -> None:
        self.page = page

    def _call(self, source: Source, picture: Image) -> None:
        waiting = self.page = partial(self._notice, picture, _("Here it comes…"))

        def answered(why_not: str) -> None:
            if self.page is waiting:
                self.page = partial(self._notice, picture, why_not) if why_not else self.closed

        self._host.start(source, answered)

    @cached_property
    def _name(self) -> str:
        return self._host.title(self._host.source) if self._host.source else self._pet.name

    @cached_property
    def _offered(self) -> list[tuple[Source, str, Image]]:
        """A broken pet is left out; the shelf itself says what is wrong with it."""
        sources, found = self._host.offered(), []
        if self._host.source and self._host.source not in sources:
            sources = [self._host.source, *sources]
        for source in sources:
            with suppress(ContentError):
                found.append((source, self._host.title(source), PETS.thumbnail(source, 192)))
        return found
