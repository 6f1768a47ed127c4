"""Chaque observation multiplie la loi des poids par une bande de vraisemblance, et la resserre (données synthétiques).

Dans le plan des poids, le dernier exemple favorise une bande oblique. La loi a posteriori est une ellipse, bien plus
petite que le cercle de la loi a priori. Les droites qu’on en tire se pincent près des deux exemples et s’écartent ailleurs.
"""

from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.inference import posterior
from course_core.scene import (
    Band,
    DragPoints,
    Ellipse,
    Line,
    Panel,
    PointList,
    Points,
    Raster,
    Scene,
    Slider,
)

TRUE, MOST = np.array([-0.4, 0.8]), 30
INPUTS = 1.8 * ((0.32 + 0.618034 * np.arange(MOST)) % 1) - 0.9
STREAM = np.c_[INPUTS, TRUE[0] + TRUE[1] * INPUTS + np.random.default_rng(0).normal(0, 0.2, MOST)]
START, GRID, BOX = STREAM[:2], np.linspace(-1, 1, 41), (-2.2, 2.2)
ON_GRID = np.c_[np.ones_like(GRID), GRID]


def figure(
    sigma: Annotated[float, Slider(r"Bruit supposé $\sigma$", 0.05, 1, step=0.01)] = 0.2,
    tau: Annotated[float, Slider(r"Largeur a priori $\tau$", 0.05, 2, step=0.01)] = 1.0,
    points: Annotated[PointList, DragPoints("Exemples", panel=2, count=(0, MOST))] = START,
) -> Scene:
    (x, y), n = points.T, len(points)
    law = posterior(np.c_[np.ones(n), x], y, noise_variance=sigma**2, prior_variance=tau**2)
    draws, spread = law.sample(12), law.predictive(ON_GRID)

    def last_likelihood(W: Array) -> Array:
        return np.asarray(np.exp(-((y[-1] - W @ (1, x[-1])) ** 2) / (2 * sigma**2)))

    truth = Points([TRUE], role="truth", marker="star", size=12, label="Vérité")
    likelihood = Panel(
        Raster(last_likelihood, limits=(0, 1), role="accent") if n else None,
        truth,
        x=BOX,
        y=BOX,
        labels=("$w_0$", "$w_1$"),
        equal=True,
        title="Vraisemblance du dernier point",
    )
    weights = Panel(
        Ellipse((0, 0), 2 * tau, role="muted", dash="dashed", label="Loi a priori"),
        Ellipse(law.mean, [1, 2], law.covariance, opacity=0.15, width=1.2, label="Loi a posteriori"),
        Points(draws, role="model", size=4, label="Tirages"),
        truth,
        x=BOX,
        y=BOX,
        labels=("$w_0$", "$w_1$"),
        equal=True,
        title="Loi des poids",
    )
    data = Panel(
        Band(
            GRID,
            spread.mean - 2 * spread.model_std,
            spread.mean + 2 * spread.model_std,
            label="Loi a posteriori",
        ),
        Line(GRID, draws @ ON_GRID.T, width=1, opacity=0.5, label="Tirages"),
        Line(GRID, ON_GRID @ TRUE, role="truth", dash="dashed", label="Vérité"),
        Points(points),
        Points(points[-1:], ring=True, role="accent"),
        x=(-1, 1),
        y=(-2, 2),
        labels=("$x$", "$y$"),
        aspect=2.2,
    )
    note = "" if n else "Sans observation, la loi des poids est la loi a priori."
    if 2 * tau >= np.hypot(*BOX):
        note += " Le cercle a priori est trop grand pour le cadre."
    return Scene(
        likelihood,
        weights,
        data,
        readouts={
            "$N$": n,
            "MAP": law.mean.round(2),
            r"$\lambda = \sigma^2/(N\tau^2)$": sigma**2 / (n * tau**2) if n else None,
        },
        note=note.strip(),
        buttons={
            "Observer un point de plus": {"points": np.vstack([points, STREAM[n : n + 1]])},
            "Tout oublier": {"points": STREAM[:0]},
        },
    )
