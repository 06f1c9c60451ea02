"""What is said at the end of a game. No line comes again until the others have."""

from __future__ import annotations

import random
from itertools import cycle

from playshelf.translation import N_, _

PRAISE = (
    N_("You did it!"),
    N_("Hooray!"),
    N_("Brilliant!"),
    N_("Wonderful!"),
    N_("That's the way!"),
    N_("Good thinking!"),
    N_("Fantastic!"),
    N_("You worked it out!"),
)
KIND_WORDS = (N_("You played well!"), N_("That was a good game!"), N_("Thank you for playing with me!"))

_praise, _kind_words = (cycle(random.sample(lines, len(lines))) for lines in (PRAISE, KIND_WORDS))


def praise() -> str:
    return _(next(_praise))


def kind_word() -> str:
    return _(next(_kind_words))
