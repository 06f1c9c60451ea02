"""The `report` command: JSON, a page for each child, and the answers as CSV."""

import csv

import pytest
from pypdfium2 import PdfDocument

import stored
from classes import a_class, answer, event, played


@pytest.fixture
def school():
    household = a_class("Zofia", "Ada", "Gone", Reds=["Zofia"])
    answer(household, "Zofia", "because", "xxv")
    answer(household, "Zofia", "Because", "v")
    answer(household, "Zofia", "3+4", "x", "pairs")
    answer(household, "Gone", "cat", "x")
    stored.count(household, household.children.named("Zofia"), "wordsearch")
    stored.count(household, household.children.named("Zofia"), "wordsearch", won=False)
    household.children.remove([household.children.named("Gone")])
    return household


def test_json_has_each_child_but_those_in_the_bin(command, school):
    activities = [
        {"id": "pairs", "played": 0, "won": 0, "items": [{"item": "3+4", "right": 0, "wrong": 1}]},
        {"id": "wordsearch", "played": 2, "won": 1, "items": [{"item": "because", "right": 2, "wrong": 2}]},
    ]
    zofia = {"name": "Zofia", "group": "Reds", "activities": activities}
    assert command("report", "--json").json == {"children": [{"name": "Ada", "group": None, "activities": []}, zofia]}
    for words in ["--json", "zofia"], ["--group", "reds", "--json"]:
        assert command("report", *words).json == {"children": [zofia]}


def test_a_new_computer_has_nobody_to_report_on(command, tmp_path):
    assert command("report", "--json").json == {"children": []}
    assert command("report", "-o", tmp_path / "a.pdf").status == 1 and not (tmp_path / "a.pdf").exists()


def test_what_cannot_be_done_is_said(command, school, tmp_path):
    (tmp_path / "file").touch()
    for words, status, said in [
        (["Eve", "--json"], 1, "no child named Eve"),
        (["Gone", "--json"], 1, "in the bin"),
        (["--group", "Blues", "--json"], 1, "The groups are: Reds"),
        (["-o", tmp_path / "a.docx"], 2, ".pdf"),
        (["-o", tmp_path / "file" / "a.csv"], 1, "could not be saved"),
    ]:
        result = command("report", *words)
        assert (result.status, result.out) == (status, "") and said in result.err


def test_each_child_has_one_page_however_much_there_is_to_tell(command, school, tmp_path):
    ada = school.children.named("Ada")
    school.journal.add(event("answer", ada, f"game{n % 9}", f"word{'abc'[n % 3] * n}", n % 2) for n in range(90))
    school.journal.add([played(ada, "pairs", 95)])
    school.add_class(["Mo \U00010900\U000e0fff"])
    result = command("report", "-o", tmp_path / "all.pdf", "--lang", "fr")
    pages = [page.get_textpage().get_text_range() for page in PdfDocument(tmp_path / "all.pdf")]
    assert result.status == 0 and len(pages) == 3
    assert "Ada" in pages[0] and "1 h 35 min" in pages[0] and "autres" in pages[0]
    assert pages[2].index("Zofia") < pages[2].index("because") < pages[2].index("À travailler") < pages[2].index("3+4")


def test_the_csv_has_every_answer_and_keeps_text_as_text(command, school, tmp_path):
    school.add_class(["=Jo"])
    for item in "3-4", "1/2", "@SUM(A1)", "007", "7", "é":
        answer(school, "=Jo", item, "v", "pairs")
    assert command("report", "-o", tmp_path / "a.csv").status == 0
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["Item"] for row in rows if row["Name"] == "'=Jo"] == ["'3-4", "'1/2", "'@SUM(A1)", "'007", "7", "é"]
    hers = [(row["Group"], row["Activity"], row["Item"], row["Correct"]) for row in rows if row["Name"] == "Zofia"]
    assert hers[2:] == [
        ("Reds", "Word Search", "because", "1"),
        ("Reds", "Word Search", "Because", "1"),
        ("Reds", "Pairs", "3+4", "0"),
    ]
    assert len(rows) == 11
