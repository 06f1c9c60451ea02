"""The page of a set's scenarios, which a parent knows as its games, with the ways to make one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import DraftEditor, Translator
from playshelf.ui import Button, Canvas, Dialog, LiveGallery, Rect, Row, draw_invitation, theme
from playshelf_pairs.editor.card_gallery import draw_card
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.makers import with_sound_game, with_twins_game, with_word_game
from playshelf_pairs.editor.draft.scenario_edits import ScenarioLines, scenario_of, scenarios_of, with_scenario
from playshelf_pairs.editor.game_details import game_languages, game_title
from playshelf_pairs.editor.groups_page import GroupsPage
from playshelf_pairs.editor.parts import GLASS, Page

_ = Translator(__name__)


class _Maker(Button):
    """Shows the two cards that would match."""

    def __init__(self, caption: str, faces: tuple[str, str], action: Callable[[], object], colour: int) -> None:
        super().__init__(caption, "", action, colour=theme.TILE_COLOURS[colour])
        self._faces = faces

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=theme.RADIUS, shadow=True)
        words, room = self.rect.inset(12, 10).cut_bottom(54, 2)
        for face, card in zip(self._faces, room.inset(0, 4).pack(2, gap=12), strict=True):
            canvas.box(card, theme.WHITE, radius=14, shadow=True)
            canvas.picture(face, card.inset(10))
        canvas.text(self.caption, words, size=theme.SMALL_TEXT, bold=True)
        return self.rect


class _GameTile(Button):
    def __init__(self, draft: Draft, scenario: ScenarioLines, action: Callable[[], object]) -> None:
        super().__init__(game_title(scenario), "", action)
        count = len(scenario.groups)
        if scenario.different:
            self._shown = scenario.groups[0][:2] if count else ()
            self._facts = _.plural("{count} group", "{count} groups", count)
        else:
            self._shown = (scenario.groups[0][:1] if count else tuple(draft.card_lines.keys[:1])) * 2
            self._facts = _.plural("{count} card", "{count} cards", count) if count else _("All the cards")
        if scenario.different and (count < 2 or min(map(len, scenario.groups)) < scenario.most):
            self._facts += " · " + _("unfinished")
        if scenario.language:
            self._facts += f" · {game_languages()[scenario.language]}"
        self._draft = draft

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PAPER, radius=theme.RADIUS, shadow=True)
        facts, room = self.rect.inset(14, 10).cut_bottom(28)
        title, room = room.cut_bottom(36, 4)
        for id, card in zip(self._shown, room.inset(0, 4).pack(len(self._shown), gap=12), strict=True):
            draw_card(canvas, self._draft, id, card)
        canvas.text(self.caption, title, size=22, bold=True)
        canvas.text(self._facts, facts, size=18, colour=theme.SOFT_INK)
        return self.rect


class GamesPage(Page):
    """Shows all the games, or in their place the groups of one."""

    def __init__(self, editor: DraftEditor[Draft]) -> None:
        self._makers = Row(
            _Maker(_("Match each picture to its sound"), ("🐮", "🔊"), self._make_sounds, 3),
            _Maker(_("Match each picture to its word"), ("🐮", "🔤"), self._make_words, 2),
            _Maker(_("Match cards of your choice"), ("🐮", "🥛"), partial(self._make_empty, different=True), 4),
            _Maker(_("Find two the same"), ("🐮", "🐮"), partial(self._make_empty, different=False), 0),
            width=250,
            height=160,
        )
        self._gallery = LiveGallery(self._games, self._tile, width=250, aspect=1.25)
        self._open: GroupsPage | None = None
        super().__init__(editor, self._makers, self._gallery)

    def _games(self) -> list[tuple[Draft, ScenarioLines]]:
        """With the draft, since a tile shows its cards too."""
        return [(self.editor.draft, scenario) for scenario in scenarios_of(self.editor.draft)]

    def _tile(self, game: tuple[Draft, ScenarioLines]) -> Button:
        return _GameTile(*game, partial(self.show, game[1].number))

    def show(self, number: int = 0) -> None:
        """0 is the list of all."""
        self._open = GroupsPage(self.editor, number, self.show) if number else None
        self.replace(*([self._open] if self._open else [self._makers, self._gallery]))
        self.refresh()
        (self._open.back if self._open else self._makers.children[0]).take_focus()

    def _make_sounds(self) -> None:
        lack = _(
            "No picture has a sound yet. Under Cards, click a card and then Sound, or drop cow.wav beside cow.jpg."
        )
        self._made(*with_sound_game(self.editor.draft, _("Pictures and sounds")), lack)

    def _make_words(self) -> None:
        lack = _("No picture has a word yet. Under Cards, click a card and type its text.")
        self._made(*with_word_game(self.editor.draft, _("Pictures and words")), lack)

    def _make_empty(self, *, different: bool) -> None:
        if different:
            draft, number = with_scenario(self.editor.draft, _("What goes together?"), different=True)
        else:
            draft, number = with_twins_game(self.editor.draft, _("Two the same"))
        self._made(draft, number if draft.card_lines.keys else 0, _("Add some cards first, under Cards."))

    def _made(self, draft: Draft, number: int, lack: str) -> None:
        if number:
            self.editor.change(draft)
            self.editor.host.mixer.play("pop")
            self.show(number)
        else:
            self.editor.host.open(Dialog.message(_("One thing first"), "💡", lack))

    def refresh(self) -> None:
        if self._open and scenario_of(self.editor.draft, self._open.number) is None:
            self.show()
        else:
            super().refresh()

    def layout(self) -> None:
        if self._open:
            self._open.place(self.rect)
            return
        makers, self._tray = self.rect.cut_top(44)[1].cut_top(self._makers.height_for(self.rect.width), 20)
        self._makers.place(makers)
        self._gallery.place(self._tray.inset(8).cut_top(40)[1])

    def draw(self, canvas: Canvas) -> None:
        if self._open:
            return
        canvas.text(_("Make a game from your cards"), self.rect.cut_top(36)[0], bold=True)
        canvas.box(self._tray, GLASS, radius=28)
        if scenarios_of(self.editor.draft):
            canvas.text(_("The games in this set"), self._tray.inset(8).cut_top(40)[0], bold=True)
        else:
            text = _("With no game made here, children look for two of the same among all the cards.")
            draw_invitation(canvas, self._tray, "👍", _("This step is optional"), text)
