"""Reads a class list, as a registry, Moodle or a spreadsheet saves it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from course_core.publish.errors import BuildError, located
from course_core.tables import Preview, Table, TableError, combine, read_table
from course_core.tables.cells import MISSING_TEXT, folded

MAX_STUDENTS = 600
SHORTEST_NUMBER = 4  # a shorter one may be a rank, which changes when a student is added
_PERSON = "(?:etudiante?|eleve|candidate?|student|participant)s?(?: e)?"
# By role, in the order of a `Student`, the titles of a column, best first.
_TITLES = {
    "surname": [
        r"(?:lib )?noms?(?: (?:de famille|d usage|usuel|de naissance|patronymique|(?:pat|usu) ind))?|patronyme|surname",
        r"(?:last|family|full) ?name|names?|nom complet|(?:nom (?:et )?prenom|prenom (?:et )?nom)s?",
        rf"(?:noms? (?:de l )?)?{_PERSON}|{_PERSON} name",
    ],
    "first_name": [rf"prenoms?(?: s| 1| usuel| (?:de l )?{_PERSON})?|(?:first|given) ?name|lib pr1 ind"],
    "number": [
        rf"(?:no?|num|numero|code?|id) ?(?:d |de l )?(?:{_PERSON}|etu|identification|dossier|carte|apogee|ine)|{_PERSON} id",
        r"(?:(?:no?|num|numero|code) (?:d )?)?anonymat|matricule|ine|nip|id number|identifiant|id|numero|num|no?|code",
        r"(?:adresse (?:de )?)?(?:courriel|e? ?mail)(?: address)?",
    ],
}


@dataclass(frozen=True)
class Student:
    """With no name, the reader of a problem sheet."""

    surname: str = ""
    first_name: str = ""
    number: str = ""
    namesake: int = 1  # the rank among those whom nothing tells apart

    @property
    def given_name(self) -> str:
        return (self.first_name + f" ({self.namesake})" * (self.namesake > 1)).strip()

    @property
    def name(self) -> str:
        return f"{self.surname} {self.given_name}".strip()

    @property
    def is_numbered(self) -> bool:
        return len(self.number) >= SHORTEST_NUMBER

    @property
    def key(self) -> str:
        """All that the student's draws depend on."""
        return folded(self.number if self.is_numbered else self.name)


def _columns(titles: list[str]) -> dict[str, list[str]]:
    """By role, the columns that may hold it, best first."""
    words = {title: " ".join(re.findall("[a-z0-9]+", folded(title))) for title in titles}
    found = {
        role: [title for pattern in patterns for title, text in words.items() if re.fullmatch(pattern, text)]
        for role, patterns in _TITLES.items()
    }
    return {role: titles for role, titles in found.items() if titles}


def _header(preview: Preview) -> int:
    """The line that names the most roles, since the heading above it may name the teacher. 0 if there is none."""
    roles = {line["line"]: _columns(line["cells"]).keys() for line in preview["lines"]}
    naming = [line for line in roles if roles[line] - {"number"}]
    anonymous = next((line for line in list(roles)[:1] if roles[line]), 0)
    return max(naming, key=lambda line: len(roles[line]), default=anonymous)


def _settled(error: TableError, choices: dict[str, Any]) -> dict[str, Any]:
    """Any column may be text, and a header that comes again, for a group or a printed page, is no student."""
    if error.column and error.column not in choices.get("types", ()):
        return combine(choices, {"types": {error.column: "text"}})
    cells = {line["line"]: line["cells"] for line in error.preview["lines"]}
    is_header = error.line > choices["header"] > 0 and cells.get(error.line) == cells[choices["header"]]
    if is_header and error.line not in choices.get("exclude", ()):
        return combine(choices, {"exclude": [error.line]})
    raise error


