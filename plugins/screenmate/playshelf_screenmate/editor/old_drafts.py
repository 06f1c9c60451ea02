"""Reads the unsaved work that version 0.1.0 kept in a child's storage, for the host to take over."""

from __future__ import annotations

import base64
import zlib
from dataclasses import replace

from playshelf import Host
from playshelf.media import Source
from playshelf_screenmate.editor.draft import Draft


def stored_name(host: Host, source: Source | None) -> str:
    """There was one for each pet that could be opened, and one for a new pet."""
    known_as = source.name if source and source in host.requester.offered() else str(source)
    return f"draft-{zlib.crc32(known_as.encode(errors='replace')):08x}"


def old_draft(host: Host, name: str, opened: Draft) -> Draft | None:
    values = host.storage.load(name)
    if not isinstance(text := values.get("text"), str) or text == opened.text:
        return None
    try:
        files = {path: base64.b64decode(data) for path, data in host.storage.load(f"{name}-files").items()}
    except (TypeError, ValueError):
        files = {}
    return replace(opened, text=text, files=files, classic=values.get("classic") is True)


def forget(host: Host, name: str) -> None:
    host.storage.save(name, {})
    host.storage.save(f"{name}-files", {})
