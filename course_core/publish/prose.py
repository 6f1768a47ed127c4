"""Prepares a page's text for Python-Markdown: formulas, computed numbers, references and block headers."""

import posixpath
import re

from course_core.publish import values
from course_core.publish.blocks import block_types
from course_core.publish.blocks.statements import Statement
from course_core.publish.equalities import MARK, equalities, fault
from course_core.publish.errors import noted
from course_core.publish.outline import LABEL
from course_core.publish.page import Page
from course_core.publish.source import CODE, DISPLAY, EXPRESSION, INLINE, line_at

_TOKEN = re.compile(
    rf"{CODE}|{EXPRESSION}"
    rf"|{DISPLAY}"
    rf"|{INLINE}(?P<closing>[.,)]*)"
    r"|\[\[(?P<capital>\^?)(?P<key>[A-Za-z#][\w./-]*)\]\]"
    r"|(?P<stray>\$)",
    re.MULTILINE,
)
_PREVIEWED = {"", *(block.NOUN for block in Statement.__subclasses__())}  # an equation has no noun
_BREAK = "\x01"  # a line break that is made last, so that line numbers hold until then


class Prose:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.values = self._computed_values()

    def _computed_values(self) -> dict[str, tuple[str, str]]:
        source = self.page.source
        found = re.finditer(f"{CODE}|{EXPRESSION}", source.text, re.MULTILINE)
        expressions = [(source.line_at(m.start()), m["expression"]) for m in found if m["expression"]]
        code = [(node.code_line, node.code) for node in source.named("compute")]
        with noted(self.page.faults):
            if code or expressions:
                return self.page.compute(values.evaluate, source.path, code, expressions)
        return {expression: ("?", "?") for _, expression in expressions}

    def text(self) -> str:
        """The page, ready for Markdown's own processors."""
        with noted(self.page.faults):
            self._check_equalities()
        text = self._with_marked_blocks()

        def replace(match: re.Match[str]) -> str:
            self.page.line = line_at(text, match.start())
            with noted(self.page.faults):
                return self._token(match)
            return ""

        return self._with_section_number(_TOKEN.sub(replace, text)).replace(_BREAK, "\n")

    def _check_equalities(self) -> None:
        for equality in equalities(self.page.source):
            with noted(self.page.faults):
                if equality.symbols is not None and (problem := fault(equality)):
                    self.page.fail(equality.line, problem)

    def _with_marked_blocks(self) -> str:
        """Swap each block's options for its line, by which it finds its node again, and drop its own code."""
        lines = self.page.source.text.split("\n")
        for node in self.page.source.nodes:
            lines[node.line - 1] = f"{_BREAK}{lines[node.line - 1]}{_BREAK}    line: {node.line}{_BREAK}"
            lines[node.line : node.body_line - 1] = [""] * (node.body_line - 1 - node.line)
            if block_types()[node.name].CODE:
                size = node.code_size + 2
                lines[node.code_line - 2 : node.code_line - 2 + size] = [""] * size
            lines[node.end_line - 1] = _BREAK + "/" * node.slashes + _BREAK
        return "\n".join(lines)

    def _with_section_number(self, text: str) -> str:
        target = self.page.outline.targets.get(self.page.path)
        if not target:
            return text
        number = self.page.embed(f'<span class="section-number">{target.number}</span>')
        return re.sub("^# ", f"# {number} ", text, count=1, flags=re.MULTILINE)

    def _token(self, match: re.Match[str]) -> str:
        if match["expression"]:
            return _TOKEN.sub(self._token, self.values[match["expression"]][0])
        if match["display"]:
            return self._equation(match["display"])
        if match["inline"]:
            formula = self.page.formula(self._with_values(match["inline"]))
            # The punctuation that follows goes inside, where it cannot fall to the next line.
            return self.page.md.htmlStash.store(f'<span class="tex">{formula}{match["closing"]}</span>')
        if match["key"]:
            return self._reference(match["key"], capital=bool(match["capital"]))
        if match["stray"]:
            self.page.fail(
                self.page.line, r"this `$` opens a formula that is never closed (a dollar sign is `\$`)"
            )
        return "$" if match[0] == r"\$" else match[0]

    def _with_values(self, tex: str) -> str:
        return re.sub(EXPRESSION, lambda match: self.values[match["expression"]][1], tex)

    def _equation(self, tex: str) -> str:
        formula = self.page.formula(re.sub(f"{LABEL}|{MARK}", "", self._with_values(tex)), display=True)
        anchor = number = ""
        if label := re.search(LABEL, tex):
            target = self.page.outline.targets[label["label"]]
            anchor, number = f' id="{target.anchor}"', f'<span class="equation-number">{target.text}</span>'
        html = f'<span class="equation"{anchor}><span class="scroller">{formula}</span>{number}</span>'
        return self.page.md.htmlStash.store(html)

    def _reference(self, key: str, *, capital: bool) -> str:
        target = self.page.outline.targets.get(key) or self.page.outline.closed.get(key)
        if not target:
            problem = f"`[[{key}]]` names no result, figure, equation or section"
            self.page.dead_references.append(f"{self.page.source.path}:{self.page.line}: {problem}")
            return key
        path = posixpath.relpath(target.page, posixpath.dirname(self.page.path) or ".")
        anchor = f"#{target.anchor}" if target.anchor else ""
        shown_in_place = "{ data-reference='' }" if target.noun in _PREVIEWED else ""
        return f"[{target.heading if capital else target.text}]({path}{anchor}){shown_in_place}"
