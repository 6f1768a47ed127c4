"""Entre deux classes gaussiennes, la frontière de Bayes est droite si les covariances sont égales, et courbe sinon
(données synthétiques).

Entre deux nuages aux ellipses identiques passe une droite, qui n’est pas perpendiculaire au segment joignant
leurs centres. Le long de ce segment, la log-cote est une fonction affine.
"""

from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.classification import gaussian_log_density, logit
from course_core.scene import Classes, Curve, Drag, Ellipse, HLine, Line, Panel, Point, Regions, Scene, Slider

SIGMA = np.array([[2.0, 0.5], [0.5, 1.0]])
RNG = np.random.default_rng(4)
NOISE, RANK = RNG.normal(size=(100, 2)) @ np.linalg.cholesky(SIGMA).T, (np.arange(100) + 0.5) / 100


def figure(
    mean0: Annotated[Point, Drag(r"Centre $\bmu_0$")] = (-1.6, -1.2),
    mean1: Annotated[Point, Drag(r"Centre $\bmu_1$")] = (1.6, 1.8),
    prior: Annotated[float, Slider(r"Proportion $\pi_1$", 0.05, 0.95, step=0.05)] = 0.5,
    ratio: Annotated[float, Slider(r"Rapport $\bSigma_1 / \bSigma_0$", 0.2, 3, step=0.1)] = 1.0,
) -> Scene:
    means = np.array([mean0, mean1])
    y = (prior > RANK).astype(np.intp)  # codage {0, 1}
    X = means[y] + np.sqrt(ratio) ** y[:, None] * NOISE

    def log_odds(P: Array) -> Array:
        evidence = gaussian_log_density(P, mean1, ratio * SIGMA) - gaussian_log_density(P, mean0, SIGMA)
        return evidence + logit(prior)

    plane = Panel(
        Regions(log_odds, resolution=45),
        Classes(X, y, labels=("$y = 0$", "$y = 1$"), size=6, opacity=0.65),
        Ellipse(mean0, [1, 2], SIGMA, role="negative"),
        Ellipse(mean1, [1, 2], ratio * SIGMA, role="positive"),
        Line(means, role="ink", dash="dotted"),
        x=(-6, 6),
        y=(-5, 5),
        labels=("$x_1$", "$x_2$"),
        equal=True,
    )
    cut = Panel(
        HLine(0, role="muted"),
        Curve(lambda s: log_odds(means[0] + np.outer(s, means[1] - means[0])), samples=61, role="model"),
        x=(-1, 2),
        y=(-18, 18),
        x_ticks={0: r"$\bmu_0$", 0.5: "milieu", 1: r"$\bmu_1$"},
        labels=("Le long des pointillés", "Log-cote"),
        aspect=0.9,
    )
    if not np.isclose(ratio, 1):
        note = "Covariances différentes : la log-cote est de degré 2, et la frontière se courbe."
    elif np.allclose(mean0, mean1):
        note = "Les deux lois sont confondues : seule la proportion des classes renseigne sur $y$."
    else:
        note = "Même covariance : la log-cote est affine, et la frontière est une droite."
    return Scene(plane, cut, note=note)
