"""The ladders of Crazy Eights and Ludo. A step's rules change its level's `Variant`, and name its robots."""

from __future__ import annotations

from playshelf import LadderStep

_BEGINNER = {"robots_extra": 3, "choices": 2}
_ACTIONS: dict[str, int | str] = {
    "actions": True,
    "highest": 8,
    "hand": 9,
    "robots_extra": 1,
    "rounds": 3,
    "robots": "raccoon raccoon",
}
EIGHTS_STEPS = (
    LadderStep(id="three-cards", title="Three cards", rules={**_BEGINNER, "highest": 4, "hand": 3, "sure_win": True}),
    LadderStep(id="four-cards", title="Four cards", rules={**_BEGINNER, "highest": 6, "hand": 4}),
    LadderStep(
        id="first-eights",
        title="The first eights",
        rules={"hand": 4, "robots_extra": 1, "choices": 2, "an_eight": True},
    ),
    LadderStep(id="up-to-8", title="Up to 8, one round"),
    LadderStep(id="up-to-10", title="Up to 10, with Chick", level=2, rules={"rounds": 1, "robots": "chick"}),
    LadderStep(id="raccoon", title="Meet Raccoon", level=2, rules={"rounds": 1, "robots": "raccoon"}),
    LadderStep(id="three-rounds", title="Up to 10, three rounds", level=2),
    LadderStep(id="unlit", title="No cards light up", level=3, rules={"highest": 10, "rounds": 2, "robots": "raccoon"}),
    LadderStep(id="all-cards", title="All the cards, five rounds", level=3),
    LadderStep(
        id="action-cards",
        title="Action cards",
        level=3,
        rules={**_ACTIONS, "lit": True},
        starred=True,
    ),
    LadderStep(
        id="neighbours",
        title="One more or one less",
        level=3,
        rules={**_ACTIONS, "match": "neighbour", "robots": "raccoon"},
    ),
    LadderStep(
        id="tens",
        title="Make 10, with two robots",
        level=3,
        rules={**_ACTIONS, "match": "ten", "highest": 9},
    ),
)

_TRAIL = {"out": 2, "start": 21, "robots_behind": 4}
_BRISK: dict[str, int | str] = {"pieces": 3, "out": 3, "needs_six": False, "catch_throws": True}
_CHASE: dict[str, int | str] = {**_BRISK, "start": 14, "robots_behind": 3, "robots": "badger"}
_ALL_SURPRISES = "treat shortcut shield swap"
_COUNTING_AHEAD: dict[str, int | str] = {
    "pieces": 3,
    "out": 3,
    "marks": False,
    "catch_throws": True,
    "tries": 3,
    "surprises": _ALL_SURPRISES,
}
LUDO_STEPS = (
    LadderStep(
        id="dash", title="A dash for home", rules={**_TRAIL, "trail": "meadow", "start": 25, "robots_behind": 5}
    ),
    LadderStep(
        id="half-way", title="Along the beach", rules={**_TRAIL, "trail": "beach", "start": 24, "robots_behind": 6}
    ),
    LadderStep(id="snow", title="Catch me in the snow", rules={**_TRAIL, "trail": "snow", "trail_catches": True}),
    LadderStep(id="jungle", title="Magnets in the jungle", rules={**_TRAIL, "trail": "jungle", "robots_behind": 6}),
    LadderStep(id="sea", title="Under the sea", rules={**_TRAIL, "trail": "sea", "start": 19}),
    LadderStep(
        id="fair",
        title="Three at the fair",
        rules={**_TRAIL, "trail": "fair", "start": 23, "robots_behind": 6, "robots": "caterpillar caterpillar"},
    ),
    LadderStep(
        id="space", title="Catch me in space", rules={**_TRAIL, "trail": "space", "start": 17, "trail_catches": True}
    ),
    LadderStep(id="two-pieces", title="Two pieces, a short game"),
    LadderStep(id="six", title="A six to come out", level=2, rules={"pieces": 2, "robots": "caterpillar"}),
    LadderStep(id="badger", title="Meet Badger", level=2, rules={"pieces": 2, "robots": "badger"}),
    LadderStep(id="three-pieces", title="Three pieces, a six to come out", level=2),
    LadderStep(id="classic", title="Four pieces, the classic game", level=3),
    LadderStep(
        id="exact",
        title="Rockets and treats",
        level=3,
        rules={**_CHASE, "surprises": "treat shortcut"},
        starred=True,
    ),
    LadderStep(id="shields", title="Shields", level=3, rules={**_CHASE, "surprises": "treat shortcut shield"}),
    LadderStep(
        id="swaps", title="Swaps by night", level=3, rules={**_CHASE, "surprises": _ALL_SURPRISES, "night": True}
    ),
    LadderStep(id="count-ahead", title="Count ahead", level=3, rules={**_COUNTING_AHEAD, "robots": "badger"}),
    LadderStep(
        id="two-badgers",
        title="Badger and Hedgehog",
        level=3,
        rules={**_COUNTING_AHEAD, "start": 6, "robots_behind": 6, "robots": "badger badger", "night": True},
    ),
)
