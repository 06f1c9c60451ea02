"""The picture with its boxes, and the dragging that draws, moves and resizes them."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from playshelf import PictureEditor, in_language
from playshelf.ui import Canvas, Rect, theme
from playshelf_ispy.editor.edits import Mark, marks, shifted, spanning, with_box
from playshelf_ispy.editor.opening import Draft
from playshelf_ispy.rules import box_at
from playshelf_ispy.scene import Box, Scene, fill_spots
from playshelf_ispy.screen.scene_view import SceneView, kept_inside

LEAST_SIDE = 14
_SLOP, _HANDLE, _TAG_HEIGHT = 8, 20, 26

Point = tuple[float, float]


@dataclass
class _Grip:
    """With no mark it draws a new box. With an `anchor`, the corner that stays, it resizes; without, it moves."""

    start: Point
    mark: Mark | None = None
    anchor: Point | None = None
    box: Box | None = None
    """Where it has got to, once the pointer has really moved."""


class Board:
    def __init__(
        self,
        editor: PictureEditor[Draft],
        *,
        drawn: Callable[[Box], None],
        clicked: Callable[[Mark], None],
        changed: Callable[[Scene], None],
    ) -> None:
        self._editor, self._marks = editor, set[Mark]()
        self.selected: Mark | None = None
        self.unnamed: Box | None = None
        """A new box, while its name is being asked for."""
        self._drawn, self._clicked, self._changed = drawn, clicked, changed
        self._grip: _Grip | None = None
        self._tags: dict[Mark, Rect] = {}

    @property
    def scene(self) -> Scene:
        return self._editor.draft.scene

    @property
    def scene_view(self) -> SceneView:
        return SceneView(self.scene, self._editor.room.fit(self.scene.shape))

    def refresh(self) -> None:
        before, self._marks, self._grip = self._marks, set(marks(self.scene)), None
        if self._marks != before:
            self.selected, self._tags = None, {}

    def select_next(self) -> None:
        if order := list(marks(self.scene)):
            self.selected = order[(order.index(self.selected) + 1) % len(order) if self.selected else 0]

    def nudged(self, dx: float, dy: float, *, resize: bool) -> Scene:
        """The scene with the selected box moved, or its bottom right corner, by so many units."""
        if self.selected is None:
            return self.scene
        scene_view, box = self.scene_view, marks(self.scene)[self.selected]
        rect = scene_view.place(box)
        if resize:
            corner = rect.x + max(LEAST_SIDE, rect.width + dx), rect.y + max(LEAST_SIDE, rect.height + dy)
            box = spanning(self.scene, (box.left, box.top), scene_view.point(*corner))
        else:
            box = shifted(self.scene, box, *scene_view.point(scene_view.rect.x + dx, scene_view.rect.y + dy))
        return with_box(self.scene, self.selected, box)

    # The pointer

    def press(self, x: float, y: float) -> None:
        self._grip = grip = _Grip((x, y), self._tag_at(x, y))
        if self.selected:
            rect, whole = self.scene_view.place(marks(self.scene)[self.selected]), self.scene_view.rect
            corners = _corners(rect)
            nearest = min(range(4), key=lambda corner: math.dist(corners[corner], (x, y)))
            if math.dist(corners[nearest], (x, y)) <= min(_HANDLE, max(8, min(rect[2:]) / 2)):
                grip.mark, grip.anchor = self.selected, self.scene_view.point(*corners[nearest - 2])
            # Inside something as large as the sky, a drag is meant as a new box. That moves by its name.
            elif not grip.mark and rect.contains(x, y) and rect.width * rect.height < whole.width * whole.height / 4:
                grip.mark = self.selected

    def drag(self, x: float, y: float) -> None:
        if (grip := self._grip) is None or (grip.box is None and math.dist(grip.start, (x, y)) < _SLOP):
            return
        start, here = self.scene_view.point(*grip.start), self.scene_view.point(x, y)
        self.selected = grip.mark
        if grip.mark and not grip.anchor:
            grip.box = shifted(self.scene, marks(self.scene)[grip.mark], here[0] - start[0], here[1] - start[1])
        else:
            grip.box = spanning(self.scene, grip.anchor or start, here)

    def release(self, x: float, y: float) -> None:
        grip, self._grip = self._grip, None
        if grip is None or min(x, y) < -1e5:  # A dialog has cut the drag short.
            return
        if grip.box and grip.mark and not grip.anchor:
            self._changed(with_box(self.scene, grip.mark, grip.box))
        elif grip.box and min(self.scene_view.place(grip.box)[2:]) >= LEAST_SIDE:
            self._changed(with_box(self.scene, grip.mark, grip.box)) if grip.mark else self._drawn(grip.box)
        elif math.dist(grip.start, (x, y)) < LEAST_SIDE * 1.5 and not (grip.box and grip.anchor):
            boxes = marks(self.scene)
            index = box_at(list(boxes.values()), *self.scene_view.point(*grip.start))
            self.selected = self._tag_at(*grip.start) or (None if index is None else list(boxes)[index])
            if self.selected:
                self._clicked(self.selected)

    def _tag_at(self, x: float, y: float) -> Mark | None:
        return next((mark for mark, tag in reversed(self._tags.items()) if tag.contains(x, y)), None)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        scene_view, boxes, grip = self.scene_view, marks(self.scene), self._grip
        if grip and grip.mark and grip.box:
            boxes[grip.mark] = grip.box
        scene_view.draw_frame(canvas)
        canvas.picture(self.scene.image, scene_view.rect, cover=True)
        for number, thing in fill_spots([list(spot.things) for spot in self.scene.spots]).items():
            rect = scene_view.place(boxes[Mark(True, number)]).fit()
            # Scaled rather than drawn anew, since a spot may be changing size on every frame.
            scale = rect.width / 192
            with canvas.moved(scale=(-scale if self.scene.spots[number].mirror else scale, scale), about=rect.centre):
                canvas.picture(thing.picture, Rect.around(*rect.centre, 192))
        for mark, box in boxes.items():
            _draw_outline(canvas, scene_view.place(box), theme.GREEN if mark.is_spot else theme.BLUE, 3)
        if self.selected:
            _draw_outline(canvas, scene_view.place(boxes[self.selected]), theme.FOCUS, 5)
        self._tags = {}
        for mark in (mark for mark in boxes if not (mark.is_spot or mark.part) or mark == self.selected):
            self._tags[mark] = self._draw_tag(canvas, mark, scene_view.place(boxes[mark]))
        if self.selected:
            for corner in _corners(scene_view.place(boxes[self.selected])):
                canvas.circle(*corner, 11, theme.WHITE, shadow=True)
                canvas.circle(*corner, 8, theme.FOCUS)
        if new := self.unnamed or (grip.box if grip and not grip.mark else None):
            _draw_outline(canvas, scene_view.place(new), theme.FOCUS, 4)

    def _draw_tag(self, canvas: Canvas, mark: Mark, box: Rect) -> Rect:
        things = self.scene.spots[mark.number].things if mark.is_spot else [self.scene.objects[mark.number]]
        name = " / ".join(in_language(thing.name) for thing in things)
        width = min(280, canvas.text_width(name, 18, bold=True) + 18)
        tag = kept_inside(Rect(box.x + 12, box.y - _TAG_HEIGHT + 2, width, _TAG_HEIGHT), self.scene_view.rect)
        for other in sorted(self._tags.values()):
            if min(tag.overlap(other)[2:]) > 0:
                tag = kept_inside(tag._replace(x=other.right + 4), self.scene_view.rect)
        canvas.box(tag, theme.FOCUS if mark == self.selected else "#26608F", radius=8)
        canvas.text(name, tag.inset(4, 0), size=18, bold=True, colour=theme.WHITE)
        return tag


def _corners(rect: Rect) -> list[Point]:
    return [(rect.x, rect.y), (rect.right, rect.y), (rect.right, rect.bottom), (rect.x, rect.bottom)]


def _draw_outline(canvas: Canvas, rect: Rect, colour: str, width: float) -> None:
    canvas.box(rect.inset(-1), theme.WHITE, radius=5, outline=width + 2)
    canvas.box(rect, colour, radius=4, outline=width)
