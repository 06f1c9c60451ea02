"""What an activity keeps for a child: its settings, and values of its own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from playshelf.contract.spec import SettingValue
    from playshelf.media import Source


class Settings(Protocol):
    """The values, for this child, of the settings that the spec declares."""

    def __getitem__(self, setting: str) -> Any: ...

    def __setitem__(self, setting: str, value: SettingValue) -> None: ...

    def suggest(self, setting: str, value: SettingValue) -> None:
        """Gives it a value for this visit only, as content may ask. `--set` comes first."""


class Storage(Protocol):
    """What an activity keeps for this child. It outlasts a power cut, and uninstalling the plugin."""

    def load(self, name: str) -> dict[str, Any]:
        """What was last saved under this name, or an empty dict."""

    def save(self, name: str, values: Mapping[str, Any]) -> None:
        """Values are what TOML can hold: text, numbers, booleans, lists and dicts."""

    def keep_work(self, name: str, files: Mapping[str, bytes]) -> Source | None:
        """Writes these files, in order, into this child's folder of that name, beside those it has.

        The requester offers the folder first, if the activity's kind claims it, and the next visit starts on it. Any
        thread may call this. What a full disk refuses is saved later, and can be read from the result meanwhile. In an
        editor's trial nothing is kept, and it gives None.
        """
