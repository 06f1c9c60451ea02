"""I Spy on screen: asking each clue, answering clicks, and helping a child who is stuck."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from playshelf import Activity, Game, ScoreTable, Target, Timer, Translator, language
from playshelf.ui import Canvas, Rect, theme
from playshelf_ispy.painting import cut_out, painted
from playshelf_ispy.rules import FINDS, Find, Sight, deal
from playshelf_ispy.scene import Box
from playshelf_ispy.screen.clue import Clue, clue_words
from playshelf_ispy.screen.magnifier import Magnifier
from playshelf_ispy.screen.marks import Light, NameTag, Ripple
from playshelf_ispy.screen.progress import FindCard, draw_progress
from playshelf_ispy.screen.scene_view import RADIUS, SceneView

_ = Translator(__name__)

_PENALTY_SECONDS = 10
_CHEER_SECONDS = 1.6
_DOUBLE_CLICK_SECONDS = 0.5
_LONGEST_CLUE_SECONDS = 7
_REACH = 14
"""How far a small hand may miss."""


class ISpy(Activity):
    def start(self) -> None:
        self.clue = Clue(self._repeat)
        self.host.area.add(self.clue)

    def new_game(self, game: Game) -> None:
        self.hunt = deal(game.content, game.level, game.seed, language())
        if self.hunt.wanted < FINDS[game.level]:
            # A smaller game must not push the level's real times off its table.
            self.host.scores.declare(ScoreTable(id=f"time-{self.hunt.wanted}-things", per_level=False))
        self.magnifier, self._seed = Magnifier(self.host.clock), game.seed
        self.light: Light | None = None
        self._cards: list[FindCard] = []
        self._name_tag: NameTag | None = None
        self._ripple: Ripple | None = None
        self._countdown: Timer | None = None
        self._last_miss: tuple[Sight | None, float] = (None, -math.inf)
        self._asking = self._showing_the_rest = False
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
        return {"scene": self.hunt.checksum, "finds": self.hunt.numbered_finds, "hints": hints}

    def _take_up(self, state: Mapping[str, Any]) -> None:
        if state["scene"] != self.hunt.checksum:
            raise ValueError("The scene has changed")
        self.hunt = self.hunt.replayed(state["finds"])
        self._cards = [self._card(find, flown=1.0) for find in self.hunt.finds]
        if state["hints"] and (spied := self.hunt.spied):
            self._light_up(spied, exact=state["hints"] == 2)

    def resize(self) -> None:
        room, scene = self.host.area.rect.inset(16, 10), self.hunt.scene
        self.clue.visible = bool(self.clue.letter)
        if not self.clue.visible:
            # With nothing left to ask, the scene has all the room that the result leaves.
            picture = room.cut_bottom(110, 14)[1].fit(scene.shape)
            self._row, rest = Rect.around(*room.centre, room.width, picture.height + 124).cut_bottom(110, 14)
            card = self.clue.rect
        elif room.width >= room.height:
            picture = room.cut_left(212, 18)[1].cut_bottom(84, 14)[1].fit(scene.shape)
            both = Rect.around(*room.centre, min(room.width, 230 + max(picture.width, 860)), picture.height + 98)
            card, rest = both._replace(y=room.y, height=room.height).cut_left(212, 18)
            self._row, rest = rest._replace(y=both.y, height=both.height).cut_bottom(84, 14)
        else:
            picture = room.cut_top(190, 24)[1].cut_bottom(230, 24)[1].fit(scene.shape)
            card, rest = Rect.around(*room.centre, room.width, picture.height + 468).cut_top(190, 24)
            self._row, rest = rest.cut_bottom(230, 24)
        self.clue.place(card)
        self.scene_view = SceneView(scene, rest.fit(scene.shape))
        self.magnifier.rect = self.scene_view.rect

    # Clues

    def _ask(self) -> None:
        spied = self.hunt.spied
        self.clue.letter, self.clue.again.enabled = spied.letter if spied else "", spied is not None
        self._bounce_letter()
        if spied is None:
            self.host.win()
        elif self._showing_the_rest:
            self.host.clock.after(0.2, partial(self._find, spied))
        else:
            self._asking = True
            # The letter comes last in the clue, so the time starts after it, or would have if it is cut off.
            if not (self.light and self.light.exact):
                self._countdown = self.host.clock.after(_LONGEST_CLUE_SECONDS, self._start_counting)
            self._say_clue(then=self._start_counting)

    def _start_counting(self) -> None:
        if self._countdown:
            self._stop_counting()
            self._count_down(self.host.settings["timeout"], self.host.settings["timeout"])

    def _say_clue(self, then: Callable[[], None] | None = None) -> None:
        self.host.voice.say(clue_words(), self.clue.letter.upper(), then=then)

    def _repeat(self) -> None:
        if self._asking:
            self._bounce_letter()
            self._say_clue()

    def _bounce_letter(self) -> None:
        self.clue.grown = 0.6
        self.host.clock.tween(self.clue, 0.4, ease="spring", grown=1.0)

    def _count_down(self, left: int, whole: int) -> None:
        """By whole seconds, so that nothing is drawn in between."""
        if left:
            self.clue.time_left = None if self.host.player.calm else left / whole
            self._countdown = self.host.clock.after(1, partial(self._count_down, left - 1, whole))
        else:
            self.host.mixer.play("hint")
            self.host.scores.penalty(_PENALTY_SECONDS)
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
        is_wide = (
            box.width > self.hunt.scene.size[0] / 2
        )  # Under the sky or the grass, it would point at something else.
        self.light = Light(box, exact, Box(*self.hunt.point_on(spied), 0, 0) if is_wide else None)
        self.host.clock.tween(self.light, 0.5, ease="out", lit=1.0)

    def _show_spied(self) -> None:
        """The light stays until the child taps it, so that a game never plays itself."""
        if spied := self.hunt.spied:
            self._stop_counting()
            self._light_up(spied, exact=True)
            self._name(spied, spied.thing.around(), spied.name, right=False)
            self.host.voice.say(_("Here it is!"), then=partial(self._say_name, spied, spied.name))

    def hint(self) -> bool:
        """The first lights a part of the scene, and the second the object."""
        if not self._asking or (spied := self.hunt.spied) is None or (self.light and self.light.exact):
            return False
        if self.light:
            self._answered(right=False)
            self._show_spied()
            return True
        self._light_up(spied, exact=False)
        self.host.voice.say(_("Look over here!"))
        return True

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
        self._point_at(*self.scene_view.place(Box(*self.hunt.point_on(sight), 0, 0)).centre)

    def press(self, x: float, y: float) -> None:
        if self.clue.visible and self.clue.rect.contains(x, y):
            self._repeat()
        elif self.scene_view.rect.inset(-_REACH).contains(x, y):
            self._point_at(x, y)

    def _point_at(self, x: float, y: float) -> None:
        point, reach, spied = self.scene_view.point(x, y), self.scene_view.length(_REACH), self.hunt.spied
        sight, box = self.hunt.at(*point, reach) or (None, None)
        if not self._asking:
            # After the game the scene is a picture book.
            if sight and not self.clue.letter:
                self._name(sight, sight.thing.around(box), sight.name, right=False)
                self._say_name(sight, sight.name)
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
        self.host.mixer.play("wrong", volume=0.5)
        if sight is None:
            return
        self._name(sight, sight.thing.around(box), sight.name_with(self.clue.letter) or sight.name, right=False)
        if sight.name_with(self.clue.letter):
            self.host.voice.say(_("You have found that one. Look for another!"))
        else:
            self._answered(right=False)
            self._say_name(sight, sight.name, _("begins with"), sight.letter.upper())

    def _answered(self, *, right: bool) -> None:
        """Once the thing has been shown, the child's tap says nothing about the letter."""
        if not (self.light and self.light.exact):
            self.host.answered(self.clue.letter.lower(), right)

    def _find(self, sight: Sight, box: Box | None = None) -> None:
        self._stop_counting()
        self.hunt, self.light, self._asking, self.under_way = self.hunt.found(sight, box), None, False, True
        find = self.hunt.finds[-1]
        self._cards.append(card := self._card(find))
        self.host.mixer.play("pop" if self._showing_the_rest else "right")
        self._name(sight, find.box, find.name, right=True)
        self._say_name(sight, find.name)
        self.host.clock.tween(card, 0.7, delay=0.7, flown=1.0)
        self.host.clock.after(_CHEER_SECONDS, self._ask)

    def _card(self, find: Find, flown: float = 0.0) -> FindCard:
        (left, top, width, height), picture = find.box, find.sight.thing.picture
        # At its foot, where it hides no face.
        tick = (left + width * 0.9, top + height * 0.95) if picture else self.hunt.point_on(find.sight)
        return FindCard(find, picture or cut_out(self.hunt.scene, find.box), Box(*tick, 0, 0), flown)

    def _name(self, sight: Sight, box: Box, name: str, *, right: bool) -> None:
        self._name_tag = NameTag(sight, box, name, right)
        self.host.clock.tween(self._name_tag, _CHEER_SECONDS if right else 2.4, ease="even", age=1.0)

    def _say_name(self, sight: Sight, name: str, *more: str) -> None:
        is_own = name == sight.name and not self.host.voice.is_recorded(name, sight.language)
        spoken = sight.sound if sight.sound and is_own else name
        if sight.language == language():
            self.host.voice.say(spoken, *more)
        else:
            then = partial(self.host.voice.say, *more) if more else None
            self.host.voice.say(spoken, language=sight.language, then=then)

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

    def draw(self, canvas: Canvas) -> None:
        scene_view, name_tag = self.scene_view, self._name_tag if self._name_tag and self._name_tag.age < 1 else None
        scene_view.draw_frame(canvas)
        # The file is drawn for the very pixels of the screen, which takes a moment; what was read is at hand.
        if not canvas.picture(scene_view.scene.picture, scene_view.rect, cover=True, radius=RADIUS):
            canvas.picture(scene_view.scene.image, scene_view.rect, cover=True, radius=RADIUS)
        for sight in (sight for sight in self.hunt.sights if sight.thing.picture):
            swell = name_tag.swell if name_tag and name_tag.sight is sight else 1
            scene_view.draw_thing(canvas, sight.thing, sight.thing.boxes[0], swell)
        for tick in (scene_view.place(card.tick).centre for card in self._cards if card.flown):
            canvas.circle(*tick, 17, theme.WHITE)
            canvas.picture("yes", Rect.around(*tick, 32))
        if self.light:
            self.light.draw(canvas, scene_view)
        draw_progress(canvas, self._row, self.hunt.wanted, self._cards, scene_view)
        if self.host.area.keyboard:
            self.magnifier.draw(canvas)
        if self._ripple and self._ripple.age < 1:
            self._ripple.draw(canvas)
        if name_tag:
            name_tag.draw(canvas, scene_view)
