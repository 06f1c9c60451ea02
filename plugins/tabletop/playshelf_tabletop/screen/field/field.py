"""The playing field: it shows and animates a scene, and tells which move a click makes."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from playshelf import Target
from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_tabletop.formats.configuration import Configuration
from playshelf_tabletop.formats.layout import Layout
from playshelf_tabletop.formats.materials import Look
from playshelf_tabletop.rules import Refusal, Scene, Spot
from playshelf_tabletop.screen.field import guides, painting, picking, reactions
from playshelf_tabletop.screen.field.background import paint_background, paint_board
from playshelf_tabletop.screen.field.camera import Camera
from playshelf_tabletop.screen.field.frames import Frames
from playshelf_tabletop.screen.field.landscape import paint_trail, scenery
from playshelf_tabletop.screen.field.layout import Pose, best_plan, player_indexes
from playshelf_tabletop.screen.field.places import Places
from playshelf_tabletop.screen.field.players import (
    Label,
    PlayerInfo,
    labels_of,
    paint_player,
    paint_saying,
    picture_bounds,
)
from playshelf_tabletop.screen.field.portraits import portrait_on
from playshelf_tabletop.screen.field.refusals import Explanation, Refused, with_stand_ins
from playshelf_tabletop.screen.field.spacing import around, spaced_plan
from playshelf_tabletop.screen.field.sprite import Snapshot, Span, Sprite
from playshelf_tabletop.screen.field.trail import trail_plans
from playshelf_tabletop.screen.field.transition import Count, Transition

if TYPE_CHECKING:
    from playshelf import Activity, Host, Timer

_SLACK, _RING = 28, 10
_HOVERED = 1.5
_SHADE, _SHADE_RADIUS = "#CFE0B0D0", 40
_UNIT = Rect(0, 0, 1, 1)
_WOBBLE, _POINTING, _POP = 0.45, 2.4, 0.4


class Field:
    """Points and rectangles are in the activity's units."""

    def __init__(self, host: Host, configuration: Configuration, look: Look, tick: Callable[[str], object]) -> None:
        self._tick = tick
        self._host, self._configuration = host, configuration
        self.camera = Camera(configuration.settings.zoom, configuration.settings.align)
        self._scene = Scene(spots={})
        self._players: Sequence[PlayerInfo] = ()
        self._viewer: int | None = None
        self._hidden: int | None = None
        self._spots: dict[Spot, None] = {}
        self.sprites: list[Sprite] = []
        self._marks: list[picking.Mark] = []
        self._labels: list[list[Label]] = []
        self._hovered = self._pointed = self._taught = ""
        self._pointing = self._new_turn = self._teaching = self._bursting = Span()
        self._last_to_move: Sequence[bool] = ()
        self._reactions = reactions.Reactions()
        self._zoom_in_play = 1.0
        self._ticks: list[Timer] = []
        self._counts: Sequence[Count] = ()
        self._explanation: Explanation | None = None
        self._explained_view = _UNIT
        """A zoom or a pan changes it, which takes the explanation away."""
        self._wiggling: Rect | None = None
        self._wiggle = Span()
        self._frames = Frames(host)
        self.set_look(look)

    def set_look(self, look: Look) -> None:
        self._look = look
        self._plan_afresh()

    def _plan_afresh(self) -> None:
        size, layouts = self._configuration.settings.field_size, self._configuration.layouts or (Layout(),)
        trail = self._scene.trail
        self._plans = trail_plans(trail) if trail else [spaced_plan(layout, size, self._look) for layout in layouts]
        self._plan = best_plan(self._plans, self.camera.window[2:])
        self.camera.frame(self.camera.window, self._plan.size)
        self._lay_afresh()

    def place(self, rect: Rect) -> None:
        """The field is fitted to this. Its background fills the activity's whole area."""
        # The result card takes a part of the window. A table of cards then gives up its empty edges, and not its size.
        closes_in = (
            self._reactions.winners and self.camera.follows_window and not (self._plan.board or self._scene.trail)
        )
        shape = rect.width * (1.5 if closes_in else 1), rect.height
        before, self._plan = self._plan, best_plan(self._plans, shape)
        self.camera.frame(rect, self._plan.size)
        self._explanation = None
        if self._plan is not before:
            self._lay_afresh()
        if closes_in:
            used = [each.laid.pose.bounds for each in self._present()]
            used += [box for labels in self._labels for _element, box in labels]
            self.camera.close_in(around(used or [self._plan.inner]).inset(-12, 0), self._zoom_in_play)

    def show(
        self, scene: Scene, players: Sequence[PlayerInfo], viewer: int | None, *, animate: bool = True, speed: float = 1
    ) -> float:
        """Gives the seconds until all is at rest. At a `speed` of 2 that takes half as long."""
        now, self._explanation = self._host.clock.now, None
        scene = with_stand_ins(scene) if scene.unlit else scene
        to_move, was_over = [each.to_move for each in self._players], bool(self._reactions.winners)
        if was_over:
            self._reactions = reactions.Reactions()
            self.place(self.camera.window)
        if scene.trail != self._scene.trail:
            self._scene, self._spots = Scene(spots={}, trail=scene.trail), {}
            self._plan_afresh()
        self._spots |= dict.fromkeys(_spots_of(scene))
        if (viewer, len(players)) != (self._viewer, len(self._players)):
            self._turn_to(viewer, players, scene)
        self._scene, self._players, self._hidden, self._pointed = scene, players, None, ""
        self._taught = ""
        self._places.settle(self._spots)
        if animate:
            settles = self._set_off(1 / max(speed, 0.01))
            if [each.to_move for each in players] != to_move:
                self._last_to_move, self._new_turn = to_move, self._frames.decoration(_POP, settles)
            self._react()
        else:
            self._jump()
        self._offer()
        self._reach_a_move()
        rests = max([now + self.counting, *(sprite.rests for sprite in self.sprites)])
        self._frames.draw_until(rests)
        return rests - now

    @property
    def first_landing(self) -> float:
        """The seconds until the first thing that is under way comes down."""
        now = self._host.clock.now
        return min((sprite.lands - now for sprite in self.sprites if sprite.lands > now), default=0)

    @property
    def counting(self) -> float:
        """The seconds until the last hop has been counted."""
        return max(0, self._counts[-1].span.end - self._host.clock.now) if self._counts else 0

    def teach(self, move: Any) -> None:
        """A hand points at that move until the next `show`."""
        for sprite in self._making(move)[:1]:
            self._taught, self._teaching = sprite.laid.key, self._frames.decoration(_POINTING, self._host.clock.now)
            self._host.area.redraw()

    def celebrate(self, winners: Collection[int]) -> None:
        """The winners dance, and the others clap."""
        span = self._frames.decoration(reactions.DANCE_SECONDS, self._host.clock.now)
        self._reactions = reactions.Reactions({}, frozenset(winners), span, self._host.area.less_motion)
        self._zoom_in_play = self.camera.zoom

    def tickle(self, x: float, y: float) -> None:
        """A player whose picture is tapped jumps for joy, and a trail's scenery wiggles."""
        now, point = self._host.clock.now, self.camera.to_field(x, y)
        for seat, labels in enumerate(self._labels):
            if not self._reactions.winners and any(each.contains(*point) for each in picture_bounds(labels)):
                span = self._frames.decoration(reactions.SECONDS, now)
                self._reactions = reactions.Reactions({seat: "thrilled"}, span=span, still=self._host.area.less_motion)
                self._tick("pop")
        if (trail := self._scene.trail) and not picking.top_at(self._present(), *point):
            things = [self._plan.areas[name] for name in trail.signs] + [at for at, _ in scenery(self._plan, trail)]
            if tapped := next((each for each in things if each.inset(-8).contains(*point)), None):
                self._wiggling = None if self._host.area.less_motion else tapped
                self._wiggle = self._frames.decoration(reactions.SECONDS, now)
                self._tick("hint" if tapped.width > 100 else "pop")

    def hide(self, player: int) -> None:
        """Covers that seat's cards at once, until the next `show`."""
        self._hidden = player
        self._jump()
        self._offer()

    def move_at(self, x: float, y: float) -> Any:
        sprite = self._meant(x, y)
        return sprite.laid.item.move if sprite else None

    def point_of(self, move: Any) -> tuple[float, float] | None:
        """A place where a click makes this move."""
        for sprite in self._making(move):
            bounds = self.camera.rect(sprite.laid.pose.bounds)
            for across in (0.5, 0.25, 0.1, 0.02, 0.75, 0.9):
                for down in (0.5, 0.1, 0.8):
                    point = bounds.x + bounds.width * across, bounds.y + bounds.height * down
                    if self.camera.window.contains(*point) and self.move_at(*point) == move:
                        return point
        return None

    def hover(self, x: float, y: float) -> None:
        sprite = self._meant(x, y)
        if focused := self._centred_on(x, y):
            sprite, self._pointed = focused, self._pointed if focused.laid.key == self._pointed else ""
            self.camera.bring_into_view(sprite.laid.pose.bounds)
        if (key := sprite.laid.key if sprite else "") != self._hovered:
            self._hovered = key
            self._lift()
            if sprite:
                self._host.mixer.play("hover")

    def targets(self, play: Callable[[Any], object], pointer: Activity, *, suits_named: bool) -> list[Target]:
        """What can be played. The cards that lie over it in a hand are listed too, so that each has its own name."""
        now, choices, targets = self._host.clock.now, picking.choices(self._present()), []
        for sprite in self._present():
            item, playable = sprite.laid.item, any(sprite is each for each in choices)
            if playable or (choices and sprite.laid.owner is not None and not sprite.laid.face.down):
                pose = self._snapshot(sprite, now).pose
                rect, radius = self._outline(sprite, pose)
                unnamed = item.colour and sprite.laid.is_card and (sprite.laid.face.down or not suits_named)
                press, key = (
                    partial(play, Refused(sprite.laid.key) if item.move is None else item.move),
                    sprite.laid.key,
                )
                target = Target(rect, press, "" if unnamed else item.caption, id=key, hinted=key == self._pointed)
                targets.append(replace(target, radius=radius, angle=pose.angle, pointer=pointer, focusable=playable))
        return targets

    def refuse(self, x: float, y: float) -> Refusal | None:
        """Wobbles what was clicked, to show that it cannot be played, and shows why if the rules say."""
        return self._refuse(picking.top_at(self._present(), *self.camera.to_field(x, y)))

    def refuse_move(self, move: Refused) -> Refusal | None:
        return self._refuse(
            next((s for s in self._present() if move.key == s.laid.key or move is s.laid.item.move), None)
        )

    def _refuse(self, sprite: Sprite | None) -> Refusal | None:
        if not sprite:
            return None
        sprite.wobbles = self._frames.from_now(_WOBBLE)
        if refusal := sprite.laid.item.refusal:
            rect = self.camera.rect
            laid = [each.laid for each in self._present() if each.laid.spot]
            tops = {(each.spot, each.owner is not None and each.key): each for each in laid}.values()
            # If something has to be covered, let it be the back of a card.
            taken = [rect(each.pose.bounds) for each in tops for _weight in range(1 if each.face.down else 3)]
            taken += [rect(box) for labels in self._labels for element, box in labels if element.area]
            wanted = [self._places.faces_of(spot, items) for spot, items in refusal.wanted]
            self._explanation = Explanation.beside(rect(sprite.laid.pose.bounds), wanted, self.camera.window, taken)
            self._explained_view = rect(_UNIT)
        return refusal

    def point_out(self, move: Any) -> None:
        for sprite in self._making(move)[:1]:
            self._pointed = sprite.laid.key
            self._pointing = self._frames.from_now(_POINTING)
            self.camera.bring_into_view(sprite.laid.pose.bounds)

    def draw(self, canvas: Canvas) -> None:
        now, camera = self._host.clock.now, self.camera
        seen = [(sprite, self._snapshot(sprite, now)) for sprite in self.sprites]
        seen = sorted((each for each in seen if each[1].opacity > 0), key=lambda each: each[0].laid.layer)
        for sprite in self.sprites:
            if faces := sprite.faces_to_come(now):
                painting.prepare(canvas, faces, camera.pose(sprite.laid.pose))
        with canvas.clipped(whole := self._host.area.rect):
            paint_background(canvas, whole, camera, self._plan, self._look)
            paint_board(canvas, camera, self._plan, self._look, self._scene.colours)
            if self._scene.trail:
                paint_trail(canvas, camera, self._plan, self._scene.trail, self._wiggling, self._wiggle.share(now))
            areas, signs = self._plan.areas, self._scene.signs
            guides.paint_signs(canvas, [(camera.rect(areas[name]), signs[name]) for name in signs if name in areas])
            for name in self._scene.dimmed:
                if area := self._plan.areas.get(name):
                    canvas.box(camera.rect(area), _SHADE, radius=_SHADE_RADIUS * camera.zoom)
            if way := [camera.rect(self._plan.areas[name]) for name in self._scene.way if name in self._plan.areas]:
                painting.paint_way(canvas, way)
            for count in self._counts:
                if count.span.share(now) >= 0.5 and now < self._counts[-1].span.end:
                    painting.numeral(canvas, camera.pose(count.pose), count.number)
            self._draw_sprites(canvas, [each for each in seen if not each[1].airborne], now)
            guides.paint_marks(canvas, camera, self._marks, self._hovered, self.portrait, now)
            self._draw_players(canvas, now)
            for spot, symbol in self._scene.bursts.items() if self._bursting.holds(now) else ():
                if pose := self._places.pose_at(spot, (1, 1)):
                    reactions.paint_burst(canvas, camera.pose(pose), symbol, self._bursting.share(now))
            self._draw_sprites(canvas, [each for each in seen if each[1].airborne], now)
            if self._explanation and self._explained_view == camera.rect(_UNIT):
                self._explanation.draw(canvas)
            self._draw_pointers(canvas, seen, now)

    def _draw_players(self, canvas: Canvas, now: float) -> None:
        """The turn is seen to pass only once the last move is over."""
        pop = math.sin(math.pi * self._new_turn.share(now)) if self._new_turn.holds(now) else 0
        waits = now < self._new_turn.start and len(self._last_to_move) == len(self._players)
        for seat, (player, labels) in enumerate(zip(self._players, self._labels, strict=True)):
            shown = replace(player, to_move=self._last_to_move[seat]) if waits else player
            paint_player(canvas, self.camera, shown, labels, pop, self._reactions.gesture(seat, now))
        for seat, words in self._scene.sayings.items() if now >= self._bursting.start else ():
            for picture in picture_bounds(self._labels[seat])[:1]:
                paint_saying(canvas, self.camera, picture, words)

    def _react(self) -> None:
        scene, lands = self._scene, self._host.clock.now + self.first_landing
        span = self._frames.decoration(reactions.SECONDS, lands) if scene.moods or scene.bursts else Span()
        self._reactions = reactions.Reactions(scene.moods, span=span, still=self._host.area.less_motion)
        self._bursting = span

    def _outline(self, sprite: Sprite, pose: Pose) -> tuple[Rect, float]:
        """That of a card in a row stops short of the next, so that the keyboard's ring leaves its number in sight."""
        rect, radius = painting.outline(pose, guides.is_round(sprite))
        laid = sprite.laid
        if laid.owner is not None and not pose.angle:
            row = (each.laid for each in self._present() if each.laid.spot == laid.spot)
            for later in (each.pose for each in row if each.index == laid.index + 1 and each.pose.y == laid.pose.y):
                if (seen := (later.x - laid.pose.x) * self.camera.zoom - _RING) > _RING:
                    rect = rect._replace(width=min(rect.width, seen))
        return rect, radius

    def portrait(self, sprite: Sprite) -> Drawable | None:
        """The player's picture that is drawn on it."""
        laid = sprite.laid
        return portrait_on(laid.face.picture, laid.item.seat, self._players, self._configuration.own_folder)

    def _turn_to(self, viewer: int | None, players: Sequence[PlayerInfo], scene: Scene) -> None:
        """The last viewer's cards must not be seen to glide or fade. The new one's lie ready to be turned over."""
        swapped = {self._viewer, viewer} - {None} if self._players else set()
        self._viewer, self._players = viewer, players
        self._lay_afresh()
        hands = [Sprite(laid) for laid in self._places.lay(scene, viewer) if laid.owner in swapped]
        self.sprites = [each for each in self.sprites if each.laid.owner not in swapped] + hands

    def _lay_afresh(self) -> None:
        count = max((each.player or 0 for each in self._plan.layout.elements), default=0) + 1
        indexes = player_indexes(len(self._players), count, self._viewer, self._configuration.players.order)
        self._places = Places(self._plan, self._look, indexes)
        self._places.settle(self._spots)
        self._labels = [labels_of(self._places, index) for index in indexes]
        self.sprites = []
        self._jump()
        self._offer()

    def _jump(self) -> None:
        """Puts everything in its place at once, but for a sprite that is already on its way there."""
        before = {sprite.laid.key: sprite for sprite in self._present()}
        self.sprites = []
        for laid in self._places.lay(self._scene, self._hidden):
            old = before.get(laid.key)
            if not old or old.laid.pose != laid.pose:
                self.sprites.append(Sprite(laid))
            elif old.laid.face == laid.face:
                self.sprites.append(replace(old, laid=laid))
            else:
                self.sprites.append(Sprite(laid, old.legs, old.appears, steady=old.steady))
        if not any(sprite.lands > self._host.clock.now for sprite in self.sprites):
            self._play([])

    def _set_off(self, pace: float) -> float:
        """Gives the time at which all has come down."""
        after = self._places.lay(self._scene, self._hidden)
        transition = Transition(self.sprites, after, self._places, self._host.clock.now, pace)
        self.sprites = transition.sprites
        self._play(transition.sounds, transition.counts)
        if self._host.area.less_motion:
            for sprite in self.sprites:
                sprite.steady = True
        return transition.settles

    def _play(self, sounds: Sequence[tuple[float, str]], counts: Sequence[Count] = ()) -> None:
        clock = self._host.clock
        for tick in self._ticks:
            tick.cancel()
        self._ticks = [clock.after(when - clock.now, partial(self._tick, sound)) for when, sound in sounds]
        self._counts, say = counts, self._host.voice.say
        self._ticks += [clock.after(each.span.start - clock.now, partial(say, str(each.number))) for each in counts]

    def _offer(self) -> None:
        """Lifts what can be played, and marks where it leads."""
        present = self._present()
        marks: dict[Spot, picking.Mark] = {}
        for sprite in present:
            item = sprite.laid.item
            if item.move is not None and item.leads_to and (pose := self._goal(item.leads_to, sprite)):
                signs = self._scene.trail.signs if self._scene.trail else self._scene.signs
                occupied = bool(self._scene.spots.get(item.leads_to)) or item.leads_to.area in signs
                free = [spot for spot in item.passes if not self._scene.spots.get(spot) and spot.area not in signs]
                way = [passed for spot in free if (passed := self._goal(spot, sprite))]
                marks.setdefault(item.leads_to, picking.Mark(pose, [], occupied, way)).movers.append(sprite)
        self._marks = list(marks.values())
        if not picking.choices(present):  # A finger never hovers away from what it last touched.
            self._hovered = ""
        self._lift()

    def _reach_a_move(self) -> None:
        """A child who has zoomed in must not be left with nothing in sight to tap."""
        camera, poses = self.camera, [each.laid.pose for each in picking.choices(self._present())]
        if poses and not any(camera.window.contains(*camera.pose(pose)[:2]) for pose in poses):
            camera.bring_into_view(poses[0].bounds)

    def _goal(self, spot: Spot, sprite: Sprite) -> Pose | None:
        there = [each.laid.pose for each in self._present() if each.laid.spot == spot]
        if there and not self._places.is_area(spot):
            return there[-1]
        return self._places.pose_at(spot, sprite.laid.face.size)

    def _lift(self) -> None:
        now = self._host.clock.now
        start = max([now, *(sprite.lands for sprite in self.sprites)])
        for sprite in self.sprites:
            playable = sprite.laid.item.move is not None and not sprite.leaves
            height = (_HOVERED if sprite.laid.key == self._hovered else int(not self._scene.unlit)) if playable else 0
            begins = start if playable else now
            sprite.rise(height, now, Span(begins, begins + theme.QUICK))
            self._frames.draw_until(sprite.rises.end)

    def _present(self) -> list[Sprite]:
        return [sprite for sprite in self.sprites if not sprite.leaves]

    def _making(self, move: Any) -> list[Sprite]:
        return [each for each in reversed(self._present()) if move is not None and each.laid.item.move == move]

    def _meant(self, x: float, y: float) -> Sprite | None:
        camera = self.camera
        return picking.meant(self._present(), self._marks, *camera.to_field(x, y), _SLACK / camera.zoom)

    def _centred_on(self, x: float, y: float) -> Sprite | None:
        """The host hovers over the middle of what the keyboard has come to, which may be covered or out of sight."""
        now, choices = self._host.clock.now, picking.choices(self._present()) if self._host.area.keyboard else ()
        middles = ((each, self._outline(each, self._snapshot(each, now).pose)[0].centre) for each in choices)
        return next((each for each, middle in middles if math.dist(middle, (x, y)) < 1), None)

    def _snapshot(self, sprite: Sprite, now: float) -> Snapshot:
        seen = sprite.snapshot(now)
        pose = self._drawn_at(sprite, picking.lifted(seen.pose, sprite, sprite.lift(now)))
        if seen.airborne and self.camera.follows_window:  # A hop along the top row stays in the window.
            pose = pose._replace(y=max(pose.y, self._host.area.rect.y + pose.height / 2))
        return seen._replace(pose=pose)

    def _drawn_at(self, sprite: Sprite, pose: Pose) -> Pose:
        spot = sprite.laid.spot
        scale = self._scene.piece_scale if spot and spot.element == "pieceset" else 1
        return self.camera.pose(pose._replace(width=pose.width * scale, height=pose.height * scale))

    def _draw_sprites(self, canvas: Canvas, seen: Sequence[tuple[Sprite, Snapshot]], now: float) -> None:
        shaded = (math.inf, math.inf)
        choosing = self._hand_that_chooses()
        for sprite, snapshot in seen:
            if (lift := sprite.lift(now)) > 0 and not snapshot.airborne:
                painting.halo(canvas, snapshot.pose, lift, round_=guides.is_round(sprite))
            # Every card of a pile casting its own shadow would make it black.
            apart = math.dist(shaded, snapshot.pose[:2]) > 8 * self.camera.zoom
            shaded = snapshot.pose[:2] if apart else shaded
            shadow, reflection = self._look.shadows and apart and not lift, self._look.reflections and apart
            rest = self._drawn_at(sprite, sprite.rendered_at(now))
            dim = choosing is not None and sprite.laid.owner == choosing and sprite.laid.item.move is None
            if carrier := sprite.carrier(now):
                painting.carrier(canvas, snapshot.pose, rest, carrier)
            painting.paint(
                canvas,
                snapshot,
                rest,
                shadow=shadow,
                reflection=reflection,
                dim=dim,
                is_card=sprite.laid.is_card,
                portrait=self.portrait(sprite),
            )

    def _hand_that_chooses(self) -> int | None:
        """The seat whose cards are dimmed where they cannot be played."""
        if not any(sprite.laid.item.move is not None for sprite in self._present()):
            return None
        return next((seat for seat, player in enumerate(self._players) if player.to_move), None)

    def _draw_pointers(self, canvas: Canvas, seen: Sequence[tuple[Sprite, Snapshot]], now: float) -> None:
        for sprite, snapshot in seen:
            if sprite.laid.key == self._taught and not self._pointing.holds(now):
                painting.finger(canvas, snapshot.pose.bounds, self._host.area.rect, guides.bob(self._teaching, now))
            if sprite.laid.key == self._pointed and self._pointing.holds(now) and sprite.laid.item.move is not None:
                back = 0 if self._host.area.less_motion else guides.bob(self._pointing, now)
                guides.paint_hint(canvas, snapshot.pose, self._host.area.rect, back)


def _spots_of(scene: Scene) -> Iterator[Spot]:
    yield from scene.spots
    for items in scene.spots.values():
        for item in items:
            yield from item.came_from
            yield from item.passes
            if item.leads_to:
                yield item.leads_to
