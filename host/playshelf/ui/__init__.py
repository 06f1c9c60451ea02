"""Drawing and widgets for activities. Nothing here exposes pyglet's types."""

from playshelf.ui import theme
from playshelf.ui.buttons import Button, Skin, Tile
from playshelf.ui.canvas import Canvas, Colour
from playshelf.ui.dialog import Dialog
from playshelf.ui.dictionary_dialog import DictionaryDialog
from playshelf.ui.editor_bar import EditorBar
from playshelf.ui.fields import Choice, Slider, Switch, TextField
from playshelf.ui.geometry import Rect
from playshelf.ui.history import History
from playshelf.ui.layout import Column, Label, Line, Row
from playshelf.ui.pictures import Drawable
from playshelf.ui.readings import ReadingChoice, ReadingsDialog
from playshelf.ui.scrolling import Gallery, Scroll
from playshelf.ui.steering import ARROWS, Steering
from playshelf.ui.surface import Surface
from playshelf.ui.widget import Widget

__all__ = [
    "ARROWS",
    "Button",
    "Canvas",
    "Choice",
    "Colour",
    "Column",
    "Dialog",
    "DictionaryDialog",
    "Drawable",
    "EditorBar",
    "Gallery",
    "History",
    "Label",
    "Line",
    "ReadingChoice",
    "ReadingsDialog",
    "Rect",
    "Row",
    "Scroll",
    "Skin",
    "Slider",
    "Steering",
    "Surface",
    "Switch",
    "TextField",
    "Tile",
    "Widget",
    "theme",
]
