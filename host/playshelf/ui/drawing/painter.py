"""Paints a sketch with OpenGL: every shape, picture and line of text is one instance of one rounded quad."""

from __future__ import annotations

import ctypes
from array import array
from typing import Any

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.math import Mat4

from playshelf.ui.drawing.atlas import Atlas, Sheet, Slot
from playshelf.ui.drawing.canvas import Clip, Quad, Raw, Sketch
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.drawing.overdraw import Edges, hidden_parts, is_opaque, plain_middle
from playshelf.ui.drawing.texture import copying_is_quick

_VERTEX = """#version 330 core
layout(location = 0) in vec2 centre;
layout(location = 1) in vec4 axes;
layout(location = 2) in vec2 half_size;
layout(location = 3) in vec3 edge;  // radius, outline, blur
layout(location = 4) in vec4 top;
layout(location = 5) in vec4 bottom;
layout(location = 6) in vec4 texels;  // left, top, right, bottom; 0 for a plain colour; or a middle's half size
layout(location = 7) in vec4 hidden;  // left, top, right, bottom, from the centre; all 0 for nothing
uniform vec2 window;
uniform sampler2D sheet;
noperspective out vec2 place;
noperspective out vec2 uv;
noperspective out vec4 colour;
flat out vec4 inner;  // half size less the radius; radius; outline
flat out vec4 bounds;
flat out float sharpness;

void main() {
    vec2 zoom = max(vec2(length(axes.xy), length(axes.zw)), 0.05);
    // The strip is a frame round a hole: what is hidden, or the inside of an outline, or else a point in one corner.
    vec2 reach = texels.z < 0.0 ? texels.xy : half_size + edge.z + 0.5 / zoom;
    vec2 hollow = max(half_size - edge.y - 0.3 * edge.x - 1.0 / zoom, 0.0);
    vec4 hole = hidden.x < hidden.z ? hidden : edge.y > 0.0 ? vec4(-hollow, hollow) : -reach.xyxy;
    int corner = (gl_VertexID >> 1) & 3;
    vec4 sides = (gl_VertexID & 1) == 0 ? vec4(-reach, reach) : clamp(hole, -reach.xyxy, reach.xyxy);
    place = vec2(corner == 1 || corner == 2 ? sides.z : sides.x, corner >= 2 ? sides.w : sides.y);
    vec2 share = place / max(half_size, 0.01) * 0.5 + 0.5;
    vec2 texel = 1.0 / vec2(textureSize(sheet, 0));
    uv = mix(texels.xy, texels.zw, share) * texel;
    bounds = vec4((texels.xy + 0.5) * texel, (texels.zw - 0.5) * texel);
    colour = mix(top, bottom, share.y);
    inner = vec4(half_size - edge.x, edge.x, edge.y > 0.0 ? edge.y : 1e5);
    sharpness = edge.z > 0.0 ? -0.5 / edge.z : min(zoom.x, zoom.y);
    vec2 pixel = centre + axes.xy * place.x + axes.zw * place.y;
    gl_Position = vec4((pixel / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
"""
# The branch matters: without a graphics card, reading the texture costs twice all the rest.
_FRAGMENT = """#version 330 core
noperspective in vec2 place;
noperspective in vec2 uv;
noperspective in vec4 colour;
flat in vec4 inner;
flat in vec4 bounds;
flat in float sharpness;
uniform sampler2D sheet;
out vec4 painted;

void main() {
    vec2 beyond = abs(place) - inner.xy;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - inner.z;
    float cover = clamp(0.5 - max(outside, -outside - inner.w) * abs(sharpness), 0.0, 1.0);
    painted = colour * (sharpness < 0.0 ? cover * cover * (3.0 - 2.0 * cover) : cover);
    if (bounds.z > 0.0) painted *= textureLod(sheet, clamp(uv, bounds.xy, bounds.zw), 0.0);
}
"""
# For the middle of a large box, where there is no edge to work out. It is about five times as quick.
_PLAIN_FRAGMENT = """#version 330 core
noperspective in vec4 colour;
out vec4 painted;

void main() { painted = colour; }
"""
_ATTRIBUTES = (2, 4, 2, 3, 4, 4, 4, 4)
_VERTICES = 10
_NO_TEXTURE = _NOTHING_HIDDEN = (0.0, 0.0, 0.0, 0.0)


