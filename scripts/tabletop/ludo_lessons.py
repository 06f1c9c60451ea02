"""Pictures that teach Ludo without words, for the tips and the welcome, and the players' faces."""

from __future__ import annotations

from collections.abc import Iterator

from ludo_garden import die_face, figure
from ludo_shapes import INK, TONES, WHITE, at, box, chevron, disc, emoji, house, line, star, svg

FACES = "🐻🐰🐼🐯🐱🐶"
TYPES = {"human": "🙂", "caterpillar": "🐛", "badger": "🦡", "network": "🌐"}
_RED = TONES[0]


def piece(seat: int) -> str:
    """As the table shows it, with a player's face."""
    return figure(seat) + emoji("🦊🐛🐰🦡"[seat], 0, -4, 60)


def _own_piece() -> str:
    """A tip is for any child, so her piece has a plain smile."""
    return figure(0) + emoji(TYPES["human"], 0, -4, 60)


def pictures() -> Iterator[tuple[str, str]]:
    own = at(170, 112, _own_piece(), scale=0.8)
    yield "html/throw", _lesson(_die(3), emoji("👆", 96, 140, 64), *_stones(4), _hops(170, 3), own)
    start = disc(410, 120, 36, _RED.plain, _RED.dark) + at(410, 120, star(24, WHITE, _RED.dark))
    yard = disc(210, 112, 56, _RED.plain, _RED.dark) + disc(210, 112, 42, WHITE) + at(210, 112, _own_piece(), scale=0.8)
    yield (
        "html/six",
        _lesson(_die(6), yard, start, line("M262 70Q340 10 402 72", INK, 5), chevron((402, 72), (412, 84), INK)),
    )
    rival = at(330, 112, piece(1), scale=0.8) + emoji("💥", 372, 72, 52)
    yield "html/capture", _lesson(_die(2), *_stones(4), rival, _hops(170, 2), own)
    homes = [
        disc(x, 120, 36, _RED.pale, _RED.plain, 6) + at(x, 120, house(_RED.plain, _RED.pale)) for x in (250, 330, 410)
    ]
    yield (
        "html/home",
        _lesson(
            emoji("🏆", 68, 92, 104), *_stones(1), *homes, _hops(170, 2), own, at(410, 112, _own_piece(), scale=0.8)
        ),
    )
    friends = (at(x, y, piece(seat), scale=1.5, turn=turn) for seat, (x, y, turn) in enumerate(_FRIENDS))
    yield "gfx/welcome", svg(720, 300, at(280, 50, die_face(0, 6), turn=-10, scale=0.8), *friends)
    for name, face in [
        *((f"player{n}", face) for n, face in enumerate(FACES)),
        *((f"type.{k}", v) for k, v in TYPES.items()),
    ]:
        yield f"gfx/players/{name}", svg(100, 100, emoji(face, 50, 50, 100))


_FRIENDS = ((84, 110, -10), (636, 110, 10), (205, 215, -5), (520, 215, 5))


def _lesson(*shapes: str) -> str:
    return svg(470, 180, box((0, 0, 470, 180), 24, "#BDE88A"), *shapes)


def _die(number: int) -> str:
    return at(18, 40, die_face(0, number), scale=0.5)


def _stones(count: int) -> list[str]:
    return [disc(170 + 80 * n, 120, 36, "#FFFBF0", "#B99A66") for n in range(count)]


def _hops(x: float, count: int) -> str:
    end = x + 80 * count
    return line(f"M{x} 68" + "q40-56 80 0" * count, INK, 5) + chevron((end, 68), (end + 8, 80), INK)
