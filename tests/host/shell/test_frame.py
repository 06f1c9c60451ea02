import pytest

from playshelf import Activity, ScoreTable, Setting
from playshelf.ui import Button, Rect
from toys import Diary, plugin

TIMED = {"scores": [ScoreTable(id="time")], "levels": ["Easy", "Hard"]}


def test_input_arrives_in_the_areas_own_units_and_drawing_is_clipped_to_it(open_shelf):
    class Red(Diary):
        def draw(self, canvas):
            canvas.box(Rect(-999, -999, 9999, 9999), "#FF0000")

    shelf = open_shelf(plugin(Red, **TIMED), size=(2560, 1600))
    toy = shelf.run("toy")
    shelf._click(200, 244)
    assert toy.calls[-1] == ("press", 100, 50)
    shot = shelf.screenshot()
    assert [shot.getpixel((2550, y)) == (255, 0, 0) for y in (143, 144, 1359, 1360)] == [False, True, True, False]


def test_the_clock_and_the_activitys_timers_stand_still_under_a_dialog(open_shelf):
    shelf = open_shelf(plugin(Diary, **TIMED))
    toy = shelf.run("toy", level=2)
    toy.host.clock.after(10, lambda: toy.calls.append("rang"))
    shelf.advance(3)
    shelf.click("Help")
    shelf.advance(60)
    shelf.key("escape")
    assert "0:03" in shelf.texts and toy.calls[-2:] == ["pause", "resume"]
    shelf.advance(7.1)
    assert toy.calls[-1] == "rang"


def test_a_held_key_is_let_go_when_a_dialog_opens(open_shelf):
    shelf = open_shelf(plugin(Diary))
    toy = shelf.run("toy")
    shelf.key_down("a")
    shelf.click("Help")
    assert toy.calls[-3:] == [("key", "a"), ("key_up", "a"), "pause"]


def test_home_asks_only_when_a_game_would_be_lost(open_shelf):
    shelf = open_shelf(plugin(Diary))
    shelf.run("toy")
    shelf.click("Home")
    assert shelf.activity is None
    toy = shelf.run("toy")
    shelf.click_at(5, 5)
    shelf.click("Home")
    shelf.key("enter")
    assert shelf.activity is toy
    shelf.click("Home")
    shelf.click("Leave")
    assert shelf.activity is None and toy.calls[-1] == "leave"
    shelf.set("skip-confirm", True)
    shelf.run("toy").under_way = True
    shelf.click("Home")
    assert shelf.activity is None


def test_leaving_ends_timers_sounds_and_textures(open_shelf):
    shelf = open_shelf(plugin(Diary))
    host = shelf.run("toy").host
    host.clock.every(0.1, pytest.fail)
    host.mixer.play("win", loop=True, channel="music")
    shelf.screenshot()
    shelf.click("Home")
    shelf.advance(2)
    assert shelf.sounding == [] and shelf._camera.painter.atlas.sheets == []


def test_a_new_game_cancels_the_last_games_timers_but_not_those_from_start(open_shelf):
    class Ticking(Diary):
        def start(self):
            self.host.clock.every(1, lambda: self.calls.append("tick"))

    shelf = open_shelf(plugin(Ticking))
    toy = shelf.run("toy", seed=7)
    toy.host.clock.after(1, pytest.fail)
    shelf.key("ctrl+n")
    shelf.advance(2.5)
    assert toy.calls.count("tick") == 2 and toy.game.seed == 8


@pytest.mark.parametrize(
    "where", ["__init__", "start", "new_game", "resize", "draw", "press", "leave", "timer", "work"]
)
@pytest.mark.parametrize("fault", [RuntimeError, SystemExit])
def test_a_fault_anywhere_in_an_activity_is_logged_and_lands_on_the_menu(open_shelf, caplog, where, fault):
    def fail(*_arguments):
        raise fault("the toy broke")

    methods = {
        "timer": {"start": lambda self: self.host.clock.after(1, fail)},
        "work": {"new_game": lambda self, game: self.host.clock.work(fail, print)},
    }.get(where, {where: fail})
    shelf = open_shelf(plugin(type("Faulty", (Activity,), methods)))
    shelf._shell.raises = False
    shelf.run("toy")
    shelf.advance(2)
    shelf.click_at(5, 5)
    if where == "leave":
        shelf.click("Home")
    assert shelf.activity is None and "Oops!" in shelf.texts and "the toy broke" in caplog.text
    shelf.click("OK")
    assert "Grown-ups" in shelf.captions


def test_the_level_is_remembered_even_when_the_question_is_skipped(open_shelf):
    shelf = open_shelf(plugin(Diary, **TIMED))
    for caption in ("Toy", "Level 2", "Play"):
        shelf.click(caption)
    shelf.advance(1)
    for caption in ("Home", "Toy", "Play"):
        shelf.click(caption)
    assert shelf.activity.game.level == 2
    shelf.set("skip-level", True)
    shelf.click("Home")
    shelf.click("Toy")
    assert "Level 2" not in shelf.captions
    shelf.click("Play")
    assert shelf.activity.game.level == 2


@pytest.mark.parametrize("size", [(1280, 800), (600, 1024)])
def test_home_never_moves_however_many_actions_are_added(open_shelf, size):
    shelf = open_shelf(plugin(**TIMED), size=size)
    toolbar, home = shelf.run("toy").host.toolbar, shelf.control("Home").rect
    for number in range(16):
        toolbar.add(f"extra{number}", f"Extra {number}", "🎈", print)
        assert shelf.control("Home").rect == home and shelf.layout_faults == []
    toolbar.show("level", False)
    assert "Level" not in shelf.captions


def test_a_locked_action_waits_for_a_grown_up(open_shelf):
    shelf, done = open_shelf(plugin()), []
    shelf.run("toy").host.toolbar.add("wipe", "Wipe", "🧽", lambda: done.append(True), locked=True)
    shelf.click("Wipe")
    assert done == []
    shelf.unlock()
    assert done == [True]


def test_an_activitys_own_buttons_take_the_pointer_and_the_keyboard(open_shelf):
    shelf, pressed = open_shelf(plugin(**TIMED)), []
    area = shelf.run("toy").host.area
    for number in range(2):
        area.add(button := Button(f"Own {number}", "🎈", lambda number=number: pressed.append(number)))
        button.place(Rect(100 + 200 * number, 100, 120, 110))
    shelf.click_at(150, 150)
    area.redraw()
    shelf.control("Own 0").take_focus()
    shelf.key("right", "right", "enter")
    assert pressed == [0, 1]


def test_settings_and_storage_outlast_the_program_but_an_override_does_not(open_shelf):
    toy = plugin(settings=[Setting(id="speed", title="Speed", kind="range", default=3, high=9)])
    host = open_shelf(toy).run("toy").host
    host.settings["speed"] = 5
    host.storage.save("garden", {"flowers": ["rose"], "format": 99})
    assert open_shelf(toy).run("toy", settings={"speed": 9}).host.settings["speed"] == 9
    host = open_shelf(toy).run("toy").host
    assert (host.settings["speed"], host.storage.load("garden")) == (5, {"flowers": ["rose"], "format": 99})


def test_another_level_and_the_windows_close_button_ask_too(open_shelf):
    shelf = open_shelf(plugin(Diary, **TIMED))
    toy = shelf.run("toy")
    shelf.click_at(5, 5)
    for caption in ("Level", "Level 2", "No"):
        shelf.click(caption)
    shelf.close_window()
    assert (toy.game.level, shelf.closed) == (1, False)
    shelf.close_window()
    assert shelf.closed
