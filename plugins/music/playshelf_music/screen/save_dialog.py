"""Save tune: the dialog that names a tune and gives it a picture, and keeping it beside the child's others."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from uuid import uuid4

from playshelf import N_, Host, Translator
from playshelf.ui import Column, Dialog, Row, TextField, Tile
from playshelf_music.formats import FILE, TUNES, toml_of
from playshelf_music.tune import Note, Tune

_ = Translator(__name__)

_PICTURES = {
    "🌈": N_("Rainbow song"),
    "🐱": N_("Cat song"),
    "🐶": N_("Dog song"),
    "🦄": N_("Unicorn song"),
    "🦖": N_("Dinosaur song"),
    "🚀": N_("Rocket song"),
    "🐸": N_("Frog song"),
    "🌻": N_("Flower song"),
    "🚂": N_("Train song"),
    "🌙": N_("Moon song"),
}


class SaveDialog(Dialog):
    """A picture brings a name with it, until one is typed. `then` is given the tune once it is on the disk."""

    def __init__(self, host: Host, notes: Sequence[Note], then: Callable[[Tune], object]) -> None:
        self._host, self._notes, self._then = host, tuple(notes), then
        self._taken = {TUNES.title(source).casefold() for source in host.requester.offered()}
        self._picture = next((each for each, name in _PICTURES.items() if self._is_free(_(name))), "🌈")
        self._offered = self._unused(_(_PICTURES[self._picture]))
        self._name = TextField(self._offered, prompt=_("Name"), longest=60)
        self._name.caption = _("Name")
        self._tiles = [
            Tile(_(name), picture, partial(self._choose, picture), selected=picture == self._picture)
            for picture, name in _PICTURES.items()
        ]
        # The name comes first so that it has the keyboard. Otherwise a space in it would press Save.
        body = Column(self._name, Row(*self._tiles, width=132, height=136, gap=10))
        super().__init__(_("Save tune"), "💾", body, width=780)
        self.button(_("Save"), "yes", self._save, default=True)
        self.button(_("Back"), "no")

    def _is_free(self, title: str) -> bool:
        return title.casefold() not in self._taken

    def _unused(self, title: str) -> str:
        return title if self._is_free(title) else next(filter(self._is_free, (f"{title} {n}" for n in count(2))))

    def _choose(self, picture: str) -> None:
        self._picture = picture
        for tile in self._tiles:
            tile.selected = tile.icon == picture
        if self._name.value.strip() in ("", self._offered):
            self._name.value = self._offered = self._unused(_(_PICTURES[picture]))

    def _save(self) -> None:
        title = self._unused(self._name.value.strip() or _(_PICTURES[self._picture]))
        tune = Tune(title, self._picture, self._notes)
        # Two titles can make one folder name, so the folder has a mark of its own. It is written here and now, because
        # the host drops background work that has not begun when the child goes Home.
        words = "".join(sign if sign.isalnum() else "-" for sign in title)[:40].strip("-")
        if self._host.storage.keep_work(f"{words or 'tune'}-{uuid4().hex[:8]}", {FILE: toml_of(tune)}):
            self._then(tune)
