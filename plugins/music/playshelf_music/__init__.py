"""Music: a keyboard that remembers what was played, and teaches tunes."""

from pathlib import Path

from playshelf import ActivitySpec, ContentPack, Setting, hookimpl
from playshelf_music.steps import STEPS


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="music",
            title="Music",
            icon="icon.svg",
            colour="#80E0D0",
            scenery="party",
            category="making",
            order=70,
            activity="playshelf_music.view:Music",
            about="Make your own music, or learn to play a song!",
            help="Play the song, and your animal dances. Free play lets you play anything you like. "
            "Compose has rhythms, and plays your own tune back. "
            "The letters on the computer keyboard play notes too.",
            steps=STEPS,
            settings=[
                Setting(id="names", title="Note names on the keys", icon="🔤", kind="switch", default=False),
                Setting(id="studio", title="Studio", icon="🎧", kind="switch", default=False),
            ],
            content="playshelf_music.formats:TUNES",
        )
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    return [ContentPack(kind="tunes", folder=Path(__file__).parent / "content")]
