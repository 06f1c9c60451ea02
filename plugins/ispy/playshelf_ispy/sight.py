"""A thing as it stands in one game, named for the player."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property

from playshelf import language_of
from playshelf.media import Source, dictionary
from playshelf_ispy.letters import bare_name, first_letter
from playshelf_ispy.sayings import NOISES
from playshelf_ispy.scene import Thing


@dataclass(frozen=True, kw_only=True, eq=False)
class Sight:
    """`language` is the one that its names are in."""

    thing: Thing
    name: str
    also: tuple[str, ...]
    language: str
    sound: Source | None

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.also

    @cached_property
    def letter(self) -> str:
        return first_letter(self.name, self.language)

    @cached_property
    def word(self) -> str:
        """Its name in lower case, with no article."""
        return bare_name(self.name, self.language)

    @cached_property
    def english(self) -> str:
        """Its word in English, by which its noise and its riddle are found. It is empty if that is not known."""
        if "en" in self.thing.name:
            return bare_name(self.thing.name["en"], "en")
        return self.word if self.language == "en" else _in_english(self.language).get(self.word, "")

    @property
    def noise(self) -> str:
        """Not yet translated. It is empty for a silent thing."""
        return next((noise for noise, makers in NOISES.items() if self.english in makers), "")

    def name_with(self, letter: str) -> str:
        """Its name that begins with this letter, or nothing."""
        return next((name for name in self.names if first_letter(name, self.language) == letter), "")


def named(thing: Thing, language: str) -> Sight:
    code = language_of(thing.name, language)
    spoken = code or language
    return Sight(
        thing=thing,
        name=thing.name[code],
        also=(*thing.also.get(spoken, ()), *thing.also.get("", ())),
        language=spoken,
        sound=thing.sounds.get(spoken) or thing.sounds.get(""),
    )


@cache
def _in_english(language: str) -> dict[str, str]:
    return {thing.names[language].lower(): thing.names["en"] for topic in dictionary() for thing in topic.things}
