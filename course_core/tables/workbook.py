"""xlsx, xls and ods files: calamine reads a sheet, and each of its cells is written as text."""

import datetime
import io
from collections.abc import Iterator
from itertools import chain, islice, repeat
from typing import TYPE_CHECKING

from course_core.tables.cells import is_number
from course_core.tables.grid import Grid, Row, visible
from course_core.tables.limits import MARGIN_ROWS, check_area
from course_core.tables.messages import TableError, listing, quote
from course_core.tables.preview import Choice
from course_core.tables.survey import OLE, ZIP, Survey, surveyor

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLE))


def other_sheets(grid: Grid) -> list[Choice]:
    others = [title for title in grid.source["sheets"] if title != grid.source["sheet"]]
    return [(f"Lire la feuille {quote(title)}", {"sheet": title}) for title in others[:12]]


def read_workbook(data: bytes, name: str | None, grid: Grid) -> None:
    import python_calamine

    try:
        grid.fill(_rows(*_chosen(data, name, grid), grid))
    except (TableError, MemoryError, ImportError):
        raise
    except python_calamine.PasswordError:
        raise TableError("Ce classeur est protégé par un mot de passe : enregistrez-le sans.") from None
    except Exception as error:  # From calamine, zipfile, zlib or the XML parser.
        raise TableError(
            "Ce fichier n'est pas un classeur xlsx, xls ou ods, ou il est endommagé. "
            "Enregistrez-le de nouveau, au format xlsx ou CSV."
        ) from error
    if choices := other_sheets(grid):
        others = listing([quote(arguments["sheet"]) for _, arguments in choices])
        chosen = quote(grid.source["sheet"] or "")
        grid.note(f"Seule la feuille {chosen} a été lue ; le classeur contient aussi {others}.", *choices)


def _chosen(data: bytes, name: str | None, grid: Grid) -> tuple["CalamineSheet", Survey]:
    """The sheet called `name`, or else the first visible one with rows of numbers, or else the fullest."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    survey = surveyor(data, whole=grid.last is None)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    titles = grid.source["sheets"] = [sheet.name for sheet in sheets]
    if name is not None and name not in titles:
        raise TableError(
            f"Aucune feuille ne s'appelle {quote(name)} : il y a {listing([*map(quote, titles)])}."
        )
    shown = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or titles
    best: tuple[tuple[int, int], CalamineSheet, Survey] | None = None
    for title in shown if name is None else [name]:
        grid.source["sheet"] = title
        found = survey(title)
        sheet = book.get_sheet_by_name(title)
        top = [row for row in islice(_rows(sheet, found, Grid()), MARGIN_ROWS) if len(row.filled) > 1]
        merit = sum(any(map(is_number, row.cells)) for row in top), sheet.height
        if merit[0] > 2:
            return sheet, found
        best = best if best and best[0] >= merit else (merit, sheet, found)
    assert best
    grid.source["sheet"] = best[1].name
    return best[1:]


def _rows(sheet: "CalamineSheet", found: Survey, grid: Grid) -> Iterator[Row]:
    """The rows that are not empty, with merged cells repeated downwards."""
    if not sheet.start:
        return
    below: dict[int, list[tuple[int, int]]] = {}  # By row: the column, and the last row of the merge.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or found.merged:
        if bottom > top:
            below.setdefault(top, []).append((left, bottom))
    if below:
        grid.note("La valeur d'une cellule fusionnée sur plusieurs lignes est répétée sur chacune d'elles.")
    if found.hides_rows:
        grid.note(
            "Des lignes sont masquées dans le classeur, peut-être par un filtre : elles sont lues comme les autres."
        )
    height = max([sheet.start[0] + sheet.height - 1, *found.amends]) + 1
    check_area(height * (sheet.start[1] + sheet.width))
    spans: list[tuple[int, int, str]] = []
    margin, previous = [""] * sheet.start[1], -1
    for index, values in zip(range(height), chain(sheet.iter_rows(), repeat([])), strict=False):
        if values.count("") == len(values) and index not in found.amends:
            continue
        cells = margin + list(map(_text, values))
        if index in found.amends:
            for column, amend in found.amends[index]:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = amend(cells[column])
        if below:
            spans = [span for span in spans if span[1] >= index]
            spans += [(left, end, cells[left]) for left, end in below.get(index, ()) if left < len(cells)]
            for column, _, text in spans:
                cells[column] = text
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(index + 1, cells, index > previous + 1)
            previous = index


def _text(value: object) -> str:
    if type(value) is float:
        text = repr(value)  # A fourth decimal keeps 1.234 from looking like a group of thousands.
        return text + "0" if text[-4:-3] == "." else text.removesuffix(".0")
    if type(value) is str:
        return visible(value).strip()
    if type(value) is bool:
        return "VRAI" if value else "FAUX"
    if (
        isinstance(value, datetime.timedelta) and value.days > 0
    ):  # As [h]:mm:ss shows it, not "1 day, 2:00:00".
        return f"{value // datetime.timedelta(hours=1)}:{str(value).partition(':')[2]}"
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime.date) else str(value)