def _table(path: Path) -> Table:
    """Every cell as it is written: a student may be called Na, and a number may start with 0."""
    try:
        preview = read_table(path).preview
    except TableError as error:  # a column that is of no use here may be at fault
        preview = error.preview
    choices: dict[str, Any] = {"header": _header(preview)}
    while True:
        try:
            table = read_table(path, **choices)
            break
        except TableError as error:
            choices = _settled(error, choices)
    choices["types"] = dict.fromkeys(table, "text")
    choices["merge"] = {name: {mark: mark for mark in MISSING_TEXT} for name in table}
    table = read_table(path, **choices)
    for line, *cells in zip(table.lines, *table.columns.values(), strict=True):
        if line + 1 in choices.get("exclude", ()) and sum(map(bool, cells)) == 1 < len(cells):
            choices = combine(choices, {"exclude": [line]})  # the title of a group, above its header
    for offer in table.offers:
        merges = offer["arguments"].get("merge", {}).values()
        if merges and all(old == new for merge in merges for old, new in merge.items()):
            choices = combine(choices, offer["arguments"])
    return read_table(path, **choices)


def _untitled_columns(table: Table, path: Path) -> dict[str, list[str]]:
    """With no header: one or two columns of names, one of numbers, or both."""
    numbers = [name for name in table if all(re.search(r"\d|@", cell) for cell in table[name])]
    names = [name for name in table if name not in numbers and any(table[name])]
    if len(names) > 2 or not (names or len(numbers) == 1):
        raise located(str(path), table.lines[0], "no column is titled `Nom`, `Prénom` or `Étudiant`")
    roles = {"surname": names[:1], "first_name": names[1:], "number": numbers[:1]}
    return {role: titles for role, titles in roles.items() if titles}


def _cells(table: Table, titles: list[str]) -> list[str]:
    """On each row, the first that is filled: a registry gives few students a `Nom d’usage`."""
    rows = zip(*(table[title] for title in titles), strict=True) if titles else [()] * len(table)
    return [" ".join(next(filter(None, row), "").split()) for row in rows]


def _doubts(table: Table, columns: dict[str, list[str]], path: Path) -> Iterator[str]:
    """What was left out of the file, or assumed."""
    for row in table.preview["lines"]:
        if row["line"] > table.header and row["line"] in table.left_out:
            yield f"{path}:{row['line']}: this line gets no paper: `{' '.join(row['cells']).strip()}`"
    if not table.header:
        yield f"{path}:{table.lines[0]}: no column is titled `Nom`, so this line is a student's"
    if "surname" not in columns:
        borne = "first names" if "first_name" in columns else "numbers"
        yield f"{path}:{table.header or table.lines[0]}: no column is titled `Nom`, so the papers bear {borne} only"
    if len(table.preview["sheets"]) > 1:
        yield f"{path}: only the worksheet `{table.preview['sheet']}` is read"


def read_students(path: Path) -> tuple[list[Student], list[str]]:
    """The class, and warnings."""
    try:
        table = _table(path)
    except TableError as error:
        raise BuildError(f"{path}{f':{error.line}' if error.line else ''}: {error}") from None
    if len(table) > MAX_STUDENTS:
        raise BuildError(
            f"{path} lists {len(table)} students: split it into lists of {MAX_STUDENTS} at most."
        )
    columns = _columns(table.names) if table.header else _untitled_columns(table, path)
    warnings = list(_doubts(table, columns, path))
    students, faults, first, seen = [], [], dict[str, int](), Counter[str]()
    if columns.keys() == {"number"}:  # an anonymous exam
        columns["surname"] = columns["number"]
    roles = (_cells(table, columns.get(role, [])) for role in _TITLES)
    for line, student in zip(table.lines, map(Student, *roles), strict=True):
        seen[student.key] += 1
        earlier = first.setdefault(student.key, line)
        if not student.name:
            faults.append(f"{path}:{line}: this student has no name")
        elif earlier != line and student.is_numbered:
            faults.append(f"{path}:{line}: `{student.number}` is also the number of line {earlier}")
        elif earlier != line:
            student = replace(student, namesake=seen[student.key])
            warnings.append(f"{path}:{line}: the same name as line {earlier}; this paper says {student.name}")
        elif columns.keys() >= {"surname", "first_name"} and not (student.surname and student.first_name):
            warnings.append(f"{path}:{line}: `{student.name}` is half a name, and gets a paper all the same")
        students.append(student)
    if faults:
        raise BuildError("\n".join(faults))
    return students, warnings
