"""`make_home.py FOLDER` writes a small, well-used home folder by playing, for a release to keep in tests/homes."""

from __future__ import annotations

import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

from playshelf.testing import Driver
from playshelf_ispy.scene import Box
from playshelf_slide.solver import solve

THINGS = ("ball", "bed", "cat", "dog", "egg", "fish", "hat", "ship", "sun", "tree")
KITE = ((0.5, 0.1), (0.7, 0.4), (0.5, 0.9), (0.3, 0.4))


def draw_pictures(folder: Path) -> None:
    """What the family brings."""
    (folder / "Farm").mkdir(parents=True)
    for name, colour in {"cat": "red", "dog": "green", "hen": "blue", "pig": "pink"}.items():
        Image.new("RGB", (64, 48), colour).save(folder / "Farm" / f"{name}.png")
    Image.new("RGB", (500, 250), "orange").save(folder / "Room.png")
    Image.new("1", (300, 200), 1).save(folder / "Kite.png")
    ImageDraw.Draw(page := Image.new("1", (180, 100), 1)).line((72, 0, 72, 100), 0, 2)
    page.save(folder / "Halves.png")
    ImageDraw.Draw(sheet := Image.new("RGB", (80, 30), "cyan")).ellipse((4, 3, 35, 29), "red")
    sheet.paste(sheet.crop((0, 0, 40, 30)), (40, 0))
    sheet.save(folder / "blob.png")


def click(shelf: Driver, *captions: str) -> None:
    for caption in captions:
        shelf.click(caption)


def enter(shelf: Driver, *lines: str) -> None:
    for line in lines:
        shelf.type(line)
        shelf.key("enter")


def home(shelf: Driver) -> None:
    shelf._do(shelf._shell.leave_grown_ups)


def grown_ups(shelf: Driver, page: str) -> None:
    home(shelf)
    shelf._do(shelf._shell.enter_grown_ups)
    shelf.click(page)


def play_as(shelf: Driver, name: str) -> None:
    home(shelf)
    click(shelf, shelf._shell.household.children.playing.name, name)


# A grown-up's work


def edit_pairs(shelf: Driver, pictures: Path) -> None:
    shelf.edit("pairs")
    shelf.drop(*sorted((pictures / "Farm").iterdir()))
    shelf.click("Save")
    if shelf._stage.dialogs:
        enter(shelf, "Colours")


def edit_wordsearch(shelf: Driver, _pictures: Path) -> None:
    shelf.edit("wordsearch")
    shelf.advance(0.1)
    enter(shelf, "fox", "lion", "école", "said")
    shelf.click("Save")
    enter(shelf, "Week 3")


def edit_ispy(shelf: Driver, pictures: Path) -> None:
    editor = shelf.edit("ispy", pictures / "Room.png")
    for number, name in enumerate(THINGS):
        corners = (number * 50 + 5, 50), (number * 50 + 45, 120)
        shelf.drag(*(editor.board.scene_view.place(Box(x, y, 0, 0)).centre for x, y in corners))
        enter(shelf, name)
    shelf.click("Save")


def edit_dot2dot(shelf: Driver, pictures: Path) -> None:
    editor = shelf.edit("dot2dot", pictures / "Kite.png")
    for point in KITE:
        shelf.click_at(*editor.board.on_screen(point))
    shelf.click("Save")


def edit_screenmate(shelf: Driver, pictures: Path) -> None:
    shelf.edit("screenmate")
    shelf.drop(pictures / "blob.png")
    shelf.click("Save")
    enter(shelf, "Blob")


EDITS = edit_pairs, edit_wordsearch, edit_ispy, edit_dot2dot, edit_screenmate


def add_album(shelf: Driver, pictures: Path) -> None:
    grown_ups(shelf, "My content")
    shelf.drop(pictures / "Farm")
    click(shelf, "Add", "Later", "Farm", "Rename")
    enter(shelf, "At Grandma's")


# A child's play. Each makes one move of the game that is open.


def move_pairs(shelf: Driver) -> None:
    play = shelf.activity.play
    first = play.match.legal_moves()[0]
    for place in (first, *play.deal.rules.mates(play.match.state, first)):
        shelf.click_at(*play.board.rect(place).centre)


def move_slide(shelf: Driver) -> None:
    for cell in solve(shelf.activity.board):
        shelf.click_at(*shelf.activity.cell_rect(cell).centre)


def move_wordsearch(shelf: Driver) -> None:
    shelf.click_at(*shelf.activity.board.centre(shelf.activity.hidden[0].placed.cells[0]))


def move_ispy(shelf: Driver) -> None:
    if spied := (hunt := shelf.activity.hunt).spied:
        shelf.click_at(*shelf.activity.scene_view.place(Box(*hunt.point_on(spied), 0, 0)).centre)


