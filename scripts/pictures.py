"""Remakes every screenshot in docs/pictures, or those that are named. It needs no display."""

from __future__ import annotations

import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock, patch

from PIL import Image

import playshelf_colouring
import playshelf_slide
from playshelf.children.events import STICKER, WON
from playshelf.children.household import Household
from playshelf.media import emoji_picture
from playshelf.sharing.backup.archive import back_up
from playshelf.sharing.classroom import joining, label, membership
from playshelf.sharing.classroom.sync import Sync
from playshelf.testing import Driver
from playshelf_slide.solver import solve

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = 1024, 640
PAGES = Path(playshelf_colouring.__file__).parent / "content"
CLASS = (
    "Amira, Ben, Chloé, Dev, Emma, Farid, Grace, Hugo, Isla, Jack, Kofi, Léa, Max, Noor, Oscar, "
    "Priya, Quinn, Rosa, Sam, Tariq, Uma, Victor, Wen, Xavi, Yara, Zoe, Ada, Ivan, Mei, Theo"
)
FARM = {"cow": "🐄", "duck": "🦆", "hen": "🐔", "horse": "🐎", "pig": "🐖", "sheep": "🐑", "tractor": "🚜"}
FILLS = {
    "Light blue": (0.5, 0.27),
    "Light green": (0.3, 0.58),
    "Yellow": (0.09, 0.09),
    "Green": (0.275, 0.17),
    "Brown": (0.277, 0.43),
    "Red": (0.68, 0.37),
    "Caramel": (0.13, 0.79),
    "Pink": (0.41, 0.9),
}

Scene = Callable[[Driver], None]
SCENES: dict[str, Scene] = {}


def picture(scene: Scene) -> Scene:
    """What is on the screen when the scene ends is saved under its name."""
    SCENES[scene.__name__.replace("_", "-")] = scene
    return scene


def click(shelf: Driver, *captions: str) -> None:
    for caption in captions:
        shelf.click(caption)


def grown_ups(shelf: Driver, *captions: str) -> None:
    shelf.click("Grown-ups")
    shelf.unlock()
    click(shelf, *captions)


def win_stickers(shelf: Driver, *pictures: str) -> None:
    shelf.run("slide")
    household = shelf._shell.household
    for each in pictures:
        household.journal.record(STICKER, child=household.children.playing.id, item=each)
    shelf.home()


def take_turns(shelf: Driver, turns: int) -> None:
    """Stops where the child has a choice to make."""
    table = shelf.activity
    while turns > 0 or not (table.play.waiting and len(table.play.step.moves) > 1):
        if table.play.waiting:
            shelf.click_at(*table.field.point_of(table.play.step.moves[-1]))
            turns -= 1
        shelf.advance(1)


# The menu and the activities


@picture
def menu(shelf: Driver) -> None:
    win_stickers(shelf, "🐳", "🚀", "🦋")
    shelf._shell.greet()
    shelf.advance(0.5)


@picture
def guide_stickers(shelf: Driver) -> None:
    places = {"cow": (560, 420), "duck": (770, 500), "butterfly": (400, 200), "rabbit": (270, 530), "sun": (700, 110)}
    win_stickers(shelf, "🐳", "🚀", "🦄", "🚒", "🐞", "🐮", "🦆", "☀️", "🐰", "🦋")
    shelf.click("Stickers")
    for name, place in places.items():
        shelf.drag(shelf.control(name).rect.centre, place, place)
    shelf.advance(1)


@picture
def pairs(shelf: Driver) -> None:
    play = shelf.run("pairs", level=2).play
    for wait in (3, 3, 0.4):
        first = play.match.legal_moves()[0]
        for place in (first, *play.deal.rules.mates(play.match.state, first)):
            shelf.click_at(*play.board.rect(place).centre)
        shelf.advance(wait)


@picture
def slide(shelf: Driver) -> None:
    game = shelf.run("slide")
    click(shelf, "Pictures", "Farm")
    for cell in solve(game.board)[:-3]:
        shelf.click_at(*game.cell_rect(cell).centre)
        shelf.advance(1)


@picture
def wordsearch(shelf: Driver) -> None:
    game = shelf.run("wordsearch", seed=3)
    shelf.click_at(*game.board.centre(game.hidden[0].placed.cells[0]))
    shelf.advance(1)


@picture
def ispy(shelf: Driver) -> None:
    game = shelf.run("ispy")
    shelf.click_at(*game.scene_view.place(game.hunt.spied.thing.boxes[0]).centre)
    shelf.advance(4)


