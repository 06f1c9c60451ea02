"""The table, played with the example game of docs/plugins/tabletop.md as it is printed, and with changes to its XML."""

import importlib
import re
import shutil
import sys
import wave
from dataclasses import replace
from pathlib import Path

import pytest

from playshelf.children.records import Records
from playshelf.turns import Seat, Step
from playshelf.ui import Scroll, Slider
from playshelf_tabletop.formats.configuration import MenuItem
from playshelf_tabletop.screen.menu import Menu
from playshelf_tabletop.screen.play import delay_after
from playshelf_tabletop.statistics import tallies
from stored import household, playing
from together import computers, sit_together, until

GUIDE = Path(__file__).parents[3] / "docs/plugins/tabletop.md"
FAST = {"speed": "fast"}


@pytest.fixture(scope="module")
def biscuits(tmp_path_factory):
    root = tmp_path_factory.mktemp("guide")
    for block, name in re.findall(
        r"```\w+\n((?:# |<!-- )(playshelf_biscuits/\S+).*?)```", GUIDE.read_text("utf-8"), re.S
    ):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(block, "utf-8")
    sys.path.insert(0, str(root))
    yield importlib.import_module("playshelf_biscuits")
    sys.path.remove(str(root))


@pytest.fixture
def shelf(open_shelf, biscuits):
    return open_shelf(biscuits)


@pytest.fixture
def look(biscuits, tmp_path):
    """The example's folder, with some settings replaced, more sections and more files."""

    def look(settings="", more="", **files):
        folder = tmp_path / "look"
        shutil.copytree(Path(biscuits.__file__).parent / "content" / "kitchen", folder, dirs_exist_ok=True)
        xml = (folder / "tjger.xml").read_text()
        for tag in re.findall(r"<(\w+)", settings):
            xml = re.sub(rf"<{tag} [^>]*/>", "", xml, count=1)
        (folder / "tjger.xml").write_text(xml.replace("</settings>", f"{settings}</settings>{more}"))
        for name, text in files.items():
            file = folder / ".".join(name.rsplit("_", 1))
            if file.suffix == ".wav":
                with wave.open(str(file), "wb") as sound:
                    sound.setparams((1, 2, 8000, 0, "NONE", ""))
                    sound.writeframes(bytes(800))
            else:
                file.write_text(text or (folder / "biscuit.svg").read_text())
        return folder

    return look


@pytest.fixture
def two_rounds(biscuits, monkeypatch):
    rules = importlib.import_module("playshelf_biscuits.game").Biscuits

    def next_round(self, tray, totals, random):
        return replace(tray, left=4, takers=(), mover=0) if sum(totals) in (7, 10) else None

    monkeypatch.setattr(rules, "next_round", next_round)


def against_mouse_at_level_2(shelf, folder):
    """Level 1 opens no scores by itself. There are ten biscuits."""
    table = shelf.run("biscuits", folder, level=2)
    table.lineup.choose(table.lineup.seats_at(1, {}), keep=False)
    shelf.click("New game")


def wait_for(shelf, happened):
    for _ in range(100):
        if happened():
            return
        shelf.advance(0.25)
    raise AssertionError(shelf.texts)


def my_turn(shelf):
    wait_for(shelf, lambda: shelf.activity.play.waiting)


def sees(shelf, caption):
    wait_for(shelf, lambda: caption in shelf.captions)


def take(shelf, *moves):
    for move in moves:
        my_turn(shelf)
        shelf.click_at(*shelf.activity.field.point_of(move))


def win(shelf):
    """Mouse takes one each time, so of seven biscuits the child gets five."""
    take(shelf, 2, 2, 1)
    sees(shelf, "Again")


def more(shelf, *captions):
    for caption in ("More", *captions):
        shelf.click(caption)


def log(shelf):
    return shelf.activity.play.sitting.match.log


def names(shelf):
    return [seat.name for seat in shelf.activity.play.sitting.seats]


