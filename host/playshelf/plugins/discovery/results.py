"""What discovery hands to the rest of the host."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from playshelf.contract.companion import Companion
from playshelf.contract.spec import ActivitySpec
from playshelf.contract.worksheets import Worksheet
from playshelf.library.pack import Pack

if TYPE_CHECKING:
    from playshelf.media.content_kind import ContentKind


@dataclass(frozen=True)
class Installed:
    """An activity on the shelf. `plugin` is the entry point's name; `folder` is that of the top-level `package`."""

    spec: ActivitySpec
    plugin: str
    package: str
    folder: Path

    @property
    def icon(self) -> Path | str:
        """A file of its package, or an emoji or the name of one of the host's icons."""
        icon = self.spec.icon
        return self.folder / icon if "." in icon and icon.isascii() else icon

    def load(self, reference: str) -> object:
        """Imports "module:attribute". This runs the plugin's code, and so may raise anything."""
        return load(reference)

    def kind(self) -> ContentKind[Any] | None:
        """Its kind of content, if it has one. This too runs the plugin's code."""
        from playshelf.media.content_kind import ContentKind

        kind: ContentKind[Any] | None = _instance(self.spec.content, ContentKind) if self.spec.content else None
        return kind

    def worksheet(self) -> Worksheet[Any]:
        worksheet: Worksheet[Any] = _instance(self.spec.worksheet, Worksheet)
        return worksheet

    def companion(self) -> type[Companion]:
        if not (isinstance(found := load(self.spec.companion), type) and issubclass(found, Companion)):
            raise TypeError(f"{self.spec.companion} must be a subclass of playshelf.Companion, not {found!r}")
        return found


@dataclass(frozen=True)
class Broken:
    """A plugin that is at fault. `error` is one line, in the language in use."""

    plugin: str
    error: str


@dataclass(frozen=True)
class Plugin:
    """A plugin that is installed. `error` is empty if it works or has yet to answer."""

    name: str
    distribution: str
    version: str
    error: str = ""
    key: str = ""
    """Tells it from another package's plugin of the same name."""
    on: bool = True
    bundled: bool = False
    waiting: bool = False
    ids: tuple[str, ...] = ()
    """Of its activities. For one that is off, those that it last had."""
    activities: tuple[Installed, ...] = ()
    """Empty if it is off and has changed since it was last asked."""
    packs: tuple[Pack, ...] = ()
    site: str = ""
    """The folder on Python's path that holds it."""
    mend: Literal["", "restart", "add again"] = ""
    """What ends its `error`, where asking it again cannot."""


def load(reference: str) -> object:
    """What "module" or "module:attribute" names."""
    module, _colon, attribute = reference.partition(":")
    found: object = import_module(module)
    return reduce(getattr, filter(None, attribute.split(".")), found)


def _instance(reference: str, kind: type) -> Any:
    if not isinstance(found := load(reference), kind):
        raise TypeError(f"{reference} must be an instance of playshelf.{kind.__name__}, not {found!r}")
    return found
