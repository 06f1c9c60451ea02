import pytest

from playshelf.media import direction
from playshelf.ui.drawing import rich_text

ALI, HASAN = "علي", "حسن"


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        (f"{ALI} {HASAN} wins!", [(f"{ALI} {HASAN}", True), (" wins!", False)]),
        (f"For {ALI}: 12", [("For ", False), (ALI, True), (": 12", False)]),
        (f"{ALI} Bo {HASAN}!", [(f" {HASAN}!", True), ("Bo", False), (f"{ALI} ", True)]),
        (f"{ALI} 12.5% {HASAN}", [(f" {HASAN}", True), ("12.5%", False), (f"{ALI} ", True)]),
        (f"{ALI} a (b) {HASAN}", [(f" {HASAN}", True), ("a (b)", False), (f"{ALI} ", True)]),
    ],
)
def test_a_line_is_split_by_direction(line, from_the_left):
    assert [(line[at.start : at.stop], leftward) for at, leftward in direction.stretches(line)] == from_the_left


def test_marked_up_arabic_words_run_from_the_right():
    words = rich_text.lay_out(f"For {ALI} <b>{HASAN}</b> now", 900, 60, rich_text.Style(20, 1, "", False, "left"))
    assert [word.text for word in sorted(words, key=lambda word: word.x)] == ["For", HASAN, ALI, "now"]
