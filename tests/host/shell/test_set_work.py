"""Setting work as a teacher does, and doing it as a child does."""

import json
from contextlib import closing

import pytest
from pypdfium2 import PdfDocument

from playshelf.children.household import Household
from playshelf.children.set_work import Task
from playshelf.cli import main
from playshelf.library.albums import rename
from playshelf.media import Source
from toys import Steps, plugin

WORDS = "cat\ndog\nfish\nbird"
LIST = "word-lists/week.txt"


def click(shelf, *captions):
    for caption in captions:
        shelf.click(caption)


def work_tiles(shelf):
    """Those of both pages, each with whether it is ticked."""
    found = {}
    for _page in range(2):
        found |= {tile.caption: tile.work.done for tile in shelf.controls if hasattr(tile, "work")}
        shelf.key("pagedown")
    return found


@pytest.fixture
def school(home):
    household = Household()
    ann, bo, cy = household.add_class(["Ann", "Bo", "Cy"])
    household.groups.put_each({ann: "Reds", bo: "Reds", cy: "Blues"})
    (file := home / "data/library" / LIST).parent.mkdir(parents=True)
    file.write_text(WORDS)
    return household


def test_from_the_menu_a_pasted_list_is_the_reds_in_three_games_in_eight_clicks(school, open_shelf, monkeypatch):
    school.pin.note_offer()
    monkeypatch.setattr("playshelf.shell.lock.lock._QUESTIONS", [(30, 410)])
    shelf = open_shelf(child="Ann")
    shelf.clipboard = "Spellings week 3\n\nbecause\nfriend\nsaid\npeople"
    click(shelf, *(clicks := ["Grown-ups", "1", "2", "3", "Set work", "Paste a list", "Reds", "Set it"]))
    assert len(clicks) == 8 and shelf.texts.count("Done: 0 of 2.") == 3
    assert not school.work.for_child(school.children.named("Cy"))
    shelf.click("Home")
    assert set(shelf.captions[:3]) == {f"{game}: Spellings week 3" for game in ("Letters", "Pairs", "Word Search")}
    shelf.click("Word Search: Spellings week 3")
    assert {placed.word.text for placed in shelf.activity.puzzle.words} == {"because", "friend", "said", "people"}


@pytest.mark.parametrize(("level", "words", "cards"), [(0, 6, 12), (1, 4, 6)])
def test_a_list_is_asked_whole_unless_a_level_was_chosen(school, open_shelf, home, level, words, cards):
    (home / "data/library" / LIST).write_text("because\nfriend\nsaid\nschool\nhouse\npeople")
    school.work.add(
        Task("wordsearch", LIST, level, title="Six"), Task("pairs", LIST, level, title="Six"), everyone=True
    )
    shelf = open_shelf(child="Ann")
    shelf.click("Word Search: Six")
    assert (shelf.game.level, len(shelf.activity.puzzle.words)) == (1, words)
    shelf.click("Hint"), shelf.advance(1), shelf.home(), shelf.click("Word Search: Six")
    assert shelf.game.saved_state and len(shelf.activity.puzzle.words) == words
    shelf.home(), shelf.click("Pairs: Six"), shelf.advance(1)
    assert len(shelf.activity.play.deal.faces) == cards


def test_work_resumes_is_ticked_by_its_own_level_however_it_is_reached_and_leads_on(school, open_shelf):
    school.work.add(Task("one", level=2), Task("two", level=2), everyone=True)
    shelf = open_shelf(plugin(Steps, ids=("one", "two"), levels=["Easy", "Hard"]), child="Ann")

    def win():
        shelf.activity.taken = list(range(shelf.activity.goal - 1))
        shelf.click_at(50, 50)
        shelf.advance(1.5)

    shelf.click("Two: Set work")
    shelf.click_at(50, 50)
    click(shelf, "Home", "Two: Set work")
    assert (shelf.game.level, shelf.activity.taken) == (2, [1])
    shelf.run("one", level=1)
    win()
    shelf.click("Next")
    assert shelf.game.level == 1 and shelf.activity.taken == []
    click(shelf, "Level", "Level 2")
    win()
    shelf.click("Next")
    assert shelf.activity.taken == [1]
    shelf.power_cut()
    assert work_tiles(shelf) == {"One: Set work": True, "Two: Set work": False}
    shelf.grown_ups()
    shelf.click("Set work")
    assert "Done: 1 of 3. Still to do: Bo, Cy" in shelf.texts