def test_the_printed_game_is_one_click_from_its_start_card_and_can_be_won(shelf):
    shelf.run("biscuits", intro=True)
    shelf.click("Play")
    my_turn(shelf)
    assert "Take one, or two." in shelf.texts and shelf.spoken[-1] == "Take one, or two."
    assert shelf.texts[-5:] == ["New game", "Hint", "More", "Help", "Home"]
    assert {"Level", "Players", "Together", "Save", "Load", "Options"} <= set(shelf.captions)
    win(shelf)
    assert "Fox wins!" in shelf.texts and log(shelf) == [2, 1, 2, 1, 1]
    assert [(score.name, score.value) for score in shelf.scores] == [("Fox", 5)]


def test_hints_and_the_keyboard_beat_the_strong_robot_and_hasty_keys_do_nothing(shelf):
    shelf.run("biscuits", level=2)
    assert names(shelf) == ["Fox", "Owl"]
    for _ in range(4):
        my_turn(shelf)
        shelf.click("Hint")
        shelf.key("enter", "enter", "enter")
    sees(shelf, "Again")
    assert "Fox wins!" in shelf.texts and len(log(shelf)) == 7


def test_delays_come_before_each_action_but_the_first():
    step = Step(views={}, to_move=1, moves=(), round=1, turn=1, scores=(), totals=(), mover=0)
    steps = [
        step,
        replace(step, ends_turn=True),
        replace(step, ends_turn=True, to_move=None),
        replace(step, mover=None),
    ]
    assert [delay_after(each, {"move": 1, "turn": 2, "round": 3}) for each in steps] == [1, 2, 3, 0]


@pytest.mark.parametrize(("speed", "seconds"), [("slow", 40), ("normal", 20), ("fast", 10)])
def test_game_speed_multiplies_the_delay(shelf, look, speed, seconds):
    shelf.run("biscuits", look('<delay turn="20000"/>'), settings={"speed": speed})
    take(shelf, 1)
    shelf.advance(seconds)
    assert log(shelf) == [1]
    shelf.advance(seconds / 10)
    assert log(shelf) == [1, 1]


def test_scores_are_shown_after_rounds_and_the_game_and_a_round_waits(shelf, look, two_rounds):
    against_mouse_at_level_2(shelf, look('<infodialogs round="true" game="true"/><interrupt round="true"/>'))
    take(shelf, 2, 2, 2, 1)
    sees(shelf, "Look")
    assert shelf.texts[shelf.texts.index("Round finished") :][3:9] == ["7", "7", "Fox", "3", "3", "Mouse"]
    shelf.click("Look")
    shelf.advance(30)
    assert shelf.activity.play.step.round == 1
    shelf.click("Next round")
    take(shelf, 2, 1)
    sees(shelf, "OK")
    assert {"Game finished", "10", "4"} <= set(shelf.texts)
    shelf.click("OK")
    sees(shelf, "Again")


def test_the_dialog_after_a_turn_ranks_the_lowest_first_if_asked(shelf, look):
    against_mouse_at_level_2(shelf, look('<infodialogs turn="true"/><statistics lowerscoreisbetter="true"/>'))
    take(shelf, 2)
    sees(shelf, "OK")
    assert shelf.texts[shelf.texts.index("This turn") :][1:7] == ["0", "0", "Mouse", "2", "2", "Fox"]


def test_a_calm_child_sees_no_scores(shelf, look):
    shelf.set("calm", True)
    folder = look('<infodialogs turn="true" game="true"/>')
    xml = (folder / "tjger.xml").read_text()
    (folder / "tjger.xml").write_text(xml.replace("</elements>", '<playerinfo type="game_score"/></elements>'))
    against_mouse_at_level_2(shelf, folder)
    take(shelf, 2, 2, 2, 1)
    sees(shelf, "Again")
    more(shelf, "This game")
    assert shelf.captions == ["OK"] and not [text for text in shelf.texts if text.isdigit()]


