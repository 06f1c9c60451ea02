"""The one activity that plays any `TableRules` game from its configuration, alone or over a network."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from playshelf import Activity, Game, OldSave, SharedGame, Target, Translator
from playshelf.media import Source
from playshelf.turns import Seat, Sitting
from playshelf.ui import Canvas, Rect
from playshelf_tabletop import saves, statistics
from playshelf_tabletop.chosen_look import ChosenLook
from playshelf_tabletop.difficulty import difficulty_of
from playshelf_tabletop.formats.configuration import Configuration, Moment
from playshelf_tabletop.lineup import TableLineup
from playshelf_tabletop.saves import SavedGame
from playshelf_tabletop.screen.commands import Commands
from playshelf_tabletop.screen.field import Field
from playshelf_tabletop.screen.play import Play, makes_sense
from playshelf_tabletop.screen.table_area import TableArea

_ = Translator(__name__)
_LEVELS = range(1, 7)


class Table(Activity):
    play: Play
    field: Field
    area: TableArea
    lineup: TableLineup
    chosen_look: ChosenLook
    headed = True
    """The host draws a heading over a game that has levels."""

    def start(self) -> None:
        self._first = True
        self._game: SavedGame | None = None
        self._loading: SavedGame | None = None
        self._old_save = OldSave(self.host.storage, "game")
        self._pointer: tuple[float, float] | None = None

    # Beginning

    def new_game(self, game: Game) -> None:
        self._use_configuration(game)
        waiting = saves.read(self._old_save.state_for(game), self.lineup)
        loading, self._loading = self._loading, None
        if loading and waiting and waiting.as_data() != loading.as_data():
            # Another game waits at the loaded one's level, and would be lost unseen.
            self._seat(Sitting(waiting.match), game.level, waiting, [])
            self._commands.ask_to_load(loading)
        elif (taken_up := loading or waiting) and taken_up.level == game.level:
            self._seat(Sitting(taken_up.match), game.level, taken_up, [])
        elif game.saved_state:
            raise ValueError("The saved game does not fit these rules and players")
        else:
            seats = self.lineup.in_order_of_play(game.level, game.rules)
            match = self.lineup.deal(game.level, seats, game.seed, game.rules)
            recorded = bool(self._settings.record and self.host.settings["record"])
            dealt = SavedGame(match, game.level, recorded, game.rules, game.step if game.rules else "")
            self._seat(Sitting(match), game.level, dealt, ["game", "round"])

    def _use_configuration(self, game: Game) -> None:
        configuration: Configuration = game.content
        self._clear()
        self._step_rules = game.rules
        self.lineup = TableLineup(self.host, configuration, None if self._first else self.lineup)
        self._settings = configuration.settings
        if self._first or configuration is not self.chosen_look.configuration:  # The zoom outlasts a game.
            name = game.source.name if game.source else ""
            self.chosen_look = ChosenLook(self.host, configuration, name, lambda look: self.field.set_look(look))
            self.field = Field(self.host, configuration, self.chosen_look.look, self.chosen_look.tick)
            self.host.area.title = game.title
            self.area = TableArea(self.host, self.field, headed=self.headed)

    def _clear(self) -> None:
        if not self._first:
            self.play.stop()
            self.area.clear()

    def _seat(self, sitting: Sitting, level: int, game: SavedGame | None, begun: list[Moment]) -> None:
        """A network game has no `game`, since it is never saved."""
        host, lineup, self._game = self.host, self.lineup, game
        host.seated(sitting)
        rules = lineup.rules(level, game.rules if game else None)
        self.chosen_look.use_variant(rules.look_variant)
        self.play = Play(host, sitting, rules, lineup, self.area, self.chosen_look, self._stepped, self._ended)
        self._commands = Commands(host, self.play, game, self._step_rules, self._load, self._options_changed)
        statistics.declare_table(host, self._settings.statistics)
        view_type, icon = self.play.rules.view_type, lineup.pictures.get("network", "🤝")
        lineup.add_button(self._commands.choose_players)
        lineup.add_together_button(view_type, self._deal_for_all, self._seated, icon=icon, port=self._settings.port)
        self._commands.fill_toolbar()
        self.area.resize()
        self._update_under_way()
        first, self._first = self._first, False
        self.play.begin(["application", *begun] if first else begun)

    def _update_under_way(self) -> None:
        self.under_way = self.play.asks_before_leaving

    def _stepped(self) -> None:
        self._update_under_way()
        self._commands.follow_game()

    def _options_changed(self) -> None:
        self._update_under_way()
        self.chosen_look.refresh()

    # Saving

    def saved_state(self) -> Mapping[str, Any] | None:
        return self._game.as_data() if self._game else None

    def _ended(self) -> None:
        self._old_save.finish()
        if self._game and self._game.recorded:
            self.host.storage.save(saves.RECORDED, self._game.as_data())
        statistics.conclude(self.host, self._settings.statistics, self.play.sitting)

    def _load(self, game: SavedGame) -> None:
        try:
            self.host.new_game(game.level, step=game.step)
        except ValueError:
            self.host.tell(_("That game's level is no longer there."), "🩹")
        else:
            self._loading = game

    # Playing with other computers

    def _deal_for_all(self, game: Game, seats: Sequence[Seat], dealt: Callable[[SharedGame], None]) -> None:
        self._use_configuration(game)
        dealt(SharedGame(match=self.lineup.deal(game.level, seats, game.seed), terms={"level": game.level}))

    def _seated(self, sitting: Sitting, terms: Mapping[str, Any], _folder: Source | None) -> None:
        """Each computer shows the game in its own look."""
        level, players = terms.get("level"), self.lineup.configuration.rules.players
        if type(level) is not int or level not in _LEVELS or len(sitting.seats) not in players:
            raise ValueError(_("This game cannot be played at that level, or by that many players."))
        if not makes_sense(self.lineup.rules(level), sitting):
            raise ValueError(_("The two computers did not understand each other."))
        self._clear()
        self._seat(sitting, level, None, ["game", "round"])

    # Input and drawing

    def resize(self) -> None:
        self.area.resize()

    def draw(self, canvas: Canvas) -> None:
        self.area.draw(canvas)

    def targets(self) -> Sequence[Target]:
        """Clicks still come to `press`, which forgives a near miss."""
        suits_named = not self.chosen_look.renames_colours
        return self.field.targets(self.play.move, self, suits_named=suits_named) if self.play.waiting else ()

    def press(self, x: float, y: float) -> None:
        self._pointer = None
        if self.play.waiting and (move := self.field.move_at(x, y)) is not None:
            self.play.move(move)
        elif self.play.dismiss and self.play.any_tap_dismisses:
            self.play.dismiss()
        else:
            self._pointer = x, y
            self.field.tickle(x, y)
            if self.play.waiting:
                self.play.explain(self.field.refuse(x, y))

    def drag(self, x: float, y: float) -> None:
        if self._pointer:
            self.field.camera.pan(x - self._pointer[0], y - self._pointer[1])
            self._pointer = x, y

    def hover(self, x: float, y: float) -> None:
        self.field.hover(x, y)

    def key(self, name: str) -> None:
        if not self._commands.key(name) and name in ("enter", "space") and self.play.dismiss:
            self.play.dismiss()

    def hint(self) -> bool:
        return bool(self.lineup.computers) and self.play.hint(self.lineup.computers[-1], self.host.random)

    def nudge_places(self, count: int) -> Sequence[Rect]:
        if not self.play.waiting:
            return ()
        if count == 2:
            self.play.ask_again()
        return [target.rect for target in self.targets() if target.focusable]

    def how_it_went(self) -> Literal["easy", "fair", "hard"]:
        game, here = self._game, self.play.sitting.here
        if (
            not game or len(here) != 1 or game.rules != self._step_rules
        ):  # Its step may have changed since it was saved.
            return "fair"
        fresh = self.lineup.deal(game.level, game.match.seats, game.match.seed, game.rules)
        return difficulty_of(self.play.rules, game.match, fresh, next(iter(here)), self.play.slips)


class TableWithoutLevels(Table):
    headed = False
