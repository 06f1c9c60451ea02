"""Which things are sorts of another, and which are easily taken for each other. All by their English names."""


def _names(listed: str) -> frozenset[str]:
    return frozenset(listed.split(", "))


SORTS = {
    "bird": _names("hen, chick, duck, goose, turkey, parrot, flamingo, peacock, eagle, penguin, owl, swan"),
    "flower": _names("rose, tulip, sunflower, daisy"),
    "ball": _names("football, basketball, rugby ball"),
    "boat": _names("ship, canoe"),
    "car": _names("taxi, police car, racing car"),
    "fish": _names("shark"),
    "bear": _names("polar bear, panda, teddy"),
    "hat": _names("cap"),
    "shoe": _names("trainer, ballet shoes"),
    "tree": _names("fir tree, palm tree"),
}
MOTORS = _names("plane, helicopter, taxi, van, bus, lorry, motorbike, racing car, police car, ambulance, fire engine")
_LOOK_ALIKES = tuple(
    map(
        _names,
        (
            "mouse, rat, hamster",
            "goose, swan, duck",
            "goat, sheep, llama",
            "horse, donkey",
            "cow, bull",
            "hen, turkey",
            "tiger, leopard",
            "lobster, prawn",
            "dolphin, shark, whale",
            "squirrel, beaver",
            "orange, peach",
            "apple, tomato",
            "pen, pencil, crayon",
            "book, notebook",
        ),
    )
)


def look_alikes(english: str) -> set[str]:
    return {other for group in _LOOK_ALIKES if english in group for other in group} - {english}
