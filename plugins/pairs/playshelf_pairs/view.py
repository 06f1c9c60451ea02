"""Pairs as the host sees it: getting each game ready, the toolbar, saving, and the result."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from playshelf import Activity, ContentError, Game, OldSave, ScoreTable, SharedGame, Target, Translator, in_language
from playshelf.media import Source
from playshelf.turns import Seat, Sitting
from playshelf.ui import Canvas, Dialog, Rect
from playshelf_pairs.cards import CardSet, Scenario, Setup
from playshelf_pairs.choices import CUSTOM, Choices
from playshelf_pairs.dealing import Deal, DealOptions, with_every_question
from playshelf_pairs.preparation import Preparation, PreparedGame
from playshelf_pairs.rules import View, points
from playshelf_pairs.scenery import Scenery
from playshelf_pairs.screen.about import about_dialog, has_more_to_tell, opening_dialog
from playshelf_pairs.screen.play import Play, refuse_game
from playshelf_pairs.tries import difficulty_of

_ = Translator(__name__)
_POINTS = ScoreTable(id="points", unit="points", per_level=False)


class Pairs(Activity):
    def start(self) -> None:
        self.play: Play | None = None
        self._choices = Choices(self.host)
        self._chosen: Source | None = None
        self._carried_over = self._new_players = self._guest = False
        self._old_save = OldSave(self.host.storage, "game")
        self._introduced: set[tuple[str, str]] = set()
        add = self.host.toolbar.add
        add("playlist", _("Playlist"), "🎲", self._choose_playlist)
        self._choices.lineup.add_button(self._choose_players)
        self._choices.lineup.add_together_button(View, self._deal_for, self._seated)
        add("game", _("My game"), "🛠️", partial(self._choose_settings, game=True))
        add("options", _("Options"), "🎨", partial(self._choose_settings, game=False))
        add("about", _("This set"), "ℹ️", self._tell_about)

    def new_game(self, game: Game) -> None:
        if preparation := self._get_ready(game):
            self.host.clock.work(preparation.prepare, partial(self._begin, preparation.wanted), self._failed)

    def _get_ready(self, game: Game) -> Preparation | None:
        """Gives the work that deals this game, or None if another game was asked for instead."""
        assert game.source
        self._guest = False
        choices, newly_chosen = self._choices, game.source != self._chosen
        self.play, self._game, self._chosen, self._trouble = None, game, game.source, ""
        if newly_chosen and isinstance(game.content, Setup):
            choices.follow(game.content)
            # An ini describes a game of its own, which is played unless a level was asked for.
            if game.level == 1 and not game.saved_state:
                self._carried_over = game.carry_on
                self.host.new_game(CUSTOM)
                return None
        elif newly_chosen and not choices.setup:
            choices.scenario = None
        if game.level == CUSTOM or self.host.network.active:
            self.host.scores.declare(_POINTS)
        self._show_actions()
        carries_on = game.carry_on or bool(game.saved_state)
        return self._preparation(game, surprise=self._surprises and (carries_on or not newly_chosen))

    @property
    def _surprises(self) -> bool:
        return self._game.level == CUSTOM and bool(self.host.settings["random-set"])

    def _preparation(self, game: Game, *, surprise: bool) -> Preparation:
        assert game.source
        read = {} if isinstance(game.content, Setup) else {game.source: game.content}
        sources = list(read)
        if surprise or not read:
            playlist = self._choices.playlist()
            sources = [*self.host.random.sample(playlist, len(playlist)), *sources]
        saved = self._old_save.state_for(replace(game, carry_on=game.carry_on or self._carried_over))
        saved, self._carried_over = {"seconds": self.host.scores.seconds, **saved}, False
        return Preparation(
            sources=sources,
            read=read,
            wanted=self._wanted(game),
            seats=self._choices.seats(game.level),
            seed=game.seed,
            cards_seed=game.seed,
            setup=self._choices.setup,
            saved=saved,
        )

    def _wanted(self, game: Game) -> DealOptions:
        wanted = replace(self._choices.deal_options(game), missed=game.missed)
        is_a_list = game.every_item and game.level != CUSTOM and isinstance(game.content, CardSet)
        return with_every_question(game.content, wanted) if is_a_list else wanted

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ContentError):
            raise error
        self._trouble = str(error)
        self.host.scores.declare(_POINTS)  # It has no clock.

    def _begin(self, wanted: DealOptions, prepared: PreparedGame) -> None:
        if self._game.saved_state and not prepared.match.log:
            self.host.new_game()  # The waiting game no longer fits its set, and this has the host forget it.
            return
        if name := self.host.library.given_name(prepared.source):
            prepared = replace(prepared, deal=prepared.deal.titled(name))
        host, deal, timed = self.host, prepared.deal, self._game.level != CUSTOM
        self._prepared, self.under_way = prepared, bool(prepared.match.log)
        play = self._lay_out(deal, prepared.scenery, Sitting(prepared.match), timed=timed)
        if timed and (len(deal.faces), deal.size) != (self._choices.deal_options(self._game).cards, wanted.size):
            # A game of another size must not push the level's real times off its table.
            host.scores.declare(ScoreTable(id=f"time-{len(deal.faces)}-in-{deal.size}s", per_level=False))
        host.scores.seconds = prepared.seconds
        play.begin()
        if not self.under_way:
            self._explain(wanted, deal)
            self._introduce(deal)
            play.say_rule()
        elif self._new_players:  # A game was waiting at their level, and it is other players'.
            host.open(Dialog.question(_("Start a new game?"), _("Start again"), "again", host.new_game))
        self._new_players = False

    def _lay_out(self, deal: Deal, scenery: Scenery, sitting: Sitting, *, timed: bool) -> Play:
        self.host.seated(sitting)
        self.play = Play(self.host, deal, scenery, sitting, timed=timed, moved=self._moved, ended=self._ended)
        self.host.area.title = in_language(deal.set.title)
        self.host.toolbar.skin(scenery.icons, scenery.skin)
        self._show_actions()
        return self.play

    def _explain(self, wanted: DealOptions, deal: Deal) -> None:
        cards, size = len(deal.faces), deal.size
        if size != wanted.size:
            self.host.tell(_("This set is played in groups of {size}: {cards} cards.").format(size=size, cards=cards))
        elif cards <= wanted.cards - size:
            self.host.tell(_("This set has enough pictures for {cards} cards.").format(cards=cards))
        elif cards != wanted.cards:
            self.host.tell(_("{cards} cards make whole groups of {size}.").format(size=size, cards=cards))

    def _introduce(self, deal: Deal) -> None:
        opening = in_language(deal.set.title), in_language(deal.scenario.begin_text)
        if opening[1] and opening not in self._introduced:
            self._introduced.add(opening)
            self.host.open(opening_dialog(deal.scenario))

    def _moved(self) -> None:
        assert self.play
        self.under_way = not self.play.sitting.step.over

    def saved_state(self) -> Mapping[str, Any] | None:
        return self._prepared.as_saved() if self.play and self.under_way and not self.host.network.active else None

    def _ended(self) -> None:
        assert self.play
        deal, sitting = self.play.deal, self.play.sitting
        self._old_save.finish()
        self.win_sound = (deal.set.end_sound or "win") if self.host.settings["sound-end"] else None
        if len(sitting.seats) > 1 or not sitting.here:
            self.host.announce(sitting)
        elif self._game.level == CUSTOM:
            level, tries = deal.scenario.level or deal.set.level, self._prepared.match.state.tries
            score = points(cards=len(deal.faces), size=deal.size, level=level, tries=tries, side=deal.side)
            self.host.win(score, delay=self.play.fact_seconds)
        else:
            self.host.win(delay=self.play.fact_seconds)

    def how_it_went(self) -> Literal["easy", "fair", "hard"]:
        match = self.play.match if self.play else None
        if self.play is None or match is None or len(match.seats) > 1:
            return "fair"
        return difficulty_of(match.state.cards, self.play.deal.size, match.log)

    # Between computers

    def _deal_for(self, game: Game, seats: Sequence[Seat], dealt: Callable[[SharedGame], None]) -> None:
        from playshelf_pairs.network.sending import pack

        def prepare() -> tuple[PreparedGame, SharedGame]:
            prepared = preparation.prepare()
            return prepared, pack(prepared)

        def ready(made: tuple[PreparedGame, SharedGame]) -> None:
            self._prepared = made[0]
            self._explain(preparation.wanted, made[0].deal)
            dealt(made[1])

        if alone := self._get_ready(game):
            # Guests see which cards were chosen, so that choice must not come from the seed that places them.
            preparation = replace(alone, seats=seats, saved={}, cards_seed=secrets.randbits(64))
            self.host.clock.work(prepare, ready, self._failed)

    def _seated(self, sitting: Sitting, terms: Mapping[str, Any], folder: Source | None) -> None:
        from playshelf_pairs.network.receiving import unpack

        def begin(table: tuple[Deal, Scenery]) -> None:
            self._lay_out(*table, sitting, timed=False).begin()
            self._introduce(table[0])

        def failed(error: Exception) -> None:
            self._failed(error)
            refuse_game(self.host, sitting)

        if sitting.match:
            begin((self._prepared.deal, self._prepared.scenery))
            return
        self.play, self._trouble, self._guest = None, "", True
        self.host.scores.declare(_POINTS)
        self._show_actions()
        self.host.clock.work(unpack(terms, folder), begin, failed)

    # The toolbar

    def _show_actions(self) -> None:
        choices, custom = self._choices, self._game.level == CUSTOM
        shown = {
            "new": choices.shows("play-stop"),
            "give-up": choices.shows("play-stop"),
            "content": choices.shows("sets") and not self._surprises,
            "playlist": choices.shows("sets") and self._surprises and not choices.setup,
            "level": choices.shows("game"),
            "hint": not custom,
            "print": not custom and not isinstance(self._game.content, Setup),
            "players": choices.shows("players"),
            "together": choices.shows("players"),
            "game": custom and choices.shows("game"),
            "options": custom and choices.shows("options"),
            "about": self.play is not None and has_more_to_tell(self.play.deal.set),
        }
        if self.host.network.active:
            shown |= dict.fromkeys(("give-up", "hint", "print", "players"), False)
            shown |= {"options": choices.shows("options"), "together": True}
        if self._guest:
            shown |= dict.fromkeys(("content", "playlist", "level", "game", "about"), False)
        for action, wanted in shown.items():
            self.host.toolbar.show(action, wanted)

    def _choose_players(self) -> None:
        def chosen(seats: list[Seat]) -> None:
            self._choices.keep_seats(seats)
            self._new_players = True
            self.host.new_game(CUSTOM)

        self._choices.lineup.ask(self._choices.seats(self._game.level), chosen)

    def _choose_settings(self, *, game: bool) -> None:
        def chosen(changed: set[str]) -> None:
            if "mode" in changed:
                self._choices.scenario = None
            if changed and (game or not (self.under_way or self.host.network.active)):
                self.host.new_game()

        if game:
            self.host.show_settings(_("My game"), self._choices.game_settings(), chosen)
        else:
            self.host.show_settings(_("Options"), self._choices.options(), chosen)

    def _choose_playlist(self) -> None:
        playlist, everything = self._choices.playlist(), self.host.requester.offered()
        self.host.requester.choose_several(
            playlist if len(playlist) < len(everything) else [], self._choices.keep_playlist
        )

    def _tell_about(self) -> None:
        def choose(scenario: Scenario) -> None:
            self._choices.scenario = scenario.number
            self.host.new_game()

        if self.play:
            self.host.open(about_dialog(self.play.deal, self.play.scenery.table, choose))

    # Input and drawing

    def resize(self) -> None:
        if self.play:
            self.play.resize()

    def targets(self) -> Sequence[Target]:
        return self.play.targets() if self.play else ()

    def hover(self, x: float, y: float) -> None:
        if self.play:
            place = self.play.board.at(x, y)
            self.play.board.hovered = place if place is not None and self.play.may_turn(place) else None

    def hint(self) -> bool:
        return self.play is not None and self.play.hint()

    def nudge_places(self, count: int) -> Sequence[Rect]:
        return self.play.nudge_places(count) if self.play else ()

    def give_up(self) -> None:
        if self.host.network.active:
            return
        if self.play:
            self._old_save.finish()
            self.play.show_the_rest()
        else:
            self.host.new_game()

    def draw(self, canvas: Canvas) -> None:
        if self.play:
            self.play.draw(canvas)
        else:
            middle = Rect.around(*self.host.area.rect.centre, 100)
            canvas.picture("🩹" if self._trouble else "⏳", middle)
            canvas.text(self._trouble, middle.inset(-300, -20).moved(0, 130))
