"""An editor in a real window, killed."""

from contextlib import suppress


def test_a_half_typed_word_outlives_a_kill(desktop, open_shelf, home):
    def kept():
        with suppress(OSError, ValueError):  # Files come and go while keys arrive.
            [index] = home.glob("data/drafts/wordsearch/*/draft.json")
            return any(
                file.name in index.read_text() and '"ele"' in file.read_text() for file in index.parent.glob("files/*")
            )

    desktop.open("edit", "wordsearch", "--size", "1280x800")
    (shelf := open_shelf()).edit("wordsearch")
    empty = shelf.screenshot()
    desktop.until(lambda: desktop.shows(empty), "the editor")
    desktop.key("c", "a", "t", "Return", "e", "l", "e")
    desktop.until(kept, "the draft")
    desktop.program.kill()
    desktop.program.wait()

    editor = shelf.edit("wordsearch")
    shelf.click("Carry on")
    assert [word.text for word in editor.draft.words] == ["cat"] and editor.page.entry.value == "ele"
