"""Drawing and widgets for activities. Nothing here exposes pyglet's types."""

from playshelf.ui import theme
from playshelf.ui.drawing.canvas import Canvas, Colour
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.drawing.pictures import Drawable
from playshelf.ui.drawing.surface import Surface
from playshelf.ui.history import History
from playshelf.ui.key_pointer import KeyPointer
from playshelf.ui.steering import ARROWS, Steering
from playshelf.ui.widgets.buttons import Button, Skin, Tile
from playshelf.ui.widgets.dialog import Dialog
from playshelf.ui.widgets.dictionary_dialog import DictionaryDialog
from playshelf.ui.widgets.editor_bar import EditorBar
from playshelf.ui.widgets.fields import Choice, Slider, Switch, TextField
from playshelf.ui.widgets.layout import Column, Label, Line, Row
from playshelf.ui.widgets.readings import ReadingChoice, ReadingsDialog
from playshelf.ui.widgets.scrolling import Gallery, Scroll
from playshelf.ui.widgets.tabs import Tabs
from playshelf.ui.widgets.widget import Widget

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
    "KeyPointer",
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
    "Tabs",
    "TextField",
    "Tile",
    "Widget",
    "theme",
]
