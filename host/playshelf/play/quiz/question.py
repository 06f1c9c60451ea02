"""One question of a `Quiz`: what is said, shown and done."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from playshelf.ui import Canvas, Drawable, Rect

if TYPE_CHECKING:
    from playshelf.contract.host import Host
    from playshelf.contract.sound import LetterSound
    from playshelf.contract.targets import Target
    from playshelf.media import Sound, Source

Script: TypeAlias = (
    "Iterator[float | str | Sequence[str | Source | LetterSound] | Callable[[Callable[[], None]], object]]"
)
"""A generator that acts something out. It yields seconds to wait, or a line to say and wait for, whole or in parts.

It may also yield a function that takes a `then` to call back, which is waited for, eight seconds at most.
"""


class Asker(Protocol):
    """What a question may call of its `Quiz`."""

    @property
    def busy(self) -> bool:
        """As `Quiz.busy`."""

    def ask(self) -> None:
        """As `Quiz.ask`."""

    def act(self, script: Script, then: Callable[[], object] = lambda: None) -> None:
        """As `Quiz.act`."""

    def answer(self, right: bool) -> None:
        """As `Quiz.answer`."""

    def light_answer(self) -> bool:
        """As `Quiz.light_answer`."""


class Question:
    """With `choices` it is answered on cards. Without, call `quiz.answer` when the child has done something.

    The order is `start`, `resize`, `opening`, the `words`, and then input.
    """

    quiz: Asker
    """Set before `start`."""
    host: Host
    """Set before `start`."""
    item: str = ""
    """What is asked, as `Host.answered` takes it. If it is empty, nothing is recorded."""
    language: str = ""
    """That of the `item` and the `subject`, if it may not be the player's."""
    choices: Sequence[Any] = ()
    answer: Any = None
    """The right one of the `choices`."""
    chosen: Any = None
    """The card that was last tried, for `explain`."""
    choosing: bool = True
    """Turn it off to keep the cards back until she has done something else first."""
    card_size: tuple[float, float] = (160, 124)
    """The most that a card takes. They stand in a row at the bottom."""
    cards_beside: bool = False
    """In a wide area they stand in a column on the right instead, which leaves more height."""
    keypad: bool = False
    """She enters the `answer`, a whole number from 0, on a keypad or the keyboard. There are no cards then."""
    is_brisk: bool = False
    """After the right answer, a tap anywhere or Enter carries on."""
    prize: Drawable = "⭐"
    """What flies to the progress row when it is answered, and dances at the end."""
    saved: Any = None
    """What `saved_state` gave, if she has come back to this question. Set before `start`."""
    _kit_sounded_at = -1.0
    _kit_was_hinted = False

    def start(self) -> None:
        """Its turn has come."""

    def words(self) -> Sequence[str | Source | LetterSound]:
        """The parts of the line that asks it, now. It is said again by the button, the nudge and `Quiz.ask`."""
        return ()

    def subject(self) -> Sequence[str | Source | LetterSound]:
        """What she has to hear, after the `words`. It is in `language`, and is said even with reading aloud off."""
        return ()

    def say(self) -> None:
        """Says the `words`, and then the `subject`."""
        voice, words, subject = self.host.voice, self.words(), self.subject()
        if words or subject:
            then = partial(voice.say, *subject, language=self.language, essential=True) if subject else None
            voice.say(*words, then=then)

    def saying(self, *parts: str | Source | LetterSound) -> Callable[[Callable[[], None]], object]:
        """For a script to yield: a line that is said as the `subject` is."""
        return lambda then: self.host.voice.say(*parts, language=self.language, essential=True, then=then)

    def glide(self, target: object, seconds: float, **values: float) -> None:
        """Moves attributes of `target` evenly to `values`. With Less motion they jump there."""
        if self.host.area.less_motion:
            for name, value in values.items():
                setattr(target, name, value)
        else:
            self.host.clock.tween(target, seconds, ease="even", delay=0, then=None, **values)

    def play(self, sound: str | Sound) -> None:
        """Plays one sound at an instant, so that a script which is skipped does not play all of its own together."""
        if self.host.clock.now != self._kit_sounded_at:
            self._kit_sounded_at = self.host.clock.now
            self.host.mixer.play(sound)

    def saved_state(self) -> Any:
        """How far she has got within it, as data that JSON can hold. With None it is asked from its start.

        Once it has changed, New game asks first.
        """
        return None

    def opening(self) -> Script:
        """What is acted out before the words are first said."""
        yield from ()

    def explain(self, right: bool) -> Script:
        """Shows why, after each try. After a wrong one she tries again; after the right one comes the next question."""
        yield from ()

    def record(self, right: bool) -> None:
        """Gives a try to `Host.answered`. Call it for a slip that needs no script.

        A right answer that follows a hint is left out, since it does not show that she knows it.
        """
        if self.item and not (right and self._kit_was_hinted):
            self.host.answered(self.item, right, language=self.language)

    def resize(self, room: Rect) -> None:
        """`room` is what the heading and the cards leave."""

    def draw(self, canvas: Canvas) -> None:
        """Draws in that room."""

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        """Draws on the white strip at the top: by default the parts of `words` that are text."""
        canvas.text(" ".join(part for part in self.words() if isinstance(part, str)), rect, size=34, bold=True)

    def draw_choice(self, canvas: Canvas, choice: Any, rect: Rect) -> None:
        """Draws the face of a card: by default the choice as text."""
        canvas.text(str(choice), rect, size=rect.height * 0.66, bold=True)

    def caption(self, choice: Any) -> str:
        """What a test clicks a card by."""
        return str(choice)

    def spoken(self, choice: Any) -> str | Source | None:
        """What is said when the pointer or the focus rests on a card. None is its caption, and "" nothing."""
        return None

    def targets(self) -> Sequence[Target]:
        """What can be pressed besides the cards. It is not asked while a script runs."""
        return ()

    def hint(self) -> bool:
        """By default the right card glows."""
        return self.quiz.light_answer()

    def nudge_places(self) -> Sequence[Rect] | None:
        """As for an `Activity`. The words are said again with the first two nudges."""
        return None

    def press(self, x: float, y: float) -> None:
        """As for an `Activity`, but not while a script runs."""

    def drag(self, x: float, y: float) -> None:
        """As `press`."""

    def release(self, x: float, y: float) -> None:
        """It comes while a script runs too, so that nothing is left held."""

    def typed(self, text: str) -> None:
        """A character was typed, with its accent and in any alphabet. Not while a script runs."""

    def key(self, name: str) -> None:
        """As `press`."""
