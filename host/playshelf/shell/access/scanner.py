"""Switch scanning: a ring goes from thing to thing, or from group to group, and a switch presses what is in it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from playshelf.media import Source
from playshelf.shell.access.scan_groups import Node, as_one, members, split
from playshelf.shell.common.narrator import Narrator
from playshelf.shell.common.toolbar import ToolbarWidget
from playshelf.shell.frame.area import AreaWidget
from playshelf.ui import Button, Canvas, Rect, Scroll, Widget, theme
from playshelf.ui.widgets.stage import Stage

_MOST_ROUNDS = 4
"""Then one switch's ring rests until that is pressed, so that an idle window costs nothing."""
_FIRST_STAYS = 1.5
"""The ring stays so many times longer on the first of a group, since the child has only just seen it."""
_BOUNCE_SECONDS = 0.2


class Spot(NamedTuple):
    """Something that can be pressed. Those of one `family`, such as a toolbar, are scanned together."""

    rect: Rect
    press: Callable[[], object]
    family: Widget | None
    caption: str
    owner: Widget
    said: Sequence[str | Source] | None = None


def _is_in_sight(button: Widget) -> bool:
    return button._kit_seen_rect().height > button.rect.height / 2


def _is_within_reach(button: Button) -> bool:
    """A gallery has buttons that turn its pages. Anything else that scrolls follows the ring."""
    return _is_in_sight(button) or any(isinstance(each, Scroll) for each in button._kit_lineage())


class _Said(Widget):
    def __init__(self, words: Sequence[str | Source]) -> None:
        super().__init__()
        self._words = words

    def _kit_said_aloud(self) -> Sequence[str | Source]:
        return self._words


