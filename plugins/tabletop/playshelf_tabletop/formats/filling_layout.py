"""Gives a look's layout a place for all that the game's rules put on the table."""

from __future__ import annotations

from dataclasses import dataclass, replace

from playshelf_tabletop.formats.configuration import Configuration
from playshelf_tabletop.formats.filling_materials import Size, first_of, fitted, repictured, scaled, typical_size
from playshelf_tabletop.formats.layout import Area, Element, Layout, Length, Margins, Position
from playshelf_tabletop.formats.materials import BACKGROUND, BOARD, CARDS, PIECES, Material


def field_size(configuration: Configuration) -> Size:
    """The larger of the stated size and the board's reach."""
    width, height = configuration.settings.field_size
    if (board := first_of(configuration.materials, BOARD)) and board.picture:
        return max(width, board.at[0] + board.picture.size[0]), max(height, board.at[1] + board.picture.size[1])
    return width, height


def without_a_foreign_table(look: Configuration, own: Configuration) -> Configuration:
    """A card table is no place for a board game, nor a board for a card game: the game's own layout is used."""
    foreign = (_is_board_game(own) and _lays_out_cards(look)) or (_lays_out_cards(own) and _is_board_game(look))
    if not (foreign and own.layouts) or _area_names(look) & _area_names(own):
        return look
    ours = own.settings
    return replace(
        look,
        layouts=(),
        materials=tuple(each for each in look.materials if each.type != BOARD),
        settings=replace(look.settings, field_size=ours.field_size, align=ours.align, zoom=ours.zoom),
    )


def _lays_out_cards(configuration: Configuration) -> bool:
    return any(each.element == "cardset" for layout in configuration.layouts for each in layout.elements)


def _is_board_game(configuration: Configuration) -> bool:
    types = {each.type for each in configuration.materials}
    return {BOARD, PIECES} <= types and CARDS not in types and not _lays_out_cards(configuration)


def _area_names(configuration: Configuration) -> set[str]:
    """The areas that the rules may name. A player's name and picture have like areas in any game."""
    labelled = {
        each.area for layout in configuration.layouts for each in layout.elements if each.element == "playerinfo"
    }
    return {area.name for layout in configuration.layouts for area in layout.areas} - labelled


def fill_layouts(look: Configuration, own: Configuration) -> tuple[tuple[Material, ...], tuple[Layout, ...]]:
    """The layouts, and the look's materials at the sizes that those expect."""
    if not own.layouts:
        return look.materials, look.layouts
    ours = [replace(each, size=each.size or field_size(own)) for each in own.layouts]
    if not any(each.areas or each.elements for each in look.layouts):
        return tuple(_at_our_size(each, own) for each in look.materials), tuple(ours)
    borrowed_board = first_of(look.materials, BOARD) in own.materials
    stated = look.settings.field_size if borrowed_board else field_size(look)
    theirs = [_without_spare_pieces(each, own) for each in look.layouts]
    if all(stated) and first_of(look.materials, BACKGROUND) in own.materials:  # Its picture must not widen the field.
        theirs = [replace(each, size=each.size or stated) for each in theirs]
    merges = [_Merge.of(each, each.size or stated, ours) for each in theirs]
    materials = look.materials
    if borrowed_board:
        materials = tuple(merges[0].board(each) if each.type == BOARD else each for each in materials)
    return materials, tuple(each.merged(look, own, borrowed_board=borrowed_board) for each in merges)


def _at_our_size(material: Material, own: Configuration) -> Material:
    model = first_of(own.materials, material.type)
    if model is None or material.type == BACKGROUND or material in own.materials:
        return material
    sizes = {(each.colour, each.sequence): each.picture.size for each in model.members}
    members = tuple(
        replace(each, picture=fitted(each.picture, sizes[each.colour, each.sequence])) for each in material.members
    )
    picture = material.picture and fitted(material.picture, typical_size(model))
    return replace(material, members=members, picture=picture, at=model.at)


def _without_spare_pieces(theirs: Layout, own: Configuration) -> Layout:
    """Where the rules put the pieces on squares, an element for them elsewhere would show a heap of spare ones."""
    ours = own.layouts[0]
    if not first_of(own.materials, PIECES) or any(each.type == PIECES for each in ours.elements):
        return theirs
    squares = {each.name for each in ours.areas}
    return replace(theirs, elements=tuple(e for e in theirs.elements if e.type != PIECES or e.area in squares))


def _role(element: Element) -> tuple[object, ...]:
    """A player's things are theirs wherever they lie. The rules tell the others apart by their areas."""
    anywhere = element.player is not None or element.element in ("part", "playerinfo")
    return element.element, element.type, element.player, "" if anywhere else element.area


def _lacking(theirs: Layout, ours: Layout) -> list[Element]:
    roles = {_role(each) for each in theirs.elements}
    lacking = [each for each in ours.elements if _role(each) not in roles]
    hands = _hands(theirs)
    if not hands or not _hands(ours):
        return lacking
    # On another card table the game's decorations are clutter, apart from those behind a borrowed name.
    named = {None, *(each.player for each in theirs.elements if each.element == "playerinfo")}
    lacking = [each for each in lacking if each.element not in ("part", "playerinfo") or each.player not in named]
    # More places would draw two players away from the look's own. The field finds room for a third.
    return [each for each in lacking if len(hands) < 2 or each.player is None or each.player <= max(hands)]


