"""A teacher's sums, however they were saved."""

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE

import office
from playshelf.media import Source, is_sum_list, read_list, read_sums


def sums_in(file):
    problems = []
    sums = read_sums(Source(file), problems)
    assert is_sum_list(Source(file))
    return [(each.a, each.sign, each.b, each.answer) for each in sums], [problem.line for problem in problems]


@pytest.mark.parametrize(
    "text", ["3 + 4 =\n6 x 7 = 42", "1\t3+4\t\n2\t6*7\t42", "3\t+\t4\t=\n6\tx\t7\t=\t42", "3+4;\n6×7;42"]
)
def test_sums_may_be_numbered_answered_or_spread_over_cells(tmp_path, text):
    (file := tmp_path / "sums.txt").write_text(text, encoding="utf-8")
    assert sums_in(file) == ([(3, "+", 4, None), (6, "×", 7, 42)], [])


def test_a_decimal_comma_makes_no_other_sum(tmp_path):
    (file := tmp_path / "sums.txt").write_text("1+1\n2+2\n1,5+2,5\n")
    assert sums_in(file) == ([(1, "+", 1, None), (2, "+", 2, None)], [3])


def test_pasted_sums_are_paired_with_their_answers():
    [reading] = read_list("Title: Week 3\nMy sums\n3 + 4 =\n12 / 4\n6 x 7 = 42")
    assert [(each.text, each.partner) for each in reading.entries] == [("3 + 4", "7"), ("12 ÷ 4", "3"), ("6 × 7", "42")]
    assert reading.title == "Week 3" and reading.passed_over == ("My sums",)


@pytest.mark.parametrize("line", ["3² + 1", "1 + 10₂", "①3 + 4", "½ + ¼", "1,050 - 49", "1,100 - 99", "5 + 1,000"])
def test_a_number_is_never_read_as_another(tmp_path, line):
    (file := tmp_path / "sums.txt").write_text(f"1+1\n２+２\n{line}\n", encoding="utf-8")
    assert sums_in(file) == ([(1, "+", 1, None), (2, "+", 2, None)], [3])


def test_a_digit_that_is_raised_by_formatting_makes_no_other_sum(tmp_path):
    document = docx.Document()
    document.add_paragraph("1+1")
    (line := document.add_paragraph("3")).add_run("2").font.superscript = True
    line.add_run(" + 1")
    document.save(tmp_path / "a.docx")
    (tmp_path / "a.rtf").write_text(r"{\rtf1 1+1\par 3{\super\insrsid12 2} + 1\par}")
    runs = '<r><t>3</t></r><r><rPr><vertAlign val="superscript"/><sz val="9"/></rPr><t>2</t></r><r><t>+1</t></r>'
    rows = enumerate(["<t>1+1</t>", runs], 1)
    sheet = "".join(f'<row r="{n}"><c r="A{n}" t="inlineStr"><is>{text}</is></c></row>' for n, text in rows)
    for file in (tmp_path / "a.docx", tmp_path / "a.rtf", office.xlsx(tmp_path / "a.xlsx", sheet)):
        assert sums_in(file) == ([(1, "+", 1, None)], [2])


def test_a_digit_that_a_style_raises_makes_no_other_sum(tmp_path):
    document = docx.Document()
    raised, power = (document.styles.add_style(name, WD_STYLE_TYPE.CHARACTER) for name in ("Raised", "Power"))
    raised.font.superscript, power.base_style = True, raised
    document.add_paragraph("1").add_run("2 + 1", "Strong")
    for style in (raised, power):
        (line := document.add_paragraph("3")).add_run("2", style)
        line.add_run(" + 1")
    for _line in range(2):
        document.add_paragraph("1+1")
    document.save(tmp_path / "a.docx")
    assert sums_in(tmp_path / "a.docx") == ([(12, "+", 1, None), *[(1, "+", 1, None)] * 2], [2, 3])


def test_a_formula_is_a_sum_or_is_named(tmp_path):
    cells = enumerate(["<f>7+6</f><v></v>", "<f>6*7</f><v>42</v>", "<f>A1+A2</f><v />"], 1)
    file = office.xlsx(tmp_path / "a.xlsx", "".join(f'<row r="{n}"><c r="A{n}">{cell}</c></row>' for n, cell in cells))
    assert sums_in(file) == ([(7, "+", 6, None), (6, "×", 7, None)], [3])


def test_a_worksheet_may_have_two_sums_to_a_line_or_a_gap_first(tmp_path):
    (file := tmp_path / "sums.txt").write_text("1. 8 + 5 =   2. 9 + 3 =\nQ7 6 x 6 =\n__ + 3 = 10\n")
    assert sums_in(file) == ([(8, "+", 5, None), (9, "+", 3, None), (6, "×", 6, None), (10, "-", 3, None)], [])


def test_a_raised_digit_in_an_open_document_sheet_makes_no_other_sum(tmp_path):
    style = '<style:style style:name="T1"><style:text-properties style:text-position="super 58%"/></style:style>'
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    texts = "1+1", '3<text:span text:style-name="T1">2</text:span>+1'
    rows = "".join(f"<table:table-row>{cell.format(text)}</table:table-row>" for text in texts)
    assert sums_in(office.ods(tmp_path / "a.ods", style + rows)) == ([(1, "+", 1, None)], [2])
