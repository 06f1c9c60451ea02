from pairs_play import turn


def rest_on(shelf, caption):
    x, y = shelf.pixel_of(caption)
    shelf._do(shelf._stage.move, x, y)
    shelf.advance(0.5)


def test_the_menu_the_start_card_and_the_toolbar_speak(shelf):
    rest_on(shelf, "Picture Slide")
    shelf.click("Picture Slide")
    shelf.advance(15)
    rest_on(shelf, "Level 2")
    shelf.click("Play")
    shelf.advance(5)
    rest_on(shelf, "Hint")
    task = "Frog Tap a tile next to the gap, and mend the picture!"
    about = "Picture Slide The picture is all mixed up! Slide the tiles to put it right."
    assert shelf.spoken == ["Picture Slide", about, "4 by 4, all mixed", task, "Hint"]


def test_the_keyboards_focus_is_spoken_too(shelf):
    shelf.key("tab")
    shelf.advance(0.5)
    assert shelf.spoken == [shelf.focus.caption]


def test_a_caption_does_not_cut_off_the_start_card(shelf):
    shelf.click("Picture Slide")
    rest_on(shelf, "Home")
    assert len(shelf.spoken) == 1 and shelf.spoken[0] in shelf.sounding


def test_the_lock_never_says_its_numbers(shelf):
    shelf.click("Grown-ups")
    shelf.advance(5)
    assert shelf.spoken == ["For a grown-up"]


def test_a_card_says_its_name_unless_speech_is_off(shelf):
    play = shelf.run("pairs").play
    turn(shelf, 0)
    assert shelf.spoken == ["Find two the same.", play.board.face(0).card.name["en"]]
    shelf.set("speech", False)
    turn(shelf, 1)
    assert len(shelf.spoken) == 2
