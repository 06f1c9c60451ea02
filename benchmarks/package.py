"""The Linux package beside the wheel: how soon its menu is ready, the very first time too."""

from __future__ import annotations

import platform
import shutil
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playshelf import __version__
from rig.desk import PLAYSHELF, Desk
from rig.figures import Figure, NotMeasured

_ROUNDS = 7


def measure(desk: Desk) -> Iterator[Figure]:
    packaged = _unpacked(desk.folder)
    bare = Path(shutil.copytree(packaged.parent, desk.folder / "bare"), packaged.name)
    homes = {PLAYSHELF: desk.new_home(), packaged: desk.new_home()}
    menu = desk.finished_menu(homes[PLAYSHELF])
    runs = defaultdict(list)
    for program, home in homes.items():
        desk.ms_to_menu(home, menu, program)
    for _ in range(_ROUNDS):
        for program, home in homes.items():
            runs["warm", program].append(desk.ms_to_menu(home, menu, program))
        for bytecode in list(bare.parent.rglob("__pycache__")):
            shutil.rmtree(bytecode)
        for program in (PLAYSHELF, packaged, bare):
            runs["first", program].append(desk.ms_to_menu(desk.new_home(), menu, program))
    usual = {name: median(values) for name, values in runs.items()}
    yield Figure.ratio("Menu ready / the wheel", usual["warm", packaged], usual["warm", PLAYSHELF], "ms", 1.15)
    yield Figure.ratio("Very first run / the wheel's", usual["first", packaged], usual["first", PLAYSHELF], "ms", 1.15)
    yield Figure.ratio("Very first run / with no bytecode", usual["first", packaged], usual["first", bare], "ms", 0.6)


def _unpacked(folder: Path) -> Path:
    processor = "arm64" if platform.machine() == "aarch64" else "amd64"
    archive = Path(__file__).parents[1] / "dist" / f"Playshelf-{__version__}-linux-{processor}.tar.xz"
    if not archive.exists():
        raise NotMeasured(f"there is no dist/{archive.name}: run scripts/package")
    with tarfile.open(archive) as packed:
        packed.extractall(folder, filter="data")
    return folder / f"Playshelf-{__version__}" / "playshelf"
