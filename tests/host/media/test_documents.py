"""A list gives the same table from a spreadsheet, a word processor or a text file."""

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

import office
from playshelf import ContentError
from playshelf.children.class_list import readings
from playshelf.media import Source, is_list, read_list
from playshelf.media.lists.files import read_tables

every_format = pytest.mark.parametrize("suffix", office.WRITERS)


def likeliest(path):
    return read_list(Source(path))[0]


@every_format
@pytest.mark.parametrize(
    ("rows", "title", "entries"),
    [
        ([["Week 3"], [], ["cat"], ["ice cream"], ["kůň"]], "Week 3", ["cat", "ice cream", "kůň"]),
        ([["Pets"], ["English", "French"], ["cat", "chat"], ["pupil", "élève"]], "Pets", ["cat=chat", "pupil=élève"]),
        ([["1", "cat", ""], ["2", "dog", ""]], None, ["cat", "dog"]),
        ([["Animals: cat, dog"], ["Colours: red, blue"]], None, ["cat", "dog", "red", "blue"]),
    ],
)
def test_a_list_reads_the_same_from_every_kind_of_file(tmp_path, suffix, rows, title, entries):
    reading = likeliest(path := office.WRITERS[suffix](tmp_path / f"list{suffix}", rows))
    assert (reading.title, [f"{each.text}={each.partner}".rstrip("=") for each in reading.entries]) == (title, entries)
    assert is_list(Source(path)) and not Source(path).is_folder


@every_format
def test_a_class_reads_the_same_from_every_kind_of_file(tmp_path, suffix):
    rows = [["Class 2B"], ["Surname", "Forename"], ["Baker", "Oliver"], ["García", "Lucía"], ["Wood", "Oliver"]]
    tables = read_tables(Source(office.WRITERS[suffix](tmp_path / f"class{suffix}", rows)))
    assert readings(tables)[0].names == ["Oliver B.", "Lucía", "Oliver W."]


def test_a_spreadsheets_own_values_read_as_they_were_typed(tmp_path):
    reading = likeliest(office.xlsx(tmp_path / "a.xlsx", [[1, "cat"], [2, True], [3, "dog"]]))
    assert [(each.line, each.text) for each in reading.entries] == [(1, "cat"), (2, "true"), (3, "dog")]


def test_every_visible_sheet_is_read_and_each_is_offered(tmp_path):
    sheets = [], [["cat"], ["dog"]], [["red"], ["blue"]], [["secret"], ["answer"]]
    path = office.xlsx(tmp_path / "a.xlsx", *sheets, names=["Empty", "Week 1", "Week 2", "Key"], hidden=["Key"])
    found = read_list(Source(path))
    assert [each.words for each in found] == [["cat", "dog", "red", "blue"], ["cat", "dog"], ["red", "blue"]]
    assert found[2].title == "Week 2" and "Week 1, Week 2" in found[2].doubt


def test_a_word_processors_headings_bullets_cells_and_tracked_changes(tmp_path):
    document = docx.Document()
    document.add_heading("on the farm")
    for text in ("cow", "hen"):
        document.add_paragraph(text, "List Bullet")
    changed = (
        "<w:p {}><w:del><w:r><w:delText>pog</w:delText></w:r></w:del><w:ins><w:r><w:t>pig</w:t></w:r></w:ins></w:p>"
    )
    document.element.body.insert(3, parse_xml(changed.format(nsdecls("w"))))
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].merge(cells[1]).text = "goat\nduck"
    document.save(tmp_path / "a.docx")
    reading = likeliest(tmp_path / "a.docx")
    assert (reading.title, reading.words) == ("on the farm", ["cow", "hen", "pig", "goat", "duck"])


@pytest.mark.parametrize("suffix", [".xlsx", ".ods", ".docx", ".rtf"])
def test_a_damaged_document_says_so(tmp_path, suffix):
    path = office.WRITERS[suffix](tmp_path / f"a{suffix}", [["cat"]])
    path.write_bytes(path.read_bytes()[40:])
    with pytest.raises(ContentError, match="damaged"):
        likeliest(path)


def test_a_locked_document_says_so(tmp_path):
    (tmp_path / "a.docx").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(500) + "EncryptedPackage".encode("utf-16-le"))
    with pytest.raises(ContentError, match="password"):
        likeliest(tmp_path / "a.docx")


def test_a_sheet_is_refused_for_a_far_off_value_but_not_for_far_off_formatting(tmp_path):
    near = '<row r="1"><c r="A1" t="inlineStr"><is><t>cat</t></is></c></row>'
    filled = '<table:table-cell office:value-type="string"><text:p>cat</text:p></table:table-cell>'
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'.format
    gap = '<table:table-cell table:number-columns-repeated="1000"/>'
    assert likeliest(office.xlsx(tmp_path / "a.xlsx", near + '<row r="99999"><c r="XFD99999" s="0"/></row>')).words == [
        "cat"
    ]
    assert likeliest(office.ods(tmp_path / "a.ods", row(1, filled + gap) + row(1048575, gap))).words == ["cat"]
    for path in (
        office.xlsx(tmp_path / "b.xlsx", near + '<row r="999999"><c r="XFD999999"><v>1</v></c></row>'),
        office.ods(tmp_path / "b.ods", row(1, filled) + row(999999, gap) + row(1, gap + filled)),
    ):
        with pytest.raises(ContentError, match="too large"):
            likeliest(path)


@pytest.mark.parametrize("text", ["DUPONT Léa\nMARTIN Noé", "zèbre\nchat", "œuf\nsœur\nbœuf"])
def test_of_two_encodings_the_one_that_spells_words_comes_first(tmp_path, text):
    (tmp_path / "a.txt").write_bytes(text.encode("cp1252"))
    assert [row.cells[0] for row in read_tables(Source(tmp_path / "a.txt"))[0].rows] == text.split("\n")


def test_a_list_may_be_baltic(tmp_path):
    (tmp_path / "a.txt").write_bytes("kaķis\nsuns\nlācis".encode("cp1257"))
    assert likeliest(tmp_path / "a.txt").words == ["kaķis", "suns", "lācis"]
