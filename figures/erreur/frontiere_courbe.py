"""Le modèle reste linéaire en ses poids, et sa frontière se courbe avec les termes qu’on lui donne (données synthétiques).

Deux classes sont séparées par une vague. Avec le cube de la première variable, la frontière prend une forme en S
et ne laisse que quelques points mal classés, qui sont entourés.
"""

from collections.abc import Callable
from functools import cache
from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.classification import fit_logistic
from course_core.datasets import curved_boundary
from course_core.scene import Classes, Panel, Points, Regions, Scene, Switch, remembered

X, Y = curved_boundary().X, curved_boundary().y


def basis(P: Array, kept: tuple[bool, ...]) -> Array:
    a, b = P.T
    terms = np.column_stack([np.ones_like(a), a, b, a * a, b * b, a * b, a * a * a, b * b * b])
    return terms[:, list(kept)]


@cache
def weights(kept: tuple[bool, ...]) -> Array:
    # Une pénalité minuscule garde les poids finis quand la séparation devient parfaite.
    return fit_logistic(basis(X, kept), Y, lam=1e-6, warn=False).w


@cache
def score(kept: tuple[bool, ...]) -> Callable[[Array], Array]:
    return remembered(lambda P: basis(P, kept) @ weights(kept))


def figure(
    square1: Annotated[bool, Switch("$x_1^2$")] = False,
    square2: Annotated[bool, Switch("$x_2^2$")] = False,
    product: Annotated[bool, Switch("$x_1 x_2$")] = False,
    cube1: Annotated[bool, Switch("$x_1^3$")] = True,
    cube2: Annotated[bool, Switch("$x_2^3$")] = False,
) -> Scene:
    kept = (True, True, True, square1, square2, product, cube1, cube2)
    wrong = (score(kept)(X) > 0) != Y
    plane = Panel(
        Regions(score(kept)),
        Classes(X, Y, labels=("Classe 0", "Classe 1")),
        Points(X[wrong], ring=True, role="residual", label="Mal classés"),
        x=(-1.05, 1.05),
        y=(-1.05, 1.05),
        labels=("$x_1$", "$x_2$"),
        aspect=1.5,
    )
    return Scene(
        plane, readouts={"Nombre de poids": sum(kept), f"Fautes sur {len(Y)}": np.count_nonzero(wrong)}
    )
