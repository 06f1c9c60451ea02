"""The class that an editor subclasses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from playshelf.contract.activity import Activity

if TYPE_CHECKING:
    from playshelf.media import Source


class Editor(Activity):
    """Edits an activity's content, behind the lock. It gets `open` where an activity gets `new_game`.

    Keep `under_way` true while there are unsaved changes, and save through `host.library`.
    """

    help = ""
    """What its Help button says."""

    def open(self, source: Source | None) -> None:
        """None asks for a new item. Reading it is up to the editor, so that broken content can be mended."""

    def drop(self, sources: list[Source]) -> None:
        """Files, folders or zips were dropped on the window."""

    def _kit_enter(self, activity_id: str, notices: Any, kind: Any) -> None:
        """Before `start`."""

    def _kit_abandon(self) -> None:
        """A grown-up has chosen to leave without saving."""

    def _kit_after_a_fault(self) -> None:
        """The editor has raised, and is about to be closed."""

    def _kit_close(self) -> None:
        """The visit is over, for whatever reason. It never raises, and may be called twice."""
