"""A card over the screen, which takes all input until it is closed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.problems import Problem
from playshelf.translation import _
from playshelf.ui import theme
from playshelf.ui.drawing import lettering
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import NOWHERE, Rect
from playshelf.ui.drawing.pictures import Drawable
from playshelf.ui.widgets.buttons import Button
from playshelf.ui.widgets.fields import TextField
from playshelf.ui.widgets.layout import Column, Label, Row
from playshelf.ui.widgets.scrolling import Gallery, Scroll
from playshelf.ui.widgets.widget import Widget

_PADDING = 20
_HEADING = 72


class Dialog(Widget):
    """A heading, text or a body that scrolls if it must, and a row of buttons. Esc closes it.

    A button made by `button` closes it too. With `tall` it keeps the window's height whatever it holds.
    """

    def __init__(
        self,
        title: str,
        icon: Drawable,
        body: Widget | str = "",
        *,
        width: float = 720,
        tall: bool = False,
        closed: Callable[[], object] | None = None,
    ) -> None:
        self.title, self.icon = title, icon
        self._kit_width, self._kit_tall, self._kit_closed = width, tall, closed
        if isinstance(body, str):
            body = Label(body) if body else Column()
        self._kit_body = body if isinstance(body, Scroll | Gallery) else Scroll(body)
        self._kit_buttons = Row(width=148, gap=12)
        self._kit_default: Button | None = None
        self._kit_card = NOWHERE
        self._kit_grown = 1.0
        super().__init__(self._kit_body, self._kit_buttons)

    @classmethod
    def message(cls, title: str, icon: Drawable, body: Widget | str = "", *, width: float = 720) -> Dialog:
        """With one button, OK."""
        dialog = cls(title, icon, body, width=width)
        dialog.button(_("OK"), "yes", default=True)
        return dialog

    @classmethod
    def question(cls, title: str, caption: str, icon: Drawable, then: Callable[[], object], text: str = "") -> Dialog:
        """Offers one action, by its own picture, or going back."""
        dialog = cls(title, "🤔", text, width=640)
        dialog.button(caption, icon, then)
        dialog.button(_("No"), "no", default=True)
        return dialog

    @classmethod
    def naming(cls, title: str, usual: str, then: Callable[[str], object], name: str = "") -> Dialog:
        """Asks for a name, starting from `name`. If it is left empty, `then` is given the `usual` one."""
        field = TextField(name, prompt=usual, longest=80)
        dialog = cls(title, "🏷️", field)
        dialog.button(_("OK"), "yes", lambda: then(field.value.strip() or usual), default=True)
        dialog.button(_("Cancel"), "no")
        return dialog

    @classmethod
    def problems(cls, title: str, problems: Sequence[Problem | str], *, most: int = 40) -> Dialog:
        """Lists the first few, each with its file's name and line, and counts the rest."""
        line = partial(Label, size=22, align="left")
        lines, heading = [], ""
        for each in problems[:most]:
            if isinstance(each, str):
                lines.append(line(each))
                continue
            if (place := _place_of(each)) != heading:
                heading = place
                lines.append(line(heading, bold=True))
            lines.append(line(each.message))
        if (more := len(problems) - most) > 0:
            lines.append(line(_.plural("And {count} more.", "And {count} more.", more)))
        return cls.message(title, "🩹", Column(*lines, gap=6), width=900)

    def button(
        self,
        caption: str,
        icon: Drawable,
        action: Callable[[], object] | None = None,
        *,
        default: bool = False,
        closes: bool = True,
    ) -> Button:
        """Adds a button. The default one starts with the focus, and answers Enter in a text field."""

        def click() -> None:
            if closes:
                self.close()
            if action:
                action()

        button = Button(caption, icon, click)
        self._kit_buttons.add(button)
        if default:
            self._kit_default = button
        return button

    def close(self) -> None:
        """Takes it off the screen, and calls `closed`."""
        if stage := self._kit_stage:
            stage.close(self)
            if self._kit_closed:
                self._kit_closed()

    def layout(self) -> None:
        room = self.rect.inset(theme.GAP, 6)
        width = min(self._kit_width, room.width)
        inner = width - 2 * _PADDING
        buttons = self._kit_buttons.height_for(inner)
        wanted = self._kit_body.height_for(inner) + _HEADING + buttons + 2 * _PADDING
        self._kit_card = Rect.around(*room.centre, width, room.height if self._kit_tall else min(room.height, wanted))
        foot, body = self._kit_card.inset(_PADDING).cut_top(_HEADING)[1].cut_bottom(buttons)
        self._kit_buttons.place(foot.moved(0, 8))
        self._kit_body.place(body)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._kit_card, theme.PAPER, radius=36)
        heading = self._kit_card.inset(_PADDING + 8, _PADDING).cut_top(_HEADING - 8)[0]
        width = min(heading.width, lettering.width_of(self.title, theme.TITLE_TEXT, True) * 1.03 + 82)
        picture, words = Rect.around(*heading.centre, width, heading.height).cut_left(64, 16)
        canvas.picture(self.icon, picture)
        canvas.text(self.title, words, size=theme.TITLE_TEXT, bold=True, align="left")

    def key(self, name: str) -> bool:
        if name == "escape":
            self.close()
            return True
        if name == "enter" and self._kit_default and self._kit_default.enabled:
            return self._kit_default.key(name)
        if name in ("up", "down") and not any(self._kit_body._kit_controls()):
            return self._kit_body._kit_scroll(120 if name == "down" else -120)
        return name in ("pageup", "pagedown") and self._kit_body.key(name)

    def _kit_scroll(self, distance: float) -> bool:
        return self._kit_body._kit_scroll(distance)

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self.title]

    def _kit_opened(self) -> None:
        typing: Sequence[Widget] = [control for control in self._kit_body._kit_controls() if control._kit_types]
        if first := typing[0] if typing and typing[0] is next(self._kit_body._kit_controls()) else self._kit_default:
            first.take_focus()
        if (stage := self._kit_stage) and not stage.less_motion:
            self._kit_grown = 0.0
            stage.clock.tween(self, theme.GLIDE * 0.8, ease="spring", _kit_grown=1.0)

    def _kit_paint(self, canvas: Canvas) -> None:
        with canvas.moved(opacity=0.4 + 0.6 * self._kit_grown):
            canvas.box(self.rect.inset(-2), theme.SHADE)
        with canvas.moved(
            scale=0.92 + 0.08 * self._kit_grown if self._kit_grown != 1 else 1, about=self._kit_card.centre
        ):
            super()._kit_paint(canvas)


def _place_of(problem: Problem) -> str:
    file = problem.file.replace("\\", "/").rpartition("/")[2]
    return _("{file}, line {line}").format(file=file, line=problem.line) if problem.line else file
