"""The page of scores: the class at a glance, each child by activity, resetting and exporting."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.children.progress import Progress
from playshelf.children.records import Records
from playshelf.folders import documents_folder
from playshelf.phrases import show_date
from playshelf.play.ladder import place_of, steps_of
from playshelf.shell.common.long_list import LongList
from playshelf.shell.grown_ups import places
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.cards import Card, Spacing, heading, note
from playshelf.shell.grown_ups.child_settings import whom
from playshelf.store.disk import unused_path, why_not_written, write_whole
from playshelf.translation import N_, Translator, _
from playshelf.ui import Button, Canvas, Column, Dialog, Rect, Row, Scroll, Widget, theme

_NARROWEST, _WIDEST = 56, 130
_HEADINGS = 72
_SPACING = Spacing(left=16, picture=64, right=16, padding=8)


def _columns(row: Rect, activities: Sequence[str]) -> tuple[Rect, Rect, dict[str, Rect]]:
    """The name, the total, and as many activities as there is room for."""
    name, rest = row.inset(12, 0).cut_left(min(260, row.width * 0.26))
    total, rest = rest.cut_left(96)
    shown = activities[: int(rest.width // _NARROWEST)]
    cells = rest._replace(width=min(rest.width, _WIDEST * len(shown))).cells(len(shown)) if shown else []
    return name, total, dict(zip(shown, cells, strict=True))


def _draw_tally(canvas: Canvas, cell: Rect, done: Progress, *, bold: bool = False) -> None:
    if not done.played:
        canvas.text("–", cell, size=theme.SMALL_TEXT, colour=theme.SOFT_INK)
        return
    bar, words = cell.inset(6, 10).cut_bottom(8)
    canvas.text(f"{done.won}/{done.played}", words.inset(-4, 0), size=theme.SMALL_TEXT, bold=bold)
    canvas.box(bar, theme.TRACK, radius=4)
    if done.won:
        canvas.box(bar._replace(width=bar.width * min(1, done.won / done.played)), theme.GREEN, radius=4)


class _ChildRow(Button):
    def __init__(self, child: Child, records: Records, activities: Sequence[str], action: Callable[[], object]) -> None:
        super().__init__(child.name, child.picture, action)
        self._child, self._records, self._activities = child, records, activities

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE, radius=18)
        name, total, cells = _columns(self.rect, self._activities)
        picture, words = name.cut_left(44, 10)
        canvas.picture(self.icon, picture)
        canvas.text(self.caption, words, size=22, bold=True, align="left")
        _draw_tally(canvas, total, self._records.total(self._child), bold=True)
        for activity, cell in cells.items():
            _draw_tally(canvas, cell, self._records.progress(self._child).get(activity, Progress()))
        return self.rect


class _Rows(LongList, Column):
    pass


class _Scores(Widget):
    def __init__(self, area: GrownUps) -> None:
        self._area = area
        self._records = Records(area.household)
        installed, children = area.catalogue.activities, by_name(area.household.children.all)
        self._titles: Mapping[str, str] = {e.spec.id: Translator(e.package)(e.spec.title) for e in installed}
        self._icons = {each.spec.id: each.icon for each in installed}
        played = dict.fromkeys(self._records.played())
        self._played = [activity for activity in {**self._titles, **played} if activity in played]
        reset = Button(_("Reset all"), "🧹", partial(self._ask_to_reset, None))
        undo = Button(_("Undo reset"), "undo", self._ask_to_undo)
        reset.enabled, undo.enabled = bool(played) or self._records.any_scores, bool(self._records.last_reset())
        self._buttons = Row(Button(_("Export CSV"), "📤", self._export), reset, undo, width=140, height=100, gap=6)
        self._note = note(_("Games won, out of games played to the end. Choose a child to see more."))
        self._rows = _Rows(
            *(_ChildRow(c, self._records, self._played, partial(self._open, c)) for c in children), gap=4
        )
        self._table = Scroll(self._rows)
        super().__init__(self._note, self._buttons, self._table)

    def layout(self) -> None:
        top, rest = self.rect.cut_top(104)
        buttons, words = top.inset(10, 2).cut_right(3 * 146, theme.GAP)
        self._buttons.place(buttons)
        self._note.place(words)
        self._table.place(rest.cut_top(_HEADINGS)[1])

    def draw(self, canvas: Canvas) -> None:
        row = self._rows.rect._replace(y=self._table.rect.y - _HEADINGS + 4, height=_HEADINGS)
        _name, total, cells = _columns(row, self._played)
        canvas.text(_("In all"), total, size=theme.SMALL_TEXT, bold=True)
        for activity, cell in cells.items():
            words, picture = cell.inset(2, 0).cut_bottom(30)
            canvas.picture(self._icons.get(activity, "🧩"), picture)
            canvas.text(self._titles.get(activity, activity), words, size=15)

    def key(self, name: str) -> bool:
        return self._table.key(name)

    def _place(self, child: Child, activity: str) -> str:
        installed = self._area.catalogue.find(activity)
        if not (
            installed and installed.spec.steps and (place := place_of(self._area.household, child.id, installed.spec))
        ):
            return ""
        title = Translator(installed.package)(steps_of(installed.spec)[place[0] - 1].title)
        return _("Step {number} of {count}: {title}").format(number=place[0], count=place[1], title=title)

    def _card(self, child: Child, activity: str) -> Card:
        done = self._records.progress(child).get(activity, Progress())
        tally = _("Played: {played}    Won: {won}    Total score: {score}")
        lines = [
            tally.format(played=done.played, won=done.won, score=done.score),
            _("Points: {points}").format(points=done.points) if done.points else "",
            self._records.best(child, activity),
            self._place(child, activity),
        ]
        words = Column(heading(self._titles.get(activity, activity), 24), *map(note, filter(None, lines)), gap=0)
        return Card(self._icons.get(activity, "🧩"), words, spacing=_SPACING)

    def _open(self, child: Child) -> None:
        rows = [self._card(child, activity) for activity in self._records.activities(child)]
        body = Column(*rows, gap=8) if rows else _("No game has been played to its end yet.")
        dialog = Dialog.message(child.name, child.picture, body, width=960)
        dialog.button(_("Reset"), "🧹", partial(self._ask_to_reset, child)).enabled = bool(rows)
        self._area.stage.open(dialog)

    def _ask_to_reset(self, child: Child | None) -> None:
        words = _("Progress and high scores start again. Pictures and tunes stay. Undo reset brings the scores back.")
        text = (whom([child]) if child else _("For everyone")) + f"\n{words}"
        self._ask(_("Reset the scores?"), _("Reset"), "🧹", partial(self._records.reset, child), text)

    def _ask_to_undo(self) -> None:
        date, name = self._records.last_reset() or ("", "")
        words = _("The scores that were reset on {date} are added to those made since.").format(date=show_date(date))
        text = (_("For {name}").format(name=name) if name else _("For everyone")) + f"\n{words}"
        self._ask(_("Bring the scores back?"), _("Bring back"), "undo", self._records.undo_reset, text)

    def _ask(self, title: str, caption: str, icon: str, action: Callable[[], object], text: str) -> None:
        """Whatever the setting that skips a child's confirmations says."""

        def act() -> None:
            self._area.slowly(action, lambda _done: self._area.refresh())

        self._area.stage.open(Dialog.question(title, caption, icon, act, text))

    def _export(self) -> None:
        path = unused_path(documents_folder() / f"{_(PAGE.caption)} {datetime.date.today().isoformat()}.csv")
        try:
            write_whole(path, self._records.as_csv(self._titles))
        except OSError as error:
            text = f"{path.parent}\n{why_not_written(error)}"
            self._area.stage.open(Dialog.message(_("That could not be done"), "📤", text, width=900))
        else:
            places.tell_where(self._area, _("Exported"), path)


PAGE = Page(
    caption=N_("Scores"),
    icon="🏆",
    under="Progress",
    help=N_("Each line is a child: games won, out of games played. Export CSV saves it all for a spreadsheet."),
    build=_Scores,
)
