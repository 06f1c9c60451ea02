"""Builds the installer for Windows."""

from __future__ import annotations

import shutil
from pathlib import Path

from packager import artwork, runtime
from packager.launcher import compile_launcher
from packager.targets import Target
from packager.tools import PACKAGING, BuildError, copy, kilobytes_in, run, say, write
from playshelf import __version__
from playshelf.system.close_request import WINDOWS_EVENT

LARGEST = 100_000_000


def build(target: Target, work: Path, quick: bool) -> list[Path]:
    tree, installer = work / "tree", work / f"Playshelf-{__version__}-setup.exe"
    runtime.assemble(target, tree, work)
    shutil.copytree(PACKAGING / "windows", work, dirs_exist_ok=True)
    copy(work / "user_path.py", tree / "python" / "user_path.py")
    artwork.for_windows(work)
    numbers = [*(part for part in __version__.split(".") if part.isdigit()), "0", "0", "0"][:4]
    write(work / "version.h", f'#define VERSION "{__version__}"\n#define VERSION_NUMBERS {",".join(numbers)}\n')
    say("Compiling Playshelf.exe and the command")
    common = tree / "python", "-municode", work / "launcher.rc"
    compile_launcher(target, tree / "Playshelf.exe", *common, "-Wl,--subsystem,windows")
    compile_launcher(target, tree / "bin" / "playshelf.exe", *common, "-DCONSOLE")
    say("Compressing")
    settings = {
        "VERSION": __version__,
        "VERSION_NUMBERS": ".".join(numbers),
        "INSTALLER": installer.name,
        "KILOBYTES": kilobytes_in(tree),
        "LIBRARY": target.python_library,
        "CLOSE_EVENT": WINDOWS_EVENT,
        "COMPRESSOR": "zlib" if quick else "lzma",
    }
    defines = (f"-D{name}={value}" for name, value in settings.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, "setup.nsi", folder=work, LC_ALL="C.UTF-8")
    if not quick and (size := installer.stat().st_size) > LARGEST:
        raise BuildError(f"The installer takes {size / 1e6:.0f} MB, and may take {LARGEST / 1e6:.0f} MB at most.")
    return [installer]
