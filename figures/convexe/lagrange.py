r"""Au minimum sous la contrainte $w_1 + w_2 = b$, la ligne de niveau est tangente à la droite, et le gradient lui est
orthogonal. Le multiplicateur est l’opposé de la pente de la valeur optimale.

À gauche, un point glisse sur une droite qui coupe des ellipses ; son gradient a une composante le long de la droite.
À droite, la valeur optimale est une parabole en b, tracée avec sa tangente.
"""

from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.duality import constrained_quadratic
from course_core.optimize import quadratic
from course_core.scene import (
    Arrow,
    Contours,
    Curve,
    Handle,
    Hyperplane,
    Line,
    Panel,
    Points,
    Scene,
    Slider,
    remembered,
)

H, C = np.diag([1.0, 3.0]), np.zeros(2)  # J(w) = (w₁² + 3w₂²) / 2
NORMAL, ALONG = np.array([1.0, 1.0]), np.array([1.0, -1.0])
LEVELS = np.linspace(-3, 3, 61)
SCALE = 0.4  # des flèches raccourcies tiennent dans le cadre


@remembered
def J(W: Array) -> Array:
    return quadratic(H, C, W)


VALUES = J(np.array([constrained_quadratic(H, C, [NORMAL], [b]).w for b in LEVELS]))


def figure(
    b: Annotated[float, Slider("Contrainte $b$", -2.4, 2.4, step=0.2)] = 2.0,
    s: Annotated[float, Slider("Position sur la droite", -1.5, 1.5, step=0.05)] = -0.4,
) -> Scene:
    best, (u,) = constrained_quadratic(H, C, [NORMAL], [b])
    w = b / 2 * NORMAL + s * ALONG
    g = H @ w
    sliding = (g @ ALONG) / 2 * ALONG  # la composante du gradient le long de la droite
    plane = Panel(
        Contours(J, 7, resolution=41),
        Contours(J, [float(J(w))], role="model", resolution=41),
        Hyperplane(NORMAL, -b, role="ink", label="Contrainte"),
        Points([best], role="truth", marker="star", size=14, label="Minimiseur"),
        Arrow(w, w - SCALE * g, role="model", label=r"$-\nabla J$"),
        Arrow(w, w - SCALE * sliding, role="residual", label="Sa part le long de la droite"),
        Handle(w, "Point admissible", lambda x, y: {"s": (x - y) / 2}),
        x=(-3, 3),
        y=(-3, 3),
        labels=("$w_1$", "$w_2$"),
        equal=True,
    )
    value = Panel(
        Line(LEVELS, VALUES, role="truth", label=r"$J^\star(b)$"),
        Curve(lambda level: J(best) - u * (level - b), role="accent", dash="dashed", label="Pente $-u$"),
        Handle((b, float(J(best))), "Niveau de la contrainte", lambda x, y: {"b": x}, axis="x"),
        x=(-3, 3),
        y=(-1, 4),
        labels=("$b$", "Valeur optimale"),
    )
    aligned = np.allclose(sliding, 0)
    return Scene(
        plane,
        value,
        readouts={r"$J(\w)$": J(w), r"$J^\star(b)$": J(best), "Multiplicateur $u$": u},
        buttons={"Aller au minimiseur": {"s": best @ ALONG / 2}},
        note="Le gradient n’a plus de composante le long de la droite : c’est le minimiseur."
        if aligned
        else "",
    )
