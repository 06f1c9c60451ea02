"""A wheel: what it says of itself, read without running any of it, and unpacking it."""

from __future__ import annotations

import configparser
import email
import os
import re
import shutil
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from email.message import Message
from pathlib import Path
from typing import BinaryIO

import installer
from installer.destinations import SchemeDictionaryDestination
from installer.exceptions import InstallerError
from installer.records import InvalidRecordEntry, RecordEntry
from installer.sources import WheelFile
from installer.utils import SCHEME_NAMES, Scheme
from packaging.requirements import Requirement
from packaging.specifiers import InvalidSpecifier, Specifier, SpecifierSet
from packaging.tags import Tag, parse_tag, sys_tags
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from packaging.version import Version

from playshelf.phrases import reason_for
from playshelf.plugins.discovery.answer import one_line
from playshelf.plugins.discovery.distributions import package_name
from playshelf.plugins.discovery.entries import GROUP, HOST_DISTRIBUTION
from playshelf.plugins.installing.archives import advice_to_unpack, is_zipped_wheel
from playshelf.plugins.installing.names import PREFIX
from playshelf.plugins.installing.outcomes import NotDone, Report, for_another_system, needs_newer_playshelf
from playshelf.store.scratch import scratch_folder
from playshelf.translation import _
from playshelf.version import __version__

_LARGEST_METADATA = 8 << 20
_TAG = re.compile(r"\w+-\w+-\w+", re.ASCII)
_TAG_PARTS = ("interpreter", "abi", "platform")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, AssertionError)


@dataclass(frozen=True)
class Wheel:
    """`author` and `summary` are the package's own word, each made one line of plain text."""

    file: Path
    name: str
    version: str
    author: str
    summary: str
    tags: frozenset[Tag]
    pythons: SpecifierSet
    requirements: tuple[Requirement, ...]
    has_plugin: bool
    size: int
    """Unpacked."""
    extras: frozenset[str] = frozenset()
    """Those that were asked for."""

    @property
    def needs(self) -> list[Requirement]:
        """On this computer."""
        return [
            each
            for each in self.requirements
            if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *self.extras))
        ]

    @property
    def needed_names(self) -> set[str]:
        return {package_name(each.name) for each in self.needs}

    @property
    def may_bring_plugins(self) -> bool:
        return self.has_plugin or any(name.startswith(PREFIX) for name in self.needed_names)

    def check_fit(self) -> None:
        for each in self.needs:
            if package_name(each.name) == HOST_DISTRIBUTION and not each.specifier.contains(__version__, True):
                if any(map(_wants_newer, each.specifier)):
                    raise needs_newer_playshelf(self.name)
                text = _("{name} was made for an older Playshelf than this one. Ask its author for an update.")
                raise NotDone(text.format(name=self.name))
        if self.tags.isdisjoint(sys_tags()):
            raise for_another_system(self.name)
        if not self.pythons.contains(python := ".".join(map(str, sys.version_info[:3]))):
            text = _("{name} needs Python {wanted}, and this Playshelf has Python {python}.")
            raise NotDone(text.format(name=self.name, wanted=self.pythons, python=python))

    def unpack(self, folder: Path, report: Report) -> None:
        """Raises OSError if the disk refuses."""
        places = {scheme: str(folder if scheme.endswith("lib") else folder / ".data") for scheme in SCHEME_NAMES}
        # Nothing runs its scripts, so they need no launchers on Windows.
        destination = _Destination(dict(places.items()), sys.executable, "posix", overwrite_existing=True)
        destination.report, destination.total = report, self.size
        with _damage_told(self.name), WheelFile.open(self.file) as source:
            installer.install(source, destination, {"INSTALLER": b"playshelf\n"})


