"""The Dot to Dot activity: the dots are joined over the paint area's page, which is then the child's to colour."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from playshelf import Game, Target, Translator
from playshelf.media import Source
from playshelf.ui import Canvas
from playshelf_colouring.dots.joining import Joining
from playshelf_colouring.dots.progress import dot_reached, remember_dot
from playshelf_colouring.dots.rules import spoken
from playshelf_colouring.formats.dot_picture import DotPicture
from playshelf_colouring.formats.dots import files_beside_work
from playshelf_colouring.formats.work import Work
from playshelf_colouring.page import Page
from playshelf_colouring.painting import Painting
from playshelf_colouring.screen.paint_area import PaintArea
from playshelf_colouring.screen.painting_activity import PaintingActivity
from playshelf_colouring.work_saver import WorkSaver

_ = Translator(__name__)

_FADE_SECONDS, _NAME_SECONDS = 0.8, 1.4


class DotToDot(PaintingActivity):
    joining: Joining | None = None
    """None once the picture is being coloured."""
    _picture: DotPicture | None = None

    def start(self) -> None:
        self.host.area.backdrop = "#FFE6F0", "#FFF3DC"
        self.host.toolbar.add("print", _("Print"), "🖨️", self._print)
        self.paint_area = PaintArea(self.host)

    def new_game(self, game: Game) -> None:
        self.leave()
        picture: DotPicture = game.content
        if game.saved_state and not dot_reached(self.host, picture):
            raise ValueError("The dots have been moved")
        # New game hands over the very same content, and asks for the dots even of a picture that was coloured.
        again, first = picture is self._picture, self._picture is None
        self._picture, self._title = picture, game.title
        self.showing = 1.0
        self.win_sound = "win"
        if picture.work and not again:
            self._colour(picture.work, game.source)
            self.host.voice.say(game.title)
            return
        self.paint_area.show(picture.page)
        self._offer_paints(False)
        if not picture.playable:
            self.joining = None
            self.host.tell(_("This picture has no dots yet. A grown-up can add them in the editor."), "✏️")
            return
        if again:
            remember_dot(self.host, picture, 0)
        # A first game that is not to be carried on has a seed, which promises the same game each time.
        last = dot_reached(self.host, picture) if game.carry_on or not first else 0
        # Whoever chooses a picture that they finished wants its dots, and not only its paints.
        self._join(picture, last if game.carry_on or last < len(picture.points) - 1 else 0)

    def saved_state(self) -> dict[str, int] | None:
        """This marks the game as waiting. The dot is taken from `progress`, which has one for every picture."""
        return {"dot": self.joining.last} if self.joining and self.joining.last and not self.joining.done else None

    def _join(self, picture: DotPicture, last: int) -> None:
        self.joining = Joining(self.host, picture, last, moved_on=self._moved_on)
        if self.joining.done:
            self.showing = 0.0
            self.host.voice.say(self._title, _("Now colour it in!"))
            self.host.clock.work(picture.joined, self._joined)
        else:
            self.under_way = last > 0
            self.host.voice.say(_("Join the dots! Start at"), *spoken(self.joining.names[last]))

    def _moved_on(self) -> None:
        assert self.joining and self._picture
        self.under_way = True
        remember_dot(self.host, self._picture, self.joining.last)
        if self.joining.done:
            self.host.win(card=False)
            self.host.clock.tween(self, _FADE_SECONDS, showing=0.0)
            self.host.clock.after(_NAME_SECONDS, partial(self.host.voice.say, self._title, _("Now colour it in!")))
            self.host.clock.work(self._picture.joined, self._joined)

    def _joined(self, page: Page) -> None:
        work = Work(replace(page, title=self._title), origin=self._title)
        self.host.clock.after(_FADE_SECONDS * self.showing, partial(self._colour, work))

    def _colour(self, work: Work, source: Source | None = None) -> None:
        assert self._picture
        saver = WorkSaver(self.host, work, source, partial(files_beside_work, self._picture))
        if source is None:  # Once it has been painted on, the saved work is what the child comes back to.
            saver.on_first_change = partial(remember_dot, self.host, self._picture, 0)
        self.joining = None
        self.win_sound = None  # The paint area plays its own.
        self.paint_area.show(work.page, work.marks, saver)
        self._offer_paints(True)

    def _offer_paints(self, offered: bool) -> None:
        self.paint_area.enabled = offered
        for action, shown in (("clear", offered), ("export", offered), ("hint", not offered)):
            self.host.toolbar.show(action, shown)

    def _print(self) -> None:
        painting = self.paint_area.painting
        self.host.printer.print(Painting(painting.page, painting.marks) if self.paint_area.enabled else None)

    def hint(self) -> bool:
        if not self.joining or self.joining.done:
            return False
        self.joining.pulse()
        self.host.voice.say(_("Look for"), *spoken(self.joining.names[self.joining.last + 1]))
        return True

    def resize(self) -> None:
        self.paint_area.resize()
        if self.joining:
            self.joining.place(self.paint_area.rect)

    def draw(self, canvas: Canvas) -> None:
        self.paint_area.draw(canvas)
        if self.joining:
            self.joining.draw(canvas, self.showing)

    @property
    def _listener(self) -> Joining | PaintArea:
        """While the labels fade, the paint area has the input but is not enabled."""
        return self.joining if self.joining and not self.joining.done else self.paint_area

    def targets(self) -> list[Target]:
        return self.joining.targets() if self.joining else []
