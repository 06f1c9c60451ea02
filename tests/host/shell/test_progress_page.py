"""The Progress page: the class's grid, a child's page, practice lists and reports."""

import pytest
from pypdfium2 import PdfDocument

import stored
from classes import a_class, answer
from pairs_play import find_all_by_memory


def progress(shelf, *captions):
    shelf.grown_ups()
    for caption in ("Progress", *captions):
        shelf.click(caption)
    return shelf


def test_with_no_children_it_says_what_to_do(shelf):
    assert any("Add the children" in text for text in progress(shelf).texts)


def test_a_teacher_sees_who_misses_a_word_and_saves_a_groups_reports(open_shelf, home):
    school = a_class("Ada", "Bo", "Cy", Reds=["Ada", "Bo"])
    answer(school, "Ada", "said", "v", weeks_back=1)
    for name, tries in {"Ada": "xv", "Bo": "v", "Cy": "x"}.items():
        answer(school, name, "because", tries)
    shelf = progress(open_shelf(size=(1024, 600)), "because")
    assert "Ada (1 wrong, 1 right), Cy (1 wrong, 0 right)" in shelf.texts
    shelf.key("escape")
    shelf.click("Earlier week")
    assert "said" in shelf.captions and "because" not in shelf.captions and "Last week" in shelf.texts
    for caption in "Everyone", "Reds", "Reports", "Save as PDF", "OK":
        shelf.click(caption)
    [file] = home.glob("**/*.pdf")
    assert len(PdfDocument(file)) == 2 and "Cy" not in shelf.captions
    shelf.control("Ada").take_focus()
    shelf.key("right", "right", "enter")
    assert {"Bo", "because", "Nothing stands out just now."} <= set(shelf.texts)
    shelf.key("tab", "enter")
    assert {"Ada", "said", "1 wrong, 1 right"} <= set(shelf.texts)


def test_a_class_too_wide_for_the_window_is_shown_in_parts(open_shelf):
    a_class(*(f"Child {number:02}" for number in range(40)))
    shelf = progress(open_shelf(size=(1024, 600)))
    first = {caption for caption in shelf.captions if caption.startswith("Child ")}
    shelf.click("More children")
    rest = {caption for caption in shelf.captions if caption.startswith("Child ")}
    assert len(first) == len(rest) == 20 and not first & rest


@pytest.mark.slow
def test_one_button_sets_a_childs_misses_and_she_can_play_them(open_shelf, home):
    school = a_class("Ada", "Bo")
    answer(school, "Ada", "beaucoup", "x", language="fr")
    answer(school, "Ada", "8 + 7", "x", "pairs", match="15")
    answer(school, "Ada", "b", "x", "ispy")
    answer(school, "Bo", "said", "x")
    shelf = progress(open_shelf(child="Ada"), "Ada", "Set practice")
    household = stored.household(shelf)
    assert "Set for Ada" in shelf.texts and not household.work.for_child(household.children.named("Bo"))
    shelf.click("Undo")
    assert not household.work.all
    for caption in "Set practice", "OK", "The class":
        shelf.click(caption)
    assert {"a", "c", "1+1"} <= {each.replace(" ", "") for each in shelf.captions}, (
        "set work is in the grid before anyone has tried it"
    )
    assert len(files := list(home.glob("data/library/*/*.csv"))) == 5
    assert not any("Ada" in file.name + file.read_text("utf-8") for file in files)
    shelf.click("Home")
    works = household.work.for_child(stored.playing(shelf))
    assert sorted(work.activity for work in works) == [
        "letters",
        "letters",
        "numbers",
        "pairs",
        "pairs",
        "pairs",
        "wordsearch",
    ]
    before = len(shelf.answers)
    for work in works:
        shelf.run(work.activity, home / "data/library" / work.content, level=work.level)
        if work.activity == "pairs":
            find_all_by_memory(shelf, ("beaucoup", "8 + 7", "b"))
        elif work.activity == "wordsearch":
            assert "beaucoup" in shelf.captions
    assert {("beaucoup", True), ("8 + 7", True), ("b", True)} <= set(shelf.answers[before:])
    [spoken_in] = {e.facts["language"] for e in household.journal.find("answer", item="beaucoup")}
    assert spoken_in == "fr"


def test_the_grid_sets_each_list_only_for_those_who_miss_something_in_it(open_shelf):
    school = a_class("Ada", "Bo", "Cy")
    answer(school, "Ada", "b", "x", "ispy")
    for name, word, tries in ("Ada", "said", "x"), ("Bo", "friend", "x"), ("Cy", "said", "v"):
        answer(school, name, word, tries)
    shelf = progress(open_shelf(child="Ada"))
    assert [text for text in shelf.texts if "/" in text] == ["1/1", "1/1", "1/2"], "of those who have tried it"
    shelf.click("Set practice")
    titles = [{work.task.title for work in school.work.for_child(child)} for child in school.children.all]
    assert titles == [{"Words to practise", "Letters to practise"}, {"Words to practise"}, set()]
