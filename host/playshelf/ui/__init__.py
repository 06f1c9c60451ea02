"""Drawing and widgets for activities. Nothing here exposes pyglet's types."""

from importlib import import_module
from typing import TYPE_CHECKING

from playshelf.ui import theme
from playshelf.ui.drawing.canvas import Canvas, Colour
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.drawing.pictures import Drawable
from playshelf.ui.drawing.surface import Surface
from playshelf.ui.history import History
from playshelf.ui.key_pointer import KeyPointer
from playshelf.ui.motions import dancing, hopping, wobbling
from playshelf.ui.steering import ARROWS, Steering
from playshelf.ui.widgets.buttons import Button, Skin, Tile
from playshelf.ui.widgets.dialog import Dialog
from playshelf.ui.widgets.dictionary_dialog import DictionaryDialog
from playshelf.ui.widgets.editor_bar import EditorBar
from playshelf.ui.widgets.fields import Choice, Slider, Switch, TextField
from playshelf.ui.widgets.layout import Column, Label, Line, Row
from playshelf.ui.widgets.readings import ReadingChoice, ReadingsDialog
from playshelf.ui.widgets.scrolling import Gallery, Scroll
from playshelf.ui.widgets.tile_dialog import TileDialog
from playshelf.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from playshelf.ui.widgets.editor_parts import Chip, Headed, PictureChooser, draw_invitation
    from playshelf.ui.widgets.language_button import LanguageButton
    from playshelf.ui.widgets.live import Live, LiveGallery, LiveNumber, LiveSwitch, LiveText
    from playshelf.ui.widgets.record_button import RecordButton
    from playshelf.ui.widgets.tabs import Tabs
else:

    def __getattr__(name: str) -> object:
        """Only editors use these, so the menu's start need not load them."""
        for module in ("editor_parts", "live", "tabs", "record_button", "language_button") if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.widgets.{module}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}", name=name)


__all__ = [
    "ARROWS",
    "Button",
    "Canvas",
    "Chip",
    "Choice",
    "Colour",
    "Column",
    "Dialog",
    "DictionaryDialog",
    "Drawable",
    "EditorBar",
    "Gallery",
    "Headed",
    "History",
    "KeyPointer",
    "Label",
    "LanguageButton",
    "Line",
    "Live",
    "LiveGallery",
    "LiveNumber",
    "LiveSwitch",
    "LiveText",
    "PictureChooser",
    "ReadingChoice",
    "ReadingsDialog",
    "RecordButton",
    "Rect",
    "Row",
    "Scroll",
    "Skin",
    "Slider",
    "Steering",
    "Surface",
    "Switch",
    "Tabs",
    "TextField",
    "Tile",
    "TileDialog",
    "Widget",
    "dancing",
    "draw_invitation",
    "hopping",
    "theme",
    "wobbling",
]
