"""What a child sees first: what the game is, its levels as stars, a few pictures to choose from, and Play."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.contract.spec import LadderStep
from playshelf.library.library import Offer
from playshelf.play.session import Session
from playshelf.shell.common.activity_tile import colour_of
from playshelf.shell.frame.levels import has_bookmark, is_unfinished_work, level_row, mark_levels, stars_for_steps
from playshelf.shell.requester.thumbnails import OfferTile
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Label, Rect, Row, Tile, Widget, theme

_OFFERS = 5
_PADDING = 20


class _Heading(Widget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def height_for(self, width: float) -> float:
        return 76

    def draw(self, canvas: Canvas) -> None:
        title = self._session.translate(self._session.spec.title)
        width = min(self.rect.width, canvas.text_width(title, 46, bold=True) + 100)
        picture, words = Rect.around(*self.rect.centre, width, 76).cut_left(76, 18)
        canvas.box(picture, colour_of(self._session.spec), radius=20)
        canvas.picture(self._session.installed.icon, picture.inset(8))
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
    """A bookmark stands on the level and the picture of each waiting game, and on Play while those are chosen."""

    def __init__(self, session: Session, *, more: Callable[[], object], ask_level: bool) -> None:
        self._session, self._more = session, more
        self.play = _Play("", "play", session.new_game)
        self._afresh = Button(_("New game"), "again", session.start_afresh)
        self._offers = Row(width=128, height=148, gap=12)
        self._about = Label(session.translate(session.spec.about))
        self._levels = level_row(session, self._choose_level)
        self._levels.visible = ask_level
        ways_in = Row(self.play, width=260, height=126)
        self._column = Column(_Heading(session), self._about, self._levels, self._offers, ways_in)
        self._card = Rect(0, 0, 0, 0)
        self._shown: list[Offer] = []
        self._lessons: list[Offer] = []
        self._has_more = False
        super().__init__(self._column, self._afresh)
        self.refresh()

    def refresh(self, *, afresh: bool = False) -> None:
        """After the content was chosen, here or elsewhere."""
        session, content = self._session, self._session.content
        self._mark_level()
        self._offers.visible = content.kind is not None
        if content.kind is None:
            return
        if afresh or content.offer not in self._shown:
            # Content that was named on the command line may be meant as all that this child is to have.
            named = session.launch.source is not None and content.offer is not None
            others = [] if named else content.offers(level=session.level)
            suiting = set(session.course.suiting(session.level)) if others and session.course.climbs else set(others)
            self._lessons = lessons = session.course.lessons(session.level)
            others.sort(key=lambda offer: (1, offer not in lessons, offer not in suiting) if offer.package else (0,))
            if waiting := {game.content for game in session.waiting_games}:
                others.sort(key=lambda offer: content.key_of(offer) not in waiting)
            offers = list(dict.fromkeys(filter(None, [content.offer, *others[: _OFFERS + 2]])))
            self._shown, self._has_more = offers[:_OFFERS], len(offers) > _OFFERS
        is_finished = session.course.finished.has
        tiles = [
            OfferTile(each, content.kind, self.choose, selected=each == content.offer, finished=is_finished(each))
            for each in self._shown
        ]
        for tile in tiles:
            tile._kit_bookmarked = has_bookmark(session, tile.offer)
        more = Tile(_("More"), content.kind.icon, self._more, colour=theme.PLATE)
        more.visible = self._has_more
        self._offers.visible = len(tiles) > 1 or content.kind.can_be_finished
        self._offers.replace(*tiles, more)
        self.layout()
        self.play.take_focus()

    def choose(self, offer: Offer) -> None:
        self._session.select(offer)
        if (levels := self._session.waiting_levels(offer)) and not self._levels.visible:
            self._session.level = levels[0]
        self.refresh()

    def _choose_level(self, level: int, step: LadderStep | None = None) -> None:
        session, before = self._session, self._session.content.offer
        session.choose_level(level, step)
        self._mark_level()
        if session.content.offer != before or session.course.lessons(level) != self._lessons:
            self.refresh(afresh=True)

    def _mark_level(self) -> None:
        if self._session.spec.levels:
            mark_levels(self._levels, self._session)
        elif self._levels.visible:
            self._levels.replace(*stars_for_steps(self._session, self._choose_level))
        self._afresh.visible = self._session.carries_on is not None
        self.carries_on = self._afresh.visible or is_unfinished_work(self._session, self._session.content.offer)
        self.play.caption, self.play._kit_bookmarked = _("Carry on") if self.carries_on else _("Play"), self.carries_on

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
            beside = self.play.rect.right + 2 * theme.GAP + theme.BUTTON_WIDTH / 2, self.play.rect.centre[1]
            self._afresh.place(Rect.around(*beside, theme.BUTTON_WIDTH, theme.BUTTON_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._card, theme.PAPER, radius=36, shadow=True)
