"""One scenario: clicking cards puts them in it, or in its groups."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import DraftEditor, Translator
from playshelf.ui import Button, Canvas, LiveGallery, Rect, theme
from playshelf_pairs.editor.card_gallery import CardTile, card_gallery, draw_card, draw_group_number
from playshelf_pairs.editor.draft.card_edits import card_of
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.scenario_edits import scenario_of, scenarios_of, with_groups, without_scenario
from playshelf_pairs.editor.game_details import GameDetails, game_title
from playshelf_pairs.editor.parts import GLASS, Page, listen

_ = Translator(__name__)

_GROUPS_WIDTH, _GROUPS_HEIGHT = 380, 380


class _GroupTile(Button):
    """A group's cards, and a blank for each that it still lacks."""

    def __init__(self, page: GroupsPage, index: int) -> None:
        super().__init__(_("Group {number}").format(number=index + 1), "", partial(page.work_on, index))
        self._page, self._index = page, index

    def draw_face(self, canvas: Canvas) -> Rect:
        page, current = self._page, self._index == self._page.current
        group = page.scenario.groups[self._index] if self._index < len(page.scenario.groups) else ()
        canvas.box(self.rect, theme.PAPER if group else GLASS, radius=theme.RADIUS, shadow=bool(group))
        number, room = self.rect.inset(14, 12).cut_left(44, 8)
        draw_group_number(canvas, self._index + 1, number.fit())
        places = room.pack(max(page.scenario.most, len(group) + current), gap=8)
        for id, place in zip(group, places, strict=False):
            draw_card(canvas, page.editor.draft, id, place)
        for place in places[len(group) :]:
            canvas.box(place, theme.TRACK, radius=14)
            canvas.text("?", place, size=place.height * 0.5, bold=True, colour=theme.SOFT_INK)
        if current:
            canvas.box(self.rect, theme.BLUE, radius=theme.RADIUS, outline=5)
        return self.rect


class GroupsPage(Page):
    def __init__(self, editor: DraftEditor[Draft], number: int, leave: Callable[[], object]) -> None:
        self.number, self._leave = number, leave
        self.scenario = next(each for each in scenarios_of(editor.draft) if each.number == number)
        self.current = len(self.scenario.groups)
        """The group that the next card clicked goes to. One past the last is a new group."""
        self._group_of: dict[str, int] = {}
        self.back = Button(_("All games"), "left", leave)
        self._details = Button(_("Details"), "📝", lambda: editor.host.open(GameDetails(editor, self.scenario)))
        self._remove = Button(_("Remove game"), "🗑️", self._remove_game)
        self._cards = card_gallery(editor, self._click_card, self._mark)
        self._groups = LiveGallery(
            lambda: range(len(self.scenario.groups) + 1), partial(_GroupTile, self), width=340, aspect=2.9
        )
        super().__init__(editor, self.back, self._details, self._remove, self._cards, self._groups)

    def _remove_game(self) -> None:
        self._leave()
        self.editor.change(without_scenario(self.editor.draft, self.number))

    def _mark(self, tile: CardTile) -> None:
        group = self._group_of.get(tile.id.lower())
        if self.scenario.different:
            tile.selected, tile.faded, tile.group = False, group is not None, 0 if group is None else group + 1
        else:
            tile.selected = group is not None or not self.scenario.groups
            tile.faded, tile.group = not tile.selected, 0

    def work_on(self, index: int) -> None:
        self.current = index

    def _click_card(self, id: str) -> None:
        listen(self.editor, card_of(self.editor.draft, id).sound)
        if self.scenario.different:
            self._join_or_leave(id)
        else:
            self._tick(id)

    def _tick(self, id: str) -> None:
        groups = self.scenario.groups or tuple((each,) for each in self._cards.items)
        others = [tuple(each for each in group if each.lower() != id.lower()) for group in groups]
        if any(others):
            self.editor.change(
                with_groups(self.editor.draft, self.number, others if tuple(others) != groups else [*groups, (id,)])
            )
        else:
            self.editor.host.tell(_("A game needs at least one card."))

    def _join_or_leave(self, id: str) -> None:
        groups = [*self.scenario.groups, ()]
        if (index := self._group_of.get(id.lower())) is None:
            index = self.current
            groups[index] += (id,)
        else:
            groups[index] = tuple(each for each in groups[index] if each.lower() != id.lower())
        kept = list(filter(None, groups))
        if 0 < len(groups[index]) < self.scenario.most:
            self.current = index
        else:
            lacking = (place for place, group in enumerate(kept) if len(group) < self.scenario.most)
            self.current = next(lacking, len(kept))
            self.editor.host.mixer.play("pop")
        self.editor.change(with_groups(self.editor.draft, self.number, kept))
        self._groups.reveal_cell(self.current)

    def refresh(self) -> None:
        before, self.scenario = self.scenario, scenario_of(self.editor.draft, self.number) or self.scenario
        groups = self.scenario.groups
        self.current = min(self.current, len(groups))
        # After undo, or a change of size, carry on with a group that is unfinished.
        if self.scenario != before and self.current == len(groups):
            self.current = next((n for n, group in enumerate(groups) if len(group) < self.scenario.most), len(groups))
        self._group_of = {id.lower(): index for index, group in enumerate(groups) for id in group}
        self._groups.visible = self.scenario.different
        super().refresh()
        self.layout()

    def layout(self) -> None:
        head, room = self.rect.cut_top(104, 8)
        back, head = head.cut_left(132, 12)
        remove, head = head.cut_right(140)
        details, self._heading = head.cut_right(132, 12)
        for button, place in ((self.back, back), (self._details, details), (self._remove, remove)):
            button.place(place)
        if self.scenario.different:
            groups, room = room.cut_right(_GROUPS_WIDTH, 8) if self.wide else room.cut_bottom(_GROUPS_HEIGHT, 8)
            self._groups.place(groups)
        self._tray = room
        self._cards.place(room.inset(8))

    def _advice(self) -> str:
        if not self.scenario.different:
            return _("The ticked cards are in this game. Click one to leave it out, or to put it back.")
        if self.current < len(self.scenario.groups):
            return _("Now click a card that goes with group {number}.").format(number=self.current + 1)
        if len(self._group_of) >= len(self._cards.items):
            return _("Every card is in a group. Click Try to play, or a card to take it out.")
        return _("Click a card, then the card that goes with it.")

    def draw(self, canvas: Canvas) -> None:
        title, advice = self._heading.cut_top(44)
        canvas.text(game_title(self.scenario), title, size=32, bold=True)
        canvas.text(self._advice(), advice.cut_top(56)[0], size=22)
        canvas.box(self._tray, GLASS, radius=28)
