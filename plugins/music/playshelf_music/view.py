"""Music on screen: joins the keys, the buttons, the lesson and the two tunes, the child's own and the loaded one."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from playshelf import Activity, Game, Target, Timer, Translator, language
from playshelf.ui import Canvas, Dialog, Rect, Widget, theme
from playshelf_music import bests, synth
from playshelf_music.band import Band
from playshelf_music.draft import Draft
from playshelf_music.exercise import Exercise, Guide
from playshelf_music.fingering import pitch_for
from playshelf_music.formats import TUNES
from playshelf_music.look import STOP
from playshelf_music.performance import Performance
from playshelf_music.rules import Recorder
from playshelf_music.screen.band_buttons import BandButtons, Pad
from playshelf_music.screen.dancers import Dancers
from playshelf_music.screen.layout import lay_out
from playshelf_music.screen.piano import FlyingNotes, Piano
from playshelf_music.screen.save_dialog import SaveDialog
from playshelf_music.screen.sheet import Sheet
from playshelf_music.screen.strip import Strip
from playshelf_music.tune import ALL_KEYS, Tune, is_black, name_of
from playshelf_music.tutor import FIRST_PICTURE_SECONDS, Tutor

_ = Translator(__name__)

_POINTER, _FOCUS, _SAMPLE = "the pointer", "the focus", "the sample"
"""What may hold a key down, besides the computer's keys."""
_SAMPLE_PITCH = 67
_WOBBLE = 10
"""A finger that moves no further than this, at the edge of a key, is not gliding."""
_STRUCK_SECONDS = 0.8
"""A switch is never let go, so its note ends by itself."""
_ENCORE_AFTER = 4.8
"""Seconds, for the cheer and the sticker to pass."""
_RESULT_SECONDS = 2.5


