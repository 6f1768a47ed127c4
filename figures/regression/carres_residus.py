"""Les moindres carrés rendent minimale l’aire totale des carrés construits sur les résidus (données synthétiques).

Une droite trop plate traverse six points ; chaque résidu est le côté d’un carré rouge. À côté, cette droite est une
bille posée sur le flanc d’un paraboloïde, dont le minimum est la droite des moindres carrés.
"""

from typing import Annotated

import numpy as np

from course_core.bases import with_constant
from course_core.regression import least_squares, squared_error
from course_core.scene import (
    Curve,
    DragPoints,
    Handle,
    Panel,
    PointList,
    Points,
    Polygon,
    Scene,
    Segments,
    Slider,
    Space,
    Surface,
)

# L’optimum, (0 ; 0,72), tombe sur un cran des curseurs : les deux sommes s’y annulent exactement.
START = np.array([[-2.5, -1.5], [-1.5, -1.8], [-0.5, 0.3], [0.5, -0.3], [1.5, 1.8], [2.5, 1.5]])
TOP = 6  # la hauteur du relief


def figure(
    w0: Annotated[float, Slider("Biais $w_0$", -3, 3, step=0.01)] = 0.4,
    w1: Annotated[float, Slider("Pente $w_1$", -1.5, 2.5, step=0.01)] = 0.2,
    points: Annotated[PointList, DragPoints("Exemples", count=(2, 12))] = START,
) -> Scene:
    x, y = points.T
    Phi = with_constant(x)
    best, fitted = least_squares(Phi, y), w0 + w1 * x
    r = y - fitted
    risk = squared_error.on(Phi, y)

    far = x - np.copysign(1, w1) * r  # le carré s’étend du côté où il ne recouvre pas la droite
    here, lowest = float(risk(np.array([w0, w1]))), float(risk(best))
    data = Panel(
        Polygon(np.c_[x, x, far, far], np.c_[y, fitted, fitted, y], role="residual", width=1, label="Carrés"),
        Curve(lambda t: best[0] + best[1] * t, samples=2, role="truth", dash="dashed", label="Optimum"),
        Curve(lambda t: w0 + w1 * t, samples=2, label="Votre droite"),
        Points(points),
        Handle((0, w0), "Monter la droite", lambda _, v: {"w0": v}, axis="y"),
        Handle((3, w0 + 3 * w1), "Incliner la droite", lambda _, v: {"w1": (v - w0) / 3}, axis="y"),
        x=(-3.5, 3.5),
        y=(-3.5, 3.5),
        labels=("$x$", "$y$"),
        equal=True,
    )
    bowl = Space(
        Surface(risk, levels=5, resolution=29, opacity=0.5),
        Segments((w0, w1, 0), (w0, w1, here), width=2.5, label="Carrés"),
        Points([[*best, lowest]], role="truth", marker="star", size=12, label="Optimum"),
        Points([[w0, w1, here]], role="model", size=11, label="Votre droite"),
        x=(-3, 3),
        y=(-1.5, 2.5),
        z=(0, TOP),
        labels=("$w_0$", "$w_1$", r"$\hat R$"),
        view=(-20, 24),
        aspect=1.1,
    )
    note = "" if here <= TOP else "L’aire moyenne est si grande que la bille sort du cadre par le haut."
    if np.ptp(x) == 0:
        note = "Toutes les entrées sont égales : la meilleure droite n’est plus unique."
    return Scene(
        data,
        bowl,
        readouts={
            r"Aire moyenne $\hat R$": here,
            "Minimum": round(lowest, 4),
            r"$\sum_n r_n$": round(r.sum(), 1),
            r"$\sum_n r_n x_n$": round(r @ x, 1),
        },
        note=note,
        buttons={"Aller à l’optimum": {"w0": best[0], "w1": best[1]}},
    )
