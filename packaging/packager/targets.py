"""The systems that there are packages for, and what each tool calls them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

PYTHON = "3.12"
OLDEST_GLIBC = "2.28"
OLDEST_MACOS = "13.0"


@dataclass(frozen=True, kw_only=True)
class Target:
    system: Literal["windows", "macos", "linux"]
    processor: Literal["amd64", "arm64"]
    conda: str
    wheels: str
    zig: str
    conda_choices: tuple[str, ...] = ()

    @property
    def standard_library(self) -> str:
        return "Lib" if self.system == "windows" else f"lib/python{PYTHON}"

    @property
    def site_packages(self) -> str:
        return f"{self.standard_library}/site-packages"

    @property
    def compiled_modules(self) -> str:
        return "DLLs" if self.system == "windows" else f"{self.standard_library}/lib-dynload"

    @property
    def python_program(self) -> str:
        return "python.exe" if self.system == "windows" else "python"

    @property
    def python_library(self) -> str:
        return {
            "windows": f"python{PYTHON.replace('.', '')}.dll",
            "macos": f"lib/libpython{PYTHON}.dylib",
            "linux": f"lib/libpython{PYTHON}.so.1.0",
        }[self.system]


_MANYLINUX = f"manylinux_{OLDEST_GLIBC.replace('.', '_')}"

TARGETS = {
    "windows": Target(
        system="windows", processor="amd64", conda="win-64", wheels="x86_64-pc-windows-msvc", zig="x86_64-windows-gnu"
    ),
    "macos": Target(
        system="macos",
        processor="arm64",
        conda="osx-arm64",
        wheels="aarch64-apple-darwin",
        zig=f"aarch64-macos.{OLDEST_MACOS}",
    ),
    "linux": Target(
        system="linux",
        processor="amd64",
        conda="linux-64",
        wheels=f"x86_64-{_MANYLINUX}",
        zig=f"x86_64-linux-gnu.{OLDEST_GLIBC}",
    ),
    "linux-arm64": Target(
        system="linux",
        processor="arm64",
        conda="linux-aarch64",
        wheels=f"aarch64-{_MANYLINUX}",
        zig=f"aarch64-linux-gnu.{OLDEST_GLIBC}",
        # The build without ICU, which would add 40 MB.
        conda_choices=("libsqlite=*=h022381a_*",),
    ),
}
