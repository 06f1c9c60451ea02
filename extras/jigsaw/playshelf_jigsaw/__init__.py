"""Jigsaw: any picture, cut into interlocking pieces."""

from playshelf import ActivitySpec, ContentPack, LadderStep, ScoreTable, hookimpl

_BOLD = ("duck.svg", "ladybird.svg", "whale.svg")

_STEPS = [
    LadderStep(id="two", title="2 pieces", rules={"pieces": 2}, content=_BOLD),
    LadderStep(id="four", title="4 pieces", rules={"pieces": 4}, content=_BOLD),
    LadderStep(id="six", title="6 pieces"),
    LadderStep(id="nine", title="9 pieces", rules={"pieces": 9}),
    LadderStep(id="twelve", title="12 pieces", rules={"pieces": 12}),
    LadderStep(id="outlines", title="12 pieces, outlines only", level=2, rules={"pieces": 12, "tray": False}),
    LadderStep(id="sixteen", title="16 pieces", level=2, rules={"pieces": 16, "tray": False}),
    LadderStep(id="tray", title="20 pieces, with a tray", level=2, rules={"pieces": 20, "ghost": True}),
    LadderStep(id="twenty-five", title="25 pieces", level=2),
    LadderStep(id="edges", title="36 pieces, edges first", level=2, rules={"pieces": 36, "outlines": False}),
    LadderStep(id="forty-nine", title="49 pieces", level=3),
    LadderStep(id="sixty-four", title="64 pieces", level=3, rules={"pieces": 64}),
    LadderStep(id="hundred", title="100 pieces", level=3, rules={"pieces": 100}),
    LadderStep(id="no-picture", title="100 pieces, no picture", level=3, rules={"pieces": 100, "model": False}),
]


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="jigsaw",
            title="Jigsaw",
            icon="icon.svg",
            colour="#FFBD73",
            category="puzzles",
            order=15,
            activity="playshelf_jigsaw.screen.view:Jigsaw",
            about="The picture is in pieces! Can you put it together?",
            help="Drag a piece to its place. Or tap the piece, and then its place. "
            "In a big jigsaw, you can join pieces anywhere on the table.",
            levels=["6 pieces", "25 pieces", "49 pieces"],
            steps=_STEPS,
            scores=[ScoreTable(id="time")],
            content="playshelf.media:PICTURE",
            worksheet="playshelf_jigsaw.worksheet:SHEETS",
        )
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    return [ContentPack(activity="jigsaw", folder="pictures")]
