"""The scene editor: it opens a picture or a scene, and handles the toolbar's actions and the keys."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playshelf import PictureEditor, Problem, Translator, in_language, language
from playshelf.media import Source
from playshelf.ui import Canvas, Rect, Steering
from playshelf_ispy.editor import dialogs, edits
from playshelf_ispy.editor.board import Board
from playshelf_ispy.editor.opening import Draft, open_scene
from playshelf_ispy.editor.tally import draw_tally, status_line
from playshelf_ispy.scene import Box, Scene, Thing

_ = Translator(__name__)


class SceneEditor(PictureEditor[Draft]):
    def start(self) -> None:
        self.help = _(
            "Drag a box round each thing, and name it. Click a box to rename or delete it; then drag it to move it, "
            "or drag a corner. A scene needs from 4 to 20 objects. Where boxes overlap, the smallest wins a click."
        )
        self.board = Board(self, drawn=self._name_new, clicked=self._ask_about, changed=self._change)
        self.title_question, self.usual_title = _("What is this scene called?"), _("My scene")
        self._resizing = False
        self._run = object()
        self._steering = Steering(self.host.clock, self._nudge, step=8, speed=480)
        self.begin_with(self.board, _("Or drop a photo or a drawing on this window."))
        self.add_tool("add", _("Add"), "add", self._add)
        self.add_tool("title", _("Title"), "🏷️", self.ask_title)

    def read(self, source: Source, problems: list[Problem]) -> Draft:
        opened = open_scene(source, problems)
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
        super().opened()
        self.board.selected = None

    def show(self) -> None:
        self.board.refresh()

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

    def _change(self, scene: Scene) -> None:
        if scene != self.scene:
            self.host.mixer.play("pop")
        self.change(replace(self.draft, scene=scene))

    def _add(self) -> None:
        """A box in the middle, to be moved afterwards: the way to mark something without dragging."""
        scene_view = self.board.scene_view
        x, y, side, _side = Rect.around(*scene_view.rect.centre, 120)
        self._name_new(edits.spanning(self.scene, scene_view.point(x, y), scene_view.point(x + side, y + side)))

    def _name_new(self, box: Box) -> None:
        self.board.unnamed = box
        self._ask_name(len(self.scene.objects), Thing(name={}, boxes=(box,)), None)

    def _ask_about(self, mark: edits.Mark) -> None:
        delete = partial(self._change, edits.without(self.scene, mark))
        if mark.is_spot:
            self.host.open(dialogs.spot_dialog(self.scene.spots[mark.number], delete))
        else:
            self._ask_name(mark.number, self.scene.objects[mark.number], delete)

    def _ask_name(self, number: int, thing: Thing, delete: Callable[[], None] | None) -> None:
        def named(thing: Thing) -> None:
            self._change(edits.with_object(self.scene, number, thing))
            if thing.name and not self.board.selected:
                self.board.selected = edits.Mark(False, number)

        def closed() -> None:
            self.board.unnamed = None

        self.host.open(dialogs.object_dialog(thing, named, delete, closed))

    def _nudge(self, dx: float, dy: float) -> None:
        if self.is_open:
            self.change(replace(self.draft, scene=self.board.nudged(dx, dy, resize=self._resizing)), self._run)

    # Input and drawing

    def board_key(self, name: str) -> None:
        match name:
            case "space":
                self.board.select_next()
                self.host.mixer.play("hover")
            case "enter" if self.board.selected:
                self._ask_about(self.board.selected)
            case "enter" | "insert":
                self._add()
            case "delete" | "backspace" if self.board.selected:
                self._change(edits.without(self.scene, self.board.selected))
            case "r":
                self._resizing = not self._resizing
                self.host.mixer.play("click")
            case _:
                self._run = object()
                self._steering.key(name)

    def key_up(self, name: str) -> None:
        self._steering.key_up(name)
        # On the way up, or the N itself would be typed into the new name.
        if name == "n" and self.is_open:
            self._add()

    def draw_board(self, canvas: Canvas, gauge: Rect) -> None:
        if self.host.area.keyboard:
            canvas.focus_ring(self.board.scene_view.rect.inset(-3), 12)
        self.board.draw(canvas)
        draw_tally(canvas, gauge, self.scene.count)

    def advice(self) -> str:
        if self.host.area.keyboard:
            arrows = (
                _("The arrows resize it (R to move).") if self._resizing else _("The arrows move it (R to resize).")
            )
            keys = _("N adds a box, and Space selects one.")
            return " ".join([keys, _("Enter renames it."), arrows]) if self.board.selected else keys
        if self.board.selected:
            return _("Drag this box by its name to move it, or by a corner to resize it. Click it to rename it.")
        return _("Drag a box round something to name it. Click a box to change it.")