class Painter:
    """Belongs to one pyglet window, whose context must be current."""

    def __init__(self, window: Any) -> None:
        self.atlas = Atlas()
        self._window, self._copies = window, copying_is_quick()
        self._program = ShaderProgram(_shader(_VERTEX, "vertex"), _shader(_FRAGMENT, "fragment"))
        self._plain = ShaderProgram(_shader(_VERTEX, "vertex"), _shader(_PLAIN_FRAGMENT, "fragment"))
        self._layout, self._buffer = gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, ctypes.byref(self._layout))
        gl.glGenBuffers(1, ctypes.byref(self._buffer))
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for index, count in enumerate(_ATTRIBUTES):
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribPointer(
                index, count, gl.GL_FLOAT, False, sum(_ATTRIBUTES) * 4, sum(_ATTRIBUTES[:index]) * 4
            )
            gl.glVertexAttribDivisor(index, 1)

    def paint(self, sketch: Sketch, part: Rect | None = None) -> None:
        """With `part`, the pixels outside it are left as they are."""
        part = part or Rect(0, 0, *sketch.size)
        self.atlas.begin_frame(max(sketch.size))
        self._prepare(sketch.size)
        gl.glScissor(*_from_below(part, sketch.size[1]))
        numbers: list[float] = []
        sheet: Sheet | None = None
        clip = part
        hidden = hidden_parts(sketch)
        for place, stroke in enumerate(sketch.strokes):
            if not isinstance(stroke, Quad):
                self._flush(numbers, sheet)
                clip = self._obey(stroke, sketch.size, part)
                continue
            if (middle := plain_middle(stroke)) and (self._copies or not stroke.bitmap):
                self._flush(numbers, sheet)
                if stroke.bitmap:
                    self._copy_middle(stroke, self.atlas.slot(stroke.bitmap), middle, clip, sketch.size[1])
                else:
                    self._paint_middle(stroke, middle, hidden.get(place, _NOTHING_HIDDEN))
                hidden[place] = -middle[0], -middle[1], *middle
            if (bitmap := stroke.bitmap) is None:
                numbers += stroke.numbers
                numbers += _NO_TEXTURE
            else:
                holder, x, y = self.atlas.slot(bitmap)
                if holder is not sheet:
                    if sheet is not None:
                        self._flush(numbers, sheet)
                    sheet = holder
                left, top, right, bottom = stroke.part
                numbers += stroke.numbers
                numbers += x + left * bitmap.width, y + top * bitmap.height
                numbers += x + right * bitmap.width, y + bottom * bitmap.height
            numbers += hidden.get(place, _NOTHING_HIDDEN)
        self._flush(numbers, sheet)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _paint_middle(self, quad: Quad, middle: tuple[float, float], hidden: Edges) -> None:
        self._plain.use()
        if is_opaque(quad):
            gl.glDisable(gl.GL_BLEND)
        self._flush([*quad.numbers, *middle, -1, -1, *hidden], None)
        gl.glEnable(gl.GL_BLEND)
        self._program.use()

    def _copy_middle(self, quad: Quad, slot: Slot, middle: tuple[float, float], clip: Rect, height: int) -> None:
        x, y, _, _, _, _, half_width, half_height = quad.numbers[:8]
        to = Rect.around(x, y, middle[0] * 2, middle[1] * 2).overlap(clip)
        if to.width > 0 and to.height > 0:
            left, top = round(slot.x + to.x - x + half_width), round(slot.y + to.y - y + half_height)
            slot.sheet.copy_to_window(left, top, to, height)

    def _prepare(self, size: tuple[int, int]) -> None:
        gl.glViewport(0, 0, *size)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glPixelStorei(gl.GL_UNPACK_ROW_LENGTH, 0)
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        self._program["window"] = self._plain["window"] = size
        self._program.use()

    def _obey(self, stroke: Clip | Raw, size: tuple[int, int], part: Rect) -> Rect:
        """Gives the pixels that may be painted from here on."""
        box = _from_below(stroke.rect, size[1])
        if isinstance(stroke, Raw):
            gl.glViewport(*box)
            self._window.projection = Mat4.orthogonal_projection(0, max(1, box[2]), 0, max(1, box[3]), -8192, 8192)
            stroke.call()
            self._prepare(size)
        x, y, width, height = map(int, Rect(*box).overlap(Rect(*_from_below(part, size[1]))))
        gl.glScissor(x, y, width, height)
        return Rect(x, size[1] - y - height, width, height)

    def _flush(self, numbers: list[float], sheet: Sheet | None) -> None:
        if not numbers:
            return
        if sheet:
            sheet.bind()
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(numbers) * 4, array("f", numbers).tobytes(), gl.GL_STREAM_DRAW)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, _VERTICES, len(numbers) // sum(_ATTRIBUTES))
        numbers.clear()


def _shader(source: str, kind: str) -> Shader:
    """For OpenGL ES pyglet rewrites the first line, but asks for 16-bit numbers, which are too coarse for pixels."""
    if gl.current_context.get_info().get_opengl_api() == "gles":
        version, _newline, body = source.partition("\n")
        source = f"{version}\nprecision highp float;\nprecision highp sampler2D;\n{body.replace('noperspective ', '')}"
    return Shader(source, kind)


def _from_below(rect: Rect, height: int) -> tuple[int, int, int, int]:
    return round(rect.x), height - round(rect.bottom), round(rect.width), round(rect.height)
