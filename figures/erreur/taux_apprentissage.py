r"""Trop petit, le pas fait traîner la descente ; au-delà de $2/\mu_{\max}$, il la fait diverger.

À gauche, sur des lignes de niveau circulaires, un grand pas saute d’un côté à l’autre du minimum en s’en
rapprochant, tandis qu’un petit pas avance lentement. À droite, l’erreur des deux descentes au fil des itérations.
"""

from typing import Annotated

import numpy as np

from course_core.bases import standardize, with_constant
from course_core.checks import Array
from course_core.datasets import dublin
from course_core.optimize import gradient_descent
from course_core.regression import half_sum_gradient, half_sum_of_squares, least_squares
from course_core.scene import (
    Choice,
    Contours,
    HLine,
    Line,
    Panel,
    Points,
    Scene,
    Slider,
    Switch,
    Text,
    remembered,
)

SIZE, RENT = dublin().column("surface"), dublin().y
STEPS = 30


class Problem:
    """Ce qui ne dépend que des unités de la surface."""

    def __init__(self, size: Array, start: tuple[float, float], mirrored: list[int]) -> None:
        Phi = with_constant(size)
        self.start, self.best = np.array(start), least_squares(Phi, RENT)
        self.limit = 2 / np.linalg.eigvalsh(Phi.T @ Phi).max()
        self.error = remembered(half_sum_of_squares.on(Phi, RENT))
        self.gradient = half_sum_gradient.on(Phi, RENT)
        # Le petit pas part d’un point de même erreur, pour que les deux trajets ne se recouvrent pas.
        other = self.start.copy()
        other[mirrored] = (2 * self.best - self.start)[mirrored]
        self.slow = gradient_descent(self.gradient, other, eta=self.limit / 40, steps=STEPS)


RAW = Problem(SIZE, (300.0, -0.1), mirrored=[0, 1])
STANDARDIZED = Problem(standardize(SIZE), (150.0, -120.0), mirrored=[1])


def figure(
    units: Annotated[str, Choice("Surface", ["standardisée", "brute"])] = "standardisée",
    eta: Annotated[float, Slider(r"Pas $\eta$", 0.005, 0.25, step=0.005)] = 0.18,
    tiny: Annotated[float, Slider(r"Pas $\eta$ (surface brute)", 1e-9, 1e-6, log=True)] = 3e-7,
    decay: Annotated[bool, Switch("Décroissance ($c = 10$)")] = False,
) -> Scene:
    raw = units == "brute"
    problem, step = (RAW, tiny) if raw else (STANDARDIZED, eta)
    error, best, limit, slow = problem.error, problem.best, problem.limit, problem.slow
    path = gradient_descent(
        problem.gradient, problem.start, eta=step, steps=STEPS, decay=10 if decay else np.inf
    )
    # Les rebonds se font sur une même droite : seuls des numéros permettent de les suivre.
    bounces = not raw and not decay and 0.72 < step / limit < 0.96
    weights = Panel(
        Contours(error),
        Line(path, dots=True, role="model", label="Votre pas"),
        Line(slow, dots=True, role="accent", label="Un pas trop petit"),
        Points([best], role="truth", marker="star", size=13, label="Minimum"),
        Text(path[:4], ["0", "1", "2", "3"], side="below-right", role="model") if bounces else None,
        x=(-400, 400) if raw else (30, 880),
        y=(-0.3, 1.5) if raw else (-250, 450),
        labels=("$w_0$", "$w_1$"),
        equal=not raw,
        aspect=1.15,
    )
    curves = Panel(
        HLine(error(best), role="truth", dash="dashed", label="Minimum"),
        Line(np.arange(STEPS + 1), error(slow), role="accent", label="Un pas trop petit"),
        Line(np.arange(STEPS + 1), error(path), dots=True, role="model", label="Votre pas"),
        x=(0, STEPS),
        y=(1e3, 1e7),
        log="y",
        labels=("Itération", "Erreur $E$"),
        aspect=1.15,
    )
    if step >= limit:
        note = (
            "Le pas part au-dessus de la limite, puis décroît."
            if decay
            else "Le pas n’est pas sous la limite : la descente ne converge pas."
        )
    elif step < 0.1 * limit:
        note = "Le pas est trop petit : la descente traîne."
    elif raw:
        note = "La descente gagne la vallée, mais n’y avance pas : le biais reste à sa valeur de départ."
    else:
        note = "Le pas saute par-dessus le minimum, mais s’en rapproche." if step > 0.51 * limit else ""
    readouts = {
        r"Limite $2/\mu_{\max}$": limit,
        "Erreur finale": error(path[-1]),
        "Erreur minimale": error(best),
    }
    return Scene(weights, curves, readouts=readouts, note=note, hide=["eta" if raw else "tiny"])
