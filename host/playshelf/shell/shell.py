"""The running program, apart from its window: what is on screen, who is playing, and what happens on a fault."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.contract.spec import SettingValue
from playshelf.media import Source
from playshelf.plugins import companions
from playshelf.plugins.discovery import Catalogue, Installed
from playshelf.shell.common.narrator import Narrator
from playshelf.shell.common.toast import Toast
from playshelf.shell.lock.gate import Gate
from playshelf.shell.menu.menu import Menu
from playshelf.sound import Mixer
from playshelf.sound.mixer import CHANNELS
from playshelf.sound.voice import Speaker, SystemSpeech
from playshelf.translation import Translator, _, use_language
from playshelf.ui import Dialog, Drawable
from playshelf.ui.drawing.canvas import Sketch
from playshelf.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from playshelf.shell.frame.visit import Visit
    from playshelf.shell.grown_ups.area import GrownUps

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Launch:
    """How an activity is entered, where that is not by its tile."""

    source: Source | None = None
    content: object = None
    """That of `source`, if it has been read already."""
    level: int | None = None
    seed: int | None = None
    settings: Mapping[str, SettingValue] = field(default_factory=dict)
    intro: bool = True
    trial: bool = False
    """An editor is trying its work: nothing is recorded, and Home leads back to it."""


class Shell:
    """The window, or the test driver, replaces `wake`, `quit` and `release_textures` with its own."""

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
        self.last_browsed: Path | None = None
        self.modifiers: frozenset[str] = frozenset()
        """Those held with the last key."""
        self.raises = False
        """Lets an activity's exception out, for a test to see."""
        self.sealed = False
        """As under random input: nothing is started that would outlive the program, and even an editor is locked."""
        self.visit: Visit | None = None
        self._editing: Visit | None = None
        """The editor that waits while its work is tried."""
        self.grown_ups: GrownUps | None = None
        """It waits under an editor that was opened from it."""
        self.stage = Stage(lambda: self.wake())
        self.stage.sound = mixer.play
        self.speaker = Speaker(mixer, self.stage.clock, speech)
        self.narrator = Narrator(self)
        self.stage.announce, self.stage.read_out = lambda words: self.narrator.say(*words), self.narrator.read_out
        self.stage.on_cover = lambda: self.visit.covered() if self.visit else None
        self._gate = Gate(self)
        self._language = language
        self._quit_question: object = None
        self._toast = Toast()
        self.stage.overlay.add(self._toast)
        self.apply_settings()
        self.menu = Menu(self)
        self.stage.show(self.menu)

    @property
    def child(self) -> Child:
        return self.household.children.playing

    @property
    def unlocked(self) -> bool:
        """What is on screen is a grown-up's, and is not read aloud."""
        if self._gate.covering:
            return False
        return self.visit.for_grown_ups if self.visit else self.grown_ups is not None

    @property
    def editor(self) -> Visit | None:
        """The one on screen, or the one that waits while its work is tried."""
        return self.visit if self.visit and self.visit.for_grown_ups else self._editing

    def apply_settings(self) -> None:
        settings = self.household.settings
        self.mixer.muted = not settings["sound"]
        for channel in CHANNELS:
            self.mixer.set_volume(channel, settings[channel] / 100)
        self.speaker.enabled = settings["speech"]
        self.stage.less_motion = settings["less-motion"]
        if settings["kiosk"]:
            companions.stop()
        use_language(self.household.language(self._language))

    def forget_language_option(self) -> None:
        self._language = None

    def plugins_answered(self) -> None:
        """Any thread may call it."""
        self.stage.workers.post(self.menu.refresh)

    def enter(self, installed: Installed, launch: Launch | None = None) -> None:
        from playshelf.library.library import playable
        from playshelf.shell.frame.visit import Visit

        launch = launch or Launch()
        source, kind = launch.source, installed.kind() if launch.source and not launch.trial else None
        draft = source if source and kind and installed.spec.editor and not playable(kind, source) else None
        self._end_visit()
        if not launch.trial:
            self._close_grown_ups()
        self.visit = Visit(self, installed, replace(launch, source=None, intro=True) if draft else launch)
        self.visit.begin()
        if draft:
            self.offer_editor(installed, draft)

    def offer_editor(self, installed: Installed, source: Source) -> None:
        text = _("A grown-up can make a game of it in the editor.")
        dialog = Dialog(_("This one is not ready to play"), "✏️", text, width=820)
        dialog.button(_("Edit"), "✏️", lambda: self.unlock(lambda: self.edit(installed, source)), default=True)
        dialog.button(_("Later"), "no")
        self.stage.open(dialog)

    def edit(self, installed: Installed, source: Source | None) -> None:
        from playshelf.shell.frame.editing import Editing

        self._end_visit()
        self.visit = Editing(self, installed, Launch(source=source))
        self.visit.begin()

    def try_out(self, source: Source) -> None:
        assert self.visit
        self._editing, self.visit = self.visit, None
        self._editing.game_clock.paused = True
        self.enter(self._editing.installed, Launch(source=source, intro=False, trial=True))

    def home(self) -> None:
        self._end_visit()
        self._toast.hide()
        self.visit, self._editing = self._editing, None
        self.menu.refresh()
        if self.grown_ups and not self.visit:
            self.grown_ups.refresh()
        self.stage.show(self.visit.frame if self.visit else self.grown_ups or self.menu)
        self.stage.on_cover()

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

        self.speaker.stop()
        self.grown_ups = GrownUps(self)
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
        self.stage.clock.close()
        self.catalogue.close()
        self.mixer.close()

    def _end_visit(self) -> None:
        visit, self.visit = self.visit, None
        if visit:
            try:
                self.stage.let_go()
                visit.end()
            finally:
                visit.close()
                self.stage.pictures.clear()
                self.release_textures()

    def tell(self, text: str, icon: Drawable = "💡") -> None:
        self._toast.say(text, icon)

    def confirm(self, title: str, caption: str, icon: Drawable, then: Callable[[], object]) -> None:
        if self.household.settings["skip-confirm"]:
            then()
        else:
            self.stage.open(Dialog.question(title, caption, icon, then))

    def unlock(self, then: Callable[[], object]) -> None:
        if self.unlocked and not self.sealed:
            then()
        else:
            self._gate.ask(then)

    def drop(self, paths: Sequence[Path]) -> None:
        from playshelf.shell.frame.editing import Editing
        from playshelf.shell.requester.dropping import is_plugin, take_in, take_wheels

        if self._gate.covering:
            return
        self.stage.last_input = self.stage.clock.now
        if wheels := list(filter(is_plugin, paths)):
            take_wheels(self, paths, wheels)
        elif isinstance(self.visit, Editing):
            self.visit.drop(paths)
        elif not self._editing and not (self.grown_ups and self.grown_ups.drop(paths)):
            take_in(self, paths)

    def key(self, name: str) -> None:
        self.stage.key(name)

    def ask_to_quit(self) -> None:
        """The window's close button. Pressed again while a question is showing, it quits, unless in a kiosk."""
        from playshelf.shell.lock.lock import Lock

        if self._gate.covering:
            if self._gate.work_at_stake:
                self.tell(_("Open the lock first: there is work that is not saved."), "🔒")
                return
            self.back_to_menu()
        if self._editing:
            self.home()
        if self.household.settings["kiosk"] and not self.unlocked:
            if not isinstance(self.stage.top, Lock):
                self.unlock(self.quit)
        elif self.visit and (not self.stage.dialogs or (self.editor and self.stage.top is not self._quit_question)):
            self.visit.actions.leave("👋", self.quit)
            self._quit_question = self.stage.top
        else:
            self.quit()

    def advance(self, seconds: float) -> None:
        self.guarded(self.stage.clock.advance, seconds)
        self.guarded(self.stage.workers.deliver)
        self.guarded(self.stage.clock.advance, 0)

    def draw(self) -> Sketch:
        for notice in (*self.household.notices.take(), *self.catalogue.notices.take()):
            self.stage.open(Dialog.message(_("For a grown-up"), "💾", notice, width=860))
        self._gate.follow()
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
        except (Exception, SystemExit):
            if self.raises:
                raise
            self._recover(self.visit or visit)
            return False
        return True

    def _recover(self, visit: Visit | None) -> None:
        title = Translator(visit.installed.package)(visit.spec.title) if visit else "Playshelf"
        log.exception("%s failed", title)
        try:
            self._end_visit()
        except (Exception, SystemExit):
            log.exception("%s failed again as it was left", title)
        self.leave_grown_ups()
        text = _("{title} needs a little rest. Shall we play something else?").format(title=title)
        self.stage.open(Dialog.message(_("Oops!"), "🙈", text))
