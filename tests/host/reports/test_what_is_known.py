"""What a child knows and misses, the class's grid, and practice lists, with no screen."""

from contextlib import closing

import pytest

from classes import a_class, answer, noon, played
from playshelf.children.records import Records
from playshelf.plugins.discovery import Catalogue
from playshelf.reports.child_report import report_on
from playshelf.reports.class_grid import grid_of
from playshelf.reports.practice_lists import lists_for
from playshelf.reports.weeks import Week
from toys import plugin


@pytest.fixture
def school():
    return a_class("Ada", "Bo", "Cy")


def ada(school):
    return report_on(school, school.children.named("Ada"))


def texts(standings):
    return [each.text for each in standings]


def test_a_missed_word_is_known_once_it_has_been_right_twice_running_in_any_activity(school):
    answer(school, "Ada", "Because", "xxv", weeks_back=2)
    answer(school, "Ada", "said", "v")
    assert (texts(ada(school).missed), texts(ada(school).known)) == (["Because"], ["said"])
    answer(school, "Ada", "because", "v", "pairs")
    assert (texts(ada(school).missed), texts(ada(school).known)) == ([], ["because", "said"])
    answer(school, "Ada", "BECAUSE", "x")
    assert [(each.text, each.right, each.wrong) for each in ada(school).missed] == [("because", 2, 3)]


def test_letters_keep_their_case_and_accents_while_sums_lose_their_spaces(school):
    for item in "b", "B", "e", "é", "e\u0301", "3+4", "3 + 4", "3 + 4 =", "4 + 3", "10", "9", "Maße", "Masse", "Paris":
        answer(school, "Ada", item, "v")
    answer(school, "Ada", "giraffe", "v", picture=True)
    known = ada(school).known
    assert [each.right for each in known] == [1, 1, 1, 2, 1, 1, 1, 1, 1, 3, 1]
    assert texts(known)[:3] + texts(known)[4:9] == ["B", "b", "e", "Masse", "Maße", "Paris", "9", "10"]


def test_a_reset_takes_a_childs_answers_and_time_until_it_is_undone(school):
    for name in "Ada", "Bo":
        answer(school, name, "cat", "x")
        school.journal.add([played(child := school.children.named(name), "pairs", 5), played(child, "", 1, 1)])
    Records(school).reset(school.children.named("Ada"))
    answer(school, "Ada", "dog", "x")
    assert texts(ada(school).missed) == ["dog"] and not ada(school).seconds
    assert texts(report_on(school, child).missed) == ["cat"]
    Records(school).undo_reset()
    assert [seconds for _week, seconds in ada(school).last_weeks(3)] == [60, 300], "none from before she began"
    Records(school).reset(None)
    assert not report_on(school, child).standings


def test_answers_that_the_disk_has_refused_are_counted(school, monkeypatch):
    answer(school, "Ada", "cat", "v", weeks_back=1)
    monkeypatch.setattr("playshelf.store.journal_file.JournalFile.add", lambda *_: open("/no/such/file"))  # noqa: PTH123, SIM115
    school.journal.record("answer", child=school.children.named("Ada").id, activity="pairs", item="cat", value=0)
    assert [(each.right, each.wrong) for each in ada(school).missed] == [(1, 1)]


def test_the_grid_has_the_weeks_items_hardest_first_as_they_stood_at_its_end(school, home, share_cache):
    answer(school, "Ada", "Said", "x", weeks_back=1)
    answer(school, "Bo", "once", "xv", weeks_back=1)
    for name, item, tries in [("Ada", "said", "v"), ("Ada", "because", "xv"), ("Bo", "because", "x"), ("Cy", "a", "v")]:
        answer(school, name, item, tries)
    answer(school, "Cy", "zebra", "x", picture=True)
    share_cache(home)
    with closing(Catalogue()) as catalogue:
        now, before = (grid_of(school, catalogue, school.children.all, Week.now().moved(-back)) for back in (0, 1))
    assert [(row.text, len(row.missed)) for row in now.rows] == [("because", 2), ("said", 1), ("a", 0), ("zebra", 1)]
    assert texts(now.missed) == ["because", "said"]
    assert [(row.text, len(row.standings)) for row in before.rows] == [("once", 1), ("Said", 1)]


def test_practice_lists_keep_sorts_and_languages_apart_and_are_long_enough_for_a_game(school):
    answer(school, "Ada", "oiseau", "x", language="fr")
    answer(school, "Ada", "because", "x", language="en")
    answer(school, "Ada", "said", "v", language="en")
    answer(school, "Ada", "perro", "x", language="es", match="dog", match_language="en")
    for item in "3+4", "5 + 2", "7 ÷ 0", "b":
        answer(school, "Ada", item, "x")
    lists = {each.missed[0].text: each for each in lists_for(ada(school).missed, ada(school).known)}
    assert lists.keys() == {"oiseau", "because", "perro", "3+4", "b"}
    assert [each.language for each in lists["oiseau"].fillers] == ["fr", "fr"]
    assert lists["because"].fillers[0].text == "said" and b"Language: es / en" in lists["perro"].as_csv()
    assert [(each.text, each.match) for each in lists["3+4"].missed] == [("3+4", "7"), ("5 + 2", "7")]
    assert len({each.match for each in lists["3+4"].fillers} - {"7"}) == 2
    assert b"a,A" in lists["b"].as_csv() and b"b,B" in lists["b"].as_csv()


@pytest.mark.parametrize("weeks_back", [-500, 500])
def test_answers_keep_their_order_though_one_computers_clock_is_years_out(school, open_shelf, weeks_back):
    def answer_here(*tries):
        shelf.run("toy")
        for right in tries:
            shelf.activity.host.answered("cat", right)
        shelf.home()

    shelf, then = open_shelf(plugin(), child="Ada"), int(noon(weeks_back).timestamp())
    with pytest.MonkeyPatch.context() as wrong_clock:
        answer_here(True, True)
        wrong_clock.setattr("time.time", lambda: then)
        wrong_clock.setattr("time.time_ns", lambda: then * 10**9)
        answer_here(False)
    assert texts(ada(school).missed) == ["cat"]
    answer_here(True, True)
    assert texts(ada(school).known) == ["cat"]