def test_the_welcome_passes_and_the_tips_of_all_five_moments_wait_for_a_tap(shelf, look):
    moments = ["application", "game", "round", "turn", "move"]
    hints = " ".join(f'{moment}="{moment}"' for moment in moments)
    messages = "".join(f'<msg code="{moment}">{moment}</msg>' for moment in moments)
    pages = {f"{moment}0_html": f"<head><title>No</title></head><h1>A {moment}</h1>" for moment in moments}
    folder = look(
        f'<image welcome="/biscuit.svg"/><hints path="/" {hints}/>',
        messages_xml=f'<messages><language code="lan.en">{messages}</language></messages>',
        move1_html="<p>Another <b>move</b></p>",
        **pages,
    )
    shelf.run("biscuits", folder)
    assert shelf.activity.play.dismiss and not shelf.spoken
    for _moment in moments:
        sees(shelf, "OK")
        shelf.click_at(5, 5)
    my_turn(shelf)
    assert shelf.spoken == [*(f"A {moment}" for moment in moments), "Take one, or two."]
    take(shelf, 1)
    sees(shelf, "OK")
    shelf.click("OK")
    assert "Another move" in shelf.texts
    shelf.click("No more tips")
    shelf.spoken.clear()
    shelf.run("biscuits", folder)
    my_turn(shelf)
    assert shelf.spoken == ["Take one, or two."]
    more(shelf, "Tips", "Next")
    assert shelf.spoken[-1] == "A game"
    shelf.click("Do not show tips again")
    assert shelf.activity.host.settings["hints"]


def test_players_are_swapped_added_and_remembered_and_play_counterclockwise(shelf, look):
    folder = look('<players min="2" max="3" order="counterclockwise"/>')
    shelf.run("biscuits", folder)
    for caption in ("Players", "Swap", "Add a robot", "Owl"):
        shelf.click(caption)
    assert "Add a friend" not in shelf.captions
    shelf.click("Play")
    assert names(shelf) == ["Fox", "Owl", "Bear"]
    shelf.run("biscuits", folder)
    assert names(shelf) == ["Fox", "Owl", "Bear"]
    shelf.run("biscuits", look('<players min="2" max="2" onehuman="true"/>'))
    shelf.click("Players")
    assert names(shelf) == ["Fox", "Mouse"] and "Swap" not in shelf.captions


def test_the_second_robot_of_a_kind_is_number_two(shelf, look):
    shelf.run("biscuits", look('<players min="2" max="3"/>'))
    for caption in ("Players", "Add a robot", "Mouse", "Play"):
        shelf.click(caption)
    assert names(shelf) == ["Fox", "Mouse", "Mouse 2"]


def test_robots_play_alone_where_allowed_and_players_need_not_be_remembered(shelf, look):
    folder = look('<players min="2" max="2" withouthuman="true"/><newgamedialog asktosave="ask"/>')
    shelf.run("biscuits", folder)
    for caption in ("Players", "Swap", "Owl", "Remember these players", "Play"):
        shelf.click(caption)
    sees(shelf, "Again")
    assert "Owl wins!" in shelf.texts and not shelf.scores
    shelf.run("biscuits", folder)
    assert names(shelf) == ["Fox", "Mouse"]


def test_a_seat_shows_its_types_picture_or_a_chosen_portrait(shelf, look):
    folder = look(face0_svg="", Mouse_svg="")
    xml = (folder / "tjger.xml").read_text()
    (folder / "tjger.xml").write_text(xml.replace("<players>", '<players path="/" extension="svg" playerimage="face">'))
    table = shelf.run("biscuits", folder)
    assert table.area.faces[0] == "🦊"
    for caption in ("Players", "Picture", "Play"):
        shelf.click(caption)
    assert [face.name for face in table.area.faces] == ["face0.svg", "Mouse.svg"]


