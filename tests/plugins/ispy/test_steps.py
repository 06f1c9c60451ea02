"""I Spy's ladder: each kind of clue, crowds, nudges and switches."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

import playshelf_ispy
from playshelf.media import Source
from playshelf_ispy import STEPS
from playshelf_ispy.clues import Clue, Kind
from playshelf_ispy.formats import SCENES
from playshelf_ispy.rules import deal
from switches import scan_to

SPY = "I spy, with my little eye, something beginning with"


def ask_for(shelf, *names):
    """Finds other things until one of these is spied."""
    game = shelf.activity
    while game.hunt.spied.name not in names:
        shelf.click(game.hunt.spied.name)
        game.host.clock.advance(3.6)
    return game


def right_names(game):
    return {sight.name for sight in game.hunt.sights if game.hunt.is_right(sight)}


def test_the_first_game_shows_the_picture_among_few_things_and_never_hurries(shelf, scene):
    animals = "🐮🐷🐴🐶🐱🦆"
    spots = "".join(f'[[spots]]\nbox = [{n * 150}, 300, 99, 99]\nthings = ["{e}"]\n' for n, e in enumerate(animals))
    game = shelf.run("ispy", scene(["wall"], more=spots), seed=None)
    spied = game.hunt.spied
    assert (shelf.spoken[-1], game.clue.picture) == (f"Find the {spied.name}", spied.thing.picture)
    assert spied.thing.picture in animals and len(game.hunt.sights) == 5
    assert max(sight.thing.boxes[0].width for sight in game.hunt.standing) > 99
    shelf.advance(6.5)
    assert shelf.nudged == [game.clue.rect] and shelf.spoken[-2:] == [f"Find the {spied.name}"] * 2
    shelf.advance(10)
    assert len(shelf.nudged) == 3
    shelf.advance(16)
    assert shelf.nudged == [game.scene_view.place(spied.thing.boxes[0])]
    assert (game.light, shelf.answers, game.how_it_went()) == (None, [], "fair")


def test_level_1_asks_a_sound_and_takes_whatever_begins_with_it(shelf, scene):
    shelf.run("ispy", scene(["goat", "giraffe", "gate", "cat", "kite", "chair", "sun", "ship"]))
    seen = {}
    for _find in range(4):
        game = shelf.activity
        seen.setdefault(shelf.spoken[-1].removeprefix(SPY), right_names(game))
        shelf.click(game.hunt.spied.name)
        game.host.clock.advance(3.6)
    assert seen == {" /g/": {"goat", "gate"}, " /k/": {"cat", "kite"}, " /s/": {"sun"}}


def test_a_noise_is_asked_and_a_wrong_thing_makes_its_own(shelf, scene):
    shelf.run("ispy", scene(["cow", "bull", "duck", "pig", "cat", "hat"]), step="noises")
    game = ask_for(shelf, "cow", "bull")
    assert (shelf.spoken[-1], right_names(game)) == ("What makes this noise? Moo!", {"cow", "bull"})
    shelf.click("hat")
    assert shelf.spoken[-1] == "hat Keep looking!" and "wrong" not in shelf.sounds
    shelf.click("bull")
    assert shelf.spoken[-1] == "Moo! bull"


@pytest.mark.parametrize(
    ("step", "name", "said", "answers"),
    [
        ("last-sounds", "duck", "I spy something that ends with /k/", {"duck", "snake"}),
        ("blending", "duck", "Put the sounds together. /d/ /u/ /k/", {"duck"}),
        ("riddles", "key", "What opens a lock?", {"key"}),
    ],
)
def test_clues_and_their_answers(shelf, scene, step, name, said, answers):
    shelf.run("ispy", scene(["duck", "snake", "key", "Grandma"]), step=step)
    game = ask_for(shelf, name)
    assert (shelf.spoken[-1], right_names(game)) == (said, answers)


def test_a_rhyme_has_every_answer_that_rhymes(shelf, scene):
    game = shelf.run("ispy", scene(["mat", "flat", "dog", "bed"]), step="rhymes")
    clue = next(clue for sight, (_against, clue) in game.hunt.asking.items() if sight.name == "mat")
    assert clue.text in ("cat", "hat", "rat", "bat")
    assert [bool(game.hunt.clues.answer(clue, sight)) for sight in game.hunt.sights[:4]] == [True, True, False, False]


def test_french_has_letters_in_place_of_sounds_and_rhymes(open_shelf, scene):
    shelf, room = open_shelf(language="fr"), scene(["chat", "loup", "lit", "pont", "vache", "tapis"])
    for step, fits in {
        "sounds": lambda word, text: word[0] == text,
        "last-sounds": lambda word, text: word[-1] == text,
        "blending": lambda word, text: word == text,
        "rhymes": lambda word, text: word != text and sorted(word) == sorted(text),
    }.items():
        finds = shelf.run("ispy", room, step=step).hunt.finished().finds
        assert "/" not in shelf.spoken[-1] and all(fits(find.name, find.clue.text) for find in finds)


def test_a_crowd_in_a_familys_photo_hides_nothing_and_repeats_nothing(scene):
    room = SCENES.read(Source(scene()), [])
    hunt = deal(room, 3, 0, "en", rules=STEPS[-1].rules)
    extras = [sight.thing.boxes[0] for sight in hunt.sights if sight.thing.picture]
    assert len({sight.name for sight in hunt.sights}) == len(hunt.sights) >= len(room.objects) + 12
    assert not any(one.touches(other) for one, other in combinations(extras, 2))
    assert all(hunt.at(*hunt.point_on(sight))[0] is sight for sight in hunt.sights)


def test_a_crowd_at_a_familys_beach_keeps_off_the_tree_and_only_swimmers_are_in_the_sea():
    beach = SCENES.read(Source(Path(playshelf_ispy.__file__).parent / "content/02-beach/scene.toml"), [])
    beach = replace(beach, crowd=())
    own = {thing.name["en"]: thing.boxes for thing in beach.objects}
    swimmers = {"fish", "whale", "dolphin", "shark", "octopus", "jellyfish", "prawn", "mermaid"}
    for seed in range(3):
        extras = deal(beach, 3, seed, "en", rules=STEPS[-1].rules).sights[beach.count :]
        assert len(extras) >= 3
        for sight in extras:
            (box,) = sight.thing.boxes
            assert not any(map(box.touches, own["palm tree"]))
            assert sight.name in swimmers or own["sea"][0].distance(box.left, box.top + box.height) > 0


def test_a_crowd_stands_in_the_scenes_own_places_and_repeats_nothing(scene):
    crowd = (
        '[[crowd]]\nboxes = [[0, 300, 90, 90], [200, 300, 90, 90], [400, 300, 90, 90]]\nthings = ["🐱", "🐝", "🔑"]\n'
    )
    room = SCENES.read(Source(scene(more=crowd)), [])
    added = deal(room, 3, 0, "en", rules=STEPS[-1].rules).standing
    assert sorted(sight.name for sight in added) == ["bee", "key"]
    assert len({sight.thing.boxes[0] for sight in added} & set(room.crowd[0].boxes)) == 2
    assert deal(room, 3, 0, "en").standing == []


def test_every_fair_answer_to_a_readers_clue_is_right(shelf, scene):
    hunt = shelf.run("ispy", scene(["snail", "turtle", "horse", "mouse", "lemon", "melon", "coat", "ship"])).hunt
    for clue, answers in {
        Clue(Kind.TEASER, "I never leave home, however far I go."): {"snail", "turtle"},
        Clue(Kind.GAPS, "_o_se"): {"horse", "mouse"},
        Clue(Kind.JUMBLED, "nolem"): {"lemon", "melon"},
        Clue(Kind.RHYME, "goat"): {"coat", "ship"},
    }.items():
        assert {sight.name for sight in hunt.sights if hunt.clues.answer(clue, sight)} == answers


@pytest.mark.slow
def test_three_stars_mixes_riddles_to_read_with_rhymes_and_jumbles(shelf):
    (step,) = (step for step in STEPS if step.starred)
    hunt = shelf.run("ispy", step=step.id).hunt
    kinds = [find.clue.kind for find in hunt.finished().finds]
    assert len(hunt.sights) >= 30 and min(map(kinds.count, (Kind.TEASER, Kind.RHYME, Kind.JUMBLED))) >= 2


def test_what_was_missed_is_asked_first(scene):
    room = SCENES.read(Source(scene()), [])
    reading = next(step.rules for step in STEPS if step.id == "reading")
    for seed in range(3):
        assert deal(room, 2, seed, "en", missed=["h"]).spied.name == "hat"
        assert deal(room, 2, seed, "en", rules=reading, missed=["zebra"]).spied.name == "zebra"


@pytest.mark.slow
def test_every_step_is_won_by_pressing_targets(open_shelf, scene, few_frames):
    shelf, room = open_shelf(size=(480, 300)), scene()
    for step in STEPS:
        game = shelf.run("ispy", room, step=step.id)
        while spied := game.hunt.spied:
            next(target for target in game.targets() if target.caption == spied.name).press()
            game.host.clock.advance(3.6)
        assert game.clue.clue is None and len(game.hunt.finds) == game.hunt.wanted >= 3, step.id


def test_two_switches_find_it(shelf, scene):
    shelf.set("switches", "two")
    game = shelf.run("ispy", scene(), step="names")
    scan_to(shelf, game.hunt.spied.name)
    assert len(game.hunt.finds) == 1


def test_in_portrait_the_scene_fills_the_width(shelf, scene):
    shelf.resize(800, 1280)
    game = shelf.run("ispy", scene())
    assert game.scene_view.rect.width > game.host.area.rect.width * 0.98


def test_a_goose_is_a_right_answer_to_the_word_bird(scene):
    room = SCENES.read(Source(scene(["bird", "goose", "cat", "hat"])), [])
    hunt = deal(room, 2, 0, "en", rules={"ask": "word", "finds": 2}, missed=["bird"])
    assert {sight.name for sight in hunt.sights if hunt.is_right(sight)} == {"bird", "goose"}


def test_a_crowd_has_no_look_alikes_and_no_shark_on_land(scene):
    room = SCENES.read(Source(scene(["mouse", "duck", "cow", "tractor"])), [])
    for seed in range(3):
        names = {sight.name for sight in deal(room, 3, seed, "en", rules=STEPS[-1].rules).sights}
        assert not names & {"rat", "goose", "swan", "bull", "shark"}


def test_a_small_childs_miss_is_told_from_a_find_and_the_clue_comes_again(shelf):
    game = shelf.run("ispy", step="pictures")
    wrong = next(sight for sight in game.hunt.sights if not game.hunt.answer(sight))
    shelf.click(wrong.name)
    assert shelf.spoken[-1].endswith(f"{wrong.name} Keep looking!")
    shelf.advance(4)
    assert shelf.spoken[-1] == f"Find the {game.hunt.spied.name}"


def test_a_word_puzzles_first_hint_is_its_first_letter_and_that_is_kept(shelf):
    game = shelf.run("ispy", step="jumbled", seed=None)
    shelf.click(game.hunt.spied.name)
    shelf.advance(2)
    told = f"It begins with {game.hunt.spied.word[0].upper()}"
    shelf.click("Hint")
    assert (shelf.spoken[-1], game.light) == (told, None)
    shelf.home()
    game = shelf.run("ispy", seed=None)
    assert told in shelf.texts
    shelf.click("Hint")
    assert game.light
