from PIL import Image

from classroom import child
from playshelf.children.gallery import Gallery
from playshelf.children.stickers import Place


def test_stickers_and_paintings_follow_a_child_and_two_moves_at_once_settle(room):
    def hers(name):
        household = room.at(name)
        gallery = Gallery.of(child("Ada").id, household.notices)
        return household, household.stickers.of(child("Ada")), gallery

    household, _none, gallery = hers("desk")
    picture = household.stickers.give(child("Ada"), "slide")
    household.journal.save()
    gallery.change("colouring", "Cat", lambda: Image.new("RGB", (4, 3)))
    gallery.write()
    room.settle()
    for name, scene in (("desk", "sea"), ("corner", "town")):
        household, [sticker], gallery = hers(name)
        assert sticker.picture == picture and gallery.names("colouring") == ["Cat"]
        household.stickers.move(child("Ada"), sticker, Place(scene, 1, 2), 1)
        household.journal.save()
    room.settle()
    assert hers("desk")[1][0].place == hers("corner")[1][0].place is not None
