"""Fetches a picture or a sound for the editor's pages, and plays a sound of the draft."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from playshelf import ContentKind, DraftEditor, Translator
from playshelf.media import Source, load_sound
from playshelf_pairs.editor.draft.draft import Draft

_ = Translator(__name__)


def browse_one(editor: DraftEditor[Draft], kind: ContentKind[Any], then: Callable[[Source], object]) -> None:
    def take_first(found: list[Source]) -> None:
        if len(found) > 1:
            editor.host.tell(_("Only one fits here, so the first was taken: {name}").format(name=found[0].name))
        if found:
            then(found[0])

    editor.host.requester.browse(take_first, kind)


def listen(editor: DraftEditor[Draft], name: str) -> None:
    """Plays on the voice channel, so that each sound cuts off the last."""
    if sound := editor.draft.sound(name):
        editor.host.clock.work(
            lambda: load_sound(sound),
            lambda loaded: editor.host.mixer.play(loaded, channel="voice"),
            lambda error: editor.host.tell(str(error), "⚠️"),
        )
