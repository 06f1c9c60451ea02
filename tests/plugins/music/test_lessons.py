"""Music's ladder, climbed as a child does."""

from pathlib import Path

import pytest

import playshelf_music
from playshelf_music.exercise import Exercise
from playshelf_music.screen.stave import degree_of
from playshelf_music.steps import STEPS
from playshelf_music.tune import Note

pytestmark = pytest.mark.usefixtures("few_frames")

TWINKLE = Path(playshelf_music.__file__).parent / "content" / "01-twinkle.tune.toml"
MARY = [64, 62, 60, 62, 64, 64, 64]


@pytest.fixture
def shelf(open_shelf):
    shelf = open_shelf(size=(640, 400))
    shelf.set("less-motion", True)
    return shelf


def press(shelf, *pitches):
    """As a switch does, which is never let go."""
    for pitch in pitches:
        next(target for target in shelf.activity.targets() if target.id == pitch).press()


def finish(shelf):
    music = shelf.activity
    while lesson := music.lesson:
        if lesson.guide.is_heard:
            shelf.click("Listen")
        for note, after in zip(lesson.notes, [*lesson.notes[1:], lesson.notes[-1]], strict=True):
            press(shelf, note.pitch)
            if lesson.timing:
                shelf.advance(after.start - note.start)
    shelf.advance(0.6)


@pytest.mark.slow
def test_presses_alone_climb_every_step_and_her_tune_is_kept(shelf):
    music = shelf.run("music", seed=None)
    shelf.click("Free play")
    press(shelf, 61)
    shelf.click("Show me")
    for step in STEPS:
        assert shelf.game.step == step.id and "Free play" in shelf.texts
        title = shelf.game.title
        finish(shelf)
        shelf.click("Next")
        assert shelf.game.title != title
    shelf.click("New game")
    assert shelf.sounds.count("win") == len(STEPS)
    assert [note.pitch for note in music.own.notes] == [61]


def test_a_small_child_has_three_keys_and_the_studio_is_remembered(shelf):
    music = shelf.run("music", seed=None)
    assert [target.caption for target in music.targets()] == ["C", "D", "E"]
    assert [note.pitch for note in music.lesson.notes] == MARY
    assert music.nudge_places(1)[0].contains(*music.piano.spot(64))
    assert not {"March", "Faster", "Save tune", "Notes", "My tune"} & set(shelf.captions)
    for caption in ("Compose", "March", "Compose"):
        shelf.click(caption)
    assert music.band.rhythm is None
    shelf.click("Compose")
    shelf.click("Home")
    shelf.run("music", seed=None)
    assert {"March", "Faster", "Save tune", "Notes"} <= set(shelf.captions)


def test_free_play_has_every_key_and_the_lesson_waits(shelf):
    music = shelf.run("music", seed=None)
    press(shelf, *MARY[:2])
    shelf.click("Free play")
    assert len(music.targets()) == 25
    shelf.click("Show me")
    assert music.piano.wanted == {60}


def test_a_song_that_was_left_in_free_play_starts_its_lesson_when_chosen(shelf):
    music = shelf.run("music", seed=None)
    for caption in ("Free play", "Tunes", "Hot Cross Buns", "Tunes", "Mary Had a Little Lamb"):
        shelf.click(caption)
        shelf.advance(0.6)
    assert [note.pitch for note in music.lesson.notes] == MARY


def test_by_ear_only_the_first_key_lights_and_three_slips_bring_the_hand(shelf):
    music, lit = shelf.run("music", TWINKLE, step="ear"), set()
    shelf.click("Listen")
    for _look in range(8):
        shelf.advance(0.3)
        lit |= music.piano.lit
    assert lit == {60} and not music.piano.wanted
    press(shelf, 60, 60, 62, 64)
    assert not music.piano.wanted
    press(shelf, 65)
    assert music.piano.wanted == {67}
    press(shelf, 67)
    assert not music.piano.wanted
    shelf.click("Hint")
    assert music.piano.wanted == {67}


def test_an_echo_is_played_first_and_comes_back_at_its_round(shelf):
    music = shelf.run("music", step="echo-2", seed=None)
    first, second = music.lesson.rounds[:2]
    press(shelf, *(note.pitch for note in first))
    assert music.lesson.progress == 0
    shelf.advance(2.6)
    assert music.piano.lit == {first[0].pitch}
    press(shelf, *(note.pitch for note in first))
    shelf.click("Home")
    assert shelf.run("music", seed=None).lesson.notes == second


