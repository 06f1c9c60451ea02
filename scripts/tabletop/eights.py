"""Draws the pictures of Crazy Eights and synthesises its sounds: python scripts/tabletop/eights.py"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import eights_actions
import eights_bright
import eights_classic
import eights_lessons
import eights_sounds
from eights_shapes import SUITS

FOLDER = Path(__file__).parents[2] / "plugins/tabletop/playshelf_tabletop/eights/content/crazy-eights"


def pictures() -> Iterator[tuple[str, str]]:
    for name, pack in (("bright", eights_bright), ("classic", eights_classic)):
        for suit in SUITS:
            yield f"gfx/tokens.{name}/{suit}-1", pack.token(suit)
            for number in range(1, 14):
                yield f"gfx/cards.{name}/{suit}-{number}", pack.card(suit, number)
        yield f"gfx/tokens.{name}/pass-1", pack.arrow()
        yield f"gfx/cover.{name}", pack.back()
        yield f"gfx/back.{name}", pack.background()
        yield f"gfx/mat.{name}", pack.mat()
    for name, draw in (("bright", eights_actions.bright_card), ("classic", eights_actions.classic_card)):
        for suit in SUITS:
            for number in eights_actions.NUMBERS:
                yield f"gfx/cards.{name}.actions/{suit}-{number}", draw(suit, number)
    yield "gfx/back.bright.actions", eights_actions.background()
    yield "gfx/mat.bright.actions", eights_actions.mat()
    yield from eights_lessons.pictures()


def main() -> None:
    for name, drawing in pictures():
        file = FOLDER / f"{name}.svg"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(drawing + "\n", encoding="utf-8")
    eights_sounds.write(FOLDER / "sounds")


if __name__ == "__main__":
    main()
