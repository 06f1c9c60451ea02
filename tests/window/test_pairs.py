"""Pairs in a real window."""

import json

from desktop import rehearse
from pairs_play import a_group, turn


def test_a_whole_game_enters_the_high_scores(desktop, shelf):
    pairs = shelf.run("pairs", seed=5, intro=True)
    steps = rehearse(shelf, "Play")
    shelf.advance(1)
    dealt, places = shelf.screenshot(), []
    while len(pairs.play.match.legal_moves()) > 2:
        places += (group := a_group(shelf))
        turn(shelf, *group)
    # The last pair is left unturned off screen, so that the only score is the real window's.
    points = [shelf.pixel(*pairs.play.board.rect(place).centre) for place in [*places, *a_group(shelf)]]

    desktop.open("run", "pairs", "--seed", 5, "--size", "1280x800")
    desktop.follow(steps)
    desktop.until(lambda: desktop.shows(dealt), "the cards")
    for point in points:
        desktop.click(*point)
    tables = desktop.until(lambda: json.loads(desktop.run("scores", "--json").stdout)["tables"], "the score")
    assert [(table["activity"], table["level"], len(table["entries"])) for table in tables] == [("pairs", 1, 1)]
