import stored
from playshelf import ScoreTable
from playshelf.children.progress import Progress
from toys import Diary, plugin

TIMED = {"scores": [ScoreTable(id="time")], "levels": ["Easy", "Hard"]}


def win_after(shelf, seconds, score=None):
    shelf.advance(seconds)
    shelf.activity.host.win(score)
    shelf.advance(2)


def test_a_win_is_celebrated_beside_the_work_and_signed_with_no_typing(open_shelf):
    shelf = open_shelf(plugin(Diary, **TIMED))
    toy = shelf.run("toy", level=2)
    win_after(shelf, 65)
    assert {"Well done!", "1:05", "Fox"} <= set(shelf.texts) and "win" in shelf.sounds
    assert "pause" not in toy.calls and toy.host.area.rect.width > 800
    for caption in ("That's me", "Panda", "OK"):
        shelf.click(caption)
    assert [(score.name, score.picture, score.value) for score in shelf.scores] == [("Panda", "🐼", 65)]
    shelf.click("Level")
    shelf.click("Level 1")
    assert toy.game.level == 1 and shelf.scores == []


def test_the_new_entry_is_in_view_even_low_in_the_table(open_shelf):
    shelf = open_shelf(plugin(Diary, **TIMED))
    shelf.run("toy", level=2)
    for seconds in range(1, 11):
        shelf.key("ctrl+n")
        win_after(shelf, 0, seconds)
    assert {"0:09", "10"} <= set(shelf.texts) and "0:01" not in shelf.texts
    shelf.click("Again")
    win_after(shelf, 0, 99)
    assert "That's me" not in shelf.captions and len(shelf.scores) == 10


def test_points_count_upwards_in_a_table_declared_while_running_and_add_to_the_profile(open_shelf):
    shelf = open_shelf(plugin(Diary))
    host = shelf.run("toy").host
    for points in (20, 50):
        shelf.key("ctrl+n")
        host.scores.declare(ScoreTable(id="bubbles", unit="points"))
        win_after(shelf, 1, points)
        host.win(points)
    assert [score.value for score in shelf.scores] == [50, 20]
    shelf.key("ctrl+n")
    host.lose()
    assert stored.total(stored.household(shelf)) == Progress(played=3, won=2, score=70)


def test_a_calm_child_sees_no_clock_penalty_or_table(open_shelf):
    shelf = open_shelf(plugin(Diary, **TIMED))
    shelf.set("calm", True)
    shelf.run("toy", level=2).host.scores.penalty(10)
    assert not any(text[-1].isdigit() for text in shelf.texts)
    win_after(shelf, 5)
    assert "Well done!" in shelf.texts and not any(text[-1].isdigit() for text in shelf.texts)
    assert "Scores" not in shelf.captions


def test_level_one_shows_no_clock_penalty_or_table_but_keeps_the_score(open_shelf):
    shelf = open_shelf(plugin(Diary, **TIMED))
    host = shelf.run("toy").host
    host.scores.penalty(10)
    assert host.player.calm and not any(text[-1].isdigit() for text in shelf.texts)
    win_after(shelf, 5)
    assert "Well done!" in shelf.texts and not any(text[-1].isdigit() for text in shelf.texts)
    shelf.click("Scores")
    assert "0:15" in shelf.texts
    assert not shelf.run("toy", level=2).host.player.calm and "0:00" in shelf.texts


def test_praise_varies_and_a_loser_gets_a_kind_word_and_a_sticker_too(open_shelf):
    shelf = open_shelf(plugin(Diary))
    host, said = shelf.run("toy").host, set()
    for _game in range(4):
        win_after(shelf, 0)
        said.add(shelf.spoken[-1])
        shelf.click("Next")
    assert len(said) == 4
    host.lose()
    shelf.advance(1)
    assert shelf.spoken[-1].startswith("Good try!") and shelf.spoken[-1].endswith("A sticker for you!")
    assert {"Stickers", "Next", "Again"} <= set(shelf.captions)


def test_less_motion_means_no_confetti(open_shelf):
    shelf = open_shelf(plugin(Diary))
    shelf.set("less-motion", True)
    shelf.run("toy")
    win_after(shelf, 1)
    assert "Well done!" in shelf.texts and shelf._stage.clock.wait() > 0
