"""What is said at the end of a game. No line comes again until the others have."""

from __future__ import annotations

import random
from itertools import cycle

from playshelf.translation import N_, _

_FOR_THINKING = N_("Good thinking!"), N_("You worked it out!")
PRAISE = (
    N_("You did it!"),
    N_("Hooray!"),
    N_("Brilliant!"),
    N_("Wonderful!"),
    N_("That's the way!"),
    N_("Fantastic!"),
    *_FOR_THINKING,
)
KIND_WORDS = (N_("You played well!"), N_("That was a good game!"), N_("Thank you for playing with me!"))

_praise, _kind_words = (cycle(random.sample(lines, len(lines))) for lines in (PRAISE, KIND_WORDS))


def praise(*, may_be_luck: bool = False) -> str:
    return _(next(line for line in _praise if not (may_be_luck and line in _FOR_THINKING)))


def kind_word() -> str:
    return _(next(_kind_words))
