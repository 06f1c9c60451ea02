"""The user's own folder of plugins, and its place on Python's path.

Each plugin lies with its libraries in a folder that is never changed or renamed. `NAME.toml` says which folder is in
force, so writing or deleting that one file is the whole of an update or a removal, even while Windows has the old files
loaded. A folder that no such file names is deleted once no process is using it.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
import threading
import tomllib
from pathlib import Path
from typing import BinaryIO, NamedTuple

from playshelf.folders import data_folder
from playshelf.plugins.discovery.distributions import Distribution, distributions_on, managing_tool
from playshelf.plugins.discovery.entries import search_path
from playshelf.portable.held_files import patiently
from playshelf.store.disk import sync_folder, write_whole
from playshelf.store.store import typed

FORMAT = 1

_held: dict[Path, BinaryIO] = {}
_on_path: set[str] = set()


class AddedPlugin(NamedTuple):
    name: str
    """The package that was asked for."""
    folder: Path
    python: str = ""
    """The only Python that its compiled parts fit, if there is such a limit."""
    system: str = ""
    """The same, of the kind of computer."""
    needs: tuple[str, ...] = ()
    """The other plugins that it depends on, and does not hold."""

    @property
    def fits_python(self) -> bool:
        return self.python in ("", this_python())

    @property
    def fits(self) -> bool:
        return self.fits_python and (not self.system or self.system == this_system())


def this_python() -> str:
    return f"{sys.version_info.major}.{sys.version_info.minor}"


def this_system() -> str:
    import sysconfig

    return f"{sys.platform}-{sysconfig.get_platform().rpartition('-')[2]}"


def root() -> Path:
    return data_folder() / "plugins"


def added() -> list[AddedPlugin]:
    """The added plugins, by name. One whose file is damaged, or is a newer Playshelf's, is left out."""
    found = []
    for file in sorted(root().glob("*.toml")):
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            data = tomllib.loads(file.read_text(encoding="utf-8"))
            folder = root() / typed(data["folder"], str)
            if data["format"] == FORMAT and folder.parent == root() and _owner(folder) == file.stem and folder.is_dir():
                needs = tuple(typed(each, str) for each in data["needs"])
                found.append(
                    AddedPlugin(file.stem, folder, typed(data["python"], str), typed(data["system"], str), needs)
                )
    return found


def activate() -> list[AddedPlugin]:
    """Brings `sys.path` up to date, from where child processes get it. Gives all that are added, fitting or not."""
    plugins = added()
    fitting = [each for each in plugins if each.fits]
    for each in fitting:
        with contextlib.suppress(OSError):  # A folder that is read-only cannot be swept away either.
            _hold(each.folder)
    if plugins or _on_path:
        sys.path[:] = path_with(fitting)
        _on_path.update(str(each.folder) for each in fitting)
    if _unused():
        threading.Thread(target=sweep, name="plugin-folder").start()
    return plugins


def own_path() -> list[str]:
    """`sys.path` without any added plugin."""
    return [each for each in sys.path if each not in _on_path and Path(each).parent != root()]


def own_distributions() -> dict[str, Distribution]:
    """The packages of Playshelf's own Python, without any added plugin."""
    return distributions_on(search_path(own_path()))


def path_with(plugins: list[AddedPlugin]) -> list[str]:
    """The path with these plugins last, to hide nothing of Playshelf's, unless they replace a copy of pip's."""
    path = own_path()
    installed = distributions_on(path)
    holds = {each: distributions_on([str(each.folder)]) for each in plugins}
    # One that was added by itself hides the copy that came with another.
    for each in sorted(plugins, key=lambda each: any(other.name in holds[each] for other in plugins if other != each)):
        place, own, other = len(path), holds[each].get(each.name), installed.get(each.name)
        # pipx and uv install their copy afresh at an upgrade, which does not make it the later choice.
        if own and other and (managing_tool() or other.is_shipped or own.installed_at >= other.installed_at):
            place = list(map(Path, path)).index(other.folder.parent)
        path.insert(place, str(each.folder))
    return path


def new_folder(name: str) -> Path:
    """An empty one, which is this process's until it is given to `switch_to` or `release`."""
    root().mkdir(parents=True, exist_ok=True)
    _hold(folder := root() / f"{name}.{os.urandom(3).hex()}")  # First, so that nobody ever sees it unheld.
    folder.mkdir()
    return folder


def switch_to(plugin: AddedPlugin) -> None:
    import tomli_w

    data = {"format": FORMAT, **plugin._asdict(), "folder": plugin.folder.name}
    del data["name"]
    write_whole(root() / f"{plugin.name}.toml", tomli_w.dumps(data).encode())


def drop(name: str) -> None:
    with contextlib.suppress(FileNotFoundError):
        patiently((root() / f"{name}.toml").unlink)
    sync_folder(root())


def release(folder: Path) -> None:
    """This process has no more use for it."""
    if file := _held.pop(folder, None):
        file.close()


def sweep() -> None:
    """Deletes what was replaced, removed or never finished. What cannot go yet goes another time."""
    # Asked in this order, because a new folder is held until after it has been switched to.
    for folder in set(filter(_is_free, _unused())).intersection(_unused()):
        shutil.rmtree(folder, ignore_errors=True)
        with contextlib.suppress(OSError):
            _marker(folder).unlink()


def _marker(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.in-use")


def _owner(folder: Path) -> str:
    return folder.name.rpartition(".")[0]


def _unused() -> list[Path]:
    known = {each.name: each.folder for each in added()}
    return [
        folder
        for folder in root().glob("*." + "[0-9a-f]" * 6)
        if folder not in _held
        and known.get(_owner(folder)) != folder
        and (_owner(folder) in known or not folder.with_suffix(".toml").exists())
    ]


def _hold(folder: Path) -> None:
    """A shared lock that ends with the process. On Windows, having the file open is that."""
    if folder not in _held:
        _held[folder] = _marker(folder).open("a+b")
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(_held[folder], fcntl.LOCK_SH)


def _is_free(folder: Path) -> bool:
    try:
        if sys.platform == "win32":
            _marker(folder).unlink()
        else:
            import fcntl

            with _marker(folder).open("r+b") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True
