"""The Colouring activity: the paint area whose work is always saved, and can be printed."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from playshelf import Game, Translator
from playshelf.media import sound_beside
from playshelf.ui import Tile, TileDialog
from playshelf_colouring.formats.work import Work
from playshelf_colouring.painting import Painting
from playshelf_colouring.screen.paint_area import PaintArea
from playshelf_colouring.screen.painting_activity import PaintingActivity
from playshelf_colouring.work_saver import WorkSaver

_ = Translator(__name__)

_PREVIEW = 600


class Colouring(PaintingActivity):
    """It needs no `saved_state`: the work is a picture of the child's own, on which the next visit starts."""

    def start(self) -> None:
        self.host.area.backdrop = "#EFE2FF", "#FFE6F0"
        self.host.toolbar.add("print", _("Print"), "🖨️", self._print)
        self.paint_area = PaintArea(self.host)
        # The paint area has a button for it, so this is only for Ctrl+N.
        self.host.toolbar.add("new", _("Start again"), "again", self.paint_area.start_again)
        self.host.toolbar.show("new", False)

    def new_game(self, game: Game) -> None:
        self.leave()
        # The title that the requester shows is in the child's language.
        work: Work = replace(game.content, page=replace(game.content.page, title=game.title))
        self.paint_area.show(work.page, work.marks, WorkSaver(self.host, work, game.source))
        self.host.voice.say(game.source if game.source and sound_beside(game.source) else game.title)

    def _print(self) -> None:
        page = self.paint_area.painting.page
        blank, coloured = Painting(page), Painting(page, self.paint_area.painting.marks)
        if coloured.is_blank:
            self.host.printer.print(blank)
            return
        choices = (
            Tile(_("As it is coloured"), coloured.image(_PREVIEW), partial(self.host.printer.print, coloured)),
            Tile(_("Blank, for crayons"), blank.image(_PREVIEW), partial(self.host.printer.print, blank)),
        )
        self.host.open(TileDialog(_("Print"), "🖨️", choices, (340, 280), width=800, way_out=_("Cancel")))
