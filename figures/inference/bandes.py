"""La bande de la moyenne se pince au centre ; celle d’une observation y ajoute le bruit (données synthétiques).

Huit points entourent une droite. Une bande étroite, en forme de sablier, est incluse dans une bande plus large. Toutes
deux s’évasent à droite, où il n’y a plus de données.
"""

from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core.bases import with_constant
from course_core.inference import LinearSummary, linear_summary
from course_core.scene import Band, DragPoints, Line, Panel, PointList, Points, Scene, Slider, Steps, VLine
from figures.inference._shared import LEVELS

MOST, GRID = 48, np.linspace(0, 10, 81)
INPUTS = 1 + 4 * ((0.1 + 0.618034 * np.arange(MOST)) % 1)
STREAM = np.c_[INPUTS, 2 + 0.5 * INPUTS + np.random.default_rng(1).normal(0, 0.6, MOST)]
START = STREAM[:8]


@lru_cache(maxsize=1)
def fitted(x: tuple[float, ...], y: tuple[float, ...]) -> LinearSummary:
    return linear_summary(with_constant(x), y)


def figure(
    x0: Annotated[float, Slider("Nouvelle entrée $x_0$", 0, 10, step=0.1)] = 7.0,
    level: Annotated[float, Steps("Confiance", LEVELS)] = 0.95,
    points: Annotated[PointList, DragPoints("Exemples", count=(3, MOST))] = START,
) -> Scene:
    (x, y), n = points.T, len(points)
    marks, note = [], "Toutes les entrées sont égales : la pente n’est pas déterminée."
    noise = mean_radius = new_radius = None
    if np.ptp(x) > 1e-6:
        fit, Phi = fitted(tuple(x), tuple(y)), with_constant(np.append(GRID, x0))
        mean, new = fit.mean_interval(Phi, level), fit.prediction_interval(Phi, level)
        marks = [
            Band(GRID, *new[:-1].T, role="accent", opacity=0.12, label="Nouvelle observation"),
            Band(GRID, *mean[:-1].T, role="model", opacity=0.25, label="Moyenne"),
            Line(GRID, Phi[:-1] @ fit.w, label="Moyenne"),
        ]
        noise, mean_radius, new_radius = fit.sigma, np.ptp(mean[-1]) / 2, np.ptp(new[-1]) / 2
        note = (
            ""
            if x.min() <= x0 <= x.max()
            else "Vous extrapolez : rien ne dit que la relation reste affine ici."
        )
    panel = Panel(
        marks,
        VLine(x0, role="muted", dash="dashed"),
        Points(points),
        x=(0, 10),
        y=(-1, 11),
        labels=("$x$", "$y$"),
        aspect=1.6,
    )
    return Scene(
        panel,
        readouts={
            "$N$": n,
            r"$\hat\sigma$": noise,
            "Rayon, moyenne": mean_radius,
            "Rayon, observation": new_radius,
        },
        note=note,
        buttons={"Dix points de plus": {"points": np.vstack([points, STREAM[n : n + 10]])}},
    )
