r"""La direction de $\w$ oriente la marche, le biais la déplace, et la norme de $\w$ la rend plus ou moins raide.

Vue de dessus, la probabilité passe de 0 à 1 en traversant une droite perpendiculaire au vecteur des poids. Deux
parallèles marquent les niveaux 0,1 et 0,9. En relief, c’est une marche aux bords arrondis.
"""

from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.classification import sigmoid
from course_core.scene import (
    Arrow,
    Drag,
    Hyperplane,
    Line,
    Panel,
    Point,
    Raster,
    Scene,
    Slider,
    Space,
    Surface,
)

SIDE = (-4, 4)
DASHED = np.log([1 / 9, 9])  # les scores qui donnent p = 0,1 et p = 0,9


def figure(
    w: Annotated[Point, Drag(r"Vecteur $\w$")] = (1.6, 1.0),
    b: Annotated[float, Slider("Biais $b$", -5, 5, step=0.1)] = 0.0,
    scale: Annotated[float, Slider("Échelle $c$", 0.1, 10, log=True)] = 1.0,
) -> Scene:
    weights, bias = scale * np.array(w), scale * b
    norm = np.linalg.norm(weights)

    def probability(P: Array) -> Array:
        return sigmoid(P @ weights + bias)

    foot = -bias * weights / norm**2  # le point de la frontière le plus proche de l’origine
    along = np.array([-weights[1], weights[0]]) / norm
    border = foot + np.outer([-8, 8], along)
    above = Panel(
        Raster(probability, limits=(0, 1), center=0.5),
        Hyperplane(weights, bias, DASHED, role="ink", dash="dashed", label="$p = 0{,}1$ et $0{,}9$"),
        Hyperplane(weights, bias, role="model", label="Frontière, $p = 0{,}5$"),
        Arrow((0, 0), w, role="accent"),
        x=SIDE,
        y=SIDE,
        labels=("$x_1$", "$x_2$"),
        equal=True,
    )
    relief = Space(
        Surface(probability, levels=0, resolution=37, opacity=0.85),
        Line(border[:, 0], border[:, 1], 0.5, role="model", label="Frontière, $p = 0{,}5$"),
        x=SIDE,
        y=SIDE,
        z=(-0.01, 1.01),
        z_ticks=[0, 0.5, 1],
        labels=("$x_1$", "$x_2$", "$p$"),
        view=(-80, 20),
        aspect=1.15,
    )
    readouts = {
        "Pente sur la frontière": norm / 4,
        "Largeur entre les tirets": 2 * np.log(9) / norm if norm else None,
    }
    note = ""
    if not norm:
        note = r"Avec $\w = \zero$, la probabilité est la même partout : il n’y a plus de frontière."
    elif np.abs(DASHED - bias).min() >= SIDE[1] * np.abs(weights).sum():
        note = "Les deux droites en tirets passent hors du cadre."
    return Scene(above, relief, readouts=readouts, note=note)
