"""What a pair of unlike cards teaches, and so what may be said when one is turned, and when both are found.

It is worked out from the cards, so it holds for a family's own sets, and on a guest's computer.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from playshelf import N_, Translator, in_language
from playshelf_pairs.cards import Card
from playshelf_pairs.numbers_on_cards import is_numeral, value_of, written_on

_ = Translator(__name__)


class Subject(Enum):
    """Each value is the rule that is said at the deal."""

    COUNTING = N_("Match each number with that many things.")
    LETTERS = N_("Match each big letter with its small letter.")
    READING = N_("Match each picture with its word.")
    SUMS = N_("Match each sum with its answer.")


@dataclass(frozen=True)
class Lesson:
    subject: Subject
    question: Card
    """The things to count, the capital, the word to read, or the sum."""
    answer: Card

    @property
    def number(self) -> Fraction | None:
        return value_of(self.answer)

    def clue(self, card: Card) -> str | None:
        """What is said in place of a name that would give the match away. None where the name does no harm."""
        if self.subject is Subject.COUNTING and card is self.question:
            return _("How many?")
        if self.subject is Subject.LETTERS or (self.subject is Subject.READING and card is self.question):
            return ""
        return None

    @property
    def spoken_fact(self) -> list[str]:
        question, answer = (in_language(card.name) or written_on(card) for card in (self.question, self.answer))
        match self.subject:
            case Subject.COUNTING:
                return [question if question.split()[:1] == [written_on(self.answer)] else answer]
            case Subject.LETTERS:
                return [question, answer]
            case Subject.READING:
                return [question]
            case Subject.SUMS:
                return [question.partition("=")[0].strip(), _("equals"), answer]

    @property
    def written_fact(self) -> str:
        question, answer = written_on(self.question), written_on(self.answer)
        if self.subject is Subject.SUMS:
            return f"{question.partition('=')[0].strip()} = {answer}"
        return f"{question} {answer}" if self.subject is Subject.LETTERS else self.spoken_fact[0]


def lesson_of(group: Sequence[Card]) -> Lesson | None:
    """For a group of a Different game. In a larger group, it is that of the first two cards that make one."""
    pairs = ((one, other) for one in group for other in group if one is not other)
    return next((Lesson(subject, *pair) for pair in pairs if (subject := _subject(*pair))), None)


def _subject(question: Card, answer: Card) -> Subject | None:
    asked, given = written_on(question), written_on(answer)
    if is_numeral(answer):
        is_that_many = value_of(answer) == question.count or in_language(question.name).split()[:1] == [given]
        if question.picture is not None and not asked and is_that_many:
            return Subject.COUNTING
        if not is_numeral(question) and value_of(question) == value_of(answer):
            return Subject.SUMS
    if question.picture is not None or not asked:
        return None
    if len(asked) == 1 and asked != given == asked.lower() and answer.picture is None:
        return Subject.LETTERS
    if answer.picture is not None and not given and asked.casefold() == in_language(answer.name).casefold():
        return Subject.READING
    return None
