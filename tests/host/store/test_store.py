"""A stored file outlasts damage, newer releases and a disk that refuses it."""

import errno
import json
import os
import threading
import tomllib

import pytest
from filelock import FileLock

from playshelf.store import disk
from playshelf.store.notices import Notices
from playshelf.store.store import Store, typed


@pytest.fixture
def notices():
    return Notices()


@pytest.fixture
def store(home, notices):
    return Store(home / "toys.toml", notices, lambda data: [typed(toy, str) for toy in data.get("toys", [])])


@pytest.fixture
def refuse(monkeypatch):
    """Makes every sync fail with this error number, until it is called with none."""
    real = os.fsync

    def refuse(number=None):
        def fail(_handle):
            raise OSError(number, os.strerror(number))

        monkeypatch.setattr(os, "fsync", fail if number else real)

    return refuse


def add(store, toy):
    return store.update(lambda data: data.setdefault("toys", []).append(toy))


def set_aside(store):
    return sorted(path.read_bytes() for path in store.path.parent.glob("*.damaged-*"))


def test_what_is_stored_is_plain_toml_with_a_format_number(store, home):
    assert store.read() == {} and not home.exists()
    add(store, 'a "bäll"\n🎈')
    assert tomllib.loads(store.path.read_text("utf-8")) == {"format": 2, "toys": ['a "bäll"\n🎈']}


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0" * 90,
        b"\xff\xfe\x80",
        b"toys = []",
        b"format = 'one'",
        b"format = 1\ntoys = 3",
        b"format = 1\ntoys = [3]",
        b"format = 1\na = " + b"[" * 5000,
    ],
    ids=range(8),
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(store, notices, damage):
    add(store, "ball")
    store.path.write_bytes(damage)
    assert store.read() == {"toys": ["ball"]}
    assert add(store, "kite") == {"toys": ["ball", "kite"]}
    [notice] = notices.take()
    assert set_aside(store) == [damage] and "toys.toml was damaged" in notice and "last good copy" in notice


def test_a_file_cut_short_anywhere_loses_nothing(store):
    store.replace(whole := {"toys": ["# End."], "count": 1234})
    text = store.path.read_bytes()
    for length in range(len(text)):
        store.path.write_bytes(text[:length])
        assert store.read() == whole


def test_a_damaged_spare_is_set_aside_too(store, notices, home):
    add(store, "ball")
    store.path.write_bytes(b"one")
    (home / "toys.toml.spare").write_bytes(b"two")
    assert store.read() == {} and set_aside(store) == [b"one", b"two"] and "afresh" in notices.take()[0]


def test_a_file_edited_in_notepad_is_not_damage(store, notices):
    add(store, "ball")
    store.path.write_bytes(b"\xef\xbb\xbf" + store.path.read_bytes().replace(b"ball", b"bat").replace(b"\n", b"\r\n"))
    assert store.read() == {"toys": ["bat"]} and notices.take() == []


@pytest.mark.parametrize("newer", ["format = 3\ntoys = 3\n", "format=3", "format = 3\ntoys = @new syntax@\n"])
def test_a_newer_file_is_untouched_and_play_goes_on(store, notices, home, newer):
    home.mkdir()
    store.path.write_text(newer)
    add(store, "ball")
    assert add(store, "kite") == store.read() == {"toys": ["ball", "kite"]}
    [notice] = notices.take()
    assert store.path.read_text() == newer and set_aside(store) == [] and "newer Playshelf" in notice


def test_the_spare_of_a_damaged_newer_file_is_untouched(store, home):
    home.mkdir()
    store.path.write_text("???")
    (home / "toys.toml.spare").write_text("format = 3\n")
    add(store, "ball")
    assert (home / "toys.toml.spare").read_text() == "format = 3\n"


def test_an_activity_may_keep_a_format_of_its_own(store):
    store.replace({"values": {"format": 7}})
    assert store.read() == {"values": {"format": 7}}


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "The disk is full."), (errno.EROFS, "is read-only.")])
def test_a_disk_that_refuses_is_told_once_and_catches_up(store, notices, home, refuse, number, cause):
    add(store, "ball")
    before = store.path.read_bytes()
    refuse(number)
    add(store, "kite")
    add(Store(home / "other.toml", notices), "top")
    assert add(store, "drum") == store.read() == {"toys": ["ball", "kite", "drum"]}
    [notice] = notices.take()
    assert cause in notice and str(home) in notice
    assert store.path.read_bytes() == before and not list(home.glob("*.draft"))
    refuse()
    add(store, "yo-yo")
    assert Store(store.path, notices).read() == {"toys": ["ball", "kite", "drum", "yo-yo"]}


