"""The driver draws after every step, and throws the frame away. There, a plain button is drawn only if it changed.

Activities, and buttons with drawing code of their own, are drawn every time. So is all that a test looks at.
"""

from itertools import count

from playshelf.testing import Driver
from playshelf.ui.widgets.buttons import Button, Tile
from playshelf.ui.widgets.stage import Stage

_PLAIN_FACES = Button.draw_face, Tile.draw_face


def spare_buttons(monkeypatch):
    settle, draw, unseen = Driver._settle, Button.draw, False

    def settle_unseen(driver, *, pictures=False):
        nonlocal unseen
        before, unseen = unseen, not pictures
        try:
            settle(driver, pictures=pictures)
        finally:
            unseen = before

    def draw_if_changed(button, canvas):
        if unseen and type(button).draw_face in _PLAIN_FACES and isinstance(button.icon, str):
            # Kept on the button, because anywhere else it would hold its activity in memory.
            last = vars(button).pop("_last_drawn", None)
            button._last_drawn = canvas.scale, button.hovered, button.focused, *vars(button).values()
            if button._last_drawn == last:
                return
        draw(button, canvas)

    monkeypatch.setattr(Driver, "_settle", settle_unseen)
    monkeypatch.setattr(Button, "draw", draw_if_changed)


def thin_out(monkeypatch):
    """For long games: only one in thirty of the frames that nobody looks at is drawn."""
    settle, draw, frames, unseen = Driver._settle, Stage.draw, count(1), False

    def settle_unseen(driver, *, pictures=False):
        nonlocal unseen
        before, unseen = unseen, not pictures
        try:
            settle(driver, pictures=pictures)
        finally:
            unseen = before

    monkeypatch.setattr(Driver, "_settle", settle_unseen)
    monkeypatch.setattr(Stage, "draw", lambda stage: None if unseen and next(frames) % 30 else draw(stage))
