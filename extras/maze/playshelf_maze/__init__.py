"""Maze: lead an animal home, or plan its way as a row of arrows."""

from playshelf import ActivitySpec, LadderStep, ScoreTable, hookimpl


def _step(level: int, id: str, title: str) -> LadderStep:
    return LadderStep(id=id, title=title, level=level, rules={"maze": id})


STEPS = [
    _step(1, "five", "A little path"),
    _step(1, "winding", "A winding path"),
    _step(1, "fork", "Which way?"),
    LadderStep(id="small", title="A small maze"),
    _step(1, "first-key", "A key and a door"),
    _step(1, "plan-three", "Plan three arrows"),
    _step(2, "middle", "A bigger maze"),
    _step(2, "plan-five", "Plan five arrows"),
    _step(2, "first-ice", "Slide on the ice"),
    LadderStep(id="two-keys", title="Two keys", level=2),
    _step(2, "plan-key", "Plan to fetch the key"),
    _step(2, "pond", "The frozen pond"),
    _step(2, "first-repeat", "Repeat two arrows"),
    LadderStep(id="three-keys", title="Three keys", level=3),
    _step(3, "ice-keys", "Ice and keys"),
    _step(3, "plan-ice", "Plan on the ice"),
    _step(3, "repeat-three", "Repeat three arrows"),
    _step(3, "lake", "The frozen lake"),
    _step(3, "plan-lake", "Plan across the lake"),
    _step(3, "repeat-ice", "Repeat on the ice"),
]


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="maze",
            title="Maze",
            icon="icon.svg",
            colour="#D9B8FF",
            category="puzzles",
            order=26,
            activity="playshelf_maze.screen.view:MazeView",
            about="Who is lost in the hedges? Help them find the way home!",
            help="Draw the way with your finger, tap the path, or use the arrow keys. "
            "A key opens the door with the same shape. If there are arrow buttons, fill the row, and press Go.",
            levels=["Little mazes", "Keys and ice", "Big mazes and clever plans"],
            steps=STEPS,
            scores=[ScoreTable(id="time")],
            worksheet="playshelf_maze.worksheet:SHEETS",
        )
    ]
