"""Keeps what stands still behind something that moves all over the window, as a game does behind confetti."""

from __future__ import annotations

from playshelf.ui.drawing.canvas import Clip, Raw, Sketch, Stroke
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.drawing.painter import Painter
from playshelf.ui.drawing.texture import Texture

_LEAST_STROKES = 50
"""Fewer are painted as quickly as they are copied."""
_STILL_FRAMES = 2


class StillLayer:
    """Paints whole frames. Without a graphics card, copying the still part costs far less than painting it."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._texture: Texture | None = None
        self._kept = Sketch(0, 0)
        self._still, self._frames = 0, 0

    def paint(self, before: Sketch | None, sketch: Sketch) -> None:
        kept, still = len(self._kept.strokes), _still_strokes(before, sketch)
        self._frames, self._still = self._frames + 1 if still == self._still else 0, still
        if self._kept.size != sketch.size or sketch.strokes[:kept] != self._kept.strokes:
            kept = 0
        if self._frames >= _STILL_FRAMES and still >= kept + _LEAST_STROKES:
            behind, kept = _with(sketch, sketch.strokes[:still]), still
            self._painter.paint(behind)
            self._keep(behind)
        elif kept and self._texture:
            self._texture.copy_to_window(0, 0, Rect(0, 0, *sketch.size), sketch.size[1])
        clip = next((each for each in reversed(sketch.strokes[:kept]) if isinstance(each, Clip)), None)
        self._painter.paint(_with(sketch, [clip or Clip(Rect(0, 0, *sketch.size)), *sketch.strokes[kept:]]))

    def clear(self) -> None:
        """Lets go of the copy, and of the pictures that it was painted from."""
        if self._texture:
            self._texture.delete()
        self._texture, self._kept = None, Sketch(0, 0)

    def _keep(self, behind: Sketch) -> None:
        if behind.size != self._kept.size:
            self.clear()
        self._texture, self._kept = self._texture or Texture(*behind.size), behind
        self._texture.copy_from_window()


def _still_strokes(before: Sketch | None, sketch: Sketch) -> int:
    """How many strokes, from the back, are as they were."""
    pairs = enumerate(zip(before.strokes if before else (), sketch.strokes, strict=False))
    return next((place for place, (old, new) in pairs if old != new or isinstance(new, Raw)), 0)


def _with(sketch: Sketch, strokes: list[Stroke]) -> Sketch:
    part = Sketch(*sketch.size)
    part.strokes = strokes
    return part
