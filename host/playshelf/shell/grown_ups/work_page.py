"""The page of set work: what is set, for whom, and who has done it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.children.set_work import Work
from playshelf.library import library
from playshelf.library.library import Offer
from playshelf.library.my_content import Item
from playshelf.phrases import show_date
from playshelf.play.content_choice import playable_among
from playshelf.play.shelf_work import why_not_shown
from playshelf.play.tasks import source_of, title_of
from playshelf.plugins.discovery import Installed
from playshelf.shell.common.activity_tile import ActivityTile
from playshelf.shell.common.long_list import LongList
from playshelf.shell.common.work_tile import PIN
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.cards import Card, Spacing, heading, note
from playshelf.shell.grown_ups.uses import Users
from playshelf.shell.grown_ups.whom import names_of, whom_in_words
from playshelf.shell.grown_ups.work_dialog import Candidate, WorkDialog, candidates_for
from playshelf.shell.grown_ups.work_list import offer_pasted
from playshelf.shell.grown_ups.work_printing import WorkPrinting
from playshelf.shell.requester.thumbnails import GalleryDialog, OfferTile
from playshelf.translation import N_, Translator, _
from playshelf.ui import Button, Canvas, Column, Dialog, Label, Rect, Row, Scroll, Tile, TileDialog, Widget, theme

_TAKEN_AWAY = "work taken away"
_SPACING = Spacing(picture=76, control=140, padding=8)


@dataclass(frozen=True)
class _Standing:
    work: Work
    children: Sequence[Child]
    done: set[str]

    @property
    def to_do(self) -> list[Child]:
        return [child for child in self.children if child.id not in self.done]


class _Cards(LongList, Column):
    pass


class _Share(Widget):
    """A bar and a count of those who have done it."""

    def __init__(self, standing: _Standing) -> None:
        super().__init__()
        self._total, self._left = len(standing.children), standing.to_do

    def height_for(self, width: float) -> float:
        return 30

    def draw(self, canvas: Canvas) -> None:
        bar, words = self.rect.cut_left(min(150, self.rect.width / 4), 12)
        bar, done = bar.inset(0, 7), self._total - len(self._left)
        canvas.box(bar, theme.TRACK, radius=8)
        if done:
            canvas.box(bar._replace(width=max(16, bar.width * done / self._total)), theme.GREEN, radius=8)
        text = _("Done: {count} of {total}.").format(count=done, total=self._total)
        if done and self._left:
            text += " " + _("Still to do: {names}").format(names=names_of(self._left, 3))
        canvas.text(text, words, size=theme.SMALL_TEXT, align="left")


class _SetWork(Widget):
    def __init__(self, area: GrownUps) -> None:
        self._area, self._work = area, area.household.work
        self._activities = {each.spec.id: each for each in area.catalogue.activities}
        standings = [
            _Standing(work, by_name(self._work.children_of(work)), self._work.done_by(work))
            for work in reversed(self._work.all)
        ]
        finished = [each.work for each in standings if each.children and not each.to_do]
        tidy = Button(_("Clear finished"), "🧹", partial(self._take_away, *finished))
        tidy.enabled = bool(finished)
        buttons = [
            Button(_("Paste a list"), "📋", self._paste, colour=theme.PALE_GREEN),
            Button(_("Choose a game"), "🎈", self._choose_activity, colour=theme.PALE_GREEN),
            tidy,
        ]
        if last := cast("Sequence[Work]", area.memory.pop(_TAKEN_AWAY, ())):
            buttons.append(Button(_("Undo"), "undo", partial(self._put_back, last), colour=theme.GOLD))
        self._top = Row(*buttons, width=190, height=100, gap=6)
        nothing = _(
            "No work is set. Copy this week's words and press “Paste a list”, or choose any game. "
            "Set work stands first on a child's shelf, and is ticked when it is done."
        )
        cards: list[Widget] = [self._card(each) for each in standings] or [Label(nothing, colour=theme.SOFT_INK)]
        self._list = Scroll(_Cards(*cards, gap=8))
        super().__init__(self._top, self._list)

    def _name_of(self, work: Work) -> str:
        installed = self._activities.get(work.activity)
        activity = Translator(installed.package)(installed.spec.title) if installed else work.activity
        title = title_of(work.task, source_of(work.task, self._area.catalogue))
        return (
            _("{activity}: {title}").format(activity=activity, title=title) if title not in ("", activity) else activity
        )

    def _card(self, standing: _Standing) -> Card:
        work, area = standing.work, self._area
        installed = self._activities.get(work.activity)
        whom = whom_in_words(area.household, work.everyone, work.groups, work.children)
        level = _("Level {number}").format(number=work.level) if work.level else ""
        facts = "  ·  ".join(filter(None, [whom, level, work.set_on and show_date(work.set_on)]))
        trouble = why_not_shown(work.task, installed, source_of(work.task, area.catalogue))
        trouble = trouble or ("" if standing.children else _("No child here has it now."))
        words = Column(heading(self._name_of(work), 26), note(facts, theme.INK), gap=0)
        words.add(*([_Share(standing)] if standing.children else []), *([note(trouble, theme.RED)] if trouble else []))
        who = Button(_("Who did it"), "🧒", partial(self._show_who, standing))
        who.enabled = bool(standing.children)
        away = Button(_("Take away"), "🗑️", partial(self._take_away, work))
        buttons = [who, away]
        if installed and installed.spec.worksheet and not trouble:
            buttons.insert(0, Button(_("Print"), "🖨️", WorkPrinting(area, installed, work, standing.children).ask))
        card = Card(installed.icon if installed else "🧩", words, *buttons, spacing=_SPACING)
        card.faint = bool(trouble)
        return card

    def _show_who(self, standing: _Standing) -> None:
        def grid(children: Sequence[Child]) -> Row:
            names = (_Name(child, child.id in standing.done) for child in children)
            return Row(*names, width=214, height=52, gap=6)

        done, body = [child for child in standing.children if child.id in standing.done], Column(gap=8)
        for words, children in ((_("Still to do"), standing.to_do), (_("Have done it"), done)):
            body.add(*([heading(f"{words} ({len(children)})", 24), grid(children)] if children else []))
        self._area.stage.open(Dialog.message(self._name_of(standing.work), PIN, body, width=1200))

    def _take_away(self, *works: Work) -> None:
        self._work.remove(*works)
        self._area.memory[_TAKEN_AWAY] = works
        self._refresh(_("Undo"))

    def _put_back(self, works: Sequence[Work]) -> None:
        self._work.put_back(*works)
        self._refresh(_("Paste a list"))

    def _refresh(self, focus: str) -> None:
        """The focus must not fall to another card's "Take away"."""
        had_focus = self._area.stage.focus
        self._area.refresh()
        if had_focus:
            next(each for each in self._area._kit_controls() if each.caption == focus).take_focus()

    def _paste(self) -> None:
        offer_pasted(self._area, self._area.stage.paste())

    def _choose_activity(self) -> None:
        tiles = [ActivityTile(each, partial(_choose_content, self._area, each)) for each in self._activities.values()]
        self._area.stage.open(TileDialog(_("Set which game?"), PIN, tiles, (160, 188), width=1140))

    def layout(self) -> None:
        top, rest = self.rect.cut_top(self._top.height_for(self.rect.width - 20) + 8)
        self._top.place(top.inset(10, 4))
        self._list.place(rest)

    def key(self, name: str) -> bool:
        if name == "ctrl+v":
            self._paste()
        return name == "ctrl+v" or self._list.key(name)


