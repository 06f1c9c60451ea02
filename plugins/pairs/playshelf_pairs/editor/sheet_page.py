"""The page where the grid of a .deck is corrected over its sheet."""

from __future__ import annotations

from dataclasses import replace

from playshelf import DraftEditor, Translator
from playshelf.ui import ARROWS, Button, Canvas, Headed, LiveNumber, Rect, Row, Widget, theme
from playshelf_pairs.editor.draft.card_edits import with_grid
from playshelf_pairs.editor.draft.draft import Draft, Sheet
from playshelf_pairs.editor.parts import GLASS, Page, Panel
from playshelf_pairs.formats.deck import Grid, find_grid

_ = Translator(__name__)

_LEAST = {"width": 8, "height": 8, "columns": 1, "rows": 1}


def _numbers(grid: Grid) -> dict[str, int]:
    plain = {name: getattr(grid, name) for name in ("left", "top", *_LEAST)}
    return plain | {"across": grid.gaps[0], "down": grid.gaps[1]}


class _SheetView(Widget):
    """The grid can be dragged over the sheet, or moved with the arrow keys."""

    control = True

    def __init__(self, page: SheetPage) -> None:
        super().__init__()
        self._page, self.caption = page, _("Sheet")
        self._grip: tuple[float, float] | None = None
        self._pulled = (0, 0)

    @property
    def _zoom(self) -> tuple[float, float]:
        image = self._page.sheet.image
        return self.rect.width / image.width, self.rect.height / image.height

    def press(self, x: float, y: float) -> None:
        self._grip = x, y

    def drag(self, x: float, y: float) -> None:
        if self._grip:
            self._pulled = round((x - self._grip[0]) / self._zoom[0]), round((y - self._grip[1]) / self._zoom[1])

    def release(self, x: float, y: float) -> None:
        (left, top), self._pulled, self._grip = self._pulled, (0, 0), None
        self._page.shift(left=left, top=top)

    def key(self, name: str) -> bool:
        if way := ARROWS.get(name):
            self._page.shift(left=way[0], top=way[1])
        return way is not None

    def draw(self, canvas: Canvas) -> None:
        sheet, (across, down) = self._page.sheet, self._zoom
        canvas.box(self.rect, theme.WHITE, shadow=True)
        canvas.picture(sheet.image, self.rect)
        x, y = self.rect.x + self._pulled[0] * across, self.rect.y + self._pulled[1] * down
        with canvas.clipped(self.rect.inset(-4)):
            for left, top, right, bottom in sheet.grid.boxes():
                cell = Rect(x + left * across, y + top * down, (right - left) * across, (bottom - top) * down)
                canvas.box(cell.inset(-3), theme.WHITE, outline=1)
                canvas.box(cell.inset(-2), theme.RED, outline=2)
        if self.focused:
            canvas.focus_ring(self.rect, 0)


class SheetPage(Page):
    def __init__(self, editor: DraftEditor[Draft], sheet: Sheet) -> None:
        self.sheet = sheet
        headings = {
            "columns": _("Columns"),
            "rows": _("Rows"),
            "left": _("From the left"),
            "top": _("From the top"),
            "width": _("Card width"),
            "height": _("Card height"),
            "across": _("Gap across"),
            "down": _("Gap down"),
        }
        steppers = [self._stepper(name, heading) for name, heading in headings.items()]
        self._panel = Panel(Row(*steppers, width=180, height=100, gap=16))
        self._view = _SheetView(self)
        self._again = Button(_("Find the grid"), "🔍", lambda: self._set(find_grid(self.sheet.image)))
        super().__init__(editor, self._view, self._panel, self._again)

    def _stepper(self, name: str, heading: str) -> Headed:
        """It is not typed, since the 1 on the way to 12 would cut away cards that have texts."""

        def read() -> int:
            return _numbers(self.sheet.grid)[name]

        def write(number: int) -> None:
            self.shift(**{name: number - read()})

        return Headed(heading, LiveNumber(heading, read, write, 0, max(self.sheet.image.size), typed=False))

    def shift(self, **steps: int) -> None:
        numbers = {
            name: max(_LEAST.get(name, 0), value + steps.get(name, 0))
            for name, value in _numbers(self.sheet.grid).items()
        }
        gaps = numbers.pop("across"), numbers.pop("down")
        self._set(replace(Grid(gaps=gaps), **numbers), run=("grid", *steps))  # type: ignore[arg-type]

    def _set(self, grid: Grid, run: object = None) -> None:
        if grid != self.sheet.grid:
            self.editor.change(with_grid(self.editor.draft, self.sheet, grid), run)

    def refresh(self) -> None:
        self.sheet = self.editor.draft.sheet or self.sheet
        super().refresh()

    def layout(self) -> None:
        side, self._tray = self.rect.cut_right(420, 16) if self.wide else self.rect.cut_bottom(380, 12)
        if self.wide:
            again, side = side.cut_bottom(theme.BUTTON_HEIGHT, 12)
        else:
            again, side = side.cut_right(150)
        self._panel.place(side)
        self._again.place(Rect.around(*again.centre, 148, theme.BUTTON_HEIGHT))
        image = self.sheet.image
        shape = image.width * image.info.get("aspect", 1) / image.height
        self._view.place(self._tray.inset(16).cut_top(76)[1].fit(shape))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._tray, GLASS, radius=28)
        count, advice = self._tray.inset(16, 12).cut_top(72)[0].cut_top(38)
        canvas.text(_.plural("{count} card", "{count} cards", len(self.sheet.ids)), count, bold=True)
        canvas.text(_("Each red frame should hold one card. Drag the frames, or use the buttons."), advice, size=20)
