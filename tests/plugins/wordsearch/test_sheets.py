"""A weekly list on paper: every word is there, or is named."""

import json

import pytest

from playshelf.cli import main

WEEK = ["said", "were", "they", "which", "because", "people", "thought", "through", "enough", "friend"]


@pytest.fixture
def week(tmp_path):
    (file := tmp_path / "week.txt").write_text("\n".join(WEEK))
    return file


def printed(capsys, file, *options):
    assert main(["print", "wordsearch", str(file), "--seed", "1", "--json", *options]) == 0
    out, told = capsys.readouterr()
    return json.loads(out), told


def test_words_that_the_level_has_no_room_for_are_named_with_the_mend(week, capsys):
    [sheet], told = printed(capsys, week, "--level", "2")
    missing = [word for word in WEEK if word not in {each["word"] for each in sheet["words"]}]
    assert len(missing) == 2 and f"Not on the sheet: {', '.join(missing)}." in told
    assert "10 words, and a sheet hides 8" in told and "every_word=on" in told


def test_a_set_names_the_words_that_no_sheet_has(week, capsys):
    told = printed(capsys, week, "--count", "20")[1]
    assert "On no sheet: because, thought, through." in told and "On some sheets only: said, were" in told


@pytest.mark.parametrize("options", [["--level", "3"], ["--set", "every_word=on"]])
def test_nothing_is_said_when_every_word_is_there(week, capsys, options):
    [sheet], told = printed(capsys, week, *options)
    assert {each["word"] for each in sheet["words"]} == set(WEEK) and not told


def test_a_topic_is_drawn_from_without_a_word_said(capsys):
    assert main(["print", "wordsearch", "--json"]) == 0 and not capsys.readouterr().err


def test_a_turkish_grid_keeps_its_dots(tmp_path, capsys):
    (file := tmp_path / "a.txt").write_text("İNEK\nBALIK\nKEDİ\n", encoding="utf-8")
    for setting, letters in ("off", {"inek", "balık", "kedi"}), ("on", {"İNEK", "BALIK", "KEDİ"}):
        [sheet], _told = printed(capsys, file, "--set", f"capitals={setting}")
        assert {each["letters"] for each in sheet["words"]} == letters


def open_print(shelf, file):
    shelf.run("wordsearch", file, seed=1).host.printer.print()
    shelf.unlock()


def test_the_window_names_them_before_anything_goes_to_the_printer(shelf, week, monkeypatch):
    sent = []
    monkeypatch.setattr("playshelf.printing.spooler.send", lambda *job: sent.append(job))
    week.write_text("\n".join([*WEEK, "pneumonoultramicroscopic"]))
    open_print(shelf, week)
    shelf.click("Print it now")
    told = " ".join(shelf.texts)
    assert not sent and "Not on the sheet: " in told and "because" in told and "pneumono" in told
    shelf.click("Print it now")
    assert len(sent) == 1


def test_the_window_can_print_every_word(shelf, week):
    open_print(shelf, week)
    shelf.click("Every word of the list (up to 30)")
    shelf.click("Save as PDF")
    assert "Saved" in shelf.texts and not any("Not on the sheet" in text for text in shelf.texts)
