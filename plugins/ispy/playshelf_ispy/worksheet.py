"""I Spy on paper: the scene over a line to fill in for each clue, and a page of answers."""

from __future__ import annotations

import math
from dataclasses import dataclass

from playshelf import ContentError, Game, Paper, Settings, Translator, Worksheet, language
from playshelf.ui import Rect, theme
from playshelf_ispy.painting import painted
from playshelf_ispy.rules import Find, Hunt, deal
from playshelf_ispy.scene import FEWEST, MOST
from playshelf_ispy.screen.scene_view import SceneView, kept_inside

_ = Translator(__name__)

_GREY = "#888888"


@dataclass(frozen=True)
class Sheet:
    hunt: Hunt
    """Played to its end."""
    title: str

    def answers(self, find: Find) -> list[str]:
        """What was spied, then whatever else is as right."""
        names = (sight.name_with(find.letter) for sight in (find.sight, *self.hunt.sights))
        return list(dict.fromkeys(filter(None, names)))


class SpySheets(Worksheet[Sheet]):
    def deal(self, game: Game, settings: Settings) -> Sheet:
        if not game.content.playable:
            mend = _("Give it from {fewest} to {most} objects in the editor.").format(fewest=FEWEST, most=MOST)
            raise ContentError(str(game.source), _("This scene is a draft."), mend)
        title = _("I Spy: {scene}").format(scene=game.title) if game.title else _("I Spy")
        return Sheet(deal(game.content, game.level, game.seed, language()).finished(), title)

    def describe(self, puzzle: Sheet) -> dict[str, object]:
        return {
            "clues": [{"letter": find.letter, "answers": puzzle.answers(find)} for find in puzzle.hunt.finds],
            "objects": [
                {"name": sight.name, "boxes": [list(box) for box in sight.thing.boxes]} for sight in puzzle.hunt.sights
            ],
        }

    def draw(self, puzzle: Sheet, paper: Paper) -> None:
        room = paper.page(puzzle.title, _("I spy, with my little eye… Ring each thing, and write its name."))
        for find, line in zip(puzzle.hunt.finds, _lay_out(puzzle, paper, room)[1], strict=True):
            blank = _draw_clue(paper, find, line)
            paper.line(blank.x, blank.centre[1] + 15, blank.right, blank.centre[1] + 15, _GREY, 1.5)

    def draw_answers(self, puzzle: Sheet, paper: Paper) -> None:
        room = paper.page(puzzle.title, _("Answers. Any of the words on a line is right."), name=False)
        scene_view, lines = _lay_out(puzzle, paper, room)
        for number, (find, line) in enumerate(zip(puzzle.hunt.finds, lines, strict=True), start=1):
            ring = scene_view.place(find.box)
            paper.box(ring, theme.RED, radius=10, outline=2.5)
            _draw_number(paper, number, kept_inside(Rect.around(ring.x + 4, ring.y + 4, 26), scene_view.rect))
            badge, words = _draw_clue(paper, find, line).cut_left(26, 10)
            _draw_number(paper, number, badge.fit())
            paper.text(", ".join(puzzle.answers(find)), words, size=20, align="left")


def _lay_out(puzzle: Sheet, paper: Paper, room: Rect) -> tuple[SceneView, list[Rect]]:
    """Draws the scene, and gives the places of the lines under it."""
    scene, count = puzzle.hunt.scene, len(puzzle.hunt.finds)
    picture, rest = room.cut_top(min(room.width / scene.shape, room.height - 20 - count * 46), 20)
    scene_view = SceneView(scene, picture.fit(scene.shape))
    paper.picture(painted(puzzle.hunt), scene_view.rect)
    paper.box(scene_view.rect, _GREY, outline=1.5)
    return scene_view, rest.cut_top(min(math.floor(rest.height), count * 110))[0].cells(1, count)


def _draw_clue(paper: Paper, find: Find, line: Rect) -> Rect:
    """Gives the room for the answer."""
    words, rest = line.cut_left(310, 4)
    letter, rest = rest.cut_left(52, 10)
    paper.text(_("something beginning with"), words, size=22, align="right")
    paper.text(find.letter, letter, size=36, bold=True)
    return rest


def _draw_number(paper: Paper, number: int, rect: Rect) -> None:
    paper.circle(*rect.centre, rect.width / 2, theme.RED)
    paper.text(str(number), rect, size=15, colour=theme.WHITE, bold=True)


SHEET = SpySheets()
