"""The desktop's launcher for Playshelf."""

from __future__ import annotations

import io
import os
import plistlib
import re
import shlex
import shutil
import sys
import zlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from playshelf.folders import data_folder, package_folder
from playshelf.media import load_picture
from playshelf.portable.held_files import patiently
from playshelf.portable.names import plain_name
from playshelf.store.disk import write_whole
from playshelf.translation import HOST, _
from playshelf.version import __version__

WINDOW_CLASS = "Playshelf"
"""pyglet makes a window's class of its first caption."""

_SCRIPT = "start.pyw"


class Launcher(ABC):
    """Under PLAYSHELF_HOME it carries that home and is named after it, so that several can stand side by side.

    `make` and `remove` raise OSError.
    """

    def __init__(self) -> None:
        home = os.environ.get("PLAYSHELF_HOME")
        self.home = str(Path(home).absolute()) if home else ""
        self.title = f"Playshelf ({Path(self.home).name})" if home else "Playshelf"
        self.id = f"playshelf-{zlib.crc32(os.fsencode(self.home)):08x}" if home else "playshelf"
        # With -P, a folder called playshelf in the working folder is not taken for the program.
        self.command = [sys.executable, "-P", "-m", "playshelf"]

    def make(self) -> list[Path]:
        """Gives the launchers that were written: at least one, unless an installer has made them all."""
        taken = self.installers()
        places = [place for place in self._places() if place not in taken and not self._twin(place)]
        if places:
            self._write(places)
        return places

    def remove(self) -> list[Path]:
        """Gives the launchers that were there."""
        found = [place for place in self._places() if place.exists() and self._is_ours(place)]
        for place in (*found, *self._parts()):
            if place.is_dir():
                patiently(shutil.rmtree, place)
            else:
                patiently(place.unlink, missing_ok=True)
        return found

    def installers(self) -> list[Path]:
        """The launchers of this name that came with a package. They are never replaced, hidden or removed."""
        others = [place for place in self._places() if place.exists() and not self._is_ours(place)]
        return others + [twin for place in self._places() if (twin := self._twin(place))]

    @abstractmethod
    def _write(self, places: list[Path]) -> None: ...

    @abstractmethod
    def _places(self) -> list[Path]: ...

    def _is_ours(self, place: Path) -> bool:
        return True

    def _twin(self, place: Path) -> Path | None:
        """The system's launcher, if there is one, that a launcher in this place would hide or double."""
        return None

    def _parts(self) -> list[Path]:
        """The other files that it needs."""
        return []


class DesktopEntry(Launcher):
    def _write(self, places: list[Path]) -> None:
        [icon] = self._parts()
        text = desktop_entry(self.title, self._words(), str(icon))
        try:
            data = text.encode()
        except UnicodeEncodeError as error:
            raise OSError(_("A folder's name is not in UTF-8, so a launcher cannot hold it.")) from error
        write_whole(icon, _icon().read_bytes())
        for place in places:
            write_whole(place, data)
            place.chmod(0o755)

    def _twin(self, place: Path) -> Path | None:
        if place != self._places()[0]:
            return None
        shared = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
        twins = (Path(folder, "applications", place.name) for folder in shared)
        return next((twin for twin in twins if twin != place and twin.exists()), None)

    def _words(self) -> list[str]:
        """A desktop allows no = in a program's name, env would read it as a variable, and GLib mistakes a % there."""
        words = self.command
        if re.search("[=%]", words[0]):
            words = ["sh", "-c", 'exec "$@"', "sh", *words]
        return ["env", f"PLAYSHELF_HOME={self.home}", *words] if self.home else words

    def _places(self) -> list[Path]:
        folders, desktop = [platformdirs.user_data_path() / "applications"], platformdirs.user_desktop_path()
        # Where there is no desktop folder, the system names the home folder instead.
        if desktop.is_dir() and desktop != Path.home():
            folders.append(desktop)
        return [folder / f"{self.id}.desktop" for folder in folders]

    def _parts(self) -> list[Path]:
        return [platformdirs.user_data_path() / "icons/hicolor/scalable/apps" / f"{self.id}.svg"]


