"""The dialog for picking pictures from the picture dictionary."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf.media import Thing, Topic, dictionary
from playshelf.translation import _, in_language
from playshelf.ui import theme
from playshelf.ui.widgets.buttons import Tile
from playshelf.ui.widgets.dialog import Dialog
from playshelf.ui.widgets.scrolling import Gallery


def _name(named: Thing | Topic) -> str:
    return in_language(named.names)


class DictionaryDialog(Dialog):
    """Topics first, then a topic's pictures. `then` is given the names of the chosen emoji, by emoji."""

    def __init__(self, then: Callable[[dict[str, str]], object], *, several: bool) -> None:
        self._kit_then, self._kit_several = then, several
        self._kit_topic: Topic | None = None
        self._kit_chosen: dict[str, str] = {}
        self._kit_gallery = Gallery(0, self._kit_tile, width=160)
        super().__init__("", "🦊", self._kit_gallery, width=1180, tall=True)
        self._kit_back = self.button(_("Topics"), "left", partial(self._kit_show, None), closes=False)
        self._kit_all = self.button(_("All of these"), "more", self._kit_choose_all, closes=False)
        self._kit_add = self.button(_("Add"), "yes", lambda: then(self._kit_chosen))
        self._kit_add.visible = several
        self.button(_("Cancel"), "no")
        self._kit_show(None)

    def _kit_tile(self, index: int) -> Tile:
        if self._kit_topic is None:
            topic, colour = dictionary()[index], theme.TILE_COLOURS[index % len(theme.TILE_COLOURS)]
            return Tile(_name(topic), topic.picture, partial(self._kit_show, topic), colour=colour)
        thing = self._kit_topic.things[index]
        tile = Tile(_name(thing), thing.picture, selected=thing.picture in self._kit_chosen)
        tile.action = partial(self._kit_choose, thing)
        return tile

    def _kit_show(self, topic: Topic | None) -> None:
        self._kit_topic, self._kit_back.enabled = topic, topic is not None
        self._kit_all.visible, self._kit_all.enabled = self._kit_several, topic is not None
        self.icon = topic.picture if topic else "🦊"
        self._kit_gallery.position = 0
        self._kit_gallery.refill(len(topic.things if topic else dictionary()))
        self._kit_gallery.focus_cell(0)
        self._kit_mark()

    def _kit_choose(self, thing: Thing) -> None:
        if self._kit_chosen.pop(thing.picture, None) is None:
            self._kit_chosen[thing.picture] = _name(thing)
        self._kit_mark()
        if not self._kit_several:
            self.close()
            self._kit_then(self._kit_chosen)

    def _kit_choose_all(self) -> None:
        for thing in self._kit_topic.things if self._kit_topic else ():
            self._kit_chosen[thing.picture] = _name(thing)
        self._kit_mark()

    def _kit_mark(self) -> None:
        self.title = _name(self._kit_topic) if self._kit_topic else _("Choose a topic")
        if self._kit_several and self._kit_chosen:
            self.title += " · " + _.plural("{count} chosen", "{count} chosen", len(self._kit_chosen))
        self._kit_add.enabled = bool(self._kit_chosen)
        for tile in self._kit_gallery.children:
            if isinstance(tile, Tile):
                tile.selected = self._kit_topic is not None and tile.icon in self._kit_chosen
