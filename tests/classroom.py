"""A room of computers that share a class, through one folder or through a syncing tool that does its worst."""

import os
import shutil
import tomllib
from collections import Counter

from playshelf.children.events import ANSWER
from playshelf.children.household import Household
from playshelf.children.shown_table import table_in
from playshelf.folders import data_folder
from playshelf.sharing.classroom import class_key, joining, membership, packs
from playshelf.sharing.classroom.class_folder import ClassFolder
from playshelf.sharing.classroom.class_key import ClassKey
from playshelf.sharing.classroom.sync import Sync

PHRASE = "purple otters sing loudly"


def files_in(folder):
    paths = (os.path.join(top, name) for top, _folders, names in os.walk(folder) for name in names)  # noqa: PTH118
    return {os.path.relpath(path, folder).replace(os.sep, "/"): _read(path) for path in paths}


def _read(path):
    with open(path, "rb") as file:  # noqa: PTH123
        return file.read()


def write(name, data):
    """Within the data folder, in one step as Playshelf does."""
    (path := data_folder() / name).parent.mkdir(parents=True, exist_ok=True)
    (draft := path.with_name(".draft")).write_bytes(data if isinstance(data, bytes) else data.encode())
    return draft.replace(path)


def child(name):
    return Household().children.named(name)


def answer(name, *items):
    household = Household()
    for item in items:
        household.journal.note(ANSWER, child=household.children.named(name).id, activity="pairs", item=item, value=1)
    household.journal.save()


def answers():
    """How often each item is in the journal."""
    return Counter(event.item for event in Household().journal.events(ANSWER))


def names():
    return sorted(each.name for each in Household().children.all)


def library():
    return {name: data for name, data in files_in(data_folder() / "library").items() if "/." not in f"/{name}"}


def state():
    """All that is meant to be the same on every computer."""
    found = {name: data for name, data in files_in(data_folder()).items() if "/." not in f"/{name}"}
    stores = {name: tomllib.loads(data.decode()) for name, data in found.items() if name.endswith(".toml")}
    people, hidden = stores.get("children.toml", {}), set()
    for name, table in ((name, table_in(data)) for name, data in stores.items() if name.startswith("shown/")):
        for bits, keys in {table.later_hidden: ["later"], **table.groups}.items():
            hidden |= {(name, id, key) for key in keys for place, id in enumerate(table.ids) if bits >> place & 1}
    saves = {name: data for name, data in stores.items() if name.startswith("children/") and "/work/" not in name}
    return {
        "children": {id: _filled(entry) for id, entry in people.get("children", {}).items()},
        "groups": people.get("groups", {}),
        "work": {id: _filled(entry) for id, entry in stores.get("work.toml", {}).get("work", {}).items()},
        "albums": _filled(stores.get("albums.toml", {}) | {"format": None}),
        "hidden": hidden,
        "saves": {name: data | {"format": 0} for name, data in saves.items() if "/_games/" not in name},
        "games": {
            (name.split("/")[1], data["values"]["id"]): data
            for name, data in saves.items()
            if "/_games/" in name and data["values"]
        },
        "files": {n: data for n, data in found.items() if n.startswith(("library/", "recordings/")) or "/work/" in n
                  if not n.startswith("removed/")},
        "events": sorted(event.line for event in Household().journal.events()),
    }  # fmt: skip


def _filled(table):
    return {key: value for key, value in table.items() if value}


def _difference(one, other):
    if isinstance(one, list) and isinstance(other, list):
        return [each for each in one if each not in other], [each for each in other if each not in one]
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return one, other
    return {key: _difference(one.get(key), other.get(key)) for key in one | other if one.get(key) != other.get(key)}


def all_that_the_phrase_opens():
    """Every file in this computer's class folder, as someone with the phrase would read it."""
    member = membership.read()
    folder = ClassFolder(member.root, ClassKey(member.key), "")
    texts = [record for path in folder.listing() if "." in path for record in folder.read_records(path)]
    texts += [b"".join(folder.read(path, path.rpartition("/")[2][:40])) for path in folder.listing("files")]
    return b"\n".join(texts)


