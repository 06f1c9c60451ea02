"""Reading dot pictures."""

import shutil

import pytest
from PIL import Image

from amiga import save_iff
from playshelf import ContentError
from playshelf.library.library import keep, offers
from playshelf.media import Source
from playshelf_colouring.formats.dots import DOTS

KITE = [(300, 40), (420, 150), (300, 360), (180, 150)]


def test_a_folder_and_its_zip_read_alike(dot_folder):
    folder = dot_folder(KITE, 'title = { en = "Kite", fr = "Cerf-volant" }\nCLOSED = false')
    for path in (folder, shutil.make_archive(folder, "zip", folder)):
        assert DOTS.describe(DOTS.read(Source(path), problems := [])) == {
            "title": {"en": "Kite", "fr": "Cerf-volant"},
            "picture": "lines.png",
            "size": [600, 400],
            "closed": False,
            "points": [list(point) for point in KITE],
            "level": 1,
            "draft": False,
        }
        assert not problems


@pytest.mark.parametrize(("count", "level"), [(2, None), (3, 1), (12, 1), (13, 2), (26, 2), (27, 3), (100, 3)])
def test_the_number_of_dots_gives_the_level(dot_folder, count, level):
    source = Source(dot_folder([(n * 5, n % 2 * 50) for n in range(count)]))
    assert (DOTS.level(source), DOTS.playable(source)) == (level, level is not None)


def test_a_bad_point_costs_only_itself(dot_folder):
    folder = dot_folder([*KITE[:2], KITE[1], (700, 10), (1, 2, 3), ("a", 1), *KITE[2:], KITE[0]], "closed = false")
    dots = DOTS.read(Source(folder), problems := [])
    assert (list(dots.points), dots.closed) == (KITE, True)
    assert [(problem.severity, problem.line) for problem in problems] == [("warning", 3)] * 4


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("format = 2", "newer Playshelf", 1),
        ("points = [", "TOML", 1),
        ("points = []", "No picture", None),
        ('\npicture = "../lines.png"', "outside", 2),
        ('picture = "lines.png"\nsize = [0, nan]', "size", 2),
        (f'picture = "lines.png"\npoints = {[[n, 1] for n in range(101)]}', "more than 100", 2),
    ],
)
def test_what_cannot_be_used_says_why(dot_folder, text, cause, line):
    ((folder := dot_folder(KITE)) / "dots.toml").write_text(text)
    with pytest.raises(ContentError, match=cause) as raised:
        DOTS.read(Source(folder), [])
    assert raised.value.line == line


def test_a_kids_only_picture_is_a_draft_in_its_drawer_and_in_the_library(tmp_path):
    source = Source(save_iff(Image.new("RGB", (640, 256), "white"), tmp_path / "DOT2DOTFILES0" / "cat.iff"))
    assert DOTS.owns(source)
    assert not DOTS.playable(source)
    DOTS.read(source, problems := [])
    assert "marked again" in problems[-1].message
    keep(source, DOTS)
    assert [offer.source.name for offer in offers(DOTS, [])] == ["cat.iff"]
