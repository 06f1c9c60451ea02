"""A list shows its words before it is added, and one click reads it in another way."""

import pytest

import office

TOYS = "teddy bear picnic\nred fire engine"


@pytest.fixture
def grown_ups(open_shelf):
    shelf = open_shelf(size=(1024, 600))
    shelf.click("Grown-ups")
    shelf.unlock()
    return shelf


def drop(shelf, path, data):
    path.write_bytes(data)
    shelf.drop(path)
    shelf.advance(1)


def words_played(shelf):
    shelf.advance(1)
    return [word.text for word in shelf.game.content.words]


def test_the_add_card_shows_the_words_and_adds_the_reading_that_was_chosen(grown_ups, tmp_path):
    drop(grown_ups, tmp_path / "Toys.txt", TOYS.encode())
    assert {"teddy", "engine"} <= set(grown_ups.texts) and not grown_ups.layout_faults
    grown_ups.click("Keep the spaces")
    assert "teddy bear picnic" in grown_ups.texts and "teddy" not in grown_ups.texts
    grown_ups.click("Add")
    grown_ups.click("Word Search")
    assert words_played(grown_ups) == TOYS.split("\n")


def test_the_add_card_says_the_encoding_and_offers_the_others(grown_ups, tmp_path):
    drop(grown_ups, tmp_path / "Mots.txt", "forêt\nchat".encode("cp1252"))
    grown_ups.click("Windows-1250")
    assert "foręt" in grown_ups.texts and any("read as Windows-1250" in text for text in grown_ups.texts)
    grown_ups.click("Windows-1252")
    grown_ups.click("Add")
    grown_ups.click("Word Search")
    assert words_played(grown_ups) == ["forêt", "chat"]


def test_the_add_card_names_what_a_folder_will_leave_out(grown_ups, tmp_path, photo):
    (photo("Trip/sea.png").parent / "waves.mp4").write_bytes(b"\0")
    grown_ups.drop(tmp_path / "Trip")
    grown_ups.advance(1)
    assert any(text.startswith("waves.mp4: Playshelf plays no videos") for text in grown_ups.texts)


def test_a_list_in_doubt_that_is_dropped_on_the_menu_is_shown_first_and_keeps_its_pictures(shelf, tmp_path, photo):
    photo("ted.png")
    drop(shelf, tmp_path / "Toys.txt", TOYS.replace("\n", ",ted.png\n").encode())
    shelf.click("Keep the spaces")
    shelf.click("OK")
    shelf.click("Word Search")
    assert words_played(shelf) == TOYS.split("\n")
    assert shelf.game.content.words[0].picture.name == "ted.png"


def test_cancel_adds_nothing(shelf, tmp_path, home):
    drop(shelf, tmp_path / "Toys.txt", TOYS.encode())
    shelf.click("Cancel")
    assert shelf.activity is None and not list(home.glob("data/library/*/*"))


def test_a_class_comes_from_a_workbook_or_an_old_code_page(grown_ups, tmp_path):
    grown_ups.click("Children")
    grown_ups.drop(office.xlsx(tmp_path / "class.xlsx", [["Surname", "Forename"], ["Roy", "Ann"], ["Day", "Jo"]]))
    drop(grown_ups, tmp_path / "more.csv", "Иван\r\nМария\r\nОльга\r\n".encode("cp1251"))
    assert {"Ann", "Jo", "Иван", "Мария", "Ольга"} <= set(grown_ups.captions)
    assert any("Windows-1251" in text for text in grown_ups.texts)


def test_the_add_card_promises_no_game_that_cannot_be_made(grown_ups, tmp_path, photo):
    folder = photo("Trip/IMG_0001.png").parent
    photo("Trip/IMG_0002.png", (200, 200))
    (folder / "IMG_0003.png").write_text("torn")
    grown_ups.drop(folder)
    grown_ups.advance(1)
    assert "Pictures: 2" in grown_ups.texts and sum("IMG_0003" in text for text in grown_ups.texts) == 1
