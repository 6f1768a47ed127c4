"""Le meilleur pas s’arrête là où la droite de recherche frôle une ligne de niveau : le suivant part à angle droit.

La trajectoire descend la vallée en escalier. La droite du pas en cours est tangente à une ellipse. Le second
panneau montre l’objectif le long de cette droite : une parabole, dont le pas choisi atteint le fond.
"""

from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.optimize import exact_line_search, quadratic
from course_core.scene import (
    Contours,
    Curve,
    Drag,
    Ellipse,
    Line,
    Panel,
    Player,
    Point,
    Points,
    RightAngle,
    Scene,
)
from figures.optimisation._bowl import AXES, BEST, MU, A, B, bowl

STEPS = 20
WORST = BEST + AXES @ (-10.5 / MU)  # le gradient y fait 45° avec les deux axes


@lru_cache(maxsize=1)
def descent(start: Point) -> Array:
    return exact_line_search(A, B, start, steps=STEPS + 1)


def figure(
    start: Annotated[Point, Drag("Départ")] = (-3.0, -0.3),
    t: Annotated[int, Player("Pas examiné", 1, STEPS, speed=1.5)] = 2,
) -> Scene:
    path = descent(start)
    excess = quadratic(A, np.zeros(2), path - BEST)  # ½ eᵀAe, où e est l’écart au minimiseur
    before, after = path[t - 1], path[t]
    g = A @ before - B
    moving = excess[t - 1] > 1e-12
    eta = float(np.linalg.norm(after - before) / np.linalg.norm(g)) if moving else None
    left = excess[t] / excess[t - 1] if moving else None
    along = 12 * g / np.hypot(*g) if moving else np.zeros(2)
    plane = Panel(
        Contours(bowl, resolution=45),
        Ellipse(BEST, np.sqrt(2 * excess[t]), np.linalg.inv(A), role="positive", label="Niveau atteint"),
        Line([before - along, before + along], role="accent", dash="dashed", label="Droite de recherche"),
        Line(path, role="model", opacity=0.35),
        Line(path[: t + 1], dots=True, role="model", label="Itérés"),
        RightAngle(after, before, path[t + 1]) if excess[t] > 0.01 else None,
        Points([BEST], role="truth", marker="star", size=13, label="Minimum"),
        x=(-3.6, 3.4),
        y=(-1.5, 1.5),
        labels=("$w_1$", "$w_2$"),
        equal=True,
    )

    def share_left(etas: Array) -> Array:
        """La part de l’excès qui resterait après chacun de ces pas."""
        gaps = before - np.outer(etas, g) - BEST
        return np.asarray(quadratic(A, np.zeros(2), gaps) / excess[t - 1])

    section = Panel(
        Curve(share_left, role="accent"),
        Points([[0, 1], [eta, left]], role="model", size=10) if eta and left is not None else None,
        x=(0, 0.55),
        y=(0, 1.3),
        labels=(r"Pas $\eta$", "Excès restant"),
        title="L’objectif le long de la droite",
        aspect=2.8,
    )
    return Scene(
        plane,
        section,
        rows=(1, 1),
        readouts={r"Pas exact $\eta_t$": eta, "Part de l’excès qui reste": left},
        note="" if moving else "Le minimum est atteint : il n’y a plus de direction où chercher.",
        buttons={
            "Pire départ": {"start": tuple(WORST)},
            "Départ sur un axe": {"start": tuple(BEST - 5 * AXES[:, 0])},
        },
    )
