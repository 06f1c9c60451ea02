"""Groups and set work as they are stored: by command, when children are erased, and in backups."""

import json
from contextlib import closing
from types import SimpleNamespace

import pytest
from pypdfium2 import PdfDocument

from backups import quiet
from playshelf.children.household import Household
from playshelf.children.name_order import by_name
from playshelf.children.set_work import Task
from playshelf.cli import main
from playshelf.sharing.backup.archive import back_up
from playshelf.sharing.backup.restore import restore


def class_of(**groups):
    household = Household()
    household.groups.put_each(dict(zip(household.add_class(list(groups)), groups.values(), strict=True)))
    return household


def listed(capsys):
    capsys.readouterr()
    assert main(["children", "list", "--json"]) == 0
    return {child["name"]: child["group"] for child in json.loads(capsys.readouterr().out)["children"]}


def work_of(name):
    household = Household()
    return [work.activity for work in household.work.for_child(household.children.named(name))]


def set_for(household, activity, *, group="", child="", **task):
    groups = [household.groups.named(group).id] if group else []
    children = [household.children.named(child).id] if child else []
    return household.work.add(Task(activity, **task), groups=groups, children=children, everyone=not (group or child))


def test_names_sort_as_in_a_register():
    names = "Åsa, ben, Émile, Emma R., Emmanuel, Lena, Łukasz, Maß, Mast, Øystein, Table 2, Table 10, Zofia, Ζωή, Яна"
    people = [SimpleNamespace(name=name) for name in names.split(", ")]
    assert by_name(reversed(people)) == people


@pytest.mark.parametrize(
    ("letters", "names"), [("zåäö", "Anna Zoe Åsa Ärla Östen"), ("nñ", "Nuria Ñeco Olga"), ("lł", "Lucyna Łada Maja")]
)
def test_a_language_can_have_letters_of_its_own(monkeypatch, letters, names):
    monkeypatch.setattr("playshelf.translation.Translator.table", lambda _self: {"letters_after": letters})
    people = [SimpleNamespace(name=name) for name in names.split()]
    assert by_name(reversed(people)) == people


def test_groups_are_made_renamed_and_removed_by_command(capsys):
    assert main(["children", "add", "Ann", "Bo", "--group", "Reds"]) == main(["children", "add", "Cy"]) == 0
    assert listed(capsys) == {"Ann": "Reds", "Bo": "Reds", "Cy": None}
    assert (
        main(["children", "group", "Blues", "bo", "Cy"]) == main(["children", "group", "reds", "--rename", "Top"]) == 0
    )
    for refused in (
        ["Top", "Cy", "Nobody"],
        ["Top", "--rename", "BLUES"],
        ["Reds", "--remove"],
        ["x" * 25, "Cy"],
        ["Top"],
    ):
        assert main(["children", "group", *refused]) != 0
    assert listed(capsys) == {"Ann": "Top", "Bo": "Blues", "Cy": "Blues"}
    assert main(["children", "group", "Reds", "Cy"]) == main(["children", "group", "Blues", "--remove"]) == 0
    assert listed(capsys) == {"Ann": "Top", "Bo": None, "Cy": "Reds"}


def test_a_groups_work_reaches_who_joins_later_and_stays_with_its_children_when_it_goes():
    household = class_of(Ann="Reds", Bo="", Cy="")
    set_for(household, "slide", group="Reds")
    household.groups.put([household.children.named("Bo")], "reds")
    assert (work_of("Bo"), work_of("Cy")) == (["slide"], [])
    household.groups.remove(household.groups.named("Reds"))
    household.groups.put([household.children.named("Cy")], "Reds")
    assert (work_of("Ann"), work_of("Bo"), work_of("Cy")) == (["slide"], ["slide"], [])


def test_erasing_takes_a_child_out_and_the_next_class_finds_no_work_even_after_a_restore(home, tmp_path):
    household = class_of(Ann="Reds", Bo="Reds")
    set_for(household, "slide", child="Ann"), set_for(household, "pairs", group="Reds")
    set_for(household, "ludo")
    back_up(backup := tmp_path / "b.zip", quiet)
    household.erase([ann := household.children.named("Ann")])
    assert [work.activity for work in household.work.all] == ["pairs", "ludo"]
    assert not [file for file in (home / "data").glob("work.toml*") if ann.id in file.read_text()]
    household.erase(household.children.all)
    restore(backup, quiet)
    assert Household().groups.all == [] and class_of(Di="Reds").work.all == []


def test_a_backup_brings_groups_work_and_ticks_to_namesakes_but_not_what_was_taken_away(tmp_path, monkeypatch):
    there = class_of(Ann="Reds", Bo="Blues")
    there.groups.rename(there.groups.named("Blues"), "Top")
    set_for(there, "slide", child="Ann"), set_for(there, "pairs", group="Top")
    there.work.note_done(ann := there.children.named("Ann"), Task("slide"))
    there.journal.save()
    back_up(backup := tmp_path / "b.zip", quiet)
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "other"))
    class_of(Ann="", Cy="Top").groups.remove(class_of(Di="Reds").groups.named("Reds"))
    restore(backup, quiet, same=[ann.id])
    here = Household()
    groups = {group.name: [child.name for child in here.groups.members(group)] for group in here.groups.all}
    assert groups == {"Top": ["Bo", "Cy"]}
    assert (work_of("Ann"), work_of("Bo"), work_of("Cy")) == (["slide"], ["pairs"], ["pairs"])
    assert here.work.done_by(here.work.all[0]) == {here.children.named("Ann").id}
    here.work.remove(here.work.all[1])
    assert not restore(backup, quiet).changes and work_of("Bo") == []


@pytest.fixture
def levels(open_shelf):
    """Ann is set level 3, Bo last chose level 2, and Cy has never played."""
    household = class_of(Cy="Reds", Bo="Reds", Ann="Reds", Di="Blues")
    set_for(household, "slide", child="Ann", level=3)
    household.stores.store(household.children.named("Bo").id, "_host", "slide").replace({"values": {"level": 2}})
    return open_shelf(child="Di")


def test_a_group_gets_one_sheet_each_at_their_level(levels, capsys):
    assert main(["print", "slide", "--group", "reds", "--json"]) == 0
    sheets = [(each["child"], each["columns"]) for each in json.loads(capsys.readouterr().out)]
    assert sheets == [("Ann", 5), ("Bo", 4), ("Cy", 3)]
    assert main(["print", "slide", "--group", "Greens", "--json"]) == 2 and "Blues, Reds" in capsys.readouterr().err


def test_the_print_button_makes_one_pdf_with_a_name_on_each_sheet(levels, home):
    shelf = levels
    shelf.run("wordsearch")
    shelf.click("Print")
    shelf.unlock()
    for caption in "Reds", "With the answers", "Save as PDF":
        shelf.click(caption)
    (pdf,) = home.rglob("*Reds*.pdf")
    with closing(PdfDocument(pdf.read_bytes())) as document:
        pages = [page.get_textpage().get_text_range().split() for page in document]
    assert [{"Ann", "Bo", "Cy", "Di"} & set(words) for words in pages] == [{"Ann"}, {"Bo"}, {"Cy"}]


def test_removing_a_group_lifts_no_time_limit():
    household = class_of(Ann="Reds", Bo="Reds", Cy="Blues")
    household.limits.set_for_group(reds := household.groups.named("Reds"), 30)
    household.limits.set_for([household.children.named("Bo")], 0)
    household.groups.remove(reds)
    assert list(map(household.limits.minutes_of, household.children.all)) == [30, 0, 0]
