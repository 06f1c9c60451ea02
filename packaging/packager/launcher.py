"""Compiles `launcher.c` for a target."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

from packager.private_libraries import modules_that_use_them
from packager.targets import Target
from packager.tools import PACKAGING, run


def compile_launcher(target: Target, program: Path, python: Path, *more: str | Path) -> None:
    """`python` is the folder in which `program` will find Python."""

    def text_for(file: Path) -> str:
        path = os.path.relpath(file, program.parent)
        return json.dumps(path.replace("/", "\\") if target.system == "windows" else path)

    program.parent.mkdir(parents=True, exist_ok=True)
    paths = (
        f"-DLIBRARY={text_for(python / target.python_library)}",
        f"-DPYTHON={text_for(python / target.python_program)}",
        "-DLOADED_FIRST=" + "".join(f"{text_for(each)}," for each in modules_that_use_them(target, python)),
    )
    run(
        *(sys.executable, "-m", "ziglang", "cc", "-target", target.zig, "-Os", "-s", "-Wall", "-Werror", *paths),
        *(PACKAGING / "launcher.c", *more, "-o", program),
        folder=program.parent,
    )
