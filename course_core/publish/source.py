"""Reads a page's block structure with line numbers, which Python-Markdown does not keep."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml

from course_core.publish.errors import located

FENCE = r"(?P<fence>^[ ]*(?P<ticks>`{3,}|~{3,})[^`\n]*\n(?P<code>(?s:.*?))^[ ]*(?P=ticks)[ ]*$)"
CODE = rf"{FENCE}|(?P<quote>`+)[^\n]+?(?P=quote)|\\\$"  # what no syntax of ours is looked for in
EXPRESSION = r"\{\{ (?P<expression>[^\n]+?) \}\}"
INLINE = r"\$(?P<inline>(?:[^$\n]|\n(?![ ]*\n))+?)\$"
DISPLAY = r"\$\$(?P<display>(?:[^$\n]|\n(?![ ]*\n))+?)\$\$"
_HEADER = re.compile(r"(/{3,}) *([\w-]+) *(?:\| *(.*?))? *")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---$", re.DOTALL | re.MULTILINE)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


@dataclass
class Node:
    """One `/// name | title` block. Lines count from 1."""

    name: str
    title: str
    slashes: int
    line: int
    options: dict[str, Any]
    body_line: int
    end_line: int = 0
    body: str = ""
    code: str = ""  # the first fenced code that is directly inside the block
    code_line: int = 0
    code_size: int = 0  # in lines, between the fences
    children: list["Node"] = field(default_factory=list)
    parent: "Node | None" = field(default=None, repr=False, compare=False)


@dataclass
class PageSource:
    """A page's text and its blocks, nested ones included, in reading order."""

    path: str
    text: str
    nodes: list[Node]
    withheld: str = ""  # if its solutions were taken out, the sentence that says until when

    def line_at(self, offset: int) -> int:
        return line_at(self.text, offset)

    def named(self, *names: str) -> Iterator[Node]:
        return (node for node in self.nodes if node.name in names)


def check_encoding(path: str, content: bytes) -> None:
    try:
        content.decode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise located(path, line, "this file is not in UTF-8: save it again with that encoding") from None


def _open_block(path: str, lines: list[str], number: int) -> Node:
    header = _HEADER.fullmatch(lines[number - 1])
    if not header:
        raise located(
            path, number, "a block starts with `/// name` or `/// name | title`, in the first column"
        )
    end = number
    while end < len(lines) and lines[end].startswith("    "):
        end += 1
    try:
        options = yaml.load(textwrap.dedent("\n".join(lines[number:end])), yaml.CSafeLoader) or {}
    except yaml.YAMLError:
        options = None
    if not isinstance(options, dict):
        raise located(path, number + 1, "the indented lines under a block's header must be `option: value`")
    return Node(header[2], header[3] or "", len(header[1]), number, options, body_line=end + 1)


@lru_cache(maxsize=256)
def scan(path: str, text: str) -> PageSource:
    """Find the blocks, or fail on one that is malformed or left open. Front matter becomes blank lines."""
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    source, lines = PageSource(path, text, []), text.split("\n")
    fences = {source.line_at(match.start()): match for match in re.finditer(FENCE, text, re.MULTILINE)}
    stack: list[Node] = []
    fence_end = 0
    for number, line in enumerate(lines, 1):
        marker = line.strip()
        if number <= fence_end:
            continue
        if fence := fences.get(number):
            fence_end = number + fence[0].count("\n")
            if stack and not stack[-1].code_line:
                stack[-1].code, stack[-1].code_line = textwrap.dedent(fence["code"]).rstrip(), number + 1
                stack[-1].code_size = fence_end - number - 1
        elif re.fullmatch(r"(`{3,}|~{3,})[^`]*", marker):
            raise located(path, number, "this fenced code is never closed")
        elif re.fullmatch("/{3,}", marker):
            if not stack:
                raise located(path, number, f"`{marker}` closes no block")
            node = stack.pop()
            if node.slashes != len(marker):
                raise located(
                    path, node.line, f"block `{node.name}` is not closed (line {number} has `{marker}`)"
                )
            node.end_line, node.body = number, "\n".join(lines[node.body_line - 1 : number - 1])
        elif marker.startswith("///"):
            node = _open_block(path, lines, number)
            if stack:
                node.parent = stack[-1]
                if node.slashes >= node.parent.slashes:
                    problem = (
                        f"is not closed before line {number} (a parent takes more slashes than its children)"
                    )
                    raise located(path, node.parent.line, f"block `{node.parent.name}` {problem}")
                node.parent.children.append(node)
            stack.append(node)
            source.nodes.append(node)
    if stack:
        raise located(path, stack[-1].line, f"block `{stack[-1].name}` is not closed")
    return source
