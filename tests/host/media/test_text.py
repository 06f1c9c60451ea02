"""Text reads the same however it was saved."""

import struct
import unicodedata
import zipfile
import zlib

import pytest

from playshelf import ContentError
from playshelf.media import Source


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "words.txt").write_bytes(data)
        return Source(tmp_path / "words.txt")

    return save


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_and_line_ends(saved, encoding, end):
    text = "  cœur \n\nélève’s €\n"
    assert saved(text.replace("\n", end).encode(encoding)).lines() == [(1, "cœur"), (3, "élève’s €")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", ["ёжик", "γάτα\nσκύλος", "a", "", "🦊 fox", "🦊\n🐸\n🐱\n", "ねこ\nいぬ\n"])
def test_other_scripts_and_decomposed_accents(saved, text, encoding):
    assert saved(unicodedata.normalize("NFD", text).encode(encoding)).read_text() == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "żaba\nłódź\ngęś\nkoń"),
        ("cp1251", "кіт\nпес\nїжак"),
        ("koi8-r", "корова\nлошадь\nмышь"),
        ("cp1253", "γάτα\nσκύλος\nψάρι"),
        ("cp1254", "balık\nköpek\nkuş\ndağ"),
        ("cp1255", "חתול\nכלב\nדג"),
        ("cp1256", "قطة\nكلب\nسمكة"),
        ("mac_roman", "Bär\nKäse\nFuß\nLöwe"),
        ("shift_jis", "ねこ\nいぬ\nさかな"),
        ("cp949", "고양이\n강아지\n토끼"),
    ],
)
def test_old_code_pages(saved, encoding, text):
    assert saved(text.encode(encoding)).read_text() == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_old_endings(saved, encoding):
    assert saved("café\r\nthé\x1a\0\0\0".encode(encoding)).read_text() == "café\nthé"


def zip_named(tmp_path, names, encoding, stated):
    """As Windows makes one: the names in its code page, and with some tools in Info-ZIP's extra field too."""
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        for number, name in enumerate(names):
            entry, old = zipfile.ZipInfo(str(number) * len(name.encode(encoding)) + ".png"), f"{name}.png"
            field = struct.pack("<BI", 1, zlib.crc32(old.encode(encoding))) + old.encode()
            entry.extra = struct.pack("<HH", 0x7075, len(field)) + field if stated else b""
            archive.writestr(entry, "")
    for number, name in enumerate(names):
        old = name.encode(encoding)
        path.write_bytes(path.read_bytes().replace(b"%d" % number * len(old) + b".png", old + b".png"))
    return Source(path)


@pytest.mark.parametrize(
    ("encoding", "names", "stated"),
    [
        ("cp850", ["Âne", "Île", "À table"], False),
        ("cp866", ["корова", "лошадь"], False),
        ("cp932", ["ねこ", "いぬ"], False),
        ("utf-8", ["élève", "кот"], False),
        ("cp775", ["kaķis", "lācis"], True),
    ],
)
def test_names_in_a_zip(tmp_path, encoding, names, stated):
    assert {child.title for child in zip_named(tmp_path, names, encoding, stated).children()} == set(names)


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(256)), bytes(64), b"{\\rtf1 cat}"])
def test_other_files_are_refused_by_name(saved, data):
    with pytest.raises(ContentError, match=r"words\.txt: This is not a plain text file"):
        saved(data).read_text()


def test_the_size_limit(saved):
    assert len(saved(b"a" * 8 * 2**20).read_text()) == 8 * 2**20
    with pytest.raises(ContentError, match="8 MB"):
        saved(b"a" * (8 * 2**20 + 1)).read_text()
