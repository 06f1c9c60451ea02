"""A small, sound file of each format, to be spoilt."""

from __future__ import annotations

import io
import struct
from pathlib import Path

import pillow_heif
from PIL import Image, ImageDraw

from playshelf.media.colour_codes import coded_profile

ROOT = Path(__file__).parents[2]


def drawing(size: tuple[int, int] = (96, 64), shade: int = 0) -> Image.Image:
    image = Image.new("RGB", size, "white")
    for left in range(0, size[0], 50):
        ImageDraw.Draw(image).ellipse((left + 6, 6, left + 40, 34), (shade, left % 256, 0), "black", 3)
    return image


def png(image: Image.Image) -> bytes:
    image.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def saved(kind: str, mode: str = "RGB", **options: object) -> bytes:
    drawing().convert(mode).save(stream := io.BytesIO(), kind, **options)
    return stream.getvalue()


def heic() -> bytes:
    pillow_heif.from_pillow(drawing()).save(stream := io.BytesIO())
    return stream.getvalue()


def wide_profile() -> bytes | None:
    return coded_profile("HEIF", b"colrnclx\0\x0c\0\x0d")


def form(kind: bytes, **chunks: bytes) -> bytes:
    body = kind + b"".join(name.encode() + len(data).to_bytes(4) + data for name, data in chunks.items())
    return b"FORM" + len(body).to_bytes(4) + body


def iff(kind: bytes, planes: int, mode: int = 0, masking: int = 0) -> bytes:
    header = struct.pack(">HH4xBBBBHBB4x", 160, 80, planes, masking, 1, 0, 0, 1, 1)
    runs = b"".join(bytes([237, row * 37 % 256]) for row in range(80 * (planes + 1)))
    return form(kind, BMHD=header, CMAP=bytes(range(0, 240, 5)), CAMG=mode.to_bytes(4), BODY=runs)


def svx(packing: int) -> bytes:
    header = struct.pack(">IIIHBBI", 200, 0, 0, 8363, 1, packing, 65536)
    return form(b"8SVX", VHDR=header, CHAN=(6).to_bytes(4), BODY=bytes(range(200)))


def bundled(pattern: str) -> dict[str, str | bytes]:
    folder = next(ROOT.glob(f"plugins/*/playshelf_*/{pattern}"))
    files = [file for file in sorted(folder.rglob("*")) if file.is_file()]
    texts = (".toml", ".ini", ".xml", ".html")
    return {
        file.relative_to(folder).as_posix(): file.read_text("utf-8") if file.suffix in texts else file.read_bytes()
        for file in files
    }


def saved_work() -> dict[str, str | bytes]:
    areas = drawing().convert("L").point(lambda level: level < 128)
    return {
        "lines.png": png(drawing()),
        "areas.png": png(Image.merge("RGB", (areas, *[Image.new("L", areas.size)] * 2))),
        "marks.txt": "clear\nfill #FF0000 0.5 0.5\nbrush #00FF00 0.1 0.5 0.5 0.1 0.2 0.9 0.9\n",
        "colouring.toml": 'format = 1\ntitle = "Box"\norigin = "box"\n',
    }


MEMO = {
    "Cards.txt": 'STRUCT_VERSION=610\n1=a.png;;Été &amp; "sun"\n2=b.png;a.wav;;<font size="20">a</font>;;End\n'
    "3=;;x=3\n4=c.png;a.wav\n",
    "Games.txt": "STRUCT_VERSION=610\ngame_TitleUS=Café\ngame_BackgroundColor=1,2,3\ngame_Level=2\n"
    "game_Button=a.png;b.png;7;1;1;1;FFFFFF\ngame_Plugin=Image;a.png;LEFT;TOP;000080;5;32;24;Yes\n"
    "1_Type=Different\n1_Diff=2;2\n1_Begin=0;Go\n1_GR_1=1;2\n1_GR_2=3;4\n",
}
MEMORY = {
    "Planche.pla": "TitreFR=Été, hiver\nBulleFR=O\nSonOK=a.wav\n",
    "Images.lst": "a.png/Été/Sun\nb.png//Cat\nc.png/Chien/Dog\n",
}
SETUP = "Difficulty=3\nPlayerName1=Zoé\nSetName=a\nMenuSound=False\nToolbar=a.png;37;37;0;2\n"
MEMORIZE = """<?xml version="1.0"?>\n<memorize name="Été" divided="1" face1="1" face2="2">
<pair aimg="a.png" bchar="é"/>\n<pair asnd="a.wav" bchar="c"/>\n<pair achar="1" bimg="b.png"/>\n</memorize>\n"""
LISTED = """format = 1\ntitle = { en = "Pets", fr = "Bêtes" }\nback = "🐾"
groups = [\n["🐶", { text = "dog" }],\n[{ picture = "a.png", sound = "a.wav", name = "cat" }, { text = "2" }],
["🐰", "🐼"],\n]\n"""
SCENE = """format = 1\ntitle = "Farm"\npicture = "a.png"\nsize = [96, 64]
[[objects]]\nname = { en = "sky", fr = "ciel" }\nalso = ["air"]\nsound = "a.wav"\nboxes = [[0, 0, 96, 20]]
[[objects]]\nname = "hay"\nbox = [5, 30, 20, 20]
[[spots]]\nbox = [40, 30, 30, 30]\nmirror = true\nthings = ["🐮", { picture = "🐴", name = "pony" }]\n"""
DOTS = """format = 1\ntitle = { en = "Kite" }\npicture = "a.png"\noriginal = "b.png"\nsize = [96, 64]\nclosed = true
points = [\n[10, 10], [80, 10],\n[80, 50], [40, 60], [10, 50],\n]\n"""
TUNE = """title = "Air"\npicture = "⭐"\ntempo = 108\nbeats = 4
notes = \"""\nC C# G' G | A/2 A/2 Bb G2 |\ndo ré mi. fa/2 | C+E+G2 - _ |\n\"""\n"""
PLAYED = 'title = "Air"\nplayed = """\nC 0 0.5\nF# 0.5 0.25\nG 2.5 1\n"""\n'
WORD_TABLE = "# Animals\nword,picture,sound\ncat,a.png,a.wav\nélan,b.png,\nice cream,🍦,\nhorse,,\n"
PAIR_LIST = "Week 3:\nEnglish;French\ncat;chat\nhen (bird);poule\nPets: dog, fish and cow\n2 + 2;4\n"
EXTRAS = """format = 1
names_shown = true
names = [{ card = "1", name = { en = "cow", fr = "vache" } }, { card = "2", name = "Rex" }]
emoji = [{ file = "a.png", picture = "🐮", count = 2 }]
"""
WORD_LINES = "Week 3:\n1. cat\n2. élan\n3. horse\n- dog, fish\n"
TOPICS = 'format = 1\ntitle = { en = "Pets" }\npictures = ["🐱", "🐶", "🐷", "🐮", "🦊"]\n'
HTML = '<div align="center"><font face="Arial" size="20" color="#ff0000"><b>Été</b> &#233;<br><i>a b</i></font></div>\n'
CLASS = 'sep=;\nClass 2B:\nNo;First name;Surname\n1;Zoé;Martin\n2;"Jo";Smith\n3;Jo;Khan\n'
