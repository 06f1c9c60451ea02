"""What belongs to a draft as a whole: its title, its About fields, its back, background and three sounds."""

from __future__ import annotations

from dataclasses import replace

from playshelf import language_of
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.files import File
from playshelf_pairs.editor.draft.wording import as_plain
from playshelf_pairs.formats.keys import LANGUAGES

TITLES = {code: f"Title{key}" for key, code in LANGUAGES.items()}
"""By language. The format has a title for these only, and a player of any other sees the English one."""


def property_of(draft: Draft, name: str) -> str:
    """By the manual's name, without game_."""
    return draft.game_lines[f"game_{name}"]


def with_property(draft: Draft, name: str, value: str) -> Draft:
    """An empty value takes the line out."""
    key, lines = f"game_{name}", draft.game_lines
    if not value:
        return replace(draft, game_lines=lines.without(key.lower().__eq__))
    return replace(draft, game_lines=lines.with_values({key: value}, near="game_"))


def title_of(draft: Draft, language: str) -> str:
    titles = (property_of(draft, name) for name in (TITLES[language_of(TITLES, language)], *TITLES.values()))
    return next(filter(None, titles), "")


def with_title(draft: Draft, language: str, title: str) -> Draft:
    return with_property(draft, TITLES[language_of(TITLES, language)], as_plain(title))


def with_every_title(draft: Draft, title: str) -> Draft:
    """The format needs each of its titles, so `title` stands for one that is not given."""
    for language, name in TITLES.items():
        draft = draft if property_of(draft, name) else with_title(draft, language, title)
    return draft


def with_sound(draft: Draft, name: str, sound: File | None) -> Draft:
    """`name` is SoundOK, SoundBad or SoundEnd."""
    before = property_of(draft, name)
    draft, file = draft.with_file(sound) if sound else (draft, "")
    return with_property(draft, name, file).without_unused(before)


def back_of(draft: Draft) -> str:
    return property_of(draft, "BackCard") or _file_called(draft, "z_dos")


def with_back(draft: Draft, picture: File | None) -> Draft:
    draft = with_property(draft, "BackCard", "").without_unused(back_of(draft), _file_called(draft, "z_dos"))
    if picture is None:
        return draft
    draft, name = draft.with_file(picture, "Back", skin=True)
    return with_property(draft, "BackCard", name)


def background_of(draft: Draft) -> str:
    return _file_called(draft, "z_background")


def with_background(draft: Draft, picture: File | None) -> Draft:
    """No line names the background: it is known by being called z_Background."""
    while name := background_of(draft):
        draft = replace(draft, files={each: file for each, file in draft.files.items() if each != name})
    if picture is None:
        return with_property(draft, "BackgroundAlignH", "")
    draft = replace(draft, files={**draft.files, Draft().with_file(picture, "Background", skin=True)[1]: picture})
    for name, usual in (("BackgroundAlignH", "CENTER"), ("BackgroundColor", "255,243,220")):
        draft = with_property(draft, name, property_of(draft, name) or usual)
    return draft


def is_tiled(draft: Draft) -> bool:
    return property_of(draft, "BackgroundAlignH").upper() == "MOSAIC"


def with_tiling(draft: Draft, *, tiled: bool) -> Draft:
    if tiled == is_tiled(draft):
        return draft
    return with_property(
        with_property(draft, "BackgroundAlignV", ""), "BackgroundAlignH", "MOSAIC" if tiled else "CENTER"
    )


def _file_called(draft: Draft, stem: str) -> str:
    return next((name for name in draft.files if name.lower().partition(".")[0] == stem), "")
