"""Chaque classe a son plan de scores, et règne là où il passe au-dessus des deux autres.

Trois vecteurs de poids découpent le plan en trois secteurs, séparés par des demi-droites. En relief, le plus grand
des trois scores forme une coupe à trois facettes, dont les arêtes surplombent les frontières.
"""

from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.multiclass import softmax
from course_core.scene import (
    CLASSES,
    Arrow,
    Drag,
    DragPoints,
    Panel,
    Point,
    PointList,
    Polygon,
    Scene,
    Slider,
    Space,
    Table,
    Text,
)

WEIGHTS = np.array([[-1.7, -0.7], [1.8, -0.9], [0.1, 1.8]])
SQUARE = 4.0 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])


def cut(polygon: Array, w: Array, b: float) -> Array:
    """La partie d’un polygone convexe où wᵀx + b ≥ 0."""
    kept, scores = [], (polygon @ w + b).tolist()
    for start, here in enumerate(scores):
        end = (start + 1) % len(polygon)
        if here >= 0:
            kept.append(polygon[start])
        if here * scores[end] < 0:
            kept.append(polygon[start] + here / (here - scores[end]) * (polygon[end] - polygon[start]))
    return np.array(kept).reshape(-1, 2)


def figure(
    W: Annotated[PointList, DragPoints("Poids des classes", x=(-3, 3), y=(-3, 3))] = WEIGHTS,
    query: Annotated[Point, Drag("Point à classer")] = (2.6, 2.0),
    bias: Annotated[float, Slider("Biais de la classe C", -6, 6, step=0.1)] = 0.0,
) -> Scene:
    b = np.array([0, 0, bias])
    regions = {}
    for k in range(3):
        region = SQUARE
        for j in {0, 1, 2} - {k}:
            region = cut(region, W[k] - W[j], b[k] - b[j])
        if len(region) >= 3:
            regions[k] = region
    plane = Panel(
        [Polygon(region, role=CLASSES[k], opacity=0.16) for k, region in regions.items()],
        [Arrow((0, 0), W[k], role=CLASSES[k], label=f"Classe {name}") for k, name in enumerate("ABC")],
        Text(W + np.array([0, 0.2]), [r"$\w_A$", r"$\w_B$", r"$\w_C$"]),
        Text([(query[0], query[1] + 0.2)], [r"$\x$"]),
        x=(-4, 4),
        y=(-4, 4),
        labels=("$x_1$", "$x_2$"),
        equal=True,
    )
    envelope = Space(
        [Polygon(np.c_[P, P @ W[k] + b[k]], role=CLASSES[k], opacity=0.65) for k, P in regions.items()],
        [
            Polygon(np.c_[P, np.full(len(P), -7.9)], role=CLASSES[k], opacity=0.2, width=0)
            for k, P in regions.items()
        ],
        x=(-4.01, 4.01),
        y=(-4.01, 4.01),
        z=(-8, 16),
        labels=("$x_1$", "$x_2$", "Score"),
        view=(-80, 24),
        aspect=1.1,
    )
    scores = W @ query + b
    table = Table(
        {"Classe": list("ABC"), r"Score en $\x$": scores, "Probabilité": softmax(scores)},
        formats={r"Score en $\x$": ".2f", "Probabilité": ".3f"},
        highlight=[int(scores.argmax())],
    )
    shift = min(0.6, 3 - W[:, 0].max())
    return Scene(
        plane,
        envelope,
        table=table,
        buttons={"Décaler les trois vecteurs": {"W": W + np.array([shift, 0])}},
        note="" if len(regions) == 3 else "Une classe n’a le plus grand score nulle part dans le cadre.",
    )
