"""What stands between choosing a child and playing as her: her time limit, and her password."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.shell.common.prompts import Prompts


def admit(
    household: Household,
    prompts: Prompts,
    child: Child,
    then: Callable[[], object],
    refused: Callable[[], object] | None = None,
) -> None:
    """A grown-up who gives more time vouches for her too."""
    if household.limits.has_run_out(child):
        from playshelf.shell.lock.goodbye import Goodbye

        prompts.open(Goodbye(household, prompts, child, then, refused))
    elif household.passwords.of(child):
        from playshelf.shell.lock.password_dialog import PasswordDialog

        prompts.open(PasswordDialog(household, prompts, child, then, refused))
    else:
        then()
