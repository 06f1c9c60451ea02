"""Kills at the few moments that chance seldom finds, and what erasing must not disturb."""

import json
import os

import pytest

from playshelf.children.household import Household
from playshelf.children.records import Records
from playshelf.store.journal_file import JournalFile
from playshelf.turns import Seat
from stored import count, total

NAME = "Quill"


@pytest.fixture
def family():
    (household := Household()).children.add_class([NAME, "Bo"])
    return household


def traces(home):
    return [path for path in home.rglob("*") if path.is_file() and b"quill" in path.read_bytes().lower()]


class Killed(BaseException):
    pass


def erase_until(household, monkeypatch, step, is_the_moment):
    """It is killed just after the step at which that moment comes."""
    real = getattr(os, step)

    def killed(*paths, **how):
        real(*paths, **how)
        if is_the_moment():
            raise Killed

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(os, step, killed)
        household.erase([household.children.named(NAME)])


def test_a_kill_before_the_last_spare_is_written_leaves_no_name(family, home, monkeypatch):
    id = family.children.named(NAME).id
    erase_until(family, monkeypatch, "replace", lambda: id not in (home / "data/children.toml").read_text("utf-8"))
    assert not Household().notices.take() and traces(home) == []


def test_a_kill_while_her_draft_is_deleted_leaves_none_of_it(family, home, monkeypatch):
    (draft := home / "data/drafts/toy/1").mkdir(parents=True)
    for number in range(20):
        (draft / f"{number}.txt").write_text("quillwork")
        if number == 10:
            (draft / "draft.json").write_text(json.dumps({"opened": family.children.named(NAME).id}))
    erase_until(family, monkeypatch, "unlink", lambda: not (draft / "draft.json").exists())
    assert not Household().notices.take() and traces(home) == []


def test_a_damaged_spare_that_was_set_aside_is_erased_too(family, home):
    for name in ("children.toml", "children.toml.spare"):
        (file := home / "data" / name).write_bytes((whole := file.read_bytes())[:-7])
    Household()
    (home / "data/children.toml").write_bytes(whole)
    (again := Household()).erase([again.children.named(NAME)])
    assert traces(home) == []


def test_undo_takes_back_the_latest_reset_though_earlier_ones_were_erased():
    household = Household()
    zoe, bo, cy = household.children.add_class([NAME, "Bo", "Cy"])
    for child in (zoe, zoe, bo):
        count(household, child, "toy")
        Records(household).reset(child)
    household.erase([zoe])
    count(household, cy, "toy")
    Records(household).reset(cy)
    Records(household).undo_reset()
    assert [total(household, name).played for name in ("Bo", "Cy")] == [0, 1]


@pytest.fixture
def writes(monkeypatch):
    """The kinds of event in each write to the journal. A kill leaves all of a write or none."""
    written, add = [], JournalFile.add
    monkeypatch.setattr(JournalFile, "add", lambda file, new: written.append([e.kind for e in new]) or add(file, new))
    return written


def test_points_and_high_scores_are_stored_with_the_end_of_their_game(open_shelf, writes):
    """Or a kill between them leaves a game that waits, to be finished and scored again."""
    shelf = open_shelf(child="Ada")
    host, ada = shelf.run("pairs").host, Seat(name="Ada")
    host.scores.credit(ada, 5)
    host.scores.enter(ada, 5)
    host.win()
    assert writes == [["credit", "score", "finished", "sticker", "won", "score"]]
    shelf.run("pairs").host.scores.credit(ada, 1)
    shelf.advance(0.1)
    assert writes[1:] == [["credit"]]


def test_saving_an_answer_does_not_take_half_of_a_win_with_it(open_shelf, writes, monkeypatch):
    shelf = open_shelf()
    host, session, jobs = shelf.run("pairs").host, shelf._shell.visit.session, []
    board, enter = session.household.scoreboard, session.household.scoreboard.enter
    monkeypatch.setattr(session.clock, "work", lambda job, _done: jobs.append(job))
    monkeypatch.setattr(board, "enter", lambda *all, **how: [jobs[0](), enter(*all, **how)][1])
    host.answered("cat", True)
    host.win()
    assert writes == [["answer"], ["finished", "sticker", "won", "score"]]
