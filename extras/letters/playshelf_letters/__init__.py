"""Letters: find a sound's letter, trace it, build words and spell a list."""

from playshelf import ActivitySpec, ContentPack, LadderStep, hookimpl

_EASY_LISTS = ("*-animals.*", "*-food.*", "*-everyday.*")


def _step(id: str, title: str, level: int, **rules: bool | int | str) -> LadderStep:
    """The rules are the fields of `rules.Plan`. The later spelling steps are left the lists that no step names."""
    is_spelling = rules.get("game") == "spell" or (level == 3 and not rules)
    content = _EASY_LISTS if id == "cover" else () if is_spelling else ("*-alphabet.*",)
    return LadderStep(id=id, title=title, level=level, rules=rules, content=content)


_STEPS = [
    _step("same", "Find the same letter", 1, game="learn", letters="plain", cards=2, shown=True, count=2),
    _step("plain", "Trace straight letters", 1, game="trace", letters="plain", count=3),
    _step("first-letters", "The first six letters", 1),
    _step("digits", "Trace digits", 1, game="trace", letters="digits"),
    _step("next-letters", "Ten more letters", 1, game="learn", start=6, end=16, count=3),
    _step("last-letters", "The rest of the alphabet", 1, game="learn", start=16, count=3),
    _step("first-sound", "What does it begin with?", 2, game="begin", cards=4, count=6),
    _step("capitals", "Capital letters", 2, game="learn", letters="capitals", cards=4, count=3),
    _step("short-words", "Build little words", 2),
    _step("dots", "Trace over dots", 2, game="trace", guide="dots", count=5),
    _step("joined", "Letters that go together", 2, game="build", words="joined", spare=2, count=5),
    _step("no-guide", "Write with no guide", 2, game="trace", guide="none", count=5),
    _step("long-words", "Build long words", 3, game="build", words="long", spare=3, count=5),
    _step("cover", "Look, cover and write", 3, game="spell", spare=1),
    _step("spell", "Spell with spare letters", 3),
    _step("dictation", "Listen and spell", 3, game="spell", spare=8, count=8, heard=True),
]


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="letters",
            title="Letters",
            icon="icon.svg",
            colour="#FFC2DC",
            category="letters",
            order=20,
            activity="playshelf_letters.screen:Letters",
            about="Find letters, trace them with the ladybird, and make words!",
            help="Listen, and tap the letter. To trace, put your finger on the ladybird and follow the path. "
            "To make a word, tap its letters in order. With the keyboard, use the arrows and Enter, or type the word.",
            levels=["Sounds and tracing", "Building words", "Spelling"],
            steps=_STEPS,
            content="playshelf_letters.lists:LISTS",
            worksheet="playshelf_letters.worksheet:SHEETS",
        )
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    return [ContentPack(activity="letters", folder="content")]
