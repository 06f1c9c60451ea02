"""A script that goes through PLAYSHELF_HOME off screen, and prints as JSON the milliseconds that each click took.

A click lasts from the press until its work is done and the next frame is painted, with all its pictures.
"""

from __future__ import annotations

import json
import time

from playshelf.testing import Driver


class Tour:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.times: dict[str, float] = {}

    def click(self, caption: str, what: str = "") -> None:
        self.driver._bring_out(caption)
        self.driver.advance(0.6)
        control = self.driver.control(caption)
        for above in control._kit_lineage():
            above._kit_reveal(control._kit_window_rect())
        self.click_pixel(self.driver.pixel_of(caption), what)

    def click_pixel(self, point: tuple[float, float], what: str = "") -> None:
        self.driver.screenshot()
        start = time.perf_counter()
        self.driver._click(*point)
        self.driver.screenshot()
        if what:
            self.times[what] = (time.perf_counter() - start) * 1000

    def play(self) -> None:
        self.click(self.driver._shell.household.children.playing.name, "Open Who is playing")
        self.click("Child 2", "Switch child")
        self.click("Picture Slide", "Open Picture Slide")
        self.click("More", "Open the requester")
        self.click("Back")
        self.click("Play" if "Play" in self.driver.captions else "Carry on", "Deal Picture Slide")
        self.click("Numbers", "Change a setting")
        self.click("Numbers")
        self.win()
        self.driver.home()
        self.click("Pairs", "Open Pairs")
        self.click("Play" if "Play" in self.driver.captions else "Carry on", "Deal Pairs")
        pairs = self.driver.activity
        pairs.press = lambda _x, _y: pairs.host.answered("cat", True)  # No one click of its own is sure to answer.
        self.click_pixel(self.driver.pixel(8, 8), "Answer")
        self.driver.home()

    def win(self) -> None:
        from playshelf_slide.solver import solve  # Not before the click that opens the game has paid for its imports.

        slide = self.driver.activity
        while not slide.board.solved:
            cell = solve(slide.board)[0]
            self.driver.advance(0.3)
            point = self.driver.pixel(*slide.cell_rect(cell).centre)
            self.click_pixel(point, "Win" if slide.board.slide(cell).solved else "Move a tile")

    def choose_content(self) -> None:
        self.driver.grown_ups()
        self.click("Progress")
        self.click("Scores", "Open Scores")
        self.click("Child 1", "Open a child's scores")
        self.click("OK")
        self.click("Children", "Open Children")
        self.click("Tick all", "Tick all children")
        self.click("Content")
        self.click("Picture Slide", "Open what is shown")
        self.click("Show all", "Show all")
        self.click("Hide all", "Hide all")
        first, *_others = (each for each in self.driver.controls if hasattr(each, "offer"))
        for what in ("Show one photo", "Hide one photo", ""):
            self.driver.advance(0.6)
            self.click_pixel(first._kit_seen_rect().centre, what)
        self.click("Also show what is added later", "Switch later content")
        self.click("Also show what is added later")
        # Most photos are left showing, so that the next tour has them to list as well as rules to follow.
        self.click("Show all")
        self.click_pixel(first._kit_seen_rect().centre)


if __name__ == "__main__":
    with Driver() as shelf:
        shelf._do(shelf._shell.tidy_up)
        tour = Tour(shelf)
        tour.play()
        tour.choose_content()
    print(json.dumps(tour.times))
