"""The dialog in which a grown-up records several children's names, one under another."""

from __future__ import annotations

from collections.abc import Sequence

from playshelf.children.profiles import Child
from playshelf.shell.grown_ups.cards import Card, Spacing, heading, note
from playshelf.translation import _
from playshelf.ui import Column, Dialog, RecordButton

_SPACING = Spacing(control=360, padding=6)


def recording_names(children: Sequence[Child]) -> Dialog:
    cards = [
        Card(child.picture, Column(heading(child.name)), RecordButton(child.name), spacing=_SPACING)
        for child in children
    ]
    advice = note(_("Hold the button down while you speak, then let go."))
    return Dialog.message(_("Record names"), "🎤", Column(advice, *cards, gap=8), width=900)
