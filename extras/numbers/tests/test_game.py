def test_finding_every_card_wins(shelf):
    for tile in list(shelf.run("numbers", level=1).wanted):
        shelf.click(tile.caption)
    assert shelf.sounds.count("pop") == 9 and len(shelf.scores) == 1
