"""When a picture is made for the size that it is drawn at."""

from unittest import mock

from PIL import Image

from playshelf.clock.workers import Workers
from playshelf.ui.drawing.pictures import Pictures, Size


def test_in_a_hurry_few_pictures_are_remade_for_a_slightly_different_size():
    pictures, emoji = Pictures(workers := Workers(lambda: None)), "🐄🐖🐔🦆🐎"

    def frame(side):
        pictures.begin_frame(1)
        for each in emoji:
            pictures.bitmap(each, Size(side, side, False))
        workers.wait(60)
        workers.deliver()
        return [pictures.bitmap(each, Size(side, side, False))[0].width for each in emoji]

    assert frame(50) == [50] * 5
    pictures.hurried = True
    assert [frame(46) for _ in range(121)] == [[50] * 5] * 120 + [[46, 50, 50, 50, 50]]
    assert frame(200) == [200] * 5
    pictures.hurried = False
    assert frame(46) == [46] * 5


def test_an_image_that_missed_one_frame_does_not_wait_behind_slow_work():
    pictures, image, size = Pictures(mock.Mock()), Image.new("RGB", (8, 8)), Size(4, 4, False)
    pictures._spent = 1
    assert pictures.bitmap(image, size) == (None, False)
    pictures.begin_frame(1)
    assert pictures.bitmap(image, size)[0].width == 4
