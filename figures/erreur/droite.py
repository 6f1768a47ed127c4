"""Chaque trait rouge est un résidu ; l’erreur $E$ est la demi-somme de leurs carrés.

Dix bureaux, loyer en fonction de la surface. Une droite trop plate passe au-dessus des petits bureaux et
au-dessous des grands. Un tableau donne la prédiction, le résidu et son carré pour chacun.
"""

from typing import Annotated

import numpy as np

from course_core.bases import with_constant
from course_core.datasets import dublin
from course_core.regression import half_sum_of_squares, least_squares
from course_core.scene import (
    Curve,
    DragPoints,
    Handle,
    Panel,
    PointList,
    Points,
    Scene,
    Segments,
    Slider,
    Table,
)

OFFICES = np.column_stack([dublin().column("surface"), dublin().y])
LEFT, RIGHT = 440, 1060  # les surfaces où l’on tient la droite
W0, W1 = (-300, 1200), (-1, 1.2)  # la course des curseurs
AREAS, RENTS = (400, 1100), (200, 750)  # le cadre


def through(left: float, right: float) -> dict[str, float]:
    """Les poids de la droite qui prédit ces deux loyers aux surfaces LEFT et RIGHT."""
    slope = (right - left) / (RIGHT - LEFT)
    return {"w0": left - slope * LEFT, "w1": slope}


def figure(
    w0: Annotated[float, Slider("Biais $w_0$", *W0, step=5, unit="€")] = 260.0,
    w1: Annotated[float, Slider("Pente $w_1$", *W1, step=0.005)] = 0.28,
    offices: Annotated[PointList, DragPoints("Bureau", x=(470, 1030))] = OFFICES,
) -> Scene:
    x, y = offices.T
    f = w0 + w1 * x
    r = y - f
    Phi = with_constant(x)
    best = least_squares(Phi, y)
    error, least = half_sum_of_squares(Phi, y, np.vstack([(w0, w1), best]))
    left, right = w0 + w1 * LEFT, w0 + w1 * RIGHT
    plane = Panel(
        Segments(np.column_stack([x, f]), offices, role="residual", label="Résidus"),
        Curve(lambda s: w0 + w1 * s, role="model", label="Modèle"),
        Points(offices, role="data", label="Bureaux"),
        Handle((LEFT, left), "Bout gauche de la droite", lambda _, h: through(h, right), axis="y"),
        Handle((RIGHT, right), "Bout droit de la droite", lambda _, h: through(left, h), axis="y"),
        x=AREAS,
        y=RENTS,
        labels=("Surface (pi²)", "Loyer (€)"),
    )
    columns = {"$x_n$": x, "$y_n$": y, "$f(x_n)$": f, "$r_n$": r, "$r_n^2$": r**2}
    formats = dict(zip(columns, (".0f", ".0f", ".1f", ".1f", ".0f"), strict=True))
    reachable = W0[0] <= best[0] <= W0[1] and W1[0] <= best[1] <= W1[1]
    note = "" if reachable else "Avec ces bureaux, la meilleure droite est hors de portée des curseurs."
    ends = w0 + w1 * np.array(AREAS)
    if ends.max() <= RENTS[0] or ends.min() >= RENTS[1]:
        note = "La droite est sortie du cadre : ramenez-la avec les curseurs."
    return Scene(
        plane,
        readouts={"Erreur $E$": round(error), "Plus petite erreur possible": round(least)},
        table=Table(columns, formats=formats, highlight=[int(np.argmax(r**2))]),
        note=note,
        buttons={"Meilleure droite": {"w0": best[0], "w1": best[1]}},
    )
