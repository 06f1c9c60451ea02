"""Colouring in a real window."""

from desktop import rehearse

SKY, GROUND = (0.5, 0.02), (0.03, 0.97)


def test_a_picture_is_coloured_and_outlives_a_kill(desktop, shelf, home):
    def pixel(place):
        rect = pad.paint_area.rect
        return tuple(map(round, shelf.pixel(rect.x + place[0] * rect.width, rect.y + place[1] * rect.height)))

    def saved():
        works = home.glob("**/work/*/colouring.toml")
        return [len(file.with_name("marks.txt").read_text().splitlines()) for file in works]

    def shows_both_colours():
        screen = desktop.screen()
        return [screen.getpixel(pixel(place)) for place in (SKY, GROUND)] == [(138, 218, 255), (34, 160, 82)]

    pad = shelf.run("colouring", seed=None, intro=True)
    steps = rehearse(shelf, "Play", "Light blue")
    green, done = (
        shelf.pixel_of("Green"),
        pad.paint_area.paintbox.children[-2]._kit_seen_rect().centre,
    )

    desktop.open("run", "colouring", "--size", "1280x800")
    desktop.follow(steps)
    for point in (pixel(SKY), green, pixel(GROUND), done):
        desktop.click(*point)
    desktop.until(shows_both_colours, "the colours")
    desktop.until(lambda: saved() == [2], "the saved work")
    desktop.program.kill()
    desktop.program.wait()

    desktop.open("run", "colouring", "--size", "1280x800", "--no-intro")
    desktop.until(shows_both_colours, "the picture to be carried on")
