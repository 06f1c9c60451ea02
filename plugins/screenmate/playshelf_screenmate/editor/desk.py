"""Lays out the editor: tabs, the page that is showing, the action in hand, the preview and the problems."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import Problem, Translator
from playshelf.ui import Canvas, Tile, Widget, theme
from playshelf_screenmate.editor import edits
from playshelf_screenmate.editor.action_names import shown_name
from playshelf_screenmate.editor.bench import Bench
from playshelf_screenmate.editor.chance_pages import MovesPage, NextPage
from playshelf_screenmate.editor.draft import EXTRAS
from playshelf_screenmate.editor.frames_page import FramesPage
from playshelf_screenmate.editor.parts import LINE, Chip, Live, LiveChip, Page, Strip, Words
from playshelf_screenmate.editor.pet_page import PetPage
from playshelf_screenmate.editor.preview import Preview
from playshelf_screenmate.editor.problem_list import ProblemList, line_dialog, problems_of
from playshelf_screenmate.editor.sheet_page import SheetPage
from playshelf_screenmate.formats.checks import first_action
from playshelf_screenmate.formats.script_reader import read_script
from playshelf_screenmate.formats.writing import entries, number_in

_ = Translator(__name__)

_OF_THE_SHEET = ("bitmap", "bitmap mask", "transparent color", "num of image", "image width", "image height")


class Desk(Widget):
    def __init__(self, bench: Bench, browse: Callable[[], None]) -> None:
        self._bench = bench
        self.sheet, self._frames, self.pet = SheetPage(bench, browse), FramesPage(bench), PetPage(bench)
        self._moves, self._next = MovesPage(bench), NextPage(bench)
        pages: list[tuple[str, str, Page]] = [
            (_("Sheet"), "✂️", self.sheet),
            (_("Frames"), "🎬", self._frames),
            (_("Movement"), "🐾", self._moves),
            (_("What next"), "🎲", self._next),
            (_("Pet"), "🏷️", self.pet),
        ]
        self._tabs = {page: Tile(caption, icon, partial(self.show, page)) for caption, icon, page in pages}
        self._page: Page = self.sheet
        self._bar = self._action_bar()
        self.preview, self._problems = Preview(bench), ProblemList(bench, self._go_to)
        super().__init__(*self._tabs.values(), self._bar, *self._tabs, self.preview, self._problems)

    def _action_bar(self) -> Strip:
        bench = self._bench

        def rename(typed: str) -> None:
            bench.put(EXTRAS, f"name{bench.number}", typed.strip() or None)

        choose = LiveChip(
            lambda: (_("Action {number}").format(number=bench.number) + "…", bench.picture(bench.number)),
            partial(bench.ask_for_action, bench.take_up),
        )
        name = Words(lambda: shown_name(bench.action.name), rename, _("Its name"))
        name.caption = name.prompt
        self._remove = Chip(_("Remove action"), "🗑️", self._remove_action)
        return Strip((choose, 190), (name, 0), (Chip(_("New action"), "add", self._add), 190), (self._remove, LINE))

    def _remove_action(self) -> None:
        self._bench.change(edits.without_action(self._bench.draft, self._bench.number))

    def _add(self) -> None:
        draft, number = edits.with_new_action(self._bench.draft)
        self._bench.change(edits.with_way_to(draft, number))
        self._bench.take_up(number)
        self.show(self._frames)

    def show(self, page: Page) -> None:
        if page.about_action != self._page.about_action:
            self.preview.mode.show("action" if page.about_action else "life")
        self._page = page
        self.refresh()

    def refresh(self) -> None:
        for page, tab in self._tabs.items():
            page.visible = page is self._page
            tab.colour = theme.GOLD if page.visible else theme.WHITE
        self._bar.visible = self._page.about_action
        self._remove.enabled = len(self._bench.draft.actions) > 1
        self._page.refresh()
        for widget in (*self._bar.children, self.preview, self._problems):
            if isinstance(widget, Live):
                widget.refresh()

    def _go_to(self, problem: Problem) -> None:
        bench = self._bench
        entry = next((entry for entry in entries(bench.draft.text) if entry.line == problem.line), None)
        key = entry.key if entry else ""
        stem, number = key.rstrip("0123456789"), number_in(key)
        counts = bench.draft.script.lines.get(key) == problem.line
        if entry and counts and _is_readable(key, entry.value) and key != "num of action":
            if number is None:
                self.show(self.sheet if key in _OF_THE_SHEET else self.pet)
                self._page.point_at(key)
                return
            if number in bench.draft.actions:
                self._go_to_action(number, stem)
                return
        if problem.line and problem.line != bench.draft.script.lines.get("[animation]"):
            bench.host.open(line_dialog(bench, problem, problem.line))
        else:
            self.show(self.sheet)

    def _go_to_action(self, number: int, stem: str) -> None:
        bench, draft = self._bench, self._bench.draft
        action = draft.actions[number]
        count = draft.script.image_count or len(bench.artwork.images)
        if stem == "action" and action.frames and all(0 < frame.image <= count for frame in action.frames):
            # Its frames are sound, so it lacks a way on, or a way to it from the first action.
            stem, number = "next", first_action(draft.script) if action.next else number
        bench.take_up(number)
        self.show(self._frames if stem == "action" else self._moves if stem[:2] in ("x_", "y_") else self._next)
        self._page.point_at(stem)

    def go_to_first_error(self) -> Problem | None:
        error = next((problem for problem in problems_of(self._bench) if problem.severity == "error"), None)
        if error:
            self._go_to(error)
        return error

    def take_focus(self) -> None:
        self._tabs[self._page].take_focus()

    def layout(self) -> None:
        room, count = self.rect.inset(14, 12), len(self._tabs)
        if room.width > room.height:
            rail, room = room.cut_left(120, 12)
            side, room = room.cut_right(340, 12)
            places = rail.cut_top(min(rail.height, count * 120))[0].cells(1, count, 10)
            preview, problems = side.cut_top(side.height * 0.48, 8)
        else:
            rail, room = room.cut_top(92, 12)
            side, room = room.cut_bottom(290, 12)
            places, (preview, problems) = rail.cells(count, gap=10), side.cells(2, gap=12)
        self._paper = room
        bar, below = room.inset(0, 14).cut_top(LINE)
        self._bar.place(bar.inset(14, 0))
        for (page, tab), place in zip(self._tabs.items(), places, strict=True):
            tab.place(place)
            page.place(below._replace(height=below.height + 10) if page.about_action else room)
        self.preview.place(preview)
        self._problems.place(problems)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._paper, theme.PAPER, radius=28, shadow=True)


def _is_readable(key: str, value: str) -> bool:
    """Whether the reader takes anything from this value."""
    alone, unreadable = (read_script(f"{key}={each}\naction{number_in(key) or 1}=?", "", []) for each in (value, "?"))
    return not value or alone != unreadable
