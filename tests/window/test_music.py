"""Music in a real window."""

from desktop import rehearse

TWINKLE = "zzbbnnb vvccxxz bbvvccx bbvvccx zzbbnnb vvccxxz".replace(" ", "")


def test_a_tune_is_learnt_and_the_childs_own_survives_a_kill(desktop, open_shelf, home):
    shelf = open_shelf()
    music = shelf.run("music", intro=True)
    steps = rehearse(shelf, "Play", "Show me")
    top_c = shelf.pixel(*music.piano.spot(84))

    desktop.open("run", "music", "--seed", "0", "--size", "1280x800")
    desktop.follow(steps)
    desktop.key(*TWINKLE)
    # The lesson has ended only if this is recorded, and it was not recorded if this is all there is.
    desktop.click(*top_c)
    desktop.until(lambda: list(home.rglob("draft.toml")), "the unsaved tune")
    desktop.program.kill()

    assert [note.pitch for note in open_shelf().run("music").own.notes] == [84]