class _Name(Widget):
    def __init__(self, child: Child, done: bool) -> None:
        super().__init__()
        self._child, self._done = child, done

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PALE_GREEN if self._done else theme.WHITE, radius=16, shadow=True)
        picture, words = self.rect.inset(8, 6).cut_left(40, 8)
        tick, words = words.cut_right(32 if self._done else 0)
        canvas.picture(self._child.picture, picture)
        canvas.text(self._child.name, words, size=22, align="left")
        if self._done:
            canvas.picture("yes", Rect.around(*tick.centre, 30))


def _choose_content(area: GrownUps, installed: Installed) -> None:
    def look() -> tuple[Users, list[Offer]]:
        users = area.catalogue.content_users()
        kind = next((kind for each, kind in users if each.spec.id == installed.spec.id), None)
        offers = library.offers(kind, area.catalogue.packs_for(installed.spec.id, kind)) if kind else []
        return users, playable_among(offers, kind) if kind else []

    def show(found: tuple[Users, list[Offer]]) -> None:
        users, offers = found
        if not offers:
            area.stage.open(WorkDialog(area, "", [Candidate(installed)]))
            return
        kind = next(kind for each, kind in users if each.spec.id == installed.spec.id)
        others = [(each, its) for each, its in users if each.spec.id != installed.spec.id]

        def pick(offer: Offer | None) -> None:
            dialog.close()
            also = candidates_for([Item(kind, offer.source)], others) if offer and not offer.package else []
            candidates = [Candidate(installed, kind, offer), *also]
            area.stage.open(WorkDialog(area, offer.title(kind) if offer else "", candidates, ticked=1))

        def tile(index: int) -> Widget:
            if index:
                return OfferTile(offers[index - 1], kind, pick)
            return Tile(_("The child chooses"), "🎲", partial(pick, None), colour=theme.PALE_GREEN)

        dialog = GalleryDialog(_("Set which one?"), PIN, len(offers) + 1, tile)
        area.stage.open(dialog)

    area.slowly(look, show)


PAGE = Page(
    caption=N_("Set work"),
    icon=PIN,
    help=N_(
        "Paste a word list, or choose any game, and set it for a child, a group or everyone. It stands first on their "
        "shelves and opens straight into the game. A win ticks it, and so do two minutes in an activity with no levels."
    ),
    build=_SetWork,
    follows="records",
)
