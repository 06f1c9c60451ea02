"""Which activities can use which of the library's items."""

from __future__ import annotations

from typing import Any

from playshelf.library import shared_items
from playshelf.library.my_content import Entry, Item
from playshelf.media.content_kind import ContentKind
from playshelf.plugins.discovery import Installed

Users = list[tuple[Installed, ContentKind[Any]]]


def uses(thing: Entry, users: Users) -> list[tuple[Installed, list[Item]]]:
    def items_of(kind: ContentKind[Any]) -> list[Item]:
        own = [item for item in thing.items if item.kind.name == kind.name]
        lent = [each for each in thing.items if each.kind.name == kind.shares_with]
        sources = {item.source for item in own}
        return own + [each for each in lent if each.source not in sources and shared_items.is_shared(kind, each.source)]

    found = [(each, items_of(kind)) for each, kind in users]
    return [(each, items) for each, items in found if items]