class MacApplication(Launcher):
    def _write(self, places: list[Path]) -> None:
        contents = places[0] / "Contents"
        about = bundle_entries(self.title, f"local.{self.id}", "playshelf")
        home = f"export PLAYSHELF_HOME={shlex.quote(self.home)}\n" if self.home else ""
        write_whole(contents / "Info.plist", plistlib.dumps(about))
        write_whole(contents / "Resources/playshelf.icns", icon_as("ICNS", 1024))
        write_whole(contents / "MacOS/playshelf", os.fsencode(f"#!/bin/sh\n{home}exec {shlex.join(self.command)}\n"))
        (contents / "MacOS/playshelf").chmod(0o755)

    def _is_ours(self, place: Path) -> bool:
        """The packaged application, with all of Playshelf in it, may have been dragged to the same place."""
        about = place / "Contents/Info.plist"
        return not about.exists() or f"local.{self.id}".encode() in about.read_bytes()

    def _twin(self, place: Path) -> Path | None:
        return twin if (twin := Path("/Applications", place.name)).exists() else None

    def _places(self) -> list[Path]:
        return [Path.home() / "Applications" / f"{plain_name(self.title)}.app"]


class WindowsLink(Launcher):
    def _write(self, places: list[Path]) -> None:
        """A link cannot set a variable, so it starts a small script that does."""
        from playshelf.system.windows_shell import write_link

        script, icon = self._parts()
        lines = ["import os, sys"]
        lines += [f"os.environ['PLAYSHELF_HOME'] = {self.home!a}"] if self.home else []
        lines += ["from playshelf.cli import main", "sys.exit(main([]))", ""]
        write_whole(script, "\n".join(lines).encode())
        write_whole(icon, icon_as("ICO", 256))
        quiet = Path(sys.executable).with_name("pythonw.exe")  # It opens no console.
        command = [str(quiet) if quiet.exists() else sys.executable, "-P", str(script)]
        for place in places:
            write_link(place, command, icon, _("A shelf of activities for children."))

    def _is_ours(self, place: Path) -> bool:
        return _SCRIPT.encode("utf-16-le") in patiently(place.read_bytes)

    def _places(self) -> list[Path]:
        from playshelf.system.windows_shell import link_folders

        return [folder / f"{plain_name(self.title)}.lnk" for folder in link_folders()]

    def _parts(self) -> list[Path]:
        return [data_folder() / "launcher" / name for name in (_SCRIPT, "playshelf.ico")]


def launcher_for(platform: str) -> Launcher:
    return {"win32": WindowsLink, "darwin": MacApplication}.get(platform, DesktopEntry)()


def desktop_entry(title: str, command: Sequence[str], icon: str) -> str:
    """The text of a .desktop file, in the language in use."""
    values = {
        "Type": "Application",
        "Name": title,
        "Comment": _("A shelf of activities for children."),
        "Exec": " ".join(map(_exec_word, command)),
        "Icon": icon,
        "Terminal": "false",
        "Categories": "Game;KidsGame;",
        "StartupWMClass": WINDOW_CLASS,
    }
    return "[Desktop Entry]\n" + "".join(f"{key}={_escaped(value)}\n" for key, value in values.items())


def bundle_entries(title: str, identifier: str, program: str) -> dict[str, object]:
    """The entries of a macOS application's Info.plist. Its icon is Resources/playshelf.icns."""
    return {
        "CFBundleName": title,
        "CFBundleIdentifier": identifier,
        "CFBundleExecutable": program,
        "CFBundleIconFile": "playshelf.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        "NSHighResolutionCapable": True,
        # macOS cannot tell what a script is built for, and without these would ask for Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
        "LSRequiresNativeExecution": True,
    }


def _icon() -> Path:
    return package_folder(HOST) / "icon.svg"


def icon_as(kind: str, size: int) -> bytes:
    """`kind` is Pillow's name for a format, such as ICO or ICNS."""
    load_picture(_icon(), size).save(file := io.BytesIO(), kind)
    return file.getvalue()


def _exec_word(word: str) -> str:
    if not re.fullmatch(r"[\w./=:+,@-]+", word):
        word = '"{}"'.format(re.sub(r'(["`$\\])', r"\\\1", word))
    return word.replace("%", "%%")


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r")
