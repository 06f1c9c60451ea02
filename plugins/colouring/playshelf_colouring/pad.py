"""The Colouring activity: an easel whose work is always saved, and can be printed."""

from __future__ import annotations

from dataclasses import replace

from playshelf import Activity, Game, Translator
from playshelf.media import sound_beside
from playshelf.ui import Canvas, Dialog, Row, Tile
from playshelf_colouring.easel import Easel
from playshelf_colouring.formats.work import Work
from playshelf_colouring.keeper import Keeper
from playshelf_colouring.painting import Painting

_ = Translator(__name__)

_PREVIEW = 600


class Pad(Activity):
    win_sound = None
    """The easel plays its own."""
    _keeper: Keeper | None = None

    def start(self) -> None:
        self.host.area.backdrop = "#EFE2FF", "#FFE6F0"
        self.host.toolbar.add("print", _("Print"), "🖨️", self._print)
        self.easel = Easel(self.host)
        # The easel has a button for it, so this is only for Ctrl+N.
        self.host.toolbar.add("new", _("Start again"), "again", self.easel.start_again)
        self.host.toolbar.show("new", False)

    def new_game(self, game: Game) -> None:
        self.leave()
        # The title that the requester shows is in the child's language.
        work: Work = replace(game.content, page=replace(game.content.page, title=game.title))
        self._keeper = Keeper(self.host, work, game.source)
        self.easel.show(work.page, work.marks, self._keep, self._keep_finished)
        self.host.voice.say((game.source and sound_beside(game.source)) or game.title)

    def _keep(self) -> None:
        assert self._keeper
        self._keeper.keep(self.easel.painting.marks)

    def _keep_finished(self) -> None:
        assert self._keeper
        self._keeper.keep_finished(self.easel.painting.marks)

    def pause(self) -> None:
        """The requester is to show the work as it stands."""
        self.leave()

    def leave(self) -> None:
        if self._keeper:
            self._keeper.flush()

    def _print(self) -> None:
        def choose(painting: Painting) -> None:
            dialog.close()
            self.host.printer.print(painting)

        page = self.easel.painting.page
        blank, coloured = Painting(page), Painting(page, self.easel.painting.marks)
        if coloured.is_blank:
            self.host.printer.print(blank)
            return
        choices = Row(
            Tile(_("As it is coloured"), coloured.image(_PREVIEW), lambda: choose(coloured)),
            Tile(_("Blank, for crayons"), blank.image(_PREVIEW), lambda: choose(blank)),
            width=340,
            height=280,
        )
        dialog = Dialog(_("Print"), "🖨️", choices, width=800)
        dialog.button(_("Cancel"), "no")
        self.host.open(dialog)

    def resize(self) -> None:
        self.easel.resize()

    def draw(self, canvas: Canvas) -> None:
        self.easel.draw(canvas)

    def hover(self, x: float, y: float) -> None:
        self.easel.hover(x, y)

    def press(self, x: float, y: float) -> None:
        self.easel.press(x, y)

    def drag(self, x: float, y: float) -> None:
        self.easel.drag(x, y)

    def release(self, x: float, y: float) -> None:
        self.easel.release(x, y)

    def key(self, name: str) -> None:
        self.easel.key(name)

    def key_up(self, name: str) -> None:
        self.easel.key_up(name)
