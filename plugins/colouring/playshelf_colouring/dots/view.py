"""The Dot to Dot activity: the dots are joined over the paint area's page, which is then the child's to colour."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from PIL.Image import Image

from playshelf import Difficulty, Game, Target, Translator
from playshelf.media import Source
from playshelf.ui import Canvas, Rect, theme
from playshelf_colouring.dots.counting import Count, count_for, decoys_for
from playshelf_colouring.dots.joining import Joining
from playshelf_colouring.dots.progress import dot_reached, remember_dot
from playshelf_colouring.dots.reveal import in_colour, veiled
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

_FADE_SECONDS, _NAME_SECONDS, _REVEAL_SECONDS = 0.5, 1.4, 2.8
_RULE_HEIGHT = 48


class DotToDot(PaintingActivity):
    joining: Joining | None = None
    """None once the picture is being coloured."""
    _picture: DotPicture | None = None
    _went: Difficulty | None = None

    def start(self) -> None:
        self.host.toolbar.add("print", _("Print"), "🖨️", self._print)
        super().start()

    def new_game(self, game: Game) -> None:
        self.leave()
        picture: DotPicture = game.content
        if game.saved_state and not dot_reached(self.host, picture):
            raise ValueError("The dots have been moved")
        # New game hands over the very same content, and asks for the dots even of a picture that was coloured.
        again, first = picture is self._picture, self._picture is None
        self._picture, self._title = picture, game.title
        self.showing, self.revealed, self._went = 1.0, 0.0, None
        self._in_colour: tuple[Image, Image] | None = None
        self._tools = {"few": game.level == 1}
        self.win_sound = "win"
        if picture.work and not again:
            self._colour(picture.work, game.source)
            self.host.voice.say(game.title)
            return
        self._has_strays = bool(game.rules.get("strays"))
        self.paint_area.show(veiled(picture, wholly=self._has_strays) if picture.playable else picture.page)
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
        self._join(game, last if game.carry_on or last < len(picture.points) - 1 else 0)

    def saved_state(self) -> dict[str, int] | None:
        """This marks the game as waiting. The dot is taken from `progress`, which has one for every picture."""
        return {"dot": self.joining.last} if self.joining and self.joining.last and not self.joining.done else None

    def _join(self, game: Game, last: int) -> None:
        picture, count = game.content, count_for(game, self.host.settings["labels"] == "letters")
        decoys, lit = decoys_for(game, count), bool(game.rules.get("lit"))
        self.joining = Joining(self.host, picture, count, last, decoys=decoys, lit=lit, moved_on=self._moved_on)
        self.paint_area.headroom = _RULE_HEIGHT - 10 if self._shows_rule else 0
        if self.joining.done:
            self.showing = 0.0
            self.host.voice.say(self._title, _("Now colour it in!"))
            self.host.clock.work(picture.joined, self._begin_work)
        else:
            self.under_way, self.host.area.title = last > 0, _("Mystery")
            warning = [_("Some dots are only there to trick you!")] if self._has_strays else []
            self.host.voice.say(*warning, *_rule(count), _("Join the dots! Start at"), *spoken(count.names[last]))

    @property
    def _shows_rule(self) -> bool:
        return bool(self.joining and (self.joining.count.by != 1 or self._has_strays))

    def _moved_on(self) -> None:
        assert self.joining and self._picture
        self.under_way = True
        remember_dot(self.host, self._picture, self.joining.last)
        if self.joining.done:
            share = len(self.joining.struggles) / (len(self._picture.points) - 1)
            self._went = "easy" if share <= 0.15 else "fair" if share <= 0.4 else "hard"
            self.host.area.title = self._title
            self.host.win(card=False)
            self.host.clock.tween(self, _FADE_SECONDS, showing=0.0)
            self.host.clock.after(_NAME_SECONDS, partial(self.host.voice.say, self._title, _("Now colour it in!")))
            longest = round(max(self.paint_area.rect[2:]) * self.host.area.scale)
            self.host.clock.work(partial(_finished, self._picture, longest), self._reveal)

    def _reveal(self, finished: tuple[Page, tuple[Image, Image]]) -> None:
        page, self._in_colour = finished
        self.host.clock.tween(self, _REVEAL_SECONDS, ease="even", revealed=1.0)
        self.host.clock.after(_REVEAL_SECONDS, partial(self._begin_work, page))

    def _begin_work(self, page: Page) -> None:
        self._colour(Work(replace(page, title=self._title), origin=self._title))

    def _colour(self, work: Work, source: Source | None = None) -> None:
        assert self._picture
        saver = WorkSaver(self.host, work, source, partial(files_beside_work, self._picture))
        if source is None:  # Once it has been painted on, the saved work is what the child comes back to.
            saver.on_first_change = partial(remember_dot, self.host, self._picture, 0)
        self.joining = self._in_colour = None
        self.win_sound = None  # The paint area plays its own.
        self.paint_area.show(work.page, work.marks, saver, self._tools)
        self._offer_paints(True)

    def _offer_paints(self, offered: bool) -> None:
        self.paint_area.enabled = offered
        for action, shown in (("clear", offered), ("export", offered), ("paints", offered), ("hint", not offered)):
            self.host.toolbar.show(action, shown)

    def _print(self) -> None:
        painting = self.paint_area.painting
        self.host.printer.print(Painting(painting.page, painting.marks) if self.paint_area.enabled else None)

    def hint(self) -> bool:
        if not self.joining or self.joining.done:
            return False
        self.joining.show_next()
        self.joining.pulse()
        self.host.voice.say(_("Look for"), *spoken(self.joining.names[self.joining.last + 1]))
        return True

    def nudge_places(self, count: int) -> list[Rect]:
        """Where there is a sum to do, she is first reminded of it, and shown the dot only later."""
        if not (joining := self.joining) or joining.done:
            return super().nudge_places(count)
        if abs(by := joining.count.by) > 1 and count < 3:
            sign = _("plus") if joining.count.by > 0 else _("take away")
            self.host.voice.say(*spoken(joining.names[joining.last]), sign, str(by))
            return [joining.round_dot(joining.last)]
        self.host.voice.say(_("Look for"), *spoken(joining.names[joining.last + 1]))
        return [joining.show_next()]

    def how_it_went(self) -> Difficulty | None:
        return self._went

    def resize(self) -> None:
        self.paint_area.resize()
        if self.joining:
            self.joining.place(self.paint_area.rect)

    def draw(self, canvas: Canvas) -> None:
        self.paint_area.draw(canvas)
        if self.joining:
            self.joining.draw(canvas, self.showing)
            if self._shows_rule and not self.joining.done:
                self._draw_rule(canvas, self.joining.count)
        if self._in_colour:
            self._draw_reveal(canvas, *self._in_colour)

    def _draw_reveal(self, canvas: Canvas, scenery: Image, subject: Image) -> None:
        """The subject hops and rocks a few times, and comes to rest."""
        page, way = self.paint_area.rect, self.revealed
        rock = 0 if self.host.area.less_motion else math.sin(way * 5 * math.pi) * min(1, way * 6, (1 - way) * 3)
        with canvas.moved(opacity=min(1, way * _REVEAL_SECONDS / _FADE_SECONDS)):
            canvas.box(page.inset(-8), theme.GOLD, radius=14)
            canvas.picture(scenery, page, cover=True, radius=6)
            with canvas.moved(0, -abs(rock) * page.height * 0.025, angle=rock * 2.5, about=page.centre):
                canvas.picture(subject, page)

    def _draw_rule(self, canvas: Canvas, count: Count) -> None:
        """How the count begins and ends, for a child who plays with the sound off."""
        text = ", ".join(count.names[:3]) + " … " + count.names[-1]
        plate = Rect.around(self.paint_area.rect.centre[0], self.paint_area.rect.y - _RULE_HEIGHT / 2 - 3, 360, 40)
        canvas.box(plate, theme.PAPER, radius=20, shadow=True)
        canvas.text(text, plate.inset(12, 0), size=28, bold=True)

    @property
    def _listener(self) -> Joining | PaintArea:
        """While the labels fade, the paint area has the input but is not enabled."""
        return self.joining if self.joining and not self.joining.done else self.paint_area

    def targets(self) -> list[Target]:
        return self.joining.targets() if self.joining else super().targets()


def _finished(picture: DotPicture, longest: int) -> tuple[Page, tuple[Image, Image]]:
    page = picture.joined()
    return page, in_colour(picture, page, longest)


def _rule(count: Count) -> list[str]:
    """What is said of a count that is not in plain ones."""
    backwards = [_("Backwards!")] if count.by < 0 else []
    return [*backwards, _("Count in jumps of"), str(abs(count.by))] if abs(count.by) > 1 else backwards
