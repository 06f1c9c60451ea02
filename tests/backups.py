"""Several computers, and what the tests of backups do on them."""

import itertools
import shutil

from playshelf import ScoreTable
from playshelf.children.household import Household
from playshelf.folders import data_folder
from playshelf.sharing.backup.archive import back_up

POINTS = ScoreTable(id="points", title="Points", lower_is_better=False)


def quiet(_done, _total):
    pass


def files(home):
    found = (path for path in home.rglob("*") if path.is_file() and "cache" not in path.parts)
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in found if path.name != ".lock"}


def write(name, data):
    (path := data_folder() / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def first_child(name, animal="🐼"):
    """Names her, and gives her id."""
    children = Household().children
    children.change(children.all[0], name, animal)
    return children.all[0].id


def lines(plan):
    return {text for _icon, text in (*plan.lines(), *plan.left_out())}


class Computers:
    """The one that a test starts on is called "home"."""

    def __init__(self, folder, monkeypatch):
        self._folder, self._monkeypatch, self._numbers = folder, monkeypatch, itertools.count()

    def use(self, name, copy_of=None):
        if copy_of:
            shutil.copytree(self._folder / copy_of, self._folder / name)
        self._monkeypatch.setenv("PLAYSHELF_HOME", str(self._folder / name))
        return self._folder / name

    def back_up(self):
        back_up(target := self._folder / f"backup {next(self._numbers)}.zip", quiet)
        return target
