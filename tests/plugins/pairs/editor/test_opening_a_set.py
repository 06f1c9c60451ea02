"""Sets of every format open in the editor, and lose nothing when they are saved."""

from unittest import mock

import pytest
from PIL import Image

from playshelf import in_language
from playshelf.media import Source, load_picture, plain_text
from playshelf.ui import Canvas
from playshelf_pairs.formats import SETS

CARDS = """STRUCT_VERSION=610
# The loud ones
b=COW.png;;<font color="#FF0000">Cow</font>;Says &quot;moo&quot;;later one;Gives milk;later two

a=cat.png
c = dog.png ; ; Dog
"""
GAMES = """STRUCT_VERSION=610
game_TitleFR=La ferme
game_Mystery=1;2;3
game_TitleUS=The farm
// Two languages
1_Title=All
1_Lang=US
2_Title=Tous
2_Lang=FR
2_Begin=7;Bonjour
2_GR_1=a
2_GR_2=b
2_GR_3=c
2_Secret=yes
"""


@pytest.fixture
def memo(farm):
    (farm / "Cards.txt").write_text(CARDS, newline="\r\n")
    (farm / "Games.txt").write_text(GAMES, newline="\r\n")
    (farm / "notes").mkdir()
    (farm / "notes" / "readme.doc").write_bytes(b"\0\1\2")
    (farm / "notes" / "old.zip").write_bytes(b"PK\5\6" + bytes(18))
    return farm


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_opening_and_saving_keeps_every_byte(shelf, memo, save):
    original = contents(memo)
    shelf.edit("pairs", memo)
    assert any("game_Mystery" in text for text in shelf.texts)
    shelf.click("OK")
    assert contents(save(warnings=2)[1]) == original == contents(memo)


def test_an_edit_changes_only_its_own_lines(shelf, memo, save):
    shelf.edit("pairs", memo)
    for caption in ("OK", "Cow", "Text at the end of the game"):
        shelf.click(caption)
    shelf.key("end")
    shelf.type("!")
    for caption in ("Dog", "Remove card", "Games", "All", "Remove game"):
        shelf.click(caption)
    folder = save(warnings=2)[1]
    assert (folder / "Cards.txt").read_text() == CARDS.replace("milk", "milk!").replace("c = dog.png ; ; Dog\n", "")
    rest = GAMES.replace("1_Title=All\n1_Lang=US\n", "").replace("2_GR_3=c\n", "")
    assert (folder / "Games.txt").read_text() == rest.replace("\n2_", "\n1_")


def test_a_broken_set_is_mended_by_dropping_its_missing_picture(shelf, farm, save, tmp_path):
    (farm / "Cards.txt").write_text("STRUCT_VERSION=610\n1=cat.png\n2=cow.png;;Moo\n")
    lost = (farm / "cow.png").rename(tmp_path / "cow.png")
    shelf.edit("pairs", farm)
    shelf.click("OK")
    shelf.click("Moo")
    assert any(text.startswith("Missing: cow.png") for text in shelf.texts)
    shelf.drop(lost)
    assert [(card.picture.name, card.text) for card in save()[0].cards] == [("cat.png", {}), ("cow.png", {"": "Moo"})]


@pytest.mark.parametrize("name", ["set.zip", "set.deck", "set.pairs.toml", "set.ini", "Farm/Cards.txt"])
def test_rubbish_opens_and_says_why(shelf, farm, tmp_path, name):
    (tmp_path / name).write_bytes(b"\1\2\3 rubbish")
    shelf.edit("pairs", tmp_path / name)
    shelf.click("OK")
    assert "Add pictures" in shelf.captions


def test_a_saved_set_is_renamed_and_saved_again_in_its_place(shelf, farm, save):
    shelf.edit("pairs", farm)
    shelf.edit("pairs", save()[1])
    for caption in ("dog", "Remove card", "About", "Title (English)"):
        shelf.click(caption)
    shelf.key("end")
    shelf.type("yard")
    assert save()[1].name == "Farmyard"
    shelf.click("Undo")
    assert "Undo" not in shelf.captions  # The dog's picture went with the folder that was replaced.
    cards, folder = save()
    assert (folder.name, [card.picture.name for card in cards.cards]) == ("Farm", ["cat.png", "cow.png"])


