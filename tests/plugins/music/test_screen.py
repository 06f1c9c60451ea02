"""Playing Music as a child does."""

import wave

import pytest

from playshelf_music.fingering import pitch_for

pytestmark = pytest.mark.usefixtures("few_frames")

SCALE = [60, 62, 64, 65, 67, 69, 71, 72]


@pytest.fixture
def song(tmp_path):
    path = tmp_path / "steps.tune.toml"
    path.write_text('title = "Steps"\nplayed = """\nC 0 0.5\nC 0.5 0.5\nG 1 0.5\n"""\n')
    return path


def studio(shelf, *song):
    """In free play, with the studio open."""
    music = shelf.run("music", *song, settings={"studio": True})
    if song:
        shelf.click("Free play")
    return music


def pitches(strip):
    return [note.pitch for note in strip.notes]


def tap(shelf, *keys):
    for pitch in keys:
        shelf.click_at(*shelf.activity.piano.spot(pitch))
    shelf.advance(0.1)


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_every_key_sounds_its_own_note(open_shelf, size):
    shelf = open_shelf(size=size)
    music = shelf.run("music")
    tap(shelf, *range(60, 85))
    assert shelf.sounds == [f"piano-{pitch}" for pitch in range(60, 85)]
    assert pitches(music.own) == list(range(60, 85))


def test_a_glide_plays_the_scale(shelf):
    music = shelf.run("music")
    shelf.drag(*map(music.piano.spot, SCALE))
    assert shelf.sounds == [f"piano-{pitch}" for pitch in SCALE]
    assert not music.piano.lit


@pytest.mark.parametrize(
    ("language", "keys"),
    [("en", "z x c v b n m q w e r t y u i"), ("fr", "w x c v b n comma a z e r t y u i")],
)
def test_two_rows_of_letters_are_the_white_keys(language, keys):
    assert [pitch_for(key, language) for key in keys.split()] == [*SCALE, 74, 76, 77, 79, 81, 83, 84]


def test_a_chord_is_held_until_its_keys_come_up(shelf):
    music = shelf.run("music")
    shelf.click("Organ")
    shelf.advance(1)
    for key in "zcb":
        shelf.key_down(key)
    shelf.advance(6)
    assert shelf.sounding == ["organ-60", "organ-64", "organ-67"]
    assert music.piano.lit == {60, 64, 67}
    for key in "zcb":
        shelf.key_up(key)
    shelf.advance(1)
    assert not shelf.sounding
    assert [(note.pitch, round(note.length)) for note in music.own.notes] == [(60, 6), (64, 6), (67, 6)]


def test_arrows_and_enter_play(shelf):
    music = shelf.run("music")
    shelf.key("left", "enter", "right", "right", "enter", "up", "enter", hold=0.1)
    shelf.advance(0.1)
    assert pitches(music.own) == [60, 64, 63]


def test_play_lights_the_keys_and_records_nothing(shelf, song):
    music = studio(shelf, song)
    shelf.click("Play tune")
    seen = []
    for seconds in (0.2, 0.27, 0.2, 0.5, 1):
        shelf.advance(seconds)
        seen.append(set(music.piano.lit))
    assert seen == [{60}, set(), {60}, {67}, set()]
    assert "Play tune" in shelf.captions
    assert not music.own.notes


@pytest.mark.parametrize("key", ["x", "p"])
def test_any_key_stops_the_tune(shelf, song, key):
    music = studio(shelf, song)
    shelf.click("Play tune")
    shelf.key(key)
    shelf.advance(0.1)
    assert "tune" not in shelf.sounding
    assert not music.piano.lit and not music.own.notes


def test_play_and_stop_never_stack_and_home_is_silent(shelf, song):
    studio(shelf, song)
    shelf.click("Waltz")
    for _round in range(20):
        shelf.click("Play tune")
        assert shelf.sounding.count("tune") == 1
        shelf.click("Stop tune")
        assert "tune" not in shelf.sounding
    shelf.click("Play tune")
    shelf.click("Home")
    shelf.advance(0.3)
    assert not shelf.sounding


def test_a_dialog_stops_the_tune_and_the_rhythm_comes_back(shelf, song):
    music = studio(shelf, song)
    shelf.click("Rock")
    tempo = music.band.tempo
    for caption in ("Faster", "Faster", "Slower", "Play tune", "Help"):
        shelf.click(caption)
    assert not {"tune", "rock"} & set(shelf.sounding) and not music.piano.lit
    shelf.click("OK")
    assert (music.band.rhythm, music.band.tempo) == ("rock", tempo + 10)
    shelf.click("Stop")
    assert "rock" not in shelf.sounding


def test_captions_are_not_spoken_over_music(shelf):
    music = studio(shelf)
    shelf.click("March")
    shelf.hover(*music.own.rect.centre)
    shelf.advance(1)
    assert "My tune" not in shelf.spoken
    shelf.click("Stop")
    shelf.hover(*music.own.rect.centre)
    shelf.advance(1)
    assert "My tune" in shelf.spoken


