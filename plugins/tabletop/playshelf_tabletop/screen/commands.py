"""The table's commands: a few on the toolbar, and the rest behind More. The menu file says which are offered."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from playshelf import N_, Host, Translator, language_of
from playshelf.ui import Button, Dialog, Row, Tile
from playshelf_tabletop.chosen_look import ChosenLook
from playshelf_tabletop.lineup import TableLineup
from playshelf_tabletop.saves import SavedGame
from playshelf_tabletop.screen.dialogs.appearance import Appearance, has_appearance
from playshelf_tabletop.screen.dialogs.information import Information
from playshelf_tabletop.screen.dialogs.pages import instructions_dialog, tip_dialog
from playshelf_tabletop.screen.dialogs.players import choose_players
from playshelf_tabletop.screen.dialogs.saved_games import load_dialog, save_dialog
from playshelf_tabletop.screen.dialogs.sounds import Sounds, has_sounds
from playshelf_tabletop.screen.menu import Command, Menu
from playshelf_tabletop.screen.play import Play
from playshelf_tabletop.screen.table_area import TableArea
from playshelf_tabletop.screen.zooming import zoom_commands
from playshelf_tabletop.spec import SPEEDS
from playshelf_tabletop.tips import Tips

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
_ABOUT = N_("This game is laid out by a tjger configuration. Playshelf reads tjger's files, and is not tjger itself.")


class Controls(Protocol):
    """What the commands do to the game being played."""

    level: int
    play: Play

    @property
    def unfinished(self) -> SavedGame | None: ...

    def load(self, game: SavedGame) -> None: ...

    def ask(self, then: Callable[[], object]) -> None: ...

    def settings_changed(self, settings: set[str], /) -> None: ...

    def recording(self) -> SavedGame | None: ...

    def watch(self) -> None: ...

    def stop_watching(self) -> None: ...

    def together(self) -> None: ...


class Commands:
    def __init__(
        self, host: Host, lineup: TableLineup, look: ChosenLook, tips: Tips, area: TableArea, table: Controls
    ) -> None:
        self._host, self._lineup, self._look, self._tips, self._area = host, lineup, look, tips, area
        self._table, self._configuration = table, lineup.configuration
        self._menu = Menu(self._configuration.menu)

    def fill_toolbar(self) -> None:
        host, table = self._host, self._table
        self._lineup.add_button(self._choose_players)
        host.toolbar.add("together", _("Together"), self._lineup.pictures.get("network", "🤝"), table.together)
        host.toolbar.add("more", _("More"), "🎁", self._more)
        shown = {
            "new": "file.next" in self._menu or "file.new" in self._menu,
            "content": len(host.requester.offered()) > 1,
            "hint": bool(self._lineup.computers),
            "scores": False,
            "together": self._configuration.settings.port is not None,
            "more": bool(self._behind_more()),
        }
        for action, wanted in shown.items():
            host.toolbar.show(action, wanted)
        self.fit_toolbar()

    def fit_toolbar(self) -> None:
        self._host.toolbar.show("players", self._offers_players and not self._narrow)

    @property
    def _offers_players(self) -> bool:
        return ("file.new" in self._menu or "file.profiles" in self._menu) and not self._host.network.active

    @property
    def _narrow(self) -> bool:
        """In a tall window Players goes behind More, so that the toolbar needs one row."""
        area = self._host.area.rect
        return area.height > 0.85 * area.width and bool(self._options())

    def key(self, name: str) -> bool:
        """Runs the command that this key is a shortcut for, and returns whether there was one."""
        if not (id := self._menu.command_for(name, self._host.area.modifiers)):
            return False
        actions = {id: command.run for id, command in (self._behind_more() | self._zooms()).items()}
        actions = {id: partial(self._switch, setting) for id, setting in _OPTIONS.items()} | actions
        if not self._host.network.active:
            actions |= {
                "file.new": self._choose_players,
                "file.profiles": self._choose_players,
                "file.next": partial(self._table.ask, self._host.new_game),
            }
        if id in actions:
            actions[id]()
        return id in actions

    def _behind_more(self) -> dict[str, Command]:
        """The commands of the More dialog that can be used now."""
        host, table, configuration = self._host, self._table, self._configuration
        settings, alone = configuration.settings, not host.network.active
        page = settings.instructions.get(language_of(settings.instructions))
        switches = [setting for setting in ("shadows", "reflections") if setting in self._options()]
        commands = {
            "settings.parts": has_appearance(configuration)
            and Command(_("Appearance"), "🎨", lambda: host.open(Appearance(host, self._look, switches))),
            "settings.sounds": has_sounds(configuration)
            and Command(_("Sounds"), "🔔", lambda: host.open(Sounds(host, self._look))),
            "help.instructions": page and Command(_("How to play"), "📖", partial(instructions_dialog, host, page)),
            "help.gamehints": self._tips.all
            and Command(_("Tips"), "💡", partial(tip_dialog, host, self._tips.all, settings)),
            "file.gameinfo": Command(_("This game"), "🏆", self._inform),
            "file.save": alone and table.unfinished and Command(_("Save"), "💾", self._save),
            "file.open": alone and Command(_("Load"), "📂", partial(load_dialog, host, self._lineup, table.load)),
            "settings.network": configuration.menu is not None
            and settings.port is not None
            and Command(_("Network"), "🔌", self._about_network),
            "help.tjger": configuration.menu is not None and Command(_("About"), "ℹ️", self._about),
        }
        offered = {id: each for id, each in commands.items() if isinstance(each, Command) and id in self._menu}
        if self._offers_players and self._narrow:
            offered = {"players": Command(_("Players"), "👫", self._choose_players)} | offered
        if alone and table.recording():
            offered["replay"] = Command(_("Watch again"), "🎬", table.watch)
        if self._zooms():
            offered["zoom"] = Command(_("Zoom"), "🔍", self._show_zooms)
        if options := self._options():
            offered["options"] = Command(
                _("Options"), "🛠️", partial(host.show_settings, _("Options"), options, table.settings_changed)
            )
        return offered

    def _options(self) -> list[str]:
        """The settings that the menu offers, and that mean something in this game."""
        materials = self._configuration.materials
        pictures = [p for each in materials for p in (each.picture, *(member.picture for member in each.members)) if p]
        useful = {
            "sounds": self._configuration.sounds,
            "shadows": any(picture.shadow for picture in pictures),
            "reflections": any(picture.reflection for picture in pictures),
            "hints": self._tips.all,
            "record": self._configuration.settings.record,
        }
        return [setting for id, setting in _OPTIONS.items() if id in self._menu and useful.get(setting, True)]

    def _zooms(self) -> dict[str, Command]:
        every = zoom_commands(self._host, self._area.field.camera, self._configuration.settings.zoom, self._menu.zooms)
        return {id: command for id, command in every.items() if id in self._menu}

    def _more(self) -> None:
        def choose(command: Command) -> None:
            dialog.close()
            command.run()

        tiles = [Tile(each.caption, each.icon, partial(choose, each)) for each in self._behind_more().values()]
        dialog = Dialog(_("More"), "🎁", Row(*tiles, width=160, height=150), width=960)
        dialog.button(_("Back"), "no")
        self._host.open(dialog)

    def _switch(self, setting: str) -> None:
        value, speeds = self._host.settings[setting], [*SPEEDS, *SPEEDS]
        self._host.settings[setting] = speeds[speeds.index(value) + 1] if setting == "speed" else not value
        self._table.settings_changed({setting})

    def _show_zooms(self) -> None:
        self._table.stop_watching()
        area = self._area
        area.set_bar(
            *(Button(*each) for each in self._zooms().values()), Button(_("Done"), "yes", area.set_bar), floats=True
        )

    def _choose_players(self) -> None:
        choose_players(self._host, self._lineup, self._look.look, self._table.level)

    def _inform(self) -> None:
        play = self._table.play
        self._host.open(Information(self._host, play.sitting, play.step, self._lineup))

    def _save(self) -> None:
        if game := self._table.unfinished:
            save_dialog(self._host, self._lineup, game)

    def _about_network(self) -> None:
        text = _("This game's port is {port}. A grown-up can allow network play, or set another port, under Grown-ups.")
        self._host.open(Dialog.message(_("Network"), "🔌", text.format(port=self._configuration.settings.port)))

    def _about(self) -> None:
        self._host.open(Dialog.message(_("About"), "ℹ️", _(_ABOUT)))
