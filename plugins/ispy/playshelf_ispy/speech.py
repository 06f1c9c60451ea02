"""What I Spy says: each kind of clue, and the noise and name of a thing that is tapped."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import N_, LetterSound, Translator, Voice, language
from playshelf.media import Source
from playshelf_ispy.clues import Clue, Clues, Kind
from playshelf_ispy.sight import Sight

_ = Translator(__name__)

_LEADS = {
    Kind.NOISE: N_("What makes this noise?"),
    Kind.SOUND: N_("I spy, with my little eye, something beginning with"),
    Kind.LETTER: N_("I spy, with my little eye, something beginning with"),
    Kind.LAST_SOUND: N_("I spy something that ends with"),
    Kind.LAST_LETTER: N_("I spy something that ends with"),
    Kind.BLEND: N_("Put the sounds together."),
    Kind.SPELT: N_("Put the letters together."),
    Kind.WORD: N_("Read the word, and find it."),
    Kind.RHYME: N_("I spy something that rhymes with"),
    Kind.JUMBLED: N_("These letters are jumbled. What do they spell?"),
    Kind.GAPS: N_("Some letters are missing. What is the word?"),
    Kind.TEASER: N_("Read the riddle. What am I?"),
}


class Speech:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice

    def lead(self, clue: Clue, spied: Sight) -> str:
        """The words that come before the letter, sound or name."""
        if clue.kind in _LEADS:
            return _(_LEADS[clue.kind])
        if clue.kind is Kind.RIDDLE:
            return _(clue.text)
        # "Grandma" and "the shed" take no article.
        return _("Find the") if spied.name == spied.word and not spied.name.startswith("my ") else _("Find")

    def ask(self, clue: Clue, spied: Sight, then: Callable[[], None] | None, sounding: Callable[[int], None]) -> None:
        """`sounding` is told the number of each sound or letter of a word as it is said."""
        lead, say = self.lead(clue, spied), partial(self._voice.say, then=then)
        match clue.kind:
            case Kind.PICTURE | Kind.NAME:
                self._say_name([lead], spied, spied.name, [], then)
            case Kind.BLEND | Kind.SPELT:
                letters = clue.sounds or [letter.upper() for letter in clue.text]
                say(lead, *letters, each=lambda part: sounding(part - 1))
            case Kind.SOUND | Kind.LAST_SOUND:
                say(lead, *clue.sounds)
            case Kind.LETTER | Kind.LAST_LETTER:
                say(lead, clue.text.upper())
            case Kind.NOISE:
                say(lead, _(clue.text))
            case Kind.RHYME:
                say(lead, clue.text)
            case _:
                say(lead)

    def name(
        self,
        sight: Sight,
        name: str,
        *more: str | LetterSound,
        noise: bool = True,
        then: Callable[[], None] | None = None,
    ) -> None:
        """After its noise, if it makes one."""
        self._say_name([_(sight.noise)] if noise and sight.noise else [], sight, name, list(more), then)

    def explain(self, sight: Sight, clue: Clue, clues: Clues, ask_again: Callable[[], None]) -> None:
        """Names a thing that does not fit, and how it begins or ends if that was the question."""
        if clue.kind in (Kind.PICTURE, Kind.NAME, Kind.NOISE, Kind.RIDDLE):
            # To a child who cannot read, the name alone would sound like a find.
            self.name(sight, sight.name, _("Keep looking!"), then=ask_again)
            return
        more: tuple[str | LetterSound, ...] = ()
        if clue.kind is Kind.LETTER:
            more = _("begins with"), sight.letter.upper()
        elif sight.language == language():
            if clue.kind is Kind.SOUND and (first := clues.first_sound(sight)):
                more = _("begins with"), first
            elif clue.kind is Kind.LAST_SOUND and (last := clues.last_sound(sight)):
                more = _("ends with"), last
            elif clue.kind is Kind.LAST_LETTER and (ending := clues.of(clue.kind, sight)):
                more = _("ends with"), ending.text.upper()
        self.name(sight, sight.name, *more)

    def _say_name(
        self,
        before: list[str],
        sight: Sight,
        name: str,
        after: list[str | LetterSound],
        then: Callable[[], None] | None,
    ) -> None:
        say = self._voice.say
        is_own = name == sight.name and not self._voice.is_recorded(name, sight.language)
        spoken: str | Source = sight.sound if sight.sound and is_own else name
        if sight.language == language():
            say(*before, spoken, *after, then=then)
            return
        rest = partial(say, spoken, language=sight.language, then=partial(say, *after, then=then) if after else then)
        if before:
            say(*before, then=rest)
        else:
            rest()
