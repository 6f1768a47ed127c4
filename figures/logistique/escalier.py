"""Le taux d’erreur est un escalier, plat presque partout ; une perte de substitution indique toujours où descendre
(données synthétiques).

Une droite sépare mal deux nuages, et les points mal classés sont entourés. En fonction du poids, le taux d’erreur
forme des marches, sous une courbe lisse et convexe. Dans le plan des deux paramètres, il forme une mosaïque de
paliers, tandis que la perte lisse a des lignes de niveau emboîtées.
"""

from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.classification import cross_entropy_gradient, logistic_loss, zero_one_loss
from course_core.datasets import two_gaussians
from course_core.scene import (
    Arrow,
    Classes,
    Contours,
    Curve,
    Handle,
    Line,
    Panel,
    Points,
    Raster,
    Regions,
    Scene,
    Slider,
    remembered,
)

CLOUDS = two_gaussians(14, distance=2.4, seed=3)
X, Y = CLOUDS.X, 2 * CLOUDS.y - 1  # codage ±1
PHI = np.column_stack([X, np.ones(len(Y))])
W, B = (-3, 5), (-4, 4)


def margins(P: Array) -> Array:
    """Les marges du score 2x₁ + w x₂ + b, pour chaque ligne (w, b) de P."""
    return Y * (2 * X[:, 0] + P[:, :1] * X[:, 1] + P[:, 1:])


def errors(P: Array) -> Array:
    return np.asarray(zero_one_loss(margins(P)).mean(axis=1))


def smooth(P: Array) -> Array:
    return np.asarray(logistic_loss(margins(P)).mean(axis=1) / np.log(2))


ERROR_MAP, SMOOTH_MAP = remembered(errors), remembered(smooth)


def figure(
    w: Annotated[float, Slider("Poids $w$", *W)] = -1.2,
    b: Annotated[float, Slider("Biais $b$", *B)] = 1.0,
) -> Scene:
    here = np.array([[w, b]])
    m = margins(here)[0]
    gradient = cross_entropy_gradient(PHI, CLOUDS.y, (2, w, b)) / np.log(2)
    descent = -gradient[1:]  # le poids de x₁ est fixé

    def along(values: Array) -> Array:
        return np.column_stack([values, np.full(len(values), b)])

    crossings = -(2 * X[:, 0] + b) / X[:, 1]  # les valeurs de w où la droite franchit un point
    jumps = np.sort(np.clip([*W, *crossings], *W))
    stairs = errors(along((jumps[:-1] + jumps[1:]) / 2))
    handle = Handle((w, b), "Paramètres", lambda x, y: {"w": x, "b": y})
    data = Panel(
        Regions(lambda P: P @ (2, w) + b, resolution=11),
        Classes(X, Y, labels=(r"$\tilde y = -1$", r"$\tilde y = +1$")),
        Points(X[m <= 0], ring=True, role="residual"),
        x=(-4, 4),
        y=(-3, 3),
        labels=("$x_1$", "$x_2$"),
        title="Le score $2x_1 + w x_2 + b$",
    )
    cut = Panel(
        Line(np.repeat(jumps, 2)[1:-1], np.repeat(stairs, 2), role="residual", label="Taux d’erreur"),
        Curve(lambda v: smooth(along(v)), samples=81, role="model", label="Perte lisse"),
        Points([[w, errors(here)[0]]], role="residual"),
        Points([[w, smooth(here)[0]]], role="model"),
        x=W,
        y=(0, 1.6),
        labels=("$w$", ""),
        title="Coupe à $b$ fixé",
    )
    mosaic = Panel(
        Raster(ERROR_MAP, limits=(0, 0.7), resolution=161, role="residual"),
        handle,
        x=W,
        y=B,
        labels=("$w$", "$b$"),
        title="Taux d’erreur : des paliers",
        grid=False,
    )
    bowl = Panel(
        Contours(SMOOTH_MAP, 8, resolution=41),
        Arrow((w, b), here[0] + 2 * descent, role="model"),
        handle,
        x=W,
        y=B,
        labels=("$w$", "$b$"),
        title="Perte lisse : une pente",
    )
    readouts = {"Fautes sur 14": int(np.sum(m <= 0)), "Perte lisse": smooth(here)[0]}
    return Scene(data, cut, mosaic, bowl, readouts=readouts)
