"""Pairs on paper: one game's cards, to cut out."""

from __future__ import annotations

from playshelf import ContentError, Game, Paper, Settings, Translator, Worksheet, in_language
from playshelf.media import plain_text
from playshelf.ui import Rect
from playshelf_pairs.card_pictures import Face
from playshelf_pairs.cards import Setup, unbroken
from playshelf_pairs.choices import CUSTOM, deal_options
from playshelf_pairs.dealing import Deal, deal, with_every_question

_ = Translator(__name__)
_A_PAGE = 12


class PairsSheets(Worksheet[Deal]):
    def deal(self, game: Game, settings: Settings) -> Deal:
        if isinstance(game.content, Setup):
            raise ContentError(str(game.source), _("This is a list of options, not a set of cards."))
        wanted = deal_options(game.level, settings, game.rules)
        if game.every_item and game.level != CUSTOM:
            wanted = with_every_question(game.content, wanted)
        dealt = deal(game.content, wanted, game.seed)
        return dealt.titled(game.title) if game.title else dealt

    def describe(self, puzzle: Deal) -> dict[str, object]:
        ids = [face.card.id for face in puzzle.faces]
        return {"groups": [ids[start : start + puzzle.size] for start in range(0, len(ids), puzzle.size)]}

    def draw(self, puzzle: Deal, paper: Paper) -> None:
        title = in_language(puzzle.set.title) or _("Pairs")
        cards = {face.card for face in puzzle.faces}
        by_ear = {card for card in cards if card.sound and sum(card.picture == other.picture for other in cards) > 2}
        for start in range(0, len(puzzle.faces), _A_PAGE):
            room = paper.page(title, _("Stick this page on card, and cut along the lines."), name=False)
            # Every page has the same grid, so that no card can be told by its size.
            cells = room.pack(min(_A_PAGE, len(puzzle.faces)), 1.0)
            for face, cell in zip(puzzle.faces[start : start + _A_PAGE], cells, strict=False):
                paper.box(cell.inset(-0.5), "#888888", outline=1, dashed=True)
                _draw_card(
                    paper,
                    face,
                    cell.inset(cell.width * 0.07),
                    named=puzzle.set.names_shown and not puzzle.scenario.different,
                    by_ear=face.card in by_ear,
                )


def _draw_card(paper: Paper, face: Face, room: Rect, *, named: bool, by_ear: bool) -> None:
    text = plain_text(unbroken(in_language(face.card.text)))
    name = in_language(face.card.name)
    if face.card.picture is None or by_ear:
        # Paper makes no sound, so a card that only its sound tells from others says what it is.
        words = text or name or (face.card.sound.title if face.card.sound else "")
        # Paper shrinks a text only so far, and then cuts it short.
        longest = max(1, *map(len, words.split(" ")))
        paper.text(words, room, size=min(room.height * 0.5, room.width * 1.8 / longest), bold=True)
        return
    if words := text or (name if named else ""):
        strip, room = room.cut_bottom(room.height * 0.2, 4)
        paper.text(words, strip, size=strip.height * 0.7, bold=True)
    count = face.card.count
    for place in [room] if count == 1 else room.pack(count, gap=4, widest=room.width * 0.48):
        paper.picture(face.card.picture, place, cover=face.is_photo)


SHEETS = PairsSheets()
