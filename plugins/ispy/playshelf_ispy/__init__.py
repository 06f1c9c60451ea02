"""I Spy: find the thing in the picture that fits the clue."""

from pathlib import Path

from playshelf import ActivitySpec, ContentPack, LadderStep, ScoreTable, Setting, hookimpl

_EVERY_KIND = "teaser, jumbled, rhyme, gaps, last sound"
_CROWD = {"crowd": True, "extra": 14}

# `ask` names kinds of clue. `things` leaves only so many standing, and `extra` adds so many from the dictionary.
# `large` makes those that stand larger. `crowd` fills every place for a crowd, in a scene that has such places.
STEPS = [
    LadderStep(
        id="pictures", title="Find the same picture", rules={"ask": "picture", "finds": 3, "things": 4, "large": True}
    ),
    LadderStep(id="names", title="Find it by its name", rules={"ask": "name", "finds": 4, "things": 6, "large": True}),
    LadderStep(id="noises", title="Find it by its noise", rules={"ask": "noise", "finds": 4, "things": 7}),
    LadderStep(id="riddles", title="Riddles", rules={"ask": "riddle", "finds": 4, "things": 8}),
    LadderStep(id="sounds", title="First sounds, with few things", rules={"ask": "sound", "finds": 3, "things": 5}),
    LadderStep(id="easy", title="4 things, with easy sounds"),
    LadderStep(id="letters", title="7 things", level=2),
    LadderStep(id="last-sounds", title="Last sounds", level=2, rules={"ask": "last sound", "finds": 5}),
    LadderStep(id="blending", title="Blend the sounds", level=2, rules={"ask": "blend", "finds": 5, "extra": 3}),
    LadderStep(id="reading", title="Read the word", level=2, rules={"ask": "word", "finds": 6, "extra": 6}),
    LadderStep(id="ten", title="10 things", level=3),
    LadderStep(id="crowd", title="Read in a crowded scene", level=3, rules={"ask": "word", "finds": 8, **_CROWD}),
    LadderStep(id="rhymes", title="Rhymes", level=3, rules={"ask": "rhyme", "finds": 6, **_CROWD}),
    LadderStep(id="jumbled", title="Jumbled words", level=3, rules={"ask": "jumbled", "finds": 8, **_CROWD}),
    LadderStep(
        id="teasers",
        title="Riddles, rhymes and jumbles",
        level=3,
        starred=True,
        rules={"ask": "teaser, jumbled, rhyme", "finds": 10, **_CROWD},
    ),
    LadderStep(
        id="mixed", title="Every kind of clue, in a crowd", level=3, rules={"ask": _EVERY_KIND, "finds": 12, **_CROWD}
    ),
]


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="ispy",
            title="I Spy",
            icon="icon.svg",
            colour="#FFD966",
            scenery="sky",
            category="letters",
            order=40,
            activity="playshelf_ispy.view:ISpy",
            editor="playshelf_ispy.editor:SceneEditor",
            worksheet="playshelf_ispy.worksheet:SHEET",
            about="Listen to the clue. Can you find it in the picture?",
            help="Tap the thing that fits the clue. Tap the clue to hear it again. "
            "On the keyboard, move the magnifying glass with the arrows, and press Enter.",
            steps=STEPS,
            levels=["4 things, with easy sounds", "7 things", "10 things"],
            scores=[ScoreTable(id="time")],
            settings=[
                Setting(id="timeout", title="Seconds to find it", icon="⏳", kind="range", default=15, low=5, high=59)
            ],
            content="playshelf_ispy.formats:SCENES",
        )
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    return [ContentPack(kind="scenes", folder=Path(__file__).parent / "content")]
