"""Keeps a child's answers in the order in which she gave them, on computers whose clocks disagree.

Answers go by their era, and within one by the clock. A computer that finds an answer of hers in its own future begins
the next era. So while the clocks agree, all are of era 0, which is not stored.
"""

from __future__ import annotations

import time
from contextlib import suppress

from playshelf.children.events import ANSWER
from playshelf.problems import ContentError
from playshelf.store.journal import Journal


def era_now(journal: Journal, child: str) -> int:
    """That of the answers that she gives here from now on. Slow, so for a worker."""
    from playshelf.store.journal_sums import Query

    with suppress(ContentError), journal.strictly(save=False) as file:
        if last := max((each.last_two[-1] for each in file.sums(Query(ANSWER, child))), default=None):
            return last.era + (last.at > time.time() * 1000)
    return 0
