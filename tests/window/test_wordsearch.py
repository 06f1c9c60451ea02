"""Word Search in a real window."""

import json

from desktop import rehearse


def test_a_game_by_pointer_and_keys_outlives_a_kill_and_enters_the_high_scores(desktop, shelf, home):
    game = shelf.run("wordsearch", seed=5, intro=True)
    steps = rehearse(shelf, "Play")
    shelf.advance(1)
    dealt = shelf.screenshot()
    words = game.puzzle.words
    points = [shelf.pixel(*game.board.centre(placed.cells[0])) for placed in game.puzzle.words]
    shelf.click_at(*game.board.centre(game.puzzle.words[0].cells[0]))
    shelf.advance(5)  # The word has been sounded out, and its picture is still.
    found_one = shelf.screenshot()
    shelf.click("New game")  # So that the rehearsal leaves no game waiting.
    shelf.click("Start again")
    shelf.home()

    desktop.open("run", "wordsearch", "--seed", 5, "--size", "1280x800")
    desktop.follow(steps)
    desktop.until(lambda: desktop.shows(dealt), "the grid")
    desktop.click(*points[0])
    desktop.until(
        lambda: any("found" in file.read_text() for file in home.glob("**/_games/1-wordsearch.toml")),
        "the game to be saved",
    )
    desktop.program.kill()
    desktop.program.wait()
    desktop.open("run", "wordsearch", "--no-intro", "--size", "1280x800")
    desktop.until(lambda: desktop.shows(found_one), "the same grid")
    for point in points[1:3]:
        desktop.click(*point)
    here, last = words[2:]
    down, across = last.row - here.row, last.column - here.column
    desktop.key(*["Down"] * down, *["Up"] * -down, *["Right"] * across, *["Left"] * -across, "Return")
    tables = desktop.until(lambda: json.loads(desktop.run("scores", "--json").stdout)["tables"], "the score")
    assert [(table["activity"], table["level"], len(table["entries"])) for table in tables] == [("wordsearch", 1, 1)]
