"""The selected card's picture, sound, name and three texts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from playshelf import DraftEditor, Translator
from playshelf.media import PICTURE, SOUND, Source, plain_text
from playshelf.ui import Button, Column, Headed, Label, LanguageButton, Live, RecordButton, Row, Widget, theme
from playshelf_pairs.editor.draft.card_edits import (
    card_of,
    given_name,
    missing_files,
    with_card_file,
    with_fields,
    with_name,
)
from playshelf_pairs.editor.draft.card_languages import has_one_language, language_of_name, spoken_in, with_spoken_in
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.parts import Entry, Recordable, browse_one, listen

_ = Translator(__name__)
_Value = TypeVar("_Value")


class CardForm(Column, Live):
    def __init__(
        self, editor: DraftEditor[Draft], id: str, remove: Callable[[], object], listed: Callable[[str], object]
    ) -> None:
        self._editor, self.id = editor, id
        self._no_picture = Button(_("No picture"), "🚫", lambda: self._give("picture", None))
        self._listen = Button(_("Listen"), "play", lambda: listen(editor, card_of(editor.draft, id).sound))
        self._no_sound = Button(_("No sound"), "🔇", lambda: self._give("sound", None))
        self.remove_button = Button(_("Remove card"), "🗑️", remove)
        buttons = Row(
            Button(_("Sound"), "🔊", lambda: browse_one(editor, SOUND, partial(self._give, "sound"))),
            self._listen,
            self._no_sound,
            Button(_("Picture"), "🖼️", lambda: browse_one(editor, PICTURE, partial(self._give, "picture"))),
            self._no_picture,
            self.remove_button,
            width=116,
            height=70,
            gap=6,
        )
        self._missing = Label("", size=theme.SMALL_TEXT, colour=theme.RED)
        language = partial(self._read, spoken_in)
        self._record_text = RecordButton(lambda: plain_text(self._read(card_of).text), language)
        self._record_name = RecordButton(partial(self._read, given_name), partial(self._read, language_of_name))
        self._language = LanguageButton(
            _("Spoken in"), language, lambda code: editor.change(with_spoken_in(editor.draft, id, code))
        )
        entries: list[Widget] = [
            Recordable(self._entry("text", _("Text on the card"), _("A word or a sum"), listed), self._record_text),
            self._entry("game_text", _("Text when it is turned over"), _("A clue")),
            self._entry("end_text", _("Text at the end of the game"), _("Something to learn")),
        ]
        name = Entry(
            editor,
            lambda draft: given_name(draft, id),
            lambda draft, value: with_name(draft, id, value),
            prompt=_("What the picture shows"),
            plain=True,
            listed=listed,
        )
        named = Recordable(Headed(_("Name, shown and spoken"), name), self._record_name)
        entries.insert(0 if card_of(editor.draft, id).picture else len(entries), named)
        self.first_field = entries[0].children[0].children[0]
        super().__init__(self._missing, *entries, buttons, self._language, gap=4)

    def _read(self, read: Callable[[Draft, str], _Value]) -> _Value:
        return read(self._editor.draft, self.id)

    def _entry(self, field: str, heading: str, prompt: str, listed: Callable[[str], object] | None = None) -> Headed:
        entry = Entry(
            self._editor,
            lambda draft: getattr(card_of(draft, self.id), field),
            lambda draft, value: with_fields(draft, self.id, **{field: value}),
            prompt=prompt,
            listed=listed,
        )
        return Headed(heading, entry)

    def _give(self, field: str, file: Source | None) -> None:
        self._editor.change(with_card_file(self._editor.draft, self.id, field, file))
        if field == "sound":
            listen(self._editor, card_of(self._editor.draft, self.id).sound)

    def refresh(self) -> None:
        draft = self._editor.draft
        card = card_of(draft, self.id)
        self._no_picture.enabled, self._no_sound.enabled = bool(card.picture), bool(card.sound)
        self._listen.enabled = draft.sound(card.sound) is not None
        # A card with a sound plays that, unless its picture's name is recorded, and one with a name says its name.
        name, text = given_name(draft, self.id), plain_text(card.text)
        self._record_name.enabled = not card.sound or bool(card.picture)
        self._record_text.enabled = not card.sound and (name in ("", text) or not draft.names_shown)
        self._language.visible = bool(name or text) and has_one_language(draft, self.id)
        missing = missing_files(draft, card)
        self._missing.visible = bool(missing)
        self._missing.text = _("Missing: {names}. Drop it here, or choose another.").format(names=", ".join(missing))
        super().refresh()
