"""The editor's one page: the ways to add words, the cards, and the changes that can be made to one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from playshelf import DraftEditor, Translator
from playshelf.media import PICTURE, SOUND, ListReading, Source
from playshelf.ui import (
    Button,
    Canvas,
    Column,
    DictionaryDialog,
    LanguageButton,
    Live,
    LiveGallery,
    LiveText,
    RecordButton,
    Row,
    Scroll,
    draw_invitation,
    theme,
)
from playshelf_wordsearch.editor.cards import WordCard, WordForm
from playshelf_wordsearch.editor.draft import Draft
from playshelf_wordsearch.editor.intake import Intake, find_words
from playshelf_wordsearch.editor.summary import report_left_out, summary_of
from playshelf_wordsearch.formats import readings_of
from playshelf_wordsearch.words import Word

_ = Translator(__name__)

_GLASS = "#FFFFFF8C"
_SIDE_WIDTH, _SIDE_HEIGHT = 400, 350
_MOST_NAMED = 5


class Page(Live):
    def __init__(self, editor: DraftEditor[Draft]) -> None:
        self._editor, self._host, host = editor, editor.host, editor.host
        self._count = len(self.draft.words)
        self._selected: int | None = None
        self._readings: list[tuple[ListReading, Draft]] = []
        self.entry = LiveText(
            lambda: self.draft.half_typed,
            self._note_typed,
            prompt=_("Type a word"),
            longest=2000,
            entered=self.add_typed,
            pasted=self._add_pasted,
        )
        self._adders = Row(
            Button(_("Add"), "add", self.add_typed),
            Button(_("Paste"), "📋", self.paste),
            Button(_("Dictionary"), "🦊", lambda: host.open(DictionaryDialog(self._add_things, several=True))),
            Button(_("Pictures"), "📷", lambda: host.requester.browse(self._add_files, PICTURE)),
            width=126,
            height=100,
            gap=2,
        )
        self._title = LiveText(lambda: self.draft.title, self._retitle, prompt=_("Title of the list"))
        self._cards = LiveGallery(
            lambda: list(enumerate(self.draft.words)),
            lambda item: WordCard(item[1], self.draft.faults.get(item[0], ""), partial(self._click_card, item[0])),
            selected=lambda item: item[0] == self._selected,
            width=132,
            aspect=0.98,
        )
        self._no_picture = Button(_("No picture"), "🚫", lambda: self._set_picture(None))
        self._sound_button = Button(_("Sound"), "🔊", self._switch_sound)
        self._form = WordForm(
            LiveText(self._spelling, self._respell, prompt=_("The word"), entered=self._deselect),
            RecordButton(self._spelling, lambda: self.draft.spoken_in),
            LiveText(
                self._partner, self._set_partner, prompt=_("Its match in Pairs"), longest=400, entered=self._deselect
            ),
            RecordButton(self._partner, lambda: self.draft.partners_spoken_in),
            Button(_("From a file"), "🖼️", lambda: host.requester.browse(self.take, PICTURE)),
            Button(_("From a topic"), "🦊", self._pick_picture),
            self._no_picture,
            self._sound_button,
            Button(_("Remove"), "🗑️", self._remove),
        )
        self._summary = Scroll(Column())
        self._languages = [
            LanguageButton(_("Spoken in"), lambda: self.draft.spoken_in, self._set_language),
            LanguageButton(_("Matches spoken in"), lambda: self.draft.partners_spoken_in, self._set_partner_language),
        ]
        super().__init__(self.entry, self._adders, self._title, self._cards, self._form, self._summary)

    @property
    def draft(self) -> Draft:
        return self._editor.draft

    def change(self, draft: Draft, run: object = None) -> None:
        self._count = len(draft.words)
        self._editor.change(draft, run)

    def refresh(self) -> None:
        if len(self.draft.words) != self._count:  # By Undo or Redo, so the selected word may have gone.
            self._count, self._selected = len(self.draft.words), None
        draft, index = self.draft, self._selected
        self._form.visible, self._summary.visible = index is not None, index is None
        if index is None:
            self._languages[1].visible = any(word.partner for word in draft.words)
            self._summary.replace(summary_of(draft, self._readings, self._read_as, self._languages))
        else:
            self._form.show(draft.words[index], draft.faults.get(index, ""))
            self._no_picture.enabled = draft.words[index].picture is not None
            face = (_("No sound"), "🔇") if draft.words[index].sound else (_("Sound"), "🔊")
            self._sound_button.caption, self._sound_button.icon = face
        super().refresh()

    # Adding

    def paste(self) -> None:
        self.entry.take_focus()
        self.entry.key("ctrl+v")
        if not (self.draft.words or self.entry.value):
            self._host.tell(_("Copy a list of words in another program first."))

    def _note_typed(self, text: str) -> None:
        self.change(replace(self.draft, half_typed=text), run=("new word", len(self.draft.words)))

    def add_typed(self) -> None:
        """Typing the word and entering it are one step for Undo."""
        text, run = self.draft.half_typed, ("new word", len(self.draft.words))
        self._note_typed("")
        self.entry.take_focus()
        if text.strip():
            self._add(Intake(words=self.draft.typed(text)), run=run)

    def _add_pasted(self, text: str) -> None:
        def intake_of(reading: ListReading) -> Intake:
            intake = Intake(reading.title or "", stated_languages=(reading.language, reading.partner_language))
            word_for = _with_intake(self.draft, intake, False).word_for
            intake.words = [replace(word_for(entry.text), partner=entry.partner) for entry in reading.paired_entries]
            return intake

        found = [(each, intake_of(each)) for each in readings_of(text)]
        self.offer(found, self.draft)
        self._add(found[0][1])

    def offer(self, found: Sequence[tuple[ListReading, Intake]], before: Draft, *, with_pictures: bool = False) -> None:
        """A list's readings can be switched between until something else is changed."""
        self._readings = [(each, _with_intake(before, intake, with_pictures)) for each, intake in found]

    def _read_as(self, draft: Draft) -> None:
        self._host.mixer.play("pop")
        self.change(draft)

    def _add_things(self, names: dict[str, str]) -> None:
        self._add(Intake(words=[Word.of(name, picture) for picture, name in names.items()]), with_pictures=True)

    def _add(self, intake: Intake, *, with_pictures: bool = False, run: object = None) -> None:
        before, self._selected = self.draft, None
        self.change(_with_intake(before, intake, with_pictures), run)
        if self.draft != before:
            self._host.mixer.play("pop")
            self._cards.reveal_cell(len(self.draft.words) - 1)
        elif intake.words:
            names = ", ".join(word.text for word in intake.words[:_MOST_NAMED])
            self._host.tell(_("Already in the list: {names}").format(names=names))

    def take(self, sources: list[Source]) -> None:
        """A lone picture or sound goes to the selected word. Otherwise each file gives words of its own."""
        lone = (
            len(sources) == 1 and not sources[0].is_folder and (PICTURE.claims(sources[0]) or SOUND.claims(sources[0]))
        )
        if lone and self._selected is not None:
            word = self.draft.words[self._selected]
            self._editor.work(lambda: find_words(sources), lambda intake: self._attach_file(word, intake))
        else:
            self._add_files(sources)

    def _add_files(self, sources: list[Source]) -> None:
        self._editor.work(lambda: find_words(sources), self._add_intake)

    def _add_intake(self, intake: Intake) -> None:
        if intake.sounds:
            draft, self._selected = self.draft.with_words(intake.words, with_pictures=True), None
            self.change(replace(draft.with_sounds(intake.sounds), title=draft.title or intake.title))
            self._host.mixer.play("pop")
        else:
            self.offer(intake.readings, self.draft, with_pictures=True)
            self._add(intake, with_pictures=True)
        report_left_out(self._host, intake.problems)

    def _attach_file(self, word: Word, intake: Intake) -> None:
        if intake.problems or word not in self.draft.words:
            report_left_out(self._host, intake.problems)
            return
        self._selected = self.draft.words.index(word)
        if intake.sounds:
            self._set_sound(intake.sounds[0])
        else:
            self._set_picture(intake.words[0].picture)

    # Changing

    def _retitle(self, title: str) -> None:
        self.change(replace(self.draft, title=" ".join(title.split())), run="title")

    def _click_card(self, index: int) -> None:
        self._selected = None if index == self._selected else index
        self.refresh()
        self._form.field.key("end")
        self._play_sound()
        if self._selected is not None and not self.draft.words[index].text:
            self._form.field.take_focus()

    def _deselect(self) -> None:
        self._selected = None
        self.refresh()
        self.entry.take_focus()

    def _spelling(self) -> str:
        return "" if self._selected is None else self.draft.words[self._selected].text

    def _respell(self, text: str) -> None:
        if (index := self._selected) is not None:
            self.change(self.draft.respelt(index, text), run=("word", index))

    def _partner(self) -> str:
        return "" if self._selected is None else self.draft.words[self._selected].partner

    def _set_partner(self, text: str) -> None:
        if (index := self._selected) is not None:
            word = replace(self.draft.words[index], partner=" ".join(text.split()))
            self.change(self.draft.with_word(index, word), run=("partner", index))

    def _set_language(self, code: str) -> None:
        self.change(self.draft.with_languages(code, self.draft.partners_spoken_in))

    def _set_partner_language(self, code: str) -> None:
        self.change(self.draft.with_languages(self.draft.spoken_in, code))

    def _pick_picture(self) -> None:
        self._host.open(DictionaryDialog(lambda chosen: self._set_picture(next(iter(chosen))), several=False))

    def _set_picture(self, picture: Source | str | None) -> None:
        if (index := self._selected) is not None:
            self._host.mixer.play("pop")
            self.change(self.draft.with_word(index, replace(self.draft.words[index], picture=picture)))

    def _switch_sound(self) -> None:
        if self._selected is not None and self.draft.words[self._selected].sound:
            self._set_sound(None)
        else:
            self._host.requester.browse(self.take, SOUND)

    def _set_sound(self, sound: Source | None) -> None:
        if (index := self._selected) is not None:
            self.change(self.draft.with_word(index, replace(self.draft.words[index], sound=sound)))
            self._play_sound()

    def _play_sound(self) -> None:
        if self._selected is not None and (sound := self.draft.words[self._selected].sound):
            self._host.voice.stop()
            self._host.mixer.play(sound, channel="voice")

    def _remove(self) -> None:
        if (index := self._selected) is not None:
            self._selected = None
            self.change(self.draft.without(index))
            self._cards.focus_cell(min(index, len(self.draft.words) - 1))

    def key(self, name: str) -> bool:
        if name == "delete":
            self._remove()
        return name == "delete"

    def layout(self) -> None:
        room = self.rect.inset(16, 12)
        if room.width > room.height:
            side, self._tray = room.cut_right(_SIDE_WIDTH, 16)
            title, self._side = side.cut_top(theme.LEAST_BUTTON, 12)
        else:
            title, room = room.cut_top(theme.LEAST_BUTTON, 12)
            self._side, self._tray = room.cut_bottom(_SIDE_HEIGHT, 12)
        top, cards = self._tray.inset(8, 12).cut_top(100, 4)
        adders, entry = top.cut_right(512, 4)
        self.entry.place(entry.cut_left(8)[1].cut_top(68)[0])
        self._adders.place(adders)
        self._title.place(title)
        self._cards.place(cards)
        self._form.place(self._side)
        self._summary.place(self._side.inset(14))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._tray, _GLASS, radius=28)
        canvas.box(self._side, theme.PAPER, radius=28, shadow=True)
        if not self.draft.words:
            text = _("Or paste a whole list, or drop a file of words or some pictures here.")
            draw_invitation(canvas, self._cards.rect, "✏️", _("Type a word, then press Enter"), text)


def _with_intake(draft: Draft, intake: Intake, with_pictures: bool) -> Draft:
    """The first words to come bring their list's title and languages."""
    languages = draft.stated_languages if draft.words or any(draft.stated_languages) else intake.stated_languages
    draft = draft.with_words(intake.words, with_pictures=with_pictures)
    return replace(draft, title=draft.title or intake.title, stated_languages=languages)
