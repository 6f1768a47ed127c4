"""What must be known of a workbook before calamine opens it, and what calamine does not tell.

calamine allocates the whole rectangle that a sheet's values span, so one far-away cell would take gigabytes.
"""

import html
import io
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial, reduce
from operator import methodcaller
from zipfile import ZipFile

from course_core.tables.cells import UNCOMPUTED
from course_core.tables.limits import (
    MARGIN_ROWS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    check_area,
    check_shape,
    check_unpacked,
)

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_XLS_DIMENSIONS = re.compile(rb"\0\x02\x0e\0(..\0\0..[\0\x01]\0.\0.[\0\x01])\0\0", re.DOTALL)
_FILLED = rb'"[^>/]*+>(?!</c)'  # The end of a cell's tag, if the cell has content.
_FORMULA = re.compile(rb"<c ([^>]*+)>\s*+<f\b(?:[^>]*/>|[^>]*+>[^<]*+</f>)\s*+(?:<v>([^<]*))?")


@dataclass
class Survey:
    merged: list[tuple[tuple[int, int], tuple[int, int]]] = field(default_factory=list)
    amends: dict[int, list[tuple[int, Callable[[str], str]]]] = field(default_factory=dict)  # By row.
    hides_rows: bool = False

    def amend(self, attributes: bytes, change: Callable[[str], str]) -> None:
        if address := re.search(rb'\br="([A-Z]+)(\d+)"', attributes):
            self.amends.setdefault(int(address[2]) - 1, []).append((_column(address[1]) - 1, change))


def surveyor(data: bytes, whole: bool) -> Callable[[str], Survey]:
    """Check what opening the workbook costs, and return the function that surveys a sheet by its name.

    If the `whole` sheet is wanted, too many rows are a reason not to open it.
    """
    if data.startswith(OLE):
        extents = (struct.unpack("<IIHH", record) for record in _XLS_DIMENSIONS.findall(data))
        check_area(sum(rows * columns for _, rows, _, columns in extents))
        return lambda _: Survey()
    archive = ZipFile(io.BytesIO(data))
    check_unpacked(sum(part.file_size for part in archive.infolist()))
    if "content.xml" in archive.namelist():
        return _ods(archive.read("content.xml")).__getitem__
    _part(archive, "workbook.xml").index(b"<sheet")  # Not xlsb, whose size nothing here would check.
    return partial(_xlsx, archive, whole)


def _part(archive: ZipFile, ending: str) -> bytes:
    """A part's XML, without the namespace prefix that some writers put on every tag."""
    name = next((name for name in archive.namelist() if name.lower().endswith("/" + ending.lower())), None)
    xml = archive.read(name) if name else b""
    if root := re.search(rb"<(\w+:)?\w", xml):
        return xml.replace(b"<" + root[1], b"<").replace(b"</" + root[1], b"</") if root[1] else xml
    return xml


def _tags(xml: bytes, name: str) -> list[dict[str, str]]:
    tags = re.findall(rf"""<{name}\s((?:[^>"']|"[^"]*+"|'[^']*+')*+)""", xml.decode())
    pairs = (re.findall(r"""(\w+)=(["'])(.*?)\2""", tag) for tag in tags)
    return [{key: html.unescape(value) for key, _, value in found} for found in pairs]


def _column(letters: bytes) -> int:
    return reduce(lambda rank, letter: 26 * rank + letter - 64, letters, 0)


