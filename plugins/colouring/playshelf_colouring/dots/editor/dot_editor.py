"""The dot editor: it handles the toolbar and the keys, and draws the gauges."""

from __future__ import annotations

from dataclasses import replace

from playshelf import PictureEditor, Problem, Translator, in_language, language
from playshelf.media import Source
from playshelf.ui import ARROWS, Canvas, Dialog, History, KeyPointer, Rect, Slider, theme
from playshelf_colouring.dots.editor.board import Board
from playshelf_colouring.dots.editor.draft import Draft, open_picture, read_unsaved, unsaved_files
from playshelf_colouring.formats.dot_picture import FEWEST, MOST, level_of
from playshelf_colouring.formats.dots import DOTS
from playshelf_colouring.formats.work import is_work

_ = Translator(__name__)


class DotEditor(PictureEditor[Draft]):
    def start(self) -> None:
        self.help = _(
            "Draw a picture in black, with the lines that the child is to draw in orange. Click along the orange to "
            "put dots on it, or let Trace do it. Drag a dot to move it. Save takes the orange out. With no orange, "
            "Trace goes round the edge of what the picture shows."
        )
        self.board = Board(self, self._change)
        self._keys = KeyPointer(self.host.clock, self._follow_keys)
        self.title_question, self.usual_title = _("What does the picture show?"), _("My dots")
        self.begin_with(self.board, _("Or drop one here. Its missing lines should be orange."))
        self.add_tool("trace", _("Trace"), "🪄", self._ask_count)
        self._ends = self.add_tool("closed", _("Closed"), "⭕", self._open_or_close)
        self.add_tool("title", _("Title"), "🏷️", self.ask_title)

    def read(self, source: Source, problems: list[Problem]) -> Draft:
        return open_picture(source, problems).draft

    def write(self, draft: Draft) -> dict[str, bytes]:
        return draft.opened.written(draft)

    write_unsaved, read_unsaved = staticmethod(unsaved_files), staticmethod(read_unsaved)

    def title_of(self, draft: Draft) -> str:
        return in_language(draft.title)

    def with_title(self, draft: Draft, title: str) -> Draft:
        """A title in several languages keeps the others."""
        return replace(draft, title={**draft.title, language() if draft.title.keys() - {""} else "": title})

    def replaces(self, source: Source, draft: Draft) -> bool:
        """A picture that belongs to another activity, or that a child has coloured, is still wanted as it is."""
        return DOTS.claims(source) and not is_work(source)

    def history_of(self, source: Source, draft: Draft) -> History[Draft]:
        """Undo goes back a point at a time through saved work too."""
        history = History(replace(draft, points=()))
        for count in range(len(draft.points)):
            history.add(replace(draft, points=draft.points[: count + 1]))
        history.saved(draft)
        return history

    def show(self) -> None:
        self.board.let_go()
        self._ends.caption, self._ends.icon = (_("Closed"), "⭕") if self.draft.closed else (_("Open ends"), "〰️")

    def try_out(self) -> None:
        if len(self.draft.points) >= FEWEST:
            super().try_out()
        else:
            self.host.tell(_("It needs {fewest} dots before it can be played.").format(fewest=FEWEST), "✏️")

    # Changes

    def _change(self, draft: Draft) -> None:
        if len(draft.points) > MOST:
            self.host.mixer.play("wrong")
            self.host.tell(_("A picture can have {most} dots at most.").format(most=MOST), "✏️")
            draft = self.draft
        elif draft != self.draft:
            self.host.mixer.play("pop")
        self.change(draft)

    def _open_or_close(self) -> None:
        self._change(replace(self.draft, closed=not self.draft.closed))

    def _ask_count(self) -> None:
        if (trace := self.draft.opened.trace) is None:
            self.host.tell(_("There is no orange line here, and no shape on a plain background."), "🔍")
            return
        count = Slider(max(12, len(self.draft.points)), FEWEST, MOST, lambda _count: None)
        count.caption = _("How many dots?")
        dialog = Dialog(count.caption, "🪄", count, width=900)

        def trace_it() -> None:
            self._change(replace(self.draft, points=trace.dots(count.value), closed=trace.closed))

        dialog.button(_("OK"), "yes", trace_it, default=True)
        dialog.button(_("Cancel"), "no")
        self.host.open(dialog)
        count.take_focus()

    # Input and drawing

    def hover(self, x: float, y: float) -> None:
        if self.is_open:
            self.board.hover(x, y)

    def board_key(self, name: str) -> None:
        if name == "backspace":
            self.undo()
        elif name == "delete" and (point := self.board.under_pointer) is not None:
            self._change(self.draft.without_point(point))
        else:
            self._trace_by_key(self.board, name)

    def _trace_by_key(self, board: Board, name: str) -> None:
        """The arrows aim, and other keys put, pick up and step through the points."""
        points = self.draft.points
        board.pointer = board.pointer or (points or [(0.5, 0.5)])[-1]
        if name in ARROWS:
            self._keys.rect, self._keys.place = board.rect, board.pointer
            self._keys.key(name)
        elif way := ARROWS.get(name.removeprefix("shift+")):
            x, y = board.on_screen(board.pointer)
            board.point_to(x + way[0], y + way[1])
        elif name == "enter":
            board.put()
        elif name == "space":
            board.held = board.under_pointer if board.held is None else None
            self.host.mixer.play("click")
        elif name == "n" and points and board.held is None:
            here = board.under_pointer
            board.pointer = points[0 if here is None else (here + 1) % len(points)]
            self.host.mixer.play("hover")

    def _follow_keys(self) -> None:
        self.board.pointer = self._keys.place

    def key_up(self, name: str) -> None:
        self._keys.key_up(name)

    def draw_board(self, canvas: Canvas, gauge: Rect) -> None:
        self.board.draw(canvas)
        if self.host.area.keyboard:
            canvas.focus_ring(self.board.rect, 4)
            self.board.draw_sights(canvas)
        self._draw_gauge(canvas, gauge)

    def _draw_gauge(self, canvas: Canvas, gauge: Rect) -> None:
        """The colour under the pointer, the number of dots, and the level that they make."""
        canvas.box(gauge, theme.PAPER, radius=theme.RADIUS)
        swatch, rest = gauge.inset(12, 8).cut_left(76, 14)
        canvas.box(swatch, self.board.colour or theme.TRACK, radius=14)
        canvas.box(swatch, theme.INK, radius=14, outline=2)
        stars, words = rest.cut_right(120, 8)
        count = len(self.draft.points)
        level = level_of(count) if count >= FEWEST else 0
        dots = _.plural("{count} dot", "{count} dots", count).format(count=count)
        canvas.text(_("{dots}: level {level}").format(dots=dots, level=level) if level else dots, words, bold=True)
        for at, cell in enumerate(stars.cells(3, gap=4)):
            with canvas.moved(opacity=1 if at < level else 0.2):
                canvas.picture("⭐", cell)

    def advice(self) -> str:
        if self.host.area.keyboard:
            return _("Arrows aim, and Enter puts a dot. N goes to the next dot, Space picks it up, Delete removes it.")
        if self.draft.points:
            return _("Click to add the next dot. Drag a dot to move it, or off the picture to remove it.")
        return _("Click where the line starts, or press Trace.")
