"""Word Search on screen: where its parts stand, and the ways to find a word."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, product
from typing import Any

from playshelf import Activity, ContentError, Difficulty, Game, ScoreTable, Target, Timer, Translator
from playshelf.media import require_font
from playshelf.ui import Canvas, Dialog, Rect, theme
from playshelf_wordsearch.choosing import SPELLING_LIST
from playshelf_wordsearch.puzzle import Placed
from playshelf_wordsearch.rules import Clue, deal, level_of
from playshelf_wordsearch.screen import meadow
from playshelf_wordsearch.screen.board import COLOURS, Board, Case, HiddenWord, Shake
from playshelf_wordsearch.screen.panel import WordButton, arrange
from playshelf_wordsearch.screen.showcase import Showcase
from playshelf_wordsearch.screen.sounding import Sounding
from playshelf_wordsearch.strokes import Cell, Stroke

_ = Translator(__name__)

_PENALTY_SECONDS = 5
_DOUBLE_CLICK_SECONDS = 0.5
_LAST_WORD_SECONDS = 1.4
"""The last word is seen and heard before the celebration."""
_DANCE_SECONDS = 0.6
"""A word that was made letter by letter is left a little longer."""
_SHOW_SECONDS = 1.3
_RECENT_WORDS = 8
_SLIPS_WHEN_LOST = 2
_SLIPS_FOR_A_MISS = 3
"""For each word that is made letter by letter."""
_FAR = 1e4
"""The host ends a press beyond this when a dialog opens."""


class WordSearch(Activity):
    def start(self) -> None:
        self._capitals = self.host.toolbar.add("capitals", _("Capitals"), "🔠", self._switch_capitals)
        self._buttons: list[WordButton] = []
        self._meadow = meadow.Meadow(self.host)
        self._recent: list[str] = []
        """The last words dealt in this visit, which a step passes over if it can."""

    def new_game(self, game: Game) -> None:
        every_word = game.every_item and len(game.content.words) <= SPELLING_LIST
        level = level_of(game.level, game.rules)
        self._avoided = list(game.saved_state.get("avoided", ())) if game.saved_state else self._recent
        self.puzzle = deal(
            game.content,
            game.level,
            game.seed,
            every_word=every_word,
            step=game.rules,
            missed=game.missed,
            recent=self._avoided,
        )
        self._recent = [*self._recent, *(placed.word.text for placed in self.puzzle.words)][-_RECENT_WORDS:]
        if len(self.puzzle.words) > level.words:  # Its time cannot be set against the level's.
            self.host.scores.declare(ScoreTable(id=f"time-{len(self.puzzle.words)}-words"))
        self._language = game.content.language
        self._pictured = level.clue != "word"
        self._beginner = game.level == 1
        self._by_letter = self._beginner and bool(game.rules)
        """The words are asked for one at a time, and she taps each letter in turn."""
        self._sounding = Sounding(self.host, self._language, level=game.level, spelling=self._by_letter)
        self._case = Case(self.host.settings["capitals"], game.content.turkish)
        self._capitals.selected = self._case.capitals
        colours = COLOURS[1:] if self._by_letter else COLOURS  # Yellow is for the next letter.
        self.words = [HiddenWord(placed, colour) for placed, colour in zip(self.puzzle.words, cycle(colours))]
        for entry in self.words:
            entry.clue = "sound" if level.clue == "picture" and not entry.placed.word.picture else level.clue
        self.board = Board(self.puzzle.grid, self._case)
        self.showcase = Showcase(self.host, self._case, by_letter=self._by_letter)
        self.host.area.remove(*self._buttons)
        self._buttons = [
            WordButton(entry, self._case, partial(self._present, entry), pictured=self._pictured)
            for entry in self.words
            if len(self.words) > 1 or not self._by_letter
        ]
        self.host.area.add(*self._buttons)
        self._stroke: Stroke | None = None
        self._dragged = self._over = self._in_meadow = False
        self._hovered: Cell | None = None
        self._last_click: tuple[Cell | None, float] = (None, 0.0)
        self._hinted: HiddenWord | None = None
        self._helped: list[HiddenWord] = []
        """A word that had to be pointed out was missed, and finding it then is no right answer."""
        self._pulse = 0.0
        self._slips, self._slips_running, self._pointed = 0, 0, False
        self._asking: Timer | None = None
        if game.saved_state:
            self._take_up(game.saved_state)
        try:
            require_font(" ".join(placed.word.text for placed in self.puzzle.words), game.title)
        except ContentError as error:
            self.host.open(Dialog.problems(_("These words cannot be shown"), [error.problem()]))
        else:
            self._introduce(level.clue)

    def _introduce(self, clue: Clue) -> None:
        if self._by_letter:
            self._ask()
        elif clue == "picture":
            self.host.voice.say(_("Can you find the word for each picture?"))
        elif clue == "sound":
            self.host.voice.say(_("Tap a loudspeaker, listen, and find the word."))
        else:
            self.host.voice.say(_("Can you find the words?"))

    def _ask(self) -> None:
        if not self._over:
            self._show_large(entry := self._sought)
            self.host.voice.say(_("Let’s make this word."), then=partial(self._name_and_prompt, entry))

    def _name_and_prompt(self, entry: HiddenWord) -> None:
        self._sounding.say(entry, then=partial(self._prompt, entry))

    def _prompt(self, entry: HiddenWord) -> None:
        sound = partial(self._sounding.sound_letter, entry, entry.tapped, lit=False)
        words = _("Tap the letter that says") if self._sounding.has_sounds(entry) else _("Tap the letter")
        self.host.voice.say(words, then=sound)

    def saved_state(self) -> dict[str, Any]:
        """A found word goes by the number of its place, since it may have been found inside another."""
        places = (*self.puzzle.words, *self.puzzle.inner)
        return {
            "puzzle": self.puzzle.checksum,
            "found": [places.index(word.placed) for word in self.words if word.found],
            "tapped": [[places.index(word.placed), word.tapped] for word in self.hidden if word.tapped],
            "hinted": [number for number, word in enumerate(self.words) if word is self._hinted],
            "helped": [number for number, word in enumerate(self.words) if word in self._helped],
            "slips": self._slips,
            "avoided": self._avoided,
            "shown": [number for number, word in enumerate(self.words) if word is self.showcase.entry],
        }

    def _take_up(self, state: Mapping[str, Any]) -> None:
        if state["puzzle"] != self.puzzle.checksum:
            raise ValueError("The list, or its language, has changed")
        for number in state["found"]:
            placed = (*self.puzzle.words, *self.puzzle.inner)[number]
            entry = self._places(self.words)[placed]
            entry.placed, entry.found, entry.swept = placed, True, 1.0
        if not self.hidden:
            raise ValueError("No word is left to find")
        for number, tapped in state.get("tapped", ()):
            placed = (*self.puzzle.words, *self.puzzle.inner)[number]
            entry = self._places(self.hidden)[placed]
            entry.placed, entry.tapped = placed, range(len(placed.cells)).index(tapped)
        self._hinted = next((self.words[number] for number in state["hinted"]), None)
        self._helped = [self.words[number] for number in state.get("helped", ())]
        self._slips = int(state.get("slips", 0))
        for entry in self._helped:
            entry.clue = self._spelt_out(entry)
        for number in state["shown"]:
            self._show_large(self.words[number])

    def resize(self) -> None:
        room = self.host.area.rect.inset(20, 12)
        if self._in_meadow:
            self._meadow.rect, self._letters = room, []
            return
        if room.width >= room.height:
            side = min(room.height, room.width * 0.6)
            both = Rect.around(*room.centre, min(room.width, side + 760), room.height)
            grid, panel = both.cut_left(side, 24)
        else:
            grid, panel = room.cut_top(min(room.width, room.height - (480 if self._by_letter else 312)), 20)
        self.board.place(grid.fit())
        self._letters = [self._letter(cell) for cell in product(range(self.board.rows), range(self.board.columns))]
        card: Rect | None = None
        self._meadow.rect, panel = panel.cut_bottom(meadow.HEIGHT, 10) if self._by_letter else (None, panel)
        if not self._buttons:
            card = Rect.around(*panel.centre, panel.width, min(panel.height, panel.width * 1.2))
            again = Target(card, partial(self._present, self.words[0]), self.words[0].placed.word.text, radius=30)
            self._letters.append(again)
        elif self._by_letter and panel.width > 300:
            panel, card = panel.cut_bottom(84 if panel.width > 140 * len(self.words) else 168, 10)
        elif panel.width > panel.height * 1.5 and len(self.words) <= 3:
            card, panel = panel.cut_left(panel.width * 0.5, 14)
        elif panel.width > panel.height * 1.5:
            card, panel = panel.cut_left(panel.width * 0.31, 14)
        elif panel.width > 480 and len(self.words) >= 8:
            card, panel = panel.cut_top(max(104, panel.height * 0.2), 12)
        elif panel.width > 480 or len(self.words) <= 4:
            card, panel = panel.cut_top(panel.height * (0.54 if len(self.words) <= 3 else 0.42), 18)
        # Beside the result there may be no room for the card, but by then the list has all the pictures.
        self.showcase.rect = card
        if self._buttons:
            arrange(self._buttons, panel, pictured=self._pictured)

    def _switch_capitals(self) -> None:
        self._case.capitals = self._capitals.selected = self.host.settings["capitals"] = not self._case.capitals

    @property
    def hidden(self) -> list[HiddenWord]:
        return [entry for entry in self.words if not entry.found]

    @property
    def _sought(self) -> HiddenWord:
        """The word that the child asked about, or else the first in the list."""
        hidden = self.hidden
        return next(entry for entry in (self.showcase.entry, self._hinted, *hidden) if entry and entry in hidden)

    # Finding

    def _judge(self, stroke: Stroke) -> None:
        if stroke.is_click and self._is_second_click(stroke.first):
            return
        hidden = {} if self._over else self._places(self.hidden)
        found = self._places([entry for entry in self.words if entry.found])
        if self._by_letter and stroke.is_click and (touched := list(filter(stroke.touches, hidden))):
            word = min(touched, key=lambda each: each.cells[hidden[each].tapped] != stroke.first)
            self._tap_letter(hidden[word], word, stroke.first)
        elif placed := stroke.meant(hidden):
            hidden[placed].placed = placed
            self._find(hidden[placed])
        elif placed := stroke.meant(found) or next((p for p in found if set(stroke.cells) <= set(p.cells)), None):
            self.host.mixer.play("pop")
            self._present(found[placed])
        elif placed := next(filter(stroke.touches, hidden), None):
            self._encourage([cell for cell in stroke.cells if cell in placed.cells])
        elif self._by_letter and stroke.is_click and not self._over:
            self._name_other_letter(stroke.first)
        elif not self._over:
            self._refuse(stroke.cells)

    def _tap_letter(self, entry: HiddenWord, placed: Placed, cell: Cell) -> None:
        """A letter out of turn is sounded, and hers is asked for again. She may change to another word."""
        at = placed.cells.index(cell)
        if at != entry.tapped:
            sought = self._sought
            # She has the right letter, but another word's, and could not tell that from the voice.
            self._point_if_lost(at_once=placed.word.letters[at] == sought.placed.word.letters[sought.tapped])
            self._sounding.sound_letter(entry, at, then=partial(self._prompt, self._sought))
            return
        entry.placed, self._slips_running = placed, 0
        if is_another := self.showcase.entry is not entry:
            self._hinted = self._hinted and entry
            self._show_large(entry)
        if cell == placed.cells[-1]:
            self._find(entry, by_letter=True)
            return
        entry.tapped, self.under_way = at + 1, True
        self.showcase.hop()
        self._sounding.sound_letter(entry, at, then=partial(self._name_and_prompt, entry) if is_another else None)

    def _places(self, words: list[HiddenWord]) -> dict[Placed, HiddenWord]:
        """Wherever they stand. A tap that fits two means the one asked about, or else the one whose own place it is."""
        by_word = {entry.placed.word: entry for entry in words}
        places = [placed for placed in (*self.puzzle.words, *self.puzzle.inner) if placed.word in by_word]
        places.sort(key=lambda placed: by_word[placed.word] is not self.showcase.entry)
        return {placed: by_word[placed.word] for placed in places}

    def _is_second_click(self, cell: Cell) -> bool:
        (before, when), now = self._last_click, self.host.clock.now
        self._last_click = cell, now
        return cell == before and now - when < _DOUBLE_CLICK_SECONDS

    def _find(self, entry: HiddenWord, *, by_letter: bool = False) -> None:
        self.under_way = True
        if entry not in self._helped:
            self._answered(entry, right=True)
        self._reveal(entry, "right")
        self.showcase.dance()
        if self._by_letter:
            self._meadow.add(entry.placed.word, self._language)
        seconds = _LAST_WORD_SECONDS
        if by_letter:
            seconds += self._sounding.sound_letter(entry, len(entry.placed.cells) - 1, then_word=True) + _DANCE_SECONDS
        else:
            seconds += self._sounding.sound_out(entry)
        if not self.hidden:
            self._over = True
            self.host.win(delay=seconds)
            if self._by_letter and not self._meadow.is_empty:
                self.host.clock.after(seconds, self._go_to_meadow)
        elif self._by_letter:
            self._asking = self.host.clock.after(seconds, self._ask)

    def _go_to_meadow(self) -> None:
        self._in_meadow = True
        self.host.area.remove(*self._buttons)
        self._buttons = []
        self.resize()
        self._meadow.celebrate()

    def _answered(self, entry: HiddenWord, *, right: bool) -> None:
        self.host.answered(entry.placed.word.text, right, language=self._language)

    def _note_help(self, entry: HiddenWord) -> None:
        if entry not in self._helped:
            self._helped.append(entry)
            self._answered(entry, right=False)

    def _reveal(self, entry: HiddenWord, sound: str) -> None:
        entry.found, self._slips_running = True, 0
        if self._hinted is entry:
            self._hinted = None
        self.host.mixer.play(sound, volume=0.6)
        self.host.clock.tween(entry, min(0.8, 0.2 + 0.06 * len(entry.placed.cells)), ease="out", swept=1.0)
        self._show_large(entry)

    def _give_away(self, entry: HiddenWord) -> None:
        self._reveal(entry, "pop")
        self._sounding.say(entry)

    def _present(self, entry: HiddenWord) -> None:
        self._show_large(entry)
        if entry.found:
            self.showcase.dance()
            self._sounding.sound_out(entry)
        elif self._by_letter:
            self._name_and_prompt(entry)
        else:
            self._sounding.say(entry)

    def _show_large(self, entry: HiddenWord) -> None:
        if self._asking:
            self._asking.cancel()
        self.showcase.show(entry)
        for button in self._buttons:
            button.chosen = button.entry is entry

    def _encourage(self, cells: list[Cell]) -> None:
        """The child has seen a word, and has only not begun at its start."""
        self.host.mixer.play("pop")
        self.board.shake = Shake(cells, 1.0, near=True)
        self.host.clock.tween(self.board.shake, 1.6, ease="even", left=0.0)
        self.host.voice.say(_("Nearly! Where does the word begin?"))

    def _name_other_letter(self, cell: Cell) -> None:
        """A small child taps letters to hear them. She is told this one, and asked for hers again."""
        letter, entry = self.board.grid[cell[0]][cell[1]], self._sought
        self.host.mixer.play("pop", volume=0.5)
        self._slips += 1
        if self._slips == _SLIPS_FOR_A_MISS * len(self.words):
            self._answered(entry, right=False)
        self._point_if_lost()
        self._sounding.say_letter(letter, entry, then=partial(self._prompt, entry))

    def _point_if_lost(self, *, at_once: bool = False) -> bool:
        """After two slips with no find between, a beginner is shown the next letter."""
        self._slips_running += 1
        if is_lost := self._beginner and (at_once or self._slips_running >= _SLIPS_WHEN_LOST):
            self._hinted, self._pointed, self._pulse = self._sought, True, 0.0
            self.host.clock.tween(self, 1.5, ease="even", _pulse=3.0)
        return is_lost

    def _refuse(self, cells: list[Cell]) -> None:
        self.host.mixer.play("wrong", volume=0.5)
        self.board.shake = Shake(cells, 1.0)
        self.host.clock.tween(self.board.shake, 0.5, ease="even", left=0.0)
        self._slips += 1
        self.host.scores.penalty(_PENALTY_SECONDS)
        # Which word was looked for is known only if the child asked about it, or it is the last.
        sought = [entry for entry in self.hidden if entry is self.showcase.entry] or self.hidden
        if len(sought) == 1:
            self._answered(sought[0], right=False)
        if self._point_if_lost():
            self._show_large(entry := self._sought)
            self._name_and_prompt(entry)
        elif len(cells) == 1:
            self.host.voice.say(self.board.grid[cells[0][0]][cells[0][1]], language=self._language)

    def hint(self) -> bool:
        """Marks the first letter, and spells a word that had only a picture or a sound. The same hint again is free."""
        if self._over:
            return False
        wanted = self._sought
        wanted.clue = self._spelt_out(wanted)
        fresh, self._hinted, self._pulse = wanted is not self._hinted, wanted, 0.0
        self._note_help(wanted)
        self.host.clock.tween(self, 1.5, ease="even", _pulse=3.0)
        self._present(wanted)
        return fresh

    @staticmethod
    def _spelt_out(entry: HiddenWord) -> Clue:
        return "word" if entry.clue == "word" else "both"

    def nudge_places(self, count: int) -> Sequence[Rect]:
        """A reader is only shown what to look for, since a pause is her thinking. A beginner is then shown where."""
        if self._over:
            return []
        entry = self._sought
        if self._by_letter and self.showcase.entry is not entry:
            self._show_large(entry)
        if self._by_letter:
            self._prompt(entry)
        elif self._beginner:
            self._sounding.say(entry)
        if entry.tapped or self._is_led(entry):
            return [Rect.around(*self.board.centre(entry.next_cell), self.board.pitch * 0.86)]
        if self._beginner and count >= (2 if self._by_letter else 3):
            self._pointed = True
            return [Rect.around(*self.board.centre(entry.placed.cells[0]), self.board.pitch * 0.86)]
        return [button.rect for button in self._buttons if button.entry is entry and (self._beginner or count == 1)]

    def _is_led(self, entry: HiddenWord) -> bool:
        """Whether the grid marks its next letter. With three words she looks for each one herself."""
        return self._by_letter and len(self.words) <= (2 if entry.tapped else 1)

    def how_it_went(self) -> Difficulty:
        """Most wrong taps are no answer, since nobody knows which word was meant."""
        slips = self._slips // 2 if self._by_letter else self._slips
        if slips > len(self.words) + 1:
            return "hard"
        return "fair" if self._pointed or slips > len(self.words) // 4 else "easy"

    def give_up(self) -> None:
        if self._over:
            return
        self._over, self._stroke, self._hinted = True, None, None
        for number, entry in enumerate(self.hidden):
            self._note_help(entry)
            self.host.clock.after(0.3 + number * _SHOW_SECONDS, partial(self._give_away, entry))
        self.host.clock.after(0.3 + len(self.hidden) * _SHOW_SECONDS, self.host.win)

    # Input

    def targets(self) -> list[Target]:
        return [*self._letters, *self._meadow.targets(self)]

    def _letter(self, cell: Cell) -> Target:
        board, (row, column) = self.board, cell
        rect = Rect.around(*board.centre(cell), board.pitch * 0.86)
        tap = partial(self._judge, Stroke(cell, cell, board.rows, board.columns))
        return Target(rect, tap, board.grid[row][column], spoken="", id=cell, radius=board.pitch * 0.24, pointer=self)

    def _stroke_at(self, x: float, y: float) -> Stroke | None:
        board = self.board
        if self._in_meadow or not board.rect.contains(x, y):
            return None
        point = board.within(board.point_at(x, y))
        return Stroke(point, point, board.rows, board.columns)

    def hover(self, x: float, y: float) -> None:
        self._hovered = stroke.first if (stroke := self._stroke_at(x, y)) else None

    def press(self, x: float, y: float) -> None:
        if self._in_meadow:
            self._meadow.press(x, y)
        self._stroke, self._dragged = self._stroke_at(x, y), False
        if self._stroke:
            self._hovered = None
            self.host.mixer.play("click", volume=0.5)

    def drag(self, x: float, y: float) -> None:
        self._meadow.drag(x, y)
        if before := self._stroke:
            self._stroke = stroke = replace(before, end=self.board.within(self.board.point_at(x, y)))
            self._dragged = self._dragged or len(stroke.cells) > 2
            if stroke.cells != before.cells:
                self.host.mixer.play("hover")

    def release(self, x: float, y: float) -> None:
        self._meadow.release()
        if abs(x) > _FAR:
            self._stroke = None
        self.drag(x, y)
        stroke, self._stroke = self._stroke, None
        # A capsule that is pulled out and taken back is a change of mind.
        if stroke and not (self._dragged and len(stroke.cells) == 1):
            self._judge(stroke)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self._meadow.draw(canvas)
        if self._in_meadow:
            return
        board = self.board
        board.draw_paper(canvas)
        for entry in self.words:
            if entry.found:
                board.draw_found(canvas, entry)
            elif entry.tapped:
                board.draw_begun(canvas, entry)
        if self._hinted:
            x, y = board.centre(self._hinted.next_cell)
            radius = board.pitch * (0.48 + 0.16 * abs(math.sin(self._pulse * math.pi)))
            canvas.circle(x, y, radius, theme.GOLD, shadow=True)
            canvas.circle(x, y, radius, theme.INK, outline=3)
        elif not self._over:
            for entry in filter(self._is_led, self.hidden):
                canvas.circle(*board.centre(entry.next_cell), board.pitch * 0.38, theme.GOLD, shadow=True)
        if self._stroke:
            board.draw_live(canvas, self._stroke.cells)
        # A finger leaves the pointer on the letter that it pressed, which must not stay marked.
        elif self._hovered and self._hovered != self._last_click[0] and not self.host.area.keyboard:
            canvas.circle(*board.centre(self._hovered), board.pitch * 0.44, "#5B35D524")
        board.draw_letters(canvas)
        for entry in self.words:
            board.draw_lit(canvas, entry, still=self.host.area.less_motion)
        self.showcase.draw(canvas)
