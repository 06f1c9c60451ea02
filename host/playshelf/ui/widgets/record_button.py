"""The button that records a word while it is held, with those that play the recording and remove it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from playshelf.translation import _
from playshelf.ui import theme
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.widgets.dialog import Dialog
from playshelf.ui.widgets.editor_parts import Chip
from playshelf.ui.widgets.layout import Column, Label, Row
from playshelf.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from playshelf.clock.protocols import Timer
    from playshelf.ui.widgets.word_recording import Recorder, Take

_GAP = 6
_ALL_THREE = 3 * theme.LEAST_BUTTON + 2 * _GAP
_METER_SECONDS = 0.05
_METER_BARS = 7
_KEYS = "space", "enter"


class RecordButton(Widget):
    """Records a word while it is held, by the pointer, Space or Enter. From then on `host.voice` says it that way.

    `text` and `language` may be functions, to follow a field. With no `language` the recording serves all, as a name's
    should. From 204 units wide it has buttons to listen and to remove; a narrower one offers those when it is clicked.
    A test finds the three as "Record cat", "Listen to cat" and "Remove the recording of cat".
    """

    def __init__(self, text: str | Callable[[], str], language: str | Callable[[], str] = "") -> None:
        self._kit_text = text if callable(text) else lambda: text
        self._kit_language = language if callable(language) else lambda: language
        self._kit_known: object = None
        self._kit_hold = _HoldButton(self)
        self._kit_listen = Chip("", "🔊", lambda: self._kit_recorder.play(*self._kit_word))
        self._kit_remove = Chip("", "🗑️", self._kit_ask_to_remove)
        super().__init__(self._kit_hold, self._kit_listen, self._kit_remove)

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON

    def layout(self) -> None:
        rest = self.rect
        for button in (self._kit_remove, self._kit_listen):
            button.visible = self.rect.width >= _ALL_THREE
            if button.visible:
                place, rest = rest.cut_right(max(theme.LEAST_BUTTON, min(96, self.rect.height)), _GAP)
                button.place(place)
        self._kit_hold.place(rest)
        self._kit_follow()

    def draw(self, canvas: Canvas) -> None:
        self._kit_follow()

    @property
    def _kit_word(self) -> tuple[str, str]:
        return " ".join(self._kit_text().split()), self._kit_language()

    @property
    def _kit_recorder(self) -> Recorder:
        assert self._kit_stage
        return self._kit_stage.recorder()

    def _kit_follow(self) -> None:
        """The disk is asked only when the word or the recordings have changed."""
        if not self._kit_stage:
            return
        (text, language), recorder = self._kit_word, self._kit_recorder
        if (now := (text, language, recorder.changes, self.enabled)) == self._kit_known:
            return
        self._kit_known, hold = now, self._kit_hold
        hold.enabled = bool(text) and self.enabled
        hold.recorded = self._kit_listen.enabled = self._kit_remove.enabled = hold.enabled and recorder.has(*now[:2])
        hold.caption = _("Record {word}").format(word=text)
        self._kit_listen.caption = _("Listen to {word}").format(word=text)
        self._kit_remove.caption = _("Remove the recording of {word}").format(word=text)

    def _kit_ask_to_remove(self) -> None:
        def remove() -> None:
            recorder.remove(*word)
            self._kit_hold.take_focus()

        assert self._kit_stage
        recorder, word = self._kit_recorder, self._kit_word
        self._kit_stage.open(Dialog.question(_("Remove this recording?"), _("Remove"), "🗑️", remove, word[0]))

    def _kit_open_in_full(self) -> None:
        assert self._kit_stage
        text, language = self._kit_word
        full = RecordButton(text, language)
        advice = Label(_("Hold the button down while you speak, then let go."), size=22, colour=theme.SOFT_INK)
        body = Column(Label(text, size=34, bold=True), Row(full, width=560, height=96), advice)
        dialog = Dialog.message(_("Record a voice"), "🎤", body)
        self._kit_stage.open(dialog)
        full._kit_hold.take_focus()


class _HoldButton(Chip):
    """It makes no click, which the microphone would hear."""

    _kit_grabs_drags = True

    def __init__(self, owner: RecordButton) -> None:
        super().__init__("", "🎤")
        self.recorded = False
        self._owner = owner
        self._take: Take | None = None
        self._timer: Timer | None = None
        self._held_by = ""
        """A key's name, or "pointer"."""

    def press(self, x: float, y: float) -> None:
        self._begin("pointer")

    def release(self, x: float, y: float) -> None:
        self._end("pointer")

    def key(self, name: str) -> bool:
        if name in _KEYS:
            self._begin(name)
        elif name == "escape" and self._take:
            self._kit_interrupted()
            return True
        return name in _KEYS

    def _kit_key_up(self, name: str) -> None:
        self._end(name)

    def _kit_interrupted(self) -> None:
        if take := self._let_go():
            take.cancel()

    def _kit_said_aloud(self) -> tuple[()]:
        return ()

    def _begin(self, held_by: str) -> None:
        text, language = self._owner._kit_word
        if (stage := self._kit_stage) and text and not self._take:
            self._held_by, self._take = held_by, stage.recorder().begin(text, language)
            self._timer = stage.clock.every(_METER_SECONDS, self._follow)

    def _follow(self) -> None:
        assert self._take
        self._take.follow()
        stage = self._kit_stage
        shown = stage and self.enabled and all(each.visible for each in self._kit_lineage())
        if not (stage and shown and self._take.open and (self._held_by == "pointer" or stage.focus is self)):
            self._kit_interrupted()

    def _end(self, held_by: str) -> None:
        if held_by != self._held_by or not (take := self._let_go()):
            return
        if take.brief and self._kit_stage and not self._owner._kit_listen.visible:
            take.cancel()
            self._owner._kit_open_in_full()
        else:
            take.finish()

    def _let_go(self) -> Take | None:
        take, self._take = self._take, None
        if self._timer:
            self._timer.cancel()
        return take

    def draw_face(self, canvas: Canvas) -> Rect:
        rect, level = self.rect, self._take.level if self._take else None
        resting = theme.PALE_GREEN if self.recorded else self.colour
        colour = resting if not self._take else theme.GOLD if level is None else theme.RED
        canvas.box(rect, colour, radius=18, shadow=self.hovered)
        inside = rect.inset(11)
        if rect.width >= 170:
            picture, inside = inside.cut_left(min(56, inside.height), 8)
            canvas.picture(self.icon, picture)
            if level is None:
                words = _("One moment…") if self._take else _("Hold to record")
                canvas.text(words, inside.inset(0, -6), size=theme.SMALL_TEXT if rect.height < 80 else theme.TEXT)
        elif level is None:
            canvas.picture(self.icon, inside)
        if level is not None:
            _draw_level(canvas, inside, level)
        self._kit_badge = "yes" if self.recorded and not self._take and not self._owner._kit_listen.visible else None
        return rect


def _draw_level(canvas: Canvas, rect: Rect, level: float) -> None:
    """Rising bars, lit as far as the level reaches."""
    count = _METER_BARS if rect.width < 100 else 2 * _METER_BARS
    for number, cell in enumerate(rect.cells(count, gap=rect.width / count * 0.3)):
        bar = cell.cut_bottom(cell.height * (0.25 + 0.75 * number / (count - 1)))[0]
        canvas.box(bar, theme.WHITE if number < level * count else theme.SHADOW, radius=2)
