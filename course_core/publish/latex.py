r"""Brings pasted LaTeX, and the author's own macros, to the syntax of the pages. Every line keeps its number.

Markdown writes a plain bracket `\[` and a plain parenthesis `\(`, so what a pair holds decides whether it is a formula.
"""

import logging
import re
from collections.abc import Mapping

from course_core.publish.errors import BuildError, located
from course_core.publish.macros import expand
from course_core.publish.source import CODE, DISPLAY, EXPRESSION, INLINE, line_at

log = logging.getLogger(__name__)

_INNER = {"align": "aligned", "gather": "gathered", "equation": "", "displaymath": ""}
_NAMES = "|".join(_INNER)
_HELD = r"(?:[^$`\\\n]|\n(?![ ]*\n)|\\[^()\[\]])+"
_TOKEN = re.compile(
    rf"{CODE}|{EXPRESSION}|\\\\|{DISPLAY}|{INLINE}"
    rf"|(?P<pasted>\\\((?P<round>{_HELD})\\\)|\\\[(?P<square>{_HELD})\\\]|\\[(\[]"
    rf"|(?P<whole>\\begin\{{(?P<name>(?:{_NAMES})\*?)\}}(?s:.+?)\\end\{{(?P=name)\}})"
    r"|\\(?P<command>[a-zA-Z]+)\*?\{[^{}\n]*\}?)",
    re.MULTILINE,
)
# A block's options, indented code outside a list, other code, a comment, and a link's address.
_LITERAL = re.compile(
    r"^(?=(?:/{3}.*\n|(?![-*+:] |\d+\. )\S.*\n(?:[ ]*\n)+)(?P<indented>(?:    .*\n?|[ ]*\n)+))"
    rf"|{CODE}|<!--(?s:.*?)-->|<(?P<tag>code|pre|kbd|script|style)\b(?s:.*?)</(?P=tag)>"
    r"|\]\((?:\\.|[^\s)\\])*\)",
    re.MULTILINE,
)
_COMMANDS = re.compile(
    r"begin|end|text[a-z]{0,2}|math[a-z]{2,4}|emph|underline|chapter|(sub)*(section|paragraph)|caption|footnote"
    r"|label|(eq|c|auto|h)?ref|cite[pt]?|url|includegraphics|input|(re)?newcommand|usepackage|documentclass"
    r"|[vh]space|[dt]?frac|sqrt|hat|bar|vec"
)
_TEX = re.compile(r"\\[a-zA-Z]|\^|(?<!\\)_\{|\b[^\W\d_]_\w")
_WORD = re.compile(r"[^\W\d_]{3}")
_CALCULATION = re.compile(r"[=<>]|[\w)] *\+|\A\s+\S.*\s\Z", re.DOTALL)


def _pair(match: re.Match[str]) -> str:
    """What a pair holds, with a digit for each computed number."""
    return re.sub(EXPRESSION, "0", match["round"] or match["square"] or "")


def _is_tex(held: str) -> bool:
    return bool(_TEX.search(held) or (_CALCULATION.search(held) and not _WORD.search(held)))


def _is_formula(match: re.Match[str], page_has_tex: bool) -> bool:
    r"""`\(n\)` may be either, and follows the rest of its page. `étudiant\(e\)` is a word."""
    held, in_word = _pair(match), match.string[: match.start()][-1:].isalpha()
    is_symbol = bool(match["round"]) and not in_word and not _WORD.search(held)
    return bool(match["whole"]) or _is_tex(held) or (is_symbol and page_has_tex)


def _display(tex: str) -> str:
    def inner(match: re.Match[str]) -> str:
        return _INNER[match[2]] and rf"\{match[1]}{{{_INNER[match[2]]}}}"

    if tex.count(r"\label") > 1:
        raise BuildError(r"a displayed formula has one number: keep one `\label`, or split it")
    return re.sub(r"\\(nonumber|notag)\b", "", re.sub(rf"\\(begin|end)\{{({_NAMES})\*?\}}", inner, tex))


def _converted(match: re.Match[str], macros: Mapping[str, str]) -> str:
    if tex := match["inline"] or match["round"]:
        return f"${expand(tex, macros)}$"
    if tex := match["display"] or match["square"] or match["whole"]:
        return f"$${_display(expand(tex, macros))}$$"
    return match[0]


def _is_refused(match: re.Match[str]) -> bool:
    """An indented line may be code within a list."""
    is_indented = match.string.startswith("    ", match.string.rfind("\n", 0, match.start()) + 1)
    return bool(_COMMANDS.fullmatch(match["command"] or "")) and not is_indented


def _pasted(text: str) -> dict[int, re.Match[str]]:
    """By offset, what may be LaTeX, unless it stands where text is literal. Most pages have none."""
    found = [match for match in _TOKEN.finditer(text) if match["pasted"]]
    literals = _LITERAL.finditer(text) if found else ()
    spans = [range(*one.span("indented" if one["indented"] else 0)) for one in literals]
    return {match.start(): match for match in found if not any(match.start() in span for span in spans)}


def normalised(path: str, text: str, macros: Mapping[str, str]) -> str:
    """What only may be LaTeX stays as it is, with a warning."""
    pasted = _pasted(text)
    has_tex = any(match["whole"] or _is_tex(_pair(match)) for match in pasted.values())
    problems = []

    def convert(match: re.Match[str]) -> str:
        if match["pasted"] and match.start() not in pasted:
            return match[0]
        try:
            if not match["pasted"] or _is_formula(match, has_tex):
                return _converted(match, macros)
            if _is_refused(match):
                raise BuildError(
                    f"`{match[0]}` is LaTeX outside a formula: write it in Markdown, between `$`, or as `code`"
                )
            log.warning(
                "%s:%s: `%s` is read as text. If it is a formula, put it between `$`.",
                path,
                line_at(text, match.start()),
                match[0],
            )
        except BuildError as error:
            problems.append(str(located(path, line_at(text, match.start()), str(error))))
        return match[0]

    converted = _TOKEN.sub(convert, text)
    if problems:
        raise BuildError("\n".join(problems))
    return converted
