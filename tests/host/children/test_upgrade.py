"""A home of 0.1.0 becomes format 2 whole, wherever the migration is stopped."""

import errno
import itertools
import os
import shutil
from pathlib import Path

import pytest

import stored
from playshelf.children.household import Household
from playshelf.children.progress import Progress
from playshelf.children.records import Records
from playshelf.store.journal_file import JournalFile

OLD = Path(__file__).parents[2] / "homes" / "0.1.0" / "data"
RESET = """format = 1
[[resets]]
id = "aa"
date = "2026-12-24"
name = ""
progress.first.pairs = { played = 3, won = 2, score = 20, points = 0 }
[resets.scores.pairs."time/1"]
unit = "seconds"
lower_is_better = true
entries = [{ id = "bb", value = 2.5, name = "Granny", picture = "🐼", child = "first", date = "2026-12-23" }]
best = { first = 2.5, d4c3caba = 3.5 }
"""


class Killed(BaseException):
    pass


@pytest.fixture
def data(home):
    return copy_old(home / "data")


def copy_old(data):
    shutil.rmtree(data, ignore_errors=True)
    shutil.copytree(OLD, data, ignore=shutil.ignore_patterns("library", "ludo", "eights", "_host"))
    return data


def seen(household):
    """All that a family can see of their children."""
    children, records = household.children, Records(household)
    return {
        child.name: (
            records.progress(child),
            records.best(child, "pairs"),
            child in children.removed,
            household.stores.store(child.id, "pairs", "choices").read(),
            household.content_rules.rules("slide", [child.id])[0].shows("pig.png"),
        )
        for child in (*children.all, *children.removed)
    } | {"": (children.playing.name, [entry.name for entry in household.scoreboard.tables("pairs")["time/1"].entries])}


def test_a_kill_before_any_step_loses_nothing_and_doubles_nothing(data, monkeypatch):
    whole = seen(Household())
    assert whole["Ada"][0]["pairs"] == Progress(1, 1, 10) and whole["Ada"][3]["values"]["playlist"]
    for last in itertools.count():
        copy_old(data)
        steps = itertools.count()

        def killing(step, steps=steps, last=last):
            def call(*arguments, **options):
                if next(steps) >= last:
                    raise Killed
                return step(*arguments, **options)

            return call

        with monkeypatch.context() as patch:
            for owner, name in (os, "replace"), (os, "rename"), (os, "rmdir"), (JournalFile, "add"):
                patch.setattr(owner, name, killing(getattr(owner, name)))
            try:
                Household()
                break
            except Killed:
                pass
        assert seen(household := Household()) == whole and not household.notices.take(), last
        assert not [path for name in ("*scores*", "*set-aside*", "children/first") for path in data.glob(name)]
    assert last > 8


def test_an_old_reset_can_be_undone_once(data):
    (data / "set-aside/scores.toml").write_text(RESET, "utf-8")
    before = seen(household := Household())
    assert Records(household).last_reset() == ("2026-12-24", "") and before["Ada"][0]["pairs"] == Progress(1, 1, 10)
    Records(household).undo_reset()
    after = seen(household)
    assert after["Ada"][0]["pairs"] == Progress(4, 3, 30) and after[""][1] == ["Granny", "Ada", "Bo"]
    assert (before["Bo"][1], after["Bo"][1]) == ("Best at level 1: 0:04", "Best at level 1: 0:03")
    assert Records(household).last_reset() is None


def test_old_counts_and_new_games_add_up_and_are_reset_together(data):
    household = Household()
    stored.count(household, household.children.playing, "pairs")
    assert stored.total(household).played == 8
    Records(household).reset(household.children.playing)
    assert (stored.total(household), stored.total(household, "Bo").played) == (Progress(), 1)


def test_on_a_full_disk_the_old_home_is_shown_whole_and_play_counts_later(data, monkeypatch):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(JournalFile, "add", full)
        household = Household()
    assert stored.total(household).played == 7 and "The disk is full." in household.notices.take()[0]
    stored.count(household, household.children.playing, "pairs")
    assert stored.total(Household()).played == 8


def test_the_first_children_of_two_computers_get_different_ids(data):
    ids = set()
    for _computer in range(2):
        for file in copy_old(data).glob("backups.toml*"):
            file.unlink()
        ids.add(Household().children.playing.id)
    assert len(ids) == 2
