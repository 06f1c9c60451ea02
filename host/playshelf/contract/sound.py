"""An activity's sounds and speech."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from playshelf.media import Sound, Source

Channel = Literal["effects", "music", "voice"]
"""Each has its own volume in the grown-ups' settings."""


class Playing(Protocol):
    """A sound that was started."""

    @property
    def playing(self) -> bool:
        """False once it has ended or was stopped."""

    @property
    def progress(self) -> float:
        """How far through the sound it is, from 0 to 1. A loop goes round, and no dialog holds it up."""

    def set_volume(self, volume: float) -> None:
        """From 0 to 1, as a share of its channel's volume."""

    def stop(self, fade: float = 0.0) -> None:
        """At once, or fading over so many seconds."""


class Mixer(Protocol):
    """Plays an activity's sounds, at the volumes that a grown-up has set."""

    def play(
        self,
        sound: str | Path | Source | Sound,
        *,
        channel: Channel = "effects",
        volume: float = 1.0,
        loop: bool = False,
        loop_from: float = 0.0,
        replacing: Playing | None = None,
    ) -> Playing:
        """Plays a file, a `Sound`, or one of the host's own by name.

        The names are click, hover, right, wrong, win, slide, flip, pop and hint.
        Sounds overlap, except on the voice channel, where a new one cuts off the last.
        A loop goes back to the second `loop_from`. A sound `replacing` another takes over at the same `progress`.
        """

    def stop(self, channel: Channel | None = None) -> None:
        """Stops this activity's sounds on one channel, or on all."""


@dataclass(frozen=True)
class LetterSound:
    """A sound as phonics teaches it, for `Voice.say`: `LetterSound("g")` is that of goat, and not "jee".

    Two that the voice gave are equal if they sound the same, however they are spelt.
    """

    name: str
    """Its usual spelling, such as "s", "sh" or "igh"."""
    letters: str = field(default="", compare=False)
    """What spells it in the word that it came from, in lower case: "ph" in phone, and "a_e" in cake."""
    places: tuple[int, ...] = field(default=(), compare=False)
    """The index of each of those letters in the text that was asked about."""


class Voice(Protocol):
    """Speaks with the family's own recordings of words, or else with clips, or else with the system's speech."""

    @property
    def is_on(self) -> bool:
        """False if a grown-up has turned reading aloud off, or the sound. Show what you would have said."""

    @property
    def is_audible(self) -> bool:
        """Whether an essential line would be heard. False if the sound is off, or the voice's volume is 0."""

    def say(
        self,
        *parts: str | Source | LetterSound,
        language: str = "",
        then: Callable[[], object] | None = None,
        each: Callable[[int], object] | None = None,
        essential: bool = False,
    ) -> None:
        """Speaks the parts one after another, cutting off the last line. Text is in the player's language by default.

        A part is text, a lone letter (said by its name), a number, a sound file, or a picture file, which is named by
        the sound file of the same name beside it, or else by its title. `then` is called when the line has ended or
        could not be spoken, but not if it was cut off. `each` is called with a part's index as that part begins.
        A `LetterSound` with neither clip nor recording is said by the names of its letters.
        An `essential` line, such as the question of a listening game, is said even where reading aloud is turned off.
        """

    def sounds_of(self, word: str, language: str = "") -> tuple[LetterSound, ...]:
        """Its sounds in order, each with its letters. Empty unless all of them are known and can be said."""

    def first_sound(self, word: str, language: str = "") -> LetterSound | None:
        """None unless it is known and can be said. It is known for many words that cannot be sounded out."""

    def rhyme(self, one: str, other: str, language: str = "") -> bool | None:
        """None if either word is unknown, or if it could be argued: "ball" and "football", "pear" and "pair"."""

    def is_recorded(self, text: str, language: str = "") -> bool:
        """Whether the family has recorded it. If so, say the text rather than a sound file that came with it."""

    def stop(self) -> None:
        """Cuts off what is being said."""
