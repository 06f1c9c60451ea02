"""A word list is kept once, is played in Word Search and in Pairs, and is spoken in its own language."""

import wave

import pytest
from PIL import Image

from office import xlsx
from pairs_play import a_group, turn
from playshelf.cli import main
from playshelf.media import Source, read_list
from playshelf_pairs.formats import SETS
from playshelf_wordsearch.formats import LISTS
from talking import last_played, record

ANIMALS = "jirafa\nperro\ngato\n"
TWO_COLUMNS = "jirafa,giraffe\nperro,dog\ngato,cat\n"


def kept(home):
    (item,) = home.glob("data/library/*/[!.]*")
    assert item.parent.name == "word-lists"
    return Source(item)


def languages(item):
    """Of the words in Word Search, and of each side of a pair."""
    return LISTS.read(item, []).language, *("".join(card.name) for card in SETS.read(item, []).scenarios[0].groups[0])


def games(item):
    return {
        game.title[""]: [[card.text.get("", card.picture) for card in group] for group in game.groups]
        for game in SETS.read(item, []).scenarios
    }


def file_of(tmp_path, text, name="Zoo.txt"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Language: Spanish\n{ANIMALS}", ("jirafa", "es", "es")),
        (f"{ANIMALS}langue : espagnol", ("jirafa", "es", "es")),
        (f"Spanish,English\n{TWO_COLUMNS}", ("jirafa", "es", "en")),
        (f"Language: es, en\n{TWO_COLUMNS}", ("jirafa", "es", "en")),
        ("language: a way of speaking\nhat: it is worn on the head", ("language", "", "")),
    ],
)
def test_a_list_may_state_its_languages(text, expected):
    reading = read_list(text)[0]
    assert (reading.words[0], reading.language, reading.partner_language) == expected


def test_two_columns_make_three_games_and_add_gives_each_its_language(tmp_path, home, capsys):
    file = str(file_of(tmp_path, TWO_COLUMNS))
    assert main(["add", file, "--words-in", "Spinach"]) == 2
    assert main(["add", file, "--words-in", "es,en"]) == main(["add", file, "--words-in", "es,en"]) == 0
    assert "Added Zoo.csv for pairs, letters, wordsearch." in capsys.readouterr().out
    assert languages(kept(home)) == ("es", "es", "en")
    assert {title: groups[0] for title, groups in games(kept(home)).items()} == {
        "What goes together?": ["jirafa", "giraffe"],
        "Picture and word": ["🦒", "jirafa"],
        "Word and word": ["jirafa", "jirafa"],
    }


def test_a_dropped_list_is_given_a_language_and_spoken_in_it(shelf, tmp_path, home, monkeypatch):
    shelf.drop(file_of(tmp_path, f"{ANIMALS}pie\n"))
    shelf.click("Language")
    shelf.unlock()
    for caption in ("Spoken in", "Spanish", "OK", "Pairs"):
        shelf.click(caption)
    assert kept(home).read_text() == f"{ANIMALS}pie\nLanguage: es\n"
    assert not any(word.picture for word in LISTS.read(kept(home), []).words)
    said = []
    monkeypatch.setattr(shelf.activity.host.voice, "say", lambda words, language="": said.append(language))
    turn(shelf, *a_group(shelf))
    assert said == ["es", "es"]


def test_a_workbook_is_given_a_language_in_my_content(shelf, tmp_path, home):
    assert main(["add", str(xlsx(tmp_path / "Zoo.xlsx", [[word] for word in ANIMALS.split()]))]) == 0
    shelf.grown_ups()
    for caption in ("My content", "Zoo", "Language", "Spoken in"):
        shelf.click(caption)
    shelf.type("cata")
    shelf.key("enter")
    shelf.click("OK")
    assert languages(kept(home)) == ("ca", "ca")


def test_either_editor_changes_the_one_list_for_both_games(shelf, tmp_path, home):
    shelf.edit("pairs")
    shelf.clipboard = f"Title: Zoo\nSpanish,English\n{TWO_COLUMNS}"
    shelf.key("ctrl+v")
    shelf.click("Save")
    assert languages(kept(home)) == ("es", "es", "en")
    shelf.home()

    shelf.edit("wordsearch", kept(home).path)
    shelf.click("gato")
    record(shelf, "gato", hold=1)
    recording = last_played(shelf)
    shelf.control("The word").take_focus()
    shelf.type("s")
    shelf.click("Save")
    assert games(kept(home))["What goes together?"][-1] == ["gatos", "cat"]
    assert [file.parent.name for file in home.glob("data/recordings/*/*")] == ["es"]
    shelf.home()

    pairs = shelf.run("pairs")
    assert kept(home) in pairs.host.requester.offered()
    pairs.host.voice.say("gato", language="es")
    shelf.advance(0.01)
    assert last_played(shelf).pcm == recording.pcm


def test_a_list_that_grows_into_a_set_stays_for_word_search(shelf, tmp_path, home):
    assert main(["add", str(file_of(tmp_path, ANIMALS))]) == 0
    shelf.edit("pairs", kept(home).path)
    shelf.click("“gato”")
    shelf.click("Text when it is turned over")
    shelf.type("Miaow")
    shelf.click("Save")
    assert sorted(item.parent.name for item in home.glob("data/library/*/Zoo*")) == ["card-sets", "word-lists"]


def test_two_columns_in_doubt_are_words_in_one_game_and_pairs_in_the_other(shelf, tmp_path, home):
    shelf.drop(file_of(tmp_path, "hot,cold\nbig,small\n"))
    shelf.click("OK")
    assert [word.text for word in LISTS.read(kept(home), []).words] == ["hot", "cold", "big", "small"]
    assert games(kept(home))["What goes together?"] == [["hot", "cold"], ["big", "small"]]


def test_a_grown_up_records_the_children_and_each_is_greeted_by_name(shelf):
    shelf._shell.household.children.add_class(["Emma", "Zoé"])
    shelf.grown_ups()
    for caption in ("Children", "Tick all", "Record names"):
        shelf.click(caption)
    record(shelf, "Zoé", hold=1)
    name = last_played(shelf)
    shelf._shell.back_to_menu()
    shelf.click(shelf._shell.household.children.playing.name)
    shelf.click("Zoé")
    assert shelf.spoken[-1].endswith(" Zoé") and last_played(shelf).pcm.endswith(name.pcm[len(name.pcm) // 2 :])


def test_a_recorded_name_goes_before_the_sound_beside_a_picture(shelf, photo):
    for name, colour in (("cat", "red"), ("dog", "blue")):
        Image.new("RGB", (60, 60), colour).save(picture := photo(f"Pets/{name}.png"))
        with wave.open(str(picture.with_suffix(".wav")), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(800))
    shelf.edit("pairs", picture.parent)
    shelf.click("dog")
    record(shelf, "dog", hold=1)
    shelf.run("colouring", picture)
    assert shelf.spoken[-1] == "dog Pick a colour, and draw what you like!"
    pairs = shelf.run("pairs", picture.parent)
    before = len(shelf.spoken)
    for target in pairs.targets():
        shelf.click_at(*target.rect.centre)
        shelf.advance(3)
    assert {"cat", "dog"} & set(shelf.spoken[before:]) == {"dog"}, shelf.texts
