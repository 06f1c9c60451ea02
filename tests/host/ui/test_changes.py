"""Painting only what changed gives the picture that painting everything does."""

import random
from contextlib import nullcontext
from types import SimpleNamespace

import numpy as np
import pytest

from playshelf.clock.workers import Workers
from playshelf.testing.camera import camera
from playshelf.ui import Rect
from playshelf.ui.drawing.canvas import Canvas, Sketch
from playshelf.ui.drawing.changes import changed_part
from playshelf.ui.drawing.pictures import Pictures

WHOLE = Rect(0, 0, 320, 240)


def sketch_of(*things):
    sketch = Sketch(320, 240)
    canvas = Canvas(sketch, 1, Pictures(Workers(lambda: None)))
    canvas.box(WHOLE, "#204060")
    for rect, colour, style, motion, clip in things:
        with canvas.clipped(clip) if clip else nullcontext(), canvas.moved(about=rect.centre, **motion):
            canvas.box(rect, colour, **style)
    return sketch


def thing(chance):
    rect = Rect(chance.uniform(-30, 300), chance.uniform(-30, 220), chance.uniform(1, 90), chance.uniform(1, 90))
    style = {"radius": chance.choice([0, 20]), "outline": chance.choice([0, 5]), "shadow": chance.random() < 0.5}
    motion = {"scale": chance.choice([1, 2.5, (0.01, 1), (-1, 1)]), "angle": chance.choice([0, 0, 45, 200])}
    return rect, tuple(chance.choices(range(256), k=4)), style, motion, chance.choice([None] * 5 + [WHOLE.inset(50)])


def assert_same_either_way(sketches):
    """Gives the parts that were painted."""
    parts, before = [], sketches[0]
    shown = camera().photograph(before)
    for sketch in sketches[1:]:
        parts.append(part := changed_part(before, sketch))
        partly = camera().photograph(sketch, part) if part else shown
        before, shown = sketch, camera().photograph(sketch)
        assert np.abs(np.asarray(partly, int) - np.asarray(shown)).max() <= 3
    return parts


@pytest.mark.parametrize("seed", range(5))
def test_boxes_that_come_go_and_change_places(seed):
    chance = random.Random(seed)
    things, sketches = [thing(chance) for _ in range(8)], []
    for _ in range(40):
        moved = things.pop(chance.randrange(len(things)))
        for _ in range(chance.choice([0, 1, 1, 2]) or len(things) < 4):
            things.insert(chance.randrange(len(things)), chance.choice([moved, thing(chance), things[0]]))
        sketches.append(sketch_of(*things))
    assert any(part not in (None, WHOLE) for part in assert_same_either_way(sketches))


def test_a_note_that_flies_up_from_the_piano_repaints_a_small_part(shelf):
    shelf.run("music")
    shelf.key("q")
    shelf.advance(2)
    shelf.screenshot()
    shelf.key("w")
    sketches = []
    for _ in range(6):
        shelf.advance(0.1)
        shelf.screenshot()
        sketches.append(shelf._shell.draw())
    assert 0 < min(part.width * part.height for part in assert_same_either_way(sketches)) < 1280 * 800 / 20


def test_the_same_frame_is_not_painted_but_a_new_size_is():
    assert changed_part(sketch_of(), sketch_of()) is None
    assert changed_part(Sketch(100, 100), sketch_of()) == changed_part(None, sketch_of()) == WHOLE


@pytest.mark.parametrize("seed", range(3))
def test_what_stands_still_behind_is_copied_and_looks_the_same(seed, monkeypatch):
    camera()  # It sets up pyglet, which must come first.
    from playshelf.ui.drawing.still_layer import StillLayer

    chance, painter, before, painted = random.Random(seed), camera().painter, None, []
    things = [thing(chance) for _ in range(60)]
    cloth = StillLayer(SimpleNamespace(paint=lambda sketch: (painted.append(sketch), painter.paint(sketch))))
    for frame in range(14):
        things[-1] = (*thing(chance)[:4], WHOLE.inset(50))
        if frame == 7:
            things[3] = thing(chance)
        sketch = sketch_of(*things)
        whole = np.asarray(camera().photograph(sketch), int)
        camera().paint(sketch_of())
        with monkeypatch.context() as patch:
            patch.setattr(
                camera(), "painter", SimpleNamespace(paint=lambda now, _, before=before: cloth.paint(before, now))
            )
            assert np.abs(whole - np.asarray(camera().photograph(sketch))).max() <= 3
        before = sketch
    assert len(painted[-1].strokes) < 6 and len(painted) == 14 + 2
