"""The ladder. Its rules are `cards`, `group`, `up-to` (the largest number dealt) and `apart` (two kinds of back)."""

from playshelf import LadderStep


def _lesson(id: str, title: str, level: int, cards: int, *content: str, up_to: int = 0) -> LadderStep:
    rules = {"cards": cards, "apart": True} | ({"up-to": up_to} if up_to else {})
    return LadderStep(id=id, title=title, level=level, rules=rules, content=[f"*{name}.pairs.toml" for name in content])


STEPS = (
    LadderStep(id="four", title="4 cards", rules={"cards": 4}),
    LadderStep(id="six", title="6 cards"),
    _lesson("count-5", "Count to 5", 1, 6, "counting", up_to=5),
    LadderStep(id="eight", title="8 cards", rules={"cards": 8}),
    _lesson("together", "What goes together?", 1, 8, "dinner", "jobs"),
    _lesson("count-10", "Count to 10", 2, 8, "counting", up_to=10),
    LadderStep(id="twelve", title="12 cards", level=2),
    _lesson("letters", "Big and small letters", 2, 8, "letters"),
    _lesson("add-10", "Adding to 10", 2, 8, "adding-to-10"),
    _lesson("words", "Picture and word", 2, 12, "words"),
    LadderStep(id="sixteen", title="16 cards", level=2, rules={"cards": 16}),
    _lesson("take-away", "Taking away", 2, 12, "taking-away"),
    _lesson("doubles", "Doubles", 2, 12, "doubles", "23-sums"),
    _lesson("add-20", "Adding to 20", 3, 12, "adding-to-20", "more-sums"),
    LadderStep(id="twenty-four", title="24 cards", level=3),
    _lesson("times-2-5-10", "2, 5 and 10 times", 3, 12, "times-2-5-10"),
    _lesson("times-3-4", "3 and 4 times", 3, 12, "times-3-4"),
    LadderStep(id="threes", title="Three of a kind", level=3, rules={"cards": 18, "group": 3}),
    _lesson("times-6-9", "6, 7, 8 and 9 times", 3, 12, "times-6-to-9"),
    _lesson("dividing", "Dividing", 3, 12, "dividing"),
)
