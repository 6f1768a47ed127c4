"""Reads the YAML file that describes a paper."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from course_core.practice.text import html, inline_html
from course_core.publish.errors import BuildError
from course_core.publish.yaml_lines import YamlFile, suggestion

KINDS = ("exercise", "quiz", "problem", "written")
MAX_ITEMS = 100


@dataclass(frozen=True)
class Entry:
    line: int
    kind: str
    key: str
    points: tuple[float, ...] = ()  # one number, or one for each part of a problem
    space: float = 0  # in centimetres, left for each answer
    seed: int | None = None  # a by-hand exercise's, if it is the same for everyone


@dataclass(frozen=True)
class Plan:
    file: str
    title: str
    items: list[Entry]
    seed: str = ""
    subtitle: str = ""  # this and the instructions are in HTML
    instructions: str = ""
    hints: bool = False


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise ValueError("needs a value on its line")
    return str(node.value).strip()


def _paragraphs(node: yaml.Node) -> str:
    return "\n\n".join(map(_text, node.value)) if isinstance(node, yaml.SequenceNode) else _text(node)


def _number(node: yaml.Node, most: float) -> float:
    text = _text(node).replace(",", ".")
    if not re.fullmatch(r"\d+(\.\d+)?", text) or float(text) > most:
        raise ValueError(f"needs a number from 0 to {most}, not `{node.value}`")
    return float(text)


def _points(node: yaml.Node) -> tuple[float, ...]:
    numbers = node.value if isinstance(node, yaml.SequenceNode) else [node]
    gaps = {after.start_mark.index - before.end_mark.index for before, after in pairwise(numbers)}
    if 1 in gaps and len(gaps) > 1:  # YAML reads [1,5, 2] as three numbers
        raise ValueError(
            "is a list, where a comma separates: write 1.5 for 1,5, and a space after each comma"
        )
    return tuple(_number(one, 1000) for one in numbers)


def _seed(node: yaml.Node) -> int:
    if not _text(node).isdecimal():
        raise ValueError("needs a whole number")
    return int(node.value)


def _switch(node: yaml.Node) -> bool:
    if _text(node).lower() not in ("true", "false"):
        raise ValueError("is `true` or `false`")
    return _text(node).lower() == "true"


def _fields(
    file: YamlFile, node: yaml.Node | None, shape: str, readers: Mapping[str, Callable[[yaml.Node], Any]]
) -> dict[str, Any]:
    """A value that cannot be read is noted, and given as None."""
    fields: dict[str, Any] = {}
    for line, name, value in file.entries(node, shape):
        if name not in readers:
            file.note(line, f"`{name}` is none of {', '.join(readers)}{suggestion(name, readers)}")
            continue
        try:
            fields[name] = readers[name](value)
        except (ValueError, BuildError) as error:
            file.note(line, f"`{name}` {error}")
            fields[name] = None
    return fields


def _items(file: YamlFile, known: Mapping[str, Collection[str]], node: yaml.Node) -> list[Entry]:
    if not isinstance(node, yaml.SequenceNode) or not 0 < len(node.value) <= MAX_ITEMS:
        raise ValueError(f"needs from 1 to {MAX_ITEMS} lines such as `- exercise: svm/deux_points`")

    def key(kind: str, node: yaml.Node) -> str:
        if (name := _text(node)) not in known[kind]:
            raise ValueError(f"names `{name}`, which is not in the course{suggestion(name, known[kind])}")
        return name

    readers: dict[str, Callable[[yaml.Node], Any]] = {kind: partial(key, kind) for kind in KINDS}
    readers |= {"points": _points, "space": partial(_number, most=22), "seed": _seed}
    entries = []
    for item in node.value:
        line, before = item.start_mark.line + 1, len(file.faults)
        fields = _fields(file, item, "an item such as `- quiz: its-id`", readers)
        if len(kinds := [kind for kind in KINDS if kind in fields]) == 1:
            entries.append(Entry(line, kinds[0], fields.pop(kinds[0]), **fields))
        elif len(file.faults) == before:
            file.note(line, f"an item starts with `- `, and names exactly one of {', '.join(KINDS)}")
    return entries


def read_plan(path: Path, known: Mapping[str, Collection[str]], with_macros: Callable[[str], str]) -> Plan:
    """`known` has the ids of each kind of item. All the faults are reported together."""
    file = YamlFile(path, str(path))
    readers: dict[str, Callable[[yaml.Node], Any]] = {
        "title": _text,
        "subtitle": lambda node: with_macros(inline_html(_text(node))),
        "instructions": lambda node: with_macros(html(_paragraphs(node))),
        "seed": _text,
        "hints": _switch,
        "items": partial(_items, file, known),
    }
    fields = _fields(file, file.root(), "`title:` and `items:`", readers)
    for name in ("title", "items"):
        if name not in fields:
            file.note(1, f"a paper needs `{name}:`")
    file.report()
    return Plan(file.name, **fields)
