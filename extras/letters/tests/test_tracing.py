"""Simulated hands trace every character: unsteady ones pass, and wrong ones do not."""

import math
import string
from itertools import pairwise
from random import Random

import pytest

from playshelf_letters.glyphs import glyph_of
from playshelf_letters.tracing import Trace

CHARACTERS = string.ascii_letters + string.digits + "àâçéèêëîïôùûüÿœÉÈÊÇÀñ"


def unsteady(stroke, chance, sway=6.0):
    """It drifts from side to side, shakes, is sampled unevenly, and may stop short. On an accent it drifts less."""
    dx, dy, one, other = (chance.uniform(-3, 3) for _ in range(4))
    slow, slower, pace = chance.uniform(0.08, 0.2), chance.uniform(0.08, 0.2), chance.randint(1, 4)
    last = len(stroke) - 1 - (chance.randint(0, 2) if len(stroke) > 24 else 0)
    is_mark = max(math.dist(stroke[0], point) for point in stroke) < 34
    sway = sway / 2 if is_mark else sway
    return [
        (
            stroke[n][0] + dx + sway * math.sin(one + slow * n) + chance.uniform(-1, 1),
            stroke[n][1] + dy + sway * math.sin(other + slower * n) + chance.uniform(-1, 1),
        )
        for n in [*range(0, last, pace), last]
    ]


def passes(character, touches):
    trace = Trace(glyph_of(character))
    for first, *rest in touches:
        trace.press(first)
        for point in rest:
            trace.move(point)
        trace.lift()
    return trace.done


def tries(count):
    for character in CHARACTERS:
        for seed in range(count):
            yield character, glyph_of(character).strokes, Random(f"{character}{seed}")


def test_an_unsteady_hand_passes():
    failed = [c for c, strokes, chance in tries(30) if not passes(c, [unsteady(each, chance) for each in strokes])]
    assert failed == []


def test_the_finger_may_be_lifted_in_the_middle_of_a_stroke():
    failed = []
    for character, strokes, chance in tries(10):
        touches = []
        for points in (unsteady(stroke, chance, 4) for stroke in strokes):
            cut = chance.randint(2, len(points) - 6) if len(points) > 12 else 0
            touches += [points[: cut + 1], points[cut - 1 :]] if cut else [points]
        failed += [] if passes(character, touches) else [character]
    assert failed == []


def test_a_stroke_that_is_drawn_backwards_does_not_pass():
    passed = []
    for character, strokes, chance in tries(15):
        wrong = chance.choice([stroke for stroke in strokes if len(stroke) > 1])
        touches = [unsteady(stroke[::-1] if stroke is wrong else stroke, chance) for stroke in strokes]
        passed += [character] if passes(character, touches) else []
    assert passed == []


def test_strokes_in_another_order_do_not_pass():
    passed = []
    for character, strokes, chance in tries(25):
        if (order := chance.sample(strokes, len(strokes))) != list(strokes):
            passed += [character] if passes(character, [unsteady(stroke, chance) for stroke in order]) else []
    assert passed == []


def test_a_scribble_from_the_right_start_does_not_pass():
    passed = []
    for character, strokes, chance in tries(15):
        glyph = glyph_of(character)
        across, down = (-20, glyph.width + 20), (glyph.top - 10, glyph.bottom + 10)
        touches = [
            [each[0], *((chance.uniform(*across), chance.uniform(*down)) for _ in range(40))] for each in strokes
        ]
        passed += [character] if passes(character, touches) else []
    assert passed == []


def test_colouring_a_letter_in_from_side_to_side_does_not_pass():
    passed = []
    for character, strokes, chance in tries(5):
        touches = []
        for stroke in strokes:
            touches.append([stroke[0]])
            for n, ((x, y), (next_x, next_y)) in enumerate(pairwise(stroke)):
                side = chance.uniform(5, 8) * (-1) ** n
                touches[-1].append((x + side * (next_y - y), y - side * (next_x - x)))
        passed += [character] if passes(character, touches) else []
    assert passed == []


@pytest.mark.parametrize(("asked", "drawn"), ["oc", "ac", "nr", "hl", "bh", "mn", "EF", "RP", "ée", "éè", "qa", "96"])
def test_another_letter_is_not_taken_for_it(asked, drawn):
    assert not passes(asked, glyph_of(drawn).strokes)


def test_round_letters_go_anticlockwise_and_stems_go_down():
    for character in "acdgoqCGOQ0689sS":
        first = glyph_of(character).strokes[0]
        assert first[4][0] < first[0][0], character
    for character in "bhijklmnprtuBDEFHIJKLMNPRTU145":
        first = glyph_of(character).strokes[0]
        assert first[8][1] > first[0][1] + 12, character


def test_an_accent_comes_last_and_takes_the_place_of_a_dot():
    assert [len(glyph_of(character).strokes) for character in "eéëiîïÉ"] == [1, 2, 3, 2, 2, 3, 5]
    assert glyph_of("É").top < glyph_of("E").top and glyph_of("ç").bottom > glyph_of("c").bottom
    assert glyph_of("я") is None and glyph_of("ế") is None and glyph_of("") is None
