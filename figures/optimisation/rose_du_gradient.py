"""La pente varie comme un cosinus autour du point : maximale le long du gradient, nulle le long de la ligne de niveau.

Sur une carte à deux creux, deux cercles se touchent au point choisi : l’un du côté de la montée, l’autre du côté
de la descente. Le gradient est un diamètre du premier. En relief, le plan tangent épouse la surface en ce point.
"""

from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.optimize import numerical_gradient
from course_core.scene import (
    Arrow,
    Contours,
    Curve,
    Drag,
    Ellipse,
    Handle,
    HLine,
    Line,
    Panel,
    Point,
    Points,
    Polygon,
    Scene,
    Slider,
    Space,
    Surface,
    remembered,
)

X, Y = (-3, 3), (-2, 2)
CORNERS = 0.6 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
ARM = 1.3  # la longueur du trait qui matérialise la direction u


@remembered
def relief(W: Array) -> Array:
    x, y = W[..., 0], W[..., 1]
    deep, shallow = (
        np.exp(-((x - 1.3) ** 2) / 1.8 - (y + 0.5) ** 2),
        np.exp(-((x + 1.5) ** 2) - (y - 0.6) ** 2),
    )
    return np.asarray(1.7 + 0.05 * x**2 + 0.15 * y**2 - 1.6 * deep - 0.9 * shallow)


def figure(
    w: Annotated[Point, Drag("Point", x=(-2.6, 2.6), y=(-1.7, 1.7))] = (0.35, 0.15),
    angle: Annotated[float, Slider(r"Direction $\mathbf u$", 0, 360, step=1, unit="°")] = 80.0,
) -> Scene:
    here = np.array(w)
    g, height = numerical_gradient(relief, here), relief(here)
    u = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
    slope, steepest, uphill = g @ u, np.hypot(*g), np.degrees(np.arctan2(g[1], g[0]))

    def turn(x: float, y: float) -> dict[str, float]:
        return {"angle": np.degrees(np.arctan2(y - w[1], x - w[0])) % 360}

    # Reporter |gᵀu| dans chaque direction u dessine deux cercles, de diamètres g et −g.
    chart = Panel(
        Contours(relief, resolution=45),
        Contours(relief, [height], resolution=45, role="ink", width=1.4, label="Ligne de niveau"),
        Ellipse(here + g / 2, steepest / 2, role="residual", opacity=0.15, label="On monte"),
        Ellipse(here - g / 2, steepest / 2, role="model", opacity=0.15, label="On descend"),
        Arrow(here, here + g, role="residual", label="Gradient"),
        Line([here, here + ARM * u], role="accent", dash="dashed", width=1),
        Line([here, here + abs(slope) * u], role="accent", width=4, label=r"Pente selon $\mathbf u$"),
        Handle(here + ARM * u, "Faire tourner la direction", turn),
        x=X,
        y=Y,
        labels=("$w_1$", "$w_2$"),
        equal=True,
        aspect=1.7,
    )
    cosine = Panel(
        HLine(0, role="muted"),
        Curve(lambda a: steepest * np.cos(np.radians(a - uphill)), role="ink", samples=73),
        Handle((angle, slope), "Direction", lambda x, y: {"angle": x}, axis="x"),
        x=(0, 360),
        y=(-1.8, 1.8),
        x_ticks=[0, 90, 180, 270, 360],
        labels=("Direction (degrés)", "Pente"),
        aspect=1,
    )
    space = Space(
        Surface(relief, opacity=0.6, resolution=25, levels=6),
        Polygon(
            np.column_stack([here + CORNERS, height + CORNERS @ g]), role="positive", label="Plan tangent"
        ),
        Arrow([*here, height], [*(here + u), height + slope], role="accent"),
        Points([[*here, height]], role="accent"),
        x=X,
        y=Y,
        z=(0, 2.8),
        labels=("$w_1$", "$w_2$", "$J$"),
        view=(-70, 35),
        aspect=1.3,
    )
    directions = {"Plus forte descente": 180, "Le long du niveau": 90}
    return Scene(
        chart,
        cosine,
        space,
        rows=(1, 2),
        readouts={r"Pente $\nabla J\T\mathbf u$": round(slope, 2), r"$\norm{\nabla J}$": round(steepest, 2)},
        note="La rose se referme : ce point est presque stationnaire." if steepest < 0.15 else "",
        buttons={name: {"angle": (uphill + offset) % 360} for name, offset in directions.items()},
    )
