"""The scene editor: it opens a picture or a scene, and handles the toolbar's actions and the keys."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playshelf import DraftEditor, Problem, Translator, in_language, language
from playshelf.media import PICTURE, Source
from playshelf.ui import Canvas, Rect, Steering, Tile, theme
from playshelf_ispy.editor import dialogs, edits
from playshelf_ispy.editor.board import Board
from playshelf_ispy.editor.opening import Draft, open_scene
from playshelf_ispy.editor.tally import draw_tally, status_line
from playshelf_ispy.scene import Box, Scene, Thing

_ = Translator(__name__)


class SceneEditor(DraftEditor[Draft]):
    def start(self) -> None:
        self.help = _(
            "Drag a box round each thing, and name it. Click a box to rename or delete it; then drag it to move it, "
            "or drag a corner. A scene needs from 10 to 20 objects. Where boxes overlap, the smallest wins a click."
        )
        self.board: Board | None = None
        self.title_question, self.usual_title = _("What is this scene called?"), _("My scene")
        self._resizing = False
        self._run = object()
        self._steering = Steering(self.host.clock, self._nudge, step=8, speed=480)
        self._choose = Tile(_("Choose a picture"), "🖼️", self._browse)
        self.host.area.add(self._choose)
        add = self.host.toolbar.add
        add("picture", _("Picture"), "🖼️", self._browse)
        self._buttons = [add("add", _("Add"), "add", self._add), add("title", _("Title"), "🏷️", self.ask_title)]
        for button in self._buttons:
            button.enabled = False

    def read(self, source: Source, problems: list[Problem]) -> Draft:
        opened = open_scene(source)
        problems += opened.problems
        return Draft(opened.scene, opened)

    def write(self, draft: Draft) -> dict[str, bytes]:
        return draft.opened.written(draft.scene)

    def title_of(self, draft: Draft) -> str:
        return in_language(draft.scene.title)

    def with_title(self, draft: Draft, title: str) -> Draft:
        return replace(draft, scene=replace(draft.scene, title=edits.reworded(draft.scene.title, title, language())))

    def replaces(self, source: Source, draft: Draft) -> bool:
        """A photo in the library is still wanted as a photo."""
        return source.is_folder

    def opened(self) -> None:
        self.board = None
        if self.is_open:
            self.board = Board(self.scene, drawn=self._name_new, clicked=self._ask_about, changed=self._change)
        for button in self._buttons:
            button.enabled = self.is_open
        self._choose.visible = not self.is_open

    def show(self) -> None:
        assert self.board
        self.board.show(self.scene)

    def try_out(self) -> None:
        if self.scene.playable:
            super().try_out()
        else:
            self.host.tell(status_line(self.scene.count), "✏️")

    def saved(self, draft: Draft) -> None:
        if not draft.scene.playable:
            self.host.tell(_("Saved as a draft. {standing}.").format(standing=status_line(draft.scene.count)), "⚠️")

    # Changes

    @property
    def scene(self) -> Scene:
        return self.draft.scene

    def _browse(self) -> None:
        self.host.requester.browse(self.drop, PICTURE)

    def _change(self, scene: Scene) -> None:
        if scene != self.scene:
            self.host.mixer.play("pop")
        self.change(replace(self.draft, scene=scene))

    def _add(self) -> None:
        """A box in the middle, to be moved afterwards: the way to mark something without dragging."""
        if self.board:
            scene_view = self.board.scene_view
            x, y, side, _side = Rect.around(*scene_view.rect.centre, 120)
            self._name_new(edits.spanning(self.scene, scene_view.point(x, y), scene_view.point(x + side, y + side)))

    def _name_new(self, box: Box) -> None:
        assert self.board
        self.board.unnamed = box
        self._ask_name(len(self.scene.objects), Thing(name={}, boxes=(box,)), None)

    def _ask_about(self, mark: edits.Mark) -> None:
        delete = partial(self._change, edits.without(self.scene, mark))
        if mark.is_spot:
            self.host.open(dialogs.spot_dialog(self.scene.spots[mark.number], delete))
        else:
            self._ask_name(mark.number, self.scene.objects[mark.number], delete)

    def _ask_name(self, number: int, thing: Thing, delete: Callable[[], None] | None) -> None:
        board = self.board
        assert board

        def named(thing: Thing) -> None:
            self._change(edits.with_object(self.scene, number, thing))
            if thing.name and not board.selected:
                board.selected = edits.Mark(False, number)

        def closed() -> None:
            board.unnamed = None

        self.host.open(dialogs.object_dialog(thing, named, delete, closed))

    def _nudge(self, dx: float, dy: float) -> None:
        if self.board:
            self.change(replace(self.draft, scene=self.board.nudged(dx, dy, resize=self._resizing)), self._run)

    # Input and drawing

    def press(self, x: float, y: float) -> None:
        if self.board:
            self.board.press(x, y)

    def drag(self, x: float, y: float) -> None:
        if self.board:
            self.board.drag(x, y)

    def release(self, x: float, y: float) -> None:
        if self.board:
            self.board.release(x, y)

    def key(self, name: str) -> None:
        if (board := self.board) is None:
            if name in ("enter", "space"):
                self._browse()
            return
        match name:
            case "ctrl+z" | "ctrl+y" | "ctrl+s":
                super().key(name)
            case "space":
                board.select_next()
                self.host.mixer.play("hover")
            case "enter" if board.selected:
                self._ask_about(board.selected)
            case "enter" | "insert":
                self._add()
            case "delete" | "backspace" if board.selected:
                self._change(edits.without(self.scene, board.selected))
            case "r":
                self._resizing = not self._resizing
                self.host.mixer.play("click")
            case _:
                self._run = object()
                self._steering.key(name)

    def key_up(self, name: str) -> None:
        self._steering.key_up(name)
        # On the way up, or the N itself would be typed into the new name.
        if name == "n":
            self._add()

    def resize(self) -> None:
        room = self.host.area.rect.inset(20, 14)
        self._choose.place(Rect.around(room.centre[0], room.centre[1] - 50, 300, 240))
        if room.width >= room.height:
            strip, room = room.cut_bottom(68, 14)
            self._tally, self._advice = strip.cut_left(520, 20)
        else:
            strip, room = room.cut_bottom(150, 14)
            self._tally, self._advice = strip.cut_top(68, 10)
        if self.board:
            self.board.room = room

    def draw(self, canvas: Canvas) -> None:
        if self.board is None:
            words = _("One moment…") if self.opening else _("Or drop a photo or a drawing on this window.")
            canvas.text(words, Rect.around(self._choose.rect.centre[0], self._choose.rect.bottom + 60, 700, 80))
            if self.host.area.keyboard:
                canvas.focus_ring(self._choose.rect)
            return
        if self.host.area.keyboard:
            canvas.focus_ring(self.board.scene_view.rect.inset(-3), 12)
        self.board.draw(canvas)
        draw_tally(canvas, self._tally, self.scene.count)
        canvas.text(self._next_step(self.board), self._advice, size=theme.SMALL_TEXT)

    def _next_step(self, board: Board) -> str:
        if self.host.area.keyboard:
            arrows = (
                _("The arrows resize it (R to move).") if self._resizing else _("The arrows move it (R to resize).")
            )
            keys = _("N adds a box, and Space selects one.")
            return " ".join([keys, _("Enter renames it."), arrows]) if board.selected else keys
        if board.selected:
            return _("Drag this box by its name to move it, or by a corner to resize it. Click it to rename it.")
        return _("Drag a box round something to name it. Click a box to change it.")
