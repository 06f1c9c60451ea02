"""Asks an activity what a piece of content would have a child answer."""

from __future__ import annotations

import logging

from playshelf.library.library import claimed, read_checked
from playshelf.media import Source
from playshelf.plugins.discovery import Installed

log = logging.getLogger(__name__)


def items_of(installed: Installed, source: Source) -> list[str]:
    """None if it cannot play it. A plugin's fault costs only its own items."""
    try:
        kind = installed.kind()
        content = read_checked(kind, source)[0] if kind and claimed(kind, source) else None
        return list(filter(str.strip, kind.answer_items(content))) if kind and content is not None else []
    except (Exception, SystemExit):
        log.exception("%s failed on %s", installed.spec.id, source)
        return []
