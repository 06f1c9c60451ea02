"""The dialog that chooses the language of a list that is in the library."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from playshelf.children.household import Household
from playshelf.library.albums import key_of
from playshelf.library.library import Offer, offer_for
from playshelf.library.list_language import list_of, set_language
from playshelf.media import ListReading, Source, read_list
from playshelf.media.content_kind import ContentKind
from playshelf.plugins.discovery import Installed
from playshelf.shell.common.prompts import Prompts
from playshelf.translation import _
from playshelf.ui import Dialog
from playshelf.ui.widgets.readings import Readings

Users = Sequence[tuple[Installed, ContentKind[Any]]]


def follow_item(household: Household, users: Users, old: Source, new: Source) -> None:
    """An item that was hidden from a child stays hidden under its new name, in every activity that reads it.

    Work that was set with it goes on with the new one.
    """
    folder = new.path.parent.name if new.path else ""
    for installed, kind in users:
        if folder in (kind.name, kind.shares_with):
            household.content_rules.renamed(installed.spec.id, offer_for(kind, Offer(old)), offer_for(kind, Offer(new)))
            if old.path and not old.path.exists():
                household.work.follow_content(key_of(old), key_of(new), Offer(new).own_title(kind))


def ask_language(
    prompts: Prompts,
    household: Household,
    users: Users,
    item: Source,
    kind: ContentKind[Any],
    then: Callable[[Source], object],
) -> None:
    """`then` is given the item once the dialog is done with, changed or not."""

    def show(readings: list[ListReading]) -> None:
        chosen = [readings[0]]
        body = Readings(readings[:1], chosen.append)
        dialog = Dialog(_("Language"), "🗣️", body, width=1080)
        dialog.button(_("OK"), "yes", lambda: keep(chosen[-1]) if chosen[1:] else then(item), default=True)
        dialog.button(_("Back"), "no", partial(then, item))
        prompts.open(dialog)

    def keep(reading: ListReading) -> None:
        prompts.slowly(prompts.stage.clock, partial(set_language, item, kind, reading), kept)

    def kept(new: Source) -> None:
        if new.name != item.name:
            follow_item(household, users, item, new)
        then(new)

    prompts.slowly(prompts.stage.clock, lambda: read_list(list_of(item) or item), show)
