"""`add` and `check`, given the files that lie about on a teacher's computer."""

import json
import shutil

import pytest
from PIL import Image, ImageDraw

import office
from playshelf.cli import main

PETS = [["cat"], ["dog"], ["fish"]]


@pytest.fixture
def add(capsys, home):
    """Gives the exit code, what is in the library, and what was said to be wrong."""

    def add(*words):
        code = main(["add", *map(str, words)])
        kept = sorted(f"{item.parent.name}/{item.name}" for item in home.glob("data/library/*/[!.]*"))
        return code, kept, capsys.readouterr().err

    return add


@pytest.fixture
def check(capsys):
    def check(id, path):
        main(["check", id, str(path), "--json"])
        return json.loads(capsys.readouterr().out)

    return check


def pdf(path, pages):
    sheets = [Image.new("RGB", (210, 297), "white") for _page in range(pages)]
    for number, sheet in enumerate(sheets):
        for ring in range(number % 3 + 1):
            ImageDraw.Draw(sheet).ellipse((60, 20 + 90 * ring, 140, 100 + 90 * ring), outline="black", width=3)
    sheets[0].save(path, save_all=True, append_images=sheets[1:], quality=95)
    return path


def test_a_document_gives_its_words_and_not_its_logo(add, tmp_path, photo):
    assert add(office.word(tmp_path / "pets.docx", PETS, photo())) == (0, ["word-lists/pets.docx"], "")


@pytest.mark.parametrize(
    ("name", "marker", "cause"),
    [
        ("lesson.pptx", "[Content_Types].xml", "presentation"),
        ("letter.odt", "mimetype", "Save it as .docx"),
        ("letter.zip", "[Content_Types].xml", "document under another name"),
        ("toy-1.0-py3-none-any.whl", "toy-1.0.dist-info/METADATA", "may be a plugin"),
        ("toy.zip", "toy-1.0.dist-info/METADATA", "Python package"),
        ("farm.jclic.zip", "farm.jclic", "JClic"),
    ],
)
def test_another_programs_file_is_named_and_never_quarried(add, check, tmp_path, photo, name, marker, cause):
    pictures = {f"{word}.png": photo(size=(90 + len(word), 90)).read_bytes() for word in ("logo", "arrow", "button")}
    (tmp_path / "folder").mkdir()
    path = office.zipped(tmp_path / "folder" / name, {marker: "", **pictures})
    for given in (path, path.parent):
        code, kept, said = add(given)
        assert (code, kept) == (1, []) and name in said and cause in said
    for id in ("pairs", "slide"):
        assert cause in (found := check(id, path))["problems"][0]["message"] and not found["ok"]


@pytest.mark.slow
def test_a_pdf_gives_a_colouring_page_for_each_of_its_own(add, check, tmp_path):
    path = pdf(tmp_path / "Rings.pdf", 2)
    pages = check("colouring", path)["content"]["items"]
    assert [(page["title"], page["regions"]) for page in pages] == [("Rings 1", 2), ("Rings 2", 3)]
    assert add(path) == (0, ["colouring-pages/Rings 1.png", "colouring-pages/Rings 2.png"], "")
    assert "only colouring pages" in check("wordsearch", path)["problems"][0]["message"]


def test_a_pdf_that_is_too_long_or_torn_says_so(add, tmp_path):
    (tmp_path / "torn.pdf").write_bytes(b"%PDF-1.4\n1 0 obj")
    code, kept, said = add(pdf(tmp_path / "book.pdf", 201), tmp_path / "torn.pdf")
    assert (code, kept) == (1, []) and "more than 200 pages" in said and "damaged" in said


@pytest.mark.parametrize("zipped", [False, True])
def test_all_that_is_left_over_in_a_folder_is_named(add, check, tmp_path, photo, zipped):
    folder = photo("Pets/cat.png").parent
    photo("Pets/dog.png", (200, 200))
    left = {"walk.mov": "videos", "raw.cr2": "PNG or JPEG", "odd.xyz": "not a kind of file", "song.wav": "sound"}
    for name in (*left, "Thumbs.db", "cat.info"):
        (folder / name).write_bytes(b"\0\1")
    given = shutil.make_archive(folder, "zip", folder) if zipped else folder
    code, kept, said = add(given)
    assert code == 0 and "pictures/cat.png" in kept and len(said.splitlines()) == len(left)
    for id in ("pairs", "slide"):
        told = {each["file"]: each["message"] for each in check(id, given)["problems"]}
        assert told.keys() == left.keys() and all(left[name] in told[name] for name in left)


def test_a_browsers_name_for_a_picture_is_no_name(check, photo):
    for name in ("download", "images (2)", "unnamed", "téléchargement(1)", "Untitled-1", "cat"):
        folder = photo(f"saved/{name}.jpg").parent
    assert [item["title"] for item in check("slide", folder)["content"]["items"]] == ["cat", *[""] * 5]


def test_the_encoding_that_was_taken_is_said(add, check, tmp_path):
    (path := tmp_path / "pets.txt").write_bytes("żaba\nłódź\ngęś\nkoń".encode("cp1250"))
    found = check("wordsearch", path)
    assert [each["word"] for each in found["content"]["words"]] == ["żaba", "łódź", "gęś", "koń"]
    assert found["ok"] and "Windows-1250" in found["problems"][0]["message"]
    assert "Windows-1250" in add(path)[2]


def test_check_names_the_doubt_and_what_was_passed_over(tmp_path, capsys):
    (path := tmp_path / "list.txt").write_text("Pets: cat (noun), fish and hen\nShapes: star, oval")
    assert main(["check", "wordsearch", str(path)]) == 0
    said = capsys.readouterr().out
    assert "warning: “fish and hen” was taken for several" in said and "words: Pets, Shapes, (noun)" in said


@pytest.mark.parametrize("zipped", [False, True])
def test_a_list_among_named_photos_is_a_list_of_its_own(add, tmp_path, photo, zipped):
    folder = photo("Trip/beach.png").parent
    photo("Trip/boat.png", (200, 200))
    office.word(folder / "topic.docx", PETS)
    (folder / "notes.txt").write_text("We all went down to the sea on Friday.")
    _code, kept, said = add(shutil.make_archive(folder, "zip", folder) if zipped else folder)
    assert [name.removesuffix(".zip") for name in kept if "word-" in name] == [
        "word-lists/Trip",
        "word-lists/topic.docx",
    ]
    assert "notes.txt" in said and "topic" not in said