def test_an_activity_with_no_end_is_done_after_two_minutes(school, open_shelf):
    school.work.add(Task("toy"), everyone=True)
    shelf = open_shelf(plugin(), child="Ann")
    for seconds, done in (100, False), (121, True):
        shelf.click("Toy: Set work")
        shelf.advance(seconds)
        shelf.home()
        assert work_tiles(shelf) == {"Toy: Set work": done}
        assert shelf.captions[0] == "Toy: Set work", "she sees her new tick"


def test_hidden_content_opens_and_what_is_missing_is_explained_and_can_be_taken_away(school, open_shelf, home):
    ann = school.children.named("Ann")
    school.children.show([ann], ["wordsearch"], False)
    school.content_rules.change("wordsearch", [ann.id], lambda rule: rule.showing(["week.txt"], False))
    missing = Task("chess"), Task("pairs", "word-lists/gone.txt"), Task("slide", "../children.toml")
    school.work.add(Task("wordsearch", LIST, title="Week"), *missing, everyone=True)
    shelf = open_shelf(child="Ann")
    assert list(work_tiles(shelf)) == ["Word Search: Week"]
    shelf.click("Word Search: Week")
    assert shelf.game.source == Source(home / "data/library" / LIST)
    shelf.home()
    shelf.grown_ups()
    shelf.click("Set work")
    assert [text.split()[3] for text in shelf.texts if text.startswith("Not shown")] == ["content"] * 2 + ["activity"]
    shelf.click("Take away")
    assert len(school.work.all) == 3
    shelf.click("Undo")
    assert len(school.work.all) == 4


def test_work_set_from_its_card_follows_an_edit_and_a_new_name(school, open_shelf):
    shelf = open_shelf(child="Cy")
    shelf.grown_ups()
    click(shelf, "My content", "week", "Set as work")
    shelf.key("right", "right", "space")  # The first only shows where the keyboard is.
    assert shelf.control("Blues").selected
    click(shelf, "Set it", "week", "Edit", "Save", "Home")
    (key,) = {work.content for work in school.work.all}
    assert key != LIST
    rename("", [key], "Pets")
    shelf.click("Home")
    assert sorted(work_tiles(shelf)) == ["Letters: Pets", "Pairs: Pets", "Word Search: Pets"]


def test_a_picture_that_was_begun_is_taken_up_again_and_done_when_the_child_says_so(school, open_shelf):
    shelf = open_shelf(child="Ann")
    shelf.grown_ups()
    click(shelf, "Set work", "Choose a game", "Colouring", "Apple", "Ann", "Set it", "Home", "Colouring: Apple")
    school.work.add(Task("slide"), everyone=True)
    shelf.click_at(600, 330)
    click(shelf, "Home", "Colouring: Apple")
    assert not shelf.activity.paint_area.painting.is_blank
    click(shelf, "Home", "Colouring", "Carry on", "Done!")
    shelf.advance(5.1)
    assert shelf.captions == ["Picture Slide: Set work", "Later"]
    assert school.work.done_by(school.work.all[0]) == {school.children.named("Ann").id}


