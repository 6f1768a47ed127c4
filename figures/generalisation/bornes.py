"""Ici, la borne de marge dépend aussi peu de la dimension que le risque réel, mais reste loin au-dessus de lui
(données synthétiques, $\\delta = 0{,}05$).

Le risque réel vaut un peu plus de deux pour cent. Les deux bornes décroissent avec le nombre d’exemples ; la borne de
marge passe sous un demi, tandis que celle de Vapnik et Chervonenkis reste au-dessus.
"""

import math
from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core.bounds import margin_bound, vc_radius
from course_core.checks import Array
from course_core.classification import zero_one_loss
from course_core.scene import HLine, Line, Panel, Scene, Slider, Steps

SIZES = [10, 20, 50, 100, 200, 500, 1000, 2000]
DIMENSIONS = [2, 5, 10, 20, 50, 100, 200]
NOISE = np.random.default_rng(0).standard_normal((DIMENSIONS[-1], SIZES[-1]))


@lru_cache(maxsize=8)
def experiment(D: int) -> tuple[list[Array], list[float]]:
    """Pour chaque N, les marges d’entraînement et le risque réel du score w ∝ Σ yₙxₙ, de norme 1."""
    spread = np.append(0.5, np.full(D - 1, 0.5 / math.sqrt(D - 1)))
    signed = spread * NOISE[:D].T  # les yₙxₙ
    signed[:, 0] += 1
    signed /= np.linalg.norm(signed, axis=1, keepdims=True)  # r = 1, et aucun score ne change de signe
    margins, risks = [], []
    for N in SIZES:
        w = signed[:N].sum(axis=0)
        w /= np.linalg.norm(w)
        margins.append(signed[:N] @ w)
        risks.append(math.erfc(w[0] / np.linalg.norm(spread * w) / math.sqrt(2)) / 2)  # une queue gaussienne
    return margins, risks


@lru_cache(maxsize=8)
def by_dimension(D: int) -> list[float]:
    return [zero_one_loss(m).mean() + vc_radius(len(m), D) for m in experiment(D)[0]]


def figure(
    D: Annotated[int, Steps("Dimension $D$", DIMENSIONS)] = 50,
    rho: Annotated[float, Slider(r"Marge exigée $\rho$", 0.05, 1, step=0.01)] = 0.5,
) -> Scene:
    margins, risks = experiment(D)
    by_margin = [margin_bound(m, rho, B=1, r=1) for m in margins]
    panel = Panel(
        HLine(0.5, role="muted", dash="dotted", label="Réponse au hasard"),
        Line(SIZES, by_dimension(D), dots=True, role="accent", label="Borne VC"),
        Line(SIZES, [bound.total for bound in by_margin], dots=True, role="model", label="Borne de marge"),
        Line(SIZES, risks, dots=True, role="truth", label="Risque réel"),
        x=(9, 2200),
        y=(0.01, 15),
        log="xy",
        labels=("Exemples $N$", "Taux d’erreur"),
        aspect=1.7,
    )
    last = by_margin[-1]
    return Scene(
        panel,
        readouts={
            "Rampe": round(last.ramp, 3),
            "Complexité": round(last.complexity, 3),
            "Borne de marge": round(last.total, 3),
            "Borne VC": round(by_dimension(D)[-1], 3),
            "Risque réel": round(risks[-1], 3),
        },
        note=r"Les valeurs affichées sont celles de $N = 2\,000$.",
    )
