"""À pas fixe, la descente de sous-gradient tremble sans fin autour de l’optimum ; à pas décroissant, elle s’y pose.

À gauche, les frontières des deux descentes sont proches de la frontière exacte des huit points. À droite, l’objectif à pas
fixe oscille au-dessus de la valeur optimale, tandis que l’objectif à pas décroissant s’en rapproche.
"""

from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.optimize import subgradient_descent
from course_core.scene import (
    Classes,
    HLine,
    Hyperplane,
    Line,
    Mark,
    Panel,
    Player,
    Scene,
    Steps,
    Switch,
    VLine,
)
from course_core.svm import fit_svm, primal_objective, primal_subgradient_on
from figures.svm._dessin import AXES, EIGHT, SIGNS

X, Y = EIGHT[:, :2], EIGHT[:, 2]
C, STEPS, TOP = 1.0, 500, 2
EXACT = fit_svm(X, Y, C)
TIMES = np.arange(1, STEPS + 1)


@lru_cache
def descend(eta: float, decreasing: bool, centered: bool) -> tuple[Array, Array]:
    """Les itérés θ = (b, w), ramenés aux coordonnées d’origine, et leur objectif."""
    origin = X.mean(axis=0) if centered else np.zeros(2)
    subgradient = primal_subgradient_on(X - origin, Y, C)
    path = subgradient_descent(subgradient, np.zeros(3), eta=eta, steps=STEPS, decreasing=decreasing)[1:]
    path[:, 0] -= path[:, 1:] @ origin
    return path, primal_objective(X, Y, path, C)


def figure(
    eta: Annotated[float, Steps(r"Pas fixe $\eta$", [0.001, 0.003, 0.01, 0.03, 0.1])] = 0.03,
    t: Annotated[int, Player("Itération", 1, STEPS, speed=40)] = STEPS,
    centered: Annotated[bool, Switch("Centrer les entrées")] = True,
) -> Scene:
    boundaries: list[Mark] = []
    curves: list[Mark] = []
    readouts, note = {}, ""
    for label, role, (path, objective) in (
        ("Pas fixe", "accent", descend(eta, False, centered)),
        ("Pas $1/t$", "model", descend(1.0, True, centered)),
    ):
        boundaries.append(Hyperplane(path[t - 1, 1:], path[t - 1, 0], role=role, label=label))
        curves.append(Line(TIMES[:t], objective[:t], role=role, width=1.3, label=label))
        readouts[label] = objective[t - 1]
        if objective[:t].min() > TOP:
            note = "L’objectif d’une descente est encore trop haut pour entrer dans le cadre."
    plane = Panel(
        boundaries,
        Hyperplane(EXACT.w, EXACT.b, role="truth", dash="dashed", label="Optimum exact"),
        Classes(X, Y, labels=SIGNS),
        x=(-1, 9),
        y=(-1.5, 8.5),
        labels=AXES,
        equal=True,
    )
    values = Panel(
        VLine(t, role="muted"),
        curves,
        HLine(EXACT.primal, role="truth", dash="dashed", label="Optimum exact"),
        x=(0, STEPS),
        y=(0.08, TOP),
        log="y",
        labels=("Itération", "Objectif $P$"),
        aspect=1,
        y_ticks=[0.1, 0.2, 0.5, 1, 2],
    )
    if not centered:
        note = (
            "Sans centrage, le biais s’égare au départ, et les pas en $1/t$ sont trop courts pour le ramener."
        )
    return Scene(
        plane,
        values,
        readouts={**readouts, "Optimum": EXACT.primal},
        note=note,
    )
