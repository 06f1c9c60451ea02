"""The Sounds dialog. A sound is heard as it is chosen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from playshelf import Host, Playing, Translator
from playshelf.ui import Button, Tile
from playshelf_tabletop.chosen_look import ChosenLook
from playshelf_tabletop.formats.configuration import Configuration
from playshelf_tabletop.formats.materials import Arrangement, SoundChoice
from playshelf_tabletop.screen.dialogs.tile_rows import LookDialog, alternatives

_ = Translator(__name__)
_PICTURES = ("🔔", "🥁", "🎺", "🎹", "🎸", "🎻")
"""Sounds have no pictures of their own, and a child who cannot read must still tell them apart."""


def _free_choices(configuration: Configuration) -> dict[str, list[SoundChoice]]:
    if configuration.sound_arrangements_complete and configuration.sound_arrangements:
        return {}
    return alternatives(configuration.sounds)


def has_sounds(configuration: Configuration) -> bool:
    return len(configuration.sound_arrangements) > 1 or bool(_free_choices(configuration))


class Sounds(LookDialog):
    def __init__(self, host: Host, chosen_look: ChosenLook) -> None:
        super().__init__(_("Sounds"), "🔔", chosen_look)
        self._host = host
        self._playing: Playing | None = None
        arrangements = chosen_look.configuration.sound_arrangements
        self.section(_("All together"), [self._arrangement(*each) for each in enumerate(arrangements)], (200, 140))
        for type, sounds in _free_choices(chosen_look.configuration).items():
            self.section(self.name(type), [self._sound_tile(*each) for each in enumerate(sounds)], (170, 116))

    def _arrangement(self, number: int, arrangement: Arrangement) -> Button:
        def choose() -> None:
            self.chosen_look.choose_sounds(arrangement)
            self._preview(list(arrangement.choices))

        def chosen() -> bool:
            return all(self._in_use(type, name) for type, name in arrangement.choices.items())

        return self.option(Tile(self.name(arrangement.name), _PICTURES[number % len(_PICTURES)]), choose, chosen)

    def _sound_tile(self, number: int, sound: SoundChoice) -> Button:
        def choose() -> None:
            self.chosen_look.choose("sounds", sound.type, sound.name)
            self._preview([sound.type])

        tile = Tile(self.name(sound.name), _PICTURES[number % len(_PICTURES)])
        return self.option(tile, choose, partial(self._in_use, sound.type, sound.name))

    def _in_use(self, type: str, name: str) -> bool:
        return (sound := self.chosen_look.look.sounds.get(type)) is not None and sound.name == name

    def _preview(self, types: Sequence[str]) -> None:
        sounds = self.chosen_look.look.sounds
        if files := [file for type in types if type in sounds for file in sounds[type].files]:
            if self._playing:
                self._playing.stop()
            self._playing = self._host.mixer.play(self._host.random.choice(files))
