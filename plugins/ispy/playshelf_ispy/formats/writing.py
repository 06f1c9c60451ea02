"""A scene as data, and as the text of `scene.toml`, laid out as a person would write it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from playshelf.media import TomlFile, toml_value
from playshelf_ispy.formats.reading import FORMAT
from playshelf_ispy.scene import Scene, Thing


def as_data(scene: Scene) -> dict[str, Any]:
    crowd = [
        {
            "boxes": [list(box) for box in group.boxes],
            "things": [_thing(thing) for thing in group.things],
            "mirror": group.mirror,
            "shadow": group.shadow,
        }
        for group in scene.crowd
    ]
    return {
        "title": dict(scene.title),
        "picture": scene.picture.relative,
        "size": list(scene.size),
        "objects": [_thing(thing) for thing in scene.objects],
        "spots": [
            {
                "box": list(spot.box),
                "things": [_thing(thing) for thing in spot.things],
                "mirror": spot.mirror,
                "shadow": spot.shadow,
            }
            for spot in scene.spots
        ],
        **({"crowd": crowd} if crowd else {}),
    }


def as_toml(scene: Scene, picture: str) -> str:
    data: dict[str, Any] = as_data(scene) | {"picture": picture}
    for spot in (*data["spots"], *data.get("crowd", ())):
        spot["things"] = [_shortened(thing) for thing in spot["things"]]
    tables = [f"[[{key}]]\n{_lines(table)}" for key in ("objects", "spots", "crowd") for table in data.pop(key, ())]
    return "\n".join([_lines({"format": FORMAT} | data), *tables])


def _thing(thing: Thing) -> dict[str, object]:
    data = {
        "picture": thing.picture,
        "name": dict(thing.name),
        "also": {code: list(names) for code, names in thing.also.items()},
        "sound": {code: sound.relative for code, sound in thing.sounds.items()},
        "boxes": [list(box) for box in thing.boxes],
    }
    return {key: value for key, value in data.items() if value}


def _shortened(thing: dict[str, Any]) -> object:
    """An emoji that goes by the dictionary's names needs no more said."""
    emoji = thing["picture"]
    return emoji if thing == {"picture": emoji, "name": TomlFile.names(emoji)} else thing


def _lines(table: Mapping[str, object]) -> str:
    return "".join(f"{key} = {toml_value(value)}\n" for key, value in table.items() if value)
