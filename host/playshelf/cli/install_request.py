"""From what was typed after `install` to what pip is given."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playshelf.cli.terminal import BAD_USAGE, Failure
from playshelf.plugins.discovery.distributions import Distribution, package_name
from playshelf.plugins.installing.archives import PROJECT_FILES, advice_to_unpack, holds_project, holds_wheel
from playshelf.plugins.installing.names import plugin_name
from playshelf.translation import _

_NAMED = re.compile(r"([a-z0-9][\w.-]*)\s*(\[[\w\s,.-]*\])?\s*([<>=!~]=?[\w\s.*+,<>=!~-]+|@\s*\S+://\S+)?", re.I | re.A)
_ARCHIVES = (".whl", ".tar.gz", ".zip")


class InstallRequest(NamedTuple):
    requirement: str
    name: str = ""
    """Empty where only reading or building it will tell."""
    path: Path | None = None
    extras: frozenset[str] = frozenset()

    @property
    def wheel(self) -> Path | None:
        return self.path if self.path and self.path.suffix.lower() == ".whl" else None

    def matches(self, installed: Distribution) -> bool:
        if self.name:
            return installed.name == self.name
        url = installed.origin.get("url", "")
        if self.path:
            return url.startswith("file:") and Path(url2pathname(urlsplit(url).path)) == self.path
        return bool(url) and self.requirement.removeprefix("git+").startswith(url)


def refuse_options(words: list[str]) -> None:
    for word in words:
        if word.strip().startswith("-"):
            text = _("“{word}” looks like an option, and none is passed on. For a file of that name, write ./{word}")
            raise Failure(text.format(word=word.strip()), BAD_USAGE)
    if not words:
        raise Failure(_("Name at least one plugin."), BAD_USAGE)


def understand(word: str) -> InstallRequest:
    if re.match(r"(git\+\w+|https?)://", word):
        return InstallRequest(word)
    path, named = Path(word), _NAMED.fullmatch(word.strip())
    # A file with no extension does not hide the plugin that has its name.
    if path.suffix and path.is_file():
        _refuse_other_files(path)
    if word.strip() and (_is_project(path) or (word.lower().endswith(_ARCHIVES) and path.is_file())):
        # As a URL, a folder's name may hold the brackets and semicolons that mean something else to pip.
        return InstallRequest(path.resolve().as_uri(), path=path.resolve())
    if named and ("://" in word or not word.lower().endswith(_ARCHIVES)):
        name = package_name(named[1]) if "://" in word else plugin_name(named[1])
        extras = frozenset(re.findall(r"[\w.-]+", named[2] or ""))
        return InstallRequest(name + named.string[named.end(1) :], name, extras=extras)
    if word.strip() and path.exists():
        text = _("{word} is neither a wheel nor a folder with a pyproject.toml. For content, use: playshelf add")
    else:
        text = _("There is no file or folder “{word}”, and it is not the name of a package.")
    raise Failure(text.format(word=word), BAD_USAGE)


def _refuse_other_files(file: Path) -> None:
    is_archive = file.name.lower().endswith(_ARCHIVES)
    if file.suffix.lower() == ".whl" or (is_archive and holds_project(file)):
        return
    if is_archive and holds_wheel(file):
        raise Failure(advice_to_unpack(file), BAD_USAGE)
    text = _("The file {file} is not a plugin. A plugin comes as a .whl file. For content, use: playshelf add")
    raise Failure(text.format(file=file), BAD_USAGE)


def _is_project(folder: Path) -> bool:
    return any((folder / name).is_file() for name in PROJECT_FILES)