@pytest.mark.parametrize(("only_first", "entered"), [("true", ["Fox"]), ("false", ["Fox", "Bear"])])
def test_statistics_count_games_points_and_high_scores(shelf, look, only_first, entered):
    table = shelf.run(
        "biscuits", look(f'<statistics games="true" scores="true" highscore="3" onlyfirst="{only_first}"/>')
    )
    table.lineup.choose([Seat(name="Fox", picture="🦊"), Seat(name="Bear", picture="🐻")], keep=False)
    shelf.click("New game")
    take(shelf, 2, 1, 2, 1, 1)
    sees(shelf, "Again")
    assert [score.name for score in shelf.scores] == entered
    more(shelf, "This game", "Statistics")
    assert shelf.texts[shelf.texts.index("Points") :][:7] == ["Points", "Won", "Played", "5", "1", "1", "Fox"]
    assert shelf.texts[shelf.texts.index("Fox", shelf.texts.index("Points")) :][1:5] == ["2", "0", "1", "Bear"]


def test_a_robot_has_statistics_until_the_childs_are_cleared_and_no_high_score(shelf, look):
    table = shelf.run("biscuits", look('<statistics games="true" scores="true" highscore="5"/>'), settings=FAST)
    for _ in range(2):
        win(shelf)
        shelf.click("Again")
    counted = {each.name: (each.played, each.won, each.points) for each in tallies(table.host)}
    assert counted == {"Fox": (2, 2, 10), "Mouse": (2, 0, 4)} and {each.name for each in shelf.scores} == {"Fox"}
    Records(household(shelf)).reset(playing(shelf))
    win(shelf)
    assert [each.played for each in tallies(table.host)] == [1, 1]
    table.host.storage.save("others", {"own_games": 0, "tallies": [{"name": "Bear", "picture": "🐻", "won": "all"}]})
    assert [each.name for each in tallies(table.host)] == ["Fox"]


def test_the_lowest_score_can_be_the_best(shelf, look):
    table = shelf.run("biscuits", look('<statistics highscore="2" lowerscoreisbetter="true"/>'))
    for score in (5, 9, 2):
        table.host.scores.enter(Seat(name="Bear"), score)
    assert [score.value for score in shelf.scores] == [2, 5]


def test_the_settings_file_forbids_profiles_and_stopping_the_tips(shelf, look):
    folder = look(
        '<hints path="/" game="tip"/>',
        tip0_html="<p>Eat",
        messages_xml='<messages><language code="lan.en"><msg code="tip">tip</msg></language></messages>',
        settings_xml='<settings><set name="hideNotShowAgainHintOption" value="true"/></settings>',
    )
    table = shelf.run("biscuits", folder)
    sees(shelf, "OK")
    assert "No more tips" not in shelf.captions
    table.lineup.choose([Seat(name="Fox"), Seat(name="Bear")], keep=True)
    shelf.run("biscuits", folder)
    assert names(shelf) == ["Fox", "Mouse"]


def test_the_port_is_the_configurations_and_without_one_nobody_plays_together(shelf, look, monkeypatch):
    table, asked = shelf.run("biscuits", look('<network port="4321"/>')), {}
    monkeypatch.setattr(table.host.network, "together", asked.update)
    shelf.click("Together")
    assert asked["port"] == 4321
    shelf.run("biscuits", look("<network/>"))
    assert "Together" not in shelf.captions


def scrolls_in(widget):
    return [widget] * isinstance(widget, Scroll) + [each for child in widget.children for each in scrolls_in(child)]


def test_a_long_list_scrolls_when_asked(shelf, look):
    table = shelf.run("biscuits", look('<statistics highscore="3" scrollwhen="2"/>'))
    for number, name in enumerate(["Last", "Third", "Second", "First"]):
        table.host.scores.enter(Seat(name=name), number)
    more(shelf, "This game", "High scores")
    _dialogs_own, scroll = scrolls_in(shelf.dialog)
    assert [score.name for score in shelf.scores] == ["First", "Second", "Third"] and scroll.farthest > 0


