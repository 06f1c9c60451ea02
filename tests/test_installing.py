"""The wheel holds all that the checkout does."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]


def test_the_wheel_has_every_bundled_file_and_is_under_25_mb(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory"]
    subprocess.run([*build, tmp_path], cwd=ROOT, check=True, timeout=240)
    [wheel] = tmp_path.glob("*.whl")
    packages = [ROOT / "host" / "playshelf", *ROOT.glob("plugins/*/playshelf_*")]
    bundled = {
        file.relative_to(package.parent).as_posix()
        for package in packages
        for file in package.rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == bundled
        [entry_points] = (archive.read(name).decode() for name in archive.namelist() if "entry_points" in name)
    assert all(f"{package.name}/py.typed" in bundled for package in packages)
    assert all(f"= {package.name}" in entry_points for package in packages)
    assert wheel.stat().st_size < 25_000_000
