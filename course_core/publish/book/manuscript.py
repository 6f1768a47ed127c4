"""Sets the pages for paper: links point inside the book, folds are open, solutions come last."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

ONLY_ON_SCREEN = (
    "",
    "mode-d-emploi/",
    "enseigner/",
    "bac-a-sable/",
    "laboratoire/",
    "progression/",
    "reviser/",
    "examen-blanc/",
)
_INTERACTIVE = (
    "button, input, textarea, select, progress, template, script, [hidden], "
    ".headerlink, .fold.source, .written-form"
)


@dataclass
class Part:
    """One entry of the contents."""

    anchor: str
    title: str
    opens_chapter: bool
    html: str


@dataclass
class Manuscript:
    parts: list[Part] = field(default_factory=list)

    def contents(self, page_numbers: Mapping[str, int]) -> str:
        rows = "".join(
            f'<a href="#{part.anchor}" class="{"chapter" if part.opens_chapter else "section"}">'
            f"<span>{escape(part.title)}</span><span>{page_numbers.get(part.anchor, '')}</span></a>"
            for part in self.parts
        )
        return f'<nav class="book-contents"><h1>Table des matières</h1>{rows}</nav>'

    def chapters(self) -> list[str]:
        """The HTML of each, with its sections."""
        chapters: list[str] = []
        for part in self.parts:
            if part.opens_chapter or not chapters:
                chapters.append("")
            kind = "chapter" if part.opens_chapter else "section"
            chapters[-1] += f'<section id="{part.anchor}" class="{kind}">{part.html}</section>'
        return chapters

    def targets(self) -> list[str]:
        """The anchors that the contents or a link leads to."""
        linked = {
            anchor for part in self.parts for anchor in re.findall('<a [^>]*href="#([^"]+)"', part.html)
        }
        return sorted(linked | {part.anchor for part in self.parts})


def _anchor(url: str, fragment: str = "") -> str:
    return url.strip("/").replace("/", "_") + (f"__{fragment}" if fragment else "")


def _fragment(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def _point_inside(page: BeautifulSoup, url: str, printed: list[str]) -> None:
    """Ids become unique in the book. A link to a page that is not printed keeps only its words."""
    for element in page.select("[id]:not(svg *)"):
        element["id"] = _anchor(url, str(element["id"]))
    for link in page.select("a[href]"):
        target = urlsplit(urljoin("/" + url, str(link["href"])))
        if target.scheme:
            continue
        if target.path[1:] in printed:
            link["href"] = "#" + _anchor(target.path, unquote(target.fragment))
        else:
            link.unwrap()


def without_folds(page: BeautifulSoup) -> None:
    for fold in page.select("details.fold"):
        fold.name = "div"
        summary = fold.select("summary")[0]
        summary.name, summary["class"] = "p", "block-title"


def without_controls(page: BeautifulSoup) -> None:
    """A figure's choices and switches become the words that say how it was drawn, and the other controls go."""
    for option in page.select(".scene-options > label:has(input:not([checked]))"):
        option.extract()
    for switch in page.select("label:has(> [role=switch])"):
        state = "oui" if switch.select("[checked]") else "non"
        switch.append(_fragment(f'<span class="scene-value">{state}</span>'))
    for element in page.select(_INTERACTIVE):
        element.extract()


def _quiz_solution(quiz: Tag) -> str:
    """Leaves lettered choices in the quiz, and returns their explanations."""
    explanations = []
    for choice in quiz.select(".choice"):
        letter = choice.select(".choice-letter")[0].extract().text
        explanation = choice.select(".choice-explanation")[0].extract()
        verdict = explanation.select(".verdict")[0].extract().text
        explanation.select("p")[0].insert(0, _fragment(f"<strong>{letter}. {verdict}.</strong> "))
        explanations.append(explanation.decode_contents())
        choice.replace_with(
            _fragment(f"<p><strong>{letter}.</strong> {choice.select('summary')[0].decode_contents()}</p>")
        )
    return "".join(explanations)


def _move_solutions(page: BeautifulSoup, solutions: list[str], title: str) -> None:
    """A question, its hints and its solution share a number and link to each other."""
    hints: list[Tag] = []
    for element in page.select(".quiz:has(.choice), .hint, .answer, .withheld"):
        classes = element.get_attribute_list("class")
        if "withheld" in classes:  # the hints have no solution to go with
            element.insert_before(*hints)
            hints = []
            continue
        if "hint" in classes:
            hints.append(element.extract())
            continue
        number = len(solutions) + 1
        pointer = _fragment(
            f'<p class="pointer" id="question-{number}"><a href="#solution-{number}">Solution {number}</a></p>'
        )
        if "quiz" in classes:
            text = _quiz_solution(element)
            element.append(pointer)
        else:
            element.replace_with(pointer)
            element.select(".block-title")[0].extract()
            text = "".join(map(str, hints)) + element.decode_contents()
            hints = []
        heading = f'<span class="block-kind">Solution {number}</span> <a href="#question-{number}">{escape(title)}</a>'
        solutions.append(
            f'<div class="solution" id="solution-{number}"><p class="block-title">{heading}</p>{text}</div>'
        )


def assemble(contents: Mapping[str, str]) -> Manuscript:
    """`contents` maps each page's address to its HTML, in reading order. Notebooks are left to the computer."""
    printed = [url for url in contents if url not in ONLY_ON_SCREEN and not url.endswith("/tp/")]
    manuscript, solutions = Manuscript(), list[str]()
    for url in printed:
        page = _fragment(contents[url])
        without_controls(page)
        title = page.select("h1")[0].text.strip()
        _point_inside(page, url, printed)
        without_folds(page)
        _move_solutions(page, solutions, title)
        manuscript.parts.append(Part(_anchor(url), title, url.count("/") == 1, str(page)))
    manuscript.parts.append(Part("solutions", "Solutions", True, "<h1>Solutions</h1>" + "".join(solutions)))
    return manuscript