class _Destination(SchemeDictionaryDestination):
    report: Report
    total = done = 0

    def write_to_fs(self, scheme: Scheme, path: str, stream: BinaryIO, is_executable: bool) -> RecordEntry:
        self.report(min(self.done, self.total), self.total)
        written = super().write_to_fs(scheme, path, stream, is_executable)
        # Or a power cut could leave a plugin in force whose files are empty.
        with Path(self.scheme_dict[scheme], path).open("r+b") as file:
            os.fsync(file.fileno())
        self.done += written.size or 0
        return written


def copied_wheel(file: Path) -> Wheel:
    """Reads a copy, so that what is shown is what is installed. The copy gets back the name that a browser changed."""
    if is_zipped_wheel(file):
        raise NotDone(advice_to_unpack(file))
    try:
        wheel = read_wheel(Path(shutil.copyfile(file, scratch_folder() / "copy")), file.name)
        parts = [".".join(sorted({getattr(tag, part) for tag in wheel.tags})) for part in _TAG_PARTS]
        name = "-".join([wheel.name.replace("-", "_"), wheel.version, *parts])
        return replace(wheel, file=wheel.file.replace(wheel.file.with_name(f"{name}.whl")))
    except OSError as error:
        raise NotDone(
            _("{file} cannot be read ({reason}).").format(file=file.name, reason=reason_for(error))
        ) from error


def read_wheel(file: Path, called: str = "") -> Wheel:
    """A file that pip fetched has the tags in its name. One that is `called` something may have been renamed."""
    with _damage_told(called or file.name), zipfile.ZipFile(file) as archive:
        [about] = {top for name in archive.namelist() if (top := name.partition("/")[0]).endswith(".dist-info")}

        def text(name: str) -> str:
            with archive.open(f"{about}/{name}") as member:
                return member.read(_LARGEST_METADATA).decode("utf-8-sig", errors="replace")

        metadata, layout = (email.message_from_string(text(name)) for name in ("METADATA", "WHEEL"))
        name = canonicalize_name(str(metadata.get("Name", "")), validate=True)
        tags = frozenset(tag for line in layout.get_all("Tag", []) for tag in parse_tag(line.strip()))
        if not (called and tags):
            with suppress(InvalidWheelFilename):
                tags = parse_wheel_filename(called or file.name)[3]
        if package_name(about.partition("-")[0]) != name or not tags or not all(map(_TAG.fullmatch, map(str, tags))):
            raise ValueError(about)
        requirements = tuple(map(Requirement, metadata.get_all("Requires-Dist", [])))
        for marker in filter(None, (each.marker for each in requirements)):
            marker.evaluate({"extra": ""})  # One that makes no sense raises.
        return Wheel(
            file,
            name,
            str(Version(metadata.get("Version", ""))),
            _first(metadata, "Author", "Author-email", "Maintainer", "Maintainer-email"),
            _first(metadata, "Summary"),
            tags,
            _pythons(str(metadata.get("Requires-Python", ""))),
            requirements,
            f"{about}/entry_points.txt" in archive.namelist() and f"[{GROUP}]" in text("entry_points.txt"),
            sum(member.file_size for member in archive.infolist()),
        )


def _pythons(text: str) -> SpecifierSet:
    """The Pythons that a wheel allows. As pip does, this overlooks a limit that is misspelt."""
    try:
        return SpecifierSet(text)
    except InvalidSpecifier:
        return SpecifierSet()


def _first(metadata: Message, *fields: str) -> str:
    values = (one_line(str(metadata.get(field, "")), 120) for field in fields)
    return next((value for value in values if value not in ("", "UNKNOWN")), "")


def _wants_newer(limit: Specifier) -> bool:
    if limit.contains(__version__, True) or limit.operator in ("<", "<=", "==="):
        return False
    return Version(limit.version.removesuffix(".*")) >= Version(__version__)


@contextmanager
def _damage_told(name: str) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, InstallerError, InvalidRecordEntry, configparser.Error) as error:
        text = _("{file} is damaged, or is not a wheel. Download it again, or ask for another copy.")
        raise NotDone(text.format(file=name)) from error