class Room:
    """With `synced`, each computer has its own copy of the folder, and files travel only by `push` and `pull`."""

    def __init__(self, folder, monkeypatch, *, synced=False):
        self._top, self._monkeypatch, self._synced = folder, monkeypatch, synced
        monkeypatch.setattr(class_key, "_COST", 2)
        monkeypatch.setattr(packs, "PATIENCE", 2)
        monkeypatch.setattr("playshelf.sharing.classroom.sync.drives", list)
        self.computers, self._syncs, self.cloud, self._known = [], {}, {}, {}

    def at(self, name):
        self._monkeypatch.setenv("PLAYSHELF_HOME", str(self._top / name))
        self.here = name
        return Household()

    def folder(self, name=None):
        (folder := self._top / (f"{name or self.here}'s drive" if self._synced else "drive")).mkdir(exist_ok=True)
        return folder

    def _enter(self, name):
        self.at(name)
        self.computers += [name] if name not in self.computers else []
        self._syncs[name] = Sync()
        self._known.setdefault(name, {})
        return self._syncs[name]

    def share(self, name):
        sync = self._enter(name)
        outcome = joining.share(self.folder(), PHRASE, sync)
        self.push(name)
        return outcome

    def join(self, name, same=lambda namesake: False):
        sync = self._enter(name)
        self.pull(name)
        invitation = joining.examine(self.folder(), PHRASE)
        outcome = joining.join(invitation, [each.id for each in invitation.namesakes if same(each)], sync)
        self.push(name)
        return outcome

    def clone(self, original, name):
        shutil.copytree(self._top / original, self._top / name)
        self._enter(name)
        if self._synced:
            shutil.copytree(self.folder(original), self.folder(), dirs_exist_ok=True)
            self._known[name] = dict(self._known[original])
            stored = self._top / name / "data/class/class.toml"
            stored.write_bytes(stored.read_bytes().replace(f"{original}'s drive".encode(), f"{name}'s drive".encode()))

    def sync(self, *computers):
        for name in computers:
            self._monkeypatch.setenv("PLAYSHELF_HOME", str(self._top / name))
            self.here, outcome = name, self._syncs[name].run()
        return outcome

    def push(self, name, keep=lambda: True):
        if self._synced:
            known, there = self._known[name], files_in(self.folder(name))
            for path in sorted(known.keys() | there.keys()):
                if known.get(path) != there.get(path) and keep():
                    for side in (known, self.cloud):
                        side.update({path: there[path]}) if path in there else side.pop(path, None)

    def pull(self, name, keep=lambda: True, cut=lambda: False):
        known = self._known[name]
        for path in sorted(known.keys() | self.cloud.keys()) if self._synced else ():
            if known.get(path) != (data := self.cloud.get(path)) and keep():
                file = self.folder(name) / path
                if data is None:
                    file.unlink(missing_ok=True)
                    del known[path]
                else:
                    known[path] = data[: len(data) // 2] if cut() else data
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(known[path])

    def settle(self):
        """Until a whole round has brought nothing new, several times over."""
        quiet = 0
        for _round in range(20):
            before, busy = dict(self.cloud), False
            for name in self.computers:
                self.push(name)
                self.pull(name)
                outcome = self.sync(name)
                assert not outcome.problem, outcome.problem
                busy |= outcome.has_arrived or outcome.has_sent or bool(outcome.awaited)
                self.push(name)
            quiet = 0 if busy or before != self.cloud else quiet + 1
            if quiet > (packs.PATIENCE if self._synced else 0):
                return
        raise AssertionError("The computers never come to rest")

    def each(self, look):
        return [self.at(name) and look() for name in self.computers]

    def agreed(self, look=state):
        """What all say, once they have settled."""
        self.settle()
        first, *others = self.each(look)
        for other in others:
            assert other == first, _difference(first, other)
        return first
