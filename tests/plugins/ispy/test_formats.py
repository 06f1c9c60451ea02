"""Reading scenes."""

import shutil
import wave

import pytest

from playshelf import ContentError
from playshelf.cli import main
from playshelf.media import Source
from playshelf_ispy.formats import SCENES


def check(path):
    problems = []
    return SCENES.describe(SCENES.read(Source(path), problems)), problems


def test_a_folder_and_its_zip_are_the_same(scene, tmp_path):
    folder = scene(more='[[spots]]\nbox = [0, 300, 90, 90]\nthings = ["🐮"]\nmirror = true')
    content, problems = check(folder)
    assert (problems, content["size"], content["title"]) == ([], [1000, 500], {"": "room"})
    assert content["objects"][2] == {"name": {"": "cat"}, "boxes": [[210, 10, 80, 80]]}
    assert content["spots"][0]["things"] == [{"picture": "🐮", "name": {"en": "cow", "fr": "vache"}}]
    assert check(shutil.make_archive(tmp_path / "room", "zip", tmp_path, "room")) == (content, [])


@pytest.mark.parametrize(("count", "playable"), [(0, False), (3, False), (4, True), (20, True), (21, False)])
def test_a_draft_is_read_with_a_warning(scene, count, playable):
    folder = scene([f"thing {n}" for n in range(count)])
    assert SCENES.playable(Source(folder)) == playable
    assert [problem.severity for problem in check(folder)[1]] == ([] if playable else ["warning"])


@pytest.mark.parametrize(
    ("more", "line", "words", "count"),
    [
        ('[[objects]]\nname = "a"\nbox = [1, 2, 3]', 45, "four numbers", 10),
        ('[[objects]]\nname = "a"\nbox = [1, 2, nan, 4]', 45, "four numbers", 10),
        ('[[objects]]\nname = "a"\nbox = [1000, 2, 3, 4]', 45, "within 1000 by 500", 10),
        ("[[objects]]\nbox = [1, 2, 3, 4]", 43, "no name", 10),
        ('[[objects]]\nname = "a"', 43, "no box", 10),
        ('[[spots]]\nbox = [1, 2, 3, 4]\nthings = ["🐮",\n"cow"]', 46, "one emoji", 11),
        ('colour = "red"', 43, "“colour” is not known", 10),
        ('sound = "../x.wav"', 43, "outside", 10),
    ],
)
def test_a_slip_costs_one_item_and_names_its_line(scene, more, line, words, count):
    content, (problem,) = check(scene(more=more))
    assert (problem.severity, problem.line, content["count"]) == ("warning", line, count)
    assert words in problem.message


@pytest.mark.parametrize("top", ["format = 2", "size = [0, 5]", "title = oops"])
def test_a_broken_scene_says_where_and_is_not_hidden_as_a_draft(scene, top):
    with pytest.raises(ContentError) as caught:
        check(folder := scene(top=top))
    assert caught.value.line == 2
    assert SCENES.playable(Source(folder))


def test_a_sound_named_like_an_object_is_its_name(scene):
    with wave.open(str((folder := scene()) / "Cat.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(800))
    assert check(folder)[0]["objects"][2]["sound"] == {"": "Cat.wav"}


def test_kids_only_gives_its_picture(amiga_picture):
    picture = amiga_picture("park.iff")
    assert not SCENES.claims(Source(picture))
    picture.with_suffix(".data").write_bytes(b"\0\1")
    source, problems = Source(picture), []
    assert (SCENES.claims(source), SCENES.playable(source)) == (True, False)
    assert SCENES.read(source, problems).shape == pytest.approx(640 / 512)
    assert ["marked again" in problem.message for problem in problems] == [True]
    assert SCENES.owns(Source(amiga_picture("ISpyFilesEd/zoo.iff")))
    (dots := amiga_picture("Dot2DotFiles1/fish.iff")).with_suffix(".data").write_bytes(b"\0")
    assert not SCENES.claims(Source(dots))


def test_a_photo_is_no_scene_but_can_start_one(photo):
    assert (SCENES.claims(source := Source(photo())), SCENES.starts_from(source)) == (False, True)


def test_a_name_that_begins_with_a_digit_is_a_warning(scene):
    problems = []
    assert SCENES.read(Source(scene(["3 ducks", *"abcdefghi"])), problems).playable
    assert [(each.line, each.severity) for each in problems] == [(4, "warning")]


def test_check_and_print_send_a_draft_to_the_editor(scene, capsys, tmp_path):
    folder = str(scene(["cat"]))
    assert main(["check", "ispy", folder]) == 0
    assert capsys.readouterr().out.endswith(f"{folder} cannot be played yet.\n")
    assert main(["print", "ispy", folder, "-o", str(tmp_path / "sheet.pdf")]) == 1
    said = capsys.readouterr().err
    assert said.count("is a draft") == said.count("playshelf edit ispy") == 1
