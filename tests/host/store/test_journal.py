"""The journal keeps each event once, through damage, deletion and a full disk."""

import errno
import sqlite3
from contextlib import closing

import pytest

from playshelf import ContentError
from playshelf.store.event import Event
from playshelf.store.journal import Journal
from playshelf.store.journal_file import JournalFile
from playshelf.store.notices import Notices


@pytest.fixture
def file(home):
    return home / "data" / "journal.sqlite"


def answer(journal, *items, child="ada"):
    return [journal.record("answer", child=child, activity="toy", item=item, value=1) for item in items]


def items(notices=None):
    return sorted(event.item for event in Journal(notices or Notices()).find("answer"))


def test_an_event_met_twice_counts_once_and_survives_being_a_line():
    events = answer(journal := Journal(Notices()), "école", 'a "b"\n')
    events.append(journal.record("score", value=1.5, name="Zoé"))
    again = [Event.from_line(event.line) for event in journal.events()]
    assert again == events and journal.add(again * 2) == 0
    other = events[0]._replace(run=7)
    assert (list(journal.unknown([other, *again])), journal.add([other, other]), len(items())) == ([other], 1, 3)


@pytest.mark.parametrize("wrong", ["NaN", "1e999", "9" * 30, '"1"', "null", "true"], ids=range(6))
def test_a_line_with_no_usable_value_is_refused(wrong):
    line = '["a-1",0,"won","","",0,"",%s,{}]'
    assert Event.from_line(line % 1).value == 1
    with pytest.raises(ValueError, match=r"."):
        Event.from_line(line % wrong)


@pytest.mark.parametrize("spoil", ["deleted", "emptied", "overwritten", "cut short", "a folder"])
def test_a_spoilt_journal_is_made_again_from_its_spare(file, spoil):
    answer(journal := Journal(Notices()), "a")
    with file.with_name("journal.sqlite.spare").open("ab") as spare:
        spare.write(b'\n["cut short by a ki')
    answer(journal, "b")
    whole = file.read_bytes()
    file.unlink()
    if spoil == "a folder":
        file.mkdir()
    elif spoil != "deleted":
        file.write_bytes({"emptied": b"", "overwritten": b"?" * 5000, "cut short": whole[:5000]}[spoil])
    assert items(notices := Notices()) == ["a", "b"]
    assert ["The last good copy is in use." in notice for notice in notices.take()] == [True]


def test_a_deleted_spare_is_made_again_whole(file):
    answer(journal := Journal(Notices()), "a")
    file.with_name("journal.sqlite.spare").unlink()
    answer(journal, "b")
    file.unlink()
    assert items() == ["a", "b"]


def test_what_a_full_disk_refused_is_seen_and_saved_once_there_is_room(monkeypatch):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    journal = Journal(notices := Notices())
    journal.record("score", value=2)
    with monkeypatch.context() as patch:
        patch.setattr(JournalFile, "add", full)
        journal.record("score", value=3)
        journal.record("score", value=1)
        assert [event.value for event in journal.find("score", sign=1)] == [1, 2, 3] and not notices.retry()
        assert len(list(journal.events())) == 3 and "The disk is full." in notices.take()[0]
    assert notices.retry() and len(Journal(Notices()).find("score")) == 3


def test_a_newer_journal_is_left_untouched(file):
    answer(Journal(Notices()), "a")
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    answer(journal := Journal(notices := Notices()), "b")
    assert file.read_bytes() == before and "newer Playshelf" in notices.take()[0]
    with pytest.raises(ContentError, match="newer"):
        list(journal.events())


def test_an_erased_childs_events_are_in_no_page_and_never_come_in_again(home):
    journal = Journal(Notices())
    hers = [Event(1, n, 0, "answer", "ada" if n % 2 else "bo", item=f"{'xyzzy' * (n % 2)}{n}") for n in range(3000)]
    journal.add(hers)
    journal.erase(["ada"])
    assert not any(b"xyzzy" in file.read_bytes() for file in (home / "data").iterdir())
    assert journal.add(hers) == 0 and len(items()) == 1500