class Music(Activity):
    def start(self) -> None:
        host = self.host
        self.band, self.piano, self._draft = Band(host), Piano(host), Draft(host)
        self.dancers, self.sheet = Dancers(host, self.band), Sheet(host, self._play_or_stop)
        self._tutor = Tutor(host, self.piano, self.sheet, self._start_playing, self._cheer)
        self._song: Exercise | None = None
        """The lesson of the tune that was dealt. It waits during free play."""
        self._game: Game | None = None
        self.performance: Performance | None = None
        self._recorder = Recorder(self._draft.notes)
        self._held: dict[str, int] = {}
        self._touched: tuple[float, float] | None = None
        self._lifting: Timer | None = None
        self._encore: Timer | None = None
        self._own_chosen = False
        """The child moved the tick to My tune, where otherwise it only stands because no tune was picked."""
        self._gathering: Timer | None = None
        self._buttons = BandButtons(host, self.band, self._try_instrument)
        self.own = Strip(_("My tune"), host.player.picture, lambda: self._tap(self.own), follows_end=True)
        self.loaded = Strip("", "🎵", lambda: self._tap(self.loaded), follows_end=False)
        self.own.notes, self.own.invitation = self._draft.notes, _("Make up your own tune!")
        self._make_buttons()
        self._controls = Widget(self._buttons, self._mode, self._studio, *self._tools, self.own, self.loaded)
        self._controls.add(self.sheet, FlyingNotes(self.piano))
        self._strips = Rect(0, 0, 0, 0)
        host.area.add(self._controls)
        host.clock.after(FIRST_PICTURE_SECONDS, self.band.prepare)
        host.toolbar.add("export", _("Export"), "💿", self._export)

    def _make_buttons(self) -> None:
        self._mode = Pad(_("Show me"), "👇", self._teach_or_stop, "#A9D8FF")
        self._studio = Pad(_("Compose"), "🎧", self._compose_or_stop, "#EBDCFF")
        self._play = Pad(_("Play tune"), "play", self._play_or_stop, theme.PALE_GREEN)
        self._undo = Pad(_("Undo"), "undo", partial(self._replace_own, self._draft.bring_back), theme.WHITE)
        self._undo.enabled = bool(self._draft.rubbed_out)
        self._names = Pad(_("Notes"), "🔤", partial(self._switch, "names"), theme.WHITE)
        save = Pad(_("Save tune"), "💾", self._save, theme.WHITE)
        self._tools = (
            self._play,
            save,
            Pad(_("New tune"), "✨", self._ask_new_tune, theme.WHITE),
            self._undo,
            self._names,
        )

    @property
    def lesson(self) -> Exercise | None:
        """The one that is under way."""
        return self._tutor.exercise

    @property
    def _is_finished(self) -> bool:
        """The lesson on the sheet has been played to its end."""
        return bool(self.sheet.exercise and self.sheet.exercise.done)

    def new_game(self, game: Game) -> None:
        """A tune was loaded, and its lesson starts. The child's own tune is not touched."""
        is_first, self._game, self._song = self._game is None, game, None
        self._stop()
        self._let_go()
        self._settle()
        self._buttons.refresh()
        self._draft.write_soon()
        self._load(game.content, game.title)
        self._own_chosen = self.under_way = False
        self._saved_here = ""
        """The title of the child's tune, if saving it has put it in the loaded one's place."""
        self._select(self.own)
        # The host saves only what has changed since the deal, and picking a tune is to count as a change.
        self._just_picked = game.picked and not game.saved_state
        self.host.clock.after(0, partial(setattr, self, "_just_picked", False))
        if game.saved_state and game.saved_state["learnt"] < 0 and not game.carry_on:
            self.host.new_game()  # It was left in free play, perhaps many steps ago, and has no place to keep.
        elif game.saved_state:
            self._take_up(game.saved_state, picked=game.picked)
        elif game.picked or game.step or not is_first:
            self._teach(self.loaded)

    def saved_state(self) -> dict[str, Any] | None:
        """The child's own tune is not in it: the draft keeps that, whichever tune is loaded."""
        if self._just_picked or self._is_finished:
            return None
        return {
            "instrument": self.band.instrument,
            "saved": self._saved_here,
            "own": self.own.selected,
            "learnt": self.lesson.learnt if self.lesson else -1,
            **(self.lesson.record if self.lesson else {}),
        }

    def _take_up(self, state: Mapping[str, Any], *, picked: bool) -> None:
        self.band.instrument = state["instrument"]
        self._buttons.refresh()
        offered = self.host.requester.offered() if state["saved"] and not picked else ()
        if source := next((each for each in offered if TUNES.title(each) == state["saved"]), None):
            self._saved_here = state["saved"]
            self._load(TUNES.read(source, []), self._saved_here)
        if picked and (state["own"] or state["saved"] or state["learnt"] < 0):
            self._teach(self.loaded)  # The child has just asked for this tune, whatever was in hand.
        elif state["learnt"] >= 0:
            self._teach(self.own if state["own"] else self.loaded, state)
        else:
            self._select(self.own if state["own"] else self.loaded)

    def resize(self) -> None:
        """Also called when a lesson begins or ends, and when the studio opens or shuts."""
        studio, exercise = self.host.settings["studio"], self.sheet.exercise
        guide = exercise.guide if exercise else Guide.HAND
        self.piano.shown = exercise.keys if exercise else ALL_KEYS
        self.piano.names = self.host.settings["names"] or guide is Guide.NAMES or guide.is_stave
        self.piano.notes_fly = guide is Guide.HAND or guide.is_heard
        self._studio.selected, self._names.selected = studio, self.host.settings["names"]
        self._mode.caption, self._mode.icon = (_("Free play"), "🎉") if exercise else (_("Show me"), "👇")
        self.own.visible = self.loaded.visible = studio and not exercise
        self.sheet.visible = bool(exercise)
        self.host.toolbar.show("hint", self.lesson is not None and guide not in (Guide.HAND, Guide.RHYTHM, Guide.TIME))

        white_keys = sum(not is_black(pitch) for pitch in self.piano.shown)
        places = lay_out(self.host.area.rect, studio=studio, lesson=bool(exercise), white_keys=white_keys)
        self._buttons.arrange(places.instruments, places.rhythms if studio else None)
        for pad, place in zip((self._mode, self._studio), places.switches.cells(2, 1, 8), strict=True):
            pad.place(place)
        for pad, place in zip(self._tools, places.tools.cells(len(self._tools), 1, 8), strict=True):
            pad.visible = studio
            pad.place(place)
        self.dancers.rect, self.dancers.with_friends = places.dancer, places.dancer.width > 2 * places.dancer.height
        self.sheet.place(places.notes)
        self._strips = Rect.around(*places.notes.centre, places.notes.width, min(places.notes.height, 130))
        self._place_strips()
        self.piano.place(places.keys, rows=places.rows)

    def hint(self) -> bool:
        return self._tutor.hint()

    def nudge_places(self, count: int) -> Sequence[Rect]:
        if self.performance or self.band.rhythm or self._encore:
            return []
        if self.lesson:
            return self._tutor.nudge_places(count)
        if self._is_finished:
            return [] if self.sheet.exercise is self._song else [self._mode.rect]
        return [self.piano.face(pitch) for pitch in self.piano.shown if not is_black(pitch)] if count == 1 else []

    def how_it_went(self) -> Literal["easy", "fair", "hard"] | None:
        return self._song.how_it_went() if self._song else None

    def _settle(self) -> None:
        self.piano.settle()
        self.dancers.settle()

    def pause(self) -> None:
        """A lesson waits under a dialog, but nothing sounds there."""
        self._tutor.rest()
        self._stop_playing()
        self._let_go()
        self._settle()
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
            self._shown.at = self.sheet.heard = self.performance.seconds
        self.dancers.draw(canvas)
        self.piano.draw(canvas)

    # The keys

    def targets(self) -> list[Target]:
        """A name said aloud would drown its note."""
        return [
            Target(
                Rect.around(*self.piano.spot(pitch), 2 * self.piano.dot(pitch) - 4),
                partial(self._strike, pitch),
                name_of(pitch),
                spoken="",
                id=pitch,
                radius=self.piano.dot(pitch) - 2,
                pointer=self,
                hinted=pitch in self.piano.wanted,
            )
            for pitch in self.piano.shown
        ]

    def _strike(self, pitch: int) -> None:
        if self.lesson:
            self.lesson.by_switch = True
        self._up(_FOCUS)
        self._down(_FOCUS, pitch)
        if self._lifting:
            self._lifting.cancel()
        self._lifting = self.host.clock.after(_STRUCK_SECONDS, partial(self._up, _FOCUS))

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
        pitch = self.lesson.sounded_by(pitch) if self.lesson else pitch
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
            if pitch in self.piano.shown:  # The whole song may go beyond the lesson's keys.
                self.piano.light(pitch)
            self._buttons.strike()
            self.dancers.dance(pitch)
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
            self.dancers.dance(_SAMPLE_PITCH)
            self.host.voice.say()  # Cuts off a caption.
            self.host.clock.after(0.45, partial(self._up, _SAMPLE))

    def _compose_or_stop(self) -> None:
        self._switch("studio")
        if self.host.settings["studio"] and self.sheet.exercise:
            self._teach_or_stop()
            self.host.voice.say(self.own.invitation)

    def _switch(self, setting: str) -> None:
        """The studio takes its rhythm with it when it shuts, since Stop goes too."""
        self.host.settings[setting] = not self.host.settings[setting]
        if not self.host.settings["studio"]:
            self.band.stop_rhythm()
            self._buttons.refresh()
        self.resize()

    # The two tunes

    @property
    def _shown(self) -> Strip:
        return self.own if self.own.selected else self.loaded

    def _load(self, tune: Tune, title: str) -> None:
        self.loaded.caption, self.loaded.icon, self.loaded.notes = title or _("Tune"), tune.picture, tune.notes
        self.sheet.tempo, self._song = tune.tempo, None

    def _tap(self, strip: Strip) -> None:
        if strip.selected and strip.notes:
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
        narrow = max(230, self._strips.width * 0.3)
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

    # Play tune and the lesson

    def _stop(self) -> None:
        self._stop_playing()
        self._stop_teaching()

    def _play_or_stop(self) -> None:
        if self.performance:
            self._stop_playing()
        else:
            self._start_playing()

    def _start_playing(self) -> None:
        """In a lesson it plays the notes that are asked, and the lesson waits. After one it plays the whole song."""
        if not self._cancel_encore():
            self.host.voice.say()  # Cuts off a caption.
        if self._is_finished and self.sheet.exercise:
            self.sheet.encore = self.sheet.exercise.whole(self._shown.notes)
            self.resize()
        self._stop_playing()
        self._let_go()
        self._tutor.listening()
        if exercise := self.sheet.encore or self.sheet.exercise:
            notes = [replace(note, start=note.start - exercise.notes[0].start) for note in exercise.notes]
        else:
            self._select_something()
            notes = list(self._shown.notes)
        by_ear = (
            self.lesson is not None and self.lesson.guide not in (Guide.HAND, Guide.ECHO) and not self.lesson.timing
        )
        self.performance = Performance(
            self.host, self.band, notes, self._show_first_key if by_ear else self._show_key, self._heard
        )
        self._play.caption, self._play.icon = _("Stop tune"), STOP

    def _cancel_encore(self) -> bool:
        """Says whether one was coming."""
        encore, self._encore = self._encore, None
        if encore:
            encore.cancel()
        return encore is not None

    def _show_first_key(self, pitch: int, down: bool) -> None:
        """The others would give the answer away."""
        if down and self.performance and self.performance.seconds > 0:
            self.dancers.dance(pitch, secret=True)
        else:
            self._show_key(pitch, down)

    def _stop_playing(self) -> None:
        if self.performance:
            self.performance.stop()
            self._played()

    def _heard(self) -> None:
        self._played()
        self._tutor.heard()

    def _played(self) -> None:
        self.performance = self._shown.at = self.sheet.heard = None
        self._play.caption, self._play.icon = _("Play tune"), "play"

    def _teach_or_stop(self) -> None:
        was_teaching = self.sheet.exercise is not None
        self._stop()
        self._let_go()
        if was_teaching:
            self.host.voice.say()
            self._select(self.own)
        else:
            self._own_chosen = self._own_chosen and bool(self.own.notes)
            self._teach(self.own if self._own_chosen else self.loaded)
        if area := self._controls.parent:
            area.take_focus()  # So that the arrows and Enter go straight to the keys.

    def _teach(self, strip: Strip, saved: Mapping[str, Any] | None = None) -> None:
        """The step's rules are for the tune that was dealt. Her own is taught whole, with the hand."""
        assert self._game
        self._select(strip)
        is_dealt = strip is self.loaded and not self._saved_here
        if not is_dealt or (exercise := self._song) is None or exercise.done:
            exercise = Exercise(strip.notes, self._game.rules if is_dealt else {}, self._game.seed)
            if saved:
                exercise.take_up(saved["learnt"], saved)
        if is_dealt:
            self._song = exercise
        self.sheet.title, self.sheet.picture, self.sheet.encore = strip.caption, strip.icon, None
        self._tutor.begin(exercise, title=strip.caption if is_dealt else "", quietly=bool(self.band.rhythm))
        self.resize()

    def _answer(self, lesson: Exercise, pitch: int) -> None:
        """Her own tune earns a cheer but no win, which would tick the song that was dealt."""
        self._tutor.answer(pitch)
        if lesson.done:
            self._tutor.stop()
            self.resize()
            if lesson is self._song:
                self._end_song(lesson)
            else:
                self.dancers.cheer()
                self.host.clock.after(0.5, partial(self.host.mixer.play, "win"))

    def _end_song(self, song: Exercise) -> None:
        assert self._game
        host, source = self.host, self._game.source
        if song.is_scored:
            song.best_before = bests.enter(host, self._game.step or "", source.name if source else "", song.good)
        if not song.is_won:
            host.voice.say(_("That one needs more practice."))
            self._encore = host.clock.after(_RESULT_SECONDS, host.lose)
            return
        self.dancers.cheer()
        host.win(card=False, delay=0.5)
        is_best = song.best_before is not None and song.good > song.best_before
        host.voice.say(_("That's your best yet!") if is_best else _("You played the song!"))
        self._encore = host.clock.after(_ENCORE_AFTER, self._start_playing)

    def _cheer(self) -> None:
        self.dancers.cheer()
        self.host.clock.after(0.4, partial(self.host.mixer.play, "right"))

    def _stop_teaching(self) -> None:
        self._tutor.stop()
        self._cancel_encore()
        if self.sheet.exercise:
            self.sheet.exercise = self.sheet.encore = None
            self.resize()
