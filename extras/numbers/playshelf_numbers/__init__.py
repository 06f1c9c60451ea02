"""Numbers: counting, sums and times tables, each acted out with things to move."""

from playshelf import N_, ActivitySpec, ContentPack, LadderStep, Setting, hookimpl


def _step(id: str, title: str, level: int, ask: str, most: int, **more: int | str) -> LadderStep:
    return LadderStep(id=id, title=title, level=level, rules={"ask": ask, "most": most, **more})


# `ask` names sorts of task, and `most` is the largest number in one. With `keys` there is a keypad.
# `rules.deal` has the rest.
STEPS = [
    _step("touch", "Touch and count to 3", 1, "touch", 3, tasks=3),
    _step("count-5", "Count to 5", 1, "count", 5, tasks=4),
    _step("give", "Count out up to 5", 1, "give", 5, tasks=4),
    _step("more", "Who has more?", 1, "more", 5, tasks=4),
    LadderStep(id="mixed-1", title="Count and compare to 6"),
    _step("count-10", "Count to 10", 1, "count give", 10, least=5),
    _step("fewer", "More and fewer", 1, "more fewer", 10, least=3),
    _step("add-5", "Add up to 5", 1, "add", 5),
    _step("take-5", "Take away from 5", 1, "take", 5),
    _step("frames", "Ten frames to 20", 2, "frame", 20, least=6),
    _step("add-take-10", "Add and take away to 10", 2, "add take", 10, least=5),
    _step("line-10", "The number line to 10", 2, "hop back", 10, least=4),
    _step("bonds", "Make 10", 2, "bond", 10),
    LadderStep(id="mixed-2", title="Sums to 10", level=2),
    _step("difference", "How many more?", 2, "difference", 10, least=4),
    _step("line-20", "The number line to 20", 2, "hop back", 20, least=11),
    _step("bridge", "Add through 10", 2, "add", 18, least=11),
    _step("bridge-back", "Take away through 10", 2, "take", 18, least=11),
    _step("tables-2-5-10", "Times 2, 5 and 10", 3, "times", 10, tables="2 5 10"),
    _step("leaps", "Add and take away to 100", 3, "leap leap-back", 100),
    _step("tables-3-4-8", "Times 3, 4 and 8", 3, "times", 10, tables="3 4 8"),
    _step("tables-6-7-9", "Times 6, 7 and 9", 3, "times", 10, tables="6 7 9"),
    LadderStep(id="mixed-3", title="Times tables", level=3),
    _step("divide", "Divide into rows", 3, "divide", 10, keys=1),
    _step("tables-12", "Times and divide to 12 × 12", 3, "times divide", 12, least=6, tables="6 7 8 9 11 12", keys=1),
    _step("split", "Times numbers up to 19", 3, "split", 19, keys=1),
]

_TABLES = {
    "step": N_("As the step has them"),
    "2-5-10": N_("2, 5 and 10"),
    "3-4-8": N_("3, 4 and 8"),
    "6-7-9": N_("6, 7 and 9"),
    **{str(table): str(table) for table in range(2, 13)},
}


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="numbers",
            title="Numbers",
            icon="icon.svg",
            colour="#B8E68C",
            category="numbers",
            activity="playshelf_numbers.view:Numbers",
            worksheet="playshelf_numbers.worksheet:SHEETS",
            content="playshelf_numbers.formats:PICNICS",
            about="The animals are hungry. Can you count their food?",
            help="Listen to the question. Touch things to count them, or to move them. Then touch the answer.",
            levels=["Count and compare to 6", "Sums to 10", "Times tables"],
            steps=STEPS,
            settings=[
                Setting(id="tables", title="Times tables", icon="✖️", kind="choice", default="step", choices=_TABLES)
            ],
        )
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    return [ContentPack(activity="numbers", folder="content")]
