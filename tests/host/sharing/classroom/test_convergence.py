"""Whatever is done on the computers, and however the files travel, all end alike and nothing is lost or doubled."""

import errno
import os
import random
import shutil
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest

import classroom
from classroom import Room, all_that_the_phrase_opens, files_in, write
from playshelf.children.set_work import Task
from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.problems import ContentError
from playshelf.sharing.classroom import packs
from playshelf.sharing.classroom.sync import Sync

SEEDS = range(int(os.environ.get("PLAYSHELF_CLASS_SEEDS", "2")))


class Killed(BaseException):
    pass


class Week:
    """Remembers, apart from the program, what must be there at the end and what must not."""

    def __init__(self, room, chance):
        self.room, self.chance, self._numbers = room, chance, count()
        self.ada = room.at("one").add_class(["Ada", "Ben"])[0].id
        self.answers, self.texts, self.given_up, self.marks, self.erased = {}, {}, set(), {}, set()

    def _new(self, what):
        return f"<{what}{next(self._numbers)}>"

    def _child(self, household):
        return self.chance.choice(sorted(household.children.all, key=lambda child: child.name))

    def _some(self, pattern):
        return self.chance.choice(sorted(data_folder().glob(pattern)) or [None])

    def add_child(self, household):
        added = household.children.add(name := self._new("name"))
        self.marks[name] = added.id

    def rename_child(self, household):
        child = self._child(household)
        household.children.change(child, name := self._new("name"), child.picture)
        self.marks[name] = child.id

    def change_child(self, household):
        child = self._child(household)
        household.children.show([child], [self.chance.choice("abc")], self.chance.random() < 0.5)
        household.groups.put([child], self.chance.choice(["Reds", "Blues", ""]))

    def remove_group(self, household):
        for group in household.groups.all[:1]:
            household.groups.remove(group)

    def erase_child(self, household):
        if (child := self._child(household)).id != self.ada:
            household.erase([child])
            self.erased.add(child.id)

    def answer(self, household):
        child = self._child(household)
        self.answers |= dict.fromkeys(items := [self._new("answer") for _ in range(3)], child.id)
        classroom.answer(child.name, *items)

    def set_work(self, household):
        if household.work.all and self.chance.random() < 0.4:
            household.work.remove(self.chance.choice(household.work.all))
        else:
            household.work.add(Task("pairs", level=self.chance.randint(1, 3)), children=[self._child(household).id])

    def hide_content(self, household):
        key, shown = self.chance.choice("abc"), self.chance.random() < 0.3
        household.content_rules.change("pairs", [self._child(household).id], lambda rule: rule.showing([key], shown))

    def _write(self, name, owner):
        with suppress(FileNotFoundError):
            self.given_up.add((data_folder() / name).read_text())
        write(name, text := self._new("text"))
        self.texts[text] = owner

    def write_list(self, _household):
        self._write(f"library/word-lists/{self.chance.choice(['Spellings', 'Farm'])}.txt", None)

    def add_photo(self, _household):
        stem = self._new("photo").strip("<>")
        for suffix in ("png", "txt"):
            self._write(f"library/pictures/{stem}.{suffix}", None)

    def name_list(self, _household):
        if file := self._some("library/word-lists/*.txt"):
            albums.rename("", [f"word-lists/{file.name}"], self._new("title"))

    def remove_list(self, _household):
        if file := self._some("library/word-lists/*.txt"):
            self.given_up.add(file.read_text())
            file.unlink()

    def paint(self, household):
        child = self._child(household)
        write(f"children/{child.id}/colouring/work/Cat/lines.png", "the same for all")
        self._write(f"children/{child.id}/colouring/work/Cat/marks.txt", child.id)

    def save_game(self, household):
        child, slot = self._child(household), f"{self.chance.randint(1, 2)}-pairs"
        store, state = household.stores.store(child.id, "_games", slot), self._new("state")
        game = store.read().get("values") or {"id": self._new("game"), "saves": 0}
        store.replace({"values": game | {"saves": game["saves"] + 1, "state": state}})
        household.stores.store(child.id, "pairs", "choices").replace({"values": {"last": state}}, counted=True)
        self.marks[state] = child.id

    def seat_a_friend(self, household):
        seats = {"values": {"seats": [self._child(household).name]}}
        household.stores.store(self.ada, "ludo", "players").replace(seats, counted=True)

    def sync(self, _household):
        room, chance = self.room, self.chance
        room.pull(room.here, lambda: chance.random() < 0.7, lambda: chance.random() < 0.15)
        room.sync(room.here)
        room.push(room.here, lambda: chance.random() < 0.7)

    def sync_and_be_killed(self, _household):
        """At any write, which is the last that is made. Or else the disk is full from then on."""

        def failing(write):
            def fail(*arguments, **options):
                if next(writes) >= last:
                    raise fault
                return write(*arguments, **options)

            return fail

        writes, last = count(), self.chance.randrange(self.chance.choice([10, 60]))
        fault = self.chance.choice([Killed(), Killed(), OSError(errno.ENOSPC, "full")])
        self.room.pull(self.room.here)
        with pytest.MonkeyPatch.context() as disk, suppress(Killed, ContentError):
            for name in ("rename", "replace", "unlink", "fsync"):
                disk.setattr(os, name, failing(getattr(os, name)))
            Sync(step=failing(lambda: None)).run()
        self.room.push(self.room.here)

    def copy_a_file(self, _household):
        whole = sorted(path for path in self.room.cloud if path.count("/") > 1 and "/." not in path)
        stem, dot, suffix = (path := self.chance.choice(whole)).partition(".")
        self.room.cloud[f"{stem} (conflicted copy){dot}{suffix}"] = self.room.cloud[path]

    def lose_the_replica(self, _household):
        self.sync(None)  # What is changed and not yet entered would give way to the class's.
        (data_folder() / "class/replica.sqlite").write_bytes(b"damaged" * 999)

    def clone(self, _household):
        if len(self.room.computers) < 4:
            self.room.clone(self.room.here, "clone")

    def day(self):
        often = [self.sync] * 14 + [self.answer, self.write_list, self.paint, self.save_game] * 3
        edits = [self.add_child, self.rename_child, self.change_child, self.set_work, self.hide_content] * 2
        seldom = [self.erase_child, self.remove_group, self.name_list, self.remove_list, self.copy_a_file, self.clone]
        others = [self.add_photo, self.seat_a_friend, self.lose_the_replica]
        deeds = often + edits + seldom + others + [self.sync_and_be_killed] * 6
        for _deed in range(70):
            self.chance.choice(deeds)(self.room.at(self.chance.choice(self.room.computers)))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.slow
