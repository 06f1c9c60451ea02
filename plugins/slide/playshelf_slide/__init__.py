"""Picture Slide: a picture cut into tiles, to be slid back into place."""

from dataclasses import replace
from pathlib import Path

from playshelf import ActivitySpec, ContentPack, LadderStep, ScoreTable, Setting, hookimpl

_FACES = ("frog.svg", "lion.svg", "panda.svg", "pig.svg", "tiger.svg")


def _in_moves(moves: int, title: str) -> LadderStep:
    return LadderStep(id=f"in-{moves}", title=title, level=3, rules={"size": 4, "moves": moves, "target": True})


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="slide",
            title="Picture Slide",
            icon="icon.svg",
            colour="#90CFFF",
            category="puzzles",
            order=20,
            activity="playshelf_slide.view:Slide",
            about="The picture is all mixed up! Slide the tiles to put it right.",
            help="Tap a tile in line with the gap, and it slides. You can also drag it, or use the arrow keys. "
            "Make the big picture look like the small one. The gap belongs in the top left corner.",
            levels=["3 by 3, a little mixed", "4 by 4, all mixed", "5 by 5, all mixed"],
            steps=[
                LadderStep(id="four-tiles", title="2 by 2, two moves", rules={"size": 2, "moves": 2}, content=_FACES),
                LadderStep(
                    id="four-tiles-mixed", title="2 by 2, four moves", rules={"size": 2, "moves": 4}, content=_FACES
                ),
                LadderStep(id="two-moves", title="3 by 3, two moves", rules={"size": 3, "moves": 2}, content=_FACES),
                LadderStep(
                    id="three-moves", title="3 by 3, three moves", rules={"size": 3, "moves": 3}, content=_FACES
                ),
                LadderStep(id="five-moves", title="3 by 3, five moves", rules={"size": 3, "moves": 5}),
                LadderStep(id="little-mixed", title="3 by 3, a little mixed"),
                LadderStep(id="big-eight-moves", title="4 by 4, eight moves", level=2, rules={"size": 4, "moves": 8}),
                LadderStep(id="small-mixed", title="3 by 3, all mixed", level=2, rules={"size": 3}),
                LadderStep(id="row-by-row", title="4 by 4, row by row", level=2, rules={"size": 4, "coach": True}),
                LadderStep(id="big-mixed", title="4 by 4, all mixed", level=2),
                replace(_in_moves(8, "Solve it in 8 moves"), starred=True),
                _in_moves(11, "Solve it in 11 moves"),
                _in_moves(14, "Solve it in 14 moves"),
                LadderStep(id="biggest-by-rows", title="5 by 5, row by row", level=3, rules={"size": 5, "coach": True}),
                LadderStep(id="no-model", title="4 by 4, from memory", level=3, rules={"size": 4, "model": False}),
                LadderStep(id="biggest", title="5 by 5, all mixed", level=3),
            ],
            scores=[ScoreTable(id="time")],
            settings=[Setting(id="numbers", title="Numbers on the tiles", icon="🔢", kind="switch", default=False)],
            content="playshelf_slide.formats:TILES",
            worksheet="playshelf_slide.worksheet:SHEETS",
        )
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    return [ContentPack(kind="pictures", folder=Path(__file__).parent / "content")]
