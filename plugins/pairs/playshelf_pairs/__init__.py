"""Pairs: turn cards over to find the ones that belong together."""

from pathlib import Path

from playshelf import ActivitySpec, ContentPack, ScoreTable, Setting, hookimpl
from playshelf_pairs.steps import STEPS

_SPEEDS = {"none": "None", "fast": "Fast", "slow": "Slow"}
_MODES = {"identical": "The same", "different": "Belong together"}
_BACKGROUNDS = {"set": "The set's own", "standard": "Wood", "none": "Plain"}
_SETTINGS = [
    Setting(id="cards", title="Cards", icon="🃏", kind="range", default=16, low=6, high=150, step=2),
    Setting(id="group", title="Cards in a group", icon="🍒", kind="range", default=2, low=2, high=5),
    Setting(id="mode", title="Find cards that are", icon="🧦", kind="choice", default="identical", choices=_MODES),
    Setting(id="random-set", title="A surprise set each game", icon="🎲", kind="switch", default=False),
    Setting(id="preview", title="A look at the cards first", icon="👀", kind="choice", default="none", choices=_SPEEDS),
    Setting(id="countdown", title="Count down to the start", icon="🚀", kind="switch", default=False),
    Setting(id="blink", title="Found cards blink", icon="✨", kind="choice", default="fast", choices=_SPEEDS),
    Setting(id="vanish", title="Found cards fly away", icon="🕊️", kind="switch", default=True),
    Setting(id="background", title="Background", icon="🏞️", kind="choice", default="set", choices=_BACKGROUNDS),
    Setting(id="sound-right", title="Sound for a good try", icon="🔔", kind="switch", default=True),
    Setting(id="sound-wrong", title="Sound for a wrong try", icon="🥁", kind="switch", default=True),
    Setting(id="sound-end", title="Sound at the end", icon="🎺", kind="switch", default=True),
]


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="pairs",
            title="Pairs",
            icon="icon.svg",
            colour="#FF9F87",
            scenery="meadow",
            category="puzzles",
            order=10,
            activity="playshelf_pairs.view:Pairs",
            editor="playshelf_pairs.editor:SetEditor",
            about="Turn over two cards. Can you find the ones that go together?",
            help="Tap a card to turn it over, then tap another. If they go together, you keep them and play again. "
            "If not, remember where they are! To play with a friend or a robot, tap More, then Players.",
            levels=["6 cards", "12 cards", "24 cards"],
            custom_level="Your own game",
            steps=STEPS,
            scores=[ScoreTable(id="time"), ScoreTable(id="points", unit="points", per_level=False)],
            settings=_SETTINGS,
            content="playshelf_pairs.formats:SETS",
            worksheet="playshelf_pairs.worksheet:SHEETS",
        )
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    # Records know a set by its file's name, so it is brought forward by its folder and never by a new name.
    content = Path(__file__).parent / "content"
    return [ContentPack(kind="card-sets", folder=folder) for folder in (content / "first", content)]