def _hands(layout: Layout) -> set[int]:
    return {each.player for each in layout.elements if each.type == CARDS and each.player is not None}


def _with_our_piles(theirs: Layout, ours: Layout) -> Layout:
    """The look's piles of cards take the names that the rules know: a covered one that of a covered one, and so on."""
    areas, elements = {each.name: each for each in theirs.areas}, list(theirs.elements)
    our_piles = [each for each in ours.elements if each.type == CARDS and each.player is None and each.area]
    our_names = {each.area for each in our_piles}
    for wanted in our_piles:
        for index, pile in enumerate(elements):
            alike = (pile.type, pile.player, pile.covered) == (CARDS, None, wanted.covered)
            if alike and pile.area not in our_names and wanted.area not in areas:
                areas[wanted.area] = replace(areas.get(pile.area, Area(name="")), name=wanted.area, outlined=False)
                elements[index] = replace(pile, area=wanted.area)
    return replace(theirs, areas=tuple(areas.values()), elements=tuple(elements))


@dataclass(frozen=True)
class _Merge:
    """The game's layout, shrunk or enlarged by `factor` to lie in the middle of the look's field."""

    theirs: Layout
    ours: Layout
    factor: float
    spare: Size

    @classmethod
    def of(cls, theirs: Layout, size: Size, choices: list[Layout]) -> _Merge:
        if not all(size):
            return cls(replace(_with_our_piles(theirs, choices[0]), size=choices[0].size), choices[0], 1, (0, 0))

        def misfit(layout: Layout) -> float:
            width, height = layout.size or size
            return abs(width / (height or 1) - size[0] / size[1])

        ours = min(choices, key=misfit)
        width, height = ours.size if ours.size and all(ours.size) else size
        factor = min(size[0] / width, size[1] / height)
        spare = (size[0] - width * factor) / 2, (size[1] - height * factor) / 2
        return cls(_with_our_piles(theirs, ours), ours, factor, spare)

    def merged(self, look: Configuration, own: Configuration, *, borrowed_board: bool) -> Layout:
        names, lacking = {each.name for each in self.theirs.areas}, _lacking(self.theirs, self.ours)
        board_at = self.theirs.board_at
        if borrowed_board and not board_at and self.ours.board_at:
            board_at = self._point(self.ours.board_at)
        areas = [self._area(each) for each in self.ours.areas if each.name not in names]
        filled, has_board = {each.area for each in self.ours.elements}, first_of(own.materials, BOARD)
        if has_board and not borrowed_board:  # The look's board does not show our squares.
            areas = [replace(each, outlined=each.name not in filled) for each in areas]
        merged = replace(
            self.theirs,
            areas=(*self.theirs.areas, *areas),
            elements=(*self.theirs.elements, *(self._element(each, look, own) for each in lacking)),
            board_at=board_at,
        )
        if has_board:  # Its squares cannot leave it.
            return merged
        idle = filled - {each.area for each in lacking}
        return replace(merged, movable=tuple(each.name for each in areas if each.name not in idle))

    def board(self, board: Material) -> Material:
        return replace(repictured(board, lambda picture: scaled(picture, self.factor)), at=self._point(board.at))

    def _point(self, point: Size) -> Size:
        return point[0] * self.factor + self.spare[0], point[1] * self.factor + self.spare[1]

    def _area(self, area: Area) -> Area:
        margins = Margins(**{side: self._length(length) for side, length in vars(area.margins).items()})
        width, height = self._length(area.width), self._length(area.height)
        x, y = self._on_field(area.x, 0), self._on_field(area.y, 1)
        return replace(area, x=x, y=y, width=width, height=height, margins=margins)

    def _element(self, element: Element, look: Configuration, own: Configuration) -> Element:
        size = element.size
        if not isinstance(size, str):
            theirs, ours = first_of(look.materials, element.type), first_of(own.materials, element.type)
            size *= self.factor * (typical_size(ours)[1] / typical_size(theirs)[1] if theirs and ours else 1)
        x, y = (
            self._on_field(each, axis) if not element.area else each if isinstance(each, str) else self._length(each)
            for axis, each in enumerate((element.x, element.y))
        )
        return replace(
            element,
            x=x,
            y=y,
            size=size,
            borrowed=True,
            x_spacing=element.x_spacing * self.factor,
            y_spacing=element.y_spacing * self.factor,
            font_size=element.font_size if isinstance(element.font_size, str) else self._length(element.font_size),
        )

    def _on_field(self, position: Position, axis: int) -> Position:
        if isinstance(position, str) or position.percent:
            return position
        ours, theirs = ((each.margins.left, each.margins.top)[axis] for each in (self.ours, self.theirs))
        return Length((position.value + ours.value) * self.factor + self.spare[axis] - theirs.value)

    def _length(self, length: Length) -> Length:
        return length if length.percent else Length(length.value * self.factor)
