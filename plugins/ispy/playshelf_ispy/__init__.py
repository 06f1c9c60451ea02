"""I Spy: find something in the picture that begins with the letter."""

from pathlib import Path

from playshelf import ActivitySpec, ContentPack, ScoreTable, Setting, hookimpl


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="ispy",
            title="I Spy",
            icon="icon.svg",
            colour="#FFD966",
            order=40,
            activity="playshelf_ispy.view:ISpy",
            editor="playshelf_ispy.editor:SceneEditor",
            worksheet="playshelf_ispy.worksheet:SHEET",
            about="Listen to the letter. Can you find something in the picture that begins with it?",
            help="Tap something that begins with the big letter. If you are stuck, wait a little, and it will light "
            "up. On the keyboard, move the magnifying glass with the arrows, and press Enter.",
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
    return [ContentPack(activity="ispy", folder=Path(__file__).parent / "content")]
