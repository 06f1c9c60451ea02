import pytest

from playshelf.clock.timeline import Timeline
from playshelf.clock.workers import Workers
from playshelf.ui import Steering


def test_a_tap_is_one_step_and_a_held_arrow_glides_until_it_is_let_go():
    clock, moves = Timeline(Workers(lambda: None)), []
    steering = Steering(clock, lambda *by: moves.append(by), step=10, speed=400)
    steering.key("a")
    steering.key("left")
    clock.advance(0.1)
    steering.key_up("left")
    clock.advance(1)
    assert moves == [(-10, 0)]

    steering.key("down")
    steering.key("right")
    for _ in range(20):
        clock.advance(0.1)
    assert 0 < moves[4][0] < 20 and moves[-1] == pytest.approx((40, 40))
    steering.key_up("down", "right")
    assert len(clock) == 0
