"""An Easy MEMO set plays as its author meant, and an ini holds for the visit."""

import wave

import pytest
from PIL import Image

from pairs_play import a_group, a_wrong_pair, find_all, turn
from playshelf.library import library
from playshelf.media import Source
from playshelf_pairs.formats import SETS

ANIMALS = {"cow": "#FF0000", "pig": "#00FF00", "hen": "#0000FF", "cat": "#FFFF00"}
CYAN, MAGENTA, ORANGE = (0, 255, 255), (255, 0, 255), (255, 128, 0)


@pytest.fixture
def farm(tmp_path):
    def farm(*lines, name="Farm"):
        (folder := tmp_path / "Planches" / name).mkdir(parents=True, exist_ok=True)
        pictures = {**ANIMALS, "ear": "grey", "z_dos": MAGENTA, "z_end": ORANGE, "z_up": ORANGE, "z_bar": CYAN}
        for picture, colour in pictures.items():
            Image.new("RGB", (100, 100), colour).save(folder / f"{picture}.gif")
        Image.new("RGB", (3, 3), CYAN).save(folder / "z_Background.jpg", format="PNG")
        for number, sound in enumerate([*ANIMALS, "ok", "bad", "end"]):
            with wave.open(str(folder / f"{sound}.wav"), "wb") as file:
                file.setparams((1, 2, 8000, 0, "NONE", ""))
                file.writeframes(bytes([number]) * 800)
        cards = [f"{a}={a}.gif;;;<b>A {a}</b> here;;All about the {a};\n{a}2=ear.gif;{a}.wav" for a in ANIMALS]
        (folder / "Cards.txt").write_text("\n".join(["STRUCT_VERSION=610", *cards]))
        games = ["STRUCT_VERSION=610", f"game_TitleUS={name}", f"game_TitleFR={name}"]
        games += ["1_Title=Looks", "1_Lang=US", "1_Diff=2;5", "1_Type=Identical"]
        games += ["2_Title=Cries", "2_Lang=US", "2_Diff=2;2", "2_Type=Different", "2_Begin=0;Listen <i>well</i>"]
        games += [f"1_GR_{n}={a}\n2_GR_{n}={a};{a}2" for n, a in enumerate(ANIMALS, 1)]
        (folder / "Games.txt").write_text("\n".join([*games, *lines]))
        return folder

    return farm


def share_of(shelf, colour):
    shot = shelf.screenshot()
    return sum(count for count, each in shot.getcolors(1 << 24) if each == colour) / (shot.width * shot.height)


def test_the_animal_is_matched_to_its_sound_with_the_sets_own_sounds(shelf, farm):
    shelf.run(
        "pairs",
        farm("game_SoundOK=ok.wav", "game_SoundBad=bad.wav", "game_SoundEnd=end.wav", "game_Author=Ann"),
        level=2,
    )
    shelf.click("This set")
    assert "Author: Ann" in shelf.texts
    shelf.click("Cries")
    assert "Listen well" in shelf.texts
    shelf.click("OK")
    turn(shelf, *a_wrong_pair(shelf))
    shelf.advance(2)
    find_all(shelf)
    assert set(shelf.sounds) - {"click", "hover", "flip", *shelf.spoken} == {*ANIMALS, "ok", "bad", "end"}


@pytest.mark.parametrize(
    ("mode", "shown", "share"), [("None", 0, 0), ("Bottom", 1, 0.04), ("Fixed", 1, 0.03), ("Float", 1, 0.03)]
)
def test_game_text_shows_in_its_mode(shelf, farm, mode, shown, share):
    shelf.run("pairs", farm(f"game_TextMode={mode};200;150;FF8000;Serif;14;000000"))
    shelf.advance(1)
    turn(shelf, 0)
    assert sum(text.startswith("A ") and text.endswith(" here") for text in shelf.texts) == shown
    assert share <= share_of(shelf, ORANGE) <= share * 2


def test_the_end_picture_blinks_its_text_and_then_cards_tell_their_end_text(shelf, farm):
    shelf.run("pairs", farm("game_Plugin=Image;z_end.gif;MOSAIC;MOSAIC;FFFFFF;500;400;300;<b>Bravo</b>"))
    find_all(shelf)
    seen = {"Bravo" in shelf.texts}
    shelf.advance(0.5)
    assert seen | {"Bravo" in shelf.texts} == {True, False} and share_of(shelf, ORANGE) > 0.1
    turn(shelf, 0, 0)
    assert any(text.startswith("All about the") for text in shelf.texts)