def test_a_class_list_pasted_again_moves_children_and_a_group_is_ticked_and_made_by_clicks(school, open_shelf):
    def groups():
        household = Household()
        return {child.name: getattr(household.groups.of(child), "name", "") for child in household.children.all}

    shelf = open_shelf(child="Ann")
    shelf.grown_ups()
    shelf.click("Children")
    shelf.clipboard = "Name\tGroup\nAnn\tblues\nBo\t\nCy\tBlues\nDi\tGreens"
    shelf.key("ctrl+v", "enter")
    assert groups() == {"Ann": "Blues", "Bo": "Reds", "Cy": "Blues", "Di": "Greens"}
    click(shelf, "Blues", "Di", "Groups")
    shelf.type("Owls")
    shelf.key("enter")
    assert groups() == {"Ann": "Owls", "Bo": "Reds", "Cy": "Owls", "Di": "Owls"} and shelf.texts.count("Owls") == 4


def test_work_waits_while_its_content_is_in_the_bin_and_is_erased_with_it(school, open_shelf, home):
    school.work.add(Task("wordsearch", LIST, title="Week"), everyone=True)
    shelf = open_shelf(child="Ann")
    shelf.grown_ups()
    click(shelf, "My content", "week", "Remove", "Bin", "week", "Bring back", "Home")
    assert list(work_tiles(shelf)) == ["Word Search: Week"]
    shelf.grown_ups()
    click(shelf, "My content", "week", "Remove", "Bin", "Empty the bin", "Erase")
    assert {"week" in file.read_text().lower() for file in (home / "data").glob("work.toml*")} == {False}


@pytest.mark.slow
def test_set_work_is_printed_whole_for_each_child_from_its_card_the_game_or_a_terminal(
    school, open_shelf, home, capsys
):
    words = {"because", "friend", "said", "school", "house", "people"}
    (file := home / "data/library" / LIST).write_text("\n".join(sorted(words)))
    school.work.add(Task("wordsearch", LIST, title="Six"), Task("pairs", LIST), groups=[school.groups.named("Reds").id])

    def printed():
        [pdf] = home.rglob("*.pdf")
        with closing(PdfDocument(pdf.read_bytes())) as document:
            pages = [set(page.get_textpage().get_text_range().split()) for page in document]
        pdf.unlink()
        return [page & {"Ann", "Bo", "Cy", *words} for page in pages]

    for path in [], [str(file)]:
        assert main(["print", "pairs", *path, "--group", "Reds", "--json"]) == 0
        assert [len(sheet["groups"]) for sheet in json.loads(capsys.readouterr().out)] == [6, 6]
    school.work.remove(school.work.all[1])
    shelf = open_shelf(child="Cy")
    shelf.grown_ups()
    click(shelf, "Set work", "Print", "With the answers")
    every_word = "Every word of the list (up to 30)"
    assert shelf.control(every_word).value
    click(shelf, "Save as PDF", "OK")
    assert printed() == [{"Ann", *words}, {"Bo", *words}]
    click(shelf, "Print", every_word, "With the answers", "Save as PDF", "OK")
    assert [len(page & words) for page in printed()] == [4, 4]
    assert not Household().journal.find("time", activity="wordsearch")
    shelf.run("wordsearch", file)
    shelf.click("Print")
    shelf.unlock()
    click(shelf, "Everyone", "With the answers", "Save as PDF")
    assert [len(page) for page in printed()] == [7, 7, 5]
    assert any("switch on" in text for text in shelf.texts) and not any("--set" in text for text in shelf.texts)


def test_notes_look_different_and_ticked_ones_give_way_to_work_and_games(school, open_shelf, home):
    tasks = [Task("pairs", f"word-lists/{name}.txt", title=name) for name in "ABCDE"]
    for task in tasks:
        (home / "data/library" / task.content).write_text(WORDS)
    school.work.add(*tasks, everyone=True)
    for task in tasks[:3]:
        school.work.note_done(school.children.named("Ann"), task)
    school.journal.save()
    shelf = open_shelf(child="Ann")
    assert len({tile.work.mark for tile in shelf.controls if hasattr(tile, "work")} - {""}) == 3
    assert shelf.captions[:4] == ["Pairs: D", "Pairs: E", "Pairs: C", "Pairs"] and "Ludo" in shelf.captions
    shelf.click("More")
    assert shelf.control("Pairs: A").work.done
