"""What follows the controls: the scene's buttons, its readouts, its note and its tables."""

from collections.abc import Mapping, Sequence
from itertools import starmap

from course_core.rendering.markup.text import data, rich, spoken
from course_core.scene.figure import Figure
from course_core.scene.memory import snapshot
from course_core.scene.scene import Scene, Table

ONE_LINE = 13  # so many characters fit the narrowest readout


def _row(cells: Sequence[str], attributes: str = "") -> str:
    return f"<tr{attributes}>{''.join(f'<td>{rich(cell)}</td>' for cell in cells)}</tr>"


def _header(text: str) -> str:
    if "$" in text:  # read out with every cell, a plain name serves better than MathML
        return f'<th><span class="visually-hidden">{spoken(text)}</span><span aria-hidden="true">{rich(text)}</span></th>'
    return f"<th>{rich(text)}</th>" if text.strip() else "<td></td>"


def _table(table: Table) -> str:
    caption = f"<caption>{rich(table.title)}</caption>" if table.title else ""
    headers = "".join(map(_header, table.headers))
    rows = "".join(
        _row(row, attributes=' class="highlight-row"' if index in table.highlight else "")
        for index, row in enumerate(table.rows)
    )
    footer = f"<tfoot>{_row(table.footer)}</tfoot>" if table.footer else ""
    return (
        f'<div class="scene-table" tabindex="0" role="group" aria-label="{spoken(table.title) or "Tableau"}">'
        f'<table class="scene-values">{caption}<thead><tr>{headers}</tr></thead><tbody>{rows}</tbody>{footer}</table></div>'
    )


def _button(rank: int, label: str, values: Mapping[str, object], figure: Figure) -> str:
    """A button may hold a hundred points, which are slow to write."""
    written = figure.memory.recall(
        ("button", rank), snapshot([*values.items()]), lambda: data(figure.encode(values))
    )
    return (
        f'<button type="button" class="button" aria-label="{spoken(label)}"'
        f' data-set="{written}"><span>{rich(label)}</span></button>'
    )


def _readout(label: str, value: str) -> str:
    brief = "brief" if len(value) <= ONE_LINE and "$" not in value else ""
    return f'<div><dt>{rich(label)}</dt><dd class="{brief}">{rich(value)}</dd></div>'


def results_html(scene: Scene, figure: Figure, notice: str = "") -> str:
    note = " ".join(filter(None, (scene.note, notice)))
    buttons = "".join(_button(rank, *button, figure) for rank, button in enumerate(scene.buttons.items()))
    readouts = "".join(starmap(_readout, scene.readouts.items()))
    return (
        f'<div class="scene-buttons">{buttons}</div><dl class="scene-readouts">{readouts}</dl>'
        f'<div class="scene-note{"" if scene.note is None else " reserved"}" role="status">{rich(note)}</div>'
        f'<div class="scene-tables">{"".join(map(_table, scene.tables))}</div>'
    )
