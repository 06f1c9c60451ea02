"""A configuration as JSON, in the words of the file format, with nothing filled in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from playshelf.media import Source
from playshelf_tabletop.formats.configuration import CHANGES, Configuration, MenuItem, ParsedFile
from playshelf_tabletop.formats.layout import Area, Element, Layout, Length, Margins
from playshelf_tabletop.formats.materials import Arrangement, Material, Picture

Json = dict[str, object]
_ACROSS = {"start": "left", "middle": "center", "end": "right"}
_DOWN = {"start": "top", "middle": "middle", "end": "bottom"}


def describe(written: ParsedFile) -> Json:
    said = written.configuration
    types = [
        {"type": each.name, "class": each.class_name, "kind": each.kind, "image": _file(each.picture)}
        for each in said.player_types
    ]
    return {
        "settings": _settings(said),
        "players": {"images": _files(said.players.pictures), "piececolor": said.players.piece_colour, "types": types},
        "materials": [_material(each) for each in said.materials],
        "colors": {kind: colour or None for kind, colour in said.colours.items()},
        "arrangements": _arrangements(said.arrangements, said.arrangements_complete),
        "sounds": [
            {"type": each.type, "name": each.name, "hidden": each.hidden, "files": _files(each.files)}
            for each in said.sounds
        ],
        "soundarrangements": _arrangements(said.sound_arrangements, said.sound_arrangements_complete),
        "layouts": [_layout(each) for each in said.layouts],
        "messages": said.messages,
        "menu": None if said.menu is None else [_menu_item(each) for each in said.menu],
        "ignored": written.unused,
    }


def _settings(said: Configuration) -> Json:
    settings, players, statistics = said.settings, said.players, said.settings.statistics
    return {
        "rules": said.rules_name or None,
        "players": {
            "min": players.least,
            "max": players.most,
            "onehuman": players.one_human,
            "withouthuman": players.without_human,
            "order": players.order,
        },
        "record": settings.record,
        "asktosave": settings.ask_to_save or None,
        "infodialogs": {moment: moment in settings.info_after for moment in ("turn", "round", "game")},
        "interrupt": {"round": settings.interrupt_rounds},
        "delay": {moment: _plain(seconds * 1000) for moment, seconds in settings.delays.items()},
        "changed": {name: moment in settings.changed_by for name, moment in CHANGES.items()},
        "statistics": {
            "games": statistics.games,
            "scores": statistics.scores,
            "highscore": statistics.high_scores,
            "onlyfirst": statistics.only_first,
            "scrollwhen": statistics.scroll_when,
            "lowerscoreisbetter": statistics.lower_is_better,
        },
        "zoom": {"min": settings.zoom[0], "max": settings.zoom[1]},
        "welcome": _file(settings.welcome),
        "gamefield": {
            **_pair("width", "height", settings.field_size),
            "halign": list(_ACROSS.values())[round(settings.align[0] * 2)],
            "valign": list(_DOWN.values())[round(settings.align[1] * 2)],
        },
        "network": {"port": settings.port},
        "hints": {moment: {k: _files(v) for k, v in pages.items()} for moment, pages in settings.hints.items()},
        "hidenotshowagainhintoption": settings.hide_not_again,
        "instructions": {language: _file(page) for language, page in settings.instructions.items()},
        "profiles": settings.keeps_profiles,
    }


def _material(material: Material) -> Json:
    told: Json = {"element": material.element, "type": material.type, "name": material.name, "hidden": material.hidden}
    if material.picture:
        told |= _picture(material.picture)
    if material.element == "background":
        told |= {"color": material.colour or None, "fixed": material.fixed}
        told |= {"repeat": material.repeat, "ignorezoom": material.ignore_zoom}
    if material.element == "board":
        told |= _pair("xpos", "ypos", material.at)
    if material.element.endswith("set"):
        told["orderby"] = material.order_by
        told["members"] = [
            {"color": each.colour, "sequence": each.sequence, "value": each.value, **_picture(each.picture)}
            for each in material.members
        ]
    return told


def _picture(picture: Picture) -> Json:
    found = {"image": picture.source.relative, **_pair("width", "height", picture.size)}
    effects = {"shadow": picture.shadow, "reflection": picture.reflection}
    return ({"image": None, "skipped": True} if picture.missing else found) | {
        name: effect and {key: _plain(value) for key, value in asdict(effect).items()}
        for name, effect in effects.items()
    }


def _arrangements(arrangements: Sequence[Arrangement], complete: bool) -> Json:
    items = [{"name": each.name, "choices": each.choices, "colors": each.colours} for each in arrangements]
    return {"complete": complete, "items": items}


def _layout(layout: Layout) -> Json:
    return {
        **_margins(layout.margins),
        **(_pair("width", "height", layout.size) if layout.size else {}),
        **(_pair("boardx", "boardy", layout.board_at) if layout.board_at else {}),
        "areas": [_area(each) for each in layout.areas],
        "elements": [_element(each) for each in layout.elements],
    }


def _area(area: Area) -> Json:
    size = {"width": _measure(area.width), "height": _measure(area.height)}
    return {"name": area.name, **_place(area), **size, **_margins(area.margins), "hidden": not area.outlined}


def _element(element: Element) -> Json:
    told: Json = {"element": element.element, "type": element.type, "playerindex": element.player}
    told |= {"area": element.area or None, **_place(element), "angle": _plain(element.angle)}
    if element.element == "playerinfo":
        return told | {"fontsize": _measure(element.font_size), "color": element.colour}
    told["percentsize"] = _measure(element.size)
    if element.element != "part":
        told |= _pair("xspacing", "yspacing", (element.x_spacing, element.y_spacing))
        told |= {"orientation": element.orientation, "wrapthreshold": element.wrap}
    return told | ({"covered": element.covered} if element.element == "cardset" else {})


def _menu_item(item: MenuItem) -> Json:
    told: Json = {"ids": list(item.ids), "type": item.type if item.ids or item.items else "separator"}
    rest = {"option": item.option, "shortcut": item.shortcut, "items": [_menu_item(each) for each in item.items]}
    return told | {key: value for key, value in rest.items() if value}


def _place(thing: Area | Element) -> Json:
    return {"xpos": _measure(thing.x, _ACROSS), "ypos": _measure(thing.y, _DOWN)}


def _margins(margins: Margins) -> Json:
    return {f"margin{side}": _measure(getattr(margins, side)) for side in ("left", "top", "right", "bottom")}


def _measure(measure: Length | float | str, words: Mapping[str, str] | None = None) -> float | str:
    if isinstance(measure, Length):
        return f"{_plain(measure.value)}%" if measure.percent else _plain(measure.value)
    return (words or {}).get(measure, measure) if isinstance(measure, str) else _plain(measure)


def _pair(first: str, second: str, numbers: tuple[float, float]) -> Json:
    return {first: _plain(numbers[0]), second: _plain(numbers[1])}


def _plain(number: float) -> float:
    rounded = round(float(number), 4)
    return int(rounded) if rounded.is_integer() else rounded


def _file(file: Source | None) -> str | None:
    return file.relative if file else None


def _files(files: Sequence[Source]) -> list[str]:
    return [file.relative for file in files]
