"""Builds one target's packages into `dist/`."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from packager import linux, macos, windows
from packager.targets import TARGETS
from packager.tools import CACHE, ROOT, BuildError

BUILDERS = {"windows": windows.build, "macos": macos.build, "linux": linux.build}


def main() -> int:
    parser = argparse.ArgumentParser("scripts/package", description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--quick", action="store_true", help="compress lightly, to try a change; too large to publish")
    arguments = parser.parse_args()
    target, dist = TARGETS[arguments.target], ROOT / "dist"
    CACHE.mkdir(parents=True, exist_ok=True)
    dist.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="build-", dir=CACHE) as folder:
        try:
            packages = BUILDERS[target.system](target, Path(folder), arguments.quick)
        except BuildError as error:
            print(error, file=sys.stderr)
            return 1
        for package in packages:
            print(f"dist/{package.name}: {package.stat().st_size / 1e6:.0f} MB")
            package.replace(dist / package.name)
    return 0


raise SystemExit(main())