CHOICES = """
<parts path="/" extension="svg">
  <part type="Plate" name="round"/><part type="Plate" name="square"/><part type="Plate" name="secret" hidden="true"/>
</parts>
<colors><color type="Rim" default="255"/></colors>
<arrangements complete="{0}">
  <arrangement name="Tea"><part type="Plate" value="round"/></arrangement>
  <arrangement name="Party"><part type="Plate" value="square"/><color type="Rim" value="16711680"/></arrangement>
</arrangements>
<sounds path="/" extension="wav"><sound type="take" name="crunch"/><sound type="take" name="munch"/></sounds>
<soundarrangements complete="{0}">
  <soundarrangement name="Loud"><sound type="take" value="crunch"/></soundarrangement>
  <soundarrangement name="Soft"><sound type="take" value="munch"/></soundarrangement>
</soundarrangements>
"""
FILES = dict.fromkeys(["round_svg", "square_svg", "secret_svg", "crunch_wav", "munch_wav"], "")


def test_appearance_and_sounds_are_kept_for_that_look(shelf, look):
    folder = look(more=CHOICES.format("false"), **FILES)
    shelf.run("biscuits", folder)
    more(shelf, "Appearance", "Party", "round", "#7A4FB0")
    assert "secret" not in shelf.captions
    shelf.click("OK")
    more(shelf, "Sounds", "munch")
    assert "munch" in shelf.sounds[-1]
    chosen = shelf.run("biscuits", folder).chosen_look.look
    assert (chosen.materials["Plate"].name, chosen.colours) == (
        "round",
        {"Rim": "#FF0000", "game.background": "#7A4FB0"},
    )
    shelf.sounds.clear()
    take(shelf, 1)
    assert any("munch" in sound for sound in shelf.sounds)
    more(shelf, "Options", "The game's sounds", "OK")
    shelf.sounds.clear()
    take(shelf, 1)
    assert not any("munch" in sound for sound in shelf.sounds)
    assert shelf.run("biscuits").chosen_look.look.colours == {"game.background": "#2F6FB0"}


def test_any_colour_can_be_mixed_and_the_first_one_had_back(shelf):
    chosen_look = shelf.run("biscuits").chosen_look
    more(shelf, "Appearance", "Mix a colour")
    red = next(each for each in shelf.controls if isinstance(each, Slider))
    red.press(red.rect.right, red.rect.y)
    shelf.click("OK")
    assert chosen_look.look.colours == {"game.background": "#FF6FB0"}
    shelf.click("#2F6FB0")
    assert chosen_look.look.colours == {"game.background": "#2F6FB0"}


def test_complete_arrangements_are_all_that_can_be_chosen(shelf, look):
    shadow = '<covers path="/" extension="svg" shadow="true"><cover name="round"/></covers>'
    table = shelf.run("biscuits", look(more=CHOICES.format("true") + shadow, **FILES))
    more(shelf, "Appearance", "Party", "Shadows")
    assert shelf.captions == ["Tea", "Party", "Shadows", "OK"]
    assert table.chosen_look.look.materials["Plate"].name == "square" and not table.chosen_look.look.shadows
    shelf.click("OK")
    more(shelf, "Sounds")
    assert shelf.captions == ["Loud", "Soft", "OK"]


def test_zoom_goes_by_steps_within_its_limits(shelf):
    field = shelf.run("biscuits").field
    more(shelf, "Zoom", "100%", "Bigger")
    assert field.camera.percent == 125
    shelf.key(*["plus"] * 5)
    assert field.camera.percent == 200
    shelf.key(*["minus"] * 8)
    assert field.camera.percent == 50
    shelf.click("Width")
    assert field.camera.percent == round(1280 / 1100 * 100)
    shelf.click("Window")
    shelf.click("Done")
    assert field.camera.follows_window and "Bigger" not in shelf.captions