def test_a_miss_in_an_echo_plays_it_again_and_brings_the_hand(shelf):
    music = shelf.run("music", step="echo-2", seed=None)
    first, second = (note.pitch for note in music.lesson.notes)
    shelf.click("Listen")
    press(shelf, first, first)
    assert shelf.spoken[-1] == "Listen again!"
    shelf.advance(1.6)
    assert "tune" in shelf.sounding and not music.piano.wanted
    press(shelf, first)
    assert music.piano.wanted == {second}


def test_mashing_is_not_celebrated_and_a_better_try_beats_it(shelf):
    music = shelf.run("music", TWINKLE, step="rhythm", seed=None)
    while music.lesson:
        shelf.activity.key("z")
        shelf.activity.key_up("z")
    shelf.advance(3.5)
    assert "win" not in shelf.sounds and "Your best: 1" in shelf.texts
    shelf.run("music", TWINKLE, step="rhythm")
    finish(shelf)
    assert "win" in shelf.sounds and "A new best! It was 1." in shelf.texts


def test_many_wrong_keys_lead_down_a_step(shelf):
    music = shelf.run("music", step="first-line", seed=None)
    for note in music.lesson.notes:
        press(shelf, *[62 if note.pitch == 60 else 60] * 2, note.pitch)
    shelf.advance(0.6)
    shelf.click("Next")
    assert shelf.game.step == "three-keys"


def test_a_wrong_key_on_the_stave_is_named_and_the_whole_song_follows_the_line(shelf):
    music = shelf.run("music", TWINKLE, step="stave-line", seed=None)
    assert shelf.texts.count("C") == 3  # On two keys, and under the first note.
    press(shelf, 60, 60, 64)
    assert "Higher" in shelf.texts and shelf.texts.count("E") == 2  # On its key, and under the stave.
    press(shelf, 69)
    assert "Lower" in shelf.texts
    shelf.click("Home")
    music = shelf.run("music", TWINKLE, seed=None)
    press(shelf, *(note.pitch for note in music.lesson.notes[2:]))
    assert "13 of 14 right first time" in shelf.texts
    assert "Your best: 13" in shelf.texts
    shelf.advance(4.9)
    assert len(music.targets()) == 8
    assert "tune" in shelf.sounding and len(music.sheet.encore.notes) == 42
    shelf.click("Next")
    assert "tune" not in shelf.sounding and not music.sheet.encore


def test_any_key_taps_the_rhythm_and_the_song_waits_for_a_late_note(shelf):
    music = shelf.run("music", TWINKLE, step="rhythm")
    beat = music.lesson.notes[1].start
    for wait, remark in ((0, "On time!"), (beat, "On time!"), (beat / 3, "Early"), (beat * 3, "Late")):
        shelf.advance(wait)
        press(shelf, 62)
        assert remark in shelf.texts
    assert [sound for sound in shelf.sounds if "piano" in sound] == ["piano-60"] * 2 + ["piano-67"] * 2
    shelf.advance(beat * 3)
    assert "beat" in shelf.sounds and music.sheet.second == pytest.approx(beat * 4)


def test_compose_leaves_the_lesson_and_records_at_once(shelf):
    music = shelf.run("music", seed=None)
    shelf.click("Compose")
    assert "Make up your own tune!" in shelf.texts
    press(shelf, 61)
    shelf.advance(0.1)
    assert [note.pitch for note in music.own.notes] == [61]


def test_a_switch_does_not_leave_the_organ_sounding(shelf):
    shelf.run("music")
    shelf.click("Organ")
    press(shelf, 60)
    shelf.advance(1.5)
    assert not shelf.sounding


@pytest.mark.parametrize("pitches", [[84], [61, 61], [82, 60, 83, 70] * 9])
def test_any_tune_can_be_finished_at_any_step(pitches):
    notes = [Note(pitch, place // 2, 0.5) for place, pitch in enumerate(pitches)]
    for step in STEPS:
        exercise = Exercise(notes, step.rules, 0)
        for round in range(len(exercise.rounds)):
            exercise.begin_round(round)
            while wanted := exercise.lesson.wanted:
                now = exercise.lesson.chords[exercise.lesson.passed][0].start
                assert wanted <= set(exercise.keys) and exercise.press(min(wanted), now)
        assert exercise.done and exercise.how_it_went() == "easy"


def test_the_lines_of_the_stave_are_e_g_b_d_f():
    assert [degree_of(pitch) for pitch in (60, 64, 67, 71, 74, 77, 78)] == [0, 2, 4, 6, 8, 10, 10]
