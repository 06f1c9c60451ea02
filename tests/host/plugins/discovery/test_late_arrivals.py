"""Which activities the menu may mark as new."""

import json
import zlib

from playshelf.plugins.discovery.cache import Cache, late_arrivals
from playshelf.plugins.discovery.entries import Entry

OWN, KITES, TOPS = (
    Entry(name, f"playshelf_{name}", distribution)
    for name, distribution in (("pairs", "playshelf"), ("kites", "playshelf-kites"), ("tops", "playshelf-tops"))
)


def start(installed, answering):
    Cache(installed, []).keep_arrivals([(activity, entry.key) for activity, entry in answering.items()])


def test_nothing_that_a_home_began_with_is_late_even_if_it_answers_on_another_day(home):
    start([OWN, KITES], {"pairs": OWN})
    (home / "data/children/first").mkdir(parents=True)
    start([OWN, KITES], {"pairs": OWN, "kites": KITES})
    assert late_arrivals() == []
    start([OWN, KITES, TOPS], {"pairs": OWN, "kites": KITES, "gliders": KITES, "tops": TOPS})
    assert late_arrivals() == ["gliders", "tops"]


def test_what_0_1_0_saw_is_not_late(home):
    body = json.dumps({"claims": [["pairs", OWN.key], ["kites", KITES.key]]})
    (file := home / "cache/discovery/arrivals.json").parent.mkdir(parents=True)
    file.write_bytes(f'{{"format": 1, "crc": {zlib.crc32(body.encode())}, "kept":\n{body}}}\n'.encode())
    start([OWN, KITES, TOPS], {"pairs": OWN, "kites": KITES, "tops": TOPS})
    assert late_arrivals() == ["tops"]


def test_in_a_used_home_with_no_cache_only_the_bundled_are_old(home):
    (home / "data/children/first").mkdir(parents=True)
    start([OWN, KITES], {"pairs": OWN, "kites": KITES})
    assert late_arrivals() == ["kites"]