def test_damage_on_a_full_disk_still_gives_the_last_good_copy(store, notices, refuse):
    add(store, "ball")
    store.path.write_bytes(b"???")
    refuse(errno.ENOSPC)
    assert store.read() == {"toys": ["ball"]} and store.path.read_bytes() == b"???" and len(notices.take()) == 1


def test_a_stuck_copy_of_the_program_does_not_stop_play(store, notices, home, monkeypatch):
    monkeypatch.setattr(disk, "_LOCK_SECONDS", 0.01)
    add(store, "ball")
    with FileLock(home / ".lock"):
        assert add(store, "kite") == {"toys": ["ball", "kite"]}
    assert "Another copy of Playshelf" in notices.take()[0]


@pytest.mark.parametrize("number", [None, errno.EROFS])
def test_a_change_that_fails_is_forgotten(store, refuse, number):
    refuse(number)
    with pytest.raises(KeyError):
        store.update(lambda data: data["absent"])
    assert add(store, "ball") == {"toys": ["ball"]}


def test_threads_share_a_store(store):
    threads = [threading.Thread(target=lambda n=n: [add(store, f"{n}{k}") for k in range(10)]) for n in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(store.read()["toys"]) == [f"{n:02}" for n in range(40)]


def test_a_deleted_file_comes_back_from_its_spare_each_time(store, notices):
    add(store, "ball")
    store.path.unlink()
    assert store.read() == {"toys": ["ball"]} and store.path.exists()
    store.path.unlink()
    assert add(store, "kite") == {"toys": ["ball", "kite"]}
    assert ["toys.toml was missing. The last good copy" in notice for notice in notices.take()] == [True, True]


def test_a_file_deleted_on_purpose_stays_away(store, notices, home, refuse):
    add(store, "ball")
    refuse(errno.ENOSPC)
    add(store, "kite")
    refuse()
    store.delete()
    assert notices.retry() and store.read() == {} and not list(home.glob("toys*"))


def test_what_was_refused_is_written_once_with_no_further_change_and_a_second_full_disk_is_told(store, notices, refuse):
    for toy in ("ball", "kite"):
        refuse(errno.ENOSPC)
        add(store, toy)
        assert not notices.retry() and notices.unsaved and len(notices.take()) == 1
        refuse()
        assert notices.retry() and not notices.unsaved
    assert Store(store.path, Notices()).read() == {"toys": ["ball", "kite"]}


@pytest.mark.parametrize("same_run", [True, False])
def test_an_older_retry_leaves_a_newer_save_alone(store, notices, refuse, same_run):
    store.replace({"toys": ["first"]})
    refuse(errno.ENOSPC)
    store.replace({"toys": ["older"]})
    refuse()
    Store(store.path, notices if same_run else Notices()).replace({"toys": ["newer"]})
    assert notices.retry() and store.read() == {"toys": ["newer"]}


def test_saves_that_change_something_are_counted_on_a_full_disk_too(store, notices, refuse):
    for full, toy, saves in [(0, "a", 1), (0, "a", 1), (0, "b", 2), (1, "c", 3), (1, "c", 3), (1, "b", 4), (0, "d", 5)]:
        refuse(errno.ENOSPC if full else None)
        store.replace({"toys": (toy,)}, counted=True)
        assert store.read() == {"toys": [toy], "saves": saves}


def test_a_large_file_reads_the_same_in_this_run_as_in_the_next(home, notices):
    store = Store(home / "large.toml", notices)
    names = [f'näme "{number}" \\ 🎈' for number in range(60)]
    changes = [
        {"children": {name: {"on": 1, "more": {"a": []}} for name in names}, "lists": {"": names, "1-2": ["x"]}},
        {"children": {name: {"on": True, "more": {}} for name in names}, "names": names},
        {"names": [*names, "\x7f\n"], "lists": {"a": names, "rows": [{"b": names}]}},
        {"children": {name: {"on": (1, 2)} for name in names}},
        {"children": {}, "odd": "\udcff"},
    ]
    for change in changes:
        store.update(lambda data, change=change: data.update(change))
        now, later = store.read(), Store(store.path, Notices()).read()
        assert now == later and json.dumps(now, sort_keys=True) == json.dumps(later, sort_keys=True)
    assert store.read()["names"] == [*names, "\x7f\n"] and store.read()["odd"] == "?"