@picture
def colouring(shelf: Driver) -> None:
    page = shelf.run("colouring", next(PAGES.glob("pages/*/farm.svg"))).paint_area.rect
    for paint, (across, down) in FILLS.items():
        shelf.click(paint)
        shelf.click_at(page.x + across * page.width, page.y + down * page.height)
    shelf.advance(1)


@picture
def dot2dot(shelf: Driver) -> None:
    game = shelf.run("dot2dot", next(PAGES.glob("dots/*-whale")), level=2)
    page = game.paint_area.rect
    for across, down in game._picture.fractions[1:-6]:
        shelf.click_at(page.x + across * page.width, page.y + down * page.height)
        shelf.advance(0.3)


@picture
def music(shelf: Driver) -> None:
    piano = shelf.run("music", step="short-song").piano
    click(shelf, "Tunes", "Twinkle, Twinkle, Little Star", "Xylophone")
    for _note in range(11):
        shelf.advance(0.25)
        shelf.click_at(*piano.spot(min(piano.wanted)))
        shelf.advance(0.15)


@picture
def screenmate(shelf: Driver) -> None:
    room = shelf.run("screenmate", step="ball")
    click(shelf, "Hats", "Hats", "Toys", "Plant", "Plant")
    click(shelf, *["Teach a trick", "Star", "Star", "Star"] * 3)
    shelf.advance(3)
    shelf.click_at(*room.place_of("pet").centre)
    shelf.advance(0.7)


@picture
def eights(shelf: Driver) -> None:
    shelf.run("eights", seed=3, settings={"hints": False})
    take_turns(shelf, 0)
    shelf.advance(1)


@picture
def ludo(shelf: Driver) -> None:
    shelf.run("ludo", level=2, seed=3, settings={"hints": False, "speed": "fast"})
    click(shelf, "Players", "Add a robot", "Badger", "Add a robot", "Caterpillar", "Play")
    take_turns(shelf, 8)
    shelf.advance(1)


@picture
def jigsaw(shelf: Driver) -> None:
    game = shelf.run("jigsaw", Path(playshelf_slide.__file__).parent / "content/farm.svg", step="forty-nine", seed=3)
    for piece in (*range(23), 27, 28, 34, 35, 41, 42, 43):
        game.hand.lay(piece, (0, 0))
    for piece in (38, 39, 46):
        game.hand.lay(piece, (-6.4, -0.7))
    shelf.click("Just the edges")
    shelf.advance(2)


@picture
def letters(shelf: Driver) -> None:
    game = shelf.run("letters", step="next-letters", seed=31)
    shelf.click(game.question.item)
    shelf.advance(5)
    stroke = game.question.strokes[0]
    shelf.press(*stroke[0])
    for point in stroke[:64:3]:
        shelf.hover(*point)


@picture
def numbers(shelf: Driver) -> None:
    quiz = shelf.run("numbers", step="line-10", seed=1)
    shelf.click(str(next(n for n in range(11) if str(n) in shelf.captions and n != quiz.question.answer)))
    while quiz.busy:
        shelf.advance(0.5)


@picture
def maze(shelf: Driver) -> None:
    game = shelf.run("maze", step="ice-keys", seed=3)
    shelf.key(*[move.way for move in game.maze.way_home()][:9])
    shelf.advance(5)


# The guide


@picture
def guide_photos(shelf: Driver) -> None:
    with tempfile.TemporaryDirectory() as desk:
        (folder := Path(desk, "At the farm")).mkdir()
        for number, (name, emoji) in enumerate(FARM.items()):
            photo = Image.new("RGB", (320, 320), f"hsl({100 + number * 20}, 55%, 50%)")
            animal = emoji_picture(emoji, 240)
            photo.paste(animal, (40, 40), animal)
            photo.save(folder / f"{name}.jpg")
        grown_ups(shelf, "My content")
        shelf.drop(folder)
        shelf.advance(1)
        shelf.screenshot()  # The thumbnails are read while the folder is still there.


@picture
def guide_spelling(shelf: Driver) -> None:
    grown_ups(shelf, "My content", "Make new", "Word Search")
    shelf.advance(0.5)
    shelf.type("rain, train, snail, chain, paint, tail, whale, cake")
    shelf.key("enter")
    shelf.advance(1)


@picture
def guide_class(shelf: Driver) -> None:
    grown_ups(shelf, "Children", "Add")
    shelf.type(CLASS)
    shelf.key("enter")
    shelf.click("Add them")
    shelf.advance(5)


