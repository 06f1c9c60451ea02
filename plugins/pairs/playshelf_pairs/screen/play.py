"""One game on screen: the look at the cards beforehand, each turn, the computers' pace, and the end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playshelf import Host, Target, Timer, Translator, TurnBanner, in_language, language_of
from playshelf.media import Source, plain_text
from playshelf.turns import Match, Sitting, Step
from playshelf.ui import Canvas, Rect, theme
from playshelf_pairs.dealing import Deal
from playshelf_pairs.lessons import Lesson, Subject
from playshelf_pairs.rules import TEACHER, Table, View
from playshelf_pairs.scenery import Scenery
from playshelf_pairs.screen.board import FLIP_SECONDS, Board
from playshelf_pairs.screen.card_text import CardText, Ending
from playshelf_pairs.screen.faces import corner
from playshelf_pairs.screen.lesson_strip import LessonStrip
from playshelf_pairs.screen.sidebar import YOURS, Sidebar
from playshelf_pairs.tries import Verdict, judge

_ = Translator(__name__)

WRONG_SECONDS = 1.4
_THINKING_SECONDS = 0.8
_SHOWING_SECONDS = 7.0
_FACT_SECONDS = 1.6
"""How much longer a robot or the celebration waits, so as not to speak over a fact."""
_BLINKS = {"none": 0, "fast": 2, "slow": 4}
_PREVIEW_SECONDS = {"fast": 1.5, "slow": 4.0}
"""For a dozen cards; more get longer."""


class Play:
    """A timed game keeps to fixed options, so that its scores can be compared.

    It shows the sitting's views, wherever the game is judged. Only the preview and the help look at the match.
    `moved` is called after each try, and `ended` once the last cards are at rest.
    """

    def __init__(
        self,
        host: Host,
        deal: Deal,
        scenery: Scenery,
        sitting: Sitting,
        *,
        timed: bool,
        moved: Callable[[], None],
        ended: Callable[[], None],
    ) -> None:
        self.deal, self.scenery, self.sitting, self.timed = deal, scenery, sitting, timed
        self.match: Match[Table, int] | None = sitting.match
        self._view = _view_of(sitting.step)
        self._host, self._rules, self._moved, self._ended = host, deal.rules, moved, ended
        self._turn = TurnBanner(host)
        """Only says whose turn it is. The sidebar shows that, beside each player's stack."""
        self._sidebar = Sidebar(sitting, deal.size, len(deal.faces) // deal.size, self._turn)
        self._card_text = CardText(host, deal)
        self.board = Board(host, deal, scenery.back, self._sidebar)
        self._ready = self._showing = self._was_helped = False
        self._strip = LessonStrip(host, _(deal.subject.value) if deal.subject else "")
        self._seen = set(self._view.seen)
        """The places that had been turned before this try."""
        self.fact_seconds = 0.0
        self._count = ""
        self._wrong: tuple[Timer, float] | None = None
        self._waiting: Timer | None = None
        self._ending: Ending | None = None
        self._room = host.area.rect
        sitting.changed = self._show

    def _option(self, setting: str, when_timed: object) -> object:
        return when_timed if self.timed else self._host.settings[setting]

    def resize(self) -> None:
        room = self._host.area.rect.inset(20, 12)
        # At the end the host's card tells the score, and the players' strip gives it room.
        rest = self._sidebar.place(room, narrow=len(self.deal.faces) > 48)
        self._room = self._card_text.place(self._strip.place(room if self._card_text.ended else rest))
        self.board.place(self._room)

    # Beginning

    def begin(self) -> None:
        self.resize()
        if not self.sitting.networked:  # Between computers, the first turn is said too.
            self._turn.follow(self.sitting, aloud=False)
        if not self._accepts(self._view):
            return
        if self._view.moves:
            self._catch_up()
            return
        self.board.fan_out()
        if self.sitting.networked:
            self._open()
        else:
            self._count_down(5 if self._option("countdown", False) else -1)

    def say_rule(self) -> None:
        """A set with an opening text of its own has said it already, and a countdown is not interrupted."""
        deal, title = self.deal, in_language(self.deal.set.title)
        if in_language(deal.scenario.begin_text) or self._count:
            return
        if deal.subject:
            self._host.voice.say(_(deal.subject.value))
        elif deal.scenario.different:
            self._host.voice.say(*([title] if title.endswith("?") else []), _("Find the cards that go together."))
        elif deal.size <= 3:
            self._host.voice.say(_("Find two the same.") if deal.size == 2 else _("Find three the same."))

    def _accepts(self, view: View) -> bool:
        if self.match or view.fits(len(self.deal.faces), self.deal.size, len(self.sitting.seats)):
            return True
        self._ready = False
        refuse_game(self._host, self.sitting)
        return False

    def _catch_up(self) -> None:
        """Lays out the table as it stands, for a saved game or after a cut connection."""
        view, vanish = self._view, bool(self._option("vanish", True))
        self._seen = set(view.seen) - set(view.up)
        self.board.clear()
        self.board.learn(view.cards)
        for place in sorted(range(len(view.cards)), key=lambda place: view.turned_at[place]):
            if (owner := view.owners[place]) is not None:
                self.board.take([place], owner, blinks=0, vanish=vanish, at_once=True)
        self.board.turn(view.up, up=True)
        if not self.sitting.step.over:
            self._open()
        elif not self._card_text.ended:
            self._wait(0, self._end)

    def _count_down(self, number: int) -> None:
        self._count = "" if number < 0 else str(number or _("Go!"))
        if number >= 0:
            self._host.mixer.play("pop" if number else "right")
            self._host.voice.say(self._count)
            self._host.clock.after(0.8, partial(self._count_down, number - 1))
        elif self.match and (seconds := _PREVIEW_SECONDS.get(str(self._option("preview", "none")))):
            self.board.learn(self.match.state.cards)
            places = range(len(self.deal.faces))
            self._host.clock.after(0.6, partial(self.board.turn, places, up=True))
            self._host.clock.after(0.6 + seconds * max(1, len(places) / 12) ** 0.5, self._end_preview)
        else:
            self._open()

    def _end_preview(self) -> None:
        if not self._showing:
            self.board.turn(range(len(self.deal.faces)), up=False)
            self._open()

    def _open(self) -> None:
        self._ready = True
        self._next()

    # Turns

    def targets(self) -> list[Target]:
        if self._ending:
            return [Target(self._room, self._close_ending, _("OK"))]
        return [self._target(place) for place in self.board.lying()]

    def _target(self, place: int) -> Target:
        """A card goes by its place, never its face. Under the pointer it is silent, so as not to cut off a name."""
        rect, spoken = self.board.rect(place), str(place + 1) if self._host.area.keyboard else ""
        caption, hinted = _("Card {number}").format(number=place + 1), place in self.board.pointed_at[:1]
        pick = partial(self._pick, place)
        return Target(rect.inset(-2), pick, caption, spoken=spoken, id=place, radius=corner(rect), hinted=hinted)

    def _close_ending(self) -> None:
        if self._ending and self._host.clock.now > self._ending.stays_until:
            self._ending.close()
            self._ending = None

    def _pick(self, place: int) -> None:
        if self.board.shows(place):
            self._tell_of(place)
        elif self.may_turn(place):
            if self._wrong:
                # An eager child need not wait, but the wait still goes on the clock.
                self._host.scores.seconds += max(0, self._wrong[1] - self._host.clock.now) if self.timed else 0
                self._turn_back()
            self.sitting.play(place)

    def may_turn(self, place: int) -> bool:
        free = self._ready and not self._showing and not (self._wrong and place in self._view.last_try)
        return free and place in self.sitting.step.moves

    def _tell_of(self, place: int) -> None:
        card = self.board.face(place).card
        self._card_text.show(card, *map(self.board.rect, (place, *(self._view.up or self._view.last_try))))
        if (lesson := self._lesson_at(place)) and not card.sound:
            if self._view.owners[place] is not None:
                self._say_fact(lesson)
                return
            if (clue := lesson.clue(card)) is not None:
                self._host.voice.stop()
                if clue:
                    self._host.voice.say(clue)
                return
        name = self.deal.set.name_of(card, ended=self._card_text.ended)
        spoken_in = (language_of(card.name) if name else "") or self.deal.scenario.language
        # On a card with no picture the sound is what is to be matched.
        is_recorded = name and card.picture is not None and self._host.voice.is_recorded(name, spoken_in)
        if card.sound and not is_recorded:
            self._host.voice.stop()
            self._host.mixer.play(card.sound, channel="voice")
        elif words := name or plain_text(in_language(card.text)):
            self._host.voice.say(words, language=spoken_in)

    def _lesson_at(self, place: int) -> Lesson | None:
        card = self.board.face(place).card
        return next((each for each in self.deal.lessons if each and card in (each.question, each.answer)), None)

    def _say_fact(self, lesson: Lesson) -> None:
        self._strip.show(lesson.written_fact)
        spoken_in = language_of(lesson.question.name) or self.deal.scenario.language
        # "equals" is in the player's language, and a sum's figures can be read in any.
        self._host.voice.say(*lesson.spoken_fact, language="" if lesson.subject is Subject.SUMS else spoken_in)

    def _show(self, step: Step) -> None:
        if not self._accepts(view := _view_of(step)):
            return
        self._cover_wrong_try()
        before, self._view = self._view, view
        if self._waiting:
            self._waiting.cancel()
        if step.mover is not None and view.moves and view.moves == before.moves + 1:
            self._turned((view.up or view.last_try)[-1], step.mover)
        else:
            self._catch_up()
        self._moved()

    def _turned(self, place: int, mover: int) -> None:
        view = self._view
        self.board.learn(view.cards)
        self.board.turn([place], up=True)
        self._was_helped |= place in self.board.pointed_at
        self.board.pointed_at = [other for other in self.board.pointed_at if other != place and view.up]
        self._host.mixer.play("flip")
        self._strip.show()
        if not self._showing:
            self._tell_of(place)
        if self.sitting.seats[mover].kind == TEACHER and (card := view.seen.get(place)):
            self.board.pointed_at = [at for at, seen in view.seen.items() if seen.group == card.group and at != place]
        if view.up:
            self._next()
            return
        verdict = self._judge(mover)
        if view.owners[place] is None:
            self._missed(gently=verdict is Verdict.FIRST_LOOK)
        else:
            self._found(mover)

    def _judge(self, mover: int) -> Verdict:
        """Records the try if it shows what the child knows. Luck does not, nor a card that was pointed at."""
        view, size = self._view, self.deal.size
        group = (view.cards[view.last_try[0]] or 0) // size
        groups = [None if card is None else card // size for card in view.cards]
        left = len({*view.last_try, *(place for place, owner in enumerate(view.owners) if owner is None)})
        verdict, self._seen = judge(view.last_try, groups, self._seen, left), set(view.seen)
        right = verdict is Verdict.KNOWN
        counts = not self._was_helped if right else verdict is Verdict.MISSED
        question, self._was_helped = self.deal.question_of(group), False
        if question.item and counts and mover in self.sitting.here and not self._showing:
            self._host.answered(right=right, seat=self.sitting.seats[mover], **question._asdict())
        return verdict

    def _missed(self, *, gently: bool) -> None:
        """A first look is no mistake, so its cards do not shake, and its sound is soft."""
        if not gently:
            self.board.shake(self._view.last_try)
        self._sound("sound-wrong", self.deal.set.wrong_sound or "wrong", 0.35 if gently else 1)
        self._wrong = self._host.clock.after(WRONG_SECONDS, self._turn_back), self._host.clock.now + WRONG_SECONDS

    def _cover_wrong_try(self) -> None:
        if self._wrong:
            self._wrong[0].cancel()
            self._wrong = None
            self.board.turn(self._view.last_try, up=False)

    def _turn_back(self) -> None:
        if self._wrong:
            self._cover_wrong_try()
            self._card_text.show(None)
            self._next()

    def _found(self, seat: int) -> None:
        self._sound("sound-right", self.deal.set.right_sound or "right")
        blinks, vanish = _BLINKS[str(self._option("blink", "fast"))], bool(self._option("vanish", True))
        over = self.sitting.step.over
        self.fact_seconds = _FACT_SECONDS if self._lesson_at(self._view.last_try[-1]) and not self._showing else 0
        seconds = self.board.take(self._view.last_try, seat, blinks=blinks, vanish=vanish and not over)
        if over:
            self._turn.follow(self.sitting)
            self._wait(min(seconds, 0.7), self._end)
        else:
            self._next(seconds / 2 + self.fact_seconds)

    def _sound(self, switch: str, sound: str | Source, volume: float = 1) -> None:
        if self._host.settings[switch] and not self._showing:
            self._host.clock.after(FLIP_SECONDS, partial(self._host.mixer.play, sound, volume=volume))

    def _next(self, wait: float = 0) -> None:
        sitting, seat = self.sitting, self.sitting.step.to_move
        self._turn.follow(sitting, aloud=not self._view.up and not self._showing)
        self.board.asleep = sitting.networked and seat not in sitting.here
        if not self._showing and (sitting.sets_pace or sitting.networked):
            self._wait(wait + _THINKING_SECONDS if sitting.sets_pace else FLIP_SECONDS, sitting.go_on)

    def _wait(self, seconds: float, then: Callable[[], object]) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._waiting = self._host.clock.after(seconds, then)

    def _end(self) -> None:
        self._turn.follow(self.sitting)
        self.board.lay_out_again()
        self._card_text.ended = True
        self.resize()
        if self.deal.set.end_screen and self.scenery.ending and not self._showing:
            self._ending = Ending(self._host, self.deal.set.end_screen, self.scenery.ending)
        self._ended()

    # Help

    def hint(self) -> bool:
        moves = [place for place in self.sitting.step.moves if self.may_turn(place)]
        if self.sitting.networked or not self.match or self.board.pointed_at or not moves:
            return False
        state = self.match.state
        first = state.up[0] if state.up else max(moves, key=lambda place: state.turned_at[place])
        self.board.pointed_at = [place for place in (first, *self._rules.mates(state, first)) if place not in state.up]
        return True

    def nudge_places(self, count: int) -> list[Rect]:
        """One new card to begin a try, and then all that may follow it. At last a calm game shows a mate once seen."""
        view, moves = self._view, [place for place in self.sitting.step.moves if self.may_turn(place)]
        if not moves or self._wrong:
            return []
        if count == 2:
            self.say_rule()
        if pointed := [place for place in self.board.pointed_at if place in moves]:
            moves = pointed[:1]
        elif not view.up:
            moves = [min(moves, key=lambda place: view.turned_at[place])]
        elif count >= 3 and self._host.player.calm and len(self.sitting.seats) == 1:
            group = view.seen[view.up[0]].group
            if mates := [place for place in moves if place in view.seen and view.seen[place].group == group]:
                moves, self._was_helped = mates[:1], True
        elif self.deal.set.sides_apart:
            side = len(view.cards) // view.size
            moves = [place for place in moves if place // side not in {up // side for up in view.up}] or moves
        return [self.board.rect(place) for place in moves]

    def show_the_rest(self) -> None:
        def show_one() -> None:
            self._turn_back()
            if moves := match.legal_moves():
                up = match.state.up
                mates = self._rules.mates(match.state, up[0]) if up else []
                self.sitting.step = replace(self.sitting.step, moves=moves)  # The robots' turns are played too.
                self.sitting.play(next((place for place in mates if place in moves), moves[0]))
                self._host.clock.after(pace, show_one)

        assert self.match
        match, self._showing, self.board.pointed_at = self.match, True, []
        if self._waiting and not match.over:
            self._waiting.cancel()
        pace = min(0.4, _SHOWING_SECONDS / max(1, len(match.legal_moves())))
        show_one()

    def draw(self, canvas: Canvas) -> None:
        self.scenery.draw(canvas, self._host.area.rect.inset(8, 2), self._host.settings["background"])
        if not self._card_text.ended:
            self._sidebar.draw(canvas)
        if self.sitting.networked and self._turn.ours:
            canvas.box(self._room.inset(-10), YOURS, radius=theme.RADIUS, outline=7)
        self.board.draw(canvas)
        self._strip.draw(canvas)
        self._card_text.draw(canvas)
        if self._ending:
            self._ending.draw(canvas, self._room)
        if self._count:
            badge = Rect.around(*self._room.centre, 280)
            canvas.box(badge, theme.GOLD, radius=140, shadow=True)
            canvas.text(self._count, badge.inset(34), size=150, bold=True)


def _view_of(step: Step) -> View:
    """All seats see the same."""
    view: View = next(iter(step.views.values()))
    return view


def refuse_game(host: Host, sitting: Sitting) -> None:
    host.tell(_("Your friend's cards cannot be shown here."), "🩹")
    sitting.close()