def move_dot2dot(shelf: Driver) -> None:
    joining = shelf.activity.joining
    shelf.key(*joining.names[joining.last + 1])


def move_on_the_table(shelf: Driver) -> None:
    table = shelf.activity
    if table.play.waiting:
        table.play.move(table.play.step.moves[0])
    elif table.play.dismiss:
        table.play.dismiss()


MOVES: dict[str, Callable[[Driver], None]] = {
    "pairs": move_pairs,
    "slide": move_slide,
    "wordsearch": move_wordsearch,
    "ispy": move_ispy,
    "dot2dot": move_dot2dot,
    "eights": move_on_the_table,
    "ludo": move_on_the_table,
}


def play(shelf: Driver, id: str, moves: int = 2000, content: Path | None = None) -> None:
    """To the end, or for so many moves."""
    on_the_table = MOVES[id] is move_on_the_table
    shelf.run(id, content, seed=3, settings={"speed": "fast"} if on_the_table else {})
    for _move in range(moves):
        while shelf._stage.dialogs:
            shelf.key("escape")
        MOVES[id](shelf)
        shelf.advance(0.6 if on_the_table else 2)
        if shelf._shell.visit and shelf._shell.visit.session.outcome:
            return


def paint(shelf: Driver, colour: str, across: float) -> None:
    shelf.click(colour)
    page = shelf.activity.paint_area.rect
    shelf.click_at(page.x + across * page.width, page.centre[1])


def colour(shelf: Driver, pictures: Path) -> None:
    shelf.run("colouring", pictures / "Halves.png")
    paint(shelf, "Red", 0.2)
    paint(shelf, "Blue", 0.8)


def compose(shelf: Driver) -> None:
    shelf.run("music")
    shelf.key("z", "c", "b", hold=0.3)
    click(shelf, "Compose", "Save tune", "Cat song", "Save")
    shelf.key("m", hold=0.3)


def live(shelf: Driver, pictures: Path, library: Path) -> None:
    grown_ups(shelf, "Children")
    shelf._stage.paste = lambda: "Ada\nZoé\nBo\nCy"
    shelf.key("ctrl+v", "enter")
    household = shelf._shell.household
    ada, zoe, bo, cy = household.children.all
    household.children.remove([cy])
    household.children.show([bo], ["ludo"], shown=False)
    household.children.settings(bo)["calm"] = True
    household.children.settings(zoe)["language"] = "fr"
    household.content_rules.change("slide", [bo.id], lambda rule: rule.showing(["pig.png"], shown=False))
    household.settings["music"] = 35
    add_album(shelf, pictures)
    for edit in EDITS:
        edit(shelf, pictures)
    shelf.edit("screenmate")
    shelf.drop(pictures / "blob.png")
    for id in MOVES:
        play(shelf, id, content=library / "dot-pictures" / "Kite" if id == "dot2dot" else None)
        if id == "dot2dot":
            shelf.advance(3)
            paint(shelf, "Red", 0.5)
    play(shelf, "pairs", 1)
    shelf.activity._choices.keep_playlist(shelf.activity.host.requester.offered()[:2])
    play(shelf, "dot2dot", 2)
    for id in ("eights", "ludo"):
        play(shelf, id, 12)
        click(shelf, "More", "Save", "Rocket")
        table = shelf.activity
        table.chosen_look.choose_arrangement(table.chosen_look.configuration.arrangements[-1])
        table.lineup.choose(table.lineup.seats(1))
    colour(shelf, pictures)
    compose(shelf)
    shelf.run("screenmate", library / "pets" / "Blob")
    shelf.run("screenmate", seed=None)
    play_as(shelf, "Bo")
    shelf.run("wordsearch", level=2)
    play(shelf, "pairs")
    shelf.activity._choices.keep_seats([*(alone := shelf.activity._choices.seats(1)), type(alone[0])(name="Gran")])
    play_as(shelf, ada.name)
    grown_ups(shelf, "Settings")
    shelf.click("Plugins")
    shelf.click("slide")
    click(shelf, "Backup", "Back up")


def main(target: Path) -> None:
    if target.exists():
        sys.exit(f"{target} exists, and a release's home is never remade.")
    with tempfile.TemporaryDirectory() as scratch:
        draw_pictures(pictures := Path(scratch, "pictures"))
        with Driver(home=(used := Path(scratch, "home"))) as shelf:
            live(shelf, pictures, used / "data" / "library")
        shutil.rmtree(used / "cache")
        for file in (used / "data").glob("backups.toml*"):
            file.write_text(file.read_text("utf-8").replace(str(used), "/home/family"), "utf-8")
        shutil.copytree(used, target, ignore=shutil.ignore_patterns(".lock"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