def test_a_game_is_resumed_whatever_changed_says_and_home_does_not_ask(shelf, look):
    folder = look("<changed/>")
    shelf.run("biscuits", folder)
    take(shelf, 2)
    shelf.click("Home")
    assert shelf.activity is None
    shelf.run("biscuits", folder, seed=None)
    assert log(shelf) == [2]


@pytest.mark.parametrize("damage", [{"moves": [9]}, {"seats": []}, {"level": "one"}, {"seats": [{"name": 1}] * 2}])
def test_a_damaged_save_gives_a_new_game(shelf, damage):
    table = shelf.run("biscuits")
    table.host.storage.save("game", table.saved_state() | {"moves": [2]} | damage)
    shelf.run("biscuits", seed=None)
    assert log(shelf) == [] and names(shelf) == ["Fox", "Mouse"]


def test_a_game_saved_under_a_picture_comes_back_at_its_level(shelf):
    shelf.run("biscuits", level=2)
    take(shelf, 1)
    more(shelf, "Save", "Rocket")
    more(shelf, "Save", "Rocket", "No")
    table = shelf.run("biscuits", level=1)
    more(shelf, "Load")
    assert shelf.captions == ["Rocket", "Back"]
    shelf.click("Rocket")
    assert (table.play.rules.level, log(shelf), table.play.step.views[0].left) == (2, [1], 9)


def test_loading_asks_before_it_replaces_the_game_that_waits_at_that_level(shelf):
    shelf.run("biscuits", level=2, seed=None)
    take(shelf, 1)
    more(shelf, "Save", "Rocket")
    take(shelf, 2)
    shelf.run("biscuits", level=1, seed=None)
    more(shelf, "Load", "Rocket")
    assert shelf.dialog.title == "Leave this game?" and log(shelf)[::2] == [1, 2]
    shelf.click("Leave")
    assert log(shelf) == [1]


@pytest.mark.parametrize(("span", "steps"), [("game", 7), ("round", 1), ("turn", 1)])
def test_a_recording_is_stepped_through_and_the_game_then_goes_on(shelf, look, two_rounds, span, steps):
    shelf.run("biscuits", look(f'<gamestate record="{span}"/>'), settings={"speed": "fast"})
    take(shelf, 2, 2, 1, 2)
    more(shelf, "Watch again", "Next")
    assert f"Step 1 of {steps}" in shelf.texts
    shelf.key("end", "left")
    shelf.advance(5)
    assert f"Step {steps - 1} of {steps}" in shelf.texts and len(log(shelf)) == 6
    shelf.click("Done")
    take(shelf, 1)
    sees(shelf, "Again")
    more(shelf, "Watch again", "Done")
    shelf.advance(3)
    assert len(shelf.scores) == 1


def test_the_last_finished_game_can_be_watched_unless_recording_was_off(shelf):
    for record in (False, True):
        shelf.run("biscuits", settings={"record": record})
        win(shelf)
        shelf.click("Again")
        more(shelf)
        assert ("Watch again" in shelf.captions) == record
        shelf.click("Back")


def test_the_menu_file_chooses_commands_and_shortcuts(shelf, look):
    items = '<item id="file.gameinfo" shortcut="Ctrl+I"/><item id="a" type="checkbox" option="noconfirm" shortcut="Q"/>'
    table = shelf.run("biscuits", look(menu_xml=f'<menubar><menu id="file">{items}</menu></menubar>'))
    assert not {"New game", "Players"} & set(shelf.captions)
    shelf.key("q", "ctrl+s", "ctrl+i")
    assert "Round 1, turn 1" in shelf.texts and not table.host.settings["confirm"]
    shelf.click("OK")
    more(shelf)
    assert shelf.captions == ["Level", "Together", "This game", "Options", "Back"]
    assert Menu([MenuItem(ids=("zoom.variable", "zoom.75", "zoom.100"), type="radio")]).zooms == [75, 100]


