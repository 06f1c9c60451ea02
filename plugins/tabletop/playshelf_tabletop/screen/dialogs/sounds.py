"""The Sounds dialog. A sound is heard as it is chosen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import cycle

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
        self.section(_("All together"), self._tiles(chosen_look.configuration.sound_arrangements), (200, 140))
        for type, sounds in _free_choices(chosen_look.configuration).items():
            singles = [Arrangement(name=each.name, choices={type: each.name}) for each in sounds]
            self.section(self.name(type), self._tiles(singles), (170, 116))

    def _tiles(self, arrangements: Sequence[Arrangement]) -> list[Button]:
        return [
            self.option(Tile(self.name(each.name), picture), partial(self._choose, each), partial(self._in_use, each))
            for each, picture in zip(arrangements, cycle(_PICTURES))
        ]

    def _in_use(self, arrangement: Arrangement) -> bool:
        in_use = {type: sound.name for type, sound in self.chosen_look.look.sounds.items()}
        return arrangement.choices.items() <= in_use.items()

    def _choose(self, arrangement: Arrangement) -> None:
        self.chosen_look.choose_sounds(arrangement)
        sounds = self.chosen_look.look.sounds
        if files := [file for type in arrangement.choices if type in sounds for file in sounds[type].files]:
            if self._playing:
                self._playing.stop()
            self._playing = self._host.mixer.play(self._host.random.choice(files))
