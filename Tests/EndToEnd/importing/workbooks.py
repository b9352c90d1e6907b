"""Makes .xlsx files: through openpyxl, and from bare XML for what other programs write and it does not."""

import io
import zipfile

import openpyxl

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def workbook(rows, change=None, **options):
    """`change` is given the sheet before it is saved, and `options` are set on the workbook."""
    book = openpyxl.Workbook()
    for name, value in options.items():
        setattr(book, name, value)
    for row in rows:
        book.active.append(row)
    if change:
        change(book.active)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    """A part is text, bytes, or an iterator of bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method, compresslevel=1) as archive:
        for name, content in parts.items():
            with archive.open(name, "w", force_zip64=not isinstance(content, str | bytes)) as part:
                for piece in [content] if isinstance(content, str | bytes) else content:
                    part.write(piece.encode() if isinstance(piece, str) else piece)
    return packed.getvalue()


def links(**targets):
    listed = "".join(
        f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{target}"/>' for kind, target in targets.items()
    )
    return f"<Relationships>{listed}</Relationships>"


def parts(rows, strings="", after=""):
    """The parts of a workbook of one sheet. Style 1 is a built-in date, 2 a date of its own, and 3 money."""
    return {
        "xl/data.xml": f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData>{after}</worksheet>',
        "xl/text.xml": f'<sst xmlns="{MAIN}">{strings}</sst>',
        "xl/styles.xml": (
            f'<styleSheet xmlns="{MAIN}"><numFmts><numFmt numFmtId="164" formatCode="[$-816]dd\\ mmm"/>'
            '<numFmt numFmtId="165" formatCode="[Red]0.00 &quot;a day&quot;"/></numFmts>'
            '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/>'
            '<xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>'
        ),
        "xl/workbook.xml": (
            f'<x:workbook xmlns:x="{MAIN}" xmlns:r="{LINKS}"><x:sheets><x:sheet name="Rates" r:id="worksheet"/>'
            "</x:sheets></x:workbook>"
        ),
        "xl/_rels/workbook.xml.rels": links(worksheet="/xl/data.xml", sharedStrings="text.xml", styles="styles.xml"),
        "_rels/.rels": links(officeDocument="xl/workbook.xml"),
    }


def row(*cells):
    """A cell that is not XML already is an inline string."""
    written = (cell if cell.startswith("<") else f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in cells)
    return f"<row>{''.join(written)}</row>"
