from playshelf import ActivitySpec, ContentPack, ScoreTable, hookimpl


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [ActivitySpec(
        id="letters", title="Letters", icon="🙈", activity="playshelf_letters.view:View",
        about="Find the same picture, and see what is hiding behind it!", content="playshelf.media:PICTURE",
        levels=["Nine cards", "Sixteen cards", "Twenty-five cards"], scores=[ScoreTable(id="time")],
    )]  # fmt: skip


@hookimpl
def playshelf_content() -> list[ContentPack]:
    return [ContentPack(activity="letters", folder="pictures")]
