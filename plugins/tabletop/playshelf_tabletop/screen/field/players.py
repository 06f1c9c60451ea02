"""Paints who is playing: pictures, names and scores, and whose turn it is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_tabletop.formats.layout import Element, Length
from playshelf_tabletop.screen.field.camera import Camera
from playshelf_tabletop.screen.field.layout import LINE, Pose, place_information
from playshelf_tabletop.screen.field.painting import hand
from playshelf_tabletop.screen.field.places import Places
from playshelf_tabletop.screen.field.reactions import Gesture

Label: TypeAlias = tuple[Element, Rect]
_PICTURE = 64
_CHARACTER = 170
"""A picture this large, in the field's pixels, stands on the table with no disc behind it."""
_MEASURED_AT = 100


@dataclass(frozen=True)
class PlayerInfo:
    name: str
    picture: Drawable
    game_score: float | None = 0
    """A score of None is not shown."""
    round_score: float | None = 0
    turn_score: float | None = 0
    to_move: bool = False


def labels_of(places: Places, index: int) -> list[Label]:
    """What the layout says of this player, or a picture and a name in a free place if it forgets them."""
    plan = places.plan
    if own := [each for each in plan.layout.elements if each.element == "playerinfo" and (each.player or 0) == index]:
        return [(element, plan.box(element)) for element in own]
    side = min(plan.size) / 12
    picture, name = places.claim((side * 3.6, side * 1.4), index).inset(side * 0.2).cut_left(side, side * 0.2)
    plain = Element(element="playerinfo", type="picture", x="middle", y="middle", font_size="scale")
    return [(plain, picture), (replace(plain, type="name", font_size=Length(side * 0.45), colour=theme.WHITE), name)]


def paint_player(
    canvas: Canvas, camera: Camera, player: PlayerInfo, labels: Sequence[Label], pop: float, gesture: Gesture
) -> None:
    """`pop` swells from 0 to 1 and back as the turn arrives."""
    marked = next((kind for kind in ("picture", "name") for each, _ in labels if each.type == kind), labels[0][0].type)
    for element, box in labels:
        to_move = player.to_move and element.type == marked
        if element.type == "picture":
            laid = place_information(_sized(element), box, (1, 1))
            _act(canvas, camera, laid, replace(player, to_move=to_move), pop, gesture)
        elif (value := getattr(player, element.type)) is not None:
            text = value if isinstance(value, str) else f"{value:.10g}"
            _words(canvas, camera, element, box, text, to_move)


def paint_saying(canvas: Canvas, camera: Camera, picture: Rect, words: str) -> None:
    """A speech bubble, on the side of the picture that faces the middle of the table's height."""
    face, room = camera.rect(picture), camera.window
    way = 1 if face.centre[1] < room.centre[1] else -1
    x = min(max(face.centre[0], room.x + 104), room.right - 104)
    bubble = Rect.around(x, face.centre[1] + way * (face.height / 2 + 44), 196, 68)
    canvas.circle(face.centre[0], face.centre[1] + way * (face.height / 2 - 6), 7, theme.WHITE, shadow=True)
    canvas.box(bubble, theme.WHITE, radius=26, shadow=True)
    canvas.circle(face.centre[0] + 8, face.centre[1] + way * (face.height / 2 + 12), 13, theme.WHITE)
    canvas.text(words, bubble.inset(12, 5), size=22, bold=True)


def picture_bounds(labels: Sequence[Label]) -> list[Rect]:
    return [place_information(_sized(each), box, (1, 1)).bounds for each, box in labels if each.type == "picture"]


