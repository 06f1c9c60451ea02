"""Checks the files that a plugin names: its icons, its packs, and the pictures and sounds that it uses in play."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

from playshelf.library.library import offers, playable, read_checked
from playshelf.media import PICTURE_SUFFIXES, Source, load_sound, render_picture
from playshelf.plugins.discovery import Catalogue
from playshelf.plugins.pack_checks import pack_fault
from playshelf.problems import ContentError
from playshelf.testing.driver import Driver
from playshelf.translation import _
from playshelf.ui import Canvas, Drawable
from playshelf.ui.drawing.pictures import symbol_file


def declaration_faults(catalogue: Catalogue, package: str) -> Iterator[str]:
    """Of all that the plugin in this package declares. Each item of its packs is read, unless it is bundled."""
    own = [each for each in catalogue.activities if each.package == package]
    packs = [pack for pack in catalogue.packs if pack.package == package]
    settings = [setting for each in own for setting in each.spec.settings]
    icons = [*(each.icon for each in own), *(each.icon for each in settings), *(pack.icon for pack in packs)]
    for icon in filter(None, icons):
        try:
            render_picture(Source((isinstance(icon, str) and symbol_file(icon)) or icon), 32, 32)
        except ContentError as error:
            why = str(error) if isinstance(icon, Path) else _("“{name}” is not one emoji.").format(name=icon)
            yield _("An icon cannot be drawn: {why}").format(why=why)
    bundled = [pack for plugin in catalogue.plugins if plugin.bundled for pack in plugin.packs]
    for pack in packs:
        if fault := pack_fault(catalogue, pack):
            yield fault
        elif pack not in bundled and (kind := catalogue.takers_of([pack])[0].kind()):
            for offer in (each for each in offers(kind, [pack]) if each.pack and playable(kind, each.source)):
                yield from (str(each) for each in read_checked(kind, offer.source)[1] if each.severity == "error")


@contextmanager
def unusable_files(driver: Driver, found: Callable[[str], object]) -> Iterator[None]:
    """Meanwhile, `found` hears of each picture that is drawn as ⚠️, and each sound file that would be silent."""
    mixer, tried = driver._shell.mixer, set[object]()
    play, draw = mixer.play, Canvas.picture
    icons = tuple(str(each.icon) for each in driver._shell.catalogue.activities if isinstance(each.icon, Path))

    def play_checked(sound: Any, **options: Any) -> object:
        if (isinstance(sound, Path | Source) or (isinstance(sound, str) and "." in sound)) and sound not in tried:
            tried.add(sound)
            try:
                load_sound(sound if isinstance(sound, Source) else Path(sound))
            except ContentError as error:
                found(_("A sound cannot be played: {why}").format(why=error))
        return play(sound, **options)

    def not_drawn(error: ContentError) -> None:
        if not str(error).startswith(icons):  # The menu draws every plugin's.
            found(_("A picture cannot be drawn: {why}").format(why=error))

    def draw_checked(canvas: Canvas, picture: Drawable, *given: Any, **options: Any) -> bool:
        if isinstance(picture, str) and picture.lower().endswith(tuple(PICTURE_SUFFIXES)):
            found(_("“{name}” is drawn as text. Give a picture file as a Path.").format(name=picture))
        return draw(canvas, picture, *given, **options)

    with (
        mock.patch.object(mixer, "play", play_checked),
        mock.patch.object(driver._stage.pictures, "failed", not_drawn),
        mock.patch.object(Canvas, "picture", draw_checked),
    ):
        yield
