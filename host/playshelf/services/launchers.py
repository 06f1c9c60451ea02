"""The desktop's launcher for Playshelf. Those of Windows and macOS were never tried there."""

from __future__ import annotations

import io
import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
import zlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from playshelf import __version__
from playshelf.folders import data_folder, package_folder
from playshelf.media import load_picture
from playshelf.services.disk import plain_name, write_whole
from playshelf.translation import HOST, _

WINDOW_CLASS = "Playshelf"
"""pyglet makes a window's class of its first caption."""

# No double quotes, which Windows would mangle on the way to PowerShell. Paths travel in variables, so need no quoting.
_WINDOWS_FOLDERS = (
    "[Console]::OutputEncoding = [Text.Encoding]::UTF8; "
    "[Environment]::GetFolderPath('Programs'); [Environment]::GetFolderPath('Desktop')"
)
_WINDOWS_LINK = (
    "$ErrorActionPreference = 'Stop'; $s = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK_FILE); "
    "$s.TargetPath = $env:LINK_TARGET; $s.Arguments = $env:LINK_ARGUMENTS; $s.IconLocation = $env:LINK_ICON; "
    "$s.Description = $env:LINK_ABOUT; $s.Save()"
)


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

    @abstractmethod
    def make(self) -> list[Path]:
        """Gives the launchers that were written."""

    def remove(self) -> list[Path]:
        """Gives the launchers that were there."""
        found = [place for place in self._places() if place.exists()]
        for place in (*found, *self._parts()):
            if place.is_dir():
                shutil.rmtree(place)
            else:
                place.unlink(missing_ok=True)
        return found

    @abstractmethod
    def _places(self) -> list[Path]: ...

    def _parts(self) -> list[Path]:
        """The other files that it needs."""
        return []


class DesktopEntry(Launcher):
    def make(self) -> list[Path]:
        [icon] = self._parts()
        values = {
            "Type": "Application",
            "Name": self.title,
            "Comment": _("A shelf of activities for children."),
            "Exec": " ".join(map(_exec_word, self._words())),
            "Icon": str(icon),
            "Terminal": "false",
            "Categories": "Game;KidsGame;",
            "StartupWMClass": WINDOW_CLASS,
        }
        text = "[Desktop Entry]\n" + "".join(f"{key}={_escaped(value)}\n" for key, value in values.items())
        try:
            data = text.encode()
        except UnicodeEncodeError as error:
            raise OSError(_("A folder's name is not in UTF-8, so a launcher cannot hold it.")) from error
        write_whole(icon, _icon().read_bytes())
        for place in self._places():
            write_whole(place, data)
            place.chmod(0o755)
        return self._places()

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
    def make(self) -> list[Path]:
        contents = self._places()[0] / "Contents"
        about = {
            "CFBundleName": self.title,
            "CFBundleIdentifier": f"local.{self.id}",
            "CFBundleExecutable": "playshelf",
            "CFBundleIconFile": "playshelf.icns",
            "CFBundlePackageType": "APPL",
            "CFBundleShortVersionString": __version__,
            "NSHighResolutionCapable": True,
        }
        home = f"export PLAYSHELF_HOME={shlex.quote(self.home)}\n" if self.home else ""
        write_whole(contents / "Info.plist", plistlib.dumps(about))
        write_whole(contents / "Resources/playshelf.icns", icon_as("ICNS", 1024))
        write_whole(contents / "MacOS/playshelf", os.fsencode(f"#!/bin/sh\n{home}exec {shlex.join(self.command)}\n"))
        (contents / "MacOS/playshelf").chmod(0o755)
        return self._places()

    def _places(self) -> list[Path]:
        return [Path.home() / "Applications" / f"{plain_name(self.title)}.app"]


class WindowsLink(Launcher):
    def make(self) -> list[Path]:
        """A link cannot set a variable, so it starts a small script that does."""
        script, icon = self._parts()
        lines = ["import os, sys", "sys.stdout = sys.stderr = open(os.devnull, 'w')"]
        lines += [f"os.environ['PLAYSHELF_HOME'] = {self.home!a}"] if self.home else []
        lines += ["from playshelf.cli import main", "sys.exit(main([]))", ""]
        write_whole(script, "\n".join(lines).encode())
        write_whole(icon, icon_as("ICO", 256))
        quiet = Path(sys.executable).with_name("pythonw.exe")  # It opens no console.
        places = self._places()
        for place in places:
            _powershell(
                _WINDOWS_LINK,
                LINK_FILE=str(place),
                LINK_TARGET=str(quiet) if quiet.exists() else sys.executable,
                LINK_ARGUMENTS=subprocess.list2cmdline(["-P", str(script)]),
                LINK_ICON=f"{icon},0",
                LINK_ABOUT=_("A shelf of activities for children."),
            )
        return places

    def _places(self) -> list[Path]:
        return [Path(folder, f"{plain_name(self.title)}.lnk") for folder in _powershell(_WINDOWS_FOLDERS) if folder]

    def _parts(self) -> list[Path]:
        return [data_folder() / "launcher" / name for name in ("start.pyw", "playshelf.ico")]


def launcher_for(platform: str) -> Launcher:
    return {"win32": WindowsLink, "darwin": MacApplication}.get(platform, DesktopEntry)()


def _icon() -> Path:
    return package_folder(HOST) / "icon.svg"


def icon_as(kind: str, size: int) -> bytes:
    load_picture(_icon(), size).save(file := io.BytesIO(), kind)
    return file.getvalue()


def _exec_word(word: str) -> str:
    if not re.fullmatch(r"[\w./=:+,@-]+", word):
        word = '"{}"'.format(re.sub(r'(["`$\\])', r"\\\1", word))
    return word.replace("%", "%%")


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r")


def _powershell(script: str, **variables: str) -> Sequence[str]:
    command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", script]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env={**os.environ, **variables})
    if result.returncode:
        raise OSError(result.stderr.decode(errors="replace").strip().partition("\n")[0])
    return result.stdout.decode("utf-8-sig", errors="replace").splitlines()