def test_show_me_waits_and_celebrates_each_time_despite_doodling(shelf, song):
    music = studio(shelf, song)
    tap(shelf, 72, 74)
    for times in (1, 2):
        shelf.click("Show me")
        tap(shelf, 60, 65)
        assert (music.piano.wanted, music.lesson.progress) == ({60}, pytest.approx(1 / 3))
        tap(shelf, 60, 67)
        shelf.advance(1)
        assert shelf.sounds.count("win") == times
        shelf.click("Free play")
    assert pitches(music.own) == [72, 74]


def test_the_unsaved_tune_is_shown_next_time_unless_one_is_picked(open_shelf, song):
    shelf = open_shelf()
    shelf.run("music")
    shelf.key("z", "c")
    shelf.click("Home")
    shelf = open_shelf()
    music = shelf.run("music")
    assert music.own.selected and pitches(music.own) == [60, 64]
    music = shelf.run("music", song)
    assert music.loaded.selected and pitches(music.own) == [60, 64]


def test_the_tune_reaches_the_disk_without_leaving(shelf):
    music = shelf.run("music")
    tap(shelf, 64)
    shelf.advance(0.5)
    assert music.host.storage.load("draft")["notes"].startswith("64,")


def test_loading_a_tune_keeps_the_childs_own(shelf):
    music = studio(shelf)
    tap(shelf, 64)
    shelf.click("Tunes")
    shelf.click("Twinkle, Twinkle, Little Star")
    assert music.loaded.selected and pitches(music.loaded)[:4] == [60, 60, 67, 67]
    shelf.click("Free play")
    assert music.own.selected and pitches(music.own) == [64]


def test_new_tune_asks_first(shelf):
    music = studio(shelf)
    tap(shelf, 64)
    shelf.click("New tune")
    shelf.click("No")
    assert pitches(music.own) == [64]
    shelf.click("New tune")
    shelf.click("Rub it out")
    assert not music.own.notes


def test_saving_needs_no_typing_and_replaces_nothing(shelf):
    music = studio(shelf)
    for pitch in (64, 65):
        tap(shelf, pitch)
        for caption in ("New tune", "Save it first", "Cat song", "Save"):
            shelf.click(caption)
        assert not music.own.notes
    for title, pitch in (("Cat song", 64), ("Cat song 2", 65)):
        shelf.click("Tunes")
        shelf.click(title)
        assert (music.loaded.icon, pitches(music.loaded)) == ("🐱", [pitch])
        assert music.piano.wanted == {pitch}


def test_a_typed_name_stays_text(shelf):
    music = studio(shelf)
    tap(shelf, 64)
    shelf.click("Save tune")
    shelf.type('../Zoé "1"')
    shelf.click("Frog song")
    shelf.click("Save")
    shelf.click("Tunes")
    shelf.click('../Zoé "1"')
    assert (music.loaded.icon, pitches(music.loaded)) == ("🐸", [64])


def test_export_writes_a_wav(shelf, song, home):
    shelf.run("music", song)
    shelf.click("Export")
    shelf.advance(1)
    with wave.open(str(next(home.rglob("Steps.wav")))) as file:
        assert 1.5 <= file.getnframes() / file.getframerate() < 3


@pytest.mark.parametrize("picked_now", [True, False])
def test_show_me_teaches_the_song_whatever_keys_were_touched(shelf, picked_now):
    shelf.run("music")
    shelf.click("Tunes")
    shelf.click("Twinkle, Twinkle, Little Star")
    if not picked_now:
        shelf.click("Home")
        shelf.run("music", seed=None)
    music, taught = shelf.activity, []
    shelf.click("Free play")
    tap(shelf, 73, 82, 75)
    shelf.click("Show me")
    for _note in range(7):
        taught += music.piano.wanted
        tap(shelf, taught[-1])
    assert taught == [60, 60, 67, 67, 69, 69, 67]


def test_show_me_teaches_my_tune_once_it_is_ticked(shelf, song):
    music = studio(shelf, song)
    tap(shelf, 73)
    shelf.click("Steps")
    shelf.click("My tune")
    shelf.click("Show me")
    assert music.piano.wanted == {73}


def test_a_tune_that_was_rubbed_out_comes_back_on_the_next_visit(shelf, open_shelf):
    studio(shelf)
    tap(shelf, 64, 65)
    assert "Undo" not in shelf.captions
    for caption in ("New tune", "Rub it out", "New tune", "Home"):
        shelf.click(caption)
    shelf = open_shelf()
    music = studio(shelf)
    tap(shelf, 72)
    shelf.click("Undo")
    assert pitches(music.own) == [64, 65]
    shelf.key("ctrl+z")
    assert pitches(music.own) == [72]


def test_no_button_changes_a_saved_tune(shelf, home):
    music = studio(shelf)
    tap(shelf, 64, 65)
    shelf.click("Save tune")
    shelf.click("Save")
    (file,) = home.rglob("work/*/tune.toml")
    saved, notes = file.read_bytes(), music.own.notes
    music = shelf.run("music", seed=None, settings={"studio": True})
    assert music.loaded.notes == notes
    tap(shelf, 72)
    for caption in ("Save tune", "Rainbow song", "Save", "New tune"):
        shelf.click(caption)
    tap(shelf, 74)
    for caption in ("New tune", "Rub it out", "Undo", "Home"):
        shelf.click(caption)
    assert file.read_bytes() == saved
