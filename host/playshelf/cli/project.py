"""A plugin's project as it lies in its author's folder: where its package is, and what that declares."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import Any

from playshelf.cli.terminal import BAD_USAGE, Failure
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.plugins.discovery import Catalogue, Installed
from playshelf.plugins.discovery.questions import ask
from playshelf.translation import _


def package_in(folder: Path) -> Path:
    if (folder / "__init__.py").is_file():
        return folder.resolve()
    found = [file.parent for file in (*folder.glob("*/__init__.py"), *folder.glob("src/*/__init__.py"))]
    if len(found := [each for each in found if each.name != "tests"]) != 1:
        text = _("{folder} is not one plugin. Name the folder that holds the plugin's __init__.py.")
        raise Failure(text.format(folder=folder), BAD_USAGE)
    return found[0].resolve()


class Declared:
    """Imports the package, which must be on Python's path."""

    def __init__(self, package: Path) -> None:
        answer = ask(lambda: import_module(package.name), package.name, thorough=True)
        if answer.error:
            raise Failure(_("The plugin {plugin} is broken: {error}").format(plugin=package.name, error=answer.error))
        self.activities, self.packs, self._package = answer.activities, answer.packs, package

    def kinds(self) -> dict[str, ContentKind[Any]]:
        """Those of its own activities, by the activity's id."""
        own = (Installed(spec, "", self._package.name, self._package) for spec in self.activities)
        return {each.spec.id: kind for each in own if (kind := each.kind())}

    def items(self) -> Iterator[tuple[ContentKind[Any], Source]]:
        """What its packs hold, each with the kind that reads it. That may be another plugin's."""
        kinds = self.kinds()
        for pack in self.packs:
            if pack.activity not in kinds and pack.kind not in (kind.name for kind in kinds.values()):
                with closing(Catalogue()) as catalogue:
                    catalogue.wait()
                    kinds = {each.spec.id: kind for each, kind in catalogue.content_users()} | kinds
            kind = kinds.get(pack.activity) or next((each for each in kinds.values() if each.name == pack.kind), None)
            if kind:
                yield from ((kind, item) for item in Source(pack.folder).children() if kind.claims(item))
