"""Builds Playshelf.app, and zips it."""

from __future__ import annotations

import plistlib
import zipfile
from pathlib import Path

import apple_platform

from packager import binaries, mac_signatures, runtime
from packager.launcher import compile_launcher
from packager.targets import OLDEST_MACOS, Target
from packager.tools import files_in, say, write
from playshelf import __version__
from playshelf.system.launchers import bundle_entries, icon_as

ABOUT = bundle_entries("Playshelf", "org.playshelf.Playshelf", "Playshelf") | {
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.education",
    "LSMinimumSystemVersion": OLDEST_MACOS,
    "NSLocalNetworkUsageDescription": "To play a game together with another computer.",
    "NSMicrophoneUsageDescription": "To record a name or a word, only while you hold the record button.",
}


def build(target: Target, work: Path, quick: bool) -> list[Path]:
    app = work / "Playshelf.app"
    resources = app / "Contents" / "Resources"
    runtime.assemble(target, resources, work)
    # The room is for the longer signature that sealing writes.
    compile_launcher(target, app / "Contents/MacOS/Playshelf", resources / "python", "-Wl,-headerpad_max_install_names")
    write(app / "Contents/Info.plist", plistlib.dumps(ABOUT))
    write(resources / "playshelf.icns", icon_as("ICNS", 1024))
    say("Signing")
    # With no seal, even one by nobody, macOS calls a downloaded app damaged and offers no way to open it.
    apple_platform.sign(app)
    compiled = binaries.compiled_files(target, app)
    mac_signatures.check_app(app, compiled)
    say(f"The seal and all {len(compiled)} signatures hold. Compressing")
    archive = work / f"Playshelf-{__version__}-macos.zip"
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1 if quick else 9) as zipped:
        for path in files_in(app):
            zipped.write(path, path.relative_to(work))
    return [archive]
