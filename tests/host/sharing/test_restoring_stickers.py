from PIL import Image

from backups import first_child, quiet
from playshelf.children.gallery import Gallery
from playshelf.children.household import Household
from playshelf.children.stickers import Place
from playshelf.sharing.backup.restore import restore


def test_a_backup_brings_stickers_in_their_places_and_the_gallery(computers):
    gallery, family = Gallery.of(first_child("Ada"), Household().notices), Household()
    picture = family.stickers.give(ada := family.children.named("Ada"), "slide")
    family.stickers.move(ada, family.stickers.of(ada)[0], Place("sea", 1, 2, 3), 1)
    family.journal.save()
    gallery.change("colouring", "Cat", lambda: Image.new("RGB", (4, 3)))
    gallery.write()
    backup = computers.back_up()
    computers.use("new")
    restore(backup, quiet)
    family = Household()
    [sticker] = family.stickers.of(ada := family.children.named("Ada"))
    assert (sticker.picture, sticker.place) == (picture, Place("sea", 1, 2, 3))
    assert Gallery.of(ada.id, family.notices).names("colouring") == ["Cat"]
