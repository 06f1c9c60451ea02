"""The class that a plugin subclasses. The host calls its methods; each does nothing unless overridden."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from playshelf.contract.game import Game
    from playshelf.contract.host import Host
    from playshelf.contract.targets import Target
    from playshelf.media import Source
    from playshelf.ui import Canvas, Rect

Difficulty = Literal["easy", "fair", "hard"]
"""How a game went for the child. Easy games lead up the ladder, and a hard one down."""


class Activity:
    """The order is `start`, `new_game`, `resize`, then drawing and input, and at last `leave`.

    Positions are in the area's own units, from its top left, with y downwards. The host asks for a drawing after each
    input and timer, and paints only what changed.
    """

    under_way = False
    """Set it at the first move. New game then asks first, and so does Home unless the game resumes."""

    resumes = False
    """Set it if the activity keeps its game by itself, with no `saved_state`. Home then need not ask."""

    win_sound: str | Source | None = "win"
    """What the celebration plays."""

    def __init__(self, host: Host) -> None:
        self.host = host

    def start(self) -> None:
        """Once, before the first game: add toolbar actions and widgets here. Its timers run through all games."""

    def new_game(self, game: Game) -> None:
        """Deal. The last game's timers and tweens have been cancelled."""

    def saved_state(self) -> Mapping[str, Any] | None:
        """Overriding this makes the game resume after Home, closing or a power cut.

        Give the game as data that JSON can hold, or None while there is nothing to come back to. It is asked twice a
        second at most, and comes back as `game.saved_state`, with lists for tuples and text for keys. If that no longer
        fits the content, raise ValueError from `new_game`, and a fresh game is dealt.
        """
        return None

    def resize(self) -> None:
        """After each `new_game`, and whenever `host.area.rect` changes."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the whole area. Widgets added to it are drawn on top."""

    def targets(self) -> Sequence[Target]:
        """What can be pressed now. From it the host makes clicks, keyboard focus and spoken names.

        It is asked on input, and before a drawing while the keyboard is in use, so it must change nothing.
        """
        return ()

    def press(self, x: float, y: float) -> None:
        """The pointer went down, on no target. `drag` and `release` follow, even outside the area."""

    def drag(self, x: float, y: float) -> None:
        """The pointer moved while down."""

    def release(self, x: float, y: float) -> None:
        """The pointer came up."""

    def hover(self, x: float, y: float) -> None:
        """The pointer moved while up, or the focus moved to a target's centre. Both are -1 when it leaves the area."""

    def key(self, name: str) -> None:
        """A key went down: "left", "right", "up", "down", "enter", "space", "a", "7", "ctrl+z" and so on.

        While there are targets to focus, the arrows, Enter and Space are the host's.
        """

    def key_up(self, name: str) -> None:
        """A key came up."""

    def pause(self) -> None:
        """A dialog covers the game, and its clock has stopped."""

    def resume(self) -> None:
        """The last dialog has closed."""

    def hint(self) -> bool:
        """Overriding this adds a Hint button. Return whether a hint was given, which costs time."""
        return False

    def nudge_places(self, count: int) -> Sequence[Rect] | None:
        """The child has done nothing for some seconds. Give the places that should pulse; one alone gets a hand too.

        `count` is 1, then 2, then 3, and then the host waits for input. It costs no time, and may say the question
        again. Give none while she has only to watch. With None, the targets pulse in turn.
        """
        return None

    def how_it_went(self) -> Difficulty | None:
        """Asked as a game ends. With None the host judges by the answers. It allows for hints and giving up itself."""
        return None

    def give_up(self) -> None:
        """Overriding this adds a Show me button, also on Esc. Solve the game on screen, then call `host.win()`."""

    def leave(self) -> None:
        """The child has gone back to the menu. Timers, sounds and textures are ended by the host."""


def overrides(activity: Activity, method: str) -> bool:
    return getattr(type(activity), method) is not getattr(Activity, method)
