"""Has Chromium print a document in the site's styles: the book, or papers."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from importlib.resources import files
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ParamSpec, TypeVar

from jinja2 import Environment, FileSystemLoader
from playwright.sync_api import Error, Page, sync_playwright
from pypdf import PdfReader, PdfWriter

from course_core.publish import maths
from course_core.publish.chromium import launch
from course_core.publish.errors import BuildError
from course_core.publish.static_server import serving

P = ParamSpec("P")
T = TypeVar("T")
TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent))
UNHINTED = "--font-render-hinting=none"  # screen hinting spaces printed letters unevenly

# Paper cannot scroll: what is wider than the text is scaled down until it fits.
_FIT = """async () => {
    await document.fonts.ready;
    const boxes = [...document.querySelectorAll(".scroller")].map(box => [box, box.clientWidth / box.scrollWidth]);
    for (const [box, ratio] of boxes) if (ratio < 1) box.firstElementChild.style.zoom = 0.97 * ratio;
}"""


def page_numbers(pdf: PdfReader | PdfWriter) -> dict[str, int]:
    """Chromium names a destination after each element that a link points to."""
    ranks = {
        page.indirect_reference.idnum: rank
        for rank, page in enumerate(pdf.pages, 1)
        if page.indirect_reference
    }
    return {
        name.lstrip("/"): ranks[place.raw_get("/Page").idnum]
        for name, place in pdf.named_destinations.items()
    }


def document(template: str, **values: object) -> str:
    """The template extends `printing.html`. Paper has no use for the formulas' MathML, which is slow to lay out."""
    html = maths.expand(TEMPLATES.get_template(template).render(values))
    return re.sub(r'<span class="katex-mathml">.*?</math></span>', "", html, flags=re.DOTALL)


class Printer:
    def __init__(self, tab: Page, url: str, styles: Path) -> None:
        self.tab, self._url, self._html = tab, url, ""
        theme = next(Path(str(files("material"))).glob("templates/assets/stylesheets/main.*.css"))
        tab.set_default_timeout(0)
        tab.emulate_media(media="print")
        tab.route(url + "_theme.css", lambda route: route.fulfill(path=theme))
        tab.route(
            url + "_web/**",
            lambda route: route.fulfill(path=styles / route.request.url.removeprefix(url + "_web/")),
        )
        tab.route(
            url + "_print",
            lambda route: route.fulfill(body=self._html, content_type="text/html; charset=utf-8"),
        )

    def show(self, html: str) -> None:
        self._html = html
        self.tab.goto(self._url + "_print")
        self.tab.evaluate(_FIT)

    def pdf(self) -> PdfReader:
        return PdfReader(io.BytesIO(self.tab.pdf(prefer_css_page_size=True, print_background=True)))


@contextmanager
def printer(styles: Path, site: Path | None = None) -> Iterator[Printer]:
    """`styles` is the folder of `bundle_web`. A document's pictures come from `site`."""
    with TemporaryDirectory() as empty, serving(site or Path(empty)) as url:
        try:
            with sync_playwright() as playwright, launch(playwright, UNHINTED, shell=True) as browser:
                yield Printer(browser.new_page(), url, styles)
        except Error as error:
            raise BuildError(f"Chromium could not print:\n{error.message}") from None


def apart(printing: Callable[P, T]) -> Callable[P, T]:
    """For whatever uses `printer`: Playwright refuses a thread that already runs an event loop, as Jupyter's does."""

    @wraps(printing)
    def in_its_own_thread(*arguments: P.args, **named: P.kwargs) -> T:
        with ThreadPool(1) as thread:
            return thread.apply(printing, arguments, named)

    return in_its_own_thread
