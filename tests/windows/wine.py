"""A Windows of the test's own: a scratch Wine prefix on a desktop of its own, into which Playshelf can be installed."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from desktop import Desktop
from playshelf import __version__

ROOT = Path(__file__).parents[2]
INSTALLER = ROOT / "dist" / f"Playshelf-{__version__}-setup.exe"
PATIENCE = 1500
"""Seconds. Only a command that hangs waits this long."""
_FETCHED = ROOT / ".tools" / "wine"
_USER = "Zoé Łu"
"""With a space, an accent and a letter outside the code page, each of which can break a path."""


class Wine:
    """Use it in a `with` block. `folder` is an empty one, and `desktop` has the pointer, the keys and the screen."""

    def __init__(self, folder, size=(1280, 800), user=_USER):
        assert shutil.which("wine"), "Wine is not installed: run scripts/test-windows"
        self.prefix, self._home = Path(folder, "prefix"), Path(folder, "home")
        self.drive_c = self.prefix / "drive_c"
        self.profile = self.drive_c / "users" / user
        self.local_app_data = self.profile / "AppData" / "Local"
        self.installed = self.local_app_data / "Programs" / "Playshelf"
        self.python = self.installed / "python" / "python.exe"
        self.command = self.installed / "bin" / "playshelf.exe"
        self._imported_from = []
        with ExitStack() as self._exit:
            self.desktop = self._exit.enter_context(Desktop(size))
            self._boot()
            self._exit = self._exit.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self._exit.close()

    def run(self, *words, cwd=None, **environment):
        """Runs a Windows command to its end. Each `Path` among the words and variables is given as Windows names it."""
        with self.start(*words, cwd=cwd, **environment) as process:
            try:
                output, errors = process.communicate(timeout=PATIENCE)
            except BaseException:
                process.kill()
                raise
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def start(self, *words, cwd=None, **environment):
        """Gives the `Popen`. Its output comes through pipes, since Wine cannot hand a file on to a Windows program."""
        process = subprocess.Popen(
            [*_wine(), *map(self._word, words)],
            cwd=cwd or self.profile,
            env=self._environment() | {name: self._word(value) for name, value in environment.items()},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        self._exit.enter_context(process)
        self._exit.callback(process.kill)
        return process

    def install(self, installer=INSTALLER, *options):
        """Silently, as a school's script does."""
        assert installer.is_file(), f"There is no {installer}: run scripts/package windows"
        done = self.run(installer, "/S", *options)
        assert done.returncode == 0, f"The installer ended with {done.returncode}: {done.stderr}"
        self.fill_gaps()

    def fill_gaps(self):
        """For a copy that was installed some other way. The launchers ignore PYTHONPATH, so files are added."""
        packages = self.python.parent / "Lib" / "site-packages"
        # Last on the path, so that no library of the package's own is hidden.
        added = f"\nsys.path += {list(map(self.windows_path, self._imported_from))!r}\n"
        gaps = Path(__file__).with_name("wine_gaps.py").read_text(encoding="utf-8")
        (packages / "sitecustomize.py").write_text(gaps + added, encoding="utf-8")

    def import_from(self, *folders):
        """Lets the installed Python import from these too, also after a later `install`."""
        self._imported_from += folders
        self.fill_gaps()

    def windows_path(self, path):
        path = Path(path).absolute()
        inside = path.is_relative_to(self.drive_c)
        return ("C:\\" if inside else "Z:\\") + "\\".join(path.parts[len(self.drive_c.parts) if inside else 1 :])

    def linux_path(self, path):
        """Its letters must be in the case that they have on the disk."""
        drive, _colon, rest = path.partition(":")
        return {"C": self.drive_c, "Z": Path("/")}[drive.upper()].joinpath(*rest.split("\\"))

    def _word(self, word):
        return self.windows_path(word) if isinstance(word, Path) else str(word)

    def _environment(self):
        """Nothing of the caller's is handed on that would lead Wine or Playshelf out of the prefix."""
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(self._home),
            "USER": self.profile.name,
            "LANG": "C.UTF-8",
            "DISPLAY": self.desktop.display,
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
        }

    def _boot(self):
        self.prefix.mkdir(parents=True)
        self._home.mkdir()
        self._quietly("wineserver", "--persistent")
        self._exit.callback(self._quietly, "wineserver", "--wait")
        self._exit.callback(self._quietly, "wineserver", "--kill")  # This prefix's alone, with its programs.
        self._quietly(*_wine(), "wineboot", "--init")
        self._quietly(*_wine(), "winecfg", "-v", "win10")
        for library in (_c_runtime(), _random_numbers()):
            shutil.copy(library, self.drive_c / "windows" / "system32")

    def _quietly(self, *command):
        """Wine's services outlive the command that starts them, and would hold its pipes open."""
        nowhere = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        subprocess.run(command, env=self._environment(), check=True, timeout=PATIENCE, **nowhere)


def windows_wheels(*names):
    """A folder with these libraries for Windows, at uv.lock's versions."""
    key = hashlib.sha256((ROOT / "uv.lock").read_bytes() + " ".join(names).encode()).hexdigest()[:12]

    def fetch(folder):
        uv, versions = _tool("uv"), folder / "versions.txt"
        options = "--frozen", "--no-emit-project", "--no-group", "extras", "--no-hashes"
        _do(uv, "export", "--project", ROOT, *options, "--output-file", versions)
        system = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.12", "--only-binary", ":all:"]
        _do(uv, "pip", "install", "--python", sys.executable, *system, "-c", versions, "--target", folder, *names)

    return _made_once(f"wheels-{key}", fetch)


@cache
def _wine():
    """The command, at fixed addresses unless a container forbids that.

    Debian's Wine has no preloader. Now and then Linux puts its heap on the page that Windows keeps at 0x7FFE0000, and
    the program ends before it has begun: its parent gets error 1359.
    """
    fixed = ["setarch", "--addr-no-randomize"]
    return [*fixed, "wine"] if subprocess.run([*fixed, "true"], capture_output=True).returncode == 0 else ["wine"]


def _c_runtime():
    """Windows has it built in. Wine's lacks the complex numbers that numpy calls."""

    def fetch(folder):
        channel = ["--override-channels", "--channel", "conda-forge", "--platform", "win-64"]
        _do(_tool("micromamba"), "create", "--yes", "--quiet", "--prefix", folder / "files", *channel, "ucrt")

    return _made_once("ucrt", fetch) / "files" / "ucrtbase.dll"


def _random_numbers():
    """Libraries written in Rust ask this DLL, which Wine 8 lacks. It only forwards to an older name for the same."""

    def link(folder):
        exports, empty = folder / "exports.def", folder / "empty.o"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        _do("x86_64-w64-mingw32-as", "-o", empty, os.devnull)
        _do("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", folder / "bcryptprimitives.dll", empty, exports)

    return _made_once("bcrypt", link) / "bcryptprimitives.dll"


def _made_once(name, make):
    if not (kept := _FETCHED / name).exists():
        _FETCHED.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_FETCHED) as drafts:
            (draft := Path(drafts, name)).mkdir()
            make(draft)
            if not kept.exists():
                draft.rename(kept)
    return kept


def _tool(name):
    found = shutil.which(name) or shutil.which(name, path=ROOT / ".tools" / name / "bin")
    assert found, f"{name} is not installed: run scripts/test-windows"
    return found


def _do(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
