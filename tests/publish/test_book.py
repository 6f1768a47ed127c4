"""The book, printed from a sample of the course that has every kind of block."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

pytestmark = pytest.mark.slow
SAMPLE = [
    "index.md",
    "erreur/index.md",
    "erreur/droite.md",
    "erreur/descente.md",
    "erreur/bilan.md",
    "erreur/exercices.md",
]


def build(folder, *options):
    command = [Path(sys.executable).with_name("cours"), "build", folder, "--pdf", *options]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
    return folder


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("book"), "--only", *SAMPLE)


@pytest.fixture(scope="module")
def book(built):
    return PdfReader(built / "cours.pdf")


@pytest.fixture(scope="module")
def pages(book):
    """Each page's text, without the spaces that extraction gets wrong."""
    return [squeezed(page.extract_text()) for page in book.pages]


def squeezed(text):
    return re.sub(r"\s", "", text)


def links(book):
    """Each link inside the book: its page, its target's name, and that target's page."""
    targets = {name: book.get_destination_page_number(to) for name, to in book.named_destinations.items()}
    for rank, page in enumerate(book.pages):
        for link in page.annotations or ():
            if name := link.get_object().get("/Dest"):
                yield rank, name, targets[name]


def test_the_home_page_links_to_the_book_only_when_there_is_one(built, site):
    for folder in (built, site):
        home = BeautifulSoup((folder / "index.html").read_text("utf-8"), "html.parser")
        assert bool(home.select("a[href='cours.pdf']")) == (folder / "cours.pdf").exists()
    assert (built / "cours.pdf").exists()


def test_contents_bookmarks_and_page_numbers_agree(book, pages):
    assert pages[0].startswith("Apprendreparl’erreur")
    bookmarks = [mark for item in book.outline for mark in (item if isinstance(item, list) else [item])]
    assert len(bookmarks) == len(SAMPLE)  # the solutions come in, and the home page stays out
    for mark in bookmarks:
        number = book.get_destination_page_number(mark) + 1
        assert squeezed(mark.title) in pages[number - 1]
        assert f"{squeezed(mark.title)}{number}" in pages[1]
        assert pages[number - 1].endswith(str(number)) or pages[number - 1].startswith(str(number))


def test_proofs_are_open_and_solutions_come_last(book, pages):
    first = book.get_destination_page_number(book.outline[-1])
    course, solutions = "".join(pages[:first]), "".join(pages[first:])
    assert squeezed("les deux signes moins se compensent") in course
    for answer in ("Ce nombre est un entier", "Bonne réponse", "INDICE 1"):
        assert squeezed(answer) in solutions and squeezed(answer) not in course


def test_a_question_and_its_solution_lead_to_each_other(book, pages):
    found = {name: (rank, target) for rank, name, target in links(book)}
    solutions = [name.removeprefix("/solution-") for name in found if name.startswith("/solution-")]
    assert len(solutions) > 10
    for number in solutions:
        question, solution = found[f"/solution-{number}"]
        assert question < solution and f"SOLUTION{number}" in pages[solution]
        assert found[f"/question-{number}"] == (solution, question)


@pytest.mark.audit
def test_the_whole_book_prints_and_every_link_has_its_target(tmp_path):
    book = PdfReader(build(tmp_path) / "cours.pdf")
    assert len(list(links(book))) > 1000
    assert book.pages[-1].extract_text().count(str(len(book.pages)))


def test_figures_are_vectors_and_no_button_is_left(book, pages):
    figure = next(
        page for page, text in zip(book.pages, pages, strict=True) if "Résidus" in text and "Bureaux" in text
    )
    assert not figure.images
    assert not re.search(
        "Exécuter|Réinitialiser|Animer|Voirlecode|Pasàpas|Nouvelénoncé",
        "".join(pages[2:]).replace("«Nouvelénoncé»", ""),
    )
