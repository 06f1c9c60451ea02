"""Buttons that are gone, or would lead nowhere."""

from playshelf.ui import Dialog
from toys import Diary, plugin


def test_a_tap_just_too_late_for_a_dialog_that_closed_by_itself_does_nothing(open_shelf):
    shelf = open_shelf(plugin(Diary))
    toy, dialog = shelf.run("toy"), Dialog.message("Waiting", "⏳")
    toy.host.open(dialog)
    place = shelf.pixel_of("OK")
    shelf.advance(2)
    dialog.close()
    for seconds, lands in ((0.3, False), (1, True)):
        shelf.advance(seconds)
        shelf._do(shelf._stage.press, *place)
        shelf._do(shelf._stage.release, *place)
        assert toy.under_way == lands


def test_the_start_card_has_more_only_when_there_is_more(shelf):
    shelf.run("screenmate", intro=True)
    assert "More" not in shelf.captions and "Ginger" in shelf.captions
    shelf.run("colouring", intro=True)
    assert "More" in shelf.captions