def test_a_shortcut_minds_shift_and_alt(shelf, look):
    keys = {"noconfirm": "Shift+Ctrl+Q", "recordgame": "alt Q"}
    items = "".join(f'<item id="a" type="checkbox" option="{each}" shortcut="{key}"/>' for each, key in keys.items())
    settings = shelf.run("biscuits", look(menu_xml=f"<menubar>{items}</menubar>")).host.settings
    shelf.key("q", "ctrl+q")
    assert settings["confirm"] and settings["record"]
    shelf.key("ctrl+q", modifiers=["shift"])
    assert not settings["confirm"] and settings["record"]
    shelf.key("q", modifiers=["alt"])
    assert not settings["record"]
    assert Menu([MenuItem(ids=("zoom.zoomin",), shortcut="Ctrl++")]).command_for("ctrl+equal", frozenset({"shift"}))


def test_hands_are_covered_while_the_screen_changes_hands(shelf):
    def faces():
        return [each.laid.face for each in table.field.sprites if each.laid.owner is not None]

    table = shelf.run("eights", settings={"hints": False, "speed": "fast"})
    table.lineup.choose([Seat(name="Fox", picture="🦊"), Seat(name="Bear", picture="🐻")], keep=False)
    shelf.click("New game")
    for name in ("Fox", "Bear"):
        while f"Pass it to {name}" not in shelf.captions:
            if table.play.waiting:
                shelf.key("enter")
            shelf.advance(0.25)
        assert len(set(faces())) == 1 and not table.play.waiting and not table.targets()
        shelf.click(f"Pass it to {name}")
        assert len(set(faces())) > 2 and table.play.waiting
        hand = table.play.step.views[table.play.viewer].hand
        named = {each.caption for each in table.targets()} - {"", "Take a card."}
        assert named == {f"{suit.title()} {number}" for suit, number in hand}


@pytest.mark.slow
def test_the_same_screen_serves_a_host_and_a_guest(tmp_path, _shared_cache, biscuits):
    (tmp_path / "cache").symlink_to(_shared_cache)
    with computers(tmp_path, biscuits) as (ann, bob):
        ann.run("biscuits", level=2)
        bob.run("biscuits", level=1)
        sit_together(ann, bob)
        assert bob.activity.play.rules.level == 2 and "Players" not in bob.captions
        more(ann)
        assert not {"Save", "Load", "Watch again"} & set(ann.captions)
        ann.click("Back")
        for player in (ann, bob, ann, bob, ann):
            until(lambda player=player: player.activity.play.waiting, ann, bob, step=0.25)
            take(player, 2)
            until(lambda player=player: not player.activity.play.waiting, ann, bob)
        until(lambda: "Ann wins!" in ann.texts and "Ann wins!" in bob.texts, ann, bob, step=0.25)
        assert [(score.name, score.value) for score in bob.scores] == [("Bob", 4)]


def test_a_guest_who_is_sent_nonsense_is_told_so_and_plays_on_alone(tmp_path, _shared_cache, biscuits, monkeypatch):
    (tmp_path / "cache").symlink_to(_shared_cache)
    with computers(tmp_path, biscuits) as (ann, bob):
        for each in (ann, bob):
            each.run("biscuits", settings=FAST)
        sit_together(ann, bob)
        until(lambda: ann.activity.play.waiting, ann, bob, step=0.25)
        rules = ann.activity.play.sitting.match.rules
        view = rules.view
        monkeypatch.setattr(
            rules, "view", lambda tray, seat: replace(tray, takers=(7,) * 9) if seat else view(tray, seat)
        )
        monkeypatch.setattr(bob.activity.play.rules, "is_possible", lambda tray, seats: max(tray.takers) < seats)
        take(ann, 2)
        until(lambda: "The two computers did not understand each other." in " ".join(bob.texts), ann, bob)
        bob.click("OK")
        my_turn(bob)
        assert names(bob) == ["Bob", "Mouse"] and not bob.activity.host.network.active
