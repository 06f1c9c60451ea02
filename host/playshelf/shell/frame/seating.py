"""The one dialog for choosing players: friends and computer players, each with a picture and a name."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from playshelf.children.animals import ANIMALS, name_or_animal
from playshelf.children.profiles import LONGEST_NAME, Child
from playshelf.shell.common.signature import Signature
from playshelf.shell.frame.friends import Friends
from playshelf.translation import Translator, _
from playshelf.turns import Computer, Seat
from playshelf.ui import Button, Canvas, Column, Dialog, Drawable, Row, TextField, Tile, TileDialog, Widget, theme
from playshelf.ui.widgets.stage import Stage


@dataclass(frozen=True)
class Extras:
    """The optional arguments of `Host.choose_players`."""

    humans: range
    pictures: Mapping[str, Drawable]
    beside: Callable[[int, Sequence[Seat]], Widget] | None
    below: Widget | None


class _Place(Widget):
    """One seat: who it is, their name, and below those one or two small widgets, the last a way to leave."""

    def layout(self) -> None:
        who, rest = self.rect.inset(12).cut_top(150, 10)
        name, rest = rest.cut_top(theme.LEAST_BUTTON, 10)
        small = rest.cells(2, gap=4) if len(self.children) > 3 else [rest.inset(rest.width / 2 - 62, 0)]
        for child, rect in zip(self.children, (who, name, *small), strict=True):
            child.place(rect)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.TILE_COLOURS[-1], radius=32)


class Seating(Dialog):
    def __init__(
        self,
        stage: Stage,
        friends: Friends,
        seats: Sequence[Seat],
        computers: Sequence[Computer],
        then: Callable[[list[Seat]], None],
        translate: Translator,
        counts: range,
        extras: Extras,
    ) -> None:
        self._extras, self._friends = extras, friends
        self._stage, self._seats, self._counts, self._then = stage, list(seats), counts, then
        self._computers = {
            each.id: Seat(name=translate(each.title), picture=each.picture, kind=each.id) for each in computers
        }
        self._places = Row(width=224, height=366)
        body = Column(self._places, *filter(None, [extras.below]), gap=8)
        super().__init__(_("Who is playing?"), "👫", body, width=1040)
        self.button(_("Play"), "play", self._play, default=True, closes=False)
        self._friend = self.button(
            _("Add a friend"), extras.pictures.get("human", "🧒"), partial(self._seat_friend, None), closes=False
        )
        self._robot = self.button(_("Add a robot"), "🤖", partial(self._choose_computer, None), closes=False)
        self._robot.visible = bool(computers)
        self.button(_("Back"), "no")
        self._refresh()

    def _refresh(self) -> None:
        self._robot.enabled = len(self._seats) + 1 in self._counts
        self._friend.enabled = self._robot.enabled and self._may_have(1)
        self._places.replace(*(self._place(number, seat) for number, seat in enumerate(self._seats)))
        if self.rect.width:
            self.layout()
            self._stage.same_place_is_new()

    def _place(self, number: int, seat: Seat) -> _Place:
        def rename(name: str) -> None:
            self._seats[number] = replace(self._seats[number], name=name)

        usual = self._usual_name(seat)
        change = partial(self._choose_animal if seat.human else self._choose_computer, number)
        name = TextField("" if seat.name == usual else seat.name, rename, prompt=usual, longest=LONGEST_NAME)
        name.caption = _("Name {number}").format(number=number + 1)
        who = Tile(_("Player {number}").format(number=number + 1), self._picture(seat), change)
        beside = [self._extras.beside(number, self._seats)] if self._extras.beside else []
        return _Place(who, name, *beside, self._way_out(number, seat))

    def _way_out(self, number: int, seat: Seat) -> Button:
        """A seat that the game cannot do without changes hands instead."""
        spare = len(self._seats) - 1 in self._counts
        if spare or len(self._seats) == 1 or not self._computers:
            button = Button(_("Remove"), "👋", partial(self._put, number, None), colour=theme.WHITE)
            button.enabled = spare and (not seat.human or self._may_have(-1))
        else:
            swap = self._choose_computer if seat.human else self._seat_friend
            button = Button(_("Swap"), "🔄", partial(swap, number), colour=theme.WHITE)
            button.enabled = self._may_have(-1 if seat.human else 1)
        return button

    def _may_have(self, more_humans: int) -> bool:
        return sum(seat.human for seat in self._seats) + more_humans in self._extras.humans

    def _usual_name(self, seat: Seat) -> str:
        return name_or_animal("", seat.picture) if seat.human else self._computers[seat.kind].name

    def _picture(self, seat: Seat) -> Drawable:
        return seat.picture if seat.human else self._extras.pictures.get(seat.kind, seat.picture)

    def _put(self, number: int | None, seat: Seat | None) -> None:
        """A number of None adds a seat, and a seat of None removes one."""
        place = slice(len(self._seats), None) if number is None else slice(number, number + 1)
        self._seats[place] = [seat] if seat else []
        self._refresh()

    def _seat_friend(self, number: int | None) -> None:
        """The other children who have a profile come first."""

        def seat(child: Child | None) -> None:
            taken = names | {each.name for each in free}
            guests = (each for each in anyone if each.name not in taken and each.picture not in pictures)
            guest = next(guests, Seat(name=_("Guest"), picture="🙂"))
            self._put(number, Seat(name=child.name, picture=child.picture) if child else guest)

        names, pictures = {seat.name for seat in self._seats}, {seat.picture for seat in self._seats}
        free = [child for child in self._friends.children if child.name not in names]
        anyone = [Seat(name=_(name), picture=animal) for animal, name in ANIMALS.items()]
        if self._friends.must_be_picked(free):
            self._friends.pick(free, seat)
        else:
            seat(next((child for child in free if child.picture not in pictures), None))

    def _choose_animal(self, number: int) -> None:
        def changed(name: str, picture: str) -> None:
            self._put(number, Seat(name=name_or_animal(name, picture), picture=picture))

        seat = self._seats[number]
        self._stage.open(Signature("" if seat.name == self._usual_name(seat) else seat.name, seat.picture, changed))

    def _choose_computer(self, number: int | None) -> None:
        robots = self._computers.values()
        tiles = [Tile(seat.name, self._picture(seat), partial(self._put, number, seat)) for seat in robots]
        self._stage.open(TileDialog(_("Which robot?"), "🤖", tiles, (170, 180), width=1000))

    def _play(self) -> None:
        seats: list[Seat] = []
        for seat in self._seats:
            name = " ".join(seat.name.split()) or self._usual_name(seat)
            names = name, *(f"{name} {number}" for number in range(2, len(seats) + 2))
            seats.append(replace(seat, name=next(each for each in names if all(each != s.name for s in seats))))
        self._friends.admit(seats, partial(self._begin, seats))

    def _begin(self, seats: list[Seat]) -> None:
        self.close()
        self._then(seats)
