"""Keeps a Linux package's libraries, such as expat and zlib, apart from the system's copies.

A process loads one library of each name. Graphics drivers load the system's, which may be older than Python needs, and
may need a newer one than the package has. So the package's get other names, and the launcher loads the modules that
use them before a driver can offer its own functions in their place.
"""

from __future__ import annotations

from pathlib import Path

from packager.targets import Target

_SHARED, _PRIVATE = ".so.", ".ps."
"""Of one length, so that a name can be changed where it stands in a compiled file."""


def rename(target: Target, python: Path) -> None:
    libraries = [path for path in (python / "lib").glob(f"*{_SHARED}*") if path != python / target.python_library]
    for path in (*libraries, *(python / target.compiled_modules).iterdir()):
        code = path.read_bytes()
        for name in (library.name for library in libraries):
            code = code.replace(f"{name}\0".encode(), f"{name.replace(_SHARED, _PRIVATE)}\0".encode())
        path.write_bytes(code)
    for path in libraries:
        path.rename(path.with_name(path.name.replace(_SHARED, _PRIVATE)))


def modules_that_use_them(target: Target, python: Path) -> list[Path]:
    names = [path.name.encode() for path in (python / "lib").glob(f"*{_PRIVATE}*")]
    modules = sorted((python / target.compiled_modules).glob("*.so"))
    return [module for module in modules if any(name in module.read_bytes() for name in names)]