def test_the_computers_end_alike(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(os, "urandom", random.Random(f"ids {seed}").randbytes)  # So that a failure repeats.
    monkeypatch.setattr(packs, "_MERGED", 2)
    monkeypatch.setattr(packs, "_LEFT_ALONE", 1)
    week = Week(room := Room(tmp_path, monkeypatch, synced=True), random.Random(seed))
    room.share("one"), room.join("two"), room.join("three")
    week.day()
    room.settle()
    room.join("latecomer")
    state = room.agreed()

    assert classroom.answers() == Counter(item for item, child in week.answers.items() if child not in week.erased)
    kept = {text for text, child in week.texts.items() if child not in week.erased} - week.given_up
    assert kept <= {data.decode() for data in state["files"].values()}
    photos = [name for name in state["files"] if name.startswith("library/pictures/")]
    assert not [name for name in photos if "(2)" in name]
    assert state["children"].keys() >= set(week.marks.values()) - week.erased
    assert not state["children"].keys() & week.erased
    secrets = [mark for mark, child in (week.marks | week.texts | week.answers).items() if child in week.erased]
    everywhere = [all_that_the_phrase_opens(), *room.each(lambda: b"\n".join(files_in(data_folder()).values()))]
    assert not [(place, mark) for mark in secrets for place, held in enumerate(everywhere) if mark.encode() in held]
    shutil.rmtree(tmp_path)
