"""A word list that an older library holds twice, once for each game."""

import pytest


@pytest.mark.parametrize(("activity", "folder"), [("wordsearch", "word-lists"), ("pairs", "card-sets")])
def test_it_is_one_list_once_it_has_been_edited(shelf, home, activity, folder):
    library = home / "data/library"
    for kind in ("word-lists", "card-sets"):
        (library / kind).mkdir(parents=True)
        (library / kind / "Pets.txt").write_text("cat\ndog\nfish\nrabbit\nmouse\nhorse\n")
    editor = shelf.edit(activity, library / folder / "Pets.txt")
    editor.change(editor.with_title(editor.draft, "Our pets"))
    shelf.click("Save")
    shelf.run("pairs")
    own = [each.title for each in shelf.activity.host.requester.offered() if each.path.is_relative_to(library)]
    assert own == ["Our pets"]
