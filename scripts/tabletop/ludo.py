"""Makes Ludo's pictures and sounds, and the layouts that end its tjger.xml: python scripts/tabletop/ludo.py"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import ludo_garden
import ludo_lessons
import ludo_night
import ludo_sounds
import ludo_wood
from ludo_plan import layouts
from ludo_shapes import TONES, at, sticker, svg, tumbling

FOLDER = Path(__file__).parents[2] / "plugins/tabletop/playshelf_tabletop/ludo/content/ludo"


def pictures() -> Iterator[tuple[str, str]]:
    for name, look in (("garden", ludo_garden), ("wood", ludo_wood)):
        yield f"gfx/board.{name}", look.board()
        yield f"gfx/back.{name}", look.background()
        for seat in range(4):
            yield f"gfx/pieces.{name}/piece{seat}", sticker(look.figure(seat))
            yield f"gfx/badges.{name}/badge{seat}-0", look.badge(seat)
            yield f"gfx/dice.{name}/ready{seat}-0", svg(200, 200, look.die_back(seat), tumbling(TONES[seat].dark))
            for number in range(1, 7):
                yield f"gfx/dice.{name}/die{seat}-{number}", svg(200, 200, look.die_face(seat, number))
    yield "gfx/board.garden.night", ludo_night.board()
    yield "gfx/back.garden.night", ludo_night.background()
    yield from ludo_lessons.pictures()


def icon() -> str:
    die = at(96, 40, ludo_garden.die_face(0, 5), turn=-10, scale=1.0)
    places = ((3, 322, 262, 8), (0, 92, 296, -8), (2, 226, 326, 0))
    pieces = (at(x, y, ludo_lessons.piece(seat), scale=1.5, turn=turn) for seat, x, y, turn in places)
    return svg(408, 408, die, *pieces)


def main() -> None:
    for name, drawing in pictures():
        file = FOLDER / f"{name}.svg"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(drawing + "\n", encoding="utf-8")
    (FOLDER.parents[1] / "icon.svg").write_text(icon() + "\n", encoding="utf-8")
    ludo_sounds.write(FOLDER / "sounds")
    configuration = FOLDER / "tjger.xml"
    by_hand = configuration.read_text(encoding="utf-8").partition("  <gamefieldlayout")[0]
    configuration.write_text(f"{by_hand}{layouts()}</tjger>\n", encoding="utf-8")


if __name__ == "__main__":
    main()
