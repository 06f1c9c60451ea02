"""Playshelf's contract with its plugins. Importing it loads no pyglet, Pillow or numpy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from playshelf.clock.protocols import Clock, Ease, Timer
from playshelf.contract.activity import Activity, Difficulty
from playshelf.contract.area import Area
from playshelf.contract.companion import Companion, CompanionHost, Companions
from playshelf.contract.content import Files, Library, Requester
from playshelf.contract.editor import Editor
from playshelf.contract.gallery import Gallery
from playshelf.contract.game import Game
from playshelf.contract.host import Host, Player
from playshelf.contract.network import Network, SharedGame
from playshelf.contract.scores import Record, Score, Scores
from playshelf.contract.sound import Channel, LetterSound, Mixer, Playing, Voice
from playshelf.contract.spec import ActivitySpec, ContentPack, LadderStep, ScoreTable, Setting, SettingValue
from playshelf.contract.storage import Settings, Storage
from playshelf.contract.worksheets import Paper, Printer, Worksheet
from playshelf.problems import ContentError, Problem
from playshelf.translation import N_, Translator, in_language, language, language_of, languages
from playshelf.version import __version__ as __version__

if TYPE_CHECKING:
    from playshelf.contract.hooks import hookimpl
    from playshelf.contract.targets import Target
    from playshelf.media import load_picture
    from playshelf.media.content_kind import ContentKind
    from playshelf.play.editing.draft_editor import DraftEditor
    from playshelf.play.editing.picture_editor import PictureEditor
    from playshelf.play.old_save import OldSave
    from playshelf.play.pieces import Pieces
    from playshelf.play.quiz.question import Asker, Question, Script
    from playshelf.play.quiz.quiz import Quiz
    from playshelf.play.turn_games.lineup import Lineup
    from playshelf.play.turn_games.turn_banner import TurnBanner
    from playshelf.play.turn_games.turn_game import TurnGame
    from playshelf.ui.widgets.toolbar import Toolbar

__all__ = [
    "N_",
    "Activity",
    "ActivitySpec",
    "Area",
    "Asker",
    "Channel",
    "Clock",
    "Companion",
    "CompanionHost",
    "Companions",
    "ContentError",
    "ContentKind",
    "ContentPack",
    "Difficulty",
    "DraftEditor",
    "Ease",
    "Editor",
    "Files",
    "Gallery",
    "Game",
    "Host",
    "LadderStep",
    "LetterSound",
    "Library",
    "Lineup",
    "Mixer",
    "Network",
    "OldSave",
    "Paper",
    "PictureEditor",
    "Pieces",
    "Player",
    "Playing",
    "Printer",
    "Problem",
    "Question",
    "Quiz",
    "Record",
    "Requester",
    "Score",
    "ScoreTable",
    "Scores",
    "Script",
    "Setting",
    "SettingValue",
    "Settings",
    "SharedGame",
    "Storage",
    "Target",
    "Timer",
    "Toolbar",
    "Translator",
    "TurnBanner",
    "TurnGame",
    "Voice",
    "Worksheet",
    "hookimpl",
    "in_language",
    "language",
    "language_of",
    "languages",
    "load_picture",
]

if not TYPE_CHECKING:
    # The menu starts from cached answers, so it need not pay for pluggy; a hook need not pay for Pillow.
    _LATE = {
        "hookimpl": "playshelf.contract.hooks",
        "Target": "playshelf.contract.targets",
        "Pieces": "playshelf.play.pieces",
        "Asker": "playshelf.play.quiz.question",
        "Question": "playshelf.play.quiz.question",
        "Script": "playshelf.play.quiz.question",
        "Quiz": "playshelf.play.quiz.quiz",
        "load_picture": "playshelf.media",
        "ContentKind": "playshelf.media.content_kind",
        "Lineup": "playshelf.play.turn_games.lineup",
        "OldSave": "playshelf.play.old_save",
        "TurnBanner": "playshelf.play.turn_games.turn_banner",
        "TurnGame": "playshelf.play.turn_games.turn_game",
        "DraftEditor": "playshelf.play.editing.draft_editor",
        "PictureEditor": "playshelf.play.editing.picture_editor",
        "Toolbar": "playshelf.ui.widgets.toolbar",
    }

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module 'playshelf' has no attribute {name!r}", name=name)
        from importlib import import_module

        return getattr(import_module(_LATE[name]), name)
