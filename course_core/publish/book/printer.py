"""Prints the manuscript a chapter at a time, and binds it. Chromium's time grows as the square of a document's length."""

from collections.abc import Mapping
from pathlib import Path
from typing import cast

from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject

from course_core.publish.assets import bundle_web
from course_core.publish.book import FILE_NAME
from course_core.publish.book.manuscript import Manuscript, assemble
from course_core.publish.printing import Printer, apart, document, page_numbers, printer


def _printed(press: Printer, manuscript: Manuscript, cover: Mapping[str, str]) -> list[PdfReader]:
    """The title page and contents, then each chapter."""
    targets = manuscript.targets()

    def print_(body: str, first_page: int | None = None) -> PdfReader:
        press.show(document("book/book.html", **cover, body=body, first_page=first_page, targets=targets))
        return press.pdf()

    before = len(print_(manuscript.contents({})).pages)
    sheets, numbers = [], dict[str, int]()
    for chapter in manuscript.chapters():
        sheets.append(pdf := print_(chapter, before + 1))
        numbers |= {anchor: before + number for anchor, number in page_numbers(pdf).items()}
        before += len(pdf.pages)
    return [print_(manuscript.contents(numbers)), *sheets]


def _bound(sheets: list[PdfReader]) -> PdfWriter:
    """Links name their targets, so one table of all the names joins the chapters."""
    writer = PdfWriter(clone_from=sheets[0])
    targets = writer.root_object[NameObject("/Dests")] = DictionaryObject()
    for pdf in sheets[1:]:
        for page in pdf.pages:
            writer.add_page(page)
        targets.update(cast(DictionaryObject, pdf.root_object["/Dests"]).clone(writer))
    return writer


@apart
def write_book(site: Path, contents: Mapping[str, str], cover: Mapping[str, str]) -> None:
    manuscript = assemble(contents)
    with printer(bundle_web(), site) as press:
        writer = _bound(_printed(press, manuscript, cover))
    numbers, chapter = page_numbers(writer), None
    for part in manuscript.parts:
        parent = None if part.opens_chapter else chapter
        bookmark = writer.add_outline_item(
            title=part.title, page_number=numbers[part.anchor] - 1, parent=parent, is_open=False
        )
        chapter = bookmark if part.opens_chapter else chapter
    writer.page_mode = "/UseOutlines"
    writer.write(site / FILE_NAME)
