"""Leaving out what is hidden changes no pixel."""

import random

import numpy as np
import pytest
from PIL import Image

from playshelf.clock.workers import Workers
from playshelf.testing.camera import camera
from playshelf.ui import Rect
from playshelf.ui.drawing import overdraw, pictures
from playshelf.ui.drawing.canvas import Canvas, Sketch
from playshelf.ui.drawing.pictures import Pictures


def heap(seed, share_of_pictures):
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
            if chance.random() < share_of_pictures:
                tint = chance.choice(["#FFFFFF", "#FFFFFF", colour])
                canvas.picture(noise(seed, colour[3]), somewhere(), cover=True, radius=style["radius"], tint=tint)
            else:
                canvas.box(somewhere(), colour, shadow=chance.random() < 0.5, **style)
    return sketch


def noise(seed, alpha=255):
    picture = Image.fromarray(np.random.default_rng(seed).integers(0, 256, (60, 60, 3), np.uint8))
    picture.putalpha(alpha)
    return picture


@pytest.mark.parametrize("seed", range(20))
def test_a_heap_of_boxes_and_pictures_looks_the_same_as_when_all_is_painted(seed, monkeypatch):
    monkeypatch.setattr(pictures, "_FRAME_BUDGET", 1e9)
    sketch = heap(seed, share_of_pictures=0.7 if seed % 2 else 0)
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


def test_a_part_of_a_large_picture_is_painted_in_its_place_and_nowhere_else():
    blank, sketch, part = Sketch(640, 480), Sketch(640, 480), Rect(101, 57, 300, 200)
    Canvas(blank, 1, Pictures(Workers(lambda: None))).box(Rect(0, 0, 640, 480), "#000000")
    picture = noise(0).resize((601, 401))
    Canvas(sketch, 1, Pictures(Workers(lambda: None))).picture(picture, Rect(30, 20, 601, 401))
    camera().paint(blank)
    expected = Image.new("RGB", (640, 480))
    expected.paste(picture.crop((71, 37, 371, 237)), (101, 57))
    assert camera().photograph(sketch, part) == expected