def _xlsx(archive: ZipFile, whole: bool, title: str) -> Survey:
    book = _part(archive, "workbook.xml")
    key = {sheet["name"]: sheet["id"] for sheet in _tags(book, "sheet")}[title]
    targets = {tag["Id"]: tag["Target"] for tag in _tags(_part(archive, "workbook.xml.rels"), "Relationship")}
    xml = _part(archive, targets[key].removeprefix("/").removeprefix("xl/"))

    area = _checked_area(xml, whole)
    found = Survey(hides_rows=bool(re.search(rb'<row [^>]*hidden="[1t][^>/]*>(?!</row)', xml)))
    strings = [len(string) for string in _part(archive, "sharedStrings.xml").split(b"</si>")]
    if max(strings) * area > MAX_UNPACKED_BYTES:  # A shared text is copied for each cell.
        check_unpacked(sum(strings[int(rank)] for rank in re.findall(rb't="s"[^>]*+>\s*+<v>(\d+)', xml)) // 4)

    formulas = _FORMULA.findall(xml) if re.search(rb"<f[ >]", xml) else []
    # A library that cannot compute writes no result, or 0 everywhere with a request to compute on opening.
    zeros = re.search(rb'fullCalcOnLoad="[1t]', book) and all(value in (b"", b"0") for _, value in formulas)
    for attributes, value in formulas:
        if zeros or not (value or b't="str"' in attributes):
            found.amend(attributes, lambda _: UNCOMPUTED)

    styles = _part(archive, "styles.xml")
    formats = {tag["numFmtId"]: tag["formatCode"] for tag in _tags(styles, "numFmt")}
    for rank, style in enumerate(_tags(styles.partition(b"<cellXfs")[2], "xf")):
        if re.fullmatch("00+", code := formats.get(style.get("numFmtId", ""), "")):  # Such as a postcode.
            for attributes in re.findall(rb'<c ([^>]*\bs="%d"[^>]*+)>\s*+<v>\d+<' % rank, xml):
                if b't="s"' not in attributes:
                    found.amend(attributes, methodcaller("zfill", len(code)))
    return found


def _checked_area(xml: bytes, whole: bool) -> int:
    last = re.match(rb'(?s:.*) r="[A-Z]+(\d+)' + _FILLED, xml)
    height, width = int(last[1]) if last else 0, 0
    unaddressed = re.search(rb'<c(?! r=")[\s>/]', xml)  # Such a cell comes after the one before it.
    if unaddressed or height > MAX_ROWS:
        check_area(xml.count(b"<row") + xml.count(b"<c"))
        rows = [row for row in xml.split(b"</row>") if b"</v>" in row or b"</is>" in row]
        check_shape(whole * len(rows), 0, MARGIN_ROWS)
        if unaddressed and rows:
            height = max(height, xml.count(b"<row"), *map(int, re.findall(rb'<row r="(\d+)', rows[-1])))
            width = max(row.count(b"<c") - row.count(b"<col") for row in rows)
    width = max([width, *map(_column, set(re.findall(rb' r="([A-Z]++)\d++' + _FILLED, xml)))])
    check_area(height * width)
    check_shape(0, width)
    return height * width


def _ods(xml: bytes) -> dict[str, Survey]:
    """calamine reads every sheet of an ods file at once, and writes out its repeated rows and cells."""

    def width(cells: bytes) -> int:
        repeats = sum(int(count) - 1 for count in re.findall(rb'columns-repeated="(\d+)', cells))
        return cells.count(b"<table:table-cell") + cells.count(b"<table:covered-") + repeats

    surveys, area = {}, 0
    for sheet in re.split(rb"(?=<table:table\s)", xml)[1:]:
        head, *rows = re.split(rb"<table:table-row(?=[\s>/])", sheet)
        found = surveys[_tags(head, "table:table")[0]["name"]] = Survey()
        index = height = widest = 0
        for row in rows:
            repeated = re.match(rb'[^>]*rows-repeated="(\d+)', row)
            top, index = index, index + (int(repeated[1]) if repeated else 1)
            if (end := max(row.rfind(b"value-type="), row.rfind(b":formula="))) > 0:
                found.hides_rows |= bool(re.match(rb'[^>]*:visibility="(?!visible)', row))
                height, widest = index, max(widest, width(row[: row.index(b">", end)]))
            if b"rows-spanned" in row or b":formula=" in row:
                for cell in re.finditer(rb'<table:table-cell[^>]*(?:rows-spanned="|:formula=)[^>]*', row):
                    if span := re.search(rb'rows-spanned="(\d+)', cell[0]):
                        column = width(row[: cell.start()])
                        found.merged.append(((top, column), (top + int(span[1]) - 1, column)))
                    if b":formula=" in cell[0] and b"value-type=" not in cell[0]:
                        found.amends.setdefault(top, []).append(
                            (width(row[: cell.start()]), lambda _: UNCOMPUTED)
                        )
        check_area(area := area + height * widest)
    return surveys
