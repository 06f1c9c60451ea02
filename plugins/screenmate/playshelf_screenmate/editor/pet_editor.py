"""The pet editor: it opens a sheet or a pet, takes dropped files, and keeps errors out of Try and Export."""

from __future__ import annotations

from functools import partial

from playshelf import ContentError, DraftEditor, Problem, Translator
from playshelf.media import PICTURE, Source
from playshelf.ui import Dialog, History, PictureChooser
from playshelf_screenmate.editor import old_drafts
from playshelf_screenmate.editor.artwork import Artwork, artwork_inputs, artwork_of
from playshelf_screenmate.editor.cutting import with_sheet
from playshelf_screenmate.editor.draft import ANIMATION, Draft
from playshelf_screenmate.editor.opening import is_pet, open_pet, written
from playshelf_screenmate.editor.pages import Pages
from playshelf_screenmate.editor.problem_list import problems_of
from playshelf_screenmate.editor.state import EditorState
from playshelf_screenmate.formats import PETS

_ = Translator(__name__)


class PetEditor(DraftEditor[Draft]):
    blank = Draft()
    draft_classes = (Draft,)

    def start(self) -> None:
        self.help = _(
            "Drop a sheet of drawings on the window, and the pet walks at once. Under Sheet, check that each box holds "
            "one drawing. Under Frames, add actions and click their frames. Click anything in the list of things to "
            "check to go and mend it. Try plays the pet, Save puts it on the shelf, and Export makes a zip to pass on."
        )
        self.title_question, self.usual_title = _("What is your pet called?"), _("My pet")
        self.state = EditorState(self)
        self.pages = Pages(self.state, self._browse)
        self._decoded: object = None
        self._decoding = False
        self._looked_for: set[str] = set()
        advice = _("Or drop one on this window. A sheet is one picture with the pet's poses in rows and columns.")
        self._chooser = PictureChooser(_("Choose a sheet"), advice, self._browse, lambda: self.busy)
        self.show()

    def read(self, source: Source, problems: list[Problem]) -> Draft:
        return open_pet(source)

    def write(self, draft: Draft) -> dict[str, bytes]:
        return written(draft)

    def saved_part(self, draft: Draft) -> object:
        return draft.name, draft.size, draft.actions

    def title_of(self, draft: Draft) -> str:
        return draft.name

    def with_title(self, draft: Draft, title: str) -> Draft:
        return draft.put(ANIMATION, "Application Name", title)

    def is_empty(self, draft: Draft) -> bool:
        return draft == self.blank

    def replaces(self, source: Source, draft: Draft) -> bool:
        return draft.whole

    def history_of(self, source: Source, draft: Draft) -> History[Draft]:
        """A pet that was made from a sheet is not saved yet."""
        history = History(draft if is_pet(source) else Draft())
        history.add(draft)
        return history

    def opened(self) -> None:
        self.host.clock.after(0, self._offer_old_draft)

    def _offer_old_draft(self) -> None:
        if not self.under_way and (name := old_drafts.stored_name(self.host, self.source)) not in self._looked_for:
            self._looked_for.add(name)
            if draft := old_drafts.old_draft(self.host, name, self.draft):
                self.carry_on(draft, partial(old_drafts.forget, self.host, name))

    # Dropped files

    def _browse(self) -> None:
        self.host.requester.browse(self.drop, PICTURE)

    def take(self, sources: list[Source]) -> None:
        if pet := next(filter(is_pet, sources), None):
            super().take([pet])
        elif self.draft.text:
            self._ask_what_for(sources[0])
        else:
            self._take_sheet(sources[0])

    def _ask_what_for(self, source: Source) -> None:
        dialog = Dialog(_("What is this picture for?"), "🖼️", width=900)
        if source.suffix != ".cur":
            dialog.button(_("Sheet"), "✂️", partial(self._take_sheet, source), default=True)
            dialog.button(_("Title"), "🏷️", partial(self.pages.pet.take, "Bitmap Title", source))
        dialog.button(_("Pointer"), "👆", partial(self.pages.pet.take, "Cursor", source))
        dialog.button(_("Holding"), "✊", partial(self.pages.pet.take, "Hold Cursor", source))
        dialog.button(_("Cancel"), "no")
        self.host.open(dialog)

    def _take_sheet(self, source: Source) -> None:
        def taken(draft: Draft) -> None:
            self.change(draft)
            self.pages.show(self.pages.sheet)

        self.work(partial(with_sheet, self.draft, source), taken)

    # Changes

    def show(self) -> None:
        begun = not self.is_empty(self.draft)
        self.use_page(self.pages if begun else self._chooser)
        if begun:
            self._decode()
            self.pages.refresh()

    def _decode(self) -> None:
        """One at a time, since typing a size asks for it at every digit."""

        def decoded(artwork: Artwork) -> None:
            self._decoding, self._decoded, self.state.artwork = False, wanted, artwork
            self.show()

        if not self._decoding and (wanted := artwork_inputs(self.draft)) != self._decoded:
            self._decoding = True
            self.host.clock.work(partial(artwork_of, self.draft), decoded)

    # Try, Save and Export

    def try_out(self) -> None:
        if not self._point_out_error():
            super().try_out()

    def export(self) -> None:
        if not self._point_out_error():
            super().export()

    def save(self, *, beside: bool = False) -> None:
        """A draft with errors never takes the place of a pet that plays."""
        super().save(beside=beside or (self._has_errors and _plays(self.source)))

    def saved(self, draft: Draft) -> None:
        if self._has_errors:
            self.host.tell(_("Saved as a draft. It cannot play until its errors are mended."), "⚠️")

    @property
    def _has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in problems_of(self.state))

    def _point_out_error(self) -> bool:
        if error := self.pages.go_to_first_error():
            self.host.tell(error.message, "🩹")
        return error is not None


def _plays(pet: Source | None) -> bool:
    try:
        return bool(pet and PETS.read(pet, []))
    except ContentError:
        return False
