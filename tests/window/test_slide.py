"""Picture Slide in a real window. The board is read from the screen, since each of its tiles is one plain colour."""

import json
import math
from collections import deque

import pytest
from PIL import Image

from desktop import rehearse

COLOURS = [
    (230, 0, 0),
    (0, 200, 0),
    (0, 0, 230),
    (230, 230, 0),
    (230, 0, 230),
    (0, 220, 220),
    (0, 0, 0),
    (120, 0, 160),
    (0, 100, 60),
]
FINISHED = tuple(range(9))
ARROWS = {1: "Left", -1: "Right", 3: "Up", -3: "Down"}
"""By the way from the gap to the tile that slides."""


def patchwork(side, size=3):
    patches = Image.frombytes("RGB", (size, size), bytes(sum(COLOURS[: size * size], ())))
    return patches.resize((side, side), Image.Resampling.NEAREST)


def seen(desktop, points):
    """The patch at each point, or None where there is none."""
    screen = desktop.screen()

    def patch(pixel):
        near = (
            n for n, colour in enumerate(COLOURS) if max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 12
        )
        return next(near, None)

    return tuple(patch(screen.getpixel(point)) for point in points)


def board_on(desktop, cells):
    """With 0 for the gap, or None unless the tiles are all in their cells."""
    patches = seen(desktop, cells)
    board = tuple(patch or 0 for patch in patches)
    return board if 0 not in patches and sorted(board) == list(range(len(cells))) else None


def solution(board):
    """The boards on a shortest way to the finished one."""
    waiting, known, size = deque([[board]]), {board}, math.isqrt(len(board))
    while (way := waiting.popleft())[-1] != FINISHED[: len(board)]:
        gap = way[-1].index(0)
        for cell in range(len(board)):
            tiles = list(way[-1])
            tiles[gap], tiles[cell] = tiles[cell], 0
            if abs(cell % size - gap % size) + abs(cell // size - gap // size) == 1 and tuple(tiles) not in known:
                known.add(tuple(tiles))
                waiting.append([*way, tuple(tiles)])
    return way[1:]


def play(desktop, cells, boards, *, keys=False):
    for board in boards:
        before = desktop.until(lambda: board_on(desktop, cells), "the board")
        if keys:
            desktop.key(ARROWS[board.index(0) - before.index(0)])
        else:
            x, y = cells[board.index(0)]
            desktop.click(x + 45, y + 45)  # The pointer's arrow must not hide the cell's middle.
        if board != FINISHED[: len(board)]:
            desktop.until(lambda board=board: board_on(desktop, cells) == board, f"the tiles to stand as {board}")


def cells_at(shelf, size):
    """The middle of each cell, in a window of this size."""
    shelf.resize(*size)
    rects = [shelf.activity.cell_rect(cell) for cell in range(shelf.activity.board.size**2)]
    return [tuple(map(round, shelf.pixel(*rect.centre))) for rect in rects]


def test_a_whole_game_from_the_menu_to_the_high_scores(desktop, shelf, home):
    (library := home / "data" / "library" / "pictures").mkdir(parents=True)
    patchwork(600).save(library / "Patchwork.png")
    shelf.run("slide", step="little-mixed", child="Ada")
    shelf.home()
    steps = rehearse(shelf, "Picture Slide", "More", "Patchwork", "Play")
    shelf.run("slide")
    large, small = cells_at(shelf, (1280, 800)), cells_at(shelf, (1024, 600))

    desktop.open("--size", "1280x800", "--profile", "Ada")
    desktop.key("Escape", "Escape")
    desktop.follow(steps)
    boards = solution(desktop.until(lambda: board_on(desktop, large), "the board"))
    assert 6 <= len(boards) <= 12
    play(desktop, large, boards[:2])

    desktop.key("Escape")
    desktop.until(lambda: not board_on(desktop, large), "the question about giving up")
    desktop.key("Escape")
    desktop.until(lambda: board_on(desktop, large) == boards[1], "the game to go on")
    desktop.resize(1024, 600)
    desktop.until(lambda: board_on(desktop, small) == boards[1], "the same board, smaller")
    play(desktop, small, boards[2:4])
    play(desktop, small, boards[4:], keys=True)
    desktop.until(lambda: seen(desktop, small) == FINISHED, "the finished picture")

    [table] = json.loads(desktop.run("scores", "--json").stdout)["tables"]
    assert (table["activity"], table["level"], table["unit"]) == ("slide", 1, "seconds")
    assert [entry["name"] for entry in table["entries"]] == ["Ada"] and table["entries"][0]["value"] > 0
    assert desktop.program.poll() is None


def test_a_whole_game_in_a_kiosk_under_wayland(desktop, shelf, tmp_path):
    patchwork(600).save(tmp_path / "Patchwork.png")
    shelf.set("kiosk", True)
    shelf.run("slide")
    cells = cells_at(shelf, (1280, 800))
    desktop.open_under_wayland("run", "slide", tmp_path / "Patchwork.png", "--level", "1", "--no-intro")
    boards = solution(desktop.until(lambda: board_on(desktop, cells), "the board"))
    play(desktop, cells, boards[:3])
    play(desktop, cells, boards[3:], keys=True)
    desktop.until(lambda: seen(desktop, cells) == FINISHED, "the finished picture")


@pytest.fixture
def phone_photo(tmp_path):
    """With the patchwork at the top, where a head is. It is stored on its side, with the tag that says so."""
    upright, exif = Image.new("RGB", (1500, 2000), "white"), Image.Exif()
    upright.paste(patchwork(1500), (0, 0))
    exif[0x0112] = 6
    (path := tmp_path / "Été 2024" / "IMG_2034.JPG").parent.mkdir()
    upright.transpose(Image.Transpose.ROTATE_90).save(path, exif=exif, quality=92)
    return path


@pytest.mark.parametrize("types", [1, 4])
def test_a_phone_photo_dropped_on_the_window_becomes_an_upright_puzzle(desktop, shelf, home, phone_photo, types):
    shelf.run("slide")
    cells = cells_at(shelf, (1280, 800))
    desktop.open("run", "slide", "--level", "1", "--no-intro", "--size", "1280x800")
    desktop.drop(phone_photo, types=types)
    boards = solution(desktop.until(lambda: board_on(desktop, cells), "the photo's tiles"))
    assert (home / "data" / "library" / "pictures" / "IMG_2034.JPG").read_bytes() == phone_photo.read_bytes()
    if types == 4:
        play(desktop, cells, boards, keys=True)
        desktop.until(lambda: seen(desktop, cells) == FINISHED, "the upright photo")


def test_the_file_manager_is_told_that_the_drop_is_over(desktop, home, phone_photo):
    desktop.open()
    drag = desktop.drop(phone_photo, types=4)
    desktop.until((home / "data" / "library" / "pictures" / "IMG_2034.JPG").exists, "the photo to be kept")
    desktop.until(lambda: drag.heard("XdndFinished"), "the drop to be declared over")
