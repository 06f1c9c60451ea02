"""What a child sees first: what the game is, its levels as stars, a few pictures to choose from, and Play."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from playshelf.library.library import Offer
from playshelf.shell.menu.menu import colour_of, icon_of
from playshelf.shell.requester.requester import OfferTile
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Label, Rect, Row, Tile, Widget, theme

if TYPE_CHECKING:
    from playshelf.shell.frame.visit import Visit

_OFFERS = 5
_PADDING = 20


class LevelButton(Button):
    def __init__(
        self, level: int, badges: list[str], about: str, action: Callable[[], object], *, selected: bool
    ) -> None:
        super().__init__(_("Level {number}").format(number=level), "⭐", action, selected=selected)
        self.level, self._badges, self._about = level, badges, about

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self._about]

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else theme.WHITE, radius=theme.RADIUS, shadow=True)
        stars, words = self.rect.inset(10, 8).cut_top(52)
        count = len(self._badges)
        for badge, place in zip(
            self._badges, Rect.around(*stars.centre, min(stars.width, count * 50), 46).cells(count), strict=True
        ):
            canvas.picture(badge, place)
        canvas.text(self._about, words, size=theme.SMALL_TEXT)
        return self.rect


def level_row(lines: Sequence[tuple[list[str], str]], current: int, choose: Callable[[int], object]) -> Row:
    buttons = [LevelButton(n, *line, partial(choose, n), selected=n == current) for n, line in enumerate(lines, 1)]
    return Row(*buttons, width=222 if len(lines) < 4 else 168 if len(lines) < 5 else 130, height=122)


class _Heading(Widget):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit

    def height_for(self, width: float) -> float:
        return 76

    def draw(self, canvas: Canvas) -> None:
        title = self._visit.translate(self._visit.spec.title)
        width = min(self.rect.width, canvas.text_width(title, 46, bold=True) + 100)
        picture, words = Rect.around(*self.rect.centre, width, 76).cut_left(76, 18)
        canvas.box(picture, colour_of(self._visit.spec), radius=20)
        canvas.picture(icon_of(self._visit.installed), picture.inset(8))
        canvas.text(title, words, size=46, bold=True, align="left")


class _Play(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.GREEN, radius=36, shadow=True)
        words, picture = self.rect.inset(4).cut_bottom(40)
        canvas.circle(*picture.moved(0, 2).centre, 33, theme.WHITE)
        canvas.picture("play", Rect.around(*picture.moved(0, 2).centre, 59))
        canvas.text(self.caption, words.moved(0, -2), size=28, bold=True, colour=theme.WHITE)
        return self.rect


class StartCard(Widget):
    def __init__(self, visit: Visit, *, ask_level: bool) -> None:
        self._visit = visit
        self.play = _Play(_("Play"), "play", visit.new_game)
        self._offers = Row(width=128, height=148, gap=12)
        self._about = Label(visit.translate(visit.spec.about))
        self._column = Column(_Heading(visit), self._about)
        self._levels = level_row(visit.actions.levels() if ask_level else (), visit.level, self._choose_level)
        self._column.add(self._levels, self._offers, Row(self.play, width=260, height=126))
        self._levels.visible = bool(self._levels.children)
        self._card = Rect(0, 0, 0, 0)
        self._shown: list[Offer] = []
        self._has_more = False
        super().__init__(self._column)
        self.refresh()
        visit.shell.narrator.say(visit.translate(visit.spec.title), visit.translate(visit.spec.about))

    def refresh(self, *, afresh: bool = False) -> None:
        """After the content was chosen, here or elsewhere."""
        visit, chooser = self._visit, self._visit.chooser
        self._mark_level()
        self._offers.visible = chooser.kind is not None
        if chooser.kind is None:
            return
        if afresh or chooser.offer not in self._shown:
            # Content that was named on the command line may be meant as all that this child is to have.
            named = visit.launch.source is not None and chooser.offer is not None
            offers = list(dict.fromkeys(filter(None, [chooser.offer, *([] if named else chooser.offers())])))
            self._shown, self._has_more = offers[:_OFFERS], len(offers) > _OFFERS
        tiles = [OfferTile(each, chooser.kind, visit.choose, selected=each == chooser.offer) for each in self._shown]
        more = Tile(_("More"), chooser.kind.icon, visit.actions.content, colour=theme.PLATE)
        more.visible = self._has_more
        self._offers.replace(*tiles, more)
        self.layout()
        self.play.take_focus()

    def _choose_level(self, level: int) -> None:
        before = self._visit.chooser.offer
        self._visit.choose_level(level)
        self._mark_level()
        if self._visit.chooser.offer != before:
            self.refresh(afresh=True)

    def _mark_level(self) -> None:
        for button in self._levels.children:
            assert isinstance(button, LevelButton)
            button.selected = button.level == self._visit.level

    def layout(self) -> None:
        width = min(920, self.rect.width - 2 * theme.GAP) - 2 * _PADDING
        if width > 0:
            # In portrait the pictures take two lines in any case, and have the room to be large.
            self._offers.cell = (200, 206) if self.rect.height > self.rect.width * 1.3 else (128, 148)
            # A long text, as French often is, takes its room from the gaps and then from its own size.
            for self._column.gap, self._about.size in ((18, theme.TEXT), (8, theme.TEXT), (6, 22), (4, 18)):
                if self._column.height_for(width) <= self.rect.height - 2 * _PADDING - 12:
                    break
            self._column.place(Rect.around(*self.rect.centre, width, self._column.height_for(width)))
            self._card = self._column.rect.inset(-_PADDING)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._card, theme.PAPER, radius=36, shadow=True)