@pytest.mark.parametrize(("mode", "colour"), [("set", CYAN), ("none", (220, 220, 220))])
def test_the_back_and_the_background_mode(shelf, farm, mode, colour):
    folder = farm("game_BackCard=z_dos.gif", "game_BackgroundAlignH=MOSAIC", "game_BackgroundColor=0,0,0")
    shelf.run("pairs", folder, settings={"background": mode})
    shelf.advance(1)
    assert share_of(shelf, MAGENTA) > 0.25 and share_of(shelf, colour) > 0.1


def test_button_and_toolbar_skins_dress_the_toolbar_and_come_off_again(shelf, farm):
    shelf.run(
        "pairs",
        farm("game_Button=z_up.gif;z_up.gif;50;50;1;1;FFFFFF", "game_Toolbar=z_bar.gif;20;20;0;2"),
        settings={"background": "none"},
    )
    # The six buttons are 6% of the window, and a strip under each icon would be under 4%.
    assert share_of(shelf, ORANGE) > 0.05 and share_of(shelf, CYAN) > 0.001
    shelf.click("This set")
    shelf.advance(1)
    assert share_of(shelf, ORANGE) > 0.005
    shelf.click("OK")
    shelf.click("Cards")
    shelf.click("On the farm")
    assert share_of(shelf, ORANGE) == share_of(shelf, CYAN) == 0


def test_half_a_caption_centre_and_a_background_light_of_nothing_are_obeyed(shelf, farm):
    lines = ["game_Button=z_up.gif;z_up.gif;40", "game_BackgroundAlignH=MOSAIC", "game_BackgroundLight=0"]
    play = shelf.run("pairs", farm(*lines, "game_Author=Ann"), settings={"background": "none"}).play
    shelf.click("This set")
    shelf.advance(1)
    assert play.scenery.skin.centre == (0.4, 0.5) and share_of(shelf, CYAN) > 0.03


def test_a_childs_ini_filters_the_sets_hides_options_and_seats_the_players(open_shelf, farm, tmp_path):
    for name in ("Farm", "Zoo", "Horror"):
        farm(name=name)
    lines = [
        "Difficulty=3",
        "DefaultSize=9",
        "SetName=farm,Zoo",
        "SetFilter=True",
        "ScenarioIdUS=1",
        "VanishMode=False",
    ]
    lines += ["PlayerType1=Human", "PlayerName1=Léa", "PlayerType2=Teacher", "MenuPlayer=False", "MenuBlink=False"]
    (tmp_path / "Kids.ini").write_text("\n".join([*lines, "BoutonPlayStop=False"]), encoding="cp1252")
    shelf = open_shelf()
    play = shelf.run("pairs", tmp_path / "Kids.ini").play
    assert (len(play.deal.faces), len(a_group(shelf))) == (9, 3) and {"Léa", "Teacher"} <= set(shelf.texts)
    assert not {"Players", "New game", "Show me"} & set(shelf.captions)
    shelf.click("Options")
    assert "Found cards fly away" in shelf.captions and "Found cards blink" not in shelf.texts
    shelf.click("OK")
    shelf.click("Cards")
    assert shelf.captions[:3] == ["Farm", "Zoo", "Back"]
    assert len(shelf.run("pairs", level=4).play.deal.faces) == 16 and "Players" in shelf.captions


def test_a_real_sugar_set_plays_its_sounds(shelf, samples):
    shelf.run("pairs", samples / "memorize" / "sounds.zip", level=3)
    find_all(shelf)
    assert len(shelf.scores) == 1 and len(set(shelf.sounds)) > 8


def test_an_added_ini_brings_its_skin_pictures_under_their_own_names(shelf, photo, tmp_path, home):
    photo("z_up.gif"), photo("z_down.gif", (90, 20))
    (tmp_path / "Kids.ini").write_text("DefaultSize=8\nButton=z_up.gif;z_down.gif")
    shelf.drop(tmp_path / "Kids.ini")
    assert sorted(file.name for file in home.glob("data/library/card-sets/*")) == ["Kids.ini", "z_down.gif", "z_up.gif"]
    assert len(shelf.activity.play.deal.faces) == 8


def test_an_ini_is_played_as_written_after_another_level_and_cannot_remove_a_namesake(shelf, farm, tmp_path, home):
    shelf.drop(farm())
    shelf.run("pairs", level=3, seed=None)
    (tmp_path / "Kids.ini").write_text("DefaultSize=6\nSetName=Farm")
    assert len(shelf.run("pairs", tmp_path / "Kids.ini", seed=None).play.deal.faces) == 6
    library.remove(Source(farm()), SETS)
    assert (home / "data/library/card-sets/Farm").is_dir() and farm().is_dir()
    assert shelf.run("pairs", seed=None).play.timed
