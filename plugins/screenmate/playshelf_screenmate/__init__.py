"""Screenmate: a pet that lives in a room, or on the real desktop."""

from pathlib import Path

from playshelf import ActivitySpec, ContentPack, LadderStep, Setting, hookimpl

_STEPS = [
    LadderStep(id="stroke", title="Stroke me", rules={"wish": "pet"}),
    LadderStep(id="feed", title="Feed me", rules={"wish": "bowl"}),
    LadderStep(id="ball", title="Play ball", rules={"wish": "ball"}),
    LadderStep(id="find", title="Find it in the room", rules={"wish": "indoors"}),
    LadderStep(id="garden", title="Find it in the garden", rules={"wish": "outdoors"}),
    LadderStep(id="teach", title="Teach me a trick", rules={"wish": "teach"}),
    LadderStep(id="errands", title="Three things in order", rules={"wish": "errands", "length": 3}),
    LadderStep(id="copy", title="Copy three tricks", rules={"wish": "copy", "length": 3}),
    LadderStep(id="remember-3", title="Remember three tricks", rules={"wish": "remember", "length": 3, "mix": "easy"}),
    LadderStep(id="pattern", title="Finish the pattern", rules={"wish": "pattern", "length": 9, "mix": "easy"}),
    LadderStep(id="remember-4", title="Remember four tricks", rules={"wish": "remember", "length": 4, "mix": "easy"}),
    LadderStep(id="plan-3", title="Plan a show of three", rules={"wish": "plan", "length": 3, "mix": "middle"}),
    LadderStep(id="remember-5", title="Remember five tricks", rules={"wish": "remember", "length": 5, "mix": "middle"}),
    LadderStep(
        id="long-pattern", title="Finish a tricky pattern", rules={"wish": "pattern", "length": 12, "mix": "hard"}
    ),
    LadderStep(id="backwards", title="Four tricks backwards", rules={"wish": "backwards", "length": 4, "mix": "hard"}),
    LadderStep(id="plan-4", title="Plan a show of four", rules={"wish": "plan", "length": 4, "mix": "hard"}),
    LadderStep(id="gala", title="The grand gala", rules={"mix": "gala"}),
]


def _margin(side: str, title: str) -> Setting:
    return Setting(id=f"margin-{side}", title=title, icon="📏", kind="range", default=0, high=400, step=10)


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    places = {"room": "In its room", "desktop": "On the desktop"}
    return [
        ActivitySpec(
            id="screenmate",
            title="My Pet",
            icon="icon.svg",
            colour="#C8ECFF",
            category="friends",
            order=80,
            activity="playshelf_screenmate.view:Room",
            about="Play with your pet, and teach it tricks.",
            help=(
                "Rub your pet to stroke it. Lift it to carry it. "
                "The bubble shows its wish. The door leads to the garden."
            ),
            steps=_STEPS,
            hint_seconds=0,
            content="playshelf_screenmate.formats:PETS",
            editor="playshelf_screenmate.editor:PetEditor",
            companion="playshelf_screenmate.desktop:DesktopPet",
            settings=[
                Setting(id="place", title="Where it starts", icon="🏠", kind="choice", default="room", choices=places),
                Setting(id="speed", title="Speed", icon="🐇", kind="range", default=100, low=25, high=300, step=25),
                Setting(id="size", title="Size", icon="🔍", kind="range", default=100, low=50, high=400, step=25),
                _margin("left", "Left margin"),
                _margin("right", "Right margin"),
                _margin("top", "Top margin"),
                _margin("bottom", "Bottom margin"),
            ],
        )
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    """The bird comes last, so that a child's first pet is the cat on the activity's tile."""
    content = Path(__file__).parent / "content"
    return [ContentPack(kind="pets", folder=folder) for folder in (content, content / "flying")]
