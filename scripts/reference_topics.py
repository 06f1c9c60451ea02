"""The pages of the reference, and which public names stand on each."""

from typing import NamedTuple

ESSENTIALS = {
    "hookimpl": "",
    "playshelf_activities": "",
    "ActivitySpec": "id title icon activity about levels scores content",
    "ScoreTable": "",
    "Activity": "new_game resize draw targets saved_state hint",
    "Game": "level content saved_state",
    "Target": "rect press caption",
    "Pieces": "",
    "Host": "area clock mixer voice random win",
    "Area": "rect",
    "Clock": "after tween",
    "Mixer": "play",
    "Voice": "say",
    "Canvas": "box picture text moved",
    "Rect": "inset cells pack",
    "theme": "",
    "PICTURE": "",
    "dictionary": "",
    "Translator": "",
    "shelf": "",
}
"""The first page has these in brief, with these of their members. Each is also on its topic's page, in full."""


class Topic(NamedTuple):
    title: str
    names: str = ""
    rest_of: str = ""
    """The module whose names go here unless a topic lists them."""


TOPICS = {
    "activities": Topic(
        "Hooks, specs and activities",
        "hookimpl playshelf_activities ActivitySpec LadderStep ScoreTable Setting SettingValue Activity Game "
        "Difficulty Target Pieces OldSave ARROWS Steering KeyPointer",
    ),
    "quiz": Topic("A round of questions", "Quiz Question Script Asker"),
    "services": Topic("The host's services", rest_of="playshelf"),
    "drawing": Topic("Drawing", "Canvas Rect Colour Drawable Surface theme hopping wobbling dancing"),
    "widgets": Topic("Widgets and dialogs", "Toolbar", "playshelf.ui"),
    "content": Topic(
        "Content and files",
        "playshelf_content ContentPack ContentKind ContentTopic ContentError Problem Requester load_picture",
        "playshelf.media",
    ),
    "editors": Topic(
        "Editors",
        "DraftEditor PictureEditor Editor Library Files History EditorBar Tabs Live LiveText "
        "LiveNumber LiveSwitch LiveGallery RecordButton LanguageButton "
        "Chip Headed PictureChooser draw_invitation",
    ),
    "printing": Topic("Printing", "Worksheet Paper Printer"),
    "languages": Topic("Translation", "Translator N_ language languages language_of in_language"),
    "turns": Topic("Turns and network play", "TurnGame Lineup TurnBanner Network SharedGame", "playshelf.turns"),
    "tabletop": Topic("Card and board games", rest_of="playshelf_tabletop"),
    "companions": Topic("Companion processes", "Companion CompanionHost Companions"),
    "testing": Topic("Testing", rest_of="playshelf.testing"),
}
