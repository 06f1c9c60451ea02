"""The toolbar actions that every editor has, and their keys."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from playshelf.translation import _

if TYPE_CHECKING:
    from playshelf.ui.history import History
    from playshelf.ui.widgets.buttons import Button
    from playshelf.ui.widgets.toolbar import Toolbar

_KEYS = {"ctrl+z": "undo", "ctrl+y": "redo", "ctrl+s": "save"}


class EditorBar:
    """Adds Undo and Redo to an editor's toolbar. Its buttons are disabled until `refresh`."""

    def __init__(self, toolbar: Toolbar, undo: Callable[[], None], redo: Callable[[], None]) -> None:
        self._toolbar = toolbar
        self._buttons: dict[str, Button] = {}
        self._actions: dict[str, Callable[[], None]] = {}
        self._add("undo", _("Undo"), "undo", undo)
        self._add("redo", _("Redo"), "redo", redo)

    def add_ways_out(self, try_out: Callable[[], None], save: Callable[[], None], export: Callable[[], None]) -> None:
        """Adds Try, Save and Export."""
        self._add("try", _("Try"), "play", try_out)
        self._add("save", _("Save"), "💾", save)
        self._add("export", _("Export"), "📦", export)

    def refresh(self, history: History[Any], *, ready: bool = True) -> None:
        """Call it after each change. `ready` is whether there is anything to try, save or export."""
        for id, button in self._buttons.items():
            button.enabled = {"undo": history.can_undo, "redo": history.can_redo}.get(id, ready)

    def key(self, name: str) -> None:
        """Ctrl+Z, Ctrl+Y and Ctrl+S do as their buttons do. Other keys do nothing."""
        if (id := _KEYS.get(name, "")) in self._buttons and self._buttons[id].enabled:
            self._actions[id]()

    def _add(self, id: str, caption: str, icon: str, action: Callable[[], None]) -> None:
        self._buttons[id], self._actions[id] = self._toolbar.add(id, caption, icon, action), action
        self._buttons[id].enabled = False
