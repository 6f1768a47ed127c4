r"""La carte des réglages, pour $\mu_{\max} = 1$ : plus le bleu est soutenu, plus la convergence est rapide.

Les réglages qui convergent forment un trapèze. Deux courbes y délimitent la zone où les deux axes oscillent ; le
meilleur réglage est à sa pointe, loin au-dessus de la descente simple. En bas, l’écart le long de chaque axe.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core.checks import Array
from course_core.scene import (
    Handle,
    HLine,
    Line,
    Panel,
    Points,
    Polygon,
    Raster,
    Scene,
    Slider,
    Text,
    remembered,
)
from figures.optimisation._inertia import iterations, rate, response, tuned

STEPS = 40
ETAS = np.linspace(0, 2, 81) ** 2
MODES = [
    ("positive", "Axe plat", "Régime critique de l’axe plat"),
    ("third", "Axe raide", "Régime critique de l’axe raide"),
]


@lru_cache(maxsize=1)
def speed(kappa: float) -> Callable[[Array], Array]:
    """−ln ρ en chaque point (η, β) : l’inverse du nombre d’itérations qui divise l’écart par e."""
    return remembered(lambda P: -np.log(np.maximum(rate(P[:, 0] / kappa, P[:, 1]), rate(*P.T))))


def figure(
    eta: Annotated[float, Slider(r"Pas $\eta$", 0.02, 4, step=0.005)] = 1.2,
    beta: Annotated[float, Slider(r"Inertie $\beta$", 0, 0.99, step=0.002)] = 0.25,
    kappa: Annotated[float, Slider(r"Conditionnement $\kappa$", 2, 100, step=1)] = 25.0,
) -> Scene:
    mu, best = np.array([1 / kappa, 1]), tuned(kappa)
    rates, best_rate = rate(eta * mu, beta), np.sqrt(best["beta"])
    chart = Panel(
        Raster(speed(kappa), limits=(0, -np.log(best_rate)), resolution=101, role="model"),
        Polygon([[2, 0], [4, 0], [4, 1]], role="residual", opacity=0.1, width=1),
        Text((3.4, 0.2), "Divergence", role="residual", side="center"),
        [
            Line(ETAS, (1 - np.sqrt(ETAS * m)) ** 2, role=role, label=label)
            for m, (role, _, label) in zip(mu, MODES, strict=True)
        ],
        Points([[2 / mu.sum(), 0]], role="ink", marker="diamond", size=11, label="Meilleur pas sans inertie"),
        Points([[best["eta"], best["beta"]]], role="truth", marker="star", size=17, label="Meilleur réglage"),
        Handle((eta, beta), "Réglage", lambda x, y: {"eta": x, "beta": y}),
        x=(0, 4),
        y=(0, 1),
        labels=(r"Pas $\eta$", r"Inertie $\beta$"),
        aspect=2,
        grid=False,
    )
    motions = [
        Panel(
            HLine(0, role="muted"),
            Line(np.arange(STEPS + 1), response(eta * m, beta, STEPS), dots=True, role=role, width=1.4),
            x=(0, STEPS),
            y=(-2.2, 2.2) if m == 1 else (-1.1, 1.1),
            labels=("Itération", "Écart"),
            title=title,
            aspect=1.7,
        )
        for m, (role, title, _) in zip(mu, MODES, strict=True)
    ]
    if eta >= 2 * (1 + beta):
        note = "L’axe raide ne converge plus : il faut moins de pas, ou plus d’inertie."
    elif abs(rates[0] - rates[1]) < 0.004:
        note = "Les deux axes convergent au même taux : aucun n’attend l’autre."
    else:
        note = f"C’est l’axe {'plat' if rates[0] > rates[1] else 'raide'} qui retarde la convergence."
    readouts = {
        r"Taux $\rho$": rates.max(),
        r"Itérations pour $\rho^t < 10^{-3}$": iterations(rates.max()),
        "Au mieux": iterations(best_rate),
        "Au mieux sans inertie": iterations((kappa - 1) / (kappa + 1)),
    }
    return Scene(
        chart, *motions, rows=(1, 2), readouts=readouts, note=note, buttons={"Meilleur réglage": best}
    )
