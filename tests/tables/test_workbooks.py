"""What calamine does not tell of a workbook, and the sizes that are checked before it reads one."""

import io
import struct
import zipfile

import pytest
import python_calamine
from openpyxl import Workbook

from course_core.tables import TableError, read_table
from tests.support.offices import rezipped, saved, workbook
from tests.tables.test_samples import SAMPLES

ODS = (SAMPLES / "classeur.ods").read_bytes()
NUMBER = b'<table:table-cell office:value-type="float" office:value="1"/>'


def ods_with(*rows):
    return rezipped(lambda xml: xml.replace(b"</table:table>", b"".join(rows) + b"</table:table>"), ODS)


def ods_row(cells, repeated=1):
    return b'<table:table-row table:number-rows-repeated="%d">%s</table:table-row>' % (repeated, cells)


def ods_blanks(count):
    return b'<table:table-cell table:number-columns-repeated="%d"/>' % count


def xlsx_with(rows):
    return rezipped(lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))


def test_a_label_merged_over_rows_holds_for_each():
    book = Workbook()
    for row in [
        ["Région", "x", "y"],
        ["Nord", 1, 5],
        [None, 2, 3],
        ["Sud", 4, 9],
        [None, 8, 1],
        [None, 6, 2],
    ]:
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.active.merge_cells("A4:A5")
    assert read_table(saved(book))["Région"].tolist() == ["Nord", "Nord", "Sud", "Sud", ""]
    label = b'<table:table-cell table:number-rows-spanned="2" office:value-type="string" office:string-value="e"/>'
    data = ods_with(ods_row(label + 2 * NUMBER), ods_row(b"<table:covered-table-cell/>" + 2 * NUMBER))
    assert read_table(data)["Arbre"].tolist() == [*"abcdee"]


def test_hidden_rows_are_read_and_the_reader_is_told():
    def told(data):
        return any("masquées" in note for note in read_table(data).notes)

    book = Workbook()
    for row in [["x", "y"], [1, 5], [2, 3], [4, 9]]:
        book.active.append(row)
    book.active.row_dimensions[9].hidden = True
    assert not told(saved(book)) and not told(ODS)
    book.active.row_dimensions[3].hidden = True
    assert told(saved(book)) and read_table(saved(book))["x"].tolist() == [1, 2, 4]
    assert told(ods_with(b'<table:table-row table:visibility="filter">%s</table:table-row>' % (3 * NUMBER)))


def test_error_cells_are_missing_in_numbers_and_in_text():
    table = read_table(workbook(F=[["a", "b", "c"], [1, "x", 2], ["#DIV/0!", "#VALUE!", 3], [2, "y", 9]]))
    assert table.missing("a").tolist() == table.missing("b").tolist() == [False, True, False]


def test_zeros_that_stand_for_formulas_never_computed_are_refused():
    formulas = workbook(F=[["x", "y"], [1, "=A2*2"], [2, "=A3*2"]])
    with pytest.raises(TableError, match="formule"):
        read_table(rezipped(lambda xml: xml.replace(b"<v />", b"<v>0</v>"), formulas))
    computed = rezipped(
        lambda xml: xml.replace(b"<v />", b"<v>0</v>", 1).replace(b"<v />", b"<v>4</v>"), formulas
    )
    assert read_table(computed)["y"].tolist() == [0, 4]
    with pytest.raises(TableError, match="formule"):
        read_table(ods_with(ods_row(2 * NUMBER + b'<table:table-cell table:formula="of:=1+1"/>')))


def test_a_total_that_was_never_computed_is_no_obstacle():
    assert (
        len(read_table(workbook(F=[["v", "y"], ["a", 1], ["b", 5], ["c", 3], [], ["Total", "=SUM(B2:B4)"]])))
        == 3
    )


def test_a_table_away_from_the_corner_keeps_its_line_numbers():
    table = read_table(
        workbook(F=[[], [], [None, None, "x", "y"], [None, None, 1, 2], [], [None, None, 3, 4]])
    )
    assert (table.header, table.lines, table["y"].tolist()) == (3, [4, 6], [2, 4])


def test_empty_cells_far_away_cost_nothing():
    styled = b"".join(b'<row r="%d"><c r="XFD%d" s="0"/></row>' % (row, row) for row in range(20, 2020))
    assert len(read_table(xlsx_with(styled))) == 10
    assert len(read_table(ods_with(ods_row(ods_blanks(16384), repeated=10**6)))) == 4


def xls_declaring(rows, columns):
    data = (SAMPLES / "arbres.xls").read_bytes()
    return data.replace(struct.pack("<IIHH", 0, 5, 0, 3), struct.pack("<IIHH", 0, rows, 0, columns))


def sharing_one_long_text():
    data = xlsx_with(
        b"".join(b'<row r="%d"><c r="A%d" t="s"><v>0</v></c></row>' % (n, n) for n in range(20, 20020))
    )
    with zipfile.ZipFile(buffer := io.BytesIO(data), "a") as archive:
        archive.writestr("xl/sharedStrings.xml", "<sst><si><t>" + "a" * 30_000 + "</t></si></sst>")
    return buffer.getvalue()


TOO_LARGE = {
    "xlsx, last cell": lambda: xlsx_with(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "xlsx, far corners": lambda: xlsx_with(
        b'<row r="20"><c r="ALL20"><v>1</v></c></row><row r="90000"><c r="A90000"><v>1</v></c></row>'
    ),
    "xlsx, a million empty cells": lambda: xlsx_with(b"<row>" + b"<c/>" * 10**6 + b"<c><v>1</v></c></row>"),
    "xlsx, shared text": sharing_one_long_text,
    "ods, last cell": lambda: ods_with(ods_row(ods_blanks(1), 10**6), ods_row(ods_blanks(1000) + NUMBER)),
    "xls, last cell": lambda: xls_declaring(65536, 256),
}


@pytest.mark.parametrize("kind", TOO_LARGE)
def test_a_sheet_past_a_limit_is_refused_before_it_is_read(kind, monkeypatch):
    class Unread:
        def __init__(self, source):
            assert kind.startswith("xlsx"), "calamine reads all of an xls or ods file on opening it"
            self.sheets_metadata = real.from_filelike(source).sheets_metadata

    real, Unread.from_filelike = python_calamine.CalamineWorkbook, Unread
    monkeypatch.setattr(python_calamine, "CalamineWorkbook", Unread)
    with pytest.raises(TableError, match="limite"):
        read_table(TOO_LARGE[kind]())
