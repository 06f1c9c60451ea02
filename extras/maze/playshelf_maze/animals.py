"""The animals with their homes and treats, and the pictures of keys and doors."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from playshelf import N_
from playshelf_maze.rules import Maze

PICTURES = Path(__file__).with_name("pictures")
KEYS, DOORS = (
    [PICTURES / f"{thing}-{shape}.svg" for shape in ("heart", "star", "triangle")] for thing in ("key", "door")
)
ROCK = PICTURES / "rock.svg"


@dataclass(frozen=True)
class Animal:
    picture: str
    home: Path
    treat: str
    task: str
    faces: Literal["left", "right", "up"] = "left"


_RABBIT = Animal("🐇", PICTURES / "burrow.svg", "🥕", N_("Help the rabbit get home!"))
_DOG = Animal("🐕", PICTURES / "kennel.svg", "🍖", N_("Help the dog get home!"))
_SQUIRREL = Animal("🐿️", PICTURES / "tree.svg", "🌰", N_("Help the squirrel get home!"))
_MOUSE = Animal("🐁", PICTURES / "toadstool.svg", "🧀", N_("Help the mouse get home!"))
_PIG = Animal("🐖", PICTURES / "barn.svg", "🍎", N_("Help the pig get home!"))
_BEE = Animal("🐝", PICTURES / "hive.svg", "🌷", N_("Help the bee get home!"), "up")
_PENGUIN = Animal("🐧", PICTURES / "igloo.svg", "🐟", N_("Help the penguin get home!"), "right")


def animal_for(maze: Maze, seed: int) -> Animal:
    animals = (_PENGUIN, _DOG, _SQUIRREL, _RABBIT) if maze.ice else (_RABBIT, _BEE, _DOG, _MOUSE, _SQUIRREL, _PIG)
    return animals[seed % len(animals)]
