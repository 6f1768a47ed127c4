"""Chaque choix de multiplicateurs propose une bande et prouve une borne inférieure ; au sommet du dual, les
deux sont exactes.

À gauche, la fonction duale forme une colline dans le plan des multiplicateurs de A et de B. Le point choisi n’est pas
au sommet. À droite, la bande qu’il définit est mal orientée : B est à l’intérieur, et A ne la touche pas.
"""

from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.optimize import quadratic
from course_core.scene import Classes, Contours, Drag, Panel, Point, Points, Scene, Text, remembered
from figures.svm._dessin import AXES, EIGHT, SIGNS, band, names

X, Y = EIGHT[:, :2], EIGHT[:, 2]
A, B, D = 0, 1, 3
EDGES = X[D] - X[[A, B]]  # comme α_D = α_A + α_B, on a w = α_A (x_D − x_A) + α_B (x_D − x_B)
TOP = (0.05, 0.05)


@remembered
def dual(alphas: Array) -> Array:
    """g = Σ αₙ − ½‖w‖², vue comme l’opposée d’une quadratique en (α_A, α_B)."""
    return -quadratic(EDGES @ EDGES.T, (2, 2), alphas)


def advice(name: str, margin: float) -> str:
    if margin < 1 - 1e-9:
        return rf"{name} est dans la bande ou au-delà : augmentez $\alpha_{name}$."
    if margin > 1 + 1e-9:
        return rf"{name} ne touche pas la bande : diminuez $\alpha_{name}$."
    return f"{name} est sur le bord."


def figure(
    alphas: Annotated[Point, Drag(r"$(\alpha_A, \alpha_B)$", x=(0, 0.12), y=(0, 0.12), step=0.005)] = (
        0.085,
        0.01,
    ),
) -> Scene:
    w = np.array(alphas) @ EDGES
    b = 1 - w @ X[D]  # le biais qui met D sur son bord
    margins = Y * (X @ w + b)
    hill = Panel(
        Contours(dual, [-0.1, -0.04, 0.01, 0.05, 0.075, 0.09, 0.0975], fill="high", resolution=41),
        Points(TOP, marker="star", size=13, role="truth", label="Sommet"),
        Text((0.1, 0.113), r"$g(\balpha)$", side="center"),
        x=(0, 0.12),
        y=(0, 0.12),
        labels=(r"$\alpha_A$", r"$\alpha_B$"),
        equal=True,
    )
    plane = Panel(
        band(w, b),
        Classes(X, Y, labels=SIGNS),
        Points(X[margins < 1 - 1e-9], ring=True, role="residual", label="Contrainte violée"),
        names(X, Y),
        x=(-1.2, 9.2),
        y=(-1.7, 8.7),
        labels=AXES,
        equal=True,
    )
    solved = np.allclose(alphas, TOP)
    return Scene(
        hill,
        plane,
        readouts={
            r"$\alpha_A$": alphas[0],
            r"$\alpha_B$": alphas[1],
            "$m_A$": round(margins[A], 3),
            "$m_B$": round(margins[B], 3),
            r"Borne $g(\balpha)$": round(float(dual(np.array(alphas))), 5),
        },
        note="Au sommet, A, B et D sont sur le bord et aucune contrainte n’est violée : c’est l’optimum."
        if solved
        else f"{advice('A', margins[A])} {advice('B', margins[B])}",
        buttons={"Aller au sommet": {"alphas": TOP}},
    )
