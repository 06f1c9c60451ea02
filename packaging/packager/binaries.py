"""Makes sure that every compiled part is for the target, and finds each library that it loads.

The computer that builds or tests a package may have a library that a family's lacks, so running it cannot show this.
"""

from __future__ import annotations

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

lief.logging.disable()


def compiled_files(target: Target, folder: Path) -> list[Path]:
    def is_compiled(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4).startswith(_FIRST_BYTES[target.system])

    # pip's programs are only patterns, from which it makes the commands of what it installs.
    return [path for path in files_in(folder) if is_compiled(path) and path.parent.name != "distlib"]


def add_what_they_load(target: Target, python: Path, packages: list[CondaPackage]) -> list[CondaPackage]:
    """Copies libraries out of `packages`, and gives those that it took from."""
    shelf = python if target.system == "windows" else python / "lib"
    on_offer = {
        path.name.lower(): (path, package)
        for package in packages
        for path in (*package.folder.glob("Library/bin/*.dll"), *package.folder.glob("lib/lib*"))
    }
    waiting, used = compiled_files(target, python), []
    here = {path.name.lower() for path in waiting}
    while waiting:
        path = waiting.pop()
        for needed in loaded_by(target, path):
            name = Path(needed).name.lower()
            if name in here or _OF_THE_SYSTEM[target.system].fullmatch(needed):
                continue
            if name not in on_offer:
                raise BuildError(f"{path.relative_to(python)} needs {needed}, which the package would lack.")
            library, package = on_offer[name]
            copy(library, shelf / library.name)
            waiting.append(shelf / library.name)
            here.add(name)
            used += [] if package in used else [package]
    return used


def loaded_by(target: Target, path: Path) -> list[str]:
    """Raises BuildError if the target's oldest system could not load this file."""
    return {"windows": _windows, "macos": _macos, "linux": _linux}[target.system](target, path)


def _windows(_target: Target, path: Path) -> list[str]:
    binary = lief.PE.parse(path)
    if binary is None or binary.header.machine != lief.PE.Header.MACHINE_TYPES.AMD64:
        raise BuildError(f"{path} is not for 64-bit Windows.")
    return [str(each.name) for each in binary.imports]


def _macos(_target: Target, path: Path) -> list[str]:
    slices = lief.MachO.parse(path, config=lief.MachO.ParserConfig.quick)
    binary = slices.take(lief.MachO.Header.CPU_TYPE.ARM64) if slices else None
    if binary is None:
        raise BuildError(f"{path} is not for Apple silicon.")
    if binary.build_version and binary.build_version.minos[:2] > _numbers(OLDEST_MACOS):
        raise BuildError(f"{path} needs a macOS newer than {OLDEST_MACOS}.")
    return [each.name for each in binary.libraries if each.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB]


def _linux(target: Target, path: Path) -> list[str]:
    binary = lief.ELF.parse(path)
    machine = lief.ELF.ARCH.AARCH64 if target.processor == "arm64" else lief.ELF.ARCH.X86_64
    if binary is None or binary.header.machine_type != machine:
        raise BuildError(f"{path} is not for {target.processor}.")
    versions = [
        str(each.name) for library in binary.symbols_version_requirement for each in library.get_auxiliary_symbols()
    ]
    if any(_numbers(each) > _numbers(OLDEST_GLIBC) for each in versions if each.startswith("GLIBC_")):
        raise BuildError(f"{path} needs a glibc newer than {OLDEST_GLIBC}.")
    loaded = [segment for segment in binary.segments if segment.type == lief.ELF.Segment.TYPE.LOAD]
    if target.processor == "arm64" and any(segment.alignment < _PAGE_OF_A_PI_5 for segment in loaded):
        raise BuildError(f"{path} is laid out for smaller pages of memory than a Raspberry Pi 5 has.")
    return [str(name) for name in binary.libraries]


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