class Scanner(Widget):
    """With `seconds` the ring moves by itself, and Space or Enter presses. With None, Space moves it.

    One that `is_shared` with children who have no switches rests until one is pressed, and gives way to the keyboard.
    """

    def __init__(self, stage: Stage, narrator: Narrator, seconds: float | None, *, is_shared: bool = False) -> None:
        super().__init__()
        self._stage, self._narrator, self._seconds = stage, narrator, seconds
        self._clock = stage.clock.branch()
        self._spots: list[Spot] = []
        self._shape: object = None
        self._tree: list[Node] = []
        self._path = [0]
        self._is_shared, self._rounds = is_shared, _MOST_ROUNDS if is_shared else 0
        self._gave_way = False
        self._typed_in: Widget | None = None
        """The text field that a helper is typing in. It then gets Space and Enter too."""
        self._last_switch = -_BOUNCE_SECONDS
        stage.overlay.add(self)
        stage.switch = self._switch

    def close(self) -> None:
        self._clock.close()
        self._stage.overlay.remove(self)
        self._stage.switch = None

    @property
    def ringed(self) -> list[Spot]:
        is_resting = self._rounds >= _MOST_ROUNDS
        return [self._spots[number] for number in members(self._node)] if self._tree and not is_resting else []

    def follow(self) -> None:
        """Things may move under the ring. It starts again when some come or go."""
        self._spots = list(self._find_spots())
        if (shape := (self._stage.top, [(spot.family, spot.owner) for spot in self._spots])) != self._shape:
            is_new_screen = not isinstance(self._shape, tuple) or self._shape[0] is not shape[0]
            self._shape, self._rounds = shape, 0 if is_new_screen and not self._is_shared else self._rounds
            self._start()

    def _find_spots(self) -> list[Spot]:
        spots = []
        if (focus := self._stage.focus) and focus is self._typed_in:
            return []
        self._typed_in = None
        for control in self._stage.controls():
            if isinstance(control, AreaWidget):
                for target in control.targets():
                    said = [target.caption if target.spoken is None else target.spoken]
                    rect, press = target.rect.moved(*control.offset), partial(control.press_target, target)
                    spots.append(Spot(rect, press, control, target.caption, control, said))
            elif isinstance(control, Button) and _is_within_reach(control):
                bar = next((each for each in control._kit_lineage() if isinstance(each, ToolbarWidget)), None)
                rect, enter = control._kit_window_rect(), partial(control.key, "enter")
                spots.append(Spot(rect, enter, bar or control.parent, control.caption, control))
        return spots

    def _start(self) -> None:
        """The button that has the focus, such as Play or Next, comes first, and the toolbar last."""
        families: dict[Widget | None, list[int]] = {}
        first: list[Node] = []
        for number, spot in enumerate(self._spots):
            if spot.owner is self._stage.chosen_focus and spot.said is None:
                first.append(number)
            else:
                families.setdefault(spot.family, []).append(number)
        rects, bars = (
            [spot.rect for spot in self._spots],
            [each for each in families if isinstance(each, ToolbarWidget)],
        )
        last = [as_one(split(families.pop(bar), rects)) for bar in bars]
        parts = [split(numbers, rects) for numbers in families.values()]
        middle = [node for part in parts for node in (part if len(parts) == 1 or len(part) < 3 else [part])]
        self._tree, self._path = [*first, *middle, *last], [0]
        self._arrive()

    def _group_at(self, depth: int) -> list[Node]:
        group = self._tree
        for index in self._path[:depth]:
            inner = group[index]
            assert isinstance(inner, list)
            group = inner
        return group

    @property
    def _node(self) -> Node:
        return self._group_at(len(self._path) - 1)[self._path[-1]]

    def _arrive(self) -> None:
        self._clock.clear()
        if not (ringed := self.ringed):
            return
        self._bring_into_sight(ringed)
        if len(ringed) == 1:
            self._narrator.read_out(ringed[0].owner if ringed[0].said is None else _Said(ringed[0].said))
        if self._seconds:
            self._clock.after(self._seconds * (1 if self._path[-1] else _FIRST_STAYS), self._move)

    def _bring_into_sight(self, ringed: list[Spot]) -> None:
        owner = ringed[0].owner
        if ringed[0].said is None and (scrolls := [each for each in owner._kit_lineage() if isinstance(each, Scroll)]):
            for scroll in scrolls:
                scroll._kit_reveal(owner._kit_window_rect())
            self._spots = [
                spot._replace(rect=spot.owner._kit_window_rect()) if spot.said is None else spot for spot in self._spots
            ]

    def _move(self) -> None:
        """Past a group's end it is on the whole group again, so a wrong turn costs little."""
        self._path[-1] += 1
        if self._path[-1] == len(self._group_at(len(self._path) - 1)):
            if len(self._path) > 1:
                self._path.pop()
            else:
                self._rounds += bool(self._seconds)
                self._start()
                return
        self._stage.sound("hover")
        self._arrive()

    def _switch(self, name: str) -> bool:
        if name not in ("space", "enter") and (focus := self._stage.focus) and focus._kit_types:
            self._typed_in = focus
        self.follow()
        self._gave_way = self._is_shared and name != "space" and (self._gave_way or name != "enter")
        if self._gave_way:
            self._rounds = _MOST_ROUNDS
            self._clock.clear()
            return False
        if name not in ("space", "enter") or not self._tree:
            return False
        was_resting, self._rounds = self._rounds >= _MOST_ROUNDS, 0
        is_a_bounce, self._last_switch = self._clock.now - self._last_switch < _BOUNCE_SECONDS, self._clock.now
        if was_resting:
            self._start()
        elif name == "space" and not self._seconds:
            self._move()
        elif is_a_bounce and self._seconds:
            pass
        elif isinstance(node := self._node, int):
            self._shape = None
            self._spots[node].press()
        else:
            self._path.append(0)
            self._stage.sound("click")
            self._arrive()
        return True

    def draw(self, canvas: Canvas) -> None:
        """One thing's ring is violet. A group's is blue, and goes round each of its things if others lie between."""
        ringed = self.ringed
        places = [spot.rect for spot in ringed if spot.said is not None or _is_in_sight(spot.owner)]
        if len(places) > 1:
            whole = _around(places)
            if sum(whole.contains(*spot.rect.centre) for spot in self._spots) <= len(places):
                places = [whole]
        width = 8 if len(places) == 1 else 5
        for place in places:
            radius = min(16, place.width / 4, place.height / 4) + width
            canvas.box(place.inset(-width - 3), theme.WHITE, radius=radius + 3, outline=width + 4)
            colour = theme.BLUE if len(ringed) > 1 else theme.FOCUS
            canvas.box(place.inset(-width - 1), colour, radius=radius + 1, outline=width)


def _around(places: Sequence[Rect]) -> Rect:
    left, top = min(place.x for place in places), min(place.y for place in places)
    return Rect(left, top, max(place.right for place in places) - left, max(place.bottom for place in places) - top)
