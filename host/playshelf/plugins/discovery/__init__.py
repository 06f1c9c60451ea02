"""From entry points to specs, in such a way that no plugin can slow or stop the menu."""

from typing import TYPE_CHECKING

from playshelf.plugins.discovery.results import Broken, Installed, Plugin

__all__ = ["Broken", "Catalogue", "Installed", "Plugin"]

if TYPE_CHECKING:
    from playshelf.plugins.discovery.catalogue import Catalogue
else:

    def __getattr__(name: str) -> object:
        """The child process has no use for the catalogue, which would double the time that it takes to start."""
        if name != "Catalogue":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from playshelf.plugins.discovery.catalogue import Catalogue

        return Catalogue
