"""Parmi les fonctions qui passent par des points donnés, la plus petite en norme pose une bosse sur chacun.

Une courbe bleue, somme de quatre bosses, passe par quatre points. Une courbe rose passe par les mêmes points et fait
un détour par un cinquième : sa norme est plus grande.
"""

from typing import Annotated

import numpy as np

from course_core import kernels
from course_core.scene import Choice, Drag, DragPoints, Line, Panel, Point, PointList, Points, Scene, Slider
from course_core.smoothing import rkhs_norm

GRID = np.linspace(0, 1, 241)
START = np.array([(0.15, 0.6), (0.35, 1.2), (0.7, -0.8), (0.85, 0.2)])
MODES = {"heights": "Les hauteurs des bosses", "values": "Les valeurs à interpoler"}


def figure(
    mode: Annotated[str, Choice("Les points donnent", MODES)] = "values",
    h: Annotated[float, Slider("Largeur $h$", 0.02, 0.3, log=True)] = 0.1,
    points: Annotated[PointList, DragPoints("Points", count=(1, 8), step=0.01)] = START,
    detour: Annotated[Point, Drag("Détour")] = (0.52, 1.5),
) -> Scene:
    kernel, interpolating = kernels.gaussian(h), mode == "values"
    x, y = points.T
    alpha = kernels.fit_kernel_ridge(x, y, 0, kernel).alpha if interpolating else y
    bumps = alpha[:, None] * kernel(x, GRID)
    x_more, y_more = np.vstack([points, detour]).T
    rival = kernels.fit_kernel_ridge(x_more, y_more, 0, kernel)
    exact = not interpolating or np.allclose(kernel(x, x) @ alpha, y, atol=1e-4)
    compared = interpolating and exact and np.allclose(rival.predict(x_more), y_more, atol=1e-4)
    panel = Panel(
        Line(GRID, bumps, role="muted", width=1, label="Bosses"),
        Line(GRID, rival.predict(GRID), role="accent", dash="dashed", label="Avec le détour")
        if compared
        else None,
        Line(GRID, bumps.sum(axis=0), role="model", label="Leur somme $f$"),
        Points(x, y),
        x=(0, 1),
        y=(-2.5, 2.5),
        labels=("$x$", "$f(x)$"),
        aspect=1.7,
    )
    return Scene(
        panel,
        readouts={
            "Norme de $f$": rkhs_norm(x, alpha, kernel) if exact else None,
            "Norme avec le détour": rkhs_norm(x_more, rival.alpha, kernel) if compared else None,
        },
        note="Des abscisses sont trop proches pour que l’on puisse calculer l’interpolation."
        if interpolating and not compared
        else "",
        hide=[] if interpolating else ["detour"],
    )