def _act(canvas: Canvas, camera: Camera, laid: Pose, player: PlayerInfo, pop: float, gesture: Gesture) -> None:
    pose, is_character = camera.pose(laid), laid.width >= _CHARACTER
    size, top = pose.width, pose.rect.y
    if is_character and (player.to_move or gesture.crowned):
        canvas.glow(pose.rect, "#FFF3A8", radius=size, blur=size * 0.09)
        canvas.circle(pose.x, pose.y, size * 0.54, theme.GOLD, outline=size * 0.03)
    with canvas.moved(0, -gesture.rise * size, scale=gesture.scale, angle=gesture.angle, about=pose[:2]):
        if is_character:
            with canvas.moved(scale=1 + 0.1 * pop * player.to_move, angle=pose.angle, about=pose[:2]):
                canvas.picture(player.picture, pose.rect.inset(size * 0.04), radius=size * 0.1, shadow=True)
        else:
            _portrait(canvas, pose, player.picture, player.to_move, pop)
        if gesture.crowned:
            canvas.picture("👑", Rect.around(pose.x, max(top - size * 0.04, size * 0.2), size * 0.38), shadow=True)
    if gesture.symbol:
        radius = max(size * 0.19, 26 * camera.zoom)
        side = -1 if pose.x < camera.window.centre[0] else 1  # Away from the cards, if there is room.
        side *= 1 if camera.window.contains(pose.x + side * (size * 0.44 + radius), camera.window.centre[1]) else -1
        x, y = pose.x + side * size * 0.44, max(top + size * 0.04, camera.window.y + radius)
        canvas.circle(x - side * radius * 0.8, y + radius * 0.9, radius * 0.26, theme.WHITE, shadow=True)
        canvas.circle(x, y, radius, theme.WHITE, shadow=True)
        canvas.picture(gesture.symbol, Rect.around(x, y, radius * 1.5))


def _sized(element: Element) -> Element:
    """A picture may be given its size as a part is, or as text is."""
    if isinstance(element.size, str):
        return replace(element, font_size=element.size)
    unstated = element.font_size == Element.font_size
    return replace(element, font_size=Length(_PICTURE * element.size / 100)) if unstated else element


def _portrait(canvas: Canvas, pose: Pose, picture: Drawable, to_move: bool, pop: float) -> None:
    radius = pose.width / 2
    with canvas.moved(scale=1 + 0.2 * pop if to_move else 1, angle=pose.angle, about=pose[:2]):
        if to_move:
            canvas.glow(pose.rect.inset(-radius * 0.22), "#FFE27A", radius=radius * 2, blur=radius * 0.3)
            canvas.circle(pose.x, pose.y, radius * 1.14 + 1.5, "#7A4B00")
            canvas.circle(pose.x, pose.y, radius * 1.14, theme.GOLD)
        canvas.circle(pose.x, pose.y, radius, theme.WHITE if to_move else "#FFFFFFC8", shadow=not to_move)
        canvas.picture(picture, pose.rect.inset(radius * 0.26), radius=radius * 0.2)
        if to_move:
            hand(canvas, pose.x - radius * 0.8, pose.y + radius * 0.62, radius * 0.46, "👉")


def _words(canvas: Canvas, camera: Camera, element: Element, box: Rect, text: str, to_move: bool) -> None:
    length = max(0.1, canvas.text_width(text, _MEASURED_AT, bold=True) / _MEASURED_AT)
    pose = place_information(element, box, (length, LINE))
    if pose.bounds.width > box.width > 0 and not isinstance(element.font_size, str):  # A long name.
        smaller = Length(pose.height / LINE * box.width / pose.bounds.width)
        pose = place_information(replace(element, font_size=smaller), box, (length, LINE))
    spare = (box.width - pose.bounds.width) / 2 / max(pose.height / LINE, 0.01)
    pose = camera.pose(pose)
    size, colour = pose.height / LINE, element.colour
    with canvas.moved(angle=pose.angle, about=pose[:2]):
        if to_move:
            plate = pose.rect.inset(-size * 0.35, -size * 0.1)
            canvas.box(plate, theme.GOLD, radius=size, shadow=True)
            # The hand goes above the name where the window has no room beside it.
            beside = plate.x - size * 1.2 > camera.window.x
            x, y = (plate.x - size * 0.5, pose.y) if beside else (plate.x + size * 0.8, plate.y - size * 0.4)
            hand(canvas, x, y, size * 0.65, "👉" if beside else "👇")
            colour = theme.INK
        # Hinting makes small text a little wider than its measure, and that must not wrap it.
        # Large text may grow only as far as the layout has room for it.
        margin = size * (min(1, max(0.2, spare)) if element.area else 1)
        canvas.text(text, pose.rect.inset(-margin, -size * 0.1), size=size, colour=colour, bold=True)