def test_easy_memory_keeps_both_languages_and_takes_a_new_photo_into_both(shelf, farm, photo, save):
    (farm / "Planche.pla").write_text("TitreUS=Farm\nTitreFR=Ferme\nBulleUS=O\nBulleFR=N\nAuteur=Me\n")
    (farm / "Images.lst").write_text("cat.png/Chat/Cat\ncow.png/Vache/Cow\ndog.png/Chien/Dog\n")
    shelf.edit("pairs", farm)
    shelf.drop(photo("Rex.png"))
    cards, _folder = save()
    assert (cards.title, cards.about.author) == ({"en": "Farm", "fr": "Ferme"}, "Me")
    assert {
        game.language: [(in_language(card.name, game.language), card.end_text.get("")) for (card,) in game.groups]
        for game in cards.scenarios
    } == {
        "en": [("Cat", "Cat"), ("Cow", "Cow"), ("Dog", "Dog"), ("Rex", None)],
        "fr": [("Chat", None), ("Vache", None), ("Chien", None), ("Rex", None)],
    }


def test_a_listed_set_keeps_its_counts(shelf, tmp_path, save):
    groups = '[[{text="1"}, {picture="🟥"}], [{text="3"}, {picture="🟥", count=3}]]'
    (file := tmp_path / "count.pairs.toml").write_text(f"groups = {groups}", encoding="utf-8")
    shelf.edit("pairs", file)
    cards, folder = save()
    number, squares = cards.scenarios[0].groups[1]
    assert (squares.picture, squares.count) == ("🟥", 3)
    alpha = load_picture(folder / (folder / "Cards.txt").read_text().split("\n4=")[1].split(";")[0]).getchannel("A")
    rows = ["".join("#" if alpha.getpixel((x, y)) else " " for x in range(384)).split() for y in (96, 288)]
    assert (number.text, [len(row) for row in rows]) == ({"": "3"}, [2, 1])


def test_a_bundled_set_keeps_its_names(shelf, bundled, save):
    shelf.edit("pairs", bundled("farm"))
    assert {"en": "cow", "fr": "vache"} in [card.name for card in save()[0].cards]


def test_sugar_games_keep_their_pairs(shelf, samples, save):
    def pairs(cards):
        game = next(game for game in cards.scenarios if game.language in ("", "en"))
        return [
            [(plain_text("".join(card.text.values())), bool(card.picture), bool(card.sound)) for card in group]
            for group in game.groups
        ]

    game = samples / "memorize" / "letters.zip"
    shelf.edit("pairs", game)
    shelf.click("OK")  # It names a sound that it lacks.
    assert pairs(save()[0]) == pairs(SETS.read(Source(game), []))


def test_a_decks_grid_is_corrected(shelf, tmp_path, save):
    sheet = Image.new("RGB", (200, 120), "black")
    for number in range(6):
        left, top = 10 + number % 3 * 60, 10 + number // 3 * 50
        sheet.paste("white", (left, top, left + 50, top + 40))
        sheet.paste((40 * number, 90, 0), (left + 15, top + 10, left + 35, top + 30))
    sheet.save(deck := tmp_path / "old.deck", "PNG")
    shelf.edit("pairs", deck)
    shelf.click("Grid")
    assert "6 cards" in shelf.texts
    for size in ((800, 1280), (1024, 600)):
        shelf.resize(*size)
        assert not shelf.layout_faults
    shelf.click("Columns: less")
    shelf.click("Card height: less")
    pictures = [load_picture(card.picture) for card in save()[0].cards]
    assert [(each.size, each.getpixel((25, 20))[0]) for each in pictures] == [
        ((50, 39), red) for red in (0, 40, 120, 160)
    ]


def test_a_card_whose_picture_is_missing_does_not_look_like_a_sound(shelf, farm):
    (farm / "Cards.txt").write_text("STRUCT_VERSION=610\n1=cat.png\n2=cow.png\n3=gone.png\n")
    shelf.edit("pairs", farm)
    shelf.click("OK")
    with mock.patch.object(Canvas, "picture", autospec=True) as drawn:
        shelf.screenshot()
    symbols = [call.args[1] for call in drawn.call_args_list]
    assert "🖼️" in symbols and "🔊" not in symbols
