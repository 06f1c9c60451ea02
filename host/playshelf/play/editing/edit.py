"""One item being edited, from opening to saving: its history, what it replaces, and its draft on the disk."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Generic, TypeVar

from playshelf.library.writing import Contents
from playshelf.media import Source
from playshelf.play.editing.draft_store import DraftIndex, StoredDraft, is_there
from playshelf.play.editing.draft_values import sources_in, with_sources
from playshelf.play.source_paths import path_of
from playshelf.ui.history import History

Draft = TypeVar("Draft")
NEVER_SAVED: Any = object()
"""As the saved state of a history, it makes every state count as unsaved."""
_BROKEN: Any = object()


@dataclass
class Edit(Generic[Draft]):
    history: History[Draft]
    stored: StoredDraft
    source: Source | None = None
    """What was opened, or last saved."""
    replaces: bool = False
    """Whether saving takes its place."""

    def keep(self, title: str, write: Callable[[Draft], Contents]) -> None:
        """Call it after each change."""
        if self.history.unsaved:
            index = DraftIndex(title=title, opened=path_of(self.source), replaces=self.replaces)
            self.stored.put(index, partial(write, self.history.state))
        else:
            self.stored.clear()

    def saved(self, draft: Draft, files: Contents, folder: Source) -> None:
        """The folder may have taken the place of the one that was opened, so files are read from it from now on."""
        copies = {
            file: copy
            for name, file in files.items()
            if isinstance(file, Source) and (copy := folder.find(name) if folder.is_folder else folder)
        }
        held = sources_in((draft, self.history.state))
        overwritten, done = set(copies.values()), dict[int, Any]()

        @cache
        def is_lost(file: Source) -> bool:
            return file not in held and (file in overwritten or not is_there(file))

        def moved(file: Source) -> Source:
            if is_lost(file):
                raise FileNotFoundError
            return copies.get(file, file)

        def rewritten(state: Draft) -> Any:
            try:
                return with_sources(state, moved, done)
            except FileNotFoundError:
                return _BROKEN

        self.history.saved(draft)
        self.history.rewrite(rewritten, usable=lambda state: state is not _BROKEN)
        self.source, self.replaces = folder, True
        self.stored.forget_copies()
