"""Leaving out what is hidden changes no pixel."""

import random

import numpy as np
import pytest

from playshelf.clock.workers import Workers
from playshelf.testing.camera import camera
from playshelf.ui import Rect
from playshelf.ui.drawing import overdraw
from playshelf.ui.drawing.canvas import Canvas, Sketch
from playshelf.ui.drawing.pictures import Pictures


def heap_of_boxes(seed):
    chance, sketch = random.Random(seed), Sketch(640, 480)
    canvas = Canvas(sketch, 1, Pictures(Workers(lambda: None)))
    canvas.box(Rect(0, 0, 640, 480), "#000000")

    def somewhere():
        return Rect(*(chance.uniform(-50, 200) for _ in "xy"), *(chance.uniform(150, 500) for _ in "wh"))

    for _ in range(6):
        colour = (*chance.choices(range(256), k=3), chance.choice([255, 255, 255, 120]))
        with (
            canvas.clipped(somewhere() if chance.random() < 0.3 else Rect(0, 0, 640, 480)),
            canvas.moved(scale=chance.choice([1, 0.7, 1.3]), angle=chance.choice([0, 0, 0, 20])),
        ):
            style = {"radius": chance.choice([0, 30, 200]), "outline": chance.choice([0, 0, 0, 9])}
            canvas.box(somewhere(), colour, shadow=chance.random() < 0.5, **style)
    return sketch


@pytest.mark.parametrize("seed", range(20))
def test_a_heap_of_boxes_looks_the_same_as_when_all_is_painted(seed, monkeypatch):
    sketch = heap_of_boxes(seed)
    thrifty = np.asarray(camera().photograph(sketch), int)
    monkeypatch.setattr(overdraw, "_MOST_COVERS", 0)
    monkeypatch.setattr(overdraw, "_LEAST_PLAIN", 1e12)
    assert np.abs(thrifty - np.asarray(camera().photograph(sketch))).max() <= 3


def test_a_backdrop_is_not_painted_under_a_card():
    sketch = Sketch(640, 480)
    canvas = Canvas(sketch, 1, Pictures(Workers(lambda: None)))
    canvas.box(Rect(0, 0, 640, 480), "#000000")
    canvas.box(Rect(120, 90, 400, 300), "#FFFFFF")
    assert overdraw.hidden_parts(sketch) == {0: pytest.approx((-200, -150, 200, 150), abs=1)}
