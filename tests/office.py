"""Makes small spreadsheets and documents from rows of cells, after the formats' specifications."""

import zipfile
from xml.sax.saxutils import escape

import docx

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, data in parts.items():
            package.writestr(name, data)
    return path


def xlsx(path, *sheets, names=None, hidden=()):
    """A sheet is rows, or the XML of its rows."""

    def cell(column, line, value):
        place = f"{chr(65 + column)}{line}"
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>' if value else ""
        return f'<c r="{place}" t="{"b" if isinstance(value, bool) else "n"}"><v>{value + 0}</v></c>'

    def rows(sheet):
        lines = ((line, (cell(*each, value) for *each, value in row)) for line, row in _numbered(sheet))
        return "".join(f'<row r="{line}">{"".join(cells)}</row>' for line, cells in lines)

    names = dict(enumerate(names or [f"Sheet{number + 1}" for number in range(len(sheets))]))
    state = dict.fromkeys(hidden, ' state="hidden"')
    listed = "".join(
        f'<sheet name="{name}" sheetId="{n + 1}" r:id="r{n}"{state.get(name, "")}/>' for n, name in names.items()
    )
    links = (f'<Relationship Id="r{n}" Type="{_OFFICE}/worksheet" Target="worksheets/{n}.xml"/>' for n in names)
    book = f'<Relationship Id="b" Type="{_OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": f'<Relationships xmlns="{_PACKAGE}">{book}</Relationships>',
        "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_OFFICE}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{_PACKAGE}">{"".join(links)}</Relationships>',
    }
    for number, sheet in enumerate(sheets):
        data = sheet if isinstance(sheet, str) else rows(sheet)
        parts[f"xl/worksheets/{number}.xml"] = f'<worksheet xmlns="{_MAIN}"><sheetData>{data}</sheetData></worksheet>'
    return zipped(path, parts)


def _numbered(sheet):
    return ((line, [(column, line, value) for column, value in enumerate(row)]) for line, row in enumerate(sheet, 1))


def ods(path, sheet):
    def cell(value):
        text = f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return text if value else "<table:table-cell/>"

    if not isinstance(sheet, str):
        sheet = "".join(f"<table:table-row>{''.join(map(cell, row or ['']))}</table:table-row>" for row in sheet)
    spaces = " ".join(f'xmlns:{name}="{_OASIS}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f'<office:spreadsheet><table:table table:name="Sheet1">{sheet}</table:table></office:spreadsheet>'
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{_OASIS}:manifest:1.0"/>',
        "content.xml": f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>",
    }
    return zipped(path, parts)


def word(path, rows, logo=None):
    """A row of one cell is a paragraph, and a wider one is a row of a table."""
    document, table = docx.Document(), None
    if logo:
        document.add_picture(str(logo))
    for row in rows:
        if len(row) < 2:
            document.add_paragraph("".join(row))
            table = None
            continue
        table = table or document.add_table(0, len(row))
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(path)
    return path


def rtf(path, rows):
    def text(cell):
        return "".join(sign if sign.isascii() else f"\\u{ord(sign)}?" for sign in cell)

    def line(row):
        if len(row) < 2:
            return f"\\pard {text(''.join(row))}\\par\n"
        return "\\trowd\\pard\\intbl " + "".join(f"{text(cell)}\\cell " for cell in row) + "\\row\n"

    path.write_text("{\\rtf1\\ansi\\ansicpg1252{\\fonttbl\\f0 Arial;}\n" + "".join(map(line, rows)) + "}")
    return path


def csv(path, rows):
    path.write_text("".join(";".join(row) + "\r\n" for row in rows), encoding="utf-8-sig")
    return path


WRITERS = {".xlsx": xlsx, ".ods": ods, ".docx": word, ".rtf": rtf, ".csv": csv}
