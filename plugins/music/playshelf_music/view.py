"""Music on screen: joins the keys, the buttons and the two tunes, the child's own and the one that was loaded."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from playshelf import Activity, Game, Target, Timer, Translator, language
from playshelf.ui import Canvas, Dialog, Rect, Widget, theme
from playshelf_music import synth
from playshelf_music.band import Band
from playshelf_music.draft import Draft
from playshelf_music.fingering import pitch_for
from playshelf_music.formats import TUNES
from playshelf_music.look import STOP
from playshelf_music.performance import Performance
from playshelf_music.rules import Lesson, Recorder
from playshelf_music.screen.band_buttons import BandButtons
from playshelf_music.screen.piano import FlyingNotes, Piano
from playshelf_music.screen.save_dialog import SaveDialog
from playshelf_music.screen.strip import Strip
from playshelf_music.tune import HIGHEST, LOWEST, Tune, name_of

_ = Translator(__name__)

_POINTER, _FOCUS, _SAMPLE = "the pointer", "the focus", "the sample"
"""What may hold a key down, besides the computer's keys."""
_SAMPLE_PITCH = 67
_WOBBLE = 10
"""A finger that moves no further than this, at the edge of a key, is not gliding."""


class Music(Activity):
    def start(self) -> None:
        host = self.host
        host.area.backdrop = "#D5F6F0", "#CFE6FF"
        self.band, self.piano, self._draft = Band(host), Piano(host), Draft(host)
        self.piano.names = host.settings["names"]
        self.lesson: Lesson | None = None
        self.performance: Performance | None = None
        self._recorder = Recorder(self._draft.notes)
        self._held: dict[str, int] = {}
        self._touched: tuple[float, float] | None = None
        self._learnt = 0
        self._own_chosen = False
        """The child moved the tick to My tune, where otherwise it only stands because no tune was picked."""
        self._gathering: Timer | None = None
        self._buttons = BandButtons(host, self.band, self._try_instrument)
        self.own = Strip(_("My tune"), host.player.picture, lambda: self._tap(self.own), follows_end=True)
        self.loaded = Strip("", "🎵", lambda: self._tap(self.loaded), follows_end=False)
        self.own.notes = self._draft.notes
        self._controls = Widget(self._buttons, self.own, self.loaded, FlyingNotes(self.piano))
        self._strips = Rect(0, 0, 0, 0)
        host.area.add(self._controls)
        self._fill_toolbar()

    def _fill_toolbar(self) -> None:
        add = self.host.toolbar.add
        add("new", _("New tune"), "✨", self._ask_new_tune)
        self._undo = add("undo", _("Undo"), "undo", partial(self._replace_own, self._draft.bring_back))
        self._undo.enabled = bool(self._draft.rubbed_out)
        add("save", _("Save tune"), "💾", self._save)
        self._play = add("play", _("Play tune"), "play", self._play_or_stop)
        self._play.colour = theme.PALE_GREEN
        self._show_me = add("show-me", _("Show me"), "👇", self._teach_or_stop)
        self._names = add("names", _("Notes"), "🔤", self._switch_names)
        self._names.selected = self.piano.names
        add("export", _("Export"), "💿", self._export)

    def new_game(self, game: Game) -> None:
        """A tune was loaded. The child's own is not touched."""
        self._stop()
        self._let_go()
        self.piano.settle()
        self._buttons.refresh()
        self._draft.write_soon()
        self._load(game.content, game.title)
        self._own_chosen = self.under_way = False
        self._saved_here = ""
        """The title of the child's tune, if saving it has put it in the loaded one's place."""
        self._select(self.loaded if game.picked else self.own)
        # The host saves only what has changed since the deal, and picking a tune is to count as a change.
        self._just_picked = game.picked and not game.saved_state
        self.host.clock.after(0, partial(setattr, self, "_just_picked", False))
        if game.saved_state:
            self._take_up(game.saved_state, picked=game.picked)
        if game.picked and not self.band.rhythm:
            self.host.voice.say(game.title)

    def saved_state(self) -> dict[str, Any] | None:
        """The child's own tune is not in it: the draft keeps that, whichever tune is loaded."""
        if self._just_picked:
            return None
        return {
            "instrument": self.band.instrument,
            "saved": self._saved_here,
            "own": self.own.selected,
            "learnt": self._learnt if self.lesson else -1,
        }

    def _take_up(self, state: Mapping[str, Any], *, picked: bool) -> None:
        self.band.instrument = state["instrument"]
        self._buttons.refresh()
        offered = self.host.requester.offered() if state["saved"] and not picked else ()
        if source := next((each for each in offered if TUNES.title(each) == state["saved"]), None):
            self._saved_here = state["saved"]
            self._load(TUNES.read(source, []), self._saved_here)
        if picked and (state["own"] or state["saved"]):
            return  # The child has just asked for another tune than the one in hand.
        self._select(self.own if state["own"] else self.loaded)
        if state["learnt"] >= 0:
            self._teach(state["learnt"])

    def resize(self) -> None:
        room = self.host.area.rect.inset(16, 12)
        buttons, rest = room.cut_top(self._buttons.height_for(room.width), 14)
        self._strips, keys = rest.cut_top(104, 12)
        self._buttons.place(buttons)
        self._place_strips()
        self.piano.place(keys, rows=2 if room.height > room.width else 1)

    def pause(self) -> None:
        """A lesson waits under a dialog, but nothing sounds there."""
        self._stop_playing()
        self._let_go()
        self.piano.settle()
        self._buttons.pause()
        self._draft.write_soon()

    def resume(self) -> None:
        self._buttons.resume()

    def leave(self) -> None:
        self._let_go()
        self.band.silence()
        self._draft.write_now()

    def draw(self, canvas: Canvas) -> None:
        if self.performance:
            self._shown.at = self.performance.seconds
        self.piano.draw(canvas)

    # The keys

    def targets(self) -> list[Target]:
        """A name said aloud would drown its note."""
        spots = {pitch: Rect.around(*self.piano.spot(pitch), 56) for pitch in range(LOWEST, HIGHEST + 1)}
        return [
            Target(spot, partial(self._strike, pitch), name_of(pitch), spoken="", id=pitch, radius=28, pointer=self)
            for pitch, spot in spots.items()
        ]

    def _strike(self, pitch: int) -> None:
        self._up(_FOCUS)
        self._down(_FOCUS, pitch)

    def press(self, x: float, y: float) -> None:
        self._touched = x, y
        self._touch(x, y)

    def drag(self, x: float, y: float) -> None:
        if self._touched and math.dist(self._touched, (x, y)) > _WOBBLE:
            self._touched = x, y
            self._touch(x, y)

    def _touch(self, x: float, y: float) -> None:
        if (pitch := self.piano.pitch_at(x, y)) != self._held.get(_POINTER):
            self._up(_POINTER)
            if pitch is not None:
                self._down(_POINTER, pitch)
            self.piano.hovered = None

    def release(self, x: float, y: float) -> None:
        self._touched = None
        self._up(_POINTER)

    def hover(self, x: float, y: float) -> None:
        self.piano.hovered = self.piano.pitch_at(x, y)

    def key(self, name: str) -> None:
        if (pitch := pitch_for(name, language())) is not None:
            self._down(name, pitch)
            return
        self._stop_playing()
        if name == "ctrl+z" and self._draft.rubbed_out:
            self._replace_own(self._draft.bring_back)

    def key_up(self, name: str) -> None:
        self._up(_FOCUS if name in ("enter", "space") else name)

    def _down(self, holder: str, pitch: int) -> None:
        self.band.down(pitch)  # First, because the ear notices a delay long before the eye does.
        interrupting = self.performance is not None
        self._stop_playing()
        self._held[holder] = pitch
        self._show_key(pitch, True)
        if self.lesson:
            self._answer(self.lesson, pitch)
        elif not interrupting:
            self._recorder.down(pitch, self.host.clock.now)
            self._gather_soon()

    def _up(self, holder: str) -> None:
        pitch = self._held.pop(holder, None)
        if pitch is not None and pitch not in self._held.values():
            self.band.up(pitch)
            self.piano.dim(pitch)
            self._recorder.up(pitch, self.host.clock.now)
            self._gather_soon()

    def _let_go(self) -> None:
        self._touched = None
        for holder in list(self._held):
            self._up(holder)
        self._gather()

    def _show_key(self, pitch: int, down: bool) -> None:
        if down:
            self.piano.light(pitch)
            self._buttons.strike()
        else:
            self.piano.dim(pitch)

    def _gather_soon(self) -> None:
        """Listing a long tune takes milliseconds, which must not come between the notes of a chord."""
        self._gathering = self._gathering or self.host.clock.after(0.04, self._gather)

    def _gather(self) -> None:
        if self._gathering:
            self._gathering.cancel()
        self._gathering = None
        if (notes := self._recorder.notes) != self._draft.notes:
            self.own.notes = notes
            self._draft.change(notes)

    def _try_instrument(self) -> None:
        """A tune that is playing starts again in it. Otherwise it sounds one note, which is not recorded."""
        if self.performance:
            self._start_playing()
        elif not self._held.keys() - {_SAMPLE}:
            self.band.down(_SAMPLE_PITCH)
            self._held[_SAMPLE] = _SAMPLE_PITCH
            self._buttons.strike()
            self.host.voice.say()  # Cuts off a caption.
            self.host.clock.after(0.45, partial(self._up, _SAMPLE))

    def _switch_names(self) -> None:
        self.piano.names = self._names.selected = self.host.settings["names"] = not self.piano.names

    # The two tunes

    @property
    def _shown(self) -> Strip:
        return self.own if self.own.selected else self.loaded

    def _load(self, tune: Tune, title: str) -> None:
        self.loaded.caption, self.loaded.icon, self.loaded.notes = title or _("Tune"), tune.picture, tune.notes

    def _tap(self, strip: Strip) -> None:
        if strip.selected and strip.notes and not self.lesson:
            self._play_or_stop()
        if not strip.selected:
            self._own_chosen = strip is self.own
        self._select(strip)

    def _select(self, strip: Strip) -> None:
        if not strip.selected:
            self._stop()
            self.own.selected, self.loaded.selected = strip is self.own, strip is self.loaded
            self._place_strips()

    def _select_something(self) -> None:
        """Before anything has been played, Play tune and Export turn to the loaded tune."""
        if not self._shown.notes:
            self._select(self.loaded)

    def _place_strips(self) -> None:
        narrow = max(290, self._strips.width * 0.3)
        left, right = self._strips.cut_left(self._strips.width - narrow - 12 if self.own.selected else narrow, 12)
        self.own.place(left)
        self.loaded.place(right)

    def _ask_new_tune(self) -> None:
        if not self.own.notes or self._draft.saved_as:
            self._new_tune()
            return
        dialog = Dialog(_("Rub out your tune?"), "🤔", width=680)
        dialog.button(_("Rub it out"), "🧽", self._new_tune)
        dialog.button(_("Save it first"), "💾", partial(self._save, afresh=True))
        dialog.button(_("No"), "no", default=True)
        self.host.open(dialog)

    def _new_tune(self) -> None:
        self._replace_own(self._draft.rub_out)

    def _replace_own(self, change: Callable[[], None]) -> None:
        self._stop()
        self._let_go()
        change()
        self._recorder, self.own.notes = Recorder(self._draft.notes), self._draft.notes
        self._undo.enabled, self._own_chosen = bool(self._draft.rubbed_out), False
        self._select(self.own)
        self.host.mixer.play("slide")

    def _save(self, *, afresh: bool = False) -> None:
        def saved(tune: Tune) -> None:
            self._stop()
            self._draft.change(tune.notes, saved_as=tune.title)
            self._load(tune, tune.title)
            self._saved_here = tune.title
            self._select(self.own)
            self.host.mixer.play("right")
            self.host.tell(_("Saved as {name}").format(name=tune.title), tune.picture)
            if afresh:
                self._new_tune()

        self._let_go()
        if self.own.notes:
            self.host.open(SaveDialog(self.host, self.own.notes, saved))
        else:
            self.host.tell(_("Play some keys first!"), "🎹")
            self.host.voice.say(_("Play some keys first!"))

    def _export(self) -> None:
        self._let_go()
        self._select_something()
        title = (self.own.selected and self._draft.saved_as) or self._shown.caption
        self.host.library.export_file(title, ".wav", partial(synth.wav_of, self._shown.notes, self.band.instrument))

    # Play tune and Show me

    def _stop(self) -> None:
        self._stop_playing()
        self._stop_teaching()

    def _play_or_stop(self) -> None:
        if self.performance:
            self._stop_playing()
        else:
            self._start_playing()

    def _start_playing(self) -> None:
        self._stop()
        self._let_go()
        self._select_something()
        self.host.voice.say()  # Cuts off a caption.
        self.performance = Performance(self.host, self.band, self._shown.notes, self._show_key, self._played)
        self._play.caption, self._play.icon = _("Stop tune"), STOP

    def _stop_playing(self) -> None:
        if self.performance:
            self.performance.stop()
            self._played()

    def _played(self) -> None:
        self.performance = self._shown.at = None
        self._play.caption, self._play.icon = _("Play tune"), "play"

    def _teach_or_stop(self) -> None:
        if self.lesson:
            self._stop_teaching()
            return
        self._stop()
        self._let_go()
        self._own_chosen = self._own_chosen and bool(self.own.notes)
        self._select(self.own if self._own_chosen else self.loaded)
        self._teach(0)

    def _teach(self, learnt: int) -> None:
        lesson = Lesson(self._shown.notes)
        for _note in range(min(learnt, len(self._shown.notes))):
            lesson.press(min(lesson.wanted, default=0))
        if learnt and lesson.done:
            raise ValueError("The tune has been shortened")
        self.lesson, self._learnt, self._show_me.selected = lesson, learnt, True
        self._point(lesson)
        if area := self._controls.parent:
            area.take_focus()  # So that the arrows and Enter go straight to the keys.
        if not self.band.rhythm:
            self.host.voice.say(_("Follow the hand!"))

    def _point(self, lesson: Lesson) -> None:
        notes = self._shown.notes
        self._shown.at, self._shown.progress = notes[min(self._learnt, len(notes) - 1)].start, lesson.progress
        self.piano.point_to(lesson.wanted)

    def _answer(self, lesson: Lesson, pitch: int) -> None:
        """A wrong key just sounds, and the hand hops again."""
        self._learnt += lesson.press(pitch)
        self._point(lesson)
        if lesson.done:
            self._stop_teaching()
            self._shown.progress = 1.0
            self.host.win(card=False, delay=0.5)

    def _stop_teaching(self) -> None:
        self.lesson, self._show_me.selected = None, False
        self.piano.point_to(frozenset())
        for strip in (self.own, self.loaded):
            strip.at = strip.progress = None
