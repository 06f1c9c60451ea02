"""Colouring and Dot to Dot: two activities on one canvas."""

from pathlib import Path

from playshelf import ActivitySpec, ContentPack, Setting, hookimpl
from playshelf_colouring.steps import colouring_steps, dot_steps

_GRADES = "1-simple", "2-easy", "3-middling", "4-detailed", "5-intricate", "6-paper"
"""Pages are filed by how many areas they have, and offered in this order. Blank paper comes last."""


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="colouring",
            title="Colouring",
            icon="icon-colouring.svg",
            colour="#D9B8FF",
            category="making",
            order=50,
            scenery="sky",
            activity="playshelf_colouring.view:Colouring",
            about="Pick a colour, then tap the picture to paint it!",
            help="Tap a pot of paint, then tap the picture. The bucket fills a whole shape, and the brush stays "
            "inside the lines. Try the stamps, the patterns and the mirror! "
            "Your picture is always saved. On the keyboard, the arrows move, the space bar paints, "
            "and C changes the colour.",
            steps=colouring_steps(),
            content="playshelf_colouring.formats.pages:PAGES",
            worksheet="playshelf_colouring.worksheet:SHEETS",
        ),
        ActivitySpec(
            id="dot2dot",
            title="Dot to Dot",
            icon="icon-dots.svg",
            colour="#FFC2DC",
            category="numbers",
            order=60,
            scenery="party",
            activity="playshelf_colouring.dots.view:DotToDot",
            about="Join the dots to find the picture. Then colour it in!",
            help="Tap the dots in order, or drag the line from each one to the next. If you are stuck, wait a little, "
            "and the next one will light up. On the keyboard, hop to a dot with the arrows, and press Enter.",
            levels=["Up to 12 dots", "Up to 26 dots", "Lots of dots"],
            steps=dot_steps(),
            settings=[
                Setting(
                    id="labels",
                    title="The dots have",
                    icon="🔢",
                    kind="choice",
                    default="numbers",
                    choices={"numbers": "Numbers", "letters": "Letters"},
                ),
                Setting(
                    id="size",
                    title="Size of the labels",
                    icon="🔍",
                    kind="choice",
                    default="medium",
                    choices={"small": "Small", "medium": "Medium", "large": "Large"},
                ),
                Setting(id="colour", title="Colour of the labels", icon="🎨", kind="colour", default="#C81E3C"),
            ],
            content="playshelf_colouring.formats.dots:DOTS",
            editor="playshelf_colouring.dots.editor:DotEditor",
            worksheet="playshelf_colouring.dots.worksheet:SHEETS",
        ),
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    content = Path(__file__).parent / "content"
    return [
        *(ContentPack(kind="colouring-pages", folder=content / "pages" / grade) for grade in _GRADES),
        ContentPack(kind="dot-pictures", folder=content / "dots"),
    ]
