"""Compiles `launcher.c` for a target."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

from packager.targets import Target
from packager.tools import PACKAGING, run


def compile_launcher(target: Target, program: Path, python: Path, *more: str | Path) -> None:
    """`python` is the folder in which `program` will find Python."""

    def define(name: str, file: str) -> str:
        path = os.path.relpath(python / file, program.parent)
        return f"-D{name}=" + json.dumps(path.replace("/", "\\") if target.system == "windows" else path)

    program.parent.mkdir(parents=True, exist_ok=True)
    paths = define("LIBRARY", target.python_library), define("PYTHON", target.python_program)
    run(
        *(sys.executable, "-m", "ziglang", "cc", "-target", target.zig, "-Os", "-s", "-Wall", "-Werror", *paths),
        *(PACKAGING / "launcher.c", *more, "-o", program),
        folder=program.parent,
    )
