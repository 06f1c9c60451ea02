"""The page of cards: the ways to add them, all of them in a gallery, and the selected one's form."""

from __future__ import annotations

from playshelf import DraftEditor, Translator, language
from playshelf.media import PICTURE, SOUND, Source
from playshelf.ui import Button, Canvas, Column, DictionaryDialog, Row, draw_invitation, theme
from playshelf_pairs.editor.card_form import CardForm
from playshelf_pairs.editor.card_gallery import CardTile, card_gallery
from playshelf_pairs.editor.draft.card_edits import is_blank, with_card, with_named_emoji, without_card
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.intake import DroppedFiles, sort_out, with_dropped
from playshelf_pairs.editor.draft.list_edits import with_list
from playshelf_pairs.editor.draft.set_edits import title_of, with_title
from playshelf_pairs.editor.parts import GLASS, Page, Panel
from playshelf_pairs.editor.pasting import take_list
from playshelf_pairs.formats.list_games import Group
from playshelf_pairs.formats.word_list import is_list_file

_ = Translator(__name__)

_FORM_WIDTH, _FORM_HEIGHT = 420, 468


class CardsPage(Page):
    def __init__(self, editor: DraftEditor[Draft]) -> None:
        browse = editor.host.requester.browse
        self._adders = Row(
            Button(_("Add pictures"), "📷", lambda: browse(self.take, PICTURE)),
            Button(_("Dictionary"), "🦊", self._open_dictionary),
            Button(_("Add a word"), "🔤", self._add_word),
            Button(_("Paste a list"), "📋", self.paste),
            Button(_("Add sounds"), "🎵", lambda: browse(lambda found: self.take(found, to_selected=False), SOUND)),
            width=140,
            height=100,
            gap=8,
        )
        self._gallery = card_gallery(editor, self.select, self._mark)
        self._holder = Column()
        self._panel = Panel(self._holder)
        self._form: CardForm | None = None
        self._selected = ""
        super().__init__(editor, self._adders, self._gallery, self._panel)

    def select(self, id: str) -> None:
        self._selected = id
        self.refresh()

    def _mark(self, tile: CardTile) -> None:
        tile.selected = tile.id == self._selected

    def take(self, sources: list[Source], *, to_selected: bool = True) -> None:
        """Files, folders and zips are looked through off the main thread."""
        selected = self._selected if to_selected else ""
        lists = list(filter(is_list_file, sources))
        if others := [source for source in sources if source not in lists]:
            self.editor.work(lambda: sort_out(others), lambda dropped: self._add_dropped(dropped, selected))
        for file in lists:
            self._take_list(file)

    def paste(self) -> None:
        if text := self.editor.clipboard:
            self._take_list(text)
        else:
            self.editor.host.tell(_("Copy a list in another program first: a word or a pair on each line."), "📋")

    def _take_list(self, source: Source | str) -> None:
        take_list(self.editor, source, self._add_list)

    def _add_list(self, groups: list[Group], title: str) -> bool:
        """A blank card that the list was pasted into gives way. False if the list has nothing new."""
        draft = self.editor.draft
        if self._selected and is_blank(draft, self._selected):
            draft = without_card(draft, self._selected)
        if (listed := with_list(draft, groups)) == draft:
            return False
        self._selected = ""
        self._add(listed if title_of(listed, "") else with_title(listed, language(), title))
        return True

    def _add_dropped(self, dropped: DroppedFiles, selected: str) -> None:
        before, host = self.editor.draft, self.editor.host
        self._add(with_dropped(before, dropped, selected if selected in before.card_lines else ""))
        if dropped.refused:
            more = _.plural(
                "{count} more file was left out.", "{count} more files were left out.", len(dropped.refused) - 1
            )
            host.tell(f"{dropped.refused[0]} {more if len(dropped.refused) > 1 else ''}".strip(), "⚠️")
        elif not dropped.pictures and not dropped.sounds:
            host.tell(_("There are no pictures or sounds in that."), "⚠️")
        elif self.editor.draft == before:
            host.tell(_("That is in the set already."))
        elif dropped.sounds and not dropped.pictures:
            host.tell(_.plural("{count} sound added", "{count} sounds added", len(dropped.sounds)), "🔊")

    def _add(self, draft: Draft) -> None:
        """Shows the first of the new cards, and selects it if it is alone."""
        new = [id for id in draft.card_lines.keys if id not in self.editor.draft.card_lines]
        if new:
            self._selected = new[0] if len(new) == 1 else ""
            self.editor.host.mixer.play("pop")
        self.editor.change(draft)
        self.refresh()
        if new:
            self._gallery.focus_cell(self._gallery.items.index(new[0]))

    def _open_dictionary(self) -> None:
        def add(chosen: dict[str, str]) -> None:
            self._add(with_named_emoji(self.editor.draft, chosen))

        self.editor.host.open(DictionaryDialog(add, several=True))

    def _add_word(self) -> None:
        self._add(with_card(self.editor.draft)[0])
        if self._form:
            self._form.first_field.take_focus()

    def _remove(self) -> None:
        ids = self._gallery.items
        place, gone = ids.index(self._selected), self._selected
        self._selected = (ids[place + 1 :] or ids[:place][::-1] or [""])[0]
        self.editor.change(without_card(self.editor.draft, gone))
        if self._form:
            self._form.remove_button.take_focus()

    def key(self, name: str) -> bool:
        if name != "delete" or not self._selected:
            return False
        self._remove()
        return True

    def refresh(self) -> None:
        if self._selected not in self.editor.draft.card_lines:
            self._selected = ""
        if self._selected != (self._form.id if self._form else ""):
            self._form = (
                CardForm(self.editor, self._selected, self._remove, self._take_list) if self._selected else None
            )
            self._holder.replace(*filter(None, [self._form]))
        self._panel.visible = self._form is not None
        super().refresh()
        self.layout()

    def layout(self) -> None:
        room = self.rect
        # The form's place is kept for it, so that cards do not move from under the pointer when one is selected.
        side, rest = room.cut_right(_FORM_WIDTH, 16) if self.wide else room.cut_bottom(_FORM_HEIGHT, 12)
        self._panel.place(side)
        self._tray = rest if self._gallery.items else room
        adders, cards = self._tray.inset(8, 12).cut_top(self._adders.height_for(self._tray.width - 16), 4)
        self._adders.place(adders)
        self._gallery.place(cards)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._tray, GLASS, radius=28)
        if not self._gallery.items:
            zone = self._gallery.rect.inset(12, 6)
            canvas.box(zone, theme.WHITE, radius=24, outline=4)
            text = _(
                "Photos, sounds, a whole folder or a zip: each picture becomes a card. So does each word of a list."
            )
            draw_invitation(canvas, zone, "📥", _("Drop pictures here"), text)
        elif not self._form:
            canvas.box(self._panel.rect, GLASS, radius=28)
            count = _.plural("{count} card", "{count} cards", len(self._gallery.items))
            title = self._panel.rect.inset(20).cut_top(64)[0]
            canvas.text(title_of(self.editor.draft, language()), title, size=theme.TITLE_TEXT, bold=True)
            draw_invitation(canvas, self._panel.rect, "👆", count, _("Click a card to give it words or a sound."))
