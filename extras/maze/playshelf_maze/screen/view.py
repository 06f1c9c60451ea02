"""The activity: it deals a maze, says what to do, and hands the input to leading or planning."""

from __future__ import annotations

import zlib
from typing import Any

from playshelf import Activity, Difficulty, Game, Target, Translator
from playshelf.ui import Canvas, Rect
from playshelf_maze.animals import Animal, animal_for
from playshelf_maze.dealing import deal, kind_of
from playshelf_maze.rules import State
from playshelf_maze.screen.board import Board
from playshelf_maze.screen.leading import Leading
from playshelf_maze.screen.planning import Planning

_ = Translator(__name__)
_JOY_SECONDS = 1.6


class MazeView(Activity):
    def start(self) -> None:
        self._explained: set[str] = set()
        self._last_animal: Animal | None = None
        self.host.toolbar.add("animal", _("Another animal"), "🐾", self._change_animal)

    def new_game(self, game: Game) -> None:
        self.maze = maze = deal(kind_of(game), game.seed)
        self._checksum = zlib.crc32(repr((sorted(maze.links), maze.home, maze.keys, maze.doors, maze.slots)).encode())
        saved = game.saved_state or {}
        if saved and saved.get("maze") != self._checksum:
            raise ValueError("The saved game is of another maze.")
        self._swaps = int(saved.get("swapped", animal_for(maze, game.seed) == self._last_animal))
        self._seed = game.seed
        self._last_animal = animal = animal_for(maze, game.seed + self._swaps)
        self.board = Board(self.host, maze, animal, State(maze.start))
        self.play: Leading | Planning = (Planning if maze.slots else Leading)(
            self.board, saved, self._begin, self._arrive
        )
        self._show_heading()
        self.host.voice.say(_(animal.task), *(line for line in self._rules() if line not in self._explained))
        self._explained.update(self._rules())

    def _show_heading(self) -> None:
        """The least obvious rule, if there is any."""
        self.host.area.title = (self._rules() or [_(self.board.animal.task)])[-1]

    def _change_animal(self) -> None:
        self._swaps += 1
        self._last_animal = self.board.animal = animal_for(self.maze, self._seed + self._swaps)
        self._show_heading()
        self.host.voice.say(_(self.board.animal.task))

    def _rules(self) -> list[str]:
        maze = self.maze
        lines = (
            (maze.slots, _("Pick the arrows that lead home. Then press Go!")),
            (maze.rounds > 1, _("The arrows run three times.")),
            (maze.keys, _("A key opens the door with the same shape.")),
            (maze.ice, _("On ice, you slide until something stops you.")),
        )
        return [line for applies, line in lines if applies]

    def saved_state(self) -> dict[str, Any]:
        return {"maze": self._checksum, "swapped": self._swaps, **self.play.saved_state()}

    def resize(self) -> None:
        self.play.place(self.host.area.rect.inset(14, 8))

    def draw(self, canvas: Canvas) -> None:
        self.board.draw_ground(canvas)
        self.play.draw(canvas)
        self.board.draw_animal(canvas)

    def targets(self) -> list[Target]:
        return self.play.targets()

    def key(self, name: str) -> None:
        self.play.key(name)

    def key_up(self, name: str) -> None:
        if isinstance(self.play, Leading):
            self.play.key_up()

    def press(self, x: float, y: float) -> None:
        if isinstance(self.play, Leading):
            self.play.press(x, y)
        elif self.board.rect.contains(x, y) and not self.play.is_running:
            self.host.voice.say(self._rules()[0])

    def drag(self, x: float, y: float) -> None:
        if isinstance(self.play, Leading):
            self.play.drag(x, y)

    def hint(self) -> bool:
        return self.play.hint()

    def nudge_places(self, count: int) -> list[Rect]:
        places = [] if self.board.is_moving else self.play.nudge_places()
        if places and count == 2:
            self.host.voice.say(*self._rules() or [_(self.board.animal.task)])
        return places

    def how_it_went(self) -> Difficulty:
        return self.play.how_it_went()

    def _begin(self) -> None:
        self.under_way = True

    def _arrive(self) -> None:
        self.board.joy = 0.01
        self.host.clock.tween(self.board, _JOY_SECONDS, ease="even", joy=1)
        self.host.mixer.play("right")
        self.host.voice.say(_("Home at last!"))
        self.host.win(delay=_JOY_SECONDS)
