"""The Appearance dialog: arrangements, materials and colours, each shown as it would look."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf import N_, Host, Translator
from playshelf.ui import Button, Canvas, Column, Line, Rect, Switch, Tile, theme
from playshelf_tabletop.chosen_look import ChosenLook
from playshelf_tabletop.formats.configuration import Configuration
from playshelf_tabletop.formats.materials import BACKGROUND, Arrangement, Look, Material
from playshelf_tabletop.screen.dialogs.colour_mixer import mixing_dialog
from playshelf_tabletop.screen.dialogs.tile_rows import LookDialog, alternatives

_ = Translator(__name__)
_PAINTS = ("#2E7D4F", "#2F6FB0", "#7A4FB0", "#C0394B", "#F4900C", "#FFD966", "#FFC2DC", "#8A5A36", "#FFFFFF", "#30303A")
_SWITCHES = {"shadows": (N_("Shadows"), "🌗"), "reflections": (N_("Reflections"), "🪞")}
_MOST_SHOWN = 4


def has_appearance(configuration: Configuration) -> bool:
    choices = any(len(each) > 1 or _paintable(each[0]) for each in alternatives(configuration.materials).values())
    free = (choices or bool(configuration.colours)) and not _only_arrangements(configuration)
    return free or len(configuration.arrangements) > 1


def _only_arrangements(configuration: Configuration) -> bool:
    return configuration.arrangements_complete and bool(configuration.arrangements)


def _paintable(material: Material | None) -> bool:
    return material is not None and bool(material.colour) and not material.fixed


class _Preview(Tile):
    """The background, with a few of the other things on it."""

    def __init__(self, caption: str, materials: Sequence[Material], paint: str = "") -> None:
        super().__init__(caption, "")
        self._background = next((each for each in materials if each.element == "background"), None)
        self._paint_colour = paint
        things = [each for each in materials if each.element != "background"]
        share = max(1, _MOST_SHOWN // max(1, len(things)))
        self._pictures = [picture.source for each in things for picture in each.samples[:share]][:_MOST_SHOWN]

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
        words, picture = self.rect.inset(8).cut_bottom(30, 2)
        canvas.text(self.caption, words, size=theme.SMALL_TEXT, bold=True)
        background = self._background
        canvas.box(picture, (background and (self._paint_colour or background.colour)) or theme.TRACK, radius=17)
        if background and background.picture:
            canvas.picture(background.picture.source, picture, cover=True, radius=17)
        if self._pictures:
            for source, place in zip(self._pictures, picture.inset(8).cells(len(self._pictures), gap=4), strict=True):
                canvas.picture(source, place)
        return self.rect


class _Paint(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=theme.RADIUS)
        canvas.box(self.rect, theme.SHADOW, radius=theme.RADIUS, outline=2)
        return self.rect


class _Palette(Button):
    """The button that mixes a colour. While a mixed colour is in use, the button has that colour."""

    def __init__(self, caption: str, in_use: Callable[[], str]) -> None:
        super().__init__(caption, "🎨")
        self._in_use = in_use

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, (self.selected and self._in_use()) or theme.WHITE, radius=theme.RADIUS)
        canvas.box(self.rect, theme.SHADOW, radius=theme.RADIUS, outline=2)
        canvas.picture(self.icon, self.rect.inset(12))
        return self.rect


class Appearance(LookDialog):
    def __init__(self, host: Host, chosen_look: ChosenLook, switches: Sequence[str]) -> None:
        super().__init__(_("Appearance"), "🎨", chosen_look)
        self._host, configuration = host, chosen_look.configuration
        self._background_paints: Column | None = None
        self.section(_("All together"), [self._arrangement(each) for each in configuration.arrangements], (280, 170))
        if not _only_arrangements(configuration):
            for type, materials in alternatives(configuration.materials).items():
                if len(materials) > 1:
                    self.section(self.name(type), [self._material(each) for each in materials], (200, 136))
                if type == BACKGROUND:
                    own = (each.colour for each in materials if _paintable(each))
                    self._background_paints = self._paints(BACKGROUND, _("Background colour"), *own)
            for type, default in configuration.colours.items():
                self._paints(type, self.name(type), default)
        for setting in switches:
            title, icon = _SWITCHES[setting]
            self.lines.add(Line(_(title), Switch(host.settings[setting], partial(self._switch, setting)), icon))
        self.follow()

    def _arrangement(self, arrangement: Arrangement) -> Button:
        def in_use() -> bool:
            now, then = self.chosen_look.look, self.chosen_look.build(arrangement)
            return _names(now) == _names(then) and now.colours == then.colours

        look = self.chosen_look.build(arrangement)
        shown = sorted(look.materials.values(), key=lambda each: each.type not in arrangement.choices)
        tile = _Preview(self.name(arrangement.name), shown, look.colours.get(BACKGROUND, ""))
        return self.option(tile, partial(self.chosen_look.choose_arrangement, arrangement), in_use)

    def _material(self, material: Material) -> Button:
        return self.option(
            _Preview(self.name(material.name), [material]),
            partial(self.chosen_look.choose, "materials", material.type, material.name),
            lambda: _names(self.chosen_look.look).get(material.type) == material.name,
        )

    def _paints(self, type: str, heading: str, *defaults: str) -> Column:
        def in_use() -> str:
            return self.chosen_look.look.colours.get(type, "").upper()

        def paint(colour: str) -> Button:
            choose = partial(self.chosen_look.choose, "colours", type, colour)
            return self.option(_Paint(colour, "", colour=colour), choose, lambda: in_use() == colour)

        def mixed(colour: str) -> None:
            self.chosen_look.choose("colours", type, colour)
            self.follow()

        colours = dict.fromkeys(each.upper() for each in (*defaults, *_PAINTS) if each)
        mix = self.option(
            _Palette(_("Mix a colour"), in_use),
            lambda: self._host.open(mixing_dialog(in_use(), mixed)),
            lambda: in_use() not in colours,
        )
        return self.section(heading, [*map(paint, colours), mix], (64, 64))

    def _switch(self, setting: str, value: bool) -> None:
        self._host.settings[setting] = value
        self.chosen_look.refresh()

    def follow(self) -> None:
        super().follow()
        if self._background_paints:
            self._background_paints.visible = _paintable(self.chosen_look.look.materials.get(BACKGROUND))
        if self.rect.width:
            self.layout()


def _names(look: Look) -> dict[str, str]:
    return {type: material.name for type, material in look.materials.items()}
