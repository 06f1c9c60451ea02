"""Fetches a picture or a sound for the editor's pages, and plays a sound of the draft."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import DraftEditor, Host, Translator
from playshelf.media import PICTURE, SOUND, Source, load_sound
from playshelf_pairs.editor.draft.draft import Draft

_ = Translator(__name__)


def browse_picture(editor: DraftEditor[Draft], then: Callable[[Source], object]) -> None:
    editor.host.requester.browse(partial(_take_first, editor.host, then), PICTURE)


def browse_sound(editor: DraftEditor[Draft], then: Callable[[Source], object]) -> None:
    editor.host.requester.browse(partial(_take_first, editor.host, then), SOUND)


def _take_first(host: Host, then: Callable[[Source], object], found: list[Source]) -> None:
    if len(found) > 1:
        host.tell(_("Only one fits here, so the first was taken: {name}").format(name=found[0].name))
    if found:
        then(found[0])


def listen(editor: DraftEditor[Draft], name: str) -> None:
    """On the voice channel, so that each sound cuts off the last."""
    if sound := editor.draft.sound(name):
        editor.host.clock.work(
            lambda: load_sound(sound),
            lambda loaded: editor.host.mixer.play(loaded, channel="voice"),
            lambda error: editor.host.tell(str(error), "⚠️"),
        )
