"""Still figures: what a page shows before Python starts, without JavaScript, and in print."""

import importlib
import inspect
from collections.abc import Callable
from typing import NamedTuple

from course_core.rendering.frames import compute_frame
from course_core.rendering.markup.controls import controls_html
from course_core.rendering.markup.shell import PAGE_TOOLS, shell_html
from course_core.rendering.markup.view import still_view_html
from course_core.rendering.scenes import module_name
from course_core.scene.errors import SceneError
from course_core.scene.figure import Figure
from course_core.scene.scene import Scene


class Still(NamedTuple):
    html: str
    caption: str
    description: str


def figure_html(figure: Figure, tools: tuple[str, ...]) -> str:
    from course_core.publish.stills.svg import (
        panel_svg,
    )  # matplotlib is slow to import, and a rebuild needs none

    frame = compute_frame(figure, figure.defaults)
    view = still_view_html(frame.views, frame.scene.rows, [panel_svg(view) for view in frame.views])
    return shell_html(view, controls_html(figure, frame.scene.hide), frame.results, tools)


def still_html(source: Scene | Callable[..., Scene]) -> str:
    """What `show` leaves in a cell's output at build."""
    return f'<div class="scene"><div class="scene-card">{figure_html(Figure(source), ())}</div></div>'


def load(scene_id: str) -> tuple[Figure, str, str]:
    """A scene's figure, then the caption and the description that its docstring holds."""
    module = importlib.import_module(module_name(scene_id))
    if not hasattr(module, "figure") or not inspect.getdoc(module):
        raise SceneError(
            f"figures/{scene_id}.py doit avoir une docstring (sa légende) et une fonction figure."
        )
    caption, _, description = (inspect.getdoc(module) or "").partition("\n\n")
    return Figure(module.figure), " ".join(caption.split()), " ".join(description.split())


def still(scene_id: str) -> Still:
    figure, caption, description = load(scene_id)
    return Still(figure_html(figure, PAGE_TOOLS), caption, description)
