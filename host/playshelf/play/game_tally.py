"""Counts one child's answers and hints in a game, to judge how it went and which items are to come round again."""

from __future__ import annotations

from playshelf.contract.activity import Difficulty
from playshelf.play.last_choices import LastChoices

_MOST_MISSED = 12
_MANY = 3
"""So many hints make a struggle, and fewer wrong answers do not."""
_RIGHT_FOR_A_SLIP = 8


class GameTally:
    def __init__(self, choices: LastChoices) -> None:
        self._choices = choices
        self.begin()

    def begin(self) -> None:
        self.right = self.wrong = self.hints = 0
        self._missed_now: set[str] = set()

    @property
    def missed(self) -> tuple[str, ...]:
        """The latest first."""
        stored = self._choices.values.get("missed")
        return tuple(item for item in stored if isinstance(item, str)) if isinstance(stored, list) else ()

    def answer(self, item: str, right: bool) -> None:
        """An item that is put right in the game in which it was missed is still to be asked in another."""
        self.right, self.wrong = self.right + right, self.wrong + (not right)
        others = [each for each in self.missed if each != item]
        if not right:
            self._missed_now.add(item)
            self._choices.remember(missed=[item, *others][:_MOST_MISSED])
        elif item in self.missed and item not in self._missed_now:
            self._choices.remember(missed=others)

    @property
    def is_a_struggle(self) -> bool:
        return self.hints >= _MANY or self.wrong >= max(_MANY, self.right)

    def judge(self, told: Difficulty | None, *, won: bool, against_others: bool) -> Difficulty:
        """`told` is the activity's own opinion. To lose against others may be bad luck, and to lose alone is not."""
        if self.hints >= _MANY or (told is None and (self.is_a_struggle or not (won or against_others))):
            return "hard"
        difficulty = told or ("easy" if won and self.wrong * _RIGHT_FOR_A_SLIP <= self.right else "fair")
        return "fair" if self.hints and difficulty == "easy" else difficulty
