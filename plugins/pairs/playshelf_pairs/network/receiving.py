"""A guest's cards and scenery, from what `sending` made on another computer. None of it is taken on trust."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, get_args

from playshelf.media import Source, load_picture
from playshelf_pairs.card_pictures import Face, face_of
from playshelf_pairs.cards import Across, Backdrop, Card, CardSet, Down, EndScreen, Font, Scenario, TextPanel, Words
from playshelf_pairs.dealing import MOST_CARDS, Deal
from playshelf_pairs.network.sending import CARD_PIXELS
from playshelf_pairs.scenery import Scenery, load_scenery

_LONGEST_TEXT = 10_000
_LONGEST_EMOJI = 16


def unpack(terms: Mapping[str, Any], folder: Source | None) -> Callable[[], tuple[Deal, Scenery]]:
    """Checks the terms, and gives the slow job that decodes their pictures. Raises ValueError or ContentError."""
    top = _JsonObject(terms, folder)
    size, faces, cards = top.number("size", 2, 5), top.get("faces", list), top.get("cards", list)
    whole = 0 < len(faces) <= len(cards) <= MOST_CARDS and len(cards) % size == 0
    if not (whole and all(type(card) is int and 0 <= card < len(faces) for card in cards)):
        raise ValueError("These cards do not make a game")
    sent = [_JsonObject(face, folder).card(str(number)) for number, face in enumerate(faces)]
    game = top.part("game")
    scenario = Scenario(
        number=game.number("number", 0, 10**6),
        title=game.words("title"),
        begin_text=game.words("begin_text"),
        language=top.matching("language", r"[A-Za-z_-]{0,12}"),
        different=top.get("different", bool),
    )
    card_set = CardSet(
        title=top.words("title"),
        cards=tuple(card for card, _info in sent),
        scenarios=(scenario,),
        back=top.picture("back"),
        backdrop=top.part("backdrop").backdrop() if top.has("backdrop") else None,
        end_screen=top.part("end_screen").end_screen() if top.has("end_screen") else None,
        font=top.part("font").font() if top.has("font") else None,
        game_panel=top.part("game_panel").panel(),
        end_panel=top.part("end_panel").panel(),
        right_sound=top.file("right_sound"),
        wrong_sound=top.file("wrong_sound"),
        end_sound=top.file("end_sound"),
        sides_apart=top.get("sides_apart", bool),
    )

    def load() -> tuple[Deal, Scenery]:
        decoded = [_face(card, info) for card, info in sent]
        deal = Deal(set=card_set, scenario=scenario, size=size, faces=tuple(decoded[number] for number in cards))
        return deal, load_scenery(card_set, None)

    return load


def _face(card: Card, info: dict[str, Any]) -> Face:
    if isinstance(card.picture, Source):
        picture = load_picture(card.picture, CARD_PIXELS)
        picture.info = dict(info.items())
        card = replace(card, picture=picture)
    return face_of(card, CARD_PIXELS)


class _JsonObject:
    """Gives checked values. A number out of range gives the nearest in range, and any other fault is refused."""

    def __init__(self, values: object, folder: Source | None) -> None:
        if not isinstance(values, Mapping):
            raise ValueError("A part of the game is missing")
        self._values, self._folder = values, folder

    def has(self, key: str) -> bool:
        return self._values.get(key) is not None

    def get(self, key: str, *kinds: type) -> Any:
        if type(value := self._values.get(key)) not in kinds:
            raise ValueError(f"{key} is missing, or of the wrong kind")
        return value

    def part(self, key: str) -> _JsonObject:
        return _JsonObject(self._values.get(key), self._folder)

    def number(self, key: str, low: int, high: int) -> int:
        return min(high, max(low, int(self.get(key, int, float))))

    def matching(self, key: str, pattern: str) -> Any:
        if not re.fullmatch(pattern, text := self.get(key, str)):
            raise ValueError(f"{key} cannot be {text[:40]!r}")
        return text

    def colour(self, key: str) -> str:
        return str(self.matching(key, "#[0-9A-Fa-f]{6}"))

    def text(self, key: str, longest: int = _LONGEST_TEXT) -> str:
        return str(self.get(key, str)[:longest])

    def words(self, key: str) -> Words:
        return {code: self.part(key).text(code) for code in self.get(key, dict)}

    def file(self, key: str) -> Source | None:
        if not self.has(key):
            return None
        if self._folder is None:
            raise ValueError("No files came with the game")
        return self._folder.member(self.matching(key, r"[0-9]{1,4}\.(jpg|png|wav)"))

    def picture(self, key: str) -> Source | str | None:
        if isinstance(self._values.get(key), str):
            return self.matching(key, rf"[^A-Za-z./\\]{{1,{_LONGEST_EMOJI}}}") or None
        return self.part(key).file("file") if self.has(key) else None

    def card(self, id: str) -> tuple[Card, dict[str, Any]]:
        """The card, and what its picture's `info` held before it was shrunk."""
        texts = {key: self.words(key) for key in ("text", "name", "game_text", "end_text")}
        picture, info = self.picture("picture"), dict[str, Any]()
        if isinstance(picture, Source):
            shape = self.part("picture")
            info["original_size"] = shape.number("width", 1, 10**5), shape.number("height", 1, 10**5)
            info["aspect"] = min(8, max(1 / 8, shape.get("aspect", int, float)))
        card = Card(id=id, picture=picture, count=self.number("count", 1, 12), sound=self.file("sound"), **texts)
        return card, info

    def font(self) -> Font:
        return Font(name=self.text("name", 80), size=self.number("size", 1, 500), colour=self.colour("colour"))

    def panel(self) -> TextPanel:
        return TextPanel(
            mode=self.matching("mode", "none|bottom|fixed|float"),
            width=self.number("width", 0, 4000),
            height=self.number("height", 0, 4000),
            background=self.colour("background"),
            font=self.part("font").font(),
        )

    def backdrop(self) -> Backdrop:
        return Backdrop(
            picture=self.part("picture").file("file") if self.has("picture") else None,
            across=self.matching("across", "|".join(get_args(Across))),
            down=self.matching("down", "|".join(get_args(Down))),
            colour=self.text("colour") and self.colour("colour"),
        )

    def end_screen(self) -> EndScreen:
        return EndScreen(
            backdrop=self.part("backdrop").backdrop(),
            blink_ms=self.number("blink_ms", 0, 60_000),
            width=self.number("width", 0, 4000),
            height=self.number("height", 0, 4000),
            text=self.text("text"),
        )
