"""Runs the programs that a build needs, and knows where it keeps things."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path

PACKAGING = Path(__file__).parents[1]
ROOT = PACKAGING.parent
CACHE = ROOT / ".tools" / "packaging"


class BuildError(Exception):
    """Its text says why no package was made."""


def run(*words: str | Path, folder: Path = ROOT, **variables: str) -> str:
    """Gives what the program printed."""
    result = subprocess.run(words, cwd=folder, env={**os.environ, **variables}, capture_output=True, text=True)
    if result.returncode:
        raise BuildError(f"This failed: {' '.join(map(str, words))}\n{result.stdout}{result.stderr}")
    return result.stdout


def uv(*words: str | Path, **variables: str) -> str:
    return run(os.environ.get("UV", "uv"), *words, folder=ROOT, **variables)


def say(step: str) -> None:
    print(step, flush=True)


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def copy(source: Path, path: Path) -> None:
    """A link becomes a file, so that a package holds none and any unpacker will do."""
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, path)


def remove(folder: Path, *patterns: str) -> None:
    for pattern in patterns:
        for path in sorted(folder.glob(pattern), reverse=True):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def kilobytes_in(folder: Path) -> int:
    return sum(-(-path.stat().st_size // 1024) for path in files_in(folder))
