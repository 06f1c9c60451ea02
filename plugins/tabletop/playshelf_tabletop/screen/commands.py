"""The table's commands: they are under the host's More. The menu file says which are offered."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any

from playshelf import N_, Host, Translator, language_of
from playshelf.ui import Button, Dialog
from playshelf_tabletop import saves
from playshelf_tabletop.saves import SavedGame
from playshelf_tabletop.screen.dialogs.appearance import Appearance, has_appearance
from playshelf_tabletop.screen.dialogs.information import Information
from playshelf_tabletop.screen.dialogs.pages import instructions_dialog, tip_dialog
from playshelf_tabletop.screen.dialogs.players import choose_players
from playshelf_tabletop.screen.dialogs.saved_games import load_dialog, save_dialog
from playshelf_tabletop.screen.dialogs.sounds import Sounds, has_sounds
from playshelf_tabletop.screen.menu import Menu
from playshelf_tabletop.screen.play import Play
from playshelf_tabletop.screen.replay import Replay
from playshelf_tabletop.screen.zooming import zoom_buttons
from playshelf_tabletop.spec import OPENING, SPEEDS
from playshelf_tabletop.tips import is_own

_ = Translator(__name__)
_OPTIONS = {
    "gamespeed": "speed",
    "settings.nosound": "sounds",
    "settings.drawshadows": "shadows",
    "settings.drawreflection": "reflections",
    "help.gamehints": "hints",
    "settings.recordgame": "record",
    "settings.noconfirm": "confirm",
}
_ENTRIES = {
    "settings.parts": (N_("Appearance"), "🎨"),
    "settings.sounds": (N_("Sounds"), "🔔"),
    "help.instructions": (N_("How to play"), "📖"),
    "help.gamehints": (N_("Tips"), "💡"),
    "file.gameinfo": (N_("This game"), "🏆"),
    "file.save": (N_("Save"), "💾"),
    "file.open": (N_("Load"), "📂"),
    "settings.network": (N_("Network"), "🔌"),
    "help.tjger": (N_("About"), "ℹ️"),
    "replay": (N_("Watch again"), "🎬"),
    "zoom": (N_("Zoom"), "🔍"),
    "options": (N_("Options"), "🛠️"),
}
_ABOUT = N_("This game is laid out by a tjger configuration. Playshelf reads tjger's files, and is not tjger itself.")


class Commands:
    def __init__(
        self,
        host: Host,
        play: Play,
        game: SavedGame | None,
        step_rules: Mapping[str, Any],
        load: Callable[[SavedGame], object],
        changed: Callable[[], None],
    ) -> None:
        """`game` is None between computers. `changed` is called when an option has been changed."""
        self._host, self._play, self._game, self._load, self._changed = host, play, game, load, changed
        self._lineup, self._look, self._configuration = play.lineup, play.chosen_look, play.lineup.configuration
        self._step_rules = step_rules
        self._menu = Menu(self._configuration.menu)
        self._replay: Replay | None = None

    def fill_toolbar(self) -> None:
        host = self._host
        for id, (caption, icon) in _ENTRIES.items():
            host.toolbar.add(id, _(caption), icon, partial(self._run, id))
        entries = self._entries()
        shown = {
            "new": "file.next" in self._menu or "file.new" in self._menu,
            "content": len(host.requester.offered()) > 1,
            "hint": bool(self._lineup.computers),
            "scores": False,
            "together": self._configuration.settings.port is not None,
            "players": ("file.new" in self._menu or "file.profiles" in self._menu) and not host.network.active,
            **{id: id in entries for id in _ENTRIES},
        }
        for action, wanted in shown.items():
            host.toolbar.show(action, wanted)

    def follow_game(self) -> None:
        """After each move, since a finished game cannot be saved, and one with no move cannot be watched."""
        self._host.toolbar.show("file.save", self._can_save and "file.save" in self._menu)
        self._host.toolbar.show("replay", self._recording() is not None)

    @property
    def _can_save(self) -> bool:
        return self._game is not None and not self._game.match.over

    def _run(self, id: str) -> None:
        if action := self._entries().get(id):
            action()

    def key(self, name: str) -> bool:
        """Runs the command that this key is a shortcut for, or steps a replay. Returns whether it took the key."""
        if (id := self._menu.command_for(name, self._host.area.modifiers)) and (action := self._actions().get(id)):
            action()
            return True
        if self._replay:
            self._replay.key(name)
            return True
        return False

    def _actions(self) -> dict[str, Callable[[], object]]:
        actions: dict[str, Callable[[], object]] = {id: partial(self._switch, each) for id, each in _OPTIONS.items()}
        actions |= self._entries() | {id: button.click for id, button in self._zooms().items()}
        if not self._host.network.active:
            actions |= dict.fromkeys(("file.new", "file.profiles"), self.choose_players)
            actions["file.next"] = partial(self._ask, self._host.new_game)
        return actions

    def _entries(self) -> dict[str, Callable[[], object]]:
        """The commands under More that can be used now."""
        host, lineup, configuration, tips = self._host, self._lineup, self._configuration, self._play.tips.all
        settings, game, has_menu = configuration.settings, self._game, configuration.menu is not None
        page, options = settings.instructions.get(language_of(settings.instructions)), self._options()
        switches = [setting for setting in ("shadows", "reflections") if setting in options]
        commands = {
            "settings.parts": has_appearance(configuration)
            and (lambda: host.open(Appearance(host, self._look, switches))),
            "settings.sounds": has_sounds(configuration) and (lambda: host.open(Sounds(host, self._look))),
            "help.instructions": page and partial(instructions_dialog, host, page),
            "help.gamehints": tips and partial(tip_dialog, host, tips, settings),
            "file.gameinfo": self._inform,
            "file.save": game and self._can_save and partial(save_dialog, host, lineup, game),
            "file.open": game and partial(load_dialog, host, lineup, self.ask_to_load),
            "settings.network": has_menu and settings.port and self._about_network,
            "help.tjger": has_menu and self._about,
        }
        offered: dict[str, Callable[[], object]] = {
            id: each for id, each in commands.items() if callable(each) and id in self._menu
        }
        if recording := self._recording():
            offered["replay"] = partial(self._watch, recording)
        if self._zooms():
            offered["zoom"] = self._show_zooms
        if options:
            offered["options"] = partial(host.show_settings, _("Options"), options, lambda _settings: self._changed())
        return offered

    def _options(self) -> list[str]:
        """The settings that the menu offers, and that mean something in this game."""
        materials = self._configuration.materials
        pictures = [p for each in materials for p in (each.picture, *(member.picture for member in each.members)) if p]
        useful = {
            "sounds": self._configuration.sounds,
            "shadows": any(picture.shadow for picture in pictures),
            "reflections": any(picture.reflection for picture in pictures),
            "hints": self._play.tips.all,
            "record": self._configuration.settings.record,
        }
        offered = [setting for id, setting in _OPTIONS.items() if id in self._menu and useful.get(setting, True)]
        return [*offered, OPENING.id] if any(map(is_own, self._play.tips.all)) else offered

    def _zooms(self) -> dict[str, Button]:
        camera = self._play.area.field.camera
        every = zoom_buttons(self._host, camera, self._configuration.settings.zoom, self._menu.zooms)
        return {id: button for id, button in every.items() if id in self._menu}

    def _switch(self, setting: str) -> None:
        value, speeds = self._host.settings[setting], [*SPEEDS, *SPEEDS]
        self._host.settings[setting] = speeds[speeds.index(value) + 1] if setting == "speed" else not value
        self._changed()

    def _show_zooms(self) -> None:
        self._stop_watching()
        area = self._play.area
        area.set_bar(*self._zooms().values(), Button(_("Done"), "yes", area.set_bar), floats=True)

    def choose_players(self) -> None:
        choose_players(self._host, self._lineup, self._look.look, self._play.rules.level, self._step_rules)

    def _inform(self) -> None:
        play = self._play
        self._host.open(Information(self._host, self._lineup, play.step, play.players, play.lower_is_better))

    def ask_to_load(self, game: SavedGame) -> None:
        self._ask(partial(self._load, game))

    def _ask(self, leave: Callable[[], object]) -> None:
        if self._play.asks_before_leaving:
            self._host.open(Dialog.question(_("Leave this game?"), _("Leave"), "yes", leave))
        else:
            leave()

    def _recording(self) -> SavedGame | None:
        """This game's, once it has a move, and until then the last finished game's."""
        if not (self._game and self._configuration.settings.record):
            return None
        if self._game.recorded and self._game.match.log:
            return self._game
        return self._last_recorded

    @cached_property
    def _last_recorded(self) -> SavedGame | None:
        return saves.read(self._host.storage.load(saves.RECORDED), self._lineup)

    def _watch(self, game: SavedGame) -> None:
        self._replay = Replay(game, self._play, self._stop_watching)

    def _stop_watching(self) -> None:
        if self._replay:
            self._replay = None
            self._play.area.clear()
            self._play.begin([])

    def _about_network(self) -> None:
        text = _("This game's port is {port}. A grown-up can allow network play, or set another port, under Grown-ups.")
        self._host.open(Dialog.message(_("Network"), "🔌", text.format(port=self._configuration.settings.port)))

    def _about(self) -> None:
        self._host.open(Dialog.message(_("About"), "ℹ️", _(_ABOUT)))
