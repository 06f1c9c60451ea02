"""Builds the .deb, and the archive that runs from any folder."""

from __future__ import annotations

import hashlib
import string
from pathlib import Path

from packager import artwork, runtime
from packager.launcher import compile_launcher
from packager.targets import OLDEST_GLIBC, Target
from packager.tools import PACKAGING, ROOT, copy, files_in, kilobytes_in, run, say, write
from playshelf import __version__
from playshelf.system.launchers import desktop_entry
from playshelf.translation import _, known_languages, use_language

_FILES = PACKAGING / "linux"


def build(target: Target, work: Path, quick: bool) -> list[Path]:
    name = f"Playshelf-{__version__}"
    tree, system = work / name, work / "system"
    runtime.assemble(target, tree, work)
    compile_launcher(target, tree / "playshelf", tree / "python")
    say("Compressing")
    level = "0" if quick else "6"
    archive = work / f"{name}-linux-{target.processor}.tar.xz"
    run("chmod", "-R", "u=rwX,go=rX", tree)
    owner = "--owner=0", "--group=0", "--numeric-owner"
    run("tar", "--create", "--sort=name", *owner, "-I", f"xz -T0 -{level}", "--file", archive, name, folder=work)
    _lay_out_deb(target, tree, system)
    deb = work / f"playshelf_{__version__}_{target.processor}.deb"
    run("dpkg-deb", "-Zxz", f"-z{level}", "--root-owner-group", "--build", system, deb)
    return [deb, archive]


def _lay_out_deb(target: Target, tree: Path, system: Path) -> None:
    (system / "opt").mkdir(parents=True)
    tree.rename(system / "opt/playshelf")
    (system / "usr/bin").mkdir(parents=True)
    share = system / "usr/share"
    write(share / "applications/playshelf.desktop", _menu_entry())
    copy(artwork.ICON, share / "icons/hicolor/scalable/apps/playshelf.svg")
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    write(share / "doc/playshelf/copyright", f"{licence}\nThe licences of the rest: /opt/playshelf/LICENCES.txt\n")
    sums = [f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(system)}\n" for path in files_in(system)]
    control = string.Template((_FILES / "control").read_text(encoding="utf-8")).substitute(
        version=__version__, processor=target.processor, kilobytes=kilobytes_in(system), glibc=OLDEST_GLIBC
    )
    write(system / "DEBIAN/control", control)
    write(system / "DEBIAN/md5sums", "".join(sums))
    copy(_FILES / "prerm", system / "DEBIAN/prerm")
    run("chmod", "-R", "u=rwX,go=rX", system)
    (system / "usr/bin/playshelf").symlink_to("/opt/playshelf/playshelf")


def _menu_entry() -> str:
    comments = []
    for language in known_languages():
        use_language(language)
        comments.append(f"Comment[{language}]={_('A shelf of activities for children.')}\n")
    use_language("en")
    return desktop_entry("Playshelf", ["/opt/playshelf/playshelf"], "playshelf") + "".join(comments)
