"""Pictures that teach the rules without words, for the tips and the welcome, and the players' faces and name plates."""

from __future__ import annotations

from collections.abc import Iterator

from eights_actions import NUMBERS, bright_card
from eights_bright import TONES, back, card, token
from eights_shapes import SUITS, at, box, path, svg, tag

FACES = "🧙🧜🦸🧚🦖🐝"
TYPES = {"human": "🙂", "chick": "🐥", "raccoon": "🦝", "network": "🌐"}


def pictures() -> Iterator[tuple[str, str]]:
    yield "gfx/welcome", _welcome()
    yield "gfx/plate", _plate(220, 50)
    yield "../../icon", _icon()
    colour = _inside(_lesson(_put(0, card("red", 2)), _put(340, card("red", 5))))
    number = _inside(_lesson(_put(0, card("blue", 3)), _put(340, card("yellow", 3))))
    yield "html/match", svg(752, 180, colour, at(416, 0, number))
    more = _inside(_lesson(_put(0, card("blue", 4)), _put(340, card("yellow", 5))))
    less = _inside(_lesson(_put(0, card("green", 4)), _put(340, card("red", 3))))
    yield "html/neighbour", svg(752, 180, more, at(416, 0, less))
    four = _inside(_lesson(_put(0, card("blue", 4)), _put(340, card("yellow", 6))))
    seven = _inside(_lesson(_put(0, card("green", 7)), _put(340, card("red", 3))))
    yield "html/ten", svg(752, 180, four, at(416, 0, seven))
    actions = (_put(183 + 334 * n, bright_card(("blue", "green", "red")[n], each)) for n, each in enumerate(NUMBERS))
    yield "html/actions", svg(752, 180, at(0, 0, *actions, scale=0.6))
    yield "html/draw", _lesson(_put(0, back()), _put(340, card("green", 4)))
    suits = (at(340 + 112 * (n % 2), 40 + 112 * (n // 2), _inside(token(s)), scale=0.6) for n, s in enumerate(SUITS))
    yield "html/eight", _lesson(_put(0, card("red", 8)), *suits)
    for number, face in enumerate(FACES):
        yield f"gfx/players/player{number}", _portrait(face)
    for name, face in TYPES.items():
        yield f"gfx/players/type.{name}", _portrait(face)


def _inside(drawing: str) -> str:
    """Its shapes alone, with a gradient name that no other card in the picture has."""
    name = f"c{sum(drawing.encode())}"
    shapes = drawing[drawing.index(">") + 1 : -len("</svg>")]
    return shapes.replace('id="c"', f'id="{name}"').replace("url(#c)", f"url(#{name})")


def _put(x: float, drawing: str) -> str:
    return at(x, 0, _inside(drawing))


def _lesson(*shapes: str) -> str:
    arrow = path("M246 150H312M286 122L314 150L286 178", stroke=TONES["wild"][1], width=14)
    return svg(336, 180, at(0, 0, *shapes, arrow, scale=0.6))


def _welcome() -> str:
    hand = (("red", 3), ("yellow", 5), ("green", 2), ("blue", 4), ("red", 8))
    fan = (at(360, 640, at(-110, -620, _inside(card(*each))), turn=12 * (n - 2)) for n, each in enumerate(hand))
    return svg(720, 380, *fan)


def _icon() -> str:
    hand = (("red", 1), ("blue", 2), ("red", 8))
    fan = (at(204, 430, at(-110, -384, _inside(card(*each))), turn=14 * (n - 1)) for n, each in enumerate(hand))
    return svg(408, 408, *fan)


def _plate(width: int, height: int) -> str:
    """What a player's name and score are written on."""
    shade = box(1, 5, width - 2, height - 5, 23, "#000", opacity=0.18)
    return svg(width, height, shade, box(1, 0, width - 2, height - 4, 23, "#FFF6E3"))


def _portrait(face: str) -> str:
    return svg(100, 100, tag("image", href=f"emoji:{face}", width=100, height=100))
