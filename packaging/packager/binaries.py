"""Makes sure that every compiled part is for the target, and finds each library that it loads.

The computer that builds or tests a package may have a library that a family's lacks, so running it cannot show this.
"""

from __future__ import annotations

import os
import re
from pathlib import Path

import lief

from packager.conda import CondaPackage
from packager.targets import OLDEST_GLIBC, OLDEST_MACOS, Target
from packager.tools import BuildError, copy, files_in

_OF_THE_SYSTEM = {
    "windows": re.compile(
        r"(api-ms-win-.*|advapi32|avicap32|bcrypt|bcryptprimitives|cabinet|crypt32|dwrite|gdi32|iphlpapi|kernel32|msi"
        r"|msvcrt|ntdll|ole32|oleaut32|propsys|psapi|rpcrt4|shell32|shlwapi|user32|usp10|version|winmm|ws2_32)\.dll",
        re.IGNORECASE,
    ),
    "macos": re.compile(r"/(usr/lib|System/Library)/.*"),
    # Graphics drivers load the system's libstdc++ and libgcc, and may fail with another.
    "linux": re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|gcc_s|stdc\+\+))\.so\.\d+"),
}
_FIRST_BYTES = {"windows": (b"MZ",), "macos": (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"), "linux": (b"\x7fELF",)}
_PAGE_OF_A_PI_5 = 16384
_SEARCH_PATHS = lief.ELF.DynamicEntryRpath, lief.ELF.DynamicEntryRunPath

_Needs = dict[str, list[Path]]
"""For each library that a file loads, where the system will look for it."""

lief.logging.disable()


def compiled_files(target: Target, folder: Path) -> list[Path]:
    def is_compiled(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4).startswith(_FIRST_BYTES[target.system])

    # The programs in those folders are only patterns, from which an installer makes a package's commands.
    return [path for path in files_in(folder) if is_compiled(path) and path.parent.name not in ("distlib", "_scripts")]


def add_what_they_load(target: Target, python: Path, packages: list[CondaPackage]) -> list[CondaPackage]:
    """Copies libraries out of `packages`, and gives those that it took from."""
    libraries = (python / target.python_library).parent
    on_offer = {
        libraries / path.name: (path, package)
        for package in packages
        for path in (*package.folder.glob("Library/bin/*.dll"), *package.folder.glob("lib/lib*"))
    }
    needs = {"windows": _on_windows, "macos": _on_macos, "linux": _on_linux}[target.system]
    waiting, used = compiled_files(target, python), []
    while waiting:
        path = waiting.pop()
        for name, places in needs(target, path, python).items():
            if _OF_THE_SYSTEM[target.system].fullmatch(name) or any(place.exists() for place in places):
                continue
            if (place := next((each for each in map(_plain, places) if each in on_offer), None)) is None:
                if name == "libz.so.1":  # Wheels count on the system's.
                    continue
                raise BuildError(f"{path.relative_to(python)} needs {name}, and would not find it.")
            library, package = on_offer[place]
            copy(library, place)
            waiting.append(place)
            used += [] if package in used else [package]
    return used


def _on_windows(target: Target, path: Path, python: Path) -> _Needs:
    binary = lief.PE.parse(path)
    if binary is None or binary.header.machine != lief.PE.Header.MACHINE_TYPES.AMD64:
        raise BuildError(f"{path} is not for 64-bit Windows.")
    site, folders = python / target.site_packages, [path.parent, python]
    if path.is_relative_to(site):  # A wheel adds the folder of its own libraries as it is imported.
        folders.append(site / f"{path.relative_to(site).parts[0]}.libs")
    names = [str(each.name) for each in binary.imports]
    return {name: [folder / each for folder in folders for each in (name, name.lower())] for name in names}


def _on_macos(_target: Target, path: Path, _python: Path) -> _Needs:
    slices = lief.MachO.parse(path, config=lief.MachO.ParserConfig.quick)
    binary = slices.take(lief.MachO.Header.CPU_TYPE.ARM64) if slices else None
    if binary is None:
        raise BuildError(f"{path} is not for Apple silicon.")
    if binary.build_version and binary.build_version.minos[:2] > _numbers(OLDEST_MACOS):
        raise BuildError(f"{path} needs a macOS newer than {OLDEST_MACOS}.")
    names = [each.name for each in binary.libraries if each.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB]
    folders = [each.path for each in binary.rpaths] or ["@rpath"]
    return {name: _from("@loader_path", path, [name.replace("@rpath", each) for each in folders]) for name in names}


def _on_linux(target: Target, path: Path, _python: Path) -> _Needs:
    binary = lief.ELF.parse(path)
    machine = lief.ELF.ARCH.AARCH64 if target.processor == "arm64" else lief.ELF.ARCH.X86_64
    if binary is None or binary.header.machine_type != machine:
        raise BuildError(f"{path} is not for {target.processor}.")
    versions = [
        str(each.name) for group in binary.symbols_version_requirement for each in group.get_auxiliary_symbols()
    ]
    if any(_numbers(each) > _numbers(OLDEST_GLIBC) for each in versions if each.startswith("GLIBC_")):
        raise BuildError(f"{path} needs a glibc newer than {OLDEST_GLIBC}.")
    loaded = [segment for segment in binary.segments if segment.type == lief.ELF.Segment.TYPE.LOAD]
    if target.processor == "arm64" and any(segment.alignment < _PAGE_OF_A_PI_5 for segment in loaded):
        raise BuildError(f"{path} is laid out for smaller pages of memory than a Raspberry Pi 5 has.")
    lists = (each for each in binary.dynamic_entries if isinstance(each, _SEARCH_PATHS))
    folders = [folder for each in lists for folder in each.paths] or ["$ORIGIN"]
    return {str(name): _from("$ORIGIN", path, [f"{each}/{name!s}" for each in folders]) for name in binary.libraries}


def _from(own_folder: str, path: Path, places: list[str]) -> list[Path]:
    """Only the places that are counted from the file's own folder. The rest were on the computer that compiled it."""
    return [Path(place.replace(own_folder, str(path.parent))) for place in places if place.startswith(own_folder)]


def _plain(path: Path) -> Path:
    return Path(os.path.normpath(path))


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
