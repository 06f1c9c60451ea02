"""The readers. Each is called with a scratch folder, a source of chance and perhaps a driver, and says how it ended."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest import mock

from fuzzing import good_files, mpeg_files
from fuzzing.documents import spoilt_document
from fuzzing.spoiling import spoil, spoil_data

from playshelf import ContentError
from playshelf.children.class_list import readings
from playshelf.media import PICTURE, SOUND, Source, plain_text
from playshelf.media.lists.table import table_of_text
from playshelf.plugins.discovery import Catalogue
from playshelf.testing import Driver
from playshelf.turns import Match, Seat
from playshelf.ui.drawing.rich_text import Style, lay_out


@cache
def catalogue() -> Catalogue:
    (found := Catalogue()).wait()
    return found


@dataclass
class Content:
    """`good` are the files to spoil, one in each round. `entry` is the one that is opened, or else the folder."""

    activity: str
    good: dict[str, str | bytes]
    entry: str = ""
    beside: dict[str, str | bytes] = field(default_factory=dict)

    def __call__(self, folder: Path, random: Random, driver: Driver | None) -> str:
        name = random.choice(list(self.good))
        write(folder, {name: spoil(self.good[name], random)})
        return self.ask(folder / self.entry, driver)

    def lay_out(self, folder: Path, *, first: bool) -> None:
        write(folder, (self.beside if first else {}) | self.good)

    def ask(self, path: Path, driver: Driver | None) -> str:
        kind = {"": SOUND, "slide": PICTURE}.get(self.activity) or catalogue().find(self.activity).kind()
        source = Source(path)
        for question in (kind.claims, kind.owns, kind.title, kind.level, kind.playable, kind.sidecars):
            question(source)
        with suppress(ContentError):
            assert max(kind.thumbnail(source, 48).size) <= 48
        try:
            content = kind.read(source, [])
        except ContentError as error:
            if not (error.file and error.cause):
                raise AssertionError("An error with no file or no cause") from error
            return "refused"
        json.dumps(kind.describe(content), allow_nan=False, ensure_ascii=False).encode()
        if not (driver and self.activity):
            return "read"
        driver.run(self.activity, path)
        driver.key("enter")
        driver.advance(0.5)
        driver.screenshot()
        return "drawn"


def write(folder: Path, files: dict[str, str | bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def markup(folder: Path, random: Random, _driver: Driver | None) -> str:
    write(folder, {"text.html": (text := spoil(good_files.HTML * 2, random))})
    plain_text(text).encode()
    lay_out(text, 200, 100, Style(20, 1, "", False, "centre"))
    return "read"


def class_list(folder: Path, random: Random, _driver: Driver | None) -> str:
    write(folder, {"class.csv": (text := spoil(random.choice((good_files.CLASS, good_files.WORD_LINES)), random))})
    ways = readings([table_of_text(text)])
    assert all(name.strip() for way in ways for name in way.names)
    return "read" if ways else "refused"


def document(folder: Path, random: Random, _driver: Driver | None) -> str:
    folder.mkdir(parents=True, exist_ok=True)
    return Content(random.choice(("wordsearch", "pairs")), {}).ask(spoilt_document(folder, random), None)


def saved_game(folder: Path, random: Random, _driver: Driver | None) -> str:
    from playshelf_tabletop.eights.rules import EightsRules
    from playshelf_tabletop.ludo.rules import LudoRules

    rules = random.choice((EightsRules, LudoRules))
    match = Match(rules(), [Seat(name="Ann"), Seat(name="Bob")], 1)
    for _ in range(8):
        match.play(random.choice(match.legal_moves()))
    saved = spoil_data(json.loads(json.dumps(match.save())), random)
    write(folder, {"game.json": json.dumps(saved)})
    try:
        match = Match.resume(rules(), saved)
    except ValueError:
        return "refused"
    assert all(isinstance(text, str) for seat in match.seats for text in (seat.name, seat.picture, seat.kind))
    assert len(match.totals) == len(match.seats)
    return "read"


def network(folder: Path, random: Random, _driver: Driver | None) -> str:
    """Both ends of the suite's unplugged game, so no socket is opened."""
    from host.turns.test_network import Line, guest_of, knock, say, unplugged_game

    server, sitting, line = unplugged_game()
    server.heard(line, want := say.pack(say.Want(deal=1, files=(0,))))
    script, events = list(line.sent), mock.NonCallableMock()
    at = random.choice([at for at, each in enumerate(script) if isinstance(each, str)])
    again = knock()
    move = say.pack(say.Move(deal=1, after=1, move=sitting.match.legal_moves()[0]))
    script[at], said = (
        spoil(text, random) if random.random() < 0.3 else json.dumps(spoil_data(json.loads(text), random))
        for text in (script[at], random.choice((again, want, move)))
    )
    write(folder, {"to-guest.json": script[at], "to-server.json": said})
    server.heard(line, said)
    server.heard(Line(server.members[1].token), said)
    wire = SimpleNamespace(call=lambda *_, **__: Line(), close=int)
    with mock.patch("playshelf.turns.network.guest.Wire", return_value=wire):
        guest = guest_of(0, len, events)
    for message in script:
        if not events.parted.called:
            guest.heard(None, message)
    guest.close()
    return "refused" if events.parted.called else "read"


