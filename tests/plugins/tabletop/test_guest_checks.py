"""A guest believes every real position of both games, and no made-up one."""

from dataclasses import replace
from random import Random

import pytest

from playshelf.turns import Match, Seat, Sitting
from playshelf_tabletop.eights.rules import EightsRules
from playshelf_tabletop.ludo.board import Deed
from playshelf_tabletop.ludo.rules import LudoRules
from playshelf_tabletop.screen.play import makes_sense


def sitting_at(rules, level):
    rules.level = level
    return Sitting(Match(rules, [Seat(name=name) for name in "ABC"], 1, []))


@pytest.mark.parametrize(
    ("rules", "level"), [(EightsRules(), 1), (EightsRules(), 3), (LudoRules(), 1), (LudoRules(), 2)]
)
def test_real_positions_are_possible(rules, level):
    sitting, random = sitting_at(rules, level), Random(1)
    while not sitting.step.over:
        sitting.play(random.choice(sitting.step.moves)) if sitting.step.moves else sitting.go_on()
        assert all(rules.is_possible(view, 3) for view in sitting.step.views.values())


@pytest.mark.parametrize(
    ("rules", "change"),
    [
        (EightsRules(), {"pile": ()}),
        (EightsRules(), {"counts": (5, 10**12, 5)}),
        (EightsRules(), {"seat": 7}),
        (EightsRules(), {"suit": "mauve"}),
        (LudoRules(), {"level": 9}),
        (LudoRules(), {"places": ((0, 0),)}),
        (LudoRules(), {"last": Deed(seat=0, die=1, piece=0, start=-(10**12))}),
    ],
)
def test_nonsense_is_refused(rules, change):
    sitting = sitting_at(rules, 1)
    sitting.match = None
    assert makes_sense(rules, sitting)
    sitting.step = replace(sitting.step, views={0: replace(sitting.step.views[0], **change)})
    assert not makes_sense(rules, sitting)
