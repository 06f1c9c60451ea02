"""Lays out the editor: tabs, the page that is showing, the selected action, the preview and the problems."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import Problem, Translator
from playshelf.ui import Canvas, Chip, LiveText, Rect, Tabs, theme
from playshelf_screenmate.editor import edits
from playshelf_screenmate.editor.action_names import shown_name
from playshelf_screenmate.editor.chance_pages import MovesPage, NextPage
from playshelf_screenmate.editor.draft import EXTRAS
from playshelf_screenmate.editor.frames_page import FramesPage
from playshelf_screenmate.editor.parts import LINE, LiveChip, Page, Strip
from playshelf_screenmate.editor.pet_page import PetPage
from playshelf_screenmate.editor.preview import Preview
from playshelf_screenmate.editor.problem_list import ProblemList, line_dialog, problems_of
from playshelf_screenmate.editor.sheet_page import SheetPage
from playshelf_screenmate.editor.state import EditorState
from playshelf_screenmate.formats.checks import first_action
from playshelf_screenmate.formats.script_reader import read_script
from playshelf_screenmate.formats.writing import entries, number_in

_ = Translator(__name__)

_OF_THE_SHEET = ("bitmap", "bitmap mask", "transparent color", "num of image", "image width", "image height")


class Pages(Tabs[Page]):
    def __init__(self, state: EditorState, browse: Callable[[], None]) -> None:
        self._state = state
        self.sheet, self._frames, self.pet = SheetPage(state, browse), FramesPage(state), PetPage(state)
        self._moves, self._next = MovesPage(state), NextPage(state)
        pages: list[tuple[str, str, Page]] = [
            (_("Sheet"), "✂️", self.sheet),
            (_("Frames"), "🎬", self._frames),
            (_("Movement"), "🐾", self._moves),
            (_("What next"), "🎲", self._next),
            (_("Pet"), "🏷️", self.pet),
        ]
        self._bar = self._action_bar()
        self.preview, self._problems = Preview(state), ProblemList(state, self._go_to)
        self._pages = [page for _caption, _icon, page in pages]
        super().__init__(pages)
        self.add(self._bar, *self._pages, self.preview, self._problems)

    def _action_bar(self) -> Strip:
        state = self._state

        def rename(typed: str) -> None:
            state.put(EXTRAS, f"name{state.number}", typed.strip() or None)

        choose = LiveChip(
            lambda: (_("Action {number}").format(number=state.number) + "…", state.picture(state.number)),
            partial(state.ask_for_action, state.select),
        )
        name = LiveText(lambda: shown_name(state.action.name), rename, prompt=_("Its name"))
        self._remove = Chip(_("Remove action"), "🗑️", self._remove_action)
        return Strip((choose, 190), (name, 0), (Chip(_("New action"), "add", self._add), 190), (self._remove, LINE))

    def _remove_action(self) -> None:
        self._state.change(edits.without_action(self._state.draft, self._state.number))

    def _add(self) -> None:
        draft, number = edits.with_new_action(self._state.draft)
        self._state.change(edits.with_way_to(draft, number))
        self._state.select(number)
        self.show(self._frames)

    def show(self, page: Page) -> None:
        if page.about_action != self.page.about_action:
            self.preview.mode.show("action" if page.about_action else "life")
        super().show(page)

    def refresh(self) -> None:
        self._bar.visible = self.page.about_action
        self._remove.enabled = len(self._state.draft.actions) > 1
        super().refresh()

    def _go_to(self, problem: Problem) -> None:
        state = self._state
        entry = next((entry for entry in entries(state.draft.text) if entry.line == problem.line), None)
        key = entry.key if entry else ""
        stem, number = key.rstrip("0123456789"), number_in(key)
        counts = state.draft.script.lines.get(key) == problem.line
        if entry and counts and _is_readable(key, entry.value) and key != "num of action":
            if number is None:
                self.show(self.sheet if key in _OF_THE_SHEET else self.pet)
                self.page.point_at(key)
                return
            if number in state.draft.actions:
                self._go_to_action(number, stem)
                return
        if problem.line and problem.line != state.draft.script.lines.get("[animation]"):
            state.host.open(line_dialog(state, problem, problem.line))
        else:
            self.show(self.sheet)

    def _go_to_action(self, number: int, stem: str) -> None:
        state, draft = self._state, self._state.draft
        action = draft.actions[number]
        count = draft.script.image_count or len(state.artwork.images)
        if stem == "action" and action.frames and all(0 < frame.image <= count for frame in action.frames):
            # Its frames are sound, so it lacks a way on, or a way to it from the first action.
            stem, number = "next", first_action(draft.script) if action.next else number
        state.select(number)
        self.show(self._frames if stem == "action" else self._moves if stem[:2] in ("x_", "y_") else self._next)
        self.page.point_at(stem)

    def go_to_first_error(self) -> Problem | None:
        error = next((problem for problem in problems_of(self._state) if problem.severity == "error"), None)
        if error:
            self._go_to(error)
        return error

    def place_pages(self, room: Rect) -> None:
        if self.rect.width > self.rect.height:
            side, room = room.cut_right(340, 12)
            preview, problems = side.cut_top(side.height * 0.48, 8)
        else:
            side, room = room.cut_bottom(290, 12)
            preview, problems = side.cells(2, gap=12)
        self._paper = room
        bar, below = room.inset(0, 14).cut_top(LINE)
        self._bar.place(bar.inset(14, 0))
        for page in self._pages:
            page.place(below._replace(height=below.height + 10) if page.about_action else room)
        self.preview.place(preview)
        self._problems.place(problems)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._paper, theme.PAPER, radius=28, shadow=True)


def _is_readable(key: str, value: str) -> bool:
    """Whether the reader takes anything from this value."""
    alone, unreadable = (read_script(f"{key}={each}\naction{number_in(key) or 1}=?", "", []) for each in (value, "?"))
    return not value or alone != unreadable
