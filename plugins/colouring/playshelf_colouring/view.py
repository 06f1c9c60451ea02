"""The Colouring activity: the paint area whose work is always saved, and can be printed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from playshelf import Difficulty, Game, Translator
from playshelf.media import sound_beside
from playshelf.ui import Tile, TileDialog
from playshelf_colouring.formats.work import Work, is_finished
from playshelf_colouring.marks import Fill
from playshelf_colouring.page import blank_page
from playshelf_colouring.painting import Painting
from playshelf_colouring.rules import Puzzle, deal_puzzle
from playshelf_colouring.screen.painting_activity import PaintingActivity
from playshelf_colouring.topics import is_mosaic
from playshelf_colouring.work_saver import WorkSaver

_ = Translator(__name__)

_PREVIEW = 600
_ENOUGH_MARKS = 6


class Colouring(PaintingActivity):
    """It needs no `saved_state`: the work is a picture of the child's own, on which the next visit starts."""

    _content: Work | None = None
    _last_task = ""

    def start(self) -> None:
        self.host.toolbar.add("print", _("Print"), "🖨️", self._print)
        super().start()
        self.paint_area.paintbox.free.action = self._paint_freely

    def new_game(self, game: Game) -> None:
        self.leave()
        # The title that the requester shows is in the child's language.
        work: Work = replace(game.content, page=replace(game.content.page, title=game.title))
        # New game hands over the very same content, and asks for a clean sheet.
        if game.content is self._content:
            work = replace(work, marks=(), name="", puzzle="")
        self._content, rules = game.content, dict(game.rules)
        is_paper = not work.page.ink.any()
        if is_paper:
            rules.setdefault("tool", "brush")
        if is_paper and not work.name:
            room = self.paint_area.paintbox.arrange(self.host.area.rect)
            work = replace(work, page=blank_page(room.width / max(1, room.height), game.title))
        kind = work.puzzle if work.name else str(rules.get("puzzle", ""))
        puzzle = self._puzzle(kind, work, game)
        work = replace(work, puzzle=kind if puzzle else "")
        self._left_puzzle = False
        self.paint_area.show(work.page, work.marks, WorkSaver(self.host, work, game.source), rules, puzzle)
        self.host.toolbar.show("hint", puzzle is not None)
        name = game.source if game.source and sound_beside(game.source) else game.title
        self.paint_area.on_finish = partial(setattr, self.host.area, "title", game.title)
        if puzzle and is_mosaic(work.origin):
            name = self.host.area.title = _("Mystery")
        task = _task(work.puzzle, rules)
        is_known = task == self._last_task and not (puzzle or rules.get("few") or rules.get("mirror"))
        self._last_task = task
        self.host.voice.say(name, *([] if is_known else [task]))

    def _puzzle(self, kind: str, work: Work, game: Game) -> Puzzle | None:
        """A picture that is finished, or has been painted in her own colours, is a puzzle no longer."""
        if work.name and game.source and is_finished(game.source):
            return None
        if (puzzle := deal_puzzle(kind, work.page, work.colours, self.host.random, game.missed)) is None:
            return None
        for mark in work.marks:
            if not isinstance(mark, Fill) or mark.colour != puzzle.colours[work.page.area_at(mark.x, mark.y)]:
                return None
        painting = Painting(work.page, work.marks)
        return None if all(painting.is_painted(spot.area) for spot in puzzle.clues) else puzzle

    def _paint_freely(self) -> None:
        self._left_puzzle = bool(self.paint_area.clues and self.paint_area.clues.left)
        self.paint_area.drop_clues()
        self.host.toolbar.show("hint", False)

    def hint(self) -> bool:
        clues, box = self.paint_area.clues, self.paint_area.paintbox
        if not clues or (spot := clues.next_spot(box.paint)) is None:
            return False
        box.choose(clues.puzzle.colours[spot.area])
        clues.read_out(spot, answer=True)
        return True

    def how_it_went(self) -> Difficulty:
        """Free painting cannot go wrong. It leads up when half the page is painted, or a drawing has some marks."""
        if self._left_puzzle:
            return "hard"
        if clues := self.paint_area.clues:
            return clues.how_it_went
        painting = self.paint_area.painting
        if painting.page.regions == 1:
            return "easy" if len(painting.marks) >= _ENOUGH_MARKS else "fair"
        painted = sum(map(painting.is_painted, range(painting.page.regions)))
        return "easy" if painted * 2 >= painting.page.regions else "fair"

    def _print(self) -> None:
        page = self.paint_area.painting.page
        blank, coloured = Painting(page), Painting(page, self.paint_area.painting.marks)
        if coloured.is_blank or not page.ink.any():
            self.host.printer.print(coloured)
            return
        choices = (
            Tile(_("As it is coloured"), coloured.image(_PREVIEW), partial(self.host.printer.print, coloured)),
            Tile(_("Blank, for crayons"), blank.image(_PREVIEW), partial(self.host.printer.print, blank)),
        )
        self.host.open(TileDialog(_("Print"), "🖨️", choices, (340, 280), width=800, way_out=_("Cancel")))


def _task(puzzle: str, rules: Mapping[str, Any]) -> str:
    """What to do, as it is said when a page opens."""
    if puzzle:
        return _("Match the numbers to the paints!") if puzzle == "numbers" else _("Do the sums to find the paints!")
    if rules.get("mirror"):
        return _("The mirror paints the other side!")
    if rules.get("tool") == "brush":
        return _("Pick a colour, and draw what you like!")
    if rules.get("tool") == "patterns":
        return _("Tap a shape to fill it with a pattern!")
    return _("Tap a pot of paint, then tap the picture!")
