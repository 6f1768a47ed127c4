"""Dans chaque tranche de la loi jointe, la meilleure prédiction est le centre de gravité (loi synthétique).

La densité forme une crête sinueuse, coupée par une tranche verticale. Vue de dessus, la moyenne conditionnelle suit
la crête et la fonction candidate s’en écarte. Dans la tranche, le coût est une parabole, minimale en la moyenne.
"""

from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.scene import (
    Curve,
    Handle,
    HLine,
    Line,
    Panel,
    Points,
    Raster,
    Scene,
    Segments,
    Slider,
    Space,
    Surface,
    Switch,
    VLine,
    Wall,
)

X, Y = np.linspace(0, 1, 81), np.linspace(-2, 2, 81)
WEIGHT = 6 * X * (1 - X) / np.sum(6 * X * (1 - X))  # la loi de X, pour calculer les espérances
SIGMA = 0.3
REACH, TOP = 2, 2  # le cadre de la parabole


def wave(x: Array | float) -> Array:
    return np.asarray(np.sin(2 * np.pi * x))


def figure(
    x0: Annotated[float, Slider("Tranche $x$", 0.05, 0.95, step=0.01)] = 0.3,
    a: Annotated[float, Slider("Amplitude de $f$", -0.5, 1.5, step=0.05)] = 0.2,
    b: Annotated[float, Slider("Décalage de $f$", -1, 1, step=0.05)] = -0.2,
    split: Annotated[bool, Switch("Deux bosses par tranche")] = False,
) -> Scene:
    gap = 0.6 if split else 0.0  # chaque tranche mélange deux cloches, centrées en f*(x) ± gap
    noise = SIGMA**2 + gap**2

    def density(P: Array) -> Array:
        x, r = P[:, 0], P[:, 1] - 0.8 * wave(P[:, 0])
        bells = sum(np.exp(-((r - side * gap) ** 2) / (2 * SIGMA**2)) for side in (-1, 1))
        return np.asarray(6 * x * (1 - x) * bells / (2 * SIGMA * np.sqrt(2 * np.pi)))

    best, f = 0.8 * wave(X), a * wave(X) + b
    mean, guess = float(0.8 * wave(x0)), float(a * wave(x0) + b)
    cost, excess = noise + (guess - mean) ** 2, float(WEIGHT @ (f - best) ** 2)
    cut = np.column_stack([np.full_like(Y, x0), Y])
    relief = Space(
        Surface(density, levels=0, resolution=37, opacity=0.55),
        Wall(x0, Y, density(cut), role="accent", opacity=0.6, width=2, label="Tranche"),
        Line(X, best, 0, role="truth", label=r"$f^\star$"),
        x=(0, 1),
        y=(-2, 2),
        z=(0, 2.2),
        labels=("$x$", "$y$", "$p(x, y)$"),
        x_ticks=[0, 0.5, 1],
        y_ticks=[-1, 0, 1],
        z_ticks=[1, 2],
        view=(-25, 35),
        aspect=1.9,
    )
    above = Panel(
        Raster(density, limits=(0, 2), resolution=49),
        VLine(x0, role="accent", label="Tranche"),
        Line(X, best, role="truth", label=r"$f^\star$"),
        Line(X, f, role="model", label="Candidate $f$"),
        Handle((x0, -1.7), "Déplacer la tranche", lambda x, y: {"x0": x}, axis="x"),
        x=(0, 1),
        y=(-2, 2),
        labels=("$x$", "$y$"),
        title="Vue de dessus",
    )
    parabola = Panel(
        HLine(noise, dash="dashed", label="Bruit"),
        Curve(lambda c: noise + (c - mean) ** 2, samples=81, role="accent", label="Tranche"),
        Segments((guess, noise), (guess, cost), width=3, label="Écart au carré"),
        Points([[mean, noise]], role="truth", label=r"$f^\star$"),
        Points([[guess, cost]], role="model", label="Candidate $f$"),
        x=(-REACH, REACH),
        y=(0, TOP),
        labels=("Prédiction $c$", "Coût moyen"),
        title="Dans la tranche",
    )
    note = "La moyenne passe entre les deux bosses, là où l’on n’observe presque rien." if split else ""
    if cost > TOP or abs(guess) > REACH:
        note = "Dans cette tranche, la candidate est si loin de la moyenne que son point sort du cadre."
    return Scene(
        relief,
        above,
        parabola,
        rows=(1, 2),
        readouts={
            "Bruit": noise,
            r"Écart $\E[(f - f^\star)^2]$": round(excess, 4),
            "Risque $R(f)$": noise + excess,
        },
        note=note,
        buttons={"Prendre la moyenne conditionnelle": {"a": 0.8, "b": 0.0}},
    )
