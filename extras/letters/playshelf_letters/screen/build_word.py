"""Build a word from tiles of its sounds, or look at it, cover it and spell it."""

from __future__ import annotations

from functools import partial
from typing import Any

from playshelf import LetterSound, Pieces, Target, Translator
from playshelf.ui import Canvas, Rect, hopping, theme, wobbling
from playshelf_letters.rules import Building
from playshelf_letters.screen.word_question import WordQuestion
from playshelf_letters.words import SIGNS, as_typed

_ = Translator(__name__)
_LARGEST, _SMALLEST = 124, 56
"""Of a place's height. A word that would need smaller ones takes two lines."""


class BuildWord(WordQuestion):
    """A piece is an index into the tray, and a place an index into the word's parts."""

    def __init__(self, task: Building) -> None:
        super().__init__(task)
        self.shake = 0.0
        self._offered: set[int] = set()
        self._typed, self._refused, self._misses = "", -1, 0

    def start(self) -> None:
        super().start()
        saved = self.saved or {}
        self.pieces = Pieces(
            self.host,
            fits=self._fits,
            moved=self._placed,
            missed=lambda piece, place: self._slip(piece),
            tapped=lambda piece: self.pieces.send(piece),
            placed=[pair for pair in saved.get("placed", ()) if pair[0] < len(self.task.tray) and self._fits(*pair)],
        )

    def saved_state(self) -> dict[str, Any]:
        return {**super().saved_state(), "placed": self.pieces.state}

    def hint(self) -> bool:
        """Lights the next tile."""
        if self.looking:
            self._look(False)
        self.record(False)
        before, self._offered = self._offered, {self._next_piece}
        return before != self._offered

    def nudge_places(self) -> list[Rect] | None:
        return [self._cover] if self.looking else [self.pieces.rect_of(piece) for piece in self._loose]

    def targets(self) -> list[Target]:
        if self.looking:
            return [Target(self._cover, partial(self._look, False), _("Cover it"))]
        tiles = [
            Target(
                self.pieces.rect_of(piece),
                partial(self.pieces.send, piece),
                self.task.tray[piece],
                spoken="",
                id=piece,
                pointer=self.pieces,
                hinted=self._offered == {piece},
            )
            for piece in self._loose
        ]
        return [
            *tiles,
            *([Target(self._peek, partial(self._look, True), _("Look again"))] if self._is_spelling else []),
        ]

    # Tiles are dragged, tapped or typed

    def typed(self, text: str) -> None:
        """The start of a tile, such as the e of é or the s of sh, is no mistake: the tiles that begin so light up."""
        for character in map(as_typed, filter(lambda each: each.isprintable() and not each.isspace(), text)):
            if self.pieces.done or not (character[0].isalpha() or character in SIGNS or self._typed):
                continue
            if self.looking:
                self._look(False)
            wanted = as_typed(self.task.tray[self._next_piece])
            typed = self._typed + character if wanted.startswith(self._typed + character) else character
            like = [piece for piece in self._loose if as_typed(self.task.tray[piece]).startswith(typed)]
            if typed == wanted:
                self.pieces.send(self._next_piece)
            elif wanted.startswith(typed):
                self._typed, self._offered = typed, {p for p in like if as_typed(self.task.tray[p]) != typed}
            else:
                self.host.mixer.play("wrong", volume=0.5)
                self._slip(like[0] if like else -1)

    @property
    def _loose(self) -> list[int]:
        return [piece for piece in range(len(self.task.tray)) if piece not in self.pieces.placed]

    @property
    def _next_piece(self) -> int:
        return next(piece for piece in self._loose if self._fits(piece, self.pieces.next_place))

    def _fits(self, piece: int, place: int) -> bool:
        return self.task.tray[piece] == self.word.parts[place]

    def _placed(self, piece: int) -> None:
        self._typed, self._offered, self._misses = "", set(), 0
        if self.pieces.done:
            self.quiz.answer(True)
        else:
            self._say_tile(piece)

    def _slip(self, piece: int) -> None:
        """After two in a row, the right tile lights up."""
        self.record(False)
        self._typed, self._refused = "", piece
        self._misses += 1
        self._offered = {self._next_piece} if self._misses > 1 else set()
        self.shake = 1
        self.glide(self, 0.5, shake=0)
        if piece >= 0:
            self._say_tile(piece)

    def _say_tile(self, piece: int) -> None:
        """By its sound in a word that is built of sounds, and otherwise as it is written."""
        tile = self.task.tray[piece]
        part: str | LetterSound = tile
        if not self._is_spelling and len(self._sounds) == len(self.word.parts):
            part = next((sound for sound in self._sounds if sound.letters == tile), LetterSound(_single(tile)))
        if tile not in SIGNS:
            self.host.voice.say(part, language=self.language)

    # Drawing

    def resize(self, room: Rect) -> None:
        parts, tray, is_wide = self.word.parts, self.task.tray, room.width > room.height
        aspect = 1.5 if max(map(len, tray)) > 2 else 1.1 if max(map(len, tray)) > 1 else 0.9
        many = len(tray) > (10 if is_wide else 5)
        shelf, room = room.cut_bottom((200 if many else 160) if is_wide else (400 if many else 260), 16)
        if is_wide:
            width = min(room.width, room.height + 40 + len(parts) * (_LARGEST * aspect + 8) + 48)
            self._board = Rect.around(*room.centre, width, room.height)
            self._picture, line = self._board.inset(20).cut_left(
                min(room.height - 40, 230 if len(parts) > 7 else 300), 16
            )
        else:
            self._board = room
            line, self._picture = room.inset(20).cut_bottom(200, 16)
        across = len(parts) if line.width / len(parts) >= _SMALLEST else -(-len(parts) // 2)
        rows, pitch = -(-len(parts) // across), min(line.width / across, _LARGEST * aspect + 8)
        height = min(_LARGEST, line.height / rows - 8, (pitch - 8) / aspect * 1.3)
        cells = Rect.around(*line.centre, pitch * across - 8, (height + 8) * rows - 8).cells(across, rows, gap=8)
        self._peek, self._cover = (
            Rect.around(shelf.right - 48, shelf.centre[1], 96),
            Rect.around(*shelf.centre, 240, 150),
        )
        shelf = shelf.cut_right(96, 16)[1] if self._is_spelling else shelf
        homes = shelf.pack(len(tray), aspect, gap=12, widest=_LARGEST * aspect)
        if self.word.is_right_to_left:
            cells = [cell._replace(x=2 * line.centre[0] - cell.right) for cell in cells]
        self._places = {number: cells[number] for number, part in enumerate(parts) if part != " "}
        self.pieces.arrange(dict(enumerate(homes)), self._places)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._board, theme.PAPER, radius=theme.RADIUS, shadow=True)
        with hopping(canvas, self._picture, self.cheer):
            canvas.picture(self.word.picture or "🔊", self._picture.inset(10), radius=16)
        for place, rect in self._places.items():
            if self.looking:
                canvas.box(rect, theme.WHITE, radius=16, shadow=True)
                self._draw_text(canvas, self.word.parts[place], rect)
            else:
                canvas.box(rect, theme.TRACK, radius=16)
                if place == self.pieces.next_place:
                    canvas.box(rect, theme.GOLD, radius=16, outline=6)
        button, picture = (self._cover, "🙈") if self.looking else (self._peek, "👀")
        if self._is_spelling and not self.pieces.done:
            canvas.box(button, theme.GOLD if self.looking else theme.PLATE, radius=theme.RADIUS, shadow=True)
            canvas.picture(picture, button.inset(14))
        if not self.looking:
            self.pieces.draw(canvas, self._draw_tile)

    def _draw_tile(self, canvas: Canvas, piece: int, rect: Rect) -> None:
        tile, place = self.task.tray[piece], self.pieces.placed.get(piece)
        is_lit, is_spare = place in self._lit, place is None and self.pieces.done
        shake = self.shake if piece == self._refused else 0
        colour = theme.GOLD if is_lit else self._colour_of(tile)
        with canvas.moved(0, -12 * is_lit, opacity=0.3 if is_spare else 1), wobbling(canvas, rect, shake):
            if piece in self._offered:
                canvas.glow(rect.inset(-12), theme.GOLD, radius=26, blur=6)
            canvas.box(rect, theme.WHITE, radius=16, shadow=True)
            canvas.box(rect.inset(4), colour, radius=12)
            self._draw_text(canvas, tile, rect)


def _single(tile: str) -> str:
    """A doubled letter has the sound of one, but ee and oo have their own."""
    return tile[0] if tile == tile[0] * 2 and tile[0] not in "eo" else tile