@picture
def guide_progress(shelf: Driver) -> None:
    sys.path.append(str(FOLDER.parents[1] / "tests"))
    household = shelf._shell.household
    household.add_class(CLASS.split(", ")[:24])
    import_module("classes").a_term(household)
    grown_ups(shelf, "Progress")


@picture
def guide_progress_child(shelf: Driver) -> None:
    guide_progress(shelf)
    shelf.click("Ben")


@picture
def guide_who(shelf: Driver) -> None:
    grown_ups(shelf, "Children", "Add")
    shelf.type(CLASS)
    shelf.key("enter")
    shelf.click("Add them")
    household = Household()
    for number, name in enumerate(("Apples", "Cherries", "Pears", "Plums")):
        household.groups.put(household.children.all[number::4], name)
    shelf.power_cut()
    shelf.ask_who()


@picture
def guide_password(shelf: Driver) -> None:
    household = Household()
    household.passwords.draw(household.add_class(["Ada", "Ben"]))
    shelf.power_cut()
    shelf.ask_who()
    shelf.click("Ada")
    shelf.click("Star")
    shelf.advance(1)


@picture
def guide_worksheets(shelf: Driver) -> None:
    shelf.run("wordsearch", seed=3)
    shelf.click("Print")
    shelf.unlock()
    shelf.advance(1)


@picture
def guide_set_work(shelf: Driver) -> None:
    grown_ups(shelf, "Set work")
    shelf.clipboard = "Week 3\n\ncat\ndog\nhen\npig"
    for caption in "Paste a list", "Level 1", "Set it", "Home":
        shelf.click(caption)
    household = Household()
    household.work.note_done(household.children.playing, household.work.all[0].task)
    household.journal.save()
    shelf.grown_ups()
    shelf.click("Home")


@picture
def guide_settings(shelf: Driver) -> None:
    grown_ups(shelf, "Settings")
    shelf.advance(1)


@picture
def guide_backup(shelf: Driver) -> None:
    grown_ups(shelf, "Backup")
    shelf.advance(1)


@picture
def guide_class_folder(shelf: Driver) -> None:
    def enter(name: str, hours_ago: int = 0) -> None:
        with patch("time.time", return_value=time.time() - 3600 * hours_ago), patch("platform.node", return_value=name):
            if not label.label_in(label.root_in(Path(drive))):
                joining.share(Path(drive), "four words that differ", Sync())
            else:
                joining.join(joining.examine(Path(drive), "four words that differ"), (), Sync())

    others = {"Reading corner": 0, "By the window": 0, "Library": 3, "Laptop": 100}
    with tempfile.TemporaryDirectory() as drive:
        enter("Desk")
        for name, hours_ago in others.items():
            with patch.dict(os.environ, PLAYSHELF_HOME=f"{drive}/{name}"):
                enter(name, hours_ago)
        # As a school would see it, and not a temporary folder.
        shown = replace(membership.read(), name="Desk", root=Path("S:\\Year 2\\Playshelf class"))
        with patch("playshelf.shell.grown_ups.class_folder.membership", Mock(read=lambda: shown)):
            grown_ups(shelf, "Class folder")
            shelf.advance(1)


@picture
def guide_namesakes(shelf: Driver) -> None:
    def enrol(games: dict[str, int]) -> None:
        household = Household()
        for child in household.children.add_class(list(games)):
            for _game in range(games[child.name]):
                household.journal.record(WON, child=child.id, activity="pairs")

    enrol({"Ada": 12, "Emma": 3, "Noah": 7})
    with tempfile.TemporaryDirectory() as other:
        with patch.dict(os.environ, PLAYSHELF_HOME=f"{other}/home"):
            enrol({"Noah": 5, "Ada": 1, "Emma": 20})
            back_up(Path(other, "backup.zip"), lambda _done, _total: None)
        grown_ups(shelf, "Backup")
        shelf.drop(Path(other, "backup.zip"))
        shelf.click("One child")
        shelf.advance(1)


def remake(name: str) -> None:
    with tempfile.TemporaryDirectory() as home, Driver(size=SIZE, home=home) as shelf:
        SCENES[name](shelf)
        shelf.screenshot().convert("RGB").save(FOLDER / f"{name}.webp", quality=85, method=6)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - SCENES.keys():
        sys.exit(f"No such picture: {', '.join(sorted(unknown))}. There are: {', '.join(SCENES)}.")
    for each in sys.argv[1:] or SCENES:
        remake(each)
