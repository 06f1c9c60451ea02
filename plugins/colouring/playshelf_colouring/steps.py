"""The ladders of Colouring and Dot to Dot."""

from collections.abc import Sequence
from pathlib import Path

from playshelf import LadderStep

PAGES = Path(__file__).parent / "content" / "pages"


def colouring_steps() -> list[LadderStep]:
    """The easy pages are named by no step, so they come with the family's own at the step that has no rules."""
    simple, middling, detailed, intricate, paper = (
        sorted(file.name for file in (PAGES / folder).iterdir())
        for folder in ("1-simple", "3-middling", "4-detailed", "5-intricate", "6-paper")
    )
    mosaics = [name for name in intricate if name.endswith("_mosaic.svg")]
    fine = [name for name in intricate if name.endswith(("_mandala.svg", "_pattern.svg", "_glass.svg"))]
    scenes = [*detailed, *(name for name in intricate if name not in mosaics + fine)]
    symmetrical = ["heart_pattern.svg", "star_pattern.svg", "hearts.svg", "flower_pattern.svg"]
    return [
        LadderStep(id="big-shapes", title="A few big shapes", rules={"few": True}, content=simple),
        LadderStep(id="pictures", title="Animals and things"),
        LadderStep(id="paper", title="Draw your own", rules={"tool": "brush"}, content=paper),
        LadderStep(id="patterns", title="Spots and stripes", rules={"tool": "patterns"}, content=middling),
        LadderStep(id="numbers", title="Colour by number", rules={"puzzle": "numbers"}, content=simple),
        LadderStep(id="mirror", title="Paint with a mirror", rules={"mirror": 2}, content=[*paper, *symmetrical]),
        LadderStep(id="scenes", title="Busy scenes", rules={"tool": "bucket"}, content=scenes),
        LadderStep(id="two-mirrors", title="Draw with two mirrors", rules={"mirror": 4}, content=paper),
        LadderStep(id="add", title="Colour by adding", rules={"puzzle": "add"}, content=mosaics),
        LadderStep(id="fine", title="Fine pages", rules={"tool": "bucket"}, content=fine),
        LadderStep(id="take", title="Colour by taking away", rules={"puzzle": "take"}, content=mosaics),
        LadderStep(id="times", title="Colour by times tables", rules={"puzzle": "times"}, content=mosaics),
    ]


def dot_steps() -> list[LadderStep]:
    fewest = ["111-tent", "104-kite", "101-house", "106-crown"]
    longest = ["4??-*"]
    return [
        LadderStep(id="light", title="Follow the light", rules={"lit": True}, content=fewest),
        LadderStep(id="to-8", title="Count to 8", rules={"by": 1}, content=[*fewest, "110-ice-cream", "112-car"]),
        LadderStep(id="to-12", title="Count to 12"),
        LadderStep(id="back", title="Count backwards", rules={"back": True}),
        LadderStep(id="to-26", title="Count to 26", level=2),
        LadderStep(id="letters", title="The alphabet", level=2, rules={"letters": True}),
        LadderStep(id="twos", title="Count in 2s", level=2, rules={"by": 2}),
        LadderStep(id="tens", title="Count in 10s", level=2, rules={"by": 10}),
        LadderStep(id="fives", title="Count in 5s", level=2, rules={"by": 5, "decoys": 3}),
        LadderStep(id="back-far", title="Backwards from anywhere", level=2, rules={"back": True, "anywhere": True}),
        LadderStep(id="lots", title="Lots of dots", level=3),
        _hidden("hidden", "Hidden pictures, 60 dots or more", {"by": 1}, longest, starred=True),
        _hidden("hidden-twos", "Hidden pictures in 2s", {"by": 2}, longest),
        _hidden("threes", "Count in 3s", {"by": 3, "decoys": 6}),
        _hidden("fours", "Count in 4s", {"by": 4, "decoys": 8}),
        _hidden("back-twos", "Backwards in 2s", {"by": 2, "back": True, "decoys": 8}, longest),
        _hidden("jumps", "Any jump, from anywhere", {"by": 0, "anywhere": True, "decoys": 10}),
    ]


def _hidden(
    id: str, title: str, rules: dict[str, int], content: Sequence[str] = (), *, starred: bool = False
) -> LadderStep:
    """A step whose picture is lost among stray dots."""
    return LadderStep(id=id, title=title, level=3, rules={**rules, "strays": True}, content=content, starred=starred)
