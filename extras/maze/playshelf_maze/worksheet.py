"""Mazes on paper, with boxes for a plan, and their answers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, product

from playshelf import N_, Game, Paper, Setting, Settings, Translator, Worksheet
from playshelf.ui import Rect
from playshelf_maze.animals import DOORS, KEYS, ROCK, Animal, animal_for
from playshelf_maze.dealing import deal, kind_of
from playshelf_maze.rules import WAYS, Cell, Maze, beside

_ = Translator(__name__)
_HEDGE, _ICE, _INK, _ANSWER = "#2C6E3A", "#DDF1FC", "#000000", "#D93A48"
_BY_LEVEL = {
    "keys": ("first-key", "two-keys", "three-keys"),
    "ice": ("first-ice", "pond", "lake"),
    "plan": ("plan-five", "plan-key", "plan-lake"),
    "repeat": ("first-repeat", "repeat-three", "repeat-ice"),
}
Puzzle = tuple[Maze, Animal]


class Sheets(Worksheet[Puzzle]):
    def paper_settings(self) -> Sequence[Setting]:
        choices = {
            "same": N_("As on screen"),
            "keys": N_("Keys"),
            "ice": N_("Ice"),
            "plan": N_("Arrows"),
            "repeat": N_("Repeats"),
        }
        return [Setting(id="kind", title=N_("Kind of maze"), kind="choice", default="same", choices=choices)]

    def deal(self, game: Game, settings: Settings) -> Puzzle:
        kinds = _BY_LEVEL.get(settings["kind"])
        maze = deal(kinds[game.level - 1] if kinds else kind_of(game), game.seed)
        return maze, animal_for(maze, game.seed)

    def describe(self, puzzle: Puzzle) -> dict[str, object]:
        maze = puzzle[0]
        sets = {"links": sorted(maze.links), "ice": sorted(maze.ice), "rocks": sorted(maze.rocks)}
        return {**vars(maze), **sets, "answer": _answer(maze)}

    def draw(self, puzzle: Puzzle, paper: Paper) -> None:
        maze = puzzle[0]
        lines = [
            _("Draw an arrow in a box for each move.") if maze.slots else _("Draw the way home."),
            _("The arrows run three times.") * (maze.rounds > 1),
            _("A key opens the door with the same shape.") * bool(maze.keys),
            _("On ice, you slide until something stops you.") * bool(maze.ice),
        ]
        _draw(puzzle, paper, paper.page(_("Maze"), " ".join(filter(None, lines)), landscape=True), [])

    def draw_answers(self, puzzle: Puzzle, paper: Paper) -> None:
        _draw(puzzle, paper, paper.page(_("Answer"), name=False, landscape=True), _answer(puzzle[0]))


def _answer(maze: Maze) -> list[str]:
    return maze.plan_like() if maze.slots else [move.way for move in maze.way_home()]


def _draw(puzzle: Puzzle, paper: Paper, room: Rect, answer: list[str]) -> None:
    maze, animal = puzzle
    if maze.slots:
        row, room = room.cut_bottom(90, 20)
        boxes = row.pack(maze.slots + (maze.rounds > 1), gap=12)
        for box in boxes[: maze.slots]:
            paper.box(box, _INK, radius=12, outline=2)
        if maze.rounds > 1:
            paper.text(f"× {maze.rounds}", boxes[-1], size=44, bold=True)
        for way, box in zip(answer, boxes, strict=False):
            (x, y), (dx, dy) = box.centre, (24.0 * each for each in WAYS[way])
            for tail in ((-dx, -dy), (dy * 0.7, dx * 0.7), (-dy * 0.7, -dx * 0.7)):
                paper.line(x + tail[0], y + tail[1], x + dx, y + dy, _ANSWER, 6)
    board = room.inset(6).fit(maze.columns / maze.rows)
    side = board.width / maze.columns

    def place(cell: Cell) -> Rect:
        return Rect(board.x + cell[0] * side, board.y + cell[1] * side, side, side)

    ground = {one for one, _other in maze.links} | maze.rocks
    for cell in product(range(maze.columns), range(maze.rows)):
        if cell in maze.ice or (maze.ice and cell in maze.rocks):
            paper.box(place(cell), _ICE)
            x, y = place(cell).inset(side * 0.16)[:2]
            paper.line(x, y + side * 0.14, x + side * 0.14, y, "#7FB5D6", 2)
        if cell in ground and (maze.slots or maze.ice):
            paper.box(place(cell), "#BBBBBB", outline=0.7)
    for cell, way in product(sorted(ground), WAYS):
        if maze.has_hedge(cell, other := beside(cell, way)) and (other not in ground or cell < other):
            (x, y), (dx, dy) = place(cell).centre, (each * side / 2 for each in WAYS[way])
            paper.line(x + dx - dy, y + dy - dx, x + dx + dy, y + dy + dx, _HEDGE, 7)
    walked = [maze.start, *(cell for move in maze.run(answer) for cell in move.passed)]
    for one, other in pairwise(walked):
        paper.line(*place(one).centre, *place(other).centre, _ANSWER, 6)
    things = [*zip(maze.keys, KEYS, strict=False), *zip(maze.doors, DOORS, strict=False), (maze.home, animal.home)]
    for cell, picture in [*things, *((rock, ROCK) for rock in sorted(maze.rocks))]:
        paper.picture(picture, place(cell).inset(side * 0.1))
    paper.picture(animal.picture, place(maze.start).inset(side * 0.14))


SHEETS = Sheets()
