"""Files that are ten times the usual size, as large as a limit allows, or larger."""

from __future__ import annotations

import io
import json
import shutil
import struct
import zipfile
from collections.abc import Callable
from functools import partial
from itertools import islice, product
from pathlib import Path
from random import Random
from typing import TypeAlias

from PIL import Image, ImageDraw

import playshelf_screenmate
import playshelf_tabletop

Case: TypeAlias = tuple[str, Callable[[Path], Path]]
"""The activity or other use, and what writes the files into a folder."""
Content: TypeAlias = Callable[[], str | bytes]

_TEXT = 8_000_000
_LUDO = Path(playshelf_tabletop.__file__).parent / "ludo" / "content" / "ludo"
_FROG = Path(playshelf_screenmate.__file__).parent / "content" / "frog"


def _file(activity: str, name: str, content: Content, *, pictures: int = 0, whole_folder: bool = False) -> Case:
    def make(folder: Path) -> Path:
        (folder / name).write_bytes(made.encode() if isinstance(made := content(), str) else made)
        for number in range(pictures):
            (folder / f"{number}.png").write_bytes(_picture(96, 64, shade=number))
        return folder if whole_folder else folder / name

    return activity, make


def _picture(width: int, height: int, kind: str = "PNG", mode: str = "RGB", shade: int = 0) -> bytes:
    image, colour = Image.new(mode, (width, height), "white"), (shade * 47 % 256, shade * 13 % 256, shade * 101 % 256)
    pen = ImageDraw.Draw(image)
    pen.ellipse((width // 9, height // 9, width * 8 // 9, height * 8 // 9), colour if shade else None, "black", 20)
    image.save(stream := io.BytesIO(), kind, compress_level=1)
    return stream.getvalue()


def _photo(kind: str, width: int, height: int, **options: object) -> bytes:
    """In Display P3, as a phone takes it."""
    import pillow_heif
    from fuzzing.good_files import wide_profile

    image, stream = Image.open(io.BytesIO(_picture(1200, 900, shade=3))).resize((width, height)), io.BytesIO()
    if kind == "HEIF":
        quick = {"preset": "ultrafast"}
        pillow_heif.from_pillow(image).save(stream, icc_profile=wide_profile(), tile_size=1024, enc_params=quick)
    else:
        image.save(stream, kind, icc_profile=wide_profile(), **options)
    return stream.getvalue()


def _memo_of(seconds: int, kind: str) -> bytes:
    import numpy as np
    from fuzzing.mpeg_files import adts, m4a, mp3

    tone = 0.5 * np.sin(np.arange(48_000 * 10) / 20)
    # Each piece is ten seconds long, with what its encoder adds.
    if kind == "MP3":
        return mp3(tone[:-2400], 48_000, bitrate_mode="CONSTANT", compression_level=0) * (seconds // 10)
    return m4a(adts(tone[:-2400], 48_000) * (seconds // 10))


def _form(kind: bytes, **chunks: bytes) -> bytes:
    body = kind + b"".join(name.encode() + len(data).to_bytes(4) + data for name, data in chunks.items())
    return b"FORM" + len(body).to_bytes(4) + body


def _ilbm(width: int, height: int, planes: int = 5, mode: int = 0) -> bytes:
    """`width` is a multiple of 1024."""
    header = struct.pack(">HH4xBBBBHBB4x", width, height, planes, 0, 1, 0, 0, 1, 1)
    runs = b"".join(bytes([129, row * 37 % 256]) * (width // 1024) for row in range(height * planes))
    return _form(b"ILBM", BMHD=header, CMAP=bytes(range(0, 192, 2)), CAMG=mode.to_bytes(4), BODY=runs)


def _svx(seconds: int) -> bytes:
    header = struct.pack(">IIIHBBI", seconds * 28_000, 0, 0, 28_000, 1, 1, 65536)
    return _form(b"8SVX", VHDR=header, BODY=bytes(range(250)) * (seconds * 56))


def _wav(seconds: int) -> bytes:
    size = seconds * 48_000 * 4
    header = struct.pack("<I8sIHHIIHH4sI", size + 36, b"WAVEfmt ", 16, 1, 2, 48_000, 192_000, 4, 16, b"data", size)
    return b"RIFF" + header + bytes(size)


def _svg(shapes: int, depth: int = 1) -> str:
    dots = "".join(f'<circle cx="{n * 7 % 800}" cy="{n * 13 % 601}" r="3"/>' for n in range(shapes))
    return f'<svg viewBox="0 0 800 600">{"<g>" * depth}{dots}{"</g>" * depth}</svg>'


def _zip(entries: int, zeros: int = 0) -> bytes:
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(entries):
            archive.writestr(f"{number}.png", _picture(48, 48, shade=number % 256))
        with archive.open("zeros.png", "w") as entry:
            for _ in range(zeros >> 20):
                entry.write(bytes(1 << 20))
    return stream.getvalue()


def _words(count: int) -> list[str]:
    return ["".join(letters) for letters in islice(product("bdlmnr", *["aeiou", "bdlmnrst"] * 3), count)]


def _lines(line: str, count: int, head: str = "", tail: str = "") -> Content:
    """`{n}` counts from 1, `{picture}` is one of 50 files, and `{word}` is a new word each time."""
    return lambda: (
        head
        + "".join(line.format(n=n + 1, picture=f"{n % 50}.png", word=word) for n, word in enumerate(_words(count)))
        + tail
    )


def _set(name: str, line: str, count: int, head: str = "", tail: str = "") -> Case:
    return _file("pairs", name, _lines(line, count, head, tail), pictures=50, whole_folder=not name.endswith(".toml"))


def _pet(across: int, side: int, actions: int) -> Case:
    head = f"[Animation]\nBitmap=sheet.png\nImage Width={side}\nImage Height={side}\n[Action]\n"
    activity, write_ini = _file("screenmate", "mypet.ini", _lines("action{n}=1,2\nnext{n}=1-100\n", actions, head))

    def make(folder: Path) -> Path:
        (folder / "sheet.png").write_bytes(_picture(across * side, across * side, mode="RGBA"))
        return write_ini(folder)

    return activity, make


def _ludo(extra: Content) -> Case:
    def make(folder: Path) -> Path:
        file = Path(shutil.copytree(_LUDO, folder / "ludo"), "tjger.xml")
        before, mark, after = file.read_text("utf-8").rpartition("</")
        file.write_text(f"{before}{extra()!s}{mark}{after}", "utf-8")
        return file.parent

    return "ludo", make


def _dots(count: int) -> Case:
    points = [[n * 7 % 96, n * 11 % 64] for n in range(count)]
    return _file("dot2dot", "dots.toml", lambda: f'picture = "0.png"\npoints = {points}', pictures=1, whole_folder=True)


def _scene(count: int) -> Case:
    def objects() -> str:
        lines = (
            f'[[objects]]\nname="{chr(97 + n % 26)}{word}"\nbox=[{n % 20 * 4},{n // 20 % 10 * 6},4,6]\n'
            for n, word in enumerate(_words(count))
        )
        return 'picture = "0.png"\n' + "".join(lines)

    return _file("ispy", "scene.toml", objects, pictures=1, whole_folder=True)


def _tune(notes: int) -> Case:
    return _file("music", "a.tune.toml", lambda: f'tempo = 400\nnotes = "{"C/4 E/4 " * (notes // 2)}"')


def _cursors(side: int, entries: int) -> Case:
    def make(folder: Path) -> Path:
        entry = struct.pack("<8xII", 0, 6 + 16 * entries)
        data = struct.pack("<HHH", 0, 2, entries) + entry * entries + _picture(side, side, mode="RGBA")
        for file in Path(shutil.copytree(_FROG, folder / "frog")).glob("*.cur"):
            file.write_bytes(data)
        return folder / "frog"

    return "screenmate", make


def _work(strokes: int, points: int) -> Case:
    """Every stroke is a scribble that starts in the same area."""

    def make(folder: Path) -> Path:
        (folder / "colouring.toml").write_text("format = 1")
        (folder / "lines.png").write_bytes(_picture(2000, 1500))
        Image.new("RGB", (2000, 1500)).save(folder / "areas.png")
        random = Random(0)
        with (folder / "marks.txt").open("w") as marks:
            for _ in range(strokes):
                x, y = random.random(), random.random()
                way = (f"{x + random.gauss(0, 0.01):.5f} {y + random.gauss(0, 0.01):.5f}" for _ in range(points))
                print(f"brush #{random.getrandbits(24):06X} 0.02", *way, file=marks)
        return folder

    return "colouring", make


def _backup(files: int, size: int) -> Case:
    def make(folder: Path) -> Path:
        names = [f"data/library/picture/{number}.png" for number in range(files)]
        with zipfile.ZipFile(file := folder / "a.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name in names:
                with archive.open(name, "w", force_zip64=True) as entry:
                    for start in range(0, size, 1 << 20):
                        entry.write(bytes(min(1 << 20, size - start)))
            about = {"format": 1, "made": "2020-01-01", "home": "a", "files": dict.fromkeys(names, 0)}
            archive.writestr("playshelf-backup.json", json.dumps(about))
        return file

    return "backup", make


def _parcel(files: int, size: int) -> Case:
    def make(folder: Path) -> Path:
        for number in range(files):
            (folder / f"{number}.wav").write_bytes(Random(number).randbytes(size))
        return folder

    return "parcel", make


def _position(moves: Content) -> Case:
    fields = dict.fromkeys(("number", "view", "to_move", "mover", "round", "turn"), 0)
    start = json.dumps({"$": "Position", "over": False, "ends_turn": False, **fields})[:-1]
    return _file("message", "a.json", lambda: f'{start},"scores":[],"totals":[],"winners":[],"moves":[{moves()!s}]}}')


_class = partial(_file, "class", "a.csv")
_memo = partial(_set, "Cards.txt", "{n}={picture};;{word}\n", head="STRUCT_VERSION=610\n")
_memory = partial(_set, "Images.lst", "{picture}/{word}/{word}\n")
_memorize = partial(_set, "game.xml", '<pair achar="{word}" bchar="{n}"/>\n', head="<memorize>", tail="</memorize>")
_listed = partial(_set, "a.pairs.toml", '[{{text="{word}"}},{{text="{n}"}}],\n', head="groups = [", tail="]")


def _html(markup: str) -> Case:
    return _set("Cards.txt", "{n}=;;" + markup + "{word}\n", 6, "STRUCT_VERSION=610\n")


TENFOLD: dict[str, Case] = {
    "ILBM of 2048x1600": _file("slide", "a.iff", partial(_ilbm, 2048, 1600)),
    "8SVX of 100 s": _file("sound", "a.8svx", partial(_svx, 100)),
    "SVG of 5,000 shapes": _file("colouring", "a.svg", partial(_svg, 5000)),
    "Zip of 2,000 pictures": _file("pairs", "a.zip", partial(_zip, 2000)),
    "Easy MEMO set of 1,000": _memo(1000),
    "Easy Memory set of 1,000": _memory(1000),
    "Memorize set of 1,000": _memorize(1000),
    "Listed set of 1,000": _listed(1000),
    "Card text of 100 tags": _html("<b>a</b> " * 100),
    "List of 10,000 words": _file("wordsearch", "a.csv", _lines("{word},\n", 10_000, "word,picture\n")),
    "Tune of 1,000 notes": _tune(1000),
    "Pet of 400 actions": _pet(30, 64, 400),
    "tjger file of 300 kB": _ludo(lambda: "<unknown/>\n" * 25_000),
    "Saved work of 5,000 strokes": _work(5000, 60),
    "Backup of 20,000 files": _backup(20_000, 2000),
    "Backup of a 3 GB file": _backup(1, 3 << 30),
}
LARGEST: dict[str, Case] = {
    "JPEG of 240 megapixels": _file("slide", "a.jpg", partial(_photo, "JPEG", 17_880, 13_410)),
    "Progressive JPEG of 240 megapixels": _file(
        "colouring", "a.jpg", partial(_photo, "JPEG", 17_880, 13_410, progressive=True, subsampling=0)
    ),
    "HEIC of 120 megapixels": _file("slide", "a.heic", partial(_photo, "HEIF", 12_000, 10_000)),
    "AVIF of 120 megapixels": _file("slide", "a.avif", partial(_photo, "AVIF", 12_000, 10_000, speed=10)),
    "PNG of 120 megapixels": _file("colouring", "a.png", partial(_picture, 12_000, 10_000, mode="RGBA")),
    "PNG 100,000 pixels long": _file("slide", "a.png", partial(_picture, 100_000, 200)),
    "ILBM of 120 megapixels": _file("slide", "a.iff", partial(_ilbm, 11_264, 10_600)),
    "HAM of 120 megapixels": _file("slide", "a.iff", partial(_ilbm, 11_264, 10_600, 6, 0x800)),
    "SVG of 199,000 shapes": _file("slide", "a.svg", partial(_svg, 199_000)),
    "WAV of 10 minutes": _file("sound", "a.wav", partial(_wav, 600)),
    "MP3 of 10 minutes": _file("sound", "a.mp3", partial(_memo_of, 590, "MP3")),
    "M4A of 10 minutes": _file("sound", "a.m4a", partial(_memo_of, 600, "M4A")),
    "8SVX of 10 minutes": _file("sound", "a.8svx", partial(_svx, 599)),
    "Zip of 20,000 pictures": _file("pairs", "a.zip", partial(_zip, 19_999)),
    "Easy MEMO set of 8 MB": _memo(_TEXT // 23),
    "Easy Memory set of 8 MB": _memory(_TEXT // 23),
    "Memorize set of 8 MB": _memorize(_TEXT // 39),
    "Listed set of 8 MB": _listed(_TEXT // 37),
    "Card texts of 8 MB": _html("<b>a</b> " * (_TEXT // 55)),
    "Word list of 8 MB": _file("wordsearch", "a.txt", lambda: "\n".join((_words(384_000) * 3)[: _TEXT // 8])),
    "Scene of 20 objects": _scene(20),
    "100 dots": _dots(100),
    "Tune of 10,000 notes": _tune(10_000),
    "Pet of 32 megapixels, 9,990 actions": _pet(44, 128, 9990),
    "tjger file of 8 MB": _ludo(lambda: "<unknown/>\n" * (_TEXT // 11)),
    "Cursors of 256 pixels and 65,535 entries": _cursors(256, 65_535),
    "Class list of 200": _class(_lines("{n};{word};Smith\n", 200, "No;First name;Surname\n")),
    "2,000 files of 128 MiB in all, sent": _parcel(2000, (128 << 20) // 2000),
    "Message of 1 MiB": _position(lambda: "[0]," * 262_000 + "0"),
}
BEYOND: dict[str, Case] = {
    "PNG of 400 megapixels": _file("slide", "a.png", partial(_picture, 20_000, 20_000, mode="1")),
    "JPEG of 300 megapixels": _file("slide", "a.jpg", partial(_picture, 20_000, 15_000, "JPEG", "L")),
    "HEIC of 130 megapixels": _file("slide", "a.heic", partial(_photo, "HEIF", 13_000, 10_000)),
    "AVIF of 130 megapixels": _file("slide", "a.avif", partial(_photo, "AVIF", 13_000, 10_000, speed=10)),
    "PNG 200,000 pixels long": _file("slide", "a.png", partial(_picture, 200_000, 200, mode="1")),
    "ILBM of 4 gigapixels": _file("slide", "a.iff", partial(_ilbm, 64_512, 64_000, 1)),
    "SVG of 220,000 shapes": _file("slide", "a.svg", partial(_svg, 220_000)),
    "SVG nested 100,000 deep": _file("slide", "a.svg", partial(_svg, 1, 100_000)),
    "MP3 of an hour": _file("sound", "a.mp3", partial(_memo_of, 3600, "MP3")),
    "MP3 of two hours, 290 MB": _file("sound", "a.mp3", partial(_memo_of, 7200, "MP3")),
    "M4A of two hours": _file("sound", "a.m4a", partial(_memo_of, 7200, "M4A")),
    "8SVX of two hours": _file("sound", "a.8svx", partial(_svx, 7200)),
    "Zip of 21,000 pictures": _file("pairs", "a.zip", partial(_zip, 21_000)),
    "Zip of 1.5 GB": _file("pairs", "a.zip", partial(_zip, 5, 1500 << 20)),
    "Word list of 80 MB": _file("wordsearch", "a.txt", lambda: "cat\n" * 20_000_000),
    "TOML nested 100,000 deep": _file("music", "a.tune.toml", lambda: "notes = " + "[" * 100_000 + "]" * 100_000),
    "Card text nested 100,000 deep": _html("<b>" * 100_000),
    "Scene of 7 MB": _scene(_TEXT // 51),
    "500,000 dots": _dots(500_000),
    "Tune of a million notes": _tune(1_000_000),
    "Pet of 100 megapixels": _pet(10, 1000, 2),
    "Pet of 100,000 actions": _pet(2, 64, 100_000),
    "tjger file nested 100,000 deep": _ludo(lambda: "<a>" * 100_000 + "</a>" * 100_000),
    "Cursors of 12,000 pixels": _cursors(12_000, 1),
    "Saved work of 50,000 strokes": _work(50_000, 60),
    "Class list of 8 MB": _class(lambda: "Jo\n" * (_TEXT // 3)),
    "Class list of 200,000 characters": _class(lambda: "Jo\n" * 66_666),
    "File of 200 MiB, sent": _parcel(1, 200 << 20),
    "Message nested 500,000 deep": _position(lambda: "[" * 500_000 + "]" * 500_000),
}
