"""The topic under which each bundled page is offered."""

from __future__ import annotations

from playshelf import N_
from playshelf.media import ContentTopic

_MOSAICS = "dragon fox knight owl parrot racing_car rocket shark volcano"
_MANDALAS = "lotus rose snow star sun wind"
_PAGES = (
    (N_("Blank paper"), "🖍️", "blank_paper"),
    (N_("Farm and pets"), "🐷", "cat chick cow dog duck farm hen horse pig rabbit sheep tractor"),
    (N_("Wild animals"), "🦁", "elephant forest giraffe hedgehog jungle lion monkey owl parrot penguin"),
    (N_("The sea"), "🐳", "beach crab fish lighthouse octopus turtle under_the_sea whale"),
    (N_("Things that go"), "🚒", "boat car fire_engine helicopter hot_air_balloons plane rocket space train"),
    (N_("Stories"), "🦄", "castle dinosaur dinosaurs dragon fairy mermaid pirate_ship princess robot unicorn"),
    (N_("The garden"), "🐞", "bee butterfly caterpillar flower frog garden ladybird mushroom pond snail"),
    (N_("Good to eat"), "🧁", "apple birthday cake cupcake ice_cream picnic strawberry"),
    (N_("Sky and weather"), "🌈", "kite rainbow snowman snowy_day star sun umbrella"),
    (N_("Home and play"), "🧸", "bedtime camping circus house playground teddy town"),
    (N_("Patterns"), "🏵️", "flower_pattern heart_pattern hearts painted_eggs patchwork stained_glass star_pattern"),
    (N_("Mandalas"), "🌸", " ".join(f"{name}_mandala" for name in _MANDALAS.split())),
    (N_("Mosaics"), "🧩", " ".join(f"{name}_mosaic" for name in _MOSAICS.split())),
)
TOPICS = tuple(ContentTopic(title, icon) for title, icon, _names in _PAGES)
TOPIC_OF = {name: ContentTopic(title, icon) for title, icon, names in _PAGES for name in names.split()}


def is_mosaic(stem: str) -> bool:
    """Whether a page of this name hides its picture until it is coloured."""
    return stem.endswith("_mosaic")
