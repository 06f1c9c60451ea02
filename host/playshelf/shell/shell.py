"""The running program, apart from its window: what is on screen, who is playing, and what happens on a fault."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from playshelf.children.household import Household
from playshelf.media import Source
from playshelf.play.launch import Launch
from playshelf.play.services import Services
from playshelf.plugins import companions
from playshelf.plugins.discovery import Catalogue, Installed
from playshelf.plugins.faults import Fault
from playshelf.shell.access.aids import Aids
from playshelf.shell.attendance.attendance import Attendance
from playshelf.shell.class_sync import ClassSync
from playshelf.shell.common.narrator import Narrator
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.lock.gate import Gate
from playshelf.shell.menu.menu import Menu
from playshelf.sound import Mixer
from playshelf.sound.mixer import CHANNELS
from playshelf.sound.voice import Speaker, SystemSpeech
from playshelf.translation import HOST, _, use_language
from playshelf.ui import Dialog
from playshelf.ui.drawing.canvas import Sketch
from playshelf.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from playshelf.contract.activity import Activity
    from playshelf.sharing.classroom.sync import Outcome
    from playshelf.shell.frame.visit import Visit
    from playshelf.shell.grown_ups.area import GrownUps
    from playshelf.shell.unsaved_mark import UnsavedMark

log = logging.getLogger(__name__)


class Shell:
    """Implements `Routes`. The window replaces `wake`, `quit` and `release_textures` with its own."""

    def __init__(
        self,
        household: Household,
        catalogue: Catalogue,
        mixer: Mixer,
        *,
        language: str | None = None,
        speech: SystemSpeech | None = None,
    ) -> None:
        self.household, self.catalogue, self.mixer = household, catalogue, mixer
        self.wake: Callable[[], None] = lambda: None
        self.quit: Callable[[], None] = lambda: None
        self.release_textures: Callable[[], None] = lambda: None
        self.on_fault: Callable[[Fault], None] = self.say_oops
        """Called on the menu, after an exception."""
        self.raises = False
        """Lets an activity's exception out, for a test to see."""
        self.visit: Visit | None = None
        self._editing: Visit | None = None
        """The editor that waits while its work is tried."""
        self.grown_ups: GrownUps | None = None
        """It waits under an editor that was opened from it."""
        self.stage = Stage(lambda: self.wake())
        self.stage.sound = mixer.play
        self.speaker = Speaker(mixer, self.stage.clock, speech)
        self.speaker.is_audible = lambda: mixer.audible("voice")
        self.speaker.lenders = lambda: self.visit.session.content.lenders if self.visit else ()
        self.services = Services(household, catalogue, mixer, self.speaker, self.stage.clock)
        narrator = Narrator(self.services, self._voice_package)
        self.stage.announce, self.stage.read_out = lambda words: narrator.say(*words), narrator.read_out
        self.stage.on_cover = lambda: self.visit.covered() if self.visit else None
        self.prompts = Prompts(self.stage, household, narrator, self._unlock)
        self._gate = Gate(self.stage, household, self)
        self.attendance = Attendance(household, self.prompts, self)
        self.class_sync = ClassSync(self.stage.clock, self._child_in_a_visit, self._synced)
        self._is_behind = False
        """The class has brought something that the screen does not show yet."""
        self._language = language
        self._quit_question: object = None
        self._unsaved_mark: UnsavedMark | None = None
        household.notices.wake = lambda: self.wake()
        self.aids = Aids(self.stage, household, narrator, lambda: self.unlocked, lambda: self.attendance.is_asking)
        self.apply_settings()
        self.menu = Menu(household, catalogue, self.prompts, self)
        self.stage.show(self.menu)

    @property
    def unlocked(self) -> bool:
        """What is on screen is a grown-up's, and is not read aloud."""
        if self._gate.covering:
            return False
        return self.visit.session.editing if self.visit else self.grown_ups is not None

    @property
    def editor(self) -> Activity | None:
        """The one on screen, or the one that waits while its work is tried."""
        visit = self.visit if self.visit and self.visit.session.editing else self._editing
        return visit.session.activity if visit else None

    @property
    def has_locked_screen(self) -> bool:
        return bool(self.editor or self.grown_ups)

    @property
    def with_a_grown_up(self) -> bool:
        return self.has_locked_screen or self._gate.opened_a_dialog

    def _voice_package(self) -> str | None:
        return None if self.unlocked else self.visit.session.installed.package if self.visit else HOST

    def apply_settings(self, *, language_chosen: bool = False) -> None:
        """A language that was chosen in the settings ends that of `--language`."""
        self._language = None if language_chosen else self._language
        settings = self.household.settings
        self.mixer.muted = not settings["sound"]
        for channel in CHANNELS:
            self.mixer.set_volume(channel, settings[channel] / 100)
        self.speaker.enabled = settings["speech"]
        self.stage.less_motion = settings["less-motion"]
        self.aids.read_settings()
        if settings["kiosk"]:
            companions.stop()
        use_language(self.household.language(self._language))

    def tidy_up(self) -> None:
        """Once in a run, when the first screen is up."""

        def chores() -> None:
            from playshelf.shell.housekeeping import do_chores

            do_chores(self.household)

        self.stage.clock.work(chores, lambda _nothing: None)
        self.class_sync.start()

    def _child_in_a_visit(self) -> str:
        return visit.session.child.id if (visit := self.visit) else ""

    def _synced(self, outcome: Outcome) -> None:
        is_news = {"set-up": outcome.is_set_up_anew, "records": outcome.has_arrived, "syncs": True}
        self._is_behind |= is_news[self.grown_ups.page.follows if self.grown_ups else "records"]

    def _catch_up(self) -> None:
        """Not under a dialog or a finger. Leaving a visit does as much."""
        if self._is_behind and not (self.visit or self.stage.dialogs or self.stage._pressed):
            self._is_behind = False
            if self._look_for_changes() and not self.grown_ups:
                self.home()
            elif self.grown_ups:
                self.grown_ups.catch_up()
            else:
                self.refresh_menu()

    def refresh_menu(self, turn_to: str = "") -> None:
        if turn_to:
            self.menu.turn_to(turn_to)
        else:
            self.menu.refresh()
        self.attendance.refresh()

    def plugins_answered(self) -> None:
        """Any thread may call it."""
        self.stage.workers.post(self.menu.refresh)

    def enter(self, installed: Installed, launch: Launch | None = None) -> None:
        from playshelf.library.library import playable
        from playshelf.play.session import Session
        from playshelf.shell.frame.visit import Visit

        if not self.visit and self._look_for_changes():
            self.home()
            return
        launch = launch or Launch()
        if not (launch.trial or self.attendance.lets_into(installed, launch)):
            return
        source, kind = launch.source, installed.kind() if launch.source and not launch.trial else None
        draft = source if source and kind and installed.spec.editor and not playable(kind, source) else None
        self._end_visit()
        if not launch.trial:
            self._close_grown_ups()
        session = Session(self.services, installed, replace(launch, source=None, intro=True) if draft else launch)
        self.visit = Visit(session, self.prompts, self)
        self.visit.begin()
        if draft:
            self.offer_editor(installed, draft)

    def offer_editor(self, installed: Installed, source: Source) -> None:
        text = _("A grown-up can make a game of it in the editor.")
        dialog = Dialog(_("This one is not ready to play"), "✏️", text, width=820)
        dialog.button(_("Edit"), "✏️", lambda: self._unlock(lambda: self.edit(installed, source)), default=True)
        dialog.button(_("Later"), "no")
        self.stage.open(dialog)

    def edit(self, installed: Installed, source: Source | None) -> None:
        from playshelf.play.session import Session
        from playshelf.shell.frame.editing import Editing

        self._end_visit()
        session = Session(self.services, installed, Launch(source=source), editing=True)
        self.visit = Editing(session, self.prompts, self)
        self.visit.begin()

    def try_out(self, source: Source) -> None:
        assert self.visit
        self._editing, self.visit = self.visit, None
        self._editing.session.game_clock.paused = True
        self.enter(self._editing.session.installed, Launch(source=source, intro=False, trial=True))

    def home(self) -> None:
        self._end_visit()
        self.prompts.toast.hide()
        self.visit, self._editing = self._editing, None
        self._look_for_changes()
        self.menu.refresh()
        if self.grown_ups and not self.visit:
            self.grown_ups.refresh()
        if screen := self.visit.frame if self.visit else self.grown_ups:
            self.stage.show(screen)
        else:
            self.attendance.show(self.menu)
        self.stage.on_cover()
        self.class_sync.soon()

    def greet(self, *, at_the_start: bool = False) -> None:
        self.menu.greet(at_the_start=at_the_start)

    def stickers(self) -> None:
        from playshelf.shell.sticker_book.book import StickerBook

        if self._is_back_on_the_menu():
            self.stage.show(StickerBook(self.household, self.prompts, self.home))

    def gallery(self) -> None:
        from playshelf.shell.gallery.wall import Wall

        if self._is_back_on_the_menu():
            self.stage.show(Wall(self.household, self.prompts, self.home))

    def _is_back_on_the_menu(self) -> bool:
        """Home may lead elsewhere: to an editor, or to "Who is playing?"."""
        self.home()
        self.menu.hush()
        return self.stage.screen is self.menu

    def back_to_menu(self) -> None:
        """From however deep: a trial, its editor, and the grown-ups' area under that."""
        if self._editing:
            self.home()
        self.leave_grown_ups()

    def visit_grown_ups(self) -> None:
        """What the menu's button does once the lock is open."""
        from playshelf.shell.grown_ups.pin import offer_pin_once

        self.enter_grown_ups()
        assert self.grown_ups
        offer_pin_once(self.grown_ups)

    def enter_grown_ups(self) -> None:
        from playshelf.shell.grown_ups.area import GrownUps
        from playshelf.shell.grown_ups.pages import FIRST, PAGES

        self.speaker.stop()
        self.menu.hush()
        self.grown_ups = GrownUps(self.services, self.prompts, self, PAGES, FIRST)
        self.stage.show(self.grown_ups)

    def leave_grown_ups(self) -> None:
        self._close_grown_ups()
        self.home()

    def _close_grown_ups(self) -> None:
        area, self.grown_ups = self.grown_ups, None
        if area:
            area.clock.close()

    def close(self) -> None:
        self.guarded(self._end_visit)
        self.visit, self._editing = self._editing, None
        self.guarded(self._end_visit)
        self.attendance.counter.close()
        self.household.journal.save()
        if self.household.notices.held:
            from playshelf.children.gallery import write_galleries

            write_galleries(self.household.notices)
        self.household.notices.retry()
        self.class_sync.close()
        self._look_for_changes()
        self.stage.clock.close()
        self.catalogue.close()
        self.mixer.close()

    def _look_for_changes(self) -> bool:
        """A command or another window may have changed the children. Gives whether the one who was playing is gone."""
        children = self.household.children
        before, playing = children.stored, children.playing.id
        children.read_again()
        if children.stored != before:
            self.apply_settings()
        self.household.follow_erasures()
        return playing in before.get("children", {}) and playing != children.playing.id

    def _end_visit(self) -> None:
        self.menu.hush()
        visit, self.visit = self.visit, None
        if visit:
            try:
                visit.end()
            finally:
                self.stage.pictures.clear()
                self.release_textures()

    def _unlock(self, then: Callable[[], object]) -> None:
        if self.unlocked and not self.services.sealed:
            then()
        else:
            self._gate.ask(then)

    def drop(self, paths: Sequence[Path]) -> None:
        from playshelf.plugins.installing.archives import is_plugin
        from playshelf.shell.dropping import take_in
        from playshelf.shell.frame.editing import Editing

        if self._gate.covering:
            return
        self.stage.last_input = self.stage.clock.now
        if wheels := list(filter(is_plugin, paths)):
            self._take_wheels(paths, wheels)
        elif isinstance(self.visit, Editing):
            self.visit.drop(paths)
        elif not self._editing and not (self.grown_ups and self.grown_ups.drop(paths)):
            take_in(paths, self.visit, self.services, self.prompts, self)

    def _take_wheels(self, paths: Sequence[Path], wheels: Sequence[Path]) -> None:
        """A wheel is a program, so it is not so much as opened before the lock is."""

        def offer() -> None:
            from playshelf.shell.grown_ups.plugins import offer_wheels

            if not self.grown_ups:
                self.home()
                self.enter_grown_ups()
            assert self.grown_ups
            offer_wheels(self.grown_ups, paths, wheels)

        if self.editor:
            self.prompts.tell(_("That is a plugin. Leave the editor, and drop it again."), "🧩")
        elif any(isinstance(dialog, Progress) for dialog in self.stage.dialogs):
            self.prompts.tell(_("Drop it again when this is finished."), "⏳")
        elif not self._gate.asking:
            self._unlock(lambda: self.visit.actions.leave("🧩", offer) if self.visit else offer())

    def ask_to_quit(self) -> None:
        """The window's close button. Pressed again while its own question is showing, it quits, unless in a kiosk."""
        if self._gate.covering:
            if self._gate.work_at_stake:
                self.prompts.tell(_("Open the lock first: there is work that is not saved."), "🔒")
                return
            self.back_to_menu()
        if self._editing:
            self.home()
        if self.household.settings["kiosk"] and not self.unlocked:
            if not self._gate.asking:
                self._unlock(self.quit_if_saved)
        elif self.stage.top is self._quit_question:
            self.quit_if_saved()
        else:
            before = self.stage.top
            if self.unlocked and self._gate.typing and not (self.editor and self.editor.under_way):
                self.stage.open(Dialog.question(_("Leave without saving?"), _("Leave"), "👋", self.quit_if_saved))
            elif self.visit:
                self.visit.actions.leave("👋", self.quit_if_saved)
            else:
                self.quit_if_saved()
            self._quit_question = None if self.stage.top is before else self.stage.top

    def quit_if_saved(self) -> None:
        """Only a grown-up may quit with something that the disk still refuses."""
        if self.visit or self._editing:
            self.back_to_menu()  # Leaving makes the last save, which may be the first to fail.
        if self.household.notices.retry():
            self.quit()
        else:
            self._show_notices(but=self.household.notices.why_unsaved)
            self._mark().ask_before_quitting(lambda: self._unlock(self.quit))

    def _mark(self) -> UnsavedMark:
        if self._unsaved_mark is None:
            from playshelf.shell.unsaved_mark import UnsavedMark

            self._unsaved_mark = UnsavedMark(self.stage, self.household.notices)
        return self._unsaved_mark

    def _show_notices(self, but: str = "") -> None:
        for notice in (*self.household.notices.take(), *self.catalogue.notices.take()):
            if notice != but:
                self.stage.open(Dialog.message(_("For a grown-up"), "💾", notice, width=860))

    def advance(self, seconds: float) -> None:
        self.attendance.counter.count(seconds)
        self.guarded(self.stage.clock.advance, seconds)
        self.guarded(self.stage.workers.deliver)
        self.guarded(self.stage.clock.advance, 0)

    def draw(self) -> Sketch:
        self._show_notices()
        self.guarded(self._catch_up)
        if self.visit:
            self.guarded(self.visit.keep_up, self.raises)
        self._gate.follow()
        self.guarded(self.attendance.follow)
        self.guarded(self.aids.follow)
        if self._unsaved_mark or self.household.notices.unsaved:
            self.guarded(self._mark().follow)
        sketches: list[Sketch] = []
        for _attempt in range(2):  # After a fault, the second attempt draws the menu.
            if self.guarded(lambda: sketches.append(self.stage.draw())):
                return sketches[0]
        return Sketch(*self.stage.pixels)

    def guarded(self, call: Callable[..., object], *arguments: object) -> bool:
        """Whether the call went well. If not, the fault is logged and the child lands on the menu."""
        visit = self.visit
        try:
            call(*arguments)
        except (Exception, SystemExit) as error:
            if self.raises:
                raise
            self._recover(self.visit or visit, error)
            return False
        return True

    def _recover(self, visit: Visit | None, error: BaseException) -> None:
        title = visit.session.translate(visit.session.spec.title) if visit else "Playshelf"
        log.exception("%s failed", title)
        try:
            if visit:
                visit.after_a_fault()
            self._end_visit()
        except (Exception, SystemExit):
            log.exception("%s failed again as it was left", title)
        self.leave_grown_ups()
        self.on_fault(Fault(title, visit.session.installed.package if visit else HOST, error))

    def say_oops(self, fault: Fault) -> None:
        text = _("{title} needs a little rest. Shall we play something else?").format(title=fault.title)
        self.stage.open(Dialog.message(_("Oops!"), "🙈", text))
