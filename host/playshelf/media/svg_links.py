"""Settles every link in an SVG tree: emoji are drawn in, embedded pictures checked, and the rest cut."""

from __future__ import annotations

import base64
import io
import re
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from playshelf.media.emoji import emoji_file
from playshelf.media.limits import check_pixels
from playshelf.media.rasters import Raster
from playshelf.media.signatures import picture_format
from playshelf.media.svg_tree import NAMESPACE, check_copies, parse_svg
from playshelf.media.text import decode_text

_OUTSIDE_URL = re.compile(r"""url\((?!\s*['"]?#)[^)]*\)?""", re.IGNORECASE)
_EMBEDDABLE = ("PNG", "JPEG", "GIF", "WEBP")
_PLACING = ("x", "y", "width", "height", "preserveAspectRatio")
_DEEPEST_EMBEDDING = 2


class Links:
    """The renderer opens any file that a link names, so none but those made here may reach it."""

    def __init__(self, file: str) -> None:
        self.left_out: list[str] = []
        self._file = file
        self._pixels = 0

    def settle(self, root: Element, embedding: int = 0) -> None:
        ids = {element.get("id") for element in root.iter()}
        for element in list(root.iter()):
            link = element.attrib.pop("href", "").strip()
            for key, value in element.items():
                if "(" in value:
                    element.set(key, _OUTSIDE_URL.sub("none", value))
            if element.tag == "style":
                element.text = _OUTSIDE_URL.sub("none", element.text or "")
            if link and element.tag != "a" and not self._keep(element, link, ids, embedding):
                self.left_out.append(link[:80])
        check_copies(root, self._file)

    def _keep(self, element: Element, link: str, ids: set[str | None], embedding: int) -> bool:
        if element.tag == "image" and link.startswith("emoji:"):
            return _draw_emoji(element, unquote(link.removeprefix("emoji:")))
        if element.tag in ("image", "feImage") and link.startswith("data:"):
            checked = self._embedded(link, embedding)
            element.attrib.update({"href": checked} if checked else {})
            return bool(checked)
        if element.tag == "image" or not link.startswith("#"):
            return False
        # The renderer tries a filter's link as a file name when it finds no such part.
        if link[1:] in ids and not re.search(r"[/\\]", link):
            element.set("href", link)
        return True

    def _embedded(self, link: str, embedding: int) -> str | None:
        header, _comma, payload = link.partition(",")
        try:
            data = unquote_to_bytes(payload)
            data = base64.b64decode(data + b"==") if header.endswith("base64") else data
        except ValueError:
            return None
        kind = picture_format(data)
        if kind == "SVG" and embedding < _DEEPEST_EMBEDDING:
            inner = parse_svg(decode_text(data, self._file), self._file)
            self.settle(inner, embedding + 1)
            inner.set("xmlns", NAMESPACE)
            kind, data = "svg+xml", tostring(inner)
        elif kind is not None and kind in _EMBEDDABLE:
            raster = Raster(io.BytesIO(data), kind, self._file)
            self._pixels += raster.size[0] * raster.size[1]
            check_pixels(self._pixels, self._file)
            if not (raster.is_upright and raster.is_srgb):  # The renderer knows neither EXIF nor profiles.
                data = raster.saved_again()
        else:
            return None
        return f"data:image/{kind.lower()};base64,{base64.b64encode(data).decode()}"


def _draw_emoji(image: Element, emoji: str) -> bool:
    """Turns the image into a group that holds the emoji's own shapes."""
    path = emoji_file(emoji)
    if path is None:
        return False
    text = re.sub(r'( id="|url\(#|href="#)', rf"\1emoji-{path.stem}-", path.read_text("utf-8"))
    drawing = parse_svg(text, str(path))
    placing = {key: image.attrib.pop(key) for key in _PLACING if key in image.attrib}
    side = placing.get("width") or placing.get("height") or "36"
    # A picture takes no paint from the group that it stands in.
    unpainted = {"fill": "#000", "fill-opacity": "1", "fill-rule": "nonzero", "stroke": "none"}
    drawing.attrib = {"viewBox": drawing.get("viewBox", "0 0 36 36"), "width": side, "height": side}
    drawing.attrib.update(unpainted | placing)
    image.tag = "g"
    image[:] = [drawing]
    return True
