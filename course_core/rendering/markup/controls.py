"""The controls at their default values. Each carries, as JSON, what the page needs to work it."""

import math
from typing import Any

from course_core.french import NO_BREAK, number
from course_core.rendering.markup.text import data, rich, spoken
from course_core.rendering.protocol import DragSpecification, SliderSpecification, Specification
from course_core.scene.axis import round_step
from course_core.scene.controls import Button, Choice, Control, Draggable, DragPoints, Player, Slider, Steps
from course_core.scene.figure import Figure
from course_core.scene.lowering import class_role
from course_core.scene.style import CLASS_MARKERS, marker_outline

ICONS = {
    "previous": "M11 3v10L5 8zM4 3v10",
    "next": "M5 3v10l6-5zM12 3v10",
    "play": "M4.5 2.5v11L13 8z",
    "pause": "M4 3h2v10H4zM10 3h2v10h-2z",
}


def _icon(name: str) -> str:
    return f'<svg class="icon-{name}" viewBox="0 0 16 16" aria-hidden="true"><path d="{ICONS[name]}"/></svg>'


def _dividing_step(span: float) -> float:
    """A round step that reaches the slider's far end, if there is one."""
    steps = (round_step(span / stops) for stops in (250, 500, 100))
    return next((step for step in steps if abs(span / step - round(span / step)) < 1e-6), span / 200)


def _range(label: str, low: float, high: float, step: float, value: float, text: str) -> str:
    return (
        f'<span class="scene-name">{rich(label)}</span><span class="scene-value"><span>{rich(text)}</span></span>'
        f'<span class="scene-track"><input type="range" aria-label="{spoken(label)}" aria-valuetext="{spoken(text)}"'
        f' autocomplete="off" min="{low:.12g}" max="{high:.12g}" step="{step:.12g}" value="{value:.12g}"></span>'
    )


def track(control: Slider, integer: bool) -> tuple[float, float, float]:
    """The first position of a slider's thumb, its last and its step; in powers of ten if it is logarithmic."""
    if control.log:
        low, high = math.log10(control.low), math.log10(control.high)
        return low, high, _dividing_step(high - low)
    return (
        control.low,
        control.high,
        control.step or (1 if integer else _dividing_step(control.high - control.low)),
    )


def _slider(control: Slider, value: float, integer: bool) -> tuple[str, Specification]:
    low, high, step = track(control, integer)
    position = math.log10(value) if control.log else value
    decimals = (
        0
        if integer
        else None
        if control.log
        else next(
            (d for d in range(7) if abs(round(step, d) - step) < 1e-9 * step),
            max(0, 1 - math.floor(math.log10(step))),
        )
    )
    unit = NO_BREAK + control.unit if control.unit else ""
    text = number(float(f"{value:.3g}")) if decimals is None else number(value, f".{decimals}f")
    html = _range(control.label, low, high, step, position, text + unit)
    specification: SliderSpecification = {
        "kind": "slider",
        "default": value,
        "low": control.low,
        "high": control.high,
        "log": control.log,
        "decimals": decimals,
        "unit": unit,
    }
    if isinstance(control, Player):
        name = spoken(control.label)
        html += (
            '<span class="scene-transport">'
            f'<button type="button" data-step-by="-1" aria-label="{name} : un pas en arrière">{_icon("previous")}</button>'
            f'<button type="button" data-play aria-label="Lecture" aria-pressed="false">'
            f"{_icon('play')}{_icon('pause')}</button>"
            f'<button type="button" data-step-by="1" aria-label="{name} : un pas en avant">{_icon("next")}</button></span>'
        )
        specification |= {"kind": "player", "speed": control.speed or max((high - low) / 6, 1.2)}
    return html, specification


def _radios(label: str, options: list[tuple[str, str]], chosen: int) -> str:
    """Each option is its HTML and its spoken name. The page names the group, as names must not collide."""
    items = "".join(
        f'<label><input type="radio" value="{index}" aria-label="{name}" autocomplete="off"'
        f"{' checked' if index == chosen else ''}><span>{html}</span></label>"
        for index, (html, name) in enumerate(options)
    )
    return (
        f'<span class="scene-name">{rich(label)}</span>'
        f'<span class="scene-options" role="radiogroup" aria-label="{spoken(label)}">{items}</span>'
    )


def _points(control: DragPoints) -> str:
    """The tools that add and remove points: one for each class, then the eraser."""
    options = []
    for label, name in (control.classes or {0: "Ajouter"}).items():
        role = class_role(label) if control.classes else control.role
        outline = marker_outline(CLASS_MARKERS.get(role, "circle"), 9)
        shape = f'<path class="filled" d="{outline}"/>'
        marker = f'<svg class="role-{role}" viewBox="-8 -8 16 16" aria-hidden="true">{shape}</svg>'
        options.append((marker + rich(name), f"Ajouter : {spoken(name)}" if control.classes else name))
    tools = _radios("Un clic dans la figure ajoute ou retire un point", [*options, ("Retirer", "Retirer")], 0)
    return tools + '<button type="button" class="button" data-add>Ajouter un point</button>'


def _draggable(control: Draggable, value: Any) -> tuple[str, Specification]:
    specification: DragSpecification = {
        "kind": "point",
        "default": value,
        "panel": control.panel,
        "x": control.x,
        "y": control.y,
        "step": control.step,
        "count": None,
        "classes": [],
    }
    if not isinstance(control, DragPoints):
        return "", specification
    specification |= {"kind": "points", "count": control.count, "classes": list(control.classes or ())}
    return _points(control) if control.count else "", specification


def _control(control: Control, value: Any, integer: bool) -> tuple[str, Specification]:
    if isinstance(control, Slider):
        return _slider(control, value, integer)
    if isinstance(control, Steps):
        html = _range(control.label, 0, len(control.names) - 1, 1, value, control.names[value])
        return html, {"kind": "steps", "default": value, "names": control.names}
    if isinstance(control, Choice):
        html = _radios(control.label, [(rich(name), spoken(name)) for name in control.names], value)
        return html, {"kind": "choice", "default": value, "names": control.names}
    name = spoken(control.label)
    if isinstance(control, Button):
        html = f'<button type="button" class="button" aria-label="{name}"><span>{rich(control.label)}</span></button>'
        return html, {"kind": "counter", "default": value, "step": control.step, "high": control.high}
    if isinstance(control, Draggable):
        return _draggable(control, value)
    checked = " checked" if value else ""
    box = f'<input type="checkbox" role="switch" aria-label="{name}" autocomplete="off"{checked}>'
    return f"<label>{box}<span>{rich(control.label)}</span></label>", {"kind": "switch", "default": value}


def controls_html(figure: Figure, hidden: list[str]) -> str:
    items = []
    for name, control in figure.controls.items():
        html, specification = _control(control, figure.defaults[name], name in figure.integers)
        items.append(
            f'<div class="scene-control" data-kind="{specification["kind"]}" data-control="{name}"'
            f' data-specification="{data(specification)}"'
            f"{' hidden' if name in hidden else ''}>{html}</div>"
        )
    return "".join(items)
