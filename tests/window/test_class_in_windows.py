"""A class between a real window and another computer's commands."""

import json

from desktop import Desktop


def test_the_window_takes_in_news_by_itself_and_sends_its_own_at_a_shutdown(home, tmp_path):
    def children(**where):
        return [
            each["name"] for each in json.loads(desktop.run("children", "list", "--json", **where).stdout)["children"]
        ]

    phrase, other = {"PLAYSHELF_PHRASE": "purple otters sing"}, {"PLAYSHELF_HOME": str(tmp_path / "other")}
    with Desktop((1024, 600)) as desktop:
        desktop.run("class", "share", tmp_path / "drive", **phrase, **other)
        desktop.run("class", "join", tmp_path / "drive", **phrase)
        desktop.run("children", "add", "Ada", **other), desktop.run("class", "sync", **other)
        desktop.open("--size", "1024x600")
        desktop.until(lambda: children() == ["Ada"], "Ada arrives")
        desktop.run("children", "add", "Ben")
        desktop.program.terminate()
        assert desktop.program.wait(30) == 0
        desktop.run("class", "sync", **other)
        assert children(**other) == ["Ada", "Ben"]
