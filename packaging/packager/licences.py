"""Gathers the licence of all that a package carries into one file."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

from packager.conda import CondaPackage
from packager.targets import Target
from packager.tools import PACKAGING, ROOT, BuildError, files_in, write

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_GPL = re.compile(r"\bA?GPL")
_COMMON = Path("/usr/share/common-licenses")


@dataclass(frozen=True)
class _Part:
    title: str
    licence: str
    source: str
    texts: list[str]


def write_all(path: Path, target: Target, packages: list[CondaPackage], site: Path) -> None:
    wheels = sorted(distributions(path=[str(site)]), key=lambda each: (each.name != "playshelf", each.name.lower()))
    crates = {crate.title: crate for wheel in wheels for crate in _crates_in(wheel)}
    parts = [*map(_of_wheel, wheels), *map(_of_conda, packages), *_built_in(target), *crates.values()]
    for part in parts:
        if not part.texts:
            raise BuildError(f"{part.title} comes with no licence text.")
        if _GPL.search(part.licence):
            raise BuildError(f"{part.title} is under {part.licence}, which would bind the whole package.")
    contents = "".join(f"  {part.title}: {part.licence}\n" for part in parts)
    sections = [_section(part.title, f"Source: {part.source}", *part.texts) for part in parts]
    # What FFmpeg, LAME, libheif and most crates are under. The LGPL 3 is a rider to the GPL 3.
    sections += [_section(name, _read(_COMMON / name)) for name in ("LGPL-2.1", "LGPL-3", "GPL-3", "Apache-2.0")]
    write(path, "\n".join([_read(PACKAGING / "notices.txt"), "The parts:", contents, *sections]))


def _of_wheel(wheel: Distribution) -> _Part:
    about = wheel.metadata
    named = [line.rpartition(" :: ")[2] for line in about.get_all("Classifier", []) if line.startswith("License ::")]
    stated = [*about.get_all("License-Expression", []), *named, *about.get_all("License", []), "see its text"]
    licence = stated[0].partition("\n")[0]
    files = [Path(str(each.locate())) for each in wheel.files or [] if _LICENCE_FILE.search(str(each))]
    texts = list(dict.fromkeys(_read(file) for file in files if file.suffix != ".py"))
    if not texts and licence.startswith("MIT"):
        terms = _read(ROOT / "LICENSE")
        authors = [*about.get_all("Author", []), *about.get_all("Author-email", []), f"the authors of {wheel.name}"]
        texts = [f"Copyright (c) {authors[0]}\n\n{terms[terms.index('Permission is') :]}"]
    is_ours = wheel.name.partition("-")[0] == "playshelf"
    source = "this package" if is_ours else f"https://pypi.org/project/{wheel.name}/{wheel.version}/"
    return _Part(f"{wheel.name} {wheel.version}", licence, source, texts)


def _crates_in(wheel: Distribution) -> Iterator[_Part]:
    """A wheel written in Rust names its crates in a bill of materials, but does not carry their licence files."""
    for bill in (each for each in wheel.files or [] if each.match("*.dist-info/sboms/*.cyclonedx.json")):
        for crate in json.loads(bill.read_binary())["components"]:
            if crate["scope"] == "excluded":  # It only helped to build the wheel.
                continue
            name, version, licence = crate["name"], crate["version"], crate["licenses"][0]["expression"]
            licence = _without_gpl_choice(licence)
            authors = crate.get("author", f"the authors of {name}")
            notice = f"By {authors}.\nUnder {licence}, as at https://spdx.org/licenses/"
            links = {link["type"]: link["url"] for link in crate.get("externalReferences", [])}
            yield _Part(f"{name} {version} (Rust)", licence, links.get("vcs", f"the crate {name}"), [notice])


def _without_gpl_choice(licence: str) -> str:
    """Of "Apache-2.0 OR GPL-2.0-only" a package takes the first. Anything less plain is left for a person to judge."""
    if re.search(r"[()]| AND ", licence):
        return licence
    return " OR ".join(each for each in licence.split(" OR ") if not _GPL.search(each)) or licence


def _of_conda(package: CondaPackage) -> _Part:
    texts = [_read(file) for file in files_in(package.folder / "info" / "licenses")]
    if package.licence == "blessing":
        texts.append("SQLite is in the public domain.")
    return _Part(f"{package.name} {package.version}", package.licence, "https://conda-forge.org/packages/", texts)


def _built_in(target: Target) -> list[_Part]:
    """What the compiler and the installer's maker put into the programs that they write."""
    [zig] = (Path(folder, "ziglang") for folder in sys.path if Path(folder, "ziglang").is_dir())
    parts = [_Part("Zig's runtime", "MIT", "https://ziglang.org", [_read(zig / "LICENSE")])]
    if target.system == "windows":
        mingw, nsis = _read(zig / "lib/libc/mingw/COPYING"), _read(Path("/usr/share/doc/nsis-common/copyright"))
        parts.append(_Part("MinGW-w64's runtime", "ZPL-2.1", "https://www.mingw-w64.org", [mingw]))
        parts.append(_Part("NSIS", "Zlib AND CPL-1.0", "https://nsis.sourceforge.io", [nsis]))
    return parts


def _section(title: str, *texts: str) -> str:
    return "\n\n".join([f"\n{'=' * 78}\n{title}\n{'=' * 78}", *texts])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
