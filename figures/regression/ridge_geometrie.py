r"""La solution ridge est le point où une ellipse du risque touche un cercle : les deux gradients s’y compensent.

Une ellipse centrée sur la solution des moindres carrés est tangente à un cercle centré sur l’origine. Du point de contact
partent deux flèches opposées. En relief, les paraboloïdes du risque et de la pénalité s’additionnent en un troisième.
"""

from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.regression import ridge, ridge_path, squared_error, squared_error_gradient
from course_core.scene import Arrow, Drag, Ellipse, Line, Mesh, Panel, Point, Points, Scene, Slider, Space

V = np.array([[1, 1], [1, -1]]) / np.sqrt(2)  # les directions propres de A = ΦᵀΦ / N
MU = np.array([2.0, 0.4])
PHI = np.sqrt(2 * MU)[:, None] * V.T  # deux exemples qui donnent cette matrice
A, TOP = PHI.T @ PHI / 2, 4.0
TURN = np.linspace(0, 2 * np.pi, 33)
RADII = np.linspace(0, 1, 8)[:, None]
DISC = RADII[..., None] * np.c_[np.cos(TURN), np.sin(TURN)]


def bowl(
    center: Array, floor: float, curvatures: Array, role: str, label: str, opacity: float = 0.2
) -> list[Mesh | Line]:
    """Un paraboloïde d’axes V, de son fond jusqu’à l’altitude TOP."""
    depth = max(TOP - floor, 0.0)
    P = center + DISC * np.sqrt(depth / curvatures) @ V.T
    return [
        Mesh(
            P[..., 0], P[..., 1], floor + depth * RADII**2, role=role, label=label, opacity=opacity, width=0
        ),
        Line(*P[-1].T, TOP, role=role, label=label, width=1),
    ]


@lru_cache(maxsize=1)
def path(least: Point) -> Array:
    """Les solutions ridge, de λ presque nul à λ très grand."""
    return ridge_path(PHI, PHI @ least, np.logspace(-3, 3, 50))


def figure(
    lam: Annotated[float, Slider(r"$\lambda$", 0.02, 50, log=True)] = 0.8,
    least: Annotated[Point, Drag("Moindres carrés", x=(-1.5, 3), y=(-2, 2))] = (2.2, -0.2),
) -> Scene:
    center, origin = np.array(least), np.zeros(2)
    y = PHI @ center  # les cibles dont ce point est la solution des moindres carrés
    w = ridge(PHI, y, lam)
    excess = float(squared_error(PHI, y, w))
    lowest = excess + lam * float(w @ w)
    plane = Panel(
        Ellipse(
            center, np.sqrt(excess), np.linalg.inv(A), role="residual", opacity=0.08, label=r"Risque $\hat R$"
        ),
        Ellipse(origin, np.linalg.norm(w), role="truth", opacity=0.1, label="Pénalité"),
        Line(path(least), dash="dotted", label="Chemin de ridge"),
        Arrow(w, w - 0.4 * squared_error_gradient(PHI, y, w), role="residual", label=r"Risque $\hat R$"),
        Arrow(w, w - 0.8 * lam * w, role="truth", label="Pénalité"),
        Points([w], role="model", size=11, label="Somme $J$"),
        x=(-1.8, 3.4),
        y=(-2.4, 2.4),
        labels=("$w_1$", "$w_2$"),
        equal=True,
    )
    relief = Space(
        bowl(center, 0, MU, role="residual", label=r"Risque $\hat R$"),
        bowl(origin, 0, np.full(2, lam), role="truth", label="Pénalité"),
        bowl(w, lowest, MU + lam, role="model", opacity=0.6, label="Somme $J$"),
        Line([[*w, 0], [*w, lowest]], dots=True, label="Somme $J$"),
        x=(-2.5, 4.7),
        y=(-3, 3),
        z=(0, TOP + 0.01),
        labels=("$w_1$", "$w_2$", ""),
        view=(-75, 16),
        aspect=1.1,
    )
    return Scene(
        plane,
        relief,
        readouts={
            r"$\hat\w_\lambda$": w.round(2),
            r"Facteurs $\mu_i/(\mu_i + \lambda)$": (MU / (MU + lam)).round(2),
            "Conditionnement": (MU[0] + lam) / (MU[1] + lam),
        },
        note="Le minimum de la somme est au-dessus du cadre." if lowest >= TOP else "",
    )