@cache
def readers() -> dict[str, object]:
    from plugins.tabletop.formats.tjger_games import FILES, FULL, WAV

    media = {f"{name}.png": good_files.png(good_files.drawing(shade=80 * at)) for at, name in enumerate("abc")} | {
        "a.wav": WAV
    }
    pet, ludo, eights = (
        good_files.bundled("content/frog"),
        good_files.bundled("ludo/content/ludo"),
        good_files.bundled("eights/content/crazy-eights"),
    )

    def one(activity: str, name: str, content: str | bytes) -> Content:
        return Content(activity, {name: content}, name, media)

    def part(activity: str, files: dict[str, str | bytes], *endings: str) -> Content:
        return Content(activity, {name: each for name, each in files.items() if name.endswith(endings)}, "", files)

    return {
        "ilbm": one("slide", "a.iff", good_files.iff(b"ILBM", 4, masking=1)),
        "ham": one("slide", "a.iff", good_files.iff(b"ILBM", 6, 0x800)),
        "pbm": one("slide", "a.iff", good_files.iff(b"PBM ", 8, masking=2)),
        "8svx": one("", "a.8svx", good_files.svx(0)),
        "8svx-packed": one("", "a.8svx", good_files.svx(1)),
        "heic": one("slide", "a.heic", good_files.heic()),
        "avif": one("slide", "a.avif", good_files.saved("AVIF")),
        "tiff": one("slide", "a.tif", good_files.saved("TIFF", "LAB")),
        "profiles": one("slide", "a.jpg", good_files.saved("JPEG", icc_profile=good_files.wide_profile())),
        "mp3": one("", "a.mp3", mpeg_files.mp3(mpeg_files.HUM, 8000)),
        "aac": one("", "a.aac", mpeg_files.adts(mpeg_files.HUM, 8000)),
        "m4a": one("", "a.m4a", mpeg_files.m4a(mpeg_files.adts(mpeg_files.HUM, 8000))),
        "cursors": part("screenmate", pet, ".cur"),
        "pets": part("screenmate", pet, ".ini"),
        "easy-memo": Content("pairs", good_files.MEMO, "", media),
        "easy-memory": Content("pairs", good_files.MEMORY, "", media),
        "memorize": Content("pairs", {"game.xml": good_files.MEMORIZE}, "", media),
        "pairs-ini": one("pairs", "Kids.ini", good_files.SETUP),
        "listed-sets": one("pairs", "a.pairs.toml", good_files.LISTED),
        "decks": one("pairs", "a.deck", good_files.iff(b"ILBM", 4)),
        "word-tables": one("wordsearch", "words.csv", good_files.WORD_TABLE),
        "word-lines": one("wordsearch", "words.txt", good_files.WORD_LINES),
        "documents": document,
        "pair-lists": one("pairs", "a.csv", good_files.PAIR_LIST),
        "pairs-extras": Content("pairs", {"Playshelf.toml": good_files.EXTRAS}, "", media | good_files.MEMO),
        "word-topics": one("wordsearch", "a.words.toml", good_files.TOPICS),
        "pages": one("colouring", "a.iff", good_files.iff(b"ILBM", 2)),
        "saved-work": Content("colouring", good_files.saved_work()),
        "dots": Content("dot2dot", {"dots.toml": good_files.DOTS}, "", media),
        "tunes": one("music", "a.tune.toml", good_files.TUNE),
        "played-tunes": one("music", "a.tune.toml", good_files.PLAYED),
        "scenes": Content("ispy", {"scene.toml": good_files.SCENE}, "", media),
        "tjger": Content("eights", {"xml/game.xml": FULL.replace("ISO-8859-1", "UTF-8")}, "", FILES),
        "tjger-ludo": part("ludo", ludo, "tjger.xml"),
        "tjger-eights": part("eights", eights, "tjger.xml"),
        "tjger-others": part("ludo", ludo, "messages.xml", "menu.xml", "settings.xml"),
        "markup": markup,
        "class-lists": class_list,
        "saved-games": saved_game,
        "network": network,
    }
