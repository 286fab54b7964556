"""Files to read, and short ways to say what came of them."""

import csv
import datetime
import io
import zipfile
from xml.sax.saxutils import escape

import pytest

from wordslam.clues.cards import Level, Word
from wordslam.errors import Refusal
from wordslam.packs.reader import isolation
from wordslam.packs.reader.rows import letters

WORDS = (
    Word("Käsekuchen", Level.BEGINNER),
    Word("café crème", Level.EXPERT, ("milk coffee", "latte")),
    Word("2001", Level.EASY),
    Word("Paris, Texas", Level.EXPERIENCED, ("Paris TX",)),
    Word("3. Advent", Level.EASY),
)
HEADER = ["word", "level", "aliases"]
BODY = [[word.text, word.level.value, "|".join(word.aliases)] for word in WORDS]

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def table(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def read(content, *args, **kwargs):
    return isolation.read(
        content.encode() if isinstance(content, str) else content, *args, **kwargs
    )


def texts(content, **options):
    return [word.text for word in read(content, **options).words]


def flaw(content, **options):
    """The refusal's code, and its line if it has one."""
    with pytest.raises(Refusal) as caught:
        read(content, **options)
    return caught.value.why, caught.value.details.get("line")


def sheet(rows):
    return "".join(
        f'<row r="{line}">'
        + "".join(cell(f"{letters(n)}{line}", value) for n, value in enumerate(row) if value != "")
        + "</row>"
        for line, row in enumerate(rows, start=1)
    )


def cell(place, value):
    match value:
        case str():
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        case bool():
            return f'<c r="{place}" t="b"><v>{value:d}</v></c>'
        case datetime.date():
            return f'<c r="{place}" s="1"><v>{(value - datetime.date(1899, 12, 30)).days}</v></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def workbook(*sheets, hidden=(), shared=""):
    """An xlsx file of sheets, each given as rows or as the XML of its rows."""
    numbers = range(1, len(sheets) + 1)
    listed = "".join(
        f'<sheet name="S{n}" r:id="r{n}" state="{"hidden" if n in hidden else "visible"}"/>'
        for n in numbers
    )
    related = "".join(
        f'<Relationship Id="r{n}" Type="{_RELATION}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in numbers
    )
    parts = {
        "_rels/.rels": f'<Relationships><Relationship Id="r" Type="{_RELATION}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATION}">'
        f"<sheets>{listed}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{related}</Relationships>",
        "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
        "</styleSheet>",
        "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
    }
    for n, rows in zip(numbers, sheets, strict=True):
        xml = rows if isinstance(rows, str) else sheet(rows)
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{xml}</sheetData></worksheet>"
    return zipped(parts)


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()
