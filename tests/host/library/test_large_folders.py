"""A folder of hundreds of photos is listed from memory, and still follows the disk."""

import os

from playshelf.library import library
from playshelf.media import PICTURE


def test_a_large_folder_follows_what_is_added_and_removed():
    def names_at(moment):
        os.utime(folder, ns=(moment, moment))  # Long enough ago for its listing to be trusted.
        library.look_ahead()
        return [offer.source.name for offer in library.offers(PICTURE, ())]

    (folder := library.library_folder(PICTURE)).mkdir(parents=True)
    for number in range(210):
        (folder / f"{number}.png").touch()
        os.utime(folder / f"{number}.png", (number, number))
    assert names_at(1) == names_at(1) == [f"{number}.png" for number in reversed(range(210))]
    (folder / "new.png").touch()
    (folder / "notes.txt").touch()
    (folder / "209.png").unlink()
    assert names_at(2)[:2] == ["new.png", "208.png"]
