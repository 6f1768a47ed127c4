"""Un modèle linéaire est une somme de formes fixes, dont on ne règle que la hauteur (données synthétiques).

Une constante et quatre cloches, tracées en traits fins, s’additionnent en une courbe épaisse qui monte puis descend
au milieu d’un nuage de points.
"""

from typing import Annotated

import numpy as np

from course_core import bases
from course_core.checks import Array
from course_core.regression import least_squares, squared_error
from course_core.scene import SERIES, Choice, Line, Panel, Points, Scene, Slider

NAMES = {
    "poly": "Polynômes",
    "gauss": "Gaussiennes",
    "sigm": "Sigmoïdes",
    "fourier": "Fourier",
    "spline": "Splines",
}
LOW, HIGH = -2, 2.4
CENTERS = np.linspace(-0.75, 0.75, 4)
GRID, X = np.linspace(-1, 1, 121), np.linspace(-0.95, 0.95, 20)
Y = 0.4 - np.sin(np.pi * X) + np.random.default_rng(1).normal(0, 0.12, 20)


def columns(x: Array) -> dict[str, Array]:
    """Cinq fonctions de chaque famille."""
    return {
        "poly": bases.polynomial(x, 4),
        "gauss": bases.gaussian(x, CENTERS, 0.22),
        "sigm": bases.sigmoidal(x, CENTERS, 0.1),
        "fourier": bases.fourier(x, 2, period=2),
        "spline": bases.splines(x, np.linspace(-1, 1, 4), degree=2),
    }


ON_GRID, ON_DATA = columns(GRID), columns(X)
BEST = {name: least_squares(Phi, Y) for name, Phi in ON_DATA.items()}


def figure(
    basis: Annotated[str, Choice("Base", NAMES)] = "gauss",
    w0: Annotated[float, Slider("$w_0$", -3, 3, step=0.01)] = 0.4,
    w1: Annotated[float, Slider("$w_1$", -3, 3, step=0.01)] = 0.7,
    w2: Annotated[float, Slider("$w_2$", -3, 3, step=0.01)] = 0.9,
    w3: Annotated[float, Slider("$w_3$", -3, 3, step=0.01)] = -0.9,
    w4: Annotated[float, Slider("$w_4$", -3, 3, step=0.01)] = -0.7,
) -> Scene:
    w = np.array([w0, w1, w2, w3, w4])
    terms = ON_GRID[basis] * w
    curves = np.column_stack([terms, terms.sum(axis=1)])
    lost = ((curves < LOW) | (curves > HIGH)).all(axis=0).any()
    plane = Panel(
        [Line(GRID, terms[:, j], role=SERIES[j + 1], width=1.3, label=rf"$w_{j}\phi_{j}$") for j in range(5)],
        Points(X, Y, size=7, label="Exemples"),
        Line(GRID, curves[:, -1], width=3.4, label="Somme $f$"),
        x=(-1, 1),
        y=(LOW, HIGH),
        labels=("$x$", "$y$"),
    )
    return Scene(
        plane,
        readouts={"Erreur quadratique moyenne": squared_error(ON_DATA[basis], Y, w)},
        note="Avec ces poids, au moins une courbe passe entièrement hors du cadre." if lost else "",
        buttons={
            "Ajuster aux exemples": {f"w{j}": BEST[basis][j] for j in range(5)},
            "Tout annuler": {f"w{j}": 0 for j in range(5)},
        },
    )
