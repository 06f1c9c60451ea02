import pytest

from playshelf_wordsearch.puzzle import Placed
from playshelf_wordsearch.strokes import Stroke
from playshelf_wordsearch.words import Word

HORSE = Placed(Word.of("horse"), 2, 1, (0, 1))
EYE = Placed(Word.of("eye"), 4, 4, (1, 1))


@pytest.mark.parametrize(
    ("start", "end", "meant"),
    [
        ((2, 1), (2, 1), HORSE),
        ((2.2, 1.3), (2.6, 1.4), HORSE),
        ((2, 1), (3, 1), HORSE),
        ((2, 1), (2, 3), HORSE),
        ((2, 5), (2, 1), HORSE),
        ((2, 5), (2, 0), HORSE),
        ((2, 1), (3.2, 7), HORSE),
        ((2.6, 1), (2.2, 4.7), HORSE),
        ((2, 5), (2, 2), HORSE),
        ((6, 6), (6, 6), EYE),
        ((4, 4), (6, 5), EYE),
        ((2, 5), (2, 5), None),
        ((2, 3), (2, 3), None),
        ((3, 1), (3, 5), None),
        ((2, 1), (6, 1), None),
    ],
)
def test_a_wobbly_hand_is_forgiven_but_a_wrong_guess_is_not(start, end, meant):
    assert Stroke(start, end, 8, 8).meant([HORSE, EYE]) == meant


def test_a_drag_snaps_to_the_nearest_direction_and_stops_at_the_edge():
    assert Stroke((3, 3), (1.3, 5.2), 8, 8).cells == [(3, 3), (2, 4), (1, 5)]
    assert Stroke((3, 3), (3.6, 1), 8, 8).cells == [(3, 3), (3, 2), (3, 1)]
    assert Stroke((1, 0), (0, 1.9), 8, 8).cells == [(1, 0), (0, 1)]
