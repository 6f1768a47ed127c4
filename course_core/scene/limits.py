"""Ce qu’une page peut dessiner sans se figer. Au-delà, on n’en garde qu’une partie, et on le dit."""

import math
from dataclasses import replace

import numpy as np

from course_core.french import number
from course_core.scene.errors import SceneError
from course_core.scene.geometry import Array
from course_core.scene.primitives import Area, Dots, Picture, Primitive, Stroke, Triangles
from course_core.scene.views import View

# Pour toute une scène.
MAX_POINTS = 20_000  # les points isolés, et les sommets des lignes et des polygones
MAX_PIXELS = 4_000_000
MAX_TRIANGLES = 100_000
MAX_PRIMITIVES = 2_000  # chaque texte compte pour une
_THINNABLE = Dots, Stroke, Area


def _thinned_lines(points: Array, stride: int) -> Array:
    """Un sommet sur `stride`, bouts compris ; ou, si les lignes sont trop courtes pour cela, une ligne sur `stride`."""
    gaps = np.isnan(points[:, 0] + points[:, 1])
    if 3 * stride * np.count_nonzero(gaps) > len(points):
        ends = gaps & ~np.append(True, gaps[:-1])
        points = points[(np.cumsum(ends) - ends) % stride == 0]
        gaps = np.isnan(points[:, 0] + points[:, 1])
        stride = math.ceil(len(points) / MAX_POINTS)
    kept = gaps | np.append(True, gaps[:-1]) | np.append(gaps[1:], True)
    kept[::stride] = True
    return np.asarray(points[kept])


def _thinned(item: Dots | Stroke | Area, stride: int) -> Primitive:
    if isinstance(item, Dots):
        return replace(item, points=item.points[::stride])
    return replace(item, points=_thinned_lines(item.points, stride))


def _check(count: int, most: int, what: str) -> None:
    if count > most:
        raise SceneError(f"Cette figure a {number(count)} {what} ; le maximum est {number(most)}.")


def limit(views: list[View]) -> str:
    """Allège les panneaux s’il le faut, et renvoie alors la phrase qui en avertit le lecteur."""
    items = [item for view in views for item in view.primitives]
    _check(len(items), MAX_PRIMITIVES, "tracés et textes")
    _check(sum([len(item.faces) for item in items if type(item) is Triangles]), MAX_TRIANGLES, "triangles")
    _check(sum([item.alpha.size for item in items if type(item) is Picture]), MAX_PIXELS, "cases")
    total = sum([len(item.points) for item in items if isinstance(item, _THINNABLE)])
    if total <= MAX_POINTS:
        return ""
    # Les petits tracés, comme les axes ou un point remarquable, restent entiers.
    stride, small = math.ceil(total / MAX_POINTS), MAX_POINTS // len(items)
    for view in views:
        view.primitives = [
            _thinned(item, stride) if isinstance(item, _THINNABLE) and len(item.points) > small else item
            for item in view.primitives
        ]
    return (
        f"Figure allégée : elle ne montre qu’un point sur {number(stride)}, "
        f"car une figure en dessine environ {number(MAX_POINTS)} au plus."
    )
