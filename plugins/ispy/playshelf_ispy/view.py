"""I Spy on screen: asking each clue, answering clicks, and helping a child who is stuck."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, Literal

from playshelf import Activity, Game, ScoreTable, Target, Timer, Translator, language
from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_ispy.clues import Kind
from playshelf_ispy.painting import cut_out, painted
from playshelf_ispy.rules import FINDS, Find, deal
from playshelf_ispy.scene import Box
from playshelf_ispy.screen.clue_card import ClueCard
from playshelf_ispy.screen.layout import lay_out
from playshelf_ispy.screen.magnifier import Magnifier
from playshelf_ispy.screen.marks import Light, NameTag, Ripple
from playshelf_ispy.screen.progress import FindCard, draw_progress
from playshelf_ispy.screen.scene_view import RADIUS, SceneView
from playshelf_ispy.sight import Sight
from playshelf_ispy.speech import Speech

_ = Translator(__name__)

_PENALTY_SECONDS = 10
_CHEER_SECONDS, _LONGEST_CHEER_SECONDS = 1.6, 3.5
_DOUBLE_CLICK_SECONDS = 0.5
_LONGEST_CLUE_SECONDS = 7
_WAVE_SECONDS = 2.6
_REACH = 14
"""How far a small hand may miss."""
_WORD_PUZZLES = (Kind.JUMBLED, Kind.RHYME, Kind.TEASER)


class ISpy(Activity):
    def start(self) -> None:
        self.clue, self._speech = ClueCard(self._repeat), Speech(self.host.voice)
        self.host.area.add(self.clue)

    def new_game(self, game: Game) -> None:
        rules, missed, voice = game.rules, game.missed, self.host.voice
        self.hunt = deal(game.content, game.level, game.seed, language(), rules=rules, missed=missed, phonics=voice)
        self._has_timeout, self._unasked_help, self._misses = not rules, False, 0
        if not rules and self.hunt.wanted < FINDS[game.level]:
            # A smaller game must not push the level's real times off its table.
            self.host.scores.declare(ScoreTable(id=f"time-{self.hunt.wanted}-things", per_level=False))
        self.magnifier, self._seed = Magnifier(self.host.clock), game.seed
        self.light: Light | None = None
        self._cards: list[FindCard] = []
        self._name_tag: NameTag | None = None
        self._ripple: Ripple | None = None
        self._countdown: Timer | None = None
        self._last_miss: tuple[Sight | None, float] = (None, -math.inf)
        self._asking = self._showing_the_rest = self._letter_told = False
        self._cheer: Timer | None = None
        self.clue.clue = None
        self.wave = 0.0
        """From 0 to 1 as the things hop in turn, at the end."""
        self.host.clock.work(partial(painted, self.hunt), partial(setattr, self.magnifier, "picture"))
        if game.saved_state:
            self._take_up(game.saved_state)
        if self.hunt.spied:
            self._ask()
        else:  # The child left while the last find was being cheered.
            self.host.clock.after(0, self._ask)

    def saved_state(self) -> dict[str, Any]:
        """The clue follows from the finds."""
        hints = 0 if self.light is None else 2 if self.light.exact else 1
        told = {"letter": True} if self._letter_told else {}
        return {"scene": self.hunt.checksum, "finds": self.hunt.numbered_finds, "hints": hints, **told}

    def _take_up(self, state: Mapping[str, Any]) -> None:
        if state["scene"] != self.hunt.checksum:
            raise ValueError("The scene has changed")
        self.hunt = self.hunt.replayed(state["finds"])
        self._cards = [self._card(find, flown=1.0) for find in self.hunt.finds]
        self._letter_told = bool(state.get("letter"))
        if state["hints"] and (spied := self.hunt.spied):
            self._light_up(spied, exact=state["hints"] == 2)

    def resize(self) -> None:
        self.clue.visible = self.clue.clue is not None
        places = lay_out(self.host.area.rect, self.hunt.scene.shape, self.hunt.wanted, has_clue=self.clue.visible)
        self._row = places.finds
        self.clue.place(places.clue or self.clue.rect)
        self.scene_view = SceneView(self.hunt.scene, places.scene)
        self.magnifier.rect = self.scene_view.rect

    # Clues

    def _ask(self) -> None:
        spied = self.hunt.spied
        self.clue.clue, self.clue.again.enabled = self.hunt.clue, spied is not None
        if spied and self.hunt.clue:
            self.clue.words = (
                self._first_letter(spied) if self._letter_told else self._speech.lead(self.hunt.clue, spied)
            )
            is_shown = self.hunt.clue.kind is Kind.PICTURE
            self.clue.picture = self._picture(spied, spied.thing.around()) if is_shown else self.hunt.clue.picture
        self._bounce_clue()
        if spied is None:
            if not (self._showing_the_rest or self.host.area.less_motion):
                self.host.clock.tween(self, _WAVE_SECONDS, ease="even", wave=1.0)
            self.host.win()
        elif self._showing_the_rest:
            self.host.clock.after(0.2, partial(self._find, spied))
        else:
            self._asking = True
            # The letter comes last in a level's clue, so the time starts after it, or would have if cut off.
            if self._has_timeout and not (self.light and self.light.exact):
                self._countdown = self.host.clock.after(_LONGEST_CLUE_SECONDS, self._start_counting)
            self._say_clue(then=self._start_counting)

    def _start_counting(self) -> None:
        if self._countdown:
            self._stop_counting()
            self._count_down(self.host.settings["timeout"], self.host.settings["timeout"])

    def _say_clue(self, then: Callable[[], None] | None = None) -> None:
        if self.hunt.clue and self.hunt.spied:
            self._speech.ask(self.hunt.clue, self.hunt.spied, then, partial(setattr, self.clue, "sounding"))

    def _repeat(self) -> None:
        if self._asking:
            self._bounce_clue()
            self._say_clue()

    def _bounce_clue(self) -> None:
        self.clue.grown, self.clue.sounding = 1.0 if self.host.area.less_motion else 0.6, -1
        self.host.clock.tween(self.clue, 0.4, ease="spring", grown=1.0)

    def _count_down(self, left: int, whole: int) -> None:
        """By whole seconds, so that nothing is drawn in between."""
        if left:
            self.clue.time_left = None if self.host.player.calm else left / whole
            self._countdown = self.host.clock.after(1, partial(self._count_down, left - 1, whole))
        else:
            self.host.mixer.play("hint")
            if not self.host.player.calm:
                self.host.scores.penalty(_PENALTY_SECONDS)
            self._unasked_help = True
            self._show_spied()

    def _stop_counting(self) -> None:
        self.clue.time_left = None
        if self._countdown:
            self._countdown.cancel()
            self._countdown = None

    # Help

    def _light_up(self, spied: Sight, *, exact: bool) -> None:
        """A wide light is off centre, and in the same place when the game is taken up."""
        box, random = spied.thing.around(), Random(self._seed + len(self.hunt.finds))
        if not exact:
            across, down = self.hunt.scene.size[0] * 0.09, self.hunt.scene.size[1] * 0.09 * self.hunt.scene.shape
            left, top = box.left - across * random.uniform(0.5, 1.5), box.top - down * random.uniform(0.5, 1.5)
            box = Box(left, top, box.width + 2 * across, box.height + 2 * down)
        # Under the sky or the grass, the finger would point at something else.
        is_wide = box.width > self.hunt.scene.size[0] / 2
        self.light = Light(box, exact, Box(*self.hunt.point_on(spied), 0, 0) if is_wide else None)
        self.host.clock.tween(self.light, 0.5, ease="out", lit=1.0)

    def _show_spied(self) -> None:
        """The light stays until the child taps it, so that a game never plays itself."""
        if spied := self.hunt.spied:
            self._stop_counting()
            self._light_up(spied, exact=True)
            self._name(spied, spied.thing.around(), spied.name, right=False)
            self.host.voice.say(_("Here it is!"), then=partial(self._speech.name, spied, spied.name))

    def hint(self) -> bool:
        """One lights a part of the scene, and the next the object. A word puzzle's first letter comes before both."""
        if not self._asking or (spied := self.hunt.spied) is None or (self.light and self.light.exact):
            return False
        if self.hunt.clue and self.hunt.clue.kind in _WORD_PUZZLES and not self._letter_told:
            self._letter_told, self.clue.words = True, self._first_letter(spied)
            self.host.voice.say(_("It begins with"), spied.letter.upper())
            return True
        if self.light:
            self._answered(right=False)
            self._show_spied()
            return True
        self._light_up(spied, exact=False)
        self.host.voice.say(_("Look over here!"))
        return True

    def _first_letter(self, spied: Sight) -> str:
        return f"{_('It begins with')} {spied.letter.upper()}"

    def nudge_places(self, count: int) -> list[Rect]:
        """First the clue. In a calm game three things follow, of which one is right, and at last that one."""
        if not self._asking or (spied := self.hunt.spied) is None:
            return []
        if self.light and self.light.exact:
            return [] if count > 1 else [self._place(spied)]
        self._repeat()
        if count == 1 or not self.host.player.calm:
            return [self.clue.rect]
        self._unasked_help = True
        others = [sight for sight in reversed(self.hunt.order) if not self.hunt.answer(sight)]
        others.sort(key=lambda sight: (self.hunt.has_found(sight), not sight.thing.picture))
        return sorted(map(self._place, (spied, *others[: 2 if count == 2 else 0])))

    def _place(self, sight: Sight) -> Rect:
        place = self.scene_view.place(sight.thing.around())
        if place.width > self.scene_view.rect.width / 2:
            return Rect.around(*self.scene_view.place(Box(*self.hunt.point_on(sight), 0, 0)).centre, 70)
        return place

    def how_it_went(self) -> Literal["fair"] | None:
        """A game in which waiting showed an answer was not an easy one, though no answer was wrong."""
        return "fair" if self._unasked_help and self._misses < 3 else None

    def give_up(self) -> None:
        self._showing_the_rest = True
        if self._asking and (spied := self.hunt.spied):
            self._answered(right=False)
            self._find(spied)

    # Answers

    def targets(self) -> list[Target]:
        """They are unspoken and take no focus, which would give answers away. The smallest is on top."""
        place = self.scene_view.place
        boxes = [(place(box), sight) for sight in self.hunt.sights for box in sight.thing.boxes]
        return [
            Target(rect, partial(self._choose, sight), sight.name, spoken="", pointer=self, focusable=False)
            for rect, sight in sorted(boxes, key=lambda each: -each[0].width * each[0].height)
        ]

    def _choose(self, sight: Sight) -> None:
        self._tap(sight, None, *self.scene_view.place(Box(*self.hunt.point_on(sight), 0, 0)).centre)

    def press(self, x: float, y: float) -> None:
        if self.clue.visible and self.clue.rect.contains(x, y):
            self._repeat()
        elif self.scene_view.rect.inset(-_REACH).contains(x, y):
            self._point_at(x, y)

    def _point_at(self, x: float, y: float) -> None:
        point, reach = self.scene_view.point(x, y), self.scene_view.length(_REACH)
        sight, box = self.hunt.at(*point, reach) or (None, None)
        if self._asking and sight and not sight.thing.picture and not self.hunt.is_right(sight):
            # A tap on the grass just beside the cow was meant for the cow.
            for near in (each for each in self.hunt.sights if each.thing.picture):
                if near.thing.boxes[0].distance(*point) <= reach and self.hunt.is_right(near):
                    sight, box = near, None
        self._tap(sight, box, x, y)

    def _tap(self, sight: Sight | None, box: Box | None, x: float, y: float) -> None:
        point, reach, spied = self.scene_view.point(x, y), self.scene_view.length(_REACH), self.hunt.spied
        if not self._asking:
            # After the game the scene is a picture book.
            if sight and self.clue.clue is None:
                self.host.mixer.play("pop", volume=0.5)
                self._name(sight, sight.thing.around(box), sight.name, right=False)
                self._speech.name(sight, sight.name)
        elif sight and self.hunt.is_right(sight):
            self._answered(right=True)
            self._find(sight, box)
        elif spied and self.light and self.light.exact and self.light.box.distance(*point) <= reach:
            self._find(spied)
        elif self._last_miss[0] is not sight or self.host.clock.now - self._last_miss[1] > _DOUBLE_CLICK_SECONDS:
            self._last_miss = sight, self.host.clock.now
            self._ripple = Ripple(x, y)
            self.host.clock.tween(self._ripple, 0.45, ease="out", age=1.0)
            self._miss(sight, box)

    def _miss(self, sight: Sight | None, box: Box | None) -> None:
        self.host.mixer.play("pop" if self.host.player.calm else "wrong", volume=0.5)
        if sight is None or (clue := self.hunt.clue) is None:
            return
        self._name(sight, sight.thing.around(box), self.hunt.answer(sight) or sight.name, right=False)
        if self.hunt.answer(sight):
            self.host.voice.say(_("You have found that one. Look for another!"), then=self._repeat)
            return
        if not self.hunt.clues.is_arguable(clue, sight):
            self._answered(right=False)
        self._speech.explain(sight, clue, self.hunt.clues, self._repeat)

    def _answered(self, *, right: bool) -> None:
        """Once the thing has been shown, the child's tap says nothing about the clue."""
        clue, spied = self.hunt.clue, self.hunt.spied
        if clue is None or spied is None or (self.light and self.light.exact):
            return
        self._misses += not right
        if clue.kind in (Kind.SOUND, Kind.LETTER):
            self.host.answered(clue.text, right)
        else:
            is_read = clue.kind in (Kind.BLEND, Kind.SPELT, Kind.WORD, Kind.JUMBLED, Kind.GAPS)
            self.host.answered(spied.name, right, language=spied.language, picture=not is_read)

    def _find(self, sight: Sight, box: Box | None = None) -> None:
        self._stop_counting()
        self.hunt, self.light, self._asking, self.under_way = self.hunt.found(sight, box), None, False, True
        find, self._letter_told = self.hunt.finds[-1], False
        self._cards.append(card := self._card(find))
        self.host.mixer.play("pop" if self._showing_the_rest else "right")
        self._name(sight, find.box, find.name, right=True)
        self.host.clock.tween(card, 0.7, delay=0.7, flown=1.0)
        if self._showing_the_rest or not sight.noise or not self.host.player.calm:
            # Against the clock, no find may take longer than another.
            self._speech.name(sight, find.name, noise=False)
            self.host.clock.after(_CHEER_SECONDS, self._ask)
            return
        # The next clue waits for the noise and the name to be said, but not for ever.
        self._cheer, earliest = self.host.clock.after(_LONGEST_CHEER_SECONDS, self._end_cheer), self.host.clock.now
        self._speech.name(sight, find.name, then=partial(self._end_cheer_at, earliest + _CHEER_SECONDS))

    def _end_cheer_at(self, time: float) -> None:
        if self._cheer:
            self._cheer.cancel()
            self._cheer = self.host.clock.after(max(0, time - self.host.clock.now), self._end_cheer)

    def _end_cheer(self) -> None:
        self._cheer = None
        self._ask()

    def _picture(self, sight: Sight, box: Box) -> Drawable:
        return sight.thing.picture or cut_out(self.hunt.scene, box)

    def _card(self, find: Find, flown: float = 0.0) -> FindCard:
        (left, top, width, height), picture = find.box, find.sight.thing.picture
        # At its foot, where it hides no face.
        tick = (left + width * 0.9, top + height * 0.95) if picture else self.hunt.point_on(find.sight)
        return FindCard(find, self._picture(find.sight, find.box), Box(*tick, 0, 0), flown)

    def _name(self, sight: Sight, box: Box, name: str, *, right: bool) -> None:
        light = self.light if self.light and self.light.exact and sight is self.hunt.spied else None
        self._name_tag = NameTag(sight, box, name, right, has_finger=bool(light), point=light.point if light else None)
        self.host.clock.tween(self._name_tag, _CHEER_SECONDS if right else 2.4, ease="even", age=1.0)

    # The keyboard

    def key(self, name: str) -> None:
        if name in ("enter", "space"):
            self._point_at(*self.magnifier.point)
        elif name == "r":
            self._repeat()
        else:
            self.magnifier.key(name)

    def key_up(self, name: str) -> None:
        self.magnifier.key_up(name)

    def _hop(self, sight: Sight) -> float:
        since = (self.wave - 0.6 * sight.thing.boxes[0].left / self.hunt.scene.size[0]) / 0.4
        return 1.5 * math.sin(since * 2 * math.tau) * (1 - since) if 0 < since < 1 and self.hunt.spied is None else 0

    def draw(self, canvas: Canvas) -> None:
        scene_view, name_tag = self.scene_view, self._name_tag if self._name_tag and self._name_tag.age < 1 else None
        scene_view.draw_frame(canvas)
        # The file is drawn for the very pixels of the screen, which takes a moment; what was read is at hand.
        if not canvas.picture(scene_view.scene.picture, scene_view.rect, cover=True, radius=RADIUS):
            canvas.picture(scene_view.scene.image, scene_view.rect, cover=True, radius=RADIUS)
        moving = None if self.host.area.less_motion else name_tag
        is_piece = moving and not moving.sight.thing.picture and moving.box.width < scene_view.scene.size[0] / 2
        if moving and is_piece and moving.wriggle:
            scene_view.draw_piece(canvas, moving.box, moving.swell, moving.wriggle)
        for sight in self.hunt.standing:
            motion = (moving.swell, moving.wriggle) if moving and moving.sight is sight else (1, self._hop(sight))
            scene_view.draw_thing(canvas, sight.thing, sight.thing.boxes[0], *motion)
        for tick in (scene_view.place(card.tick).centre for card in self._cards if card.flown):
            canvas.circle(*tick, 15, theme.WHITE)
            canvas.picture("yes", Rect.around(*tick, 28))
        if self.light:
            self.light.draw(canvas, scene_view)
        draw_progress(canvas, self._row, self.hunt.wanted, self._cards, scene_view)
        if self.host.area.keyboard:
            self.magnifier.draw(canvas)
        if self._ripple and self._ripple.age < 1:
            self._ripple.draw(canvas)
        if name_tag:
            name_tag.draw(canvas, scene_view)
