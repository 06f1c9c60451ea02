"""The materials, colours and sounds that this child has chosen for one look."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, TypeAlias, get_args

from playshelf import Host
from playshelf_tabletop.formats.configuration import Configuration
from playshelf_tabletop.formats.looks import look_for
from playshelf_tabletop.formats.materials import BACKGROUND, CARDS, Arrangement, Look, Material

Section: TypeAlias = Literal["materials", "colours", "sounds"]
_SECTIONS: tuple[Section, ...] = get_args(Section)


class ChosenLook:
    def __init__(self, host: Host, configuration: Configuration, name: str, changed: Callable[[Look], object]) -> None:
        self._host, self.configuration, self._name, self._changed = host, configuration, name, changed
        kept = host.storage.load("looks").get(name)
        self._chosen = {section: _names(kept.get(section) if isinstance(kept, dict) else None) for section in _SECTIONS}
        self._variant = ""
        self.look = self.build()

    def build(self, trying: Arrangement | None = None) -> Look:
        """The look as it is chosen, or as it would be with that arrangement."""
        materials, colours, sounds = (self._chosen[section] for section in _SECTIONS)
        if trying:
            materials, colours = materials | dict(trying.choices), dict(trying.colours)
        shadows, reflections = self._host.settings["shadows"], self._host.settings["reflections"]
        look = look_for(self.configuration, materials, colours, sounds, shadows=shadows, reflections=reflections)
        return replace(look, materials={type: self._varied(each) for type, each in look.materials.items()})

    def use_variant(self, variant: str) -> None:
        """As `TableRules.look_variant` describes."""
        if variant != self._variant:
            self._variant = variant
            self.refresh()

    def _varied(self, material: Material) -> Material:
        wanted = material.type, f"{material.name}.{self._variant}"
        other = next((each for each in self.configuration.materials if (each.type, each.name) == wanted), None)
        if not self._variant or not other:
            return material
        new = {(each.colour, each.sequence): each for each in other.members}
        members = tuple(new.get((each.colour, each.sequence), each) for each in material.members)
        return replace(material, picture=other.picture or material.picture, members=members)

    def choose_arrangement(self, arrangement: Arrangement) -> None:
        self._chosen["materials"].update(arrangement.choices)
        self._chosen["colours"] = dict(arrangement.colours)
        self._keep()

    def choose_sounds(self, arrangement: Arrangement) -> None:
        self._chosen["sounds"].update(arrangement.choices)
        self._keep()

    def choose(self, section: Section, type: str, value: str) -> None:
        self._chosen[section][type] = value
        if (section, type) == ("materials", BACKGROUND):  # Each plain background starts in its own colour.
            self._chosen["colours"].pop(BACKGROUND, None)
        self._keep()

    def refresh(self) -> None:
        """Rebuilds the look and shows it, as after the shadows or the reflections were switched."""
        self.look = self.build()
        self._changed(self.look)

    def _keep(self) -> None:
        self._host.storage.save("looks", self._host.storage.load("looks") | {self._name: self._chosen})
        self.refresh()

    def sound(self, types: Sequence[str]) -> None:
        for type in types if self._host.settings["sounds"] else ():
            if (choice := self.look.sounds.get(type)) and choice.files:
                self._host.mixer.play(self._host.random.choice(choice.files))

    def tick(self, name: str) -> None:
        """The field's small sounds, for a hop or a dealt card. The look's own hop is preferred."""
        if name == "click" and "hop" in self.look.sounds:
            self.sound(["hop"])
        elif self._host.settings["sounds"]:
            self._host.mixer.play(name, volume=0.6)

    @property
    def renames_colours(self) -> bool:
        """Whether the cards in use have suits of their own, such as hearts, standing in for the game's."""
        cards, written = self.look.materials.get(CARDS), self.configuration.written
        if not cards or not written:
            return False
        sets = (each for each in written.configuration.materials if (each.type, each.name) == (CARDS, cards.name))
        return any(not set(cards.member_colours) <= set(map(str.lower, each.member_colours)) for each in sets)


def _names(stored: object) -> dict[str, str]:
    return {type: name for type, name in stored.items() if isinstance(name, str)} if isinstance(stored, dict) else {}
