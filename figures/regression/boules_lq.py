r"""En grandissant, les ellipses du risque rencontrent souvent la boule $\ell_1$ par un coin, où un poids est nul.

Des ellipses concentriques entourent la solution des moindres carrés. La plus grande touche un losange centré sur
l’origine en son sommet supérieur, situé sur l’axe vertical.
"""

from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.optimize import quadratic
from course_core.scene import (
    Drag,
    Ellipse,
    HLine,
    Panel,
    Player,
    Point,
    Points,
    Polygon,
    Scene,
    Slider,
    VLine,
)

A = np.array([[1.0, 0.35], [0.35, 1.0]])  # ΦᵀΦ / N
TURN = np.linspace(0, 2 * np.pi, 1441)
CIRCLE = np.c_[np.cos(TURN), np.sin(TURN)].round(12)  # l’arrondi met les quatre pôles exactement sur les axes


@lru_cache(maxsize=1)
def sphere(q: float) -> Array:
    """Le bord de la boule unité."""
    return np.asarray(CIRCLE / np.sum(np.abs(CIRCLE) ** q, axis=1, keepdims=True) ** (1 / q))


def figure(
    q: Annotated[float, Slider("Exposant $q$", 0.5, 4, step=0.1)] = 1.0,
    growth: Annotated[int, Player("Croissance des ellipses (%)", 0, 100, speed=40)] = 100,
    least: Annotated[Point, Drag("Moindres carrés")] = (0.6, 2.0),
) -> Scene:
    center, border = np.array(least), sphere(q)
    inside = np.sum(np.abs(center) ** q) <= 1
    candidates = center[None] if inside else border
    excess = 2 * quadratic(A, np.zeros(2), candidates - center)  # R̂(w) − R̂(ŵ)
    w = candidates[excess.argmin()]
    radius = np.sqrt(excess.min()) * growth / 100
    plane = Panel(
        HLine(0),
        VLine(0),
        Polygon(border[::4], role="truth", label=r"$\abs{w_1}^q + \abs{w_2}^q \le 1$"),
        Ellipse(
            center,
            radius * np.array([1 / 3, 2 / 3, 1]),
            np.linalg.inv(A),
            role="residual",
            opacity=0.06,
            label="Niveaux du risque",
        ),
        Points([w], role="model", size=12, label="Solution", opacity=1 if growth == 100 else 0.3),
        x=(-3.6, 3.6),
        y=(-1.4, 3.7),
        labels=("$w_1$", "$w_2$"),
        equal=True,
        grid=False,
    )
    if inside:
        note = "Les moindres carrés respectent déjà la contrainte : elle ne change rien."
    elif q <= 1 and not w.all():
        note = "Le contact a lieu sur un coin : un poids est exactement nul."
    else:
        note = "Le contact a lieu là où le bord est lisse."
    return Scene(plane, readouts={r"Solution $\w$": w.round(2), "Boule convexe": q >= 1}, note=note)
