"""The activity: deals a scene for each task, and ends with all the animals at their picnic."""

from __future__ import annotations

from playshelf import Game, Question, Quiz
from playshelf.ui import Canvas, Rect, dancing

from playshelf_numbers.screen.arrays import Divide, Split, Times
from playshelf_numbers.screen.comparing import Compare
from playshelf_numbers.screen.counting import Count
from playshelf_numbers.screen.frame_sums import Add, Bond, Take
from playshelf_numbers.screen.frames import Frame, Give
from playshelf_numbers.screen.guest import draw_guest
from playshelf_numbers.screen.pond import Hop, Leap
from playshelf_numbers.screen.scene import Scene

_SCENES: dict[str, type[Scene]] = {
    "touch": Count,
    "count": Count,
    "give": Give,
    "frame": Frame,
    "more": Compare,
    "fewer": Compare,
    "difference": Compare,
    "add": Add,
    "take": Take,
    "bond": Bond,
    "hop": Hop,
    "back": Hop,
    "leap": Leap,
    "leap-back": Leap,
    "times": Times,
    "divide": Divide,
    "split": Split,
}


class Numbers(Quiz):
    def deal(self, game: Game) -> list[Question]:
        guests = self.host.random.sample(game.content.guests, len(game.content.guests))
        self.scenes = [
            _SCENES[task.sort](task, guests[number % len(guests)], guests[number % len(guests) - 1], game.level)
            for number, task in enumerate(game.content.deal(game, self.host.settings))
        ]
        if game.level == 3 if game.content.sums or not game.rules else game.rules.get("keys"):
            for scene in self.scenes:
                scene.keypad, scene.choices = True, ()
        return [*self.scenes]

    def draw_finale(self, canvas: Canvas, room: Rect, danced: float) -> None:
        """Those who were fed dance behind a cloth with their food on it, as balloons go up."""
        guests, room = list(dict.fromkeys(scene.guest for scene in self.scenes)), room.fit(1.5)
        cloth, above = room.cut_bottom(room.height * 0.4)
        for number, cell in enumerate(above.cells(5, 1)):
            size, rise = room.height * 0.2, (1 - danced) ** 2 * room.height * (0.4 + 0.1 * (number % 3))
            with canvas.moved(0, rise, angle=number % 3 * 10 - 10, about=cell.centre):
                canvas.picture("🎈", Rect.around(cell.centre[0], cell.y + size * (0.5 + number % 2 * 0.3), size))
        seats = above.cut_bottom(min(above.height * 0.6, room.width / len(guests)))[0].cells(len(guests), 1)
        for number, ((animal, _food), seat) in enumerate(zip(guests, seats, strict=True)):
            with dancing(canvas, seat, danced, number):
                draw_guest(canvas, animal, seat.fit().moved(0, 8))
        canvas.box(cloth, "#FFFFFF", radius=18, shadow=True)
        for stripe in (*cloth.inset(10).cells(17, 1)[::2], *cloth.inset(10).cells(1, 5)[::2]):
            canvas.box(stripe, "#F0505A55")
        for (_animal, food), cell in zip(guests, cloth.inset(14).cells(len(guests), 1), strict=True):
            plate = Rect.around(*cell.centre, min(cell.width * 0.9, cell.height * 0.8))
            canvas.circle(*plate.centre, plate.width / 2, "#FFFFFF", shadow=True)
            canvas.picture(food, plate.inset(plate.width * 0.18))
