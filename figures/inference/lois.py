r"""Sous $H_0$, la statistique suit sa loi et tombe dans la région de rejet avec la probabilité $\alpha$ (simulation).

L’histogramme de 4 000 statistiques simulées épouse la densité de Student. Ses deux queues, colorées, forment la région
de rejet. Un second profil, décalé vers la droite par un effet réel, y tombe environ une fois sur deux.
"""

from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core import inference
from course_core.checks import Array
from course_core.scene import Band, Bars, Choice, Line, Panel, Scene, Slider, Steps, VLine, number
from figures.inference._shared import histogram

TOP, BOTTOM = np.random.default_rng(3).standard_normal((2, 20, 4000))  # deux groupes de coordonnées
TOP_SQUARES, BOTTOM_SQUARES = np.cumsum(TOP**2, axis=0), np.cumsum(BOTTOM**2, axis=0)
LAWS = {"chi2": "Khi-deux", "student": "Student", "fisher": "Fisher"}
FRAMES = {"chi2": (0, 40, 0.3), "student": (-8, 8, 0.45), "fisher": (0, 10, 1.1)}


def simulate(law: str, q: int, nu: int, shift: float) -> Array:
    """Les statistiques, quand la première coordonnée a pour moyenne `shift`."""
    first, noise = TOP[0] + shift, BOTTOM_SQUARES[nu - 1] / nu
    if law == "student":
        return np.asarray(first / np.sqrt(noise))
    squares = TOP_SQUARES[q - 1] - TOP[0] ** 2 + first**2
    return np.asarray(squares if law == "chi2" else squares / q / noise)


@lru_cache(maxsize=1)
def without_effect(law: str, q: int, nu: int) -> tuple[Array, Array, Array, tuple[Array, Array]]:
    """Sous H₀ : des abscisses et leur densité, puis les statistiques et leur histogramme."""
    low, high, _ = FRAMES[law]
    x, null = np.linspace(low + 1e-3, high, 401), simulate(law, q, nu, 0)
    if law == "chi2":
        density = inference.chi2_density(x, q)
    elif law == "student":
        density = inference.student_density(x, nu)
    else:
        density = inference.fisher_density(x, q, nu)
    return x, density, null, histogram(null, low, high)


def critical_value(law: str, q: int, nu: int, level: float) -> float:
    if law == "chi2":
        return inference.chi2_critical_value(level, q)
    if law == "student":
        return inference.student_critical_value(level, nu)
    return inference.fisher_critical_value(level, q, nu)


def figure(
    law: Annotated[str, Choice("Loi", LAWS)] = "student",
    q: Annotated[int, Slider("Degrés $q$", 1, 20)] = 3,
    nu: Annotated[int, Slider(r"Degrés $\nu$", 1, 20)] = 6,
    alpha: Annotated[float, Steps(r"Niveau $\alpha$", [0.01, 0.02, 0.05, 0.1, 0.2])] = 0.05,
    delta: Annotated[float, Slider(r"Effet réel $\delta$", 0, 5, step=0.1)] = 2.5,
) -> Scene:
    low, high, top = FRAMES[law]
    x, density, null, bars = without_effect(law, q, nu)
    limit, shifted = critical_value(law, q, nu, 1 - alpha), simulate(law, q, nu, delta)
    panel = Panel(
        [
            Band(
                side * np.array([limit, high]), 0, top, role="residual", opacity=0.1, label="Région de rejet"
            )
            for side in ((-1, 1) if low else (1,))
            if limit < high
        ],
        Bars(*bars, thickness=(high - low) / 45, opacity=0.4, label="Sous $H_0$"),
        Line(x, density, role="truth", label="Densité"),
        Line(*histogram(shifted, low, high), role="accent", label="Avec l’effet"),
        VLine([-limit, limit], role="residual", width=1, label="Région de rejet"),
        x=(low, high),
        y=(0, top),
        labels=("Statistique", "Densité"),
        aspect=1.8,
    )
    return Scene(
        panel,
        readouts={
            "Valeur critique": limit,
            "Rejets sous $H_0$": number(float(np.mean(np.abs(null) > limit)), ".1%"),
            "Puissance": number(float(np.mean(np.abs(shifted) > limit)), ".1%"),
        },
        note="Avec si peu de degrés, la région de rejet commence hors du cadre." if limit >= high else "",
        hide={"chi2": ["nu"], "student": ["q"], "fisher": []}[law],
    )
