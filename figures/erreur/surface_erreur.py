"""Un point de l’espace des poids est une droite, et la meilleure droite est le minimum de l’erreur.

La surface d’erreur est un paraboloïde allongé, vue en relief puis en lignes de niveau. Une descente part du bord
et suit la vallée vers le fond. Un troisième panneau montre la droite atteinte, parmi les dix bureaux.
"""

from typing import Annotated

import numpy as np

from course_core.bases import with_constant
from course_core.checks import Array
from course_core.datasets import dublin
from course_core.optimize import gradient_descent
from course_core.regression import half_sum_gradient, half_sum_of_squares, least_squares
from course_core.scene import (
    Contours,
    Curve,
    Drag,
    Line,
    Panel,
    Player,
    Point,
    Points,
    Scene,
    Space,
    Surface,
    remembered,
)

SIZE, RENT = dublin().column("surface"), dublin().y
PHI = with_constant((SIZE - 500) / 100)  # w₀ : loyer à 500 pi² ; w₁ : prix de 100 pi² de plus
BEST = least_squares(PHI, RENT)
W0, W1 = (70, 570), (-30, 150)


@remembered
def error(W: Array) -> Array:
    """L’erreur de chaque ligne de W, en milliers."""
    return half_sum_of_squares(PHI, RENT, W) / 1000


def figure(
    start: Annotated[Point, Drag("Départ", panel=1)] = (130.0, 70.0),
    t: Annotated[int, Player("Itération", 0, 200, speed=25)] = 36,
) -> Scene:
    path = gradient_descent(half_sum_gradient.on(PHI, RENT), start, eta=0.01, steps=t)
    w = path[-1]
    relief = Space(
        Surface(error, opacity=0.75),
        Line(path[:, 0], path[:, 1], error(path), role="model", label="Descente"),
        Points([[*w, error(w)]], role="model"),
        x=W0,
        y=W1,
        z=(0, 150),
        labels=("$w_0$", "$w_1$", "$E$ (milliers)"),
        view=(-75, 35),
        aspect=1.7,
    )
    weights = Panel(
        Contours(error),
        Points([BEST], role="truth", marker="star", size=12, label="Minimum"),
        Line(path, dots=True, role="model", label="Descente"),
        x=W0,
        y=W1,
        labels=("$w_0$", "$w_1$"),
        title="Espace des poids",
    )
    data = Panel(
        Curve(
            lambda s: start[0] + start[1] * (s - 500) / 100,
            role="accent",
            dash="dashed",
            label="Droite de départ",
        ),
        Curve(lambda s: w[0] + w[1] * (s - 500) / 100, role="model", label="Descente"),
        Points(SIZE, RENT, role="data", label="Bureaux"),
        x=(450, 1050),
        y=(0, 900),
        labels=("Surface (pi²)", "Loyer (€)"),
        title="Espace des données",
    )
    readouts = {r"Poids $\w$": w, "Erreur $E$": np.round(1000 * error(w))}
    return Scene(relief, weights, data, rows=(1, 2), readouts=readouts)
