"""Tells what an archive that is not a wheel holds, by the names in it alone."""

from __future__ import annotations

import tarfile
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath

from playshelf.translation import _

PROJECT_FILES = ("pyproject.toml", "setup.py")
_BESIDE_A_WHEEL = (".gz", ".md", ".asc", ".sha256", "")


def holds_project(archive: Path) -> bool:
    return any(each.name in PROJECT_FILES and len(each.parts) <= 2 for each in _files_in(archive))


def holds_wheel(archive: Path) -> bool:
    return any(each.suffix.lower() == ".whl" for each in _files_in(archive))


def is_zipped_wheel(file: Path) -> bool:
    """A zip of wheels, with nothing beside them that could be content."""
    suffixes = {each.suffix.lower() for each in _files_in(file)} if file.suffix.lower() == ".zip" else set()
    return suffixes.difference(_BESIDE_A_WHEEL) == {".whl"}


def is_plugin(path: Path) -> bool:
    return (path.suffix.lower() == ".whl" and not path.is_dir()) or is_zipped_wheel(path)


def advice_to_unpack(archive: Path) -> str:
    return _("The plugin is packed inside {file}. Unpack that, and use the .whl file that is in it.").format(
        file=archive.name
    )


def _files_in(archive: Path) -> list[PurePosixPath]:
    with suppress(OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, tarfile.TarError, zlib.error):
        if archive.suffix.lower() == ".zip":
            with zipfile.ZipFile(archive) as zipped:
                return [PurePosixPath(name) for name in zipped.namelist() if not name.endswith("/")]
        with tarfile.open(archive) as tarred:
            return [PurePosixPath(each.name) for each in tarred if each.isfile()]
    return []
