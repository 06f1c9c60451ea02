"""How an activity goes on paper."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, Literal, Protocol, TypeVar

if TYPE_CHECKING:
    from playshelf.contract.game import Game
    from playshelf.contract.spec import Setting, SettingValue
    from playshelf.contract.storage import Settings
    from playshelf.ui import Drawable, Rect
    from playshelf.ui.drawing.geometry import Point

Puzzle = TypeVar("Puzzle")


class Paper(Protocol):
    """Drawn on as a canvas is. A unit is a quarter of a millimetre, so a page has about 740 by 950 to draw in."""

    def page(self, title: str, instruction: str = "", *, name: bool = True, landscape: bool = False) -> Rect:
        """Starts a page with a heading, and with `name` a line for the child's. Gives the room that is left."""

    def box(self, rect: Rect, colour: str, *, radius: float = 0, outline: float = 0, dashed: bool = False) -> None:
        """Filled, or a line of width `outline`."""

    def circle(self, x: float, y: float, radius: float, colour: str, *, outline: float = 0) -> None:
        """Round a centre: filled, or a line of width `outline`."""

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: str, width: float = 2, *, dashed: bool = False
    ) -> None:
        """A straight line between two points."""

    def polygon(self, points: Iterable[Point], colour: str, *, outline: float = 0) -> None:
        """Through these corners: filled, or a line of width `outline` along the edge."""

    def arc(self, x: float, y: float, radius: float, start: float, end: float, colour: str, width: float = 2) -> None:
        """A part of a ring, `width` thick inside `radius`. Angles are degrees, clockwise from twelve o'clock."""

    def pie(
        self, x: float, y: float, radius: float, start: float, end: float, colour: str, *, outline: float = 0
    ) -> None:
        """A slice of a circle, with angles as for `arc`: filled, or a line of width `outline`."""

    def masked(
        self, picture: Drawable, rect: Rect, points: Iterable[Point], *, outline: float = 0, colour: str = "#000000"
    ) -> None:
        """The part inside a polygon of a picture that covers `rect`, with an `outline` in `colour`."""

    def picture(self, picture: Drawable, rect: Rect, *, cover: bool = False) -> None:
        """Whole and centred in `rect`, or with `cover` cropped to fill it."""

    def text(
        self,
        text: str,
        rect: Rect,
        *,
        size: float = 26,
        colour: str = "#000000",
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        """Fitted into `rect`. A letter that no font has is a `ContentError`."""


class Worksheet(ABC, Generic[Puzzle]):
    """Its methods run off the main thread, or with no window at all."""

    one_to_an_item = False
    """Set it if the seed makes no difference. `print --count` with no path then takes the items on offer in turn."""

    @abstractmethod
    def deal(self, game: Game, settings: Settings) -> Puzzle:
        """By the same function as the activity, so that one seed is one puzzle on screen and on paper."""

    @abstractmethod
    def describe(self, puzzle: Puzzle) -> dict[str, object]:
        """For `print --json`."""

    @abstractmethod
    def draw(self, puzzle: Puzzle, paper: Paper) -> None:
        """One page or more."""

    def draw_answers(self, puzzle: Puzzle, paper: Paper) -> None:
        """These pages come after all the puzzles, four to a sheet if there are several. The host numbers both alike."""

    def paper_settings(self) -> Sequence[Setting]:
        """Choices that only paper has, for the Print dialog and `print --set`. `deal` gets them with the spec's."""
        return ()

    def paper_defaults(self, game: Game) -> Mapping[str, SettingValue]:
        """The `paper_settings` that `game.every_item` implies, so that the Print dialog starts with them.

        If a grown-up changes one, `deal` gets the game without `every_item`.
        """
        return {}

    def omissions(self, puzzles: Sequence[Puzzle]) -> Sequence[str]:
        """Sentences that say what of the content is not on these sheets, and why. They are shown before printing."""
        return ()


class Printer(Protocol):
    """Prints by the spec's `Worksheet`."""

    def print(self, puzzle: object | None = None) -> None:
        """What the Print button does: behind the lock, makes a PDF of this game and more like it, or of `puzzle`."""
